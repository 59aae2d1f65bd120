<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>AcceptedField</name>
    <message>
        <source>0.5 also accepts 0,5 and 1/2</source>
        <translation>مع 0.5 يُقبل أيضًا 0,5 و1/2</translation>
    </message>
    <message>
        <source>Capitals and extra spaces never matter</source>
        <translation>الأحرف الكبيرة والمسافات الزائدة لا تؤثر</translation>
    </message>
    <message>
        <source>Accepted answers, one on each line</source>
        <translation>الإجابات المقبولة، واحدة في كل سطر</translation>
    </message>
    <message>
        <source>May be off by ±</source>
        <translation>الفرق المسموح ±</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>هامش الخطأ</translation>
    </message>
    <message>
        <source>Only as written: 2/4 is not 1/2</source>
        <translation>كما كُتبت فقط: 2/4 ليست 1/2</translation>
    </message>
    <message>
        <source>Accents don’t matter: é is e</source>
        <translation>العلامات لا تؤثر: é مثل e</translation>
    </message>
</context>
<context>
    <name>Addressing</name>
    <message>
        <source>Change the address?</source>
        <translation>تغيير العنوان؟</translation>
    </message>
    <message>
        <source>Everyone must scan again and tap their name. No answer is lost.</source>
        <translation>على الجميع مسح الرمز مجددًا ولمس أسمائهم. لن تضيع أي إجابة.</translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation>إبقاء الحالي</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>That address cannot be used</source>
        <translation>لا يمكن استخدام هذا العنوان</translation>
    </message>
</context>
<context>
    <name>Alerts</name>
    <message>
        <source>Some rows were left out</source>
        <translation>استُبعدت بعض الصفوف</translation>
    </message>
    <message>
        <source>The defaults apply. At your next change, the file is kept under another name.</source>
        <translation>تُطبَّق الإعدادات الافتراضية. عند أول تغيير يُحفظ الملف باسم آخر.</translation>
    </message>
    <message>
        <source>The settings cannot be read</source>
        <translation>تعذّرت قراءة الإعدادات</translation>
    </message>
    <message>
        <source>Your questions cannot be played</source>
        <translation>لا يمكن اللعب بأسئلتك</translation>
    </message>
    <message>
        <source>Your theme cannot be used</source>
        <translation>لا يمكن استخدام سمتك</translation>
    </message>
    <message>
        <source>Stop using it</source>
        <translation>إيقاف استخدامها</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>You can play on. qtgames keeps trying, and saves it all when it can.</source>
        <translation>يمكنك متابعة اللعب. يواصل qtgames المحاولة ويحفظ كل شيء متى أمكن.</translation>
    </message>
    <message>
        <source>You can play on, but what you do now will not be remembered.</source>
        <translation>يمكنك متابعة اللعب، لكن لن يُحفظ ما يجري الآن.</translation>
    </message>
    <message>
        <source>Set it aside</source>
        <translation>وضعه جانبًا</translation>
    </message>
    <message>
        <source>Cannot save</source>
        <translation>تعذّر الحفظ</translation>
    </message>
    <message>
        <source>It was still open here, so the players and games have been saved again.</source>
        <translation>كان ما يزال مفتوحًا هنا، فحُفظ اللاعبون والألعاب من جديد.</translation>
    </message>
    <message>
        <source>It could not be brought back. A new one has been started.</source>
        <translation>تعذّرت استعادته، فأُنشئ ملف جديد.</translation>
    </message>
    <message>
        <source>The history file was deleted</source>
        <translation>حُذف ملف السجل</translation>
    </message>
    <message>
        <source>The earlier backups are as they were. qtgames keeps trying.</source>
        <translation>النسخ الاحتياطية السابقة كما هي. يواصل qtgames المحاولة.</translation>
    </message>
    <message>
        <source>Today’s backup could not be made</source>
        <translation>تعذّر إنشاء نسخة اليوم الاحتياطية</translation>
    </message>
    <message>
        <source>Some data may be missing. Restore the file again, or go back to what was here before: {path}</source>
        <translation>قد تنقص بعض البيانات. يمكن استعادة الملف مجددًا، أو الرجوع إلى ما كان هنا: {path}</translation>
    </message>
    <message>
        <source>A restore did not finish</source>
        <translation>لم تكتمل الاستعادة</translation>
    </message>
    <message>
        <source>Do not ask again</source>
        <translation>عدم السؤال مجددًا</translation>
    </message>
    <message>
        <source>A deleted player or class is still in this file. qtgames keeps trying.</source>
        <translation>ما زال في هذا الملف لاعب أو فصل محذوف. يواصل qtgames المحاولة.</translation>
    </message>
    <message>
        <source>Not everything is deleted yet</source>
        <translation>لم يُحذف كل شيء بعد</translation>
    </message>
    <message>
        <source>These files cannot be opened, so they may still hold a deleted player or class. Delete them from the data folder if you do not need them.</source>
        <translation>تعذّر فتح هذه الملفات، فقد يكون فيها لاعب أو فصل محذوف. يُرجى حذفها من مجلد البيانات إن لم تكن لازمة.</translation>
    </message>
    <message>
        <source>Not everything was deleted</source>
        <translation>لم يُحذف كل شيء</translation>
    </message>
</context>
<context>
    <name>AnswerCounter</name>
    <message>
        <source>of {total}</source>
        <translation>من {total}</translation>
    </message>
</context>
<context>
    <name>AnswerTimeBox</name>
    <message>
        <source>As rules</source>
        <translation>كالقواعد</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>بلا مؤقت</translation>
    </message>
    <message>
        <source>{count} s</source>
        <translation>{count} ث</translation>
    </message>
</context>
<context>
    <name>AnswersController</name>
    <message>
        <source>{name} was in this team. These answers are not their own mark.</source>
        <translation>ضمّ هذا الفريق {name}. هذه الإجابات ليست درجة فردية.</translation>
    </message>
    <message>
        <source>Team {team}</source>
        <translation>فريق {team}</translation>
    </message>
    <message>
        <source>(the key)</source>
        <translation>(المفتاح)</translation>
    </message>
    <message>
        <source>Other answers</source>
        <translation>إجابات أخرى</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>انتهى الوقت</translation>
    </message>
    <message>
        <source>No answer, or marked wrong</source>
        <translation>بلا إجابة، أو حُسبت خطأ</translation>
    </message>
</context>
<context>
    <name>AnswersSheet</name>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>الإجابات</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>If you quit now, it is lost. qtgames keeps trying while it is open.</source>
        <translation>الخروج الآن يضيّع ما لم يُحفظ. يواصل qtgames المحاولة ما دام مفتوحًا.</translation>
    </message>
    <message>
        <source>Not everything is saved yet</source>
        <translation>لم يُحفظ كل شيء بعد</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>البقاء</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>الخروج رغم ذلك</translation>
    </message>
</context>
<context>
    <name>BackupsController</name>
    <message>
        <source>Backup (*.zip)</source>
        <translation>نسخة احتياطية ‎(*.zip)</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>نسخ احتياطي</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>The data folder</source>
        <translation>مجلد البيانات</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>جارٍ القراءة…</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>لم يُستعَد شيء</translation>
    </message>
    <message>
        <source>Much of the history is missing</source>
        <translation>جزء كبير من السجل مفقود</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>كان السجل تالفًا</translation>
    </message>
    <message>
        <source>All that could be read was saved. The damaged file is kept as {name}</source>
        <translation>حُفظ كل ما أمكنت قراءته. الملف التالف محفوظ باسم {name}</translation>
    </message>
    <message>
        <source>Here there are now:
{contents}</source>
        <translation>الموجود هنا الآن:
{contents}</translation>
    </message>
    <message>
        <source>The backup of {date} has:
{contents}</source>
        <translation>في نسخة {date} الاحتياطية:
{contents}</translation>
    </message>
    <message>
        <source>Whichever you choose, the other is kept too.</source>
        <translation>أيًّا كان اختيارك، يُحتفظ بالآخر أيضًا.</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>السؤال لاحقًا</translation>
    </message>
    <message>
        <source>Do not restore</source>
        <translation>عدم الاستعادة</translation>
    </message>
    <message>
        <source>{date}, before a restore</source>
        <translation>{date}، قبل الاستعادة</translation>
    </message>
    <message>
        <source>{date}, before an update</source>
        <translation>{date}، قبل التحديث</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>جارٍ النسخ الاحتياطي…</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>لم يُكتب شيء</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>تم النسخ الاحتياطي</translation>
    </message>
    <message>
        <source>It holds pupils’ names and marks, so keep it somewhere safe.</source>
        <translation>فيها أسماء التلاميذ ودرجاتهم، فيُرجى حفظها في مكان آمن.</translation>
    </message>
    <message>
        <source>Backed up, but not everything</source>
        <translation>تم النسخ، لكن ليس لكل شيء</translation>
    </message>
    <message>
        <source>It replaces the players, games, banks, boards, themes and settings on this computer. Those are first kept in a backup of their own.</source>
        <translation>ستحل محل اللاعبين والألعاب والبنوك واللوحات والسمات والإعدادات على هذا الحاسوب. تُحفظ هذه أولًا في نسخة احتياطية خاصة بها.</translation>
    </message>
    <message>
        <source>Restore the backup of {date}?</source>
        <translation>استعادة نسخة {date} الاحتياطية؟</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>جارٍ الاستعادة…</translation>
    </message>
    <message>
        <source>The backup was not restored</source>
        <translation>لم تُستعَد النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>What was here before is kept in {path}</source>
        <translation>ما كان هنا محفوظ في {path}</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>تمت الاستعادة</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy، HH:mm</translation>
    </message>
</context>
<context>
    <name>BoardChoosing</name>
    <message>
        <source>The board that you chose is gone or cannot be read.</source>
        <translation>اللوحة التي اخترتها مفقودة أو تتعذّر قراءتها.</translation>
    </message>
    <message>
        <source>Working out how long the lesson takes…</source>
        <translation>جارٍ حساب مدة الدرس…</translation>
    </message>
    <message>
        <source>The first team finishes after about {time}, and in time in {chance} of games.</source>
        <translation>يصل الفريق الأول بعد نحو {time}، وضمن الوقت في {chance} من الألعاب.</translation>
    </message>
    <message>
        <source>Too long for {minutes} min: the first team needs about {time}.</source>
        <translation>أطول من {minutes} د: يحتاج الفريق الأول إلى نحو {time}.</translation>
    </message>
    <message>
        <source>Short for {minutes} min: the first team finishes after about {time}.</source>
        <translation>أقصر من {minutes} د: يصل الفريق الأول بعد نحو {time}.</translation>
    </message>
</context>
<context>
    <name>BoardDraft</name>
    <message>
        <source>My board</source>
        <translation>لوحتي</translation>
    </message>
</context>
<context>
    <name>BoardGrid</name>
    <message>
        <source>Made for your minutes and teams</source>
        <translation>مصنوعة لتناسب وقتك وفرقك</translation>
    </message>
</context>
<context>
    <name>BoardRow</name>
    <message>
        <source>Board: {name}</source>
        <translation>اللوحة: {name}</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>اللوحة</translation>
    </message>
</context>
<context>
    <name>BoardStoring</name>
    <message>
        <source>Board (*.json)</source>
        <translation>لوحة ‎(*.json)</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>حفظ التغييرات؟</translation>
    </message>
    <message>
        <source>“{name}” is not saved as it is now.</source>
        <translation>لم تُحفظ «{name}» بشكلها الحالي.</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>متابعة التحرير</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>تجاهل</translation>
    </message>
    <message>
        <source>This board cannot be imported</source>
        <translation>لا يمكن استيراد هذه اللوحة</translation>
    </message>
    <message>
        <source>Import a board</source>
        <translation>استيراد لوحة</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>This board cannot be opened</source>
        <translation>لا يمكن فتح هذه اللوحة</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>لوحتي</translation>
    </message>
    <message>
        <source>Name this board</source>
        <translation>تسمية اللوحة</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>جارٍ الحفظ…</translation>
    </message>
    <message>
        <source>The board was not saved</source>
        <translation>لم تُحفظ اللوحة</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>اسم آخر</translation>
    </message>
    <message>
        <source>Replace “{name}”?</source>
        <translation>استبدال «{name}»؟</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>تصدير اللوحة</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>حذف «{name}»؟</translation>
    </message>
    <message>
        <source>This cannot be undone. Games played on it stay in the history.</source>
        <translation>لا يمكن التراجع عن هذا. تبقى في السجل الألعاب التي جرت عليها.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>جارٍ الحذف…</translation>
    </message>
    <message>
        <source>The board was not deleted</source>
        <translation>لم تُحذف اللوحة</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>اللوحة</translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message>
        <source>Accepted: {answers}</source>
        <translation>المقبول: {answers}</translation>
    </message>
    <message>
        <source>Click the right option, then go on with the arrows.</source>
        <translation>نقرة على الخيار الصحيح، ثم المتابعة بالأسهم.</translation>
    </message>
    <message>
        <source>The question as a game shows it</source>
        <translation>السؤال كما يظهر في اللعبة</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>السؤال السابق</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>السؤال التالي</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>ClassImport</name>
    <message>
        <source>My class</source>
        <translation>فصلي</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>A class needs a name.</source>
        <translation>لا بد للفصل من اسم.</translation>
    </message>
    <message>
        <source>There is already a class called “{name}”.</source>
        <translation>يوجد فصل باسم «{name}» من قبل.</translation>
    </message>
    <message>
        <source>There is room for {most} pupils. Delete an old class first.</source>
        <translation>أقصى عدد للتلاميذ {most}. يُرجى حذف فصل قديم أولًا.</translation>
    </message>
    <message>
        <source>That class has been deleted in another window.</source>
        <translation>حُذف هذا الفصل في نافذة أخرى.</translation>
    </message>
</context>
<context>
    <name>ClassesController</name>
    <message>
        <source>Name the new class</source>
        <translation>تسمية الفصل الجديد</translation>
    </message>
    <message>
        <source>Rename the class</source>
        <translation>تغيير اسم الفصل</translation>
    </message>
    <message>
        <source>Another class has its name now. Give it a new one.</source>
        <translation>صار اسمه لفصل آخر. يلزمه اسم جديد.</translation>
    </message>
    <message>
        <source>The class and its lessons are deleted for good, from the backups too.</source>
        <translation>يُحذف الفصل ودروسه نهائيًا، ومن النسخ الاحتياطية أيضًا.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Only the class: its pupils stay as players.</source>
        <translation>الفصل فقط: يبقى تلاميذه لاعبين.</translation>
    </message>
    <message>
        <source>Only the class</source>
        <translation>الفصل فقط</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>حذف الكل</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>حذف «{name}»؟</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>إبقاء</translation>
    </message>
</context>
<context>
    <name>ClassesScreen</name>
    <message>
        <source>Archive</source>
        <translation>أرشفة</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>إرجاع</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>العودة إلى الدرس</translation>
    </message>
    <message>
        <source>In no class</source>
        <translation>بلا فصل</translation>
    </message>
    <message>
        <source>Nobody here has that name.</source>
        <translation>لا أحد هنا بهذا الاسم.</translation>
    </message>
    <message>
        <source>This class has no pupils yet.</source>
        <translation>لا تلاميذ في هذا الفصل بعد.</translation>
    </message>
    <message>
        <source>Tick pupils to move or remove them.</source>
        <translation>يمكن تحديد تلاميذ لنقلهم أو إزالتهم.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>الفصول</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>فصل جديد</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>استيراد قائمة</translation>
    </message>
    <message>
        <source>Bring in your class list</source>
        <translation>لنبدأ بقائمة فصلك</translation>
    </message>
    <message>
        <source>Drop a spreadsheet here, or paste the names. One list can hold several classes. Nothing leaves this computer.</source>
        <translation>يمكن إفلات جدول بيانات هنا أو لصق الأسماء. قد تضم القائمة عدة فصول. لا شيء يغادر هذا الحاسوب.</translation>
    </message>
    <message>
        <source>Paste or type names</source>
        <translation>لصق الأسماء أو كتابتها</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>اختيار ملف</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>All</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>Find a pupil</source>
        <translation>بحث عن تلميذ</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>Add pupils</source>
        <translation>إضافة تلاميذ</translation>
    </message>
    <message>
        <source>Change name</source>
        <translation>تغيير اسم التلميذ</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>نقل…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>إزالة…</translation>
    </message>
</context>
<context>
    <name>ColumnRow</name>
    <message>
        <source>{name}: {heading}</source>
        <translation>‏{name}: {heading}</translation>
    </message>
    <message>
        <source>Column {name}</source>
        <translation>العمود {name}</translation>
    </message>
</context>
<context>
    <name>ContentTools</name>
    <message>
        <source>Bold</source>
        <translation>غامق</translation>
    </message>
    <message>
        <source>Bold (Ctrl+B)</source>
        <translation>غامق (Ctrl+B)</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>مائل</translation>
    </message>
    <message>
        <source>Italic (Ctrl+I)</source>
        <translation>مائل (Ctrl+I)</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>تسطير</translation>
    </message>
    <message>
        <source>Underline (Ctrl+U)</source>
        <translation>تسطير (Ctrl+U)</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>نص برمجي</translation>
    </message>
    <message>
        <source>Code (Ctrl+E)</source>
        <translation>نص برمجي (Ctrl+E)</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>صيغة</translation>
    </message>
    <message>
        <source>Build a formula, or change the one at the cursor (Ctrl+R)</source>
        <translation>إنشاء صيغة، أو تغيير التي عند المؤشر (Ctrl+R)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>صورة</translation>
    </message>
    <message>
        <source>Add a picture, or change the one at the cursor (Ctrl+P)</source>
        <translation>إضافة صورة، أو تغيير التي عند المؤشر (Ctrl+P)</translation>
    </message>
</context>
<context>
    <name>Crowd</name>
    <message>
        <source>Treasure hunters</source>
        <translation>الباحثون عن الكنز</translation>
    </message>
</context>
<context>
    <name>DailyGoal</name>
    <message>
        <source>Next: {prize}</source>
        <translation>التالي: {prize}</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>تحقق الهدف!</translation>
    </message>
    <message>
        <source>Today: {count} of {goal} right</source>
        <translation>الصحيح اليوم: {count} من {goal}</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
</context>
<context>
    <name>DiamondController</name>
    <message>
        <source>No points, no time yet</source>
        <translation>لا نقاط، فلا وقت بعد</translation>
    </message>
    <message>
        <source>Right answers buy the time for Part 2.</source>
        <translation>الإجابات الصحيحة تشتري وقت الجزء 2.</translation>
    </message>
    <message>
        <source>Stay in Part 1</source>
        <translation>البقاء في الجزء 1</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>إنهاء الدور</translation>
    </message>
    <message>
        <source>The time that is left will be lost.</source>
        <translation>سيضيع الوقت المتبقي.</translation>
    </message>
    <message>
        <source>End the turn?</source>
        <translation>إنهاء الدور؟</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>السؤال التالي</translation>
    </message>
    <message>
        <source>No such questions in this bank</source>
        <translation>لا أسئلة كهذه في هذا البنك</translation>
    </message>
    <message>
        <source>Right! +{points}</source>
        <translation>صحيح! +{points}</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>ليس هذه المرة.</translation>
    </message>
    <message>
        <source>Right! +{points}, and +{bonus} for the streak</source>
        <translation>صحيح! +{points}، و+{bonus} للسلسلة</translation>
    </message>
    <message>
        <source>Part 2: play</source>
        <translation>الجزء 2: اللعب</translation>
    </message>
    <message>
        <source>Part 1: answer</source>
        <translation>الجزء 1: الإجابة</translation>
    </message>
    <message>
        <source>Streak: {count}. The next right answer adds {bonus}.</source>
        <translation>السلسلة: {count}. الإجابة الصحيحة التالية تضيف {bonus}.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>استعداد</translation>
    </message>
</context>
<context>
    <name>DiamondCount</name>
    <message>
        <source>Diamonds: {count}</source>
        <translation>الألماس: {count}</translation>
    </message>
    <message>
        <source>Right answers bring in {count} more.</source>
        <translation>الإجابات الصحيحة تجلب {count} أخرى.</translation>
    </message>
</context>
<context>
    <name>DiamondScreen</name>
    <message>
        <source>Next question</source>
        <translation>السؤال التالي</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>Skip this question (S)</source>
        <translation>تخطي هذا السؤال (S)</translation>
    </message>
    <message>
        <source>Matrix and basket</source>
        <translation>الشبكة والسلة</translation>
    </message>
    <message>
        <source>points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>of play</source>
        <translation>من اللعب</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>الوقت المتبقي</translation>
    </message>
    <message>
        <source>Start Part 2</source>
        <translation>بدء الجزء 2</translation>
    </message>
    <message>
        <source>Start Part 2 (P)</source>
        <translation>بدء الجزء 2 (P)</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>إنهاء الدور</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>يسار</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>يمين</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>أسفل</translation>
    </message>
</context>
<context>
    <name>DiceController</name>
    <message>
        <source>Ready to roll</source>
        <translation>النرد جاهز للرمي</translation>
    </message>
    <message>
        <source>Press any key to continue...</source>
        <translation>أي مفتاح للمتابعة...</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>رمي</translation>
    </message>
    <message>
        <source>Press any key, or click the dice. Each die is as likely to show one number as another.</source>
        <translation>للرمي: أي مفتاح، أو نقرة على النرد. لكل أرقام النرد الفرصة نفسها في الظهور.</translation>
    </message>
    <message>
        <source>Watch the sums</source>
        <translation>مراقبة المجاميع</translation>
    </message>
    <message>
        <source>Of the 36 ways that two dice can fall, six make 7, and only one makes 2. The lines on the chart mark each sum’s exact odds.</source>
        <translation>يقع النردان بـ36 طريقة، ست منها مجموعها 7، وواحدة فقط مجموعها 2. تبيّن خطوط الرسم الاحتمال الدقيق لكل مجموع.</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>هل النرد عادل؟</translation>
    </message>
    <message>
        <source>A few rolls can look like anything. Press Roll 100 a few times, and watch the bars close in on the lines.</source>
        <translation>الرميات القليلة قد تعطي أي شكل. مع تكرار «رمي 100» تقترب الأعمدة من الخطوط.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Finish sums up your rolls. Esc goes to the home screen.</source>
        <translation>زر «إنهاء» يلخّص رمياتك، وEsc يعود إلى الشاشة الرئيسية.</translation>
    </message>
    <message>
        <source>Shaking dice now...</source>
        <translation>جارٍ هزّ النرد...</translation>
    </message>
    <message>
        <source>Hit ESC to exit, any other key to roll again...</source>
        <translation>‏ESC للخروج، وأي مفتاح آخر للرمي مجددًا...</translation>
    </message>
    <message>
        <source>Most often: {commonest}. Average: {average}.
In the long run, fair dice give 7 for both.</source>
        <translation>الأكثر تكرارًا: {commonest}. المتوسط: {average}.
على المدى الطويل يعطي النرد العادل 7 لكليهما.</translation>
    </message>
</context>
<context>
    <name>DiceScreen</name>
    <message>
        <source>Dice</source>
        <translation>النرد</translation>
    </message>
    <message>
        <source>This program rolls two dice.</source>
        <translation>هذا البرنامج يرمي نردين.</translation>
    </message>
    <message>
        <source>Sums rolled, against the exact odds</source>
        <translation>مجاميع الرميات مقابل الاحتمالات الدقيقة</translation>
    </message>
    <message>
        <source>Roll 100</source>
        <translation>رمي 100</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>رمي</translation>
    </message>
</context>
<context>
    <name>DifficultyBox</name>
    <message>
        <source>Any</source>
        <translation>الكل</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>Last round</source>
        <translation>الجولة الأخيرة</translation>
    </message>
    <message>
        <source>+{share}%</source>
        <translation>+{share}%</translation>
    </message>
    <message>
        <source>All answers are in</source>
        <translation>وصلت كل الإجابات</translation>
    </message>
    <message>
        <source>Question {number}</source>
        <translation>السؤال {number}</translation>
    </message>
    <message>
        <source>Wake your devices</source>
        <translation>لنوقظ أجهزتنا</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>في انتظار القرص…</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>الصحيح: {right} من {count}</translation>
    </message>
    <message>
        <source>No answers</source>
        <translation>لا إجابات</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>الإجابات الصحيحة</translation>
    </message>
    <message>
        <source>Three right in a row earn a shield. It stops one snake.</source>
        <translation>ثلاث إجابات صحيحة متتالية تمنحك درعًا يصدّ ثعبانًا واحدًا.</translation>
    </message>
    <message>
        <source>A right answer throws both dice.</source>
        <translation>الإجابة الصحيحة ترمي النردين.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>النهاية</translation>
    </message>
    <message>
        <source>Press the ?</source>
        <translation>نقرة على «؟»</translation>
    </message>
    <message>
        <source>Ask the question</source>
        <translation>طرح السؤال</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>رمي</translation>
    </message>
    <message>
        <source>Everyone answers</source>
        <translation>الجميع يجيب</translation>
    </message>
    <message>
        <source>Each right team rolls.</source>
        <translation>كل فريق أصاب يرمي.</translation>
    </message>
</context>
<context>
    <name>DoubtSheet</name>
    <message>
        <source>Is this key right?</source>
        <translation>هل مفتاح الإجابة صحيح؟</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>The key is right</source>
        <translation>المفتاح صحيح</translation>
    </message>
    <message>
        <source>Open in its bank</source>
        <translation>فتحه في بنكه</translation>
    </message>
</context>
<context>
    <name>DoubtsController</name>
    <message>
        <source>Of the {stronger} stronger pupils, {agreeing} gave the same other answer.</source>
        <translation>من التلاميذ الأقوى ({stronger})، اتفق {agreeing} على إجابة أخرى.</translation>
    </message>
    <message>
        <source>Teams that gave the same other answer: {agreeing} of {stronger}.</source>
        <translation>الفرق التي اتفقت على إجابة أخرى: {agreeing} من {stronger}.</translation>
    </message>
    <message>
        <source>(the key)</source>
        <translation>(المفتاح)</translation>
    </message>
    <message>
        <source>(their answer)</source>
        <translation>(إجابتهم)</translation>
    </message>
    <message>
        <source>In the bank “{name}”</source>
        <translation>في البنك «{name}»</translation>
    </message>
    <message>
        <source>Its bank is not in the library.</source>
        <translation>بنكه ليس في المكتبة.</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} من {count}</translation>
    </message>
    <message>
        <source>The bank cannot be opened</source>
        <translation>لا يمكن فتح البنك</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>جارٍ القراءة…</translation>
    </message>
</context>
<context>
    <name>DropHint</name>
    <message>
        <source>Drop it here</source>
        <translation>الإفلات هنا</translation>
    </message>
    <message>
        <source>A quiz from Word, a PDF, a spreadsheet, a chat reply, Canvas (QTI), Moodle, H5P or Anki, a .qtbank or a board. You will see it before anything is kept.</source>
        <translation>اختبار من Word أو PDF أو جدول بيانات أو ردّ محادثة أو Canvas (QTI) أو Moodle أو H5P أو Anki، أو ملف ‎.qtbank أو لوحة. سيُعرض عليك قبل حفظ أي شيء.</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>Not changed. {problem}</source>
        <translation>لم يتغير شيء. {problem}</translation>
    </message>
    <message>
        <source>Go to another cell with the arrow keys.</source>
        <translation>الانتقال إلى خانة أخرى بمفاتيح الأسهم.</translation>
    </message>
    <message>
        <source>The ? moves to {cell}.</source>
        <translation>تنتقل «؟» إلى {cell}.</translation>
    </message>
    <message>
        <source>A ladder from {start} up to {end}.</source>
        <translation>سلّم يصعد من {start} إلى {end}.</translation>
    </message>
    <message>
        <source>A snake from {start} down to {end}.</source>
        <translation>ثعبان ينزل من {start} إلى {end}.</translation>
    </message>
    <message>
        <source>Enter puts it down, and Esc cancels.</source>
        <translation>‏Enter للوضع، وEsc للإلغاء.</translation>
    </message>
    <message>
        <source>Let go to put it down.</source>
        <translation>الإفلات يضعه هنا.</translation>
    </message>
    <message>
        <source>Drag up for a ladder or down for a snake, and click for a ?.
Or move about with the arrow keys.</source>
        <translation>السحب لأعلى لسلّم، ولأسفل لثعبان، والنقر لوضع «؟».
ويمكن التنقل بمفاتيح الأسهم.</translation>
    </message>
    <message>
        <source>Let go here to leave it as it was.</source>
        <translation>الإفلات هنا يتركه كما كان.</translation>
    </message>
    <message>
        <source>Cell {cell}.</source>
        <translation>الخانة {cell}.</translation>
    </message>
    <message>
        <source>The finish. A ladder may end here.</source>
        <translation>النهاية. يمكن أن ينتهي سلّم هنا.</translation>
    </message>
    <message>
        <source>Click for a ?. Drag up for a ladder, or down for a snake.</source>
        <translation>النقر لوضع «؟». السحب لأعلى لسلّم، ولأسفل لثعبان.</translation>
    </message>
    <message>
        <source>Space puts a ? here. Enter starts a ladder or a snake.</source>
        <translation>المسافة تضع «؟» هنا، وEnter يبدأ سلّمًا أو ثعبانًا.</translation>
    </message>
    <message>
        <source>Click to remove this, or drag to move it.</source>
        <translation>النقر يزيل هذا، والسحب ينقله.</translation>
    </message>
    <message>
        <source>Space or Delete removes this. Enter picks it up.</source>
        <translation>المسافة أو Delete للإزالة، وEnter للالتقاط.</translation>
    </message>
    <message>
        <source>Click to remove the ?. Drag to move the end that lies here.</source>
        <translation>النقر يزيل «؟»، والسحب ينقل الطرف الذي هنا.</translation>
    </message>
    <message>
        <source>Space removes the ?. Enter picks up the end that lies here.</source>
        <translation>المسافة تزيل «؟»، وEnter يلتقط الطرف الذي هنا.</translation>
    </message>
    <message>
        <source>Drag to move this end, or right-click to remove it. Click for a ?.</source>
        <translation>السحب ينقل هذا الطرف، والزر الأيمن يزيله. النقر يضع «؟».</translation>
    </message>
    <message>
        <source>Enter picks up this end, and Delete removes it. Space puts a ? here.</source>
        <translation>‏Enter يلتقط هذا الطرف، وDelete يزيله. المسافة تضع «؟» هنا.</translation>
    </message>
</context>
<context>
    <name>EditorController</name>
    <message>
        <source>No questions here.</source>
        <translation>لا أسئلة هنا.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>تم الحفظ</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>حفظ التغييرات؟</translation>
    </message>
    <message>
        <source>“{name}” has changes that are not saved.</source>
        <translation>في «{name}» تغييرات غير محفوظة.</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>متابعة التحرير</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>تجاهل</translation>
    </message>
</context>
<context>
    <name>EditorPictures</name>
    <message>
        <source>Pictures</source>
        <translation>الصور</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>The picture was not added</source>
        <translation>لم تُضَف الصورة</translation>
    </message>
    <message>
        <source>A question can have {most} pictures.</source>
        <translation>أقصى عدد لصور السؤال {most}.</translation>
    </message>
    <message>
        <source>Adding the picture…</source>
        <translation>جارٍ إضافة الصورة…</translation>
    </message>
    <message>
        <source>Find “{name}”</source>
        <translation>البحث عن «{name}»</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>اختيار صورة</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Ready to play</source>
        <translation>جاهز للعب</translation>
    </message>
    <message>
        <source>Tick the circle beside the right option, or press Ctrl+Enter in it.</source>
        <translation>يلزم تحديد الدائرة بجانب الخيار الصحيح، أو ضغط Ctrl+Enter داخله.</translation>
    </message>
    <message>
        <source>The file left its answers in doubt. Check them.</source>
        <translation>إجاباته غير مؤكدة في الملف. يُرجى مراجعتها.</translation>
    </message>
    <message>
        <source>Ready to play. Double-click a picture to describe it.</source>
        <translation>جاهز للعب. لوصف صورة: نقرة مزدوجة عليها.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Name of the bank</source>
        <translation>اسم البنك</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>تراجع (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Redo (Ctrl+Shift+Z)</source>
        <translation>إعادة (Ctrl+Shift+Z)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Save (Ctrl+S)</source>
        <translation>حفظ (Ctrl+S)</translation>
    </message>
    <message>
        <source>Teach or play</source>
        <translation>تدريس أو لعب</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Only problems</source>
        <translation>المشكلات فقط</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Add a question (Ctrl+N)</source>
        <translation>إضافة سؤال (Ctrl+N)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>تكرار</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>The question as a game shows it</source>
        <translation>السؤال كما يظهر في اللعبة</translation>
    </message>
    <message>
        <source>Find the picture</source>
        <translation>البحث عن الصورة</translation>
    </message>
    <message>
        <source>Play without the picture</source>
        <translation>اللعب بلا الصورة</translation>
    </message>
    <message>
        <source>These answers are right</source>
        <translation>هذه الإجابات صحيحة</translation>
    </message>
    <message>
        <source>Show the card large</source>
        <translation>تكبير البطاقة</translation>
    </message>
    <message>
        <source>Set their difficulty</source>
        <translation>تحديد صعوبتها</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Set their topic</source>
        <translation>تحديد موضوعها</translation>
    </message>
    <message>
        <source>Topic for the selected questions</source>
        <translation>موضوع الأسئلة المحددة</translation>
    </message>
    <message>
        <source>No topic</source>
        <translation>بلا موضوع</translation>
    </message>
    <message>
        <source>Set topic</source>
        <translation>تحديد الموضوع</translation>
    </message>
    <message>
        <source>Choose a question, or add one.</source>
        <translation>يمكن اختيار سؤال أو إضافة واحد.</translation>
    </message>
</context>
<context>
    <name>EndSheet</name>
    <message>
        <source>All mended!</source>
        <translation>صُحّح كل شيء!</translation>
    </message>
    <message>
        <source>What to teach again</source>
        <translation>ما يحتاج إلى إعادة شرح</translation>
    </message>
    <message>
        <source>Questions to learn from</source>
        <translation>أسئلة نتعلم منها</translation>
    </message>
    <message>
        <source>5 more minutes</source>
        <translation>5 دقائق أخرى</translation>
    </message>
    <message>
        <source>Teach these again</source>
        <translation>إعادة تدريسها</translation>
    </message>
    <message>
        <source>Mend my mistakes</source>
        <translation>تصحيح أخطائي</translation>
    </message>
    <message>
        <source>Show the missed questions and their answers</source>
        <translation>عرض أسئلة الأخطاء وإجاباتها</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>اللعب مجددًا</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Next stop</source>
        <translation>المحطة التالية</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>الخريطة</translation>
    </message>
    <message>
        <source>Good answers</source>
        <translation>إجابات جيدة</translation>
    </message>
    <message>
        <source>Get {needed} of {count} right</source>
        <translation>المطلوب {needed} صحيحة من {count}</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>بلا أخطاء</translation>
    </message>
    <message>
        <source>Mistakes mended</source>
        <translation>صُحّحت الأخطاء</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>إكمال المحطة</translation>
    </message>
    <message>
        <source>Mend every mistake</source>
        <translation>تصحيح الأخطاء</translation>
    </message>
    <message>
        <source>Your diamonds</source>
        <translation>ألماسك</translation>
    </message>
    <message>
        <source>{place}, stop {number}</source>
        <translation>‏{place}، المحطة {number}</translation>
    </message>
</context>
<context>
    <name>EnlargedPicture</name>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>مصنف Excel ‎(*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>جدول CSV ‎(*.csv)</translation>
    </message>
    <message>
        <source>Moodle XML (*.xml)</source>
        <translation>ملف Moodle XML ‎(*.xml)</translation>
    </message>
    <message>
        <source>Moodle GIFT (*.gift)</source>
        <translation>ملف Moodle GIFT ‎(*.gift)</translation>
    </message>
    <message>
        <source>qtgames bank, with its pictures (*.qtbank)</source>
        <translation>بنك qtgames مع صوره ‎(*.qtbank)</translation>
    </message>
    <message>
        <source>Export questions</source>
        <translation>تصدير الأسئلة</translation>
    </message>
    <message>
        <source>Save a blank template</source>
        <translation>حفظ قالب فارغ</translation>
    </message>
    <message>
        <source>My questions</source>
        <translation>أسئلتي</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>لم يُكتب شيء</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>جارٍ الكتابة…</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>تم التصدير</translation>
    </message>
    <message>
        <source>The template is saved</source>
        <translation>حُفظ القالب</translation>
    </message>
    <message>
        <source>Fill it in, then drop it on this window.</source>
        <translation>بعد ملئه يكفي إفلاته على هذه النافذة.</translation>
    </message>
    <message>
        <source>Exported, but not all as it was</source>
        <translation>تم التصدير، مع بعض التغييرات</translation>
    </message>
    <message>
        <source>{message} (No. {listed})</source>
        <translation>‏{message} (رقم {listed})</translation>
    </message>
</context>
<context>
    <name>FactKey</name>
    <message>
        <source>Known</source>
        <translation>متقَنة</translation>
    </message>
    <message>
        <source>Nearly</source>
        <translation>تقريبًا</translation>
    </message>
    <message>
        <source>To mend</source>
        <translation>للتصحيح</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>لم تُطرح</translation>
    </message>
</context>
<context>
    <name>FactsTab</name>
    <message>
        <source>{known} of {all} known</source>
        <translation>المتقَن: {known} من {all}</translation>
    </message>
    <message>
        <source>To mend: {facts}</source>
        <translation>للتصحيح: {facts}</translation>
    </message>
    <message>
        <source>Addition</source>
        <translation>الجمع</translation>
    </message>
    <message>
        <source>Subtraction</source>
        <translation>الطرح</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>جداول الضرب</translation>
    </message>
    <message>
        <source>A fact is known when its last two answers were right.</source>
        <translation>تُعدّ الحقيقة متقَنة إذا صحّت آخر إجابتين عنها.</translation>
    </message>
    <message>
        <source>Which facts are known</source>
        <translation>الحقائق المتقَنة</translation>
    </message>
</context>
<context>
    <name>Finale</name>
    <message>
        <source>You have finished the Journey!</source>
        <translation>أنهيت الرحلة!</translation>
    </message>
    <message>
        <source>All your friends say thank you, {name}!</source>
        <translation>كل أصدقائك يشكرونك يا {name}!</translation>
    </message>
    <message>
        <source>On we go!</source>
        <translation>هيا نتابع!</translation>
    </message>
</context>
<context>
    <name>FlockMeter</name>
    <message>
        <source>Lambs: {count}</source>
        <translation>الحملان: {count}</translation>
    </message>
</context>
<context>
    <name>FormulaSheet</name>
    <message>
        <source>Build a formula</source>
        <translation>إنشاء صيغة</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>كسر</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>أُسّ</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>دليل سفلي</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>جذر تربيعي</translation>
    </message>
    <message>
        <source>Other root</source>
        <translation>جذر آخر</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>أقواس</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>كيمياء</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>كلمات</translation>
    </message>
    <message>
        <source>The formula as a game shows it</source>
        <translation>الصيغة كما تظهر في اللعبة</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Choose a board</source>
        <translation>اختيار لوحة</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>اللوحات</translation>
    </message>
</context>
<context>
    <name>GameBar</name>
    <message>
        <source>Pause</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Home (Ctrl+H)</source>
        <translation>الرئيسية (Ctrl+H)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>جديدة</translation>
    </message>
    <message>
        <source>New game (Ctrl+N)</source>
        <translation>لعبة جديدة (Ctrl+N)</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>End</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>End now (Ctrl+E)</source>
        <translation>الإنهاء الآن (Ctrl+E)</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>الإنهاء الآن</translation>
    </message>
    <message>
        <source>5 min</source>
        <translation>5 د</translation>
    </message>
    <message>
        <source>Add five minutes (+)</source>
        <translation>إضافة خمس دقائق (+)</translation>
    </message>
    <message>
        <source>Add five minutes</source>
        <translation>إضافة خمس دقائق</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>مساعدة</translation>
    </message>
    <message>
        <source>How to play (F1)</source>
        <translation>طريقة اللعب (F1)</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>الشاشة</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>ملء الشاشة (F11)</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
</context>
<context>
    <name>GameController</name>
    <message>
        <source>Sound on</source>
        <translation>تشغيل الصوت</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>كتم الصوت</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>توقف مؤقت</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>It is not saved yet, and cannot be continued until it is.</source>
        <translation>لم تُحفظ بعد، ولا يمكن متابعتها حتى تُحفظ.</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>مغادرة اللعبة؟</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>البدء من جديد؟</translation>
    </message>
    <message>
        <source>This game is not finished.</source>
        <translation>هذه اللعبة لم تنتهِ.</translation>
    </message>
</context>
<context>
    <name>GamesController</name>
    <message>
        <source>Game record (*.json)</source>
        <translation>سجل لعبة ‎(*.json)</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>لا يمكن قراءة هذه اللعبة</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>لم تنتهِ</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>انتهت</translation>
    </message>
    <message>
        <source>{names} won</source>
        <translation>الفوز: {names}</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>جارٍ القراءة…</translation>
    </message>
    <message>
        <source>It is kept as it is, and the other games are not affected.</source>
        <translation>تبقى كما هي، ولا تتأثر الألعاب الأخرى.</translation>
    </message>
    <message>
        <source>No questions were answered.</source>
        <translation>لم يُجَب عن أي سؤال.</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>انتهى الوقت</translation>
    </message>
    <message>
        <source>Marked right</source>
        <translation>حُسبت صحيحة</translation>
    </message>
    <message>
        <source>Marked wrong</source>
        <translation>حُسبت خطأ</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>بلا إجابة</translation>
    </message>
    <message>
        <source>Save record</source>
        <translation>حفظ السجل</translation>
    </message>
    <message>
        <source>The command “qtgames replay” reads this file.</source>
        <translation>الأمر «qtgames replay» يقرأ هذا الملف.</translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>Past games</source>
        <translation>الألعاب السابقة</translation>
    </message>
    <message>
        <source>Missed questions</source>
        <translation>أسئلة الأخطاء</translation>
    </message>
    <message>
        <source>Save record</source>
        <translation>حفظ السجل</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
</context>
<context>
    <name>Generating</name>
    <message>
        <source>Making a board…</source>
        <translation>جارٍ صنع لوحة…</translation>
    </message>
    <message>
        <source>No board was made</source>
        <translation>لم تُصنع لوحة</translation>
    </message>
    <message>
        <source>Half of its games end within about {minutes} min. The long ones raise the average. It has house rules of its own, and Undo brings back the board before.</source>
        <translation>نصف ألعابها ينتهي خلال نحو {minutes} د، والألعاب الطويلة ترفع المتوسط. لها قواعدها الخاصة، و«تراجع» يعيد اللوحة السابقة.</translation>
    </message>
</context>
<context>
    <name>GeneratorTab</name>
    <message>
        <source>Have a board made for you</source>
        <translation>لوحة تُصنع لك</translation>
    </message>
    <message>
        <source>A game of about</source>
        <translation>لعبة مدتها نحو</translation>
    </message>
    <message>
        <source> min</source>
        <translation> د</translation>
    </message>
    <message>
        <source>Questions, about</source>
        <translation>عدد الأسئلة نحو</translation>
    </message>
    <message>
        <source>For players who get</source>
        <translation>للاعبين نسبتهم</translation>
    </message>
    <message>
        <source>% right</source>
        <translation>% صحيح</translation>
    </message>
    <message>
        <source>Make a board</source>
        <translation>صنع لوحة</translation>
    </message>
    <message>
        <source>Make that one</source>
        <translation>صنع هذه اللوحة</translation>
    </message>
</context>
<context>
    <name>GradeTable</name>
    <message>
        <source>These together</source>
        <translation>هذه معًا</translation>
    </message>
</context>
<context>
    <name>GradebookController</name>
    <message>
        <source>Excel workbook, with every grid and answer (*.xlsx)</source>
        <translation>مصنف Excel بكل الجداول والإجابات ‎(*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table of this grid (*.csv)</source>
        <translation>ملف CSV لهذا الجدول ‎(*.csv)</translation>
    </message>
    <message>
        <source>PDF to print (*.pdf)</source>
        <translation>ملف PDF للطباعة ‎(*.pdf)</translation>
    </message>
    <message>
        <source>CSV table with a row for each answer (*.csv)</source>
        <translation>جدول CSV بصف لكل إجابة ‎(*.csv)</translation>
    </message>
    <message>
        <source>Nothing was answered on these days.</source>
        <translation>لا إجابات في هذه الأيام.</translation>
    </message>
    <message>
        <source>No answers yet. Teach a lesson, or let pupils play under their names.</source>
        <translation>لا إجابات بعد. تظهر بعد تدريس درس، أو حين يلعب التلاميذ بأسمائهم.</translation>
    </message>
    <message>
        <source>Nothing here has those words in it.</source>
        <translation>لا شيء هنا يحوي هذه الكلمات.</translation>
    </message>
    <message>
        <source>A dashed box is how a pupil&apos;s team did. It is never their own mark.</source>
        <translation>المربع المتقطع نتيجة فريق التلميذ، وليس درجته الفردية أبدًا.</translation>
    </message>
    <message>
        <source>Only teams have answered. Lessons shows who was in which.</source>
        <translation>لم تُجب إلا الفرق. يبيّن قسم «الدروس» أعضاء كل فريق.</translation>
    </message>
    <message>
        <source>Unanswered questions count in their lesson&apos;s mark, and not in Overall.</source>
        <translation>تُحتسب الأسئلة التي بلا إجابة في درجة درسها، لا في الإجمالي.</translation>
    </message>
    <message>
        <source>Click a heading to sort, or a mark for its answers. A flag means under half right.</source>
        <translation>النقر على عنوان يفرز، وعلى درجة يعرض إجاباتها. الراية تعني أن الصحيح أقل من النصف.</translation>
    </message>
    <message>
        <source>Gradebook {name} {day}</source>
        <translation>سجل الدرجات {name} {day}</translation>
    </message>
    <message>
        <source>Export the gradebook</source>
        <translation>تصدير سجل الدرجات</translation>
    </message>
    <message>
        <source>Pages for parents {name} {day}</source>
        <translation>صفحات أولياء الأمور {name} {day}</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>صفحات أولياء الأمور</translation>
    </message>
</context>
<context>
    <name>GradebookTab</name>
    <message>
        <source>Chosen days</source>
        <translation>أيام محددة</translation>
    </message>
    <message>
        <source>Find a topic</source>
        <translation>بحث عن موضوع</translation>
    </message>
    <message>
        <source>Find a lesson</source>
        <translation>بحث عن درس</translation>
    </message>
    <message>
        <source>Find a question</source>
        <translation>بحث عن سؤال</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الفصل</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>الفترة</translation>
    </message>
    <message>
        <source>From</source>
        <translation>من</translation>
    </message>
    <message>
        <source>To</source>
        <translation>إلى</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>المواضيع</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>الدرجات</translation>
    </message>
    <message>
        <source>Enter shows the answers behind a mark. Space sorts by its column.</source>
        <translation>‏Enter يعرض إجابات الدرجة، والمسافة تفرز حسب عمودها.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>صفحات أولياء الأمور</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>You have finished the Journey!</source>
        <translation>أنهيت الرحلة!</translation>
    </message>
</context>
<context>
    <name>HaulBars</name>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>الأفضل</translation>
    </message>
</context>
<context>
    <name>HeadlineTiles</name>
    <message>
        <source>within {minutes} min</source>
        <translation>خلال {minutes} د</translation>
    </message>
    <message>
        <source>finish</source>
        <translation>تبلغ النهاية</translation>
    </message>
    <message>
        <source>on average</source>
        <translation>في المتوسط</translation>
    </message>
    <message>
        <source>rolls</source>
        <translation>رمية</translation>
    </message>
    <message>
        <source>questions</source>
        <translation>سؤال</translation>
    </message>
</context>
<context>
    <name>HeatKey</name>
    <message>
        <source>Darker cells, with more bars, are visited more often.</source>
        <translation>الخانات الأغمق والأكثر خطوطًا تُزار أكثر.</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>فهمت</translation>
    </message>
</context>
<context>
    <name>HoardController</name>
    <message>
        <source>Every device stops. The answers and the diamonds so far are kept.</source>
        <translation>تتوقف كل الأجهزة. تُحفظ الإجابات والألماس حتى الآن.</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>في انتظار القرص…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>توقف مؤقت</translation>
    </message>
</context>
<context>
    <name>HoardScreen</name>
    <message>
        <source>Time left</source>
        <translation>الوقت المتبقي</translation>
    </message>
    <message>
        <source>Diamonds in the hoard</source>
        <translation>الألماس في الكنز</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>الهدف</translation>
    </message>
    <message>
        <source>Top 5</source>
        <translation>أفضل 5</translation>
    </message>
    <message>
        <source>Show who has gathered most (T)</source>
        <translation>عرض الأكثر جمعًا (T)</translation>
    </message>
</context>
<context>
    <name>HomeCard</name>
    <message>
        <source>Do not offer this game again</source>
        <translation>عدم اقتراح هذه اللعبة مجددًا</translation>
    </message>
    <message>
        <source>Players, questions and rules</source>
        <translation>اللاعبون والأسئلة والقواعد</translation>
    </message>
    <message>
        <source>Questions: {name}</source>
        <translation>الأسئلة: {name}</translation>
    </message>
</context>
<context>
    <name>HomeController</name>
    <message>
        <source>Play</source>
        <translation>لعب</translation>
    </message>
    <message>
        <source>Live lesson</source>
        <translation>درس مباشر</translation>
    </message>
    <message>
        <source>Continue: {game}</source>
        <translation>متابعة: {game}</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
</context>
<context>
    <name>HomeMenu</name>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Bring in your own quiz, or write one.</source>
        <translation>استيراد اختبارك أو كتابة اختبار جديد.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>See marks, and who has learnt what.</source>
        <translation>عرض الدرجات وما تعلّمه كل واحد.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>الفصول</translation>
    </message>
    <message>
        <source>Keep your lists of pupils.</source>
        <translation>حفظ قوائم تلاميذك.</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>اللوحات</translation>
    </message>
    <message>
        <source>Draw a board, or print one.</source>
        <translation>رسم اللوحات أو طباعتها.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Language, sound, theme and backups</source>
        <translation>اللغة والصوت والسمة والنسخ الاحتياطية</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>ملء الشاشة (F11)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Player: {name}</source>
        <translation>اللاعب: {name}</translation>
    </message>
    <message>
        <source>qtgames</source>
        <translation>qtgames</translation>
    </message>
    <message>
        <source>Choose who is playing</source>
        <translation>اختيار من يلعب</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>تدريس</translation>
    </message>
    <message>
        <source>A lesson for a class, in teams</source>
        <translation>درس لفصل مقسّم إلى فرق</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Questions, progress, classes, boards and settings</source>
        <translation>الأسئلة والتقدم والفصول واللوحات والإعدادات</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>{count} in a row!</source>
        <translation>{count} على التوالي!</translation>
    </message>
    <message>
        <source>Yes!</source>
        <translation>نعم!</translation>
    </message>
    <message>
        <source>Yes again!</source>
        <translation>أصبت مجددًا!</translation>
    </message>
    <message>
        <source>Now you know!</source>
        <translation>الآن عرفنا!</translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>No questions were found.</source>
        <translation>لم يُعثر على أسئلة.</translation>
    </message>
    <message>
        <source>Only “{name}” was read. Bring the other files one at a time.</source>
        <translation>قُرئ «{name}» فقط. يُرجى إحضار الملفات الأخرى واحدًا واحدًا.</translation>
    </message>
    <message>
        <source>Pasted questions</source>
        <translation>أسئلة ملصقة</translation>
    </message>
    <message>
        <source>Reading “{name}”…</source>
        <translation>جارٍ قراءة «{name}»…</translation>
    </message>
    <message>
        <source>This cannot be imported</source>
        <translation>لا يمكن استيراد هذا</translation>
    </message>
    <message>
        <source>One thing is unclear in this file.</source>
        <translation>في هذا الملف أمر غير واضح.</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>Mend</source>
        <translation>إصلاح</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تحرير</translation>
    </message>
    <message>
        <source>Unused lines: {count}</source>
        <translation>أسطر متروكة: {count}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Check your questions</source>
        <translation>مراجعة أسئلتك</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Name of the bank</source>
        <translation>اسم البنك</translation>
    </message>
    <message>
        <source>These are flashcards: draw wrong options from the other rows</source>
        <translation>هذه بطاقات تعليمية: تؤخذ الخيارات الخاطئة من الصفوف الأخرى</translation>
    </message>
    <message>
        <source>Type the answers: the players write the back of each card</source>
        <translation>كتابة الإجابات: يكتب اللاعبون ما على ظهر كل بطاقة</translation>
    </message>
    <message>
        <source>Play without the missing pictures</source>
        <translation>اللعب بلا الصور المفقودة</translation>
    </message>
    <message>
        <source>Several right</source>
        <translation>عدة إجابات صحيحة</translation>
    </message>
    <message>
        <source>Each click ticks or unticks one more option (or hold Shift)</source>
        <translation>كل نقرة تحدد خيارًا آخر أو تلغي تحديده (أو مع ضغط Shift)</translation>
    </message>
    <message>
        <source>Change answers</source>
        <translation>تغيير الإجابات</translation>
    </message>
    <message>
        <source>Lets a click change an answer that the file gives</source>
        <translation>يتيح تغيير إجابة واردة في الملف بنقرة</translation>
    </message>
    <message>
        <source>Questions that were read</source>
        <translation>الأسئلة التي قُرئت</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>الترميز</translation>
    </message>
    <message>
        <source>Sheets to import</source>
        <translation>الأوراق المراد استيرادها</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>الأعمدة</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>في الملف</translation>
    </message>
    <message>
        <source>This kind of file says itself what each part is, so there are no columns to set.</source>
        <translation>هذا النوع من الملفات يبيّن أجزاءه بنفسه، فلا أعمدة تُضبط.</translation>
    </message>
    <message>
        <source>The selected question, as the file has it</source>
        <translation>السؤال المحدد كما ورد في الملف</translation>
    </message>
    <message>
        <source>Titles, instructions and other lines that are in no question.</source>
        <translation>عناوين وتعليمات وأسطر أخرى ليست من أي سؤال.</translation>
    </message>
    <message>
        <source>Lines that were passed over</source>
        <translation>الأسطر المتروكة</translation>
    </message>
    <message>
        <source>Undo my choices</source>
        <translation>التراجع عن اختياراتي</translation>
    </message>
    <message>
        <source>Only problems</source>
        <translation>المشكلات فقط</translation>
    </message>
    <message>
        <source>Show the card large</source>
        <translation>تكبير البطاقة</translation>
    </message>
    <message>
        <source>Show the card large (Space)</source>
        <translation>تكبير البطاقة (المسافة)</translation>
    </message>
    <message>
        <source>Open in the editor. Your file is not changed.</source>
        <translation>فتح في المحرر. لن يتغير ملفك.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Keep in the library for later</source>
        <translation>حفظ في المكتبة لوقت لاحق</translation>
    </message>
    <message>
        <source>Teach or play</source>
        <translation>تدريس أو لعب</translation>
    </message>
</context>
<context>
    <name>ImportSheet</name>
    <message>
        <source>Import a class list</source>
        <translation>استيراد قائمة فصل</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>قائمة الفصل</translation>
    </message>
    <message>
        <source>One name a line, or columns copied from a spreadsheet</source>
        <translation>اسم في كل سطر، أو أعمدة منسوخة من جدول بيانات</translation>
    </message>
    <message>
        <source>If letters look wrong, try another:</source>
        <translation>إن بدت الحروف خاطئة، فهناك ترميز آخر:</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>الترميز</translation>
    </message>
    <message>
        <source>Tick what is true</source>
        <translation>تحديد ما هو صحيح</translation>
    </message>
    <message>
        <source>All these namesakes are the same pupils</source>
        <translation>كل هذه الأسماء المتطابقة للتلاميذ أنفسهم</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الفصل</translation>
    </message>
    <message>
        <source>The surname comes first in this list</source>
        <translation>اسم العائلة أولًا في هذه القائمة</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>اختيار ملف</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>IntroForm</name>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>رقم الطالب</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>المجموعة</translation>
    </message>
</context>
<context>
    <name>JoinSign</name>
    <message>
        <source>Locked</source>
        <translation>مقفل</translation>
    </message>
    <message>
        <source>Code {code}</source>
        <translation>الرمز {code}</translation>
    </message>
    <message>
        <source>Pupils and the QR code (P)</source>
        <translation>التلاميذ ورمز QR ‏(P)</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
</context>
<context>
    <name>JourneyBanner</name>
    <message>
        <source>Map</source>
        <translation>الخريطة</translation>
    </message>
    <message>
        <source>The Journey’s map</source>
        <translation>خريطة الرحلة</translation>
    </message>
</context>
<context>
    <name>JustPlaying</name>
    <message>
        <source>Other ways</source>
        <translation>طرق أخرى</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Changed from {letters}</source>
        <translation>تغيّرت من {letters}</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>إجابتك</translation>
    </message>
    <message>
        <source>Needs an answer</source>
        <translation>يحتاج إلى إجابة</translation>
    </message>
</context>
<context>
    <name>KeyPicker</name>
    <message>
        <source>Discard</source>
        <translation>تجاهل</translation>
    </message>
    <message>
        <source>Go on without</source>
        <translation>المتابعة بدونها</translation>
    </message>
    <message>
        <source>Discard your answers?</source>
        <translation>تجاهل إجاباتك؟</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Click each right option, or press its letter.</source>
        <translation>يلزم النقر على كل خيار صحيح، أو ضغط حرفه.</translation>
    </message>
    <message>
        <source>Some answers were not found. Click the right options.</source>
        <translation>لم يُعثر على بعض الإجابات. يُرجى النقر على الخيارات الصحيحة.</translation>
    </message>
    <message>
        <source>No answers were found in this file. Click each right option.</source>
        <translation>لم يُعثر على إجابات في هذا الملف. يُرجى النقر على كل خيار صحيح.</translation>
    </message>
    <message>
        <source>Click all the right options.</source>
        <translation>يُرجى النقر على كل الخيارات الصحيحة.</translation>
    </message>
    <message>
        <source>Is a tick in the wrong place?</source>
        <translation>هل هناك علامة في غير مكانها؟</translation>
    </message>
</context>
<context>
    <name>KnowledgeBars</name>
    <message>
        <source>{time}, {chance} in time</source>
        <translation>{time}، و{chance} ضمن الوقت</translation>
    </message>
    <message>
        <source>{share} right</source>
        <translation>{share} صحيح</translation>
    </message>
    <message>
        <source>90% right</source>
        <translation>90% صحيح</translation>
    </message>
</context>
<context>
    <name>LearningTab</name>
    <message>
        <source>Answers in all</source>
        <translation>مجموع الإجابات</translation>
    </message>
    <message>
        <source>Share right over time</source>
        <translation>نسبة الصحيح مع الوقت</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>حسب الصعوبة</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>المواضيع</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>الأكثر خطأ</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>By topic, weakest first</source>
        <translation>حسب الموضوع، الأضعف أولًا</translation>
    </message>
    <message>
        <source>Most missed questions</source>
        <translation>الأسئلة الأكثر خطأ</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>حسب اللاعب</translation>
    </message>
</context>
<context>
    <name>LengthChart</name>
    <message>
        <source>A chart of how long games take.</source>
        <translation>رسم بياني لمدة الألعاب.</translation>
    </message>
    <message>
        <source>min</source>
        <translation>د</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>المؤقت</translation>
    </message>
</context>
<context>
    <name>LessonControls</name>
    <message>
        <source>The furthest team wins. Any roll that has been earned is made first.</source>
        <translation>يفوز الفريق الأكثر تقدمًا. تُرمى أولًا كل رمية مستحقة.</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>الإنهاء الآن</translation>
    </message>
    <message>
        <source>End the lesson now?</source>
        <translation>إنهاء الدرس الآن؟</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>Let’s play</source>
        <translation>هيا نلعب</translation>
    </message>
    <message>
        <source>Find your team</source>
        <translation>أين فريقك؟</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>بالكتابة</translation>
    </message>
    <message>
        <source>This game uses “{general}” in place of “{name}”. {cause}</source>
        <translation>تستخدم هذه اللعبة «{general}» بدل «{name}». {cause}</translation>
    </message>
    <message>
        <source>The bank is no longer in the library.</source>
        <translation>لم يعد البنك في المكتبة.</translation>
    </message>
    <message>
        <source>The bank no longer has the chosen questions.</source>
        <translation>لم تعد الأسئلة المختارة في البنك.</translation>
    </message>
    <message>
        <source>It has no finished questions.</source>
        <translation>ليس فيه أسئلة مكتملة.</translation>
    </message>
</context>
<context>
    <name>LibraryController</name>
    <message>
        <source>Changed outside qtgames</source>
        <translation>تغيّر خارج qtgames</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>غير محفوظ</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>مدمج</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تحرير</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>تحرير نسخة</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>جارٍ القراءة…</translation>
    </message>
    <message>
        <source>This bank has no questions yet.</source>
        <translation>لا أسئلة في هذا البنك بعد.</translation>
    </message>
    <message>
        <source>Your own banks cannot be listed. {error}</source>
        <translation>تعذّر عرض بنوكك. {error}</translation>
    </message>
    <message>
        <source>The file with its name cannot be read, and is left as it is. {error}</source>
        <translation>تعذّرت قراءة الملف الذي فيه اسمه، فتُرك كما هو. {error}</translation>
    </message>
    <message>
        <source>No name is saved for this bank. Rename it to give it one.</source>
        <translation>لا اسم محفوظًا لهذا البنك. يمكن تسميته بزر «تغيير الاسم».</translation>
    </message>
    <message>
        <source>Its file was changed outside qtgames. Last saved here: {counts}.</source>
        <translation>تغيّر ملفه خارج qtgames. آخر حفظ هنا: {counts}.</translation>
    </message>
    <message>
        <source>Its file is damaged, so check the questions. Last saved: {counts}.</source>
        <translation>ملفه تالف، فيُرجى مراجعة الأسئلة. آخر حفظ: {counts}.</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>نسخة من {name}</translation>
    </message>
    <message>
        <source>Rename the bank</source>
        <translation>تغيير اسم البنك</translation>
    </message>
    <message>
        <source>There is a bank “{name}” already</source>
        <translation>يوجد بنك باسم «{name}» من قبل</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>اختيار اسم آخر</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>جارٍ الحفظ…</translation>
    </message>
    <message>
        <source>The bank was not renamed</source>
        <translation>لم يتغير اسم البنك</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>حذف «{name}»؟</translation>
    </message>
    <message>
        <source>This cannot be undone. A file that you imported it from is not touched.</source>
        <translation>لا يمكن التراجع عن هذا. لن يُمَسّ الملف الذي استوردته منه.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>جارٍ الحذف…</translation>
    </message>
    <message>
        <source>The bank was not deleted</source>
        <translation>لم يُحذف البنك</translation>
    </message>
    <message>
        <source>Import questions</source>
        <translation>استيراد أسئلة</translation>
    </message>
    <message>
        <source>Copy the questions in your document, chat or spreadsheet, and paste again.</source>
        <translation>يُرجى نسخ الأسئلة من المستند أو المحادثة أو جدول البيانات، ثم اللصق مجددًا.</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>لا شيء للصق</translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>استيراد ملف</translation>
    </message>
    <message>
        <source>Import a file (Ctrl+O)</source>
        <translation>استيراد ملف (Ctrl+O)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Paste a quiz from a document, a chat or a spreadsheet (Ctrl+V)</source>
        <translation>لصق اختبار من مستند أو محادثة أو جدول بيانات (Ctrl+V)</translation>
    </message>
    <message>
        <source>New bank</source>
        <translation>بنك جديد</translation>
    </message>
    <message>
        <source>Write your own questions (Ctrl+N)</source>
        <translation>كتابة أسئلتك بنفسك (Ctrl+N)</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>البنوك</translation>
    </message>
    <message>
        <source>Drop a file anywhere</source>
        <translation>يمكن إفلات ملف في أي مكان</translation>
    </message>
    <message>
        <source>Word, PDF, Excel, chat replies, Canvas (QTI), Moodle, H5P, Anki and more</source>
        <translation>‏Word وPDF وExcel وردود المحادثات وCanvas (QTI) وMoodle وH5P وAnki وغيرها</translation>
    </message>
    <message>
        <source>Get a blank template</source>
        <translation>قالب فارغ</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Questions of the bank</source>
        <translation>أسئلة البنك</translation>
    </message>
    <message>
        <source>Show the card large</source>
        <translation>تكبير البطاقة</translation>
    </message>
    <message>
        <source>Show the card large (Space)</source>
        <translation>تكبير البطاقة (المسافة)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تحرير</translation>
    </message>
    <message>
        <source>Teach or play</source>
        <translation>تدريس أو لعب</translation>
    </message>
</context>
<context>
    <name>ListImporting</name>
    <message>
        <source>Choose a class list</source>
        <translation>اختيار قائمة فصل</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>جارٍ القراءة…</translation>
    </message>
    <message>
        <source>The list cannot be read</source>
        <translation>تعذّرت قراءة القائمة</translation>
    </message>
    <message>
        <source>As the list says</source>
        <translation>كما في القائمة</translation>
    </message>
    <message>
        <source>Nobody can be added</source>
        <translation>لا يمكن إضافة أحد</translation>
    </message>
    <message>
        <source>Put one pupil on each line or row.</source>
        <translation>يلزم تلميذ واحد في كل سطر أو صف.</translation>
    </message>
    <message>
        <source>No names were found</source>
        <translation>لم يُعثر على أسماء</translation>
    </message>
    <message>
        <source>A Class column, or a line such as “Class 7A”, makes classes.</source>
        <translation>تُنشأ الفصول من عمود للفصل، أو من سطر مثل «الفصل 7أ».</translation>
    </message>
    <message>
        <source>The pupils will show here</source>
        <translation>سيظهر التلاميذ هنا</translation>
    </message>
</context>
<context>
    <name>LiveController</name>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>الإنهاء الآن</translation>
    </message>
    <message>
        <source>End the lesson now?</source>
        <translation>إنهاء الدرس الآن؟</translation>
    </message>
    <message>
        <source>The pupils’ devices wait until the lesson is continued.</source>
        <translation>تنتظر أجهزة التلاميذ حتى يُستأنف الدرس.</translation>
    </message>
    <message>
        <source>Leave the lesson?</source>
        <translation>مغادرة الدرس؟</translation>
    </message>
    <message>
        <source>The lesson has stopped</source>
        <translation>توقف الدرس</translation>
    </message>
</context>
<context>
    <name>LobbyController</name>
    <message>
        <source>The devices wait. Continue on the home screen brings them back.</source>
        <translation>تنتظر الأجهزة، وزر «متابعة» في الشاشة الرئيسية يعيدها.</translation>
    </message>
    <message>
        <source>Quit, and close the lobby?</source>
        <translation>الخروج وإغلاق غرفة الانتظار؟</translation>
    </message>
    <message>
        <source>Nobody will be able to join.</source>
        <translation>لن يستطيع أحد الانضمام.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>البقاء</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Keep the teams if a group is sharing that device.</source>
        <translation>يُرجى إبقاء الفرق إن كانت مجموعة تتشارك ذلك الجهاز.</translation>
    </message>
    <message>
        <source>Someone is alone in a team</source>
        <translation>هناك تلميذ وحده في فريق</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Keep the teams</source>
        <translation>إبقاء الفرق</translation>
    </message>
    <message>
        <source>Regroup and start</source>
        <translation>إعادة التوزيع والبدء</translation>
    </message>
    <message>
        <source>Those who have joined will have to join again.</source>
        <translation>على من انضموا أن ينضموا من جديد.</translation>
    </message>
    <message>
        <source>Close the lobby?</source>
        <translation>إغلاق غرفة الانتظار؟</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>The lobby has closed</source>
        <translation>أُغلقت غرفة الانتظار</translation>
    </message>
</context>
<context>
    <name>LobbyControls</name>
    <message>
        <source>Waiting for the disk, which is full or busy. The devices wait too.</source>
        <translation>في انتظار القرص، فهو ممتلئ أو مشغول. الأجهزة تنتظر أيضًا.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>هذا الحاسوب غير متصل بشبكة.</translation>
    </message>
    <message>
        <source>This address is not on the network. Pick another above.</source>
        <translation>هذا العنوان ليس على الشبكة. يُرجى اختيار غيره أعلاه.</translation>
    </message>
    <message>
        <source>This may not be a network that the pupils can reach.</source>
        <translation>قد لا يستطيع التلاميذ الوصول إلى هذه الشبكة.</translation>
    </message>
    <message>
        <source>This computer is on no network</source>
        <translation>هذا الحاسوب غير متصل بشبكة</translation>
    </message>
    <message>
        <source>If nobody can join</source>
        <translation>إن لم يستطع أحد الانضمام</translation>
    </message>
    <message>
        <source>Every seat is taken</source>
        <translation>كل المقاعد مشغولة</translation>
    </message>
    <message>
        <source>Remove someone first.</source>
        <translation>يلزم إخراج أحد أولًا.</translation>
    </message>
</context>
<context>
    <name>LobbyPanel</name>
    <message>
        <source>Lock</source>
        <translation>قفل</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>مقفل</translation>
    </message>
    <message>
        <source>Scan the picture, or open this in a browser:</source>
        <translation>للانضمام: مسح رمز QR، أو فتح هذا في متصفح:</translation>
    </message>
    <message>
        <source>Other devices cannot reach this address:</source>
        <translation>لا تصل الأجهزة الأخرى إلى هذا العنوان:</translation>
    </message>
    <message>
        <source>Locked: nobody new can join</source>
        <translation>مقفل: لا ينضم أحد جديد</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>Free a seat, remove or move someone</source>
        <translation>إخلاء مقعد، أو إخراج أحد أو نقله</translation>
    </message>
    <message>
        <source>Keep newcomers out (L)</source>
        <translation>منع انضمام الجدد (L)</translation>
    </message>
    <message>
        <source>Cannot join?</source>
        <translation>تعذّر الانضمام؟</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>ملء الشاشة (F11)</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>رمز QR</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>الشبكة</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>بدء</translation>
    </message>
</context>
<context>
    <name>LobbySheet</name>
    <message>
        <source>Back to the game</source>
        <translation>العودة إلى اللعبة</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>qtgames</source>
        <translation>qtgames</translation>
    </message>
</context>
<context>
    <name>MapController</name>
    <message>
        <source>Questions: {bank}</source>
        <translation>الأسئلة: {bank}</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Stars: {count} of {all}</source>
        <translation>النجوم: {count} من {all}</translation>
    </message>
    <message>
        <source>You did it! Stars: {count} of {all}</source>
        <translation>نجحت! النجوم: {count} من {all}</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Choose the Journey’s questions</source>
        <translation>اختيار أسئلة الرحلة</translation>
    </message>
</context>
<context>
    <name>MendingController</name>
    <message>
        <source>Mended: {mended} of {count}</source>
        <translation>صُحّح: {mended} من {count}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>السؤال التالي</translation>
    </message>
    <message>
        <source>A right answer mends this gem.</source>
        <translation>الإجابة الصحيحة تُصلح هذه الجوهرة.</translation>
    </message>
    <message>
        <source>Every gem is whole again!</source>
        <translation>عادت كل الجواهر سليمة!</translation>
    </message>
    <message>
        <source>Mended!</source>
        <translation>تم التصحيح!</translation>
    </message>
    <message>
        <source>Have a good look. It will come round again.</source>
        <translation>لننظر جيدًا. سيعود السؤال مرة أخرى.</translation>
    </message>
</context>
<context>
    <name>MendingSheet</name>
    <message>
        <source>Stop for now</source>
        <translation>يكفي الآن</translation>
    </message>
    <message>
        <source>Back to the result (Esc)</source>
        <translation>العودة إلى النتيجة (Esc)</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>السؤال التالي</translation>
    </message>
</context>
<context>
    <name>MoveSheet</name>
    <message>
        <source>A new class</source>
        <translation>فصل جديد</translation>
    </message>
    <message>
        <source>You name it next</source>
        <translation>التسمية في الخطوة التالية</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>الفصول</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Keep in both</source>
        <translation>الإبقاء في الاثنين</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>نقل</translation>
    </message>
</context>
<context>
    <name>NamePrompt</name>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>This board cannot be played</source>
        <translation>لا يمكن اللعب على هذه اللوحة</translation>
    </message>
</context>
<context>
    <name>NewPlayerController</name>
    <message>
        <source>Prizes have been won as Guest. {name} can have them too.</source>
        <translation>كُسبت جوائز باسم «ضيف». يمكن أن تكون لـ{name} أيضًا.</translation>
    </message>
    <message>
        <source>Keep the prizes?</source>
        <translation>الاحتفاظ بالجوائز؟</translation>
    </message>
    <message>
        <source>Keep prizes</source>
        <translation>إبقاء الجوائز</translation>
    </message>
    <message>
        <source>Start with none</source>
        <translation>البدء بلا جوائز</translation>
    </message>
</context>
<context>
    <name>NewPlayerScreen</name>
    <message>
        <source>Hello! Who are you?</source>
        <translation>مرحبًا! من أنت؟</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>لاعب جديد</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Pick an age, and the questions will fit.</source>
        <translation>باختيار العمر تأتي الأسئلة مناسبة.</translation>
    </message>
    <message>
        <source>Type your name, or keep this one.</source>
        <translation>يمكنك كتابة اسمك أو إبقاء هذا الاسم.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>القطعة</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>اللون</translation>
    </message>
    <message>
        <source>How old are you?</source>
        <translation>كم عمرك؟</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>العمر</translation>
    </message>
    <message>
        <source>I’m a teacher</source>
        <translation>للمعلّمين</translation>
    </message>
    <message>
        <source>That’s me!</source>
        <translation>ها أنا!</translation>
    </message>
</context>
<context>
    <name>NextPrize</name>
    <message>
        <source>Progress to the next look</source>
        <translation>التقدم نحو الشكل التالي</translation>
    </message>
</context>
<context>
    <name>NextUp</name>
    <message>
        <source>Your next stop brings this!</source>
        <translation>هدية المحطة التالية!</translation>
    </message>
</context>
<context>
    <name>OddsTab</name>
    <message>
        <source>Working it out…</source>
        <translation>جارٍ الحساب…</translation>
    </message>
    <message>
        <source>Played as</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>By the board’s own rules</source>
        <translation>بقواعد اللوحة نفسها</translation>
    </message>
    <message>
        <source>As a Rival race, with the best dice</source>
        <translation>كسباق المنافسين، بأفضل نرد</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>الإجابات الصحيحة</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>A roll takes</source>
        <translation>مدة الرمية</translation>
    </message>
    <message>
        <source> s</source>
        <translation> ث</translation>
    </message>
    <message>
        <source>A question takes</source>
        <translation>مدة السؤال</translation>
    </message>
    <message>
        <source>How long does one player take?</source>
        <translation>كم يستغرق لاعب واحد؟</translation>
    </message>
    <message>
        <source>Game length</source>
        <translation>مدة اللعبة</translation>
    </message>
    <message>
        <source>Does knowing the answers count?</source>
        <translation>هل لمعرفة الإجابات أثر؟</translation>
    </message>
    <message>
        <source>Knowing and guessing</source>
        <translation>المعرفة والتخمين</translation>
    </message>
    <message>
        <source>Key to the heat map</source>
        <translation>مفتاح الخريطة الحرارية</translation>
    </message>
    <message>
        <source>Heat map: visits to each cell in a game</source>
        <translation>خريطة حرارية: زيارات كل خانة في اللعبة</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>The lobby cannot open</source>
        <translation>تعذّر فتح غرفة الانتظار</translation>
    </message>
    <message>
        <source>Its game cannot be read. The answers so far are kept.</source>
        <translation>تعذّرت قراءة لعبته. الإجابات السابقة محفوظة.</translation>
    </message>
    <message>
        <source>The lesson starts again</source>
        <translation>يبدأ الدرس من جديد</translation>
    </message>
    <message>
        <source>This lesson is open in another window</source>
        <translation>هذا الدرس مفتوح في نافذة أخرى</translation>
    </message>
    <message>
        <source>Go on with it there, or close that window.</source>
        <translation>يمكن متابعته هناك، أو إغلاق تلك النافذة.</translation>
    </message>
    <message>
        <source>At a new address, everyone scans again and taps their name.</source>
        <translation>مع عنوان جديد، يمسح الجميع الرمز مجددًا ويلمسون أسماءهم.</translation>
    </message>
    <message>
        <source>The lesson cannot have its old address</source>
        <translation>لا يمكن للدرس استخدام عنوانه القديم</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Use a new address</source>
        <translation>استخدام عنوان جديد</translation>
    </message>
</context>
<context>
    <name>OptionButton</name>
    <message>
        <source>Right answer</source>
        <translation>الإجابة الصحيحة</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>إجابة خاطئة</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>مختار</translation>
    </message>
</context>
<context>
    <name>OptionField</name>
    <message>
        <source>Option {number}</source>
        <translation>الخيار {number}</translation>
    </message>
    <message>
        <source>{option} is right</source>
        <translation>‏{option} صحيح</translation>
    </message>
    <message>
        <source>This is the right answer (Ctrl+Enter)</source>
        <translation>هذه هي الإجابة الصحيحة (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>This is one of the right answers (Ctrl+Enter)</source>
        <translation>هذه إحدى الإجابات الصحيحة (Ctrl+Enter)</translation>
    </message>
</context>
<context>
    <name>PictureSheet</name>
    <message>
        <source>Describe it for those who cannot see it. Do not give the answer away.</source>
        <translation>وصف لمن لا يراها، دون كشف الإجابة.</translation>
    </message>
    <message>
        <source>Description of the picture</source>
        <translation>وصف الصورة</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>إضافة أخرى</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>PinController</name>
    <message>
        <source>For teachers</source>
        <translation>للمعلمين</translation>
    </message>
    <message>
        <source>Type the teacher’s PIN.</source>
        <translation>يُرجى كتابة الرقم السري للمعلم.</translation>
    </message>
    <message>
        <source>The teacher’s PIN is on</source>
        <translation>الرقم السري للمعلم مفعّل</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>إيقافه</translation>
    </message>
    <message>
        <source>It keeps pupils out of answer keys, marks, deleting, restoring and settings. It is asked for again after a game, a lesson or a return to the home screen.</source>
        <translation>يمنع التلاميذ من مفاتيح الإجابة والدرجات والحذف والاستعادة والإعدادات. يُطلب مجددًا بعد لعبة أو درس أو عودة إلى الشاشة الرئيسية.</translation>
    </message>
    <message>
        <source>That is not the PIN. If it is forgotten, the manual says how to reset it.</source>
        <translation>ليس هذا الرقم السري. إن نُسي، فالدليل يشرح إعادة ضبطه.</translation>
    </message>
    <message>
        <source>Choose {fewest} to {most} digits that pupils will not guess.</source>
        <translation>يلزم من {fewest} إلى {most} أرقام لا يخمّنها التلاميذ.</translation>
    </message>
    <message>
        <source>A new PIN</source>
        <translation>رقم سري جديد</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>مرة أخرى</translation>
    </message>
    <message>
        <source>Type the same digits again.</source>
        <translation>يُرجى كتابة الأرقام نفسها مجددًا.</translation>
    </message>
    <message>
        <source>The two were not the same. Start again.</source>
        <translation>الرقمان غير متطابقين. لنبدأ من جديد.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>PIN</source>
        <translation>الرقم السري</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>PlaceButton</name>
    <message>
        <source>{place}. Stars: {count}.</source>
        <translation>‏{place}. النجوم: {count}.</translation>
    </message>
    <message>
        <source>{place}. Not reached yet.</source>
        <translation>‏{place}. لم نصل إليها بعد.</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Drawing a cell: {cell}</source>
        <translation>سحب خانة بالقرعة: {cell}</translation>
    </message>
</context>
<context>
    <name>PlayerFilter</name>
    <message>
        <source>Everyone</source>
        <translation>الجميع</translation>
    </message>
    <message>
        <source>In no class</source>
        <translation>بلا فصل</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الفصل</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>بحث عن اسم</translation>
    </message>
</context>
<context>
    <name>PlayerFinder</name>
    <message>
        <source>Find a player</source>
        <translation>بحث عن لاعب</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
</context>
<context>
    <name>PlayersController</name>
    <message>
        <source>Change the name</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Their answers, games, scores and collection are deleted for good. Games that they played with others stay, without their name.</source>
        <translation>تُحذف إجابات اللاعب وألعابه ونتائجه ومجموعته نهائيًا. تبقى ألعابه مع الآخرين بلا اسمه.</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>حذف «{name}»؟</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>PlayersScreen</name>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>من يلعب؟</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>إضافة لاعب</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>الفصول</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Add a player to give them their own progress, practice and collection. No password is needed, and all of it stays on this computer.</source>
        <translation>عند إضافة لاعب يصير له تقدمه وتدريبه ومجموعته. لا حاجة إلى كلمة مرور، ويبقى كل شيء على هذا الحاسوب.</translation>
    </message>
</context>
<context>
    <name>PollPresenter</name>
    <message>
        <source>Type the answer on your device.</source>
        <translation>الإجابة تُكتب على جهازك.</translation>
    </message>
    <message>
        <source>The answer is: {answer}.</source>
        <translation>الإجابة هي: {answer}.</translation>
    </message>
    <message>
        <source>Hidden: click to show</source>
        <translation>مخفية: نقرة لإظهارها</translation>
    </message>
    <message>
        <source>Other answers</source>
        <translation>إجابات أخرى</translation>
    </message>
</context>
<context>
    <name>PrintSheet</name>
    <message>
        <source>Print for a lesson with no computer</source>
        <translation>طباعة لدرس بلا حاسوب</translation>
    </message>
    <message>
        <source>The board, its rules, cards to cut out, and an answer key.</source>
        <translation>اللوحة وقواعدها، وبطاقات للقص، ومفتاح الإجابة.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>الورق</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Cards, up to 8 a page</source>
        <translation>البطاقات، حتى 8 في الصفحة</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>البطاقات</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>حفظ بصيغة PDF</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>PDF to print (*.pdf)</source>
        <translation>ملف PDF للطباعة ‎(*.pdf)</translation>
    </message>
    <message>
        <source>It has no finished questions.</source>
        <translation>ليس فيه أسئلة مكتملة.</translation>
    </message>
    <message>
        <source>Reading the questions…</source>
        <translation>جارٍ قراءة الأسئلة…</translation>
    </message>
    <message>
        <source>This bank cannot be printed</source>
        <translation>لا يمكن طباعة هذا البنك</translation>
    </message>
    <message>
        <source>Open it in a PDF viewer, and print it on one side of the paper.</source>
        <translation>يُفتح في قارئ PDF، ويُطبع على وجه واحد من الورق.</translation>
    </message>
    <message>
        <source>Save the PDF</source>
        <translation>حفظ ملف PDF</translation>
    </message>
</context>
<context>
    <name>ProfilePanel</name>
    <message>
        <source>Collected: {owned} of {count}</source>
        <translation>المجموعة: {owned} من {count}</translation>
    </message>
    <message>
        <source>Any age</source>
        <translation>أي عمر</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>Next: {prize}</source>
        <translation>التالي: {prize}</translation>
    </message>
    <message>
        <source>The collection is complete!</source>
        <translation>اكتملت المجموعة!</translation>
    </message>
    <message>
        <source>Rename this player</source>
        <translation>تغيير اسم هذا اللاعب</translation>
    </message>
    <message>
        <source>Delete this player</source>
        <translation>حذف هذا اللاعب</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>اللون</translation>
    </message>
    <message>
        <source>What they wear</source>
        <translation>شكل اللاعب</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>المتجر</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>العمر</translation>
    </message>
    <message>
        <source>Usual difficulty</source>
        <translation>الصعوبة المعتادة</translation>
    </message>
    <message>
        <source>Usual answer time</source>
        <translation>وقت الإجابة المعتاد</translation>
    </message>
    <message>
        <source>Read the questions aloud</source>
        <translation>قراءة الأسئلة بصوت عالٍ</translation>
    </message>
</context>
<context>
    <name>ProgressController</name>
    <message>
        <source>PDF to print (*.pdf)</source>
        <translation>ملف PDF للطباعة ‎(*.pdf)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>مصنف Excel ‎(*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>جدول CSV ‎(*.csv)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>جارٍ القراءة…</translation>
    </message>
    <message>
        <source>No answers yet</source>
        <translation>لا إجابات بعد</translation>
    </message>
    <message>
        <source>Play a game, and see here what is going well and what needs practice.</source>
        <translation>بعد لعبة واحدة يظهر هنا ما يسير جيدًا وما يحتاج إلى تدريب.</translation>
    </message>
    <message>
        <source>No classes yet</source>
        <translation>لا فصول بعد</translation>
    </message>
    <message>
        <source>Make a class, and see here how each pupil does in each topic.</source>
        <translation>بعد إنشاء فصل يظهر هنا أداء كل تلميذ في كل موضوع.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>لا ألعاب بعد</translation>
    </message>
    <message>
        <source>Every game is kept here, with the questions that were missed.</source>
        <translation>تُحفظ هنا كل لعبة، مع أسئلة الأخطاء.</translation>
    </message>
    <message>
        <source>No high scores yet</source>
        <translation>لا نتائج قياسية بعد</translation>
    </message>
    <message>
        <source>Finish Snakes and Ladders or Earn Diamond, and the top of the table is yours. Rival race and Treasure hunt have no table.</source>
        <translation>بإنهاء «السلالم والثعابين» أو «كسب الألماس» تصبح الصدارة لك. لا جدول للعبتي «سباق المنافسين» و«البحث عن الكنز».</translation>
    </message>
    <message>
        <source>No number facts yet</source>
        <translation>لا حقائق حسابية بعد</translation>
    </message>
    <message>
        <source>Play First sums or Times tables, and see the grid fill up.</source>
        <translation>يمتلئ الجدول بلعب «مبادئ الحساب» أو «جداول الضرب».</translation>
    </message>
    <message>
        <source>Try another player, bank or period.</source>
        <translation>يمكن تجربة لاعب أو بنك آخر، أو فترة أخرى.</translation>
    </message>
    <message>
        <source>Nothing here</source>
        <translation>لا شيء هنا</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>عرض الكل</translation>
    </message>
    <message>
        <source>Make a class</source>
        <translation>إنشاء فصل</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>اختيار لعبة</translation>
    </message>
    <message>
        <source>Progress {whose} {day}</source>
        <translation>التقدم {whose} {day}</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>تصدير التقدم</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Find a player…</source>
        <translation>بحث عن لاعب…</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>سجل الدرجات</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>أعلى النتائج</translation>
    </message>
    <message>
        <source>Number facts</source>
        <translation>حقائق الحساب</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>البنك</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>الفترة</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
</context>
<context>
    <name>ProgressSheet</name>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>PupilActions</name>
    <message>
        <source>Change the name</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Which class for {who}?</source>
        <translation>إلى أي فصل يُنقل {who}؟</translation>
    </message>
    <message>
        <source>Nobody was moved</source>
        <translation>لم يُنقل أحد</translation>
    </message>
    <message>
        <source>Name the new class</source>
        <translation>تسمية الفصل الجديد</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Take out: they leave this class, and keep all their answers.</source>
        <translation>إخراج: يغادرون هذا الفصل وتبقى كل إجاباتهم.</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>إخراج</translation>
    </message>
    <message>
        <source>Delete: they leave every class. Their answers, games, scores and collection are deleted for good.</source>
        <translation>حذف: يغادرون كل الفصول، وتُحذف إجاباتهم وألعابهم ونتائجهم ومجموعاتهم نهائيًا.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Remove {who}?</source>
        <translation>‏{who}: إزالة؟</translation>
    </message>
</context>
<context>
    <name>PupilGrid</name>
    <message>
        <source>Ticked</source>
        <translation>محدد</translation>
    </message>
</context>
<context>
    <name>PurseButton</name>
    <message>
        <source>Your diamonds buy new looks</source>
        <translation>ألماسك يشتري أشكالًا جديدة</translation>
    </message>
    <message>
        <source>Diamonds in your purse: {count}</source>
        <translation>الألماس في محفظتك: {count}</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>المتجر</translation>
    </message>
</context>
<context>
    <name>QuestionButton</name>
    <message>
        <source>Question on cell {cell}</source>
        <translation>سؤال الخانة {cell}</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Write your answer down.</source>
        <translation>تُكتب الإجابة على ورقة.</translation>
    </message>
    <message>
        <source>The answer is typed.</source>
        <translation>الإجابة بالكتابة.</translation>
    </message>
    <message>
        <source>Right, but not chosen: {letters}</source>
        <translation>صحيح ولم يُختَر: {letters}</translation>
    </message>
    <message>
        <source>Choose all that are right.</source>
        <translation>المطلوب كل الخيارات الصحيحة.</translation>
    </message>
    <message>
        <source>Entered: {count}</source>
        <translation>المُدخَل: {count}</translation>
    </message>
    <message>
        <source>Read the question aloud (F3)</source>
        <translation>قراءة السؤال بصوت عالٍ (F3)</translation>
    </message>
    <message>
        <source>Read the question aloud</source>
        <translation>قراءة السؤال بصوت عالٍ</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>إجابة</translation>
    </message>
    <message>
        <source>Give this answer (Enter)</source>
        <translation>تقديم هذه الإجابة (Enter)</translation>
    </message>
</context>
<context>
    <name>QuestionChooser</name>
    <message>
        <source>No topic</source>
        <translation>بلا موضوع</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>كل شيء</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>أخرى</translation>
    </message>
    <message>
        <source>Which questions?</source>
        <translation>أي أسئلة؟</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>البنك</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>المادة</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>المواضيع</translation>
    </message>
    <message>
        <source>All</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>الصعوبة</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Each player first gets what they missed or are about to forget.</source>
        <translation>يبدأ كل لاعب بما أخطأ فيه أو يوشك أن ينساه.</translation>
    </message>
    <message>
        <source>Type the answers</source>
        <translation>كتابة الإجابات</translation>
    </message>
    <message>
        <source>For the drills. Nobody can guess.</source>
        <translation>للتمارين. لا مجال للتخمين.</translation>
    </message>
    <message>
        <source>Add my own</source>
        <translation>إضافة أسئلتي</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>استخدام هذه</translation>
    </message>
</context>
<context>
    <name>QuestionChooserController</name>
    <message>
        <source>For my age</source>
        <translation>حسب عمري</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>جارٍ القراءة…</translation>
    </message>
    <message>
        <source>A newer release of qtgames saved this bank.</source>
        <translation>حُفظ هذا البنك بإصدار أحدث من qtgames.</translation>
    </message>
    <message>
        <source>This bank&apos;s file is damaged or missing.</source>
        <translation>ملف هذا البنك تالف أو مفقود.</translation>
    </message>
    <message>
        <source>No questions match.</source>
        <translation>لا أسئلة مطابقة.</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Kind of answer</source>
        <translation>نوع الإجابة</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Type a question</source>
        <translation>نص السؤال</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>الشرح</translation>
    </message>
    <message>
        <source>Explanation (optional)</source>
        <translation>الشرح (اختياري)</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>الصعوبة</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>Topic (optional)</source>
        <translation>الموضوع (اختياري)</translation>
    </message>
</context>
<context>
    <name>QuestionPopup</name>
    <message>
        <source>Time left to answer</source>
        <translation>الوقت المتبقي للإجابة</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>صحيح</translation>
    </message>
    <message>
        <source>This team was right (1)</source>
        <translation>أصاب هذا الفريق (1)</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>This team was wrong (0)</source>
        <translation>أخطأ هذا الفريق (0)</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>This team showed no answer (0)</source>
        <translation>لم يُظهر هذا الفريق إجابة (0)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Take the answer back (U)</source>
        <translation>سحب الإجابة (U)</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>Another question (S)</source>
        <translation>سؤال آخر (S)</translation>
    </message>
</context>
<context>
    <name>QuestionPresenter</name>
    <message>
        <source>The answer is: {answer}.</source>
        <translation>الإجابة هي: {answer}.</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>No topic</source>
        <translation>بلا موضوع</translation>
    </message>
    <message>
        <source>Tick one bank or several</source>
        <translation>تحديد بنك أو أكثر</translation>
    </message>
    <message>
        <source>Import your own quiz</source>
        <translation>استيراد أسئلتك</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>البنوك</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>المواضيع</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تحرير</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>QuestionTable</name>
    <message>
        <source>New question</source>
        <translation>سؤال جديد</translation>
    </message>
    <message>
        <source>{option} (right)</source>
        <translation>‏{option} (صحيح)</translation>
    </message>
</context>
<context>
    <name>QuestionTicking</name>
    <message>
        <source>Import questions</source>
        <translation>استيراد أسئلة</translation>
    </message>
</context>
<context>
    <name>QuizController</name>
    <message>
        <source>The classic game asks only questions with one right option, and “{bank}” has none. “{preset}” plays every kind.</source>
        <translation>اللعبة الكلاسيكية لا تطرح إلا أسئلة بخيار صحيح واحد، وليس في «{bank}» شيء منها. نمط «{preset}» يقبل كل الأنواع.</translation>
    </message>
    <message>
        <source>These questions need other rules</source>
        <translation>هذه الأسئلة تحتاج إلى قواعد أخرى</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Play “{preset}”</source>
        <translation>لعب «{preset}»</translation>
    </message>
    <message>
        <source>Other questions</source>
        <translation>أسئلة أخرى</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>أهلًا بعودتك</translation>
    </message>
    <message>
        <source>This game went on in another window</source>
        <translation>استمرت هذه اللعبة في نافذة أخرى</translation>
    </message>
    <message>
        <source>What was played here since then does not count.</source>
        <translation>لا يُحسب ما لُعب هنا منذ ذلك الحين.</translation>
    </message>
</context>
<context>
    <name>ReadingChoices</name>
    <message>
        <source>Read as a typed quiz</source>
        <translation>قراءته كاختبار مكتوب</translation>
    </message>
    <message>
        <source>Read as a web page</source>
        <translation>قراءته كصفحة ويب</translation>
    </message>
    <message>
        <source>Read as {format}</source>
        <translation>قراءته بصيغة {format}</translation>
    </message>
    <message>
        <source>Do not import it</source>
        <translation>عدم استيراده</translation>
    </message>
    <message>
        <source>Check what each column holds, on the right.</source>
        <translation>يُرجى مراجعة محتوى كل عمود في اللوحة الجانبية.</translation>
    </message>
</context>
<context>
    <name>RestoreSheet</name>
    <message>
        <source>Automatic backups</source>
        <translation>النسخ الاحتياطية التلقائية</translation>
    </message>
    <message>
        <source>A day’s backup is made when qtgames is first opened. So yesterday’s work is in today’s.</source>
        <translation>تُنشأ نسخة كل يوم عند أول فتح للبرنامج فيه. لذا فعمل الأمس موجود في نسخة اليوم.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>من ملف…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>Next for {name}: {prize}</source>
        <translation>التالي لـ{name}: {prize}</translation>
    </message>
    <message>
        <source>Next: {prize}</source>
        <translation>التالي: {prize}</translation>
    </message>
    <message>
        <source>{prizes} and {count} more</source>
        <translation>‏{prizes} و{count} غيرها</translation>
    </message>
    <message>
        <source>Unlocked!</source>
        <translation>جائزة جديدة!</translation>
    </message>
    <message>
        <source>Unlocked by {names}!</source>
        <translation>جائزة جديدة لـ{names}!</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>عرض</translation>
    </message>
</context>
<context>
    <name>RivalsScreen</name>
    <message>
        <source>Dice</source>
        <translation>النرد</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>بدء السباق</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>A name needs at least one letter.</source>
        <translation>يلزم في الاسم حرف واحد على الأقل.</translation>
    </message>
    <message>
        <source>There is already a player called “{name}”. Try adding an initial.</source>
        <translation>يوجد لاعب باسم «{name}» من قبل. يمكن إضافة أول حرف من اسم العائلة.</translation>
    </message>
</context>
<context>
    <name>RulesForm</name>
    <message>
        <source>Time to play</source>
        <translation>وقت اللعب</translation>
    </message>
    <message>
        <source>3 s a point</source>
        <translation>3 ث لكل نقطة</translation>
    </message>
    <message>
        <source>1 s a point</source>
        <translation>1 ث لكل نقطة</translation>
    </message>
    <message>
        <source>1 s for 3 points</source>
        <translation>1 ث لكل 3 نقاط</translation>
    </message>
    <message>
        <source>Questions a turn</source>
        <translation>أسئلة كل دور</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>بلا حد</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>الصخور</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا</translation>
    </message>
    <message>
        <source>Bonus for right answers in a row</source>
        <translation>مكافأة للإجابات الصحيحة المتتالية</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>المكان</translation>
    </message>
    <message>
        <source>The meadow</source>
        <translation>المرج</translation>
    </message>
    <message>
        <source>The wood</source>
        <translation>الغابة</translation>
    </message>
    <message>
        <source>The lighthouse</source>
        <translation>المنارة</translation>
    </message>
    <message>
        <source>The jungle</source>
        <translation>الأدغال</translation>
    </message>
    <message>
        <source>The cave</source>
        <translation>الكهف</translation>
    </message>
    <message>
        <source>Three right in a row earn a shield</source>
        <translation>درع لكل ثلاث صحيحة متتالية</translation>
    </message>
    <message>
        <source>Diamonds lie on the way</source>
        <translation>ألماس على الطريق</translation>
    </message>
    <message>
        <source>A tailwind brings everyone home</source>
        <translation>ريح مساعِدة توصل الجميع</translation>
    </message>
    <message>
        <source>Lost lambs</source>
        <translation>الحملان التائهة</translation>
    </message>
    <message>
        <source>Bouncy toadstools</source>
        <translation>الفطر النطّاط</translation>
    </message>
    <message>
        <source>Extra toadstools, if there are any</source>
        <translation>فطر إضافي، إن وُجد</translation>
    </message>
    <message>
        <source>Keys and chests</source>
        <translation>مفاتيح وصناديق</translation>
    </message>
    <message>
        <source>The parrot</source>
        <translation>الببغاء</translation>
    </message>
    <message>
        <source>Game clock</source>
        <translation>مؤقت اللعبة</translation>
    </message>
    <message>
        <source> min</source>
        <translation> د</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>متوقف</translation>
    </message>
    <message>
        <source>Question clock</source>
        <translation>مؤقت السؤال</translation>
    </message>
    <message>
        <source> s</source>
        <translation> ث</translation>
    </message>
    <message>
        <source>A ? moves you, in cells</source>
        <translation>حركة «؟» بالخانات</translation>
    </message>
    <message>
        <source>By the draw</source>
        <translation>بالقرعة</translation>
    </message>
    <message>
        <source>Answer to roll</source>
        <translation>الإجابة شرط للرمي</translation>
    </message>
    <message>
        <source>Everyone answers each question</source>
        <translation>الجميع يجيب عن كل سؤال</translation>
    </message>
    <message>
        <source>The same roll again moves double</source>
        <translation>تكرار الرمية يضاعف الحركة</translation>
    </message>
    <message>
        <source>The finish must be exact</source>
        <translation>بلوغ النهاية بالعدد تمامًا</translation>
    </message>
    <message>
        <source>Snakes and ladders act after a ?</source>
        <translation>الثعابين والسلالم تعمل بعد «؟»</translation>
    </message>
    <message>
        <source>Equal turns when time ends</source>
        <translation>أدوار متساوية عند انتهاء الوقت</translation>
    </message>
    <message>
        <source>Teacher can skip, undo and hold</source>
        <translation>للمعلم التخطي والتراجع والإيقاف</translation>
    </message>
    <message>
        <source>Skips</source>
        <translation>مرات التخطي</translation>
    </message>
    <message>
        <source>Colour chains</source>
        <translation>سلاسل الألوان</translation>
    </message>
    <message>
        <source>A golden gem that fades</source>
        <translation>جوهرة ذهبية تخبو</translation>
    </message>
    <message>
        <source>A bat</source>
        <translation>خفاش</translation>
    </message>
    <message>
        <source>A key and a chest</source>
        <translation>مفتاح وصندوق</translation>
    </message>
    <message>
        <source>A tunnel</source>
        <translation>نفق</translation>
    </message>
    <message>
        <source>A rainbow gem</source>
        <translation>جوهرة قوس قزح</translation>
    </message>
    <message>
        <source>A friend’s leap</source>
        <translation>قفزة الصديق</translation>
    </message>
    <message>
        <source>Bring them in one at a time</source>
        <translation>ظهورها تدريجيًا</translation>
    </message>
    <message>
        <source>Second chances buy extra moves</source>
        <translation>الفرصة الثانية تمنح خطوات إضافية</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>Saved</source>
        <translation>تم الحفظ</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>جارٍ الكتابة…</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>لم يُكتب شيء</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>No program here opens a PDF</source>
        <translation>لا يوجد هنا برنامج يفتح ملفات PDF</translation>
    </message>
</context>
<context>
    <name>ScoresTab</name>
    <message>
        <source>High-score tables</source>
        <translation>جداول أعلى النتائج</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>أعلى النتائج</translation>
    </message>
</context>
<context>
    <name>SearchEdit</name>
    <message>
        <source>Clear the search</source>
        <translation>مسح البحث</translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>Free the seat</source>
        <translation>إخلاء المقعد</translation>
    </message>
    <message>
        <source>Let back in</source>
        <translation>السماح بالعودة</translation>
    </message>
    <message>
        <source>Move to: {team}</source>
        <translation>نقل إلى: {team}</translation>
    </message>
    <message>
        <source>Click a name to change their seat.</source>
        <translation>النقر على اسم يتيح تغيير مقعده.</translation>
    </message>
    <message>
        <source>Nobody to show.</source>
        <translation>لا أحد للعرض.</translation>
    </message>
    <message>
        <source>{name} can tap their name on any device.</source>
        <translation>بإمكان {name} لمس الاسم على أي جهاز.</translation>
    </message>
    <message>
        <source>{name} has not joined yet.</source>
        <translation>ما زلنا في انتظار انضمام {name}.</translation>
    </message>
    <message>
        <source>{name} is absent, and can still join.</source>
        <translation>‏{name} في قائمة الغياب، والانضمام ما زال ممكنًا.</translation>
    </message>
    <message>
        <source>{name} is removed. A locked lobby keeps them out.</source>
        <translation>تمت إزالة {name}. قفل غرفة الانتظار يمنع العودة.</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>بحث عن اسم</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>So that they can tap their name on another device</source>
        <translation>حتى يمكن لمس الاسم على جهاز آخر</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Who plays here?</source>
        <translation>من يلعب هنا؟</translation>
    </message>
    <message>
        <source>Who else plays?</source>
        <translation>من يلعب أيضًا؟</translation>
    </message>
    <message>
        <source>Change the token</source>
        <translation>تغيير القطعة</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Guests and computers</source>
        <translation>الضيوف والحواسيب</translation>
    </message>
    <message>
        <source>Take out of the game</source>
        <translation>إخراج من اللعبة</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Find a player…</source>
        <translation>بحث عن لاعب…</translation>
    </message>
    <message>
        <source>Change the token</source>
        <translation>تغيير القطعة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>من يلعب</translation>
    </message>
    <message>
        <source>Guest or team</source>
        <translation>ضيف أو فريق</translation>
    </message>
    <message>
        <source>Computer: beginner</source>
        <translation>الحاسوب: مبتدئ</translation>
    </message>
    <message>
        <source>Computer: clever</source>
        <translation>الحاسوب: ذكي</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <translation>الحاسوب: خبير</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>الصعوبة</translation>
    </message>
    <message>
        <source>Answer time</source>
        <translation>وقت الإجابة</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <translation>إزالة هذا اللاعب</translation>
    </message>
</context>
<context>
    <name>SettingsController</name>
    <message>
        <source>Like the system</source>
        <translation>مثل النظام</translation>
    </message>
    <message>
        <source>No sound output was found, so the games are silent.</source>
        <translation>لم يُعثر على مخرج صوت، فالألعاب صامتة.</translation>
    </message>
    <message>
        <source>This computer has no voice, so nothing is read aloud.</source>
        <translation>ليس في هذا الحاسوب صوت للنطق، فلن يُقرأ شيء بصوت عالٍ.</translation>
    </message>
    <message>
        <source>Questions will be read aloud.</source>
        <translation>ستُقرأ الأسئلة بصوت عالٍ.</translation>
    </message>
    <message>
        <source>That theme cannot be used</source>
        <translation>لا يمكن استخدام هذه السمة</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Set a PIN</source>
        <translation>تعيين رقم سري</translation>
    </message>
    <message>
        <source>PIN is on</source>
        <translation>الرقم السري مفعّل</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>السمة</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>حجم النص</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>صغير</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>كبير</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>الأكبر</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>الحركة</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>بطيء</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>سريع</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>مستوى الصوت</translation>
    </message>
    <message>
        <source>Mute (Ctrl+M)</source>
        <translation>كتم (Ctrl+M)</translation>
    </message>
    <message>
        <source>Read questions aloud</source>
        <translation>قراءة الأسئلة بصوت عالٍ</translation>
    </message>
    <message>
        <source>Roll Two Dice</source>
        <translation>رمي نردين</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>النرد</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>الأوجه</translation>
    </message>
    <message>
        <source>Face of the first die</source>
        <translation>وجه النرد الأول</translation>
    </message>
    <message>
        <source>Face of the second die</source>
        <translation>وجه النرد الثاني</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Pips of the first die</source>
        <translation>نقاط النرد الأول</translation>
    </message>
    <message>
        <source>Pips of the second die</source>
        <translation>نقاط النرد الثاني</translation>
    </message>
    <message>
        <source>Saved data</source>
        <translation>البيانات المحفوظة</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>نسخ احتياطي</translation>
    </message>
    <message>
        <source>Save players, games, banks, boards, themes and settings in one file</source>
        <translation>حفظ اللاعبين والألعاب والبنوك واللوحات والسمات والإعدادات في ملف واحد</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Bring everything back from such a file</source>
        <translation>استعادة كل شيء من ملف كهذا</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>فتح المجلد</translation>
    </message>
    <message>
        <source>A teacher’s PIN keeps pupils out of answer keys, marks and settings</source>
        <translation>الرقم السري للمعلم يمنع التلاميذ من مفاتيح الإجابة والدرجات والإعدادات</translation>
    </message>
</context>
<context>
    <name>SetupController</name>
    <message>
        <source>{name} (cannot be read)</source>
        <translation>‏{name} (تتعذّر قراءته)</translation>
    </message>
    <message>
        <source>{name}, with your changes.</source>
        <translation>‏{name}، مع تغييراتك.</translation>
    </message>
    <message>
        <source>Add a person to play</source>
        <translation>إضافة شخص للعب</translation>
    </message>
    <message>
        <source>Change the board or rules</source>
        <translation>تغيير اللوحة أو القواعد</translation>
    </message>
    <message>
        <source>Fitting the board…</source>
        <translation>جارٍ ضبط اللوحة…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>لعب</translation>
    </message>
    <message>
        <source>“{name}” cannot be read</source>
        <translation>تعذّرت قراءة «{name}»</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Name these rules</source>
        <translation>تسمية هذه القواعد</translation>
    </message>
    <message>
        <source>Replace “{name}”?</source>
        <translation>استبدال «{name}»؟</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>حذف «{name}»؟</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Players and rules</source>
        <translation>اللاعبون والقواعد</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>من يلعب؟</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>من يلعب</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>الصعوبة</translation>
    </message>
    <message>
        <source>Answer time</source>
        <translation>وقت الإجابة</translation>
    </message>
    <message>
        <source>Add a player or team</source>
        <translation>إضافة لاعب أو فريق</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Which way to play?</source>
        <translation>كيف نلعب؟</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>طرق اللعب</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>النمط</translation>
    </message>
    <message>
        <source>Save these rules as a preset</source>
        <translation>حفظ هذه القواعد كنمط</translation>
    </message>
    <message>
        <source>Delete this preset</source>
        <translation>حذف هذا النمط</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>لعب</translation>
    </message>
</context>
<context>
    <name>ShieldMeter</name>
    <message>
        <source>Shield: {run} of {count}</source>
        <translation>الدرع: {run} من {count}</translation>
    </message>
    <message>
        <source>You have a shield</source>
        <translation>معك درع</translation>
    </message>
</context>
<context>
    <name>ShopController</name>
    <message>
        <source>“{prize}” was not bought</source>
        <translation>لم يتم شراء «{prize}»</translation>
    </message>
    <message>
        <source>The diamonds had been spent in another window.</source>
        <translation>أُنفق الألماس في نافذة أخرى.</translation>
    </message>
</context>
<context>
    <name>ShopScreen</name>
    <message>
        <source>Diamonds: {count}</source>
        <translation>الألماس: {count}</translation>
    </message>
    <message>
        <source>It is yours!</source>
        <translation>صارت الجائزة لك!</translation>
    </message>
    <message>
        <source>{lack} more to go</source>
        <translation>بقي {lack}</translation>
    </message>
    <message>
        <source>Buy for {cost}</source>
        <translation>شراء بـ{cost}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>المتجر</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>القطع</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>النرد</translation>
    </message>
    <message>
        <source>Wands</source>
        <translation>العصي</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>اللون</translation>
    </message>
    <message>
        <source>Diamonds saved for it</source>
        <translation>الألماس المدّخر للجائزة</translation>
    </message>
</context>
<context>
    <name>SnakesController</name>
    <message>
        <source>Skip the question</source>
        <translation>تخطي السؤال</translation>
    </message>
    <message>
        <source>The answers that you have entered for it will not count.</source>
        <translation>لن تُحتسب الإجابات التي أُدخلت له.</translation>
    </message>
    <message>
        <source>Skip this question for every team?</source>
        <translation>تخطي هذا السؤال لكل الفرق؟</translation>
    </message>
    <message>
        <source>No roll this time.</source>
        <translation>لا رمية هذه المرة.</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>الجولة الأخيرة</translation>
    </message>
    <message>
        <source>Time added</source>
        <translation>أُضيف وقت</translation>
    </message>
</context>
<context>
    <name>SnakesScreen</name>
    <message>
        <source>Time left</source>
        <translation>الوقت المتبقي</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>النرد</translation>
    </message>
    <message>
        <source>Who is in which team?</source>
        <translation>من في كل فريق؟</translation>
    </message>
    <message>
        <source>Show the teams (T)</source>
        <translation>عرض الفرق (T)</translation>
    </message>
    <message>
        <source>Take the last answer back (U)</source>
        <translation>سحب الإجابة الأخيرة (U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>has answered</source>
        <translation>تمت الإجابة</translation>
    </message>
</context>
<context>
    <name>StudioController</name>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>تم الحفظ</translation>
    </message>
</context>
<context>
    <name>StudioScreen</name>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Open another board</source>
        <translation>فتح لوحة أخرى</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>الحجم</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>الأعمدة</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>لعب</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>New</source>
        <translation>جديدة</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>لوحة جديدة</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>حفظ باسم</translation>
    </message>
    <message>
        <source>Save under another name</source>
        <translation>حفظ باسم آخر</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Import a board file</source>
        <translation>استيراد ملف لوحة</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Export a board file</source>
        <translation>تصدير ملف لوحة</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
    <message>
        <source>Print the board and question cards</source>
        <translation>طباعة اللوحة وبطاقات الأسئلة</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Delete this board</source>
        <translation>حذف هذه اللوحة</translation>
    </message>
    <message>
        <source>A game for one player</source>
        <translation>لعبة للاعب واحد</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>سير اللعب</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>توليد</translation>
    </message>
</context>
<context>
    <name>SumChart</name>
    <message>
        <source>Rolled</source>
        <translation>الرميات</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>الاحتمال الدقيق</translation>
    </message>
</context>
<context>
    <name>TakingsPanel</name>
    <message>
        <source>Diamonds won: {count}</source>
        <translation>الألماس المكتسب: {count}</translation>
    </message>
</context>
<context>
    <name>TeachController</name>
    <message>
        <source>Choose questions</source>
        <translation>اختيار الأسئلة</translation>
    </message>
    <message>
        <source>Make it {minutes} min</source>
        <translation>جعله {minutes} د</translation>
    </message>
</context>
<context>
    <name>TeachScreen</name>
    <message>
        <source>Just teams</source>
        <translation>فرق فقط</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>إضافة فصل</translation>
    </message>
    <message>
        <source>No class list</source>
        <translation>بلا قائمة فصل</translation>
    </message>
    <message>
        <source>Teach again ({count})</source>
        <translation>إعادة التدريس ({count})</translation>
    </message>
    <message>
        <source>Nothing to teach again</source>
        <translation>لا شيء يُعاد تدريسه</translation>
    </message>
    <message>
        <source>Let them join</source>
        <translation>فتح الانضمام</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>بدء الدرس</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>تدريس</translation>
    </message>
    <message>
        <source>Continue the last lesson</source>
        <translation>متابعة الدرس الأخير</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>سجل الدرجات</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>ملء الشاشة (F11)</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Which class?</source>
        <translation>أي فصل؟</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الفصل</translation>
    </message>
    <message>
        <source>Teams and absences</source>
        <translation>الفرق والغياب</translation>
    </message>
    <message>
        <source>Which questions?</source>
        <translation>أي أسئلة؟</translation>
    </message>
    <message>
        <source>Change, or use your own…</source>
        <translation>تغيير، أو إضافة أسئلتك…</translation>
    </message>
    <message>
        <source>The questions that were missed in the last lesson</source>
        <translation>أسئلة الأخطاء في الدرس الأخير</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>بالترتيب</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>عشوائي</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>كم المدة؟</translation>
    </message>
    <message>
        <source>By the clock</source>
        <translation>بالمؤقت</translation>
    </message>
    <message>
        <source>For a mark</source>
        <translation>لرصد درجة</translation>
    </message>
    <message>
        <source>Each pupil answers each question once</source>
        <translation>يجيب كل تلميذ عن كل سؤال مرة واحدة</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>أقصر</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>أطول</translation>
    </message>
    <message>
        <source>Or just play</source>
        <translation>أو اللعب فقط</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>طرق اللعب</translation>
    </message>
    <message>
        <source>Projector only</source>
        <translation>جهاز العرض فقط</translation>
    </message>
    <message>
        <source>You enter each team’s answer</source>
        <translation>إدخال إجابة كل فريق بنفسك</translation>
    </message>
    <message>
        <source>On devices, in teams</source>
        <translation>على الأجهزة، في فرق</translation>
    </message>
    <message>
        <source>Snakes and Ladders, at your pace</source>
        <translation>السلالم والثعابين، بوتيرتك</translation>
    </message>
    <message>
        <source>On devices, each alone</source>
        <translation>على الأجهزة، فرديًا</translation>
    </message>
    <message>
        <source>Earn Diamond, timed or for a mark</source>
        <translation>كسب الألماس، بوقت أو لرصد درجة</translation>
    </message>
</context>
<context>
    <name>TeamCounter</name>
    <message>
        <source>Fewer teams</source>
        <translation>فرق أقل</translation>
    </message>
    <message>
        <source>More teams</source>
        <translation>فرق أكثر</translation>
    </message>
</context>
<context>
    <name>TeamDealing</name>
    <message>
        <source>No pupil has given enough answers of their own yet, so this is at random.</source>
        <translation>ليس لأي تلميذ إجابات فردية كافية بعد، فالتوزيع عشوائي.</translation>
    </message>
    <message>
        <source>Dealt evenly by each pupil’s own past answers.</source>
        <translation>توزيع متكافئ حسب الإجابات السابقة لكل تلميذ.</translation>
    </message>
    <message>
        <source>Dealt evenly by the past answers of {known} of {all}. The others count as average.</source>
        <translation>توزيع متكافئ حسب الإجابات السابقة لـ{known} من {all}. يُعدّ الباقون متوسطين.</translation>
    </message>
</context>
<context>
    <name>TeamMeters</name>
    <message>
        <source>{team}: cell {cell}, meter {percent}%</source>
        <translation>‏{team}: الخانة {cell}، العدّاد {percent}%</translation>
    </message>
</context>
<context>
    <name>TeamPad</name>
    <message>
        <source>{team} has no device.
Enter its answer.</source>
        <translation>لا جهاز لدى {team}.
يُرجى إدخال إجابته.</translation>
    </message>
    <message>
        <source>Click a team to change its answer.</source>
        <translation>النقر على فريق يتيح تغيير إجابته.</translation>
    </message>
    <message>
        <source>Type a number, such as 12, 0.5 or 3/4.</source>
        <translation>المطلوب عدد، مثل 12 أو 0.5 أو 3/4.</translation>
    </message>
    <message>
        <source>The team’s answer</source>
        <translation>إجابة الفريق</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
</context>
<context>
    <name>TeamSheet</name>
    <message>
        <source>To move a name, drag it, or click it and then a team or Absent.</source>
        <translation>لنقل اسم: سحبه، أو النقر عليه ثم على فريق أو «الغياب».</translation>
    </message>
    <message>
        <source>Where does {name} go? Click a team, or Absent.</source>
        <translation>أين مكان {name}؟ نقرة على فريق أو على «الغياب».</translation>
    </message>
    <message>
        <source>Deal at random</source>
        <translation>توزيع عشوائي</translation>
    </message>
    <message>
        <source>Deal evenly</source>
        <translation>توزيع متكافئ</translation>
    </message>
    <message>
        <source>By each pupil’s own past answers</source>
        <translation>حسب الإجابات السابقة لكل تلميذ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>الغياب</translation>
    </message>
</context>
<context>
    <name>TeamsController</name>
    <message>
        <source>The furthest team wins. Any roll that has been earned is made first.</source>
        <translation>يفوز الفريق الأكثر تقدمًا. تُرمى أولًا كل رمية مستحقة.</translation>
    </message>
</context>
<context>
    <name>TeamsScreen</name>
    <message>
        <source>Time left</source>
        <translation>الوقت المتبقي</translation>
    </message>
    <message>
        <source>Skip this question (S)</source>
        <translation>تخطي هذا السؤال (S)</translation>
    </message>
    <message>
        <source>Skip this question</source>
        <translation>تخطي هذا السؤال</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>Chosen</source>
        <translation>مختار</translation>
    </message>
</context>
<context>
    <name>TreasureController</name>
    <message>
        <source>That is too far.</source>
        <translation>هذا بعيد جدًا.</translation>
    </message>
    <message>
        <source>No way through there.</source>
        <translation>لا طريق من هناك.</translation>
    </message>
</context>
<context>
    <name>TreasureScreen</name>
    <message>
        <source>Skip this question (S)</source>
        <translation>تخطي هذا السؤال (S)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Best way</source>
        <translation>أفضل طريق</translation>
    </message>
    <message>
        <source>Watch the best way (B)</source>
        <translation>مشاهدة أفضل طريق (B)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>الخطوات</translation>
    </message>
    <message>
        <source>Gems and basket</source>
        <translation>الجواهر والسلة</translation>
    </message>
    <message>
        <source>Start this hunt again, for one step back (T)</source>
        <translation>إعادة هذا البحث مقابل تراجع واحد (T)</translation>
    </message>
    <message>
        <source>Your haul and the best</source>
        <translation>حصيلتك وأفضل حصيلة</translation>
    </message>
    <message>
        <source>Crowns</source>
        <translation>التيجان</translation>
    </message>
    <message>
        <source>Find the most that a hunt allows, and its crown is yours.</source>
        <translation>التاج لك عند جمع أكبر عدد ممكن من الجواهر.</translation>
    </message>
    <message>
        <source>Take back your last walk (Backspace)</source>
        <translation>إلغاء آخر حركة (Backspace)</translation>
    </message>
</context>
<context>
    <name>TypedEntry</name>
    <message>
        <source>Answer</source>
        <translation>إجابة</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>صحيح</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>The answer is: {answer}</source>
        <translation>الإجابة هي: {answer}</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>العدد هنا</translation>
    </message>
    <message>
        <source>Type your answer</source>
        <translation>إجابتك هنا</translation>
    </message>
    <message>
        <source>Only a number, such as 12, 0.5 or 3/4</source>
        <translation>عدد فقط، مثل 12 أو 0.5 أو 3/4</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>إجابتك</translation>
    </message>
    <message>
        <source>Give this answer (Enter)</source>
        <translation>تقديم هذه الإجابة (Enter)</translation>
    </message>
    <message>
        <source>Fraction bar</source>
        <translation>خط الكسر</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>سالب</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>الفاصلة العشرية</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>مسح</translation>
    </message>
</context>
<context>
    <name>UnlockSheet</name>
    <message>
        <source>New for {name}!</source>
        <translation>جديد من أجل {name}!</translation>
    </message>
    <message>
        <source>Keep {prize}</source>
        <translation>إبقاء {prize}</translation>
    </message>
    <message>
        <source>Diamonds back for {name}!</source>
        <translation>عاد الألماس إلى {name}!</translation>
    </message>
    <message>
        <source>You bought this, and now your right answers have paid for it.</source>
        <translation>اشتريت هذا، والآن دفعت إجاباتك الصحيحة ثمنه.</translation>
    </message>
    <message>
        <source>Wear it</source>
        <translation>استخدام</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>شكرًا!</translation>
    </message>
</context>
<context>
    <name>_Corner</name>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
</context>
<context>
    <name>ages</name>
    <message>
        <source>4 to 6</source>
        <translation>4 إلى 6</translation>
    </message>
    <message>
        <source>7 to 8</source>
        <translation>7 إلى 8</translation>
    </message>
    <message>
        <source>9 to 11</source>
        <translation>9 إلى 11</translation>
    </message>
    <message>
        <source>12 and over</source>
        <translation>12 فأكثر</translation>
    </message>
    <message>
        <source>Picture questions, read aloud, with no hurry.</source>
        <translation>أسئلة مصوّرة تُقرأ بصوت عالٍ، بلا عجلة.</translation>
    </message>
    <message>
        <source>Questions for ages {band}, with {seconds} seconds for each.</source>
        <translation>أسئلة للأعمار {band}، ولكل سؤال {seconds} ثانية.</translation>
    </message>
    <message>
        <source>Questions for ages {band}.</source>
        <translation>أسئلة للأعمار {band}.</translation>
    </message>
</context>
<context>
    <name>analysis</name>
    <message>
        <source>The seconds a roll</source>
        <translation>ثواني الرمية</translation>
    </message>
    <message>
        <source>The seconds a question</source>
        <translation>ثواني السؤال</translation>
    </message>
    <message>
        <source>The accuracy must be from 0 to 1, such as 0.7, not {value:g}.</source>
        <translation>يجب أن تكون الدقة من 0 إلى 1، مثل 0.7، لا {value:g}.</translation>
    </message>
</context>
<context>
    <name>answers</name>
    <message>
        <source>Also right: {answers}.</source>
        <translation>صحيح أيضًا: {answers}.</translation>
    </message>
    <message>
        <source>It must be written this way.</source>
        <translation>يجب أن تُكتب هكذا.</translation>
    </message>
    <message>
        <source>Accents do not matter.</source>
        <translation>العلامات فوق الحروف لا تؤثر.</translation>
    </message>
</context>
<context>
    <name>backups</name>
    <message numerus="yes">
        <source>{count:,} banks</source>
        <comment>{count:,} bank</comment>
        <translation>
            <numerusform>{count:,} بنك</numerusform>
            <numerusform>بنك واحد</numerusform>
            <numerusform>بنكان</numerusform>
            <numerusform>{count:,} بنوك</numerusform>
            <numerusform>{count:,} بنكًا</numerusform>
            <numerusform>{count:,} بنك</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} boards</source>
        <comment>{count:,} board</comment>
        <translation>
            <numerusform>{count:,} لوحة</numerusform>
            <numerusform>لوحة واحدة</numerusform>
            <numerusform>لوحتان</numerusform>
            <numerusform>{count:,} لوحات</numerusform>
            <numerusform>{count:,} لوحة</numerusform>
            <numerusform>{count:,} لوحة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} players</source>
        <comment>{count:,} player</comment>
        <translation>
            <numerusform>{count:,} لاعب</numerusform>
            <numerusform>لاعب واحد</numerusform>
            <numerusform>لاعبان</numerusform>
            <numerusform>{count:,} لاعبين</numerusform>
            <numerusform>{count:,} لاعبًا</numerusform>
            <numerusform>{count:,} لاعب</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} games</source>
        <comment>{count:,} game</comment>
        <translation>
            <numerusform>{count:,} لعبة</numerusform>
            <numerusform>لعبة واحدة</numerusform>
            <numerusform>لعبتان</numerusform>
            <numerusform>{count:,} ألعاب</numerusform>
            <numerusform>{count:,} لعبة</numerusform>
            <numerusform>{count:,} لعبة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} answers</source>
        <comment>{count:,} answer</comment>
        <translation>
            <numerusform>{count:,} إجابة</numerusform>
            <numerusform>إجابة واحدة</numerusform>
            <numerusform>إجابتان</numerusform>
            <numerusform>{count:,} إجابات</numerusform>
            <numerusform>{count:,} إجابة</numerusform>
            <numerusform>{count:,} إجابة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} classes</source>
        <comment>{count:,} class</comment>
        <translation>
            <numerusform>{count:,} فصل</numerusform>
            <numerusform>فصل واحد</numerusform>
            <numerusform>فصلان</numerusform>
            <numerusform>{count:,} فصول</numerusform>
            <numerusform>{count:,} فصلًا</numerusform>
            <numerusform>{count:,} فصل</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} lessons</source>
        <comment>{count:,} lesson</comment>
        <translation>
            <numerusform>{count:,} درس</numerusform>
            <numerusform>درس واحد</numerusform>
            <numerusform>درسان</numerusform>
            <numerusform>{count:,} دروس</numerusform>
            <numerusform>{count:,} درسًا</numerusform>
            <numerusform>{count:,} درس</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} Journey entries</source>
        <comment>{count:,} Journey entry</comment>
        <translation>
            <numerusform>{count:,} سجل للرحلة</numerusform>
            <numerusform>سجل واحد للرحلة</numerusform>
            <numerusform>سجلان للرحلة</numerusform>
            <numerusform>{count:,} سجلات للرحلة</numerusform>
            <numerusform>{count:,} سجلًا للرحلة</numerusform>
            <numerusform>{count:,} سجل للرحلة</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup is damaged.</source>
        <translation>النسخة الاحتياطية تالفة.</translation>
    </message>
    <message>
        <source>This is not a backup made by qtgames.</source>
        <translation>هذه ليست نسخة احتياطية من qtgames.</translation>
    </message>
    <message>
        <source>A newer release of qtgames made this backup. Update first.</source>
        <translation>أُنشئت هذه النسخة بإصدار أحدث من qtgames. يلزم التحديث أولًا.</translation>
    </message>
    <message>
        <source>It holds a file that belongs in no backup: {name}</source>
        <translation>فيها ملف لا مكان له في نسخة احتياطية: {name}</translation>
    </message>
    <message>
        <source>A backup may hold up to {size:,} MB, in up to {files:,} files.</source>
        <translation>حد النسخة الاحتياطية {size:,} ميغابايت، وأقصى عدد لملفاتها {files:,}.</translation>
    </message>
    <message>
        <source>It holds a much larger history than this computer does. Choose another name.</source>
        <translation>فيها سجل أكبر بكثير من سجل هذا الحاسوب. يُرجى اختيار اسم آخر.</translation>
    </message>
    <message>
        <source>The picture&apos;s file is missing or damaged.</source>
        <translation>ملف الصورة مفقود أو تالف.</translation>
    </message>
    <message>
        <source>You may not write in this folder.</source>
        <translation>لا إذن لك بالكتابة في هذا المجلد.</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} pictures were damaged or not in the backup, so their questions are left out.</source>
        <comment>{count:,} picture was damaged or not in the backup, so its questions are left out.</comment>
        <translation>
            <numerusform>صور تالفة أو ليست في النسخة الاحتياطية: {count:,}. استُبعدت أسئلتها.</numerusform>
            <numerusform>صور تالفة أو ليست في النسخة الاحتياطية: {count:,}. استُبعدت أسئلتها.</numerusform>
            <numerusform>صور تالفة أو ليست في النسخة الاحتياطية: {count:,}. استُبعدت أسئلتها.</numerusform>
            <numerusform>صور تالفة أو ليست في النسخة الاحتياطية: {count:,}. استُبعدت أسئلتها.</numerusform>
            <numerusform>صور تالفة أو ليست في النسخة الاحتياطية: {count:,}. استُبعدت أسئلتها.</numerusform>
            <numerusform>صور تالفة أو ليست في النسخة الاحتياطية: {count:,}. استُبعدت أسئلتها.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bank</name>
    <message>
        <source>This would replace the original. Use a new name.</source>
        <translation>سيحل هذا محل الأصل. يلزم اسم جديد.</translation>
    </message>
    <message>
        <source>{file}: question {number}: {message}</source>
        <translation>‏{file}: السؤال {number}: {message}</translation>
    </message>
    <message>
        <source>Wrote {file}.</source>
        <translation>كُتب {file}.</translation>
    </message>
    <message>
        <source>This file exists already. Use a new name.</source>
        <translation>هذا الملف موجود من قبل. يلزم اسم جديد.</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>مستبعد</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>تحذير</translation>
    </message>
    <message>
        <source>The encoding {name} is a guess. --encoding sets another.</source>
        <translation>الترميز {name} تخمين. الخيار ‎--encoding يحدد غيره.</translation>
    </message>
    <message>
        <source>{file} ({form}): {count} to play, {left_out} left out.</source>
        <translation>‏{file} ({form}): للعب {count}، والمستبعد {left_out}.</translation>
    </message>
    <message>
        <source>passed over</source>
        <translation>متروك</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} more lines were passed over. --json lists them all.</source>
        <comment>{count:,} more line was passed over. --json lists them all.</comment>
        <translation>
            <numerusform>أسطر أخرى متروكة: {count:,}. الخيار ‎--json يعرضها كلها.</numerusform>
            <numerusform>أسطر أخرى متروكة: {count:,}. الخيار ‎--json يعرضها كلها.</numerusform>
            <numerusform>أسطر أخرى متروكة: {count:,}. الخيار ‎--json يعرضها كلها.</numerusform>
            <numerusform>أسطر أخرى متروكة: {count:,}. الخيار ‎--json يعرضها كلها.</numerusform>
            <numerusform>أسطر أخرى متروكة: {count:,}. الخيار ‎--json يعرضها كلها.</numerusform>
            <numerusform>أسطر أخرى متروكة: {count:,}. الخيار ‎--json يعرضها كلها.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banks</name>
    <message>
        <source>General knowledge</source>
        <translation>معلومات عامة (إنجليزي)</translation>
    </message>
    <message>
        <source>Ages 4 to 6</source>
        <translation>الأعمار 4 إلى 6</translation>
    </message>
    <message>
        <source>Ages 7 to 8</source>
        <translation>الأعمار 7 إلى 8 (إنجليزي)</translation>
    </message>
    <message>
        <source>Ages 9 to 11</source>
        <translation>الأعمار 9 إلى 11 (إنجليزي)</translation>
    </message>
    <message>
        <source>Ages 12 and over</source>
        <translation>الأعمار 12 فأكثر (إنجليزي)</translation>
    </message>
    <message>
        <source>First sums</source>
        <translation>مبادئ الحساب</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>جداول الضرب</translation>
    </message>
    <message>
        <source>The four operations</source>
        <translation>العمليات الأربع</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>الكسور</translation>
    </message>
    <message>
        <source>The question has no text.</source>
        <translation>لا نص للسؤال.</translation>
    </message>
    <message>
        <source>Some letters are damaged and show as {mark}.</source>
        <translation>بعض الحروف تالفة وتظهر هكذا: {mark}.</translation>
    </message>
    <message>
        <source>A spreadsheet&apos;s error code stands in place of text.</source>
        <translation>رمز خطأ من جدول البيانات يحل محل النص.</translation>
    </message>
    <message>
        <source>No option is marked as the right one.</source>
        <translation>لم يُحدَّد أي خيار على أنه الصحيح.</translation>
    </message>
    <message>
        <source>This kind of question has only one right option.</source>
        <translation>لهذا النوع من الأسئلة خيار صحيح واحد فقط.</translation>
    </message>
    <message>
        <source>A question needs {fewest} to {most} options. This has {count}.</source>
        <translation>يلزم السؤال من {fewest} إلى {most} خيارات، وفي هذا {count}.</translation>
    </message>
    <message>
        <source>An option is empty.</source>
        <translation>أحد الخيارات فارغ.</translation>
    </message>
    <message>
        <source>Two options are the same.</source>
        <translation>هناك خياران متطابقان.</translation>
    </message>
    <message>
        <source>The right answer is not given.</source>
        <translation>الإجابة الصحيحة غير مذكورة.</translation>
    </message>
    <message>
        <source>A question can accept {most} answers. This has {count}.</source>
        <translation>أقصى عدد للإجابات المقبولة {most}، وفي هذا السؤال {count}.</translation>
    </message>
    <message>
        <source>An answer to be typed must be one line of plain text.</source>
        <translation>يجب أن تكون الإجابة الكتابية سطرًا واحدًا من نص عادي.</translation>
    </message>
    <message>
        <source>An answer to be typed can be {most} characters long.</source>
        <translation>أقصى عدد لأحرف الإجابة الكتابية {most}.</translation>
    </message>
    <message>
        <source>The answer “{text}” is not a number. Put a unit in the question.</source>
        <translation>الإجابة «{text}» ليست عددًا. مكان الوحدة في السؤال.</translation>
    </message>
    <message>
        <source>“{text}” can be read in two ways. Write {whole} or {part}.</source>
        <translation>يمكن قراءة «{text}» بطريقتين. يُرجى كتابة {whole} أو {part}.</translation>
    </message>
    <message>
        <source>The tolerance must be a number, and not below 0.</source>
        <translation>يجب أن يكون هامش الخطأ عددًا لا يقل عن 0.</translation>
    </message>
    <message>
        <source>A number that must be written in one form can have no tolerance.</source>
        <translation>لا هامش خطأ لعدد يجب أن يُكتب بصورة واحدة.</translation>
    </message>
    <message numerus="yes">
        <source>A field has {count:,} characters. The limit is {limit:,}.</source>
        <comment>A field has {count:,} character. The limit is {limit:,}.</comment>
        <translation>
            <numerusform>في أحد الحقول {count:,} حرف، والحد {limit:,}.</numerusform>
            <numerusform>في أحد الحقول حرف واحد، والحد {limit:,}.</numerusform>
            <numerusform>في أحد الحقول حرفان، والحد {limit:,}.</numerusform>
            <numerusform>في أحد الحقول {count:,} أحرف، والحد {limit:,}.</numerusform>
            <numerusform>في أحد الحقول {count:,} حرفًا، والحد {limit:,}.</numerusform>
            <numerusform>في أحد الحقول {count:,} حرف، والحد {limit:,}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A question can have {most} pictures. This has {count}.</source>
        <translation>أقصى عدد لصور السؤال {most}، وفي هذا {count}.</translation>
    </message>
    <message>
        <source>The picture “{name}” is missing.</source>
        <translation>الصورة «{name}» مفقودة.</translation>
    </message>
    <message>
        <source>A picture is missing.</source>
        <translation>إحدى الصور مفقودة.</translation>
    </message>
    <message>
        <source>The formula {formula} is shown as it was typed. {cause}</source>
        <translation>تُعرض الصيغة {formula} كما كُتبت. {cause}</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>خيار</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>الإجابة الصحيحة</translation>
    </message>
    <message>
        <source>Wrong option</source>
        <translation>خيار خاطئ</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>الصعوبة</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>الشرح</translation>
    </message>
    <message>
        <source>Question type</source>
        <translation>نوع السؤال</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>صورة</translation>
    </message>
    <message>
        <source>Picture&apos;s description</source>
        <translation>وصف الصورة</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>هامش الخطأ</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>غير مستخدم</translation>
    </message>
    <message>
        <source>A question of the kind “{kind}” cannot be played.</source>
        <translation>لا يمكن لعب سؤال من نوع «{kind}».</translation>
    </message>
    <message>
        <source>The option “{text}” was given twice, and is shown once.</source>
        <translation>ورد الخيار «{text}» مرتين، ويُعرض مرة واحدة.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>صحيح</translation>
    </message>
    <message>
        <source>False</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>It is played without its missing picture.</source>
        <translation>يُلعب بلا صورته المفقودة.</translation>
    </message>
    <message>
        <source>This repeats the question on line {line}.</source>
        <translation>هذا تكرار لسؤال السطر {line}.</translation>
    </message>
    <message>
        <source>This repeats the question on line {line}, with another right answer.</source>
        <translation>هذا تكرار لسؤال السطر {line}، بإجابة صحيحة مختلفة.</translation>
    </message>
    <message>
        <source>“{name}” is not a known encoding. Try one of: {known}.</source>
        <translation>‏«{name}» ليس ترميزًا معروفًا. يمكن تجربة أحد هذه: {known}.</translation>
    </message>
    <message>
        <source>This is not a text file or a spreadsheet. Save it as CSV or as xlsx.</source>
        <translation>هذا ليس ملفًا نصيًا ولا جدول بيانات. يُرجى حفظه بصيغة CSV أو xlsx.</translation>
    </message>
    <message>
        <source>The explanation is too long, so its end is cut off.</source>
        <translation>الشرح طويل جدًا، فقُطعت نهايته.</translation>
    </message>
    <message>
        <source>The answer in the file: {answer}</source>
        <translation>الإجابة في الملف: {answer}</translation>
    </message>
    <message>
        <source>The row has no answer and no options.</source>
        <translation>ليس في الصف إجابة ولا خيارات.</translation>
    </message>
    <message>
        <source>There are no wrong options.</source>
        <translation>لا توجد خيارات خاطئة.</translation>
    </message>
    <message>
        <source>An answer to be typed must be one line of plain text, {most} characters at most.</source>
        <translation>يجب أن تكون الإجابة الكتابية سطرًا واحدًا من نص عادي، لا تزيد أحرفه على {most}.</translation>
    </message>
    <message>
        <source>Slides and e-books cannot be read. Copy the questions into a Word document or a spreadsheet, and choose that.</source>
        <translation>لا يمكن قراءة الشرائح والكتب الإلكترونية. يُرجى نسخ الأسئلة إلى مستند Word أو جدول بيانات واختياره.</translation>
    </message>
    <message>
        <source>This is a picture or a recording. Type its questions into a spreadsheet.</source>
        <translation>هذه صورة أو تسجيل. يُرجى كتابة الأسئلة في جدول بيانات.</translation>
    </message>
    <message>
        <source>Of archives, only a zip can be read. Unpack this one, and choose the question file inside.</source>
        <translation>لا يُقرأ من الملفات المضغوطة إلا zip. يُرجى فك هذا الملف واختيار ملف الأسئلة منه.</translation>
    </message>
    <message>
        <source>This is a Moodle backup. In Moodle, export the question bank as Moodle XML instead.</source>
        <translation>هذه نسخة احتياطية من Moodle. يُرجى تصدير بنك الأسئلة من Moodle بصيغة Moodle XML بدلًا منها.</translation>
    </message>
    <message>
        <source>This is a database. If it is Anki&apos;s, export the deck from Anki as .apkg.</source>
        <translation>هذه قاعدة بيانات. إن كانت من Anki، فيُرجى تصدير الرزمة منه بصيغة ‎.apkg.</translation>
    </message>
    <message>
        <source>This is an Apple iWork file. In Numbers export it to Excel, or in Pages to Word.</source>
        <translation>هذا ملف Apple iWork. يُرجى تصديره من Numbers إلى Excel، أو من Pages إلى Word.</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}: {reason}.</source>
        <translation>في JSON خلل عند السطر {line}، العمود {column}: {reason}.</translation>
    </message>
    <message>
        <source>The JSON is nested too deeply.</source>
        <translation>التداخل في JSON عميق جدًا.</translation>
    </message>
    <message>
        <source>The JSON holds no list of questions.</source>
        <translation>ليس في JSON قائمة أسئلة.</translation>
    </message>
    <message>
        <source>This is the record of a game, and no question file. qtgames replay reads it.</source>
        <translation>هذا سجل لعبة لا ملف أسئلة. يقرؤه الأمر qtgames replay.</translation>
    </message>
    <message>
        <source>The answer “{key}” is not one of the options.</source>
        <translation>الإجابة «{key}» ليست من الخيارات.</translation>
    </message>
    <message>
        <source>The .qtbank file is damaged or cut short.</source>
        <translation>ملف ‎.qtbank تالف أو ناقص.</translation>
    </message>
    <message>
        <source>The file is too large to import again. Split the bank up.</source>
        <translation>الملف أكبر من أن يُستورد مجددًا. يُرجى تقسيم البنك.</translation>
    </message>
    <message>
        <source>This is an old kind of document (.doc or .rtf). Open it in Word or LibreOffice, and save it as .docx.</source>
        <translation>هذا نوع قديم من المستندات (‎.doc أو ‎.rtf). يُرجى فتحه في Word أو LibreOffice وحفظه بصيغة ‎.docx.</translation>
    </message>
    <message>
        <source>The file has a password. Save a copy without one.</source>
        <translation>للملف كلمة مرور. يُرجى حفظ نسخة بدونها.</translation>
    </message>
    <message>
        <source>Cell {cell} is far from the table, and is not read.</source>
        <translation>الخلية {cell} بعيدة عن الجدول، فلا تُقرأ.</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are: {names}.</source>
        <translation>لا توجد ورقة «{name}». الأوراق هي: {names}.</translation>
    </message>
    <message>
        <source>Several sheets hold questions. Which one do you want?</source>
        <translation>توجد أسئلة في عدة أوراق. أيها المطلوبة؟</translation>
    </message>
    <message>
        <source>All of them together</source>
        <translation>كلها معًا</translation>
    </message>
    <message>
        <source>This is a zip within a zip. Unpack the outer one first.</source>
        <translation>هذا ملف zip داخل آخر. يُرجى فك الخارجي أولًا.</translation>
    </message>
    <message>
        <source>The file is over the limit of {limit:,} questions. Split it up.</source>
        <translation>يتجاوز الملف حد الأسئلة ({limit:,}). يُرجى تقسيمه.</translation>
    </message>
    <message>
        <source>The file has over {lines:,} lines or {cells:,} cells, counting empty ones.</source>
        <translation>يتجاوز الملف حد الأسطر ({lines:,}) أو الخلايا ({cells:,})، مع احتساب الفارغة.</translation>
    </message>
    <message>
        <source>Hidden text: {text}</source>
        <translation>نص مخفي: {text}</translation>
    </message>
    <message>
        <source>The footnote “{text}” is not shown.</source>
        <translation>الحاشية «{text}» لا تُعرض.</translation>
    </message>
    <message>
        <source>A chart, a drawn shape or an EMF or WMF picture cannot be shown. Put a screenshot of it in its place.</source>
        <translation>لا يمكن عرض مخطط أو شكل مرسوم أو صورة EMF أو WMF. يُرجى وضع لقطة شاشة مكانه.</translation>
    </message>
    <message>
        <source>drawing {number}</source>
        <translation>الرسم {number}</translation>
    </message>
    <message>
        <source>An equation of this kind, such as MathType&apos;s, cannot be shown. Type it again with Insert → Equation.</source>
        <translation>لا يمكن عرض معادلة من هذا النوع، كمعادلات MathType. يُرجى كتابتها مجددًا من إدراج ← معادلة.</translation>
    </message>
    <message>
        <source>equation {number}</source>
        <translation>المعادلة {number}</translation>
    </message>
    <message>
        <source>The picture is only linked, and is not inside the document.</source>
        <translation>الصورة مرتبطة فقط، وليست داخل المستند.</translation>
    </message>
    <message>
        <source>The document is too long or too intricate. Copy its questions into a new document, or into several.</source>
        <translation>المستند طويل أو معقد جدًا. يُرجى نسخ أسئلته إلى مستند جديد أو أكثر.</translation>
    </message>
    <message>
        <source>This PDF is a scan: its pages are pictures, with no text in them. Use the document that it was made from, or have a program recognise its text (OCR).</source>
        <translation>ملف PDF هذا ممسوح ضوئيًا: صفحاته صور بلا نص. يُرجى استخدام المستند الأصلي، أو برنامج يتعرف على نصه (OCR).</translation>
    </message>
    <message>
        <source>The text of this PDF cannot be read, because its fonts do not say which letters they show. Use the document that it was made from.</source>
        <translation>لا يمكن قراءة نص ملف PDF هذا، لأن خطوطه لا تبيّن أي حروف تعرض. يُرجى استخدام المستند الأصلي.</translation>
    </message>
    <message>
        <source>The PDF is locked with a password. Save a copy without one.</source>
        <translation>ملف PDF مقفل بكلمة مرور. يُرجى حفظ نسخة بدونها.</translation>
    </message>
    <message>
        <source>The PDF is damaged or cut short. Save or download it again.</source>
        <translation>ملف PDF تالف أو ناقص. يُرجى حفظه أو تنزيله مجددًا.</translation>
    </message>
    <message>
        <source>The pages of this PDF are empty.</source>
        <translation>صفحات ملف PDF هذا فارغة.</translation>
    </message>
    <message>
        <source>The PDF is over the limit of {limit:,} pages. Split it up.</source>
        <translation>يتجاوز ملف PDF حد الصفحات ({limit:,}). يُرجى تقسيمه.</translation>
    </message>
    <message>
        <source>The PDF&apos;s pictures are over the limit of {megabytes} MB. Split it up.</source>
        <translation>تتجاوز صور ملف PDF حد {megabytes} ميغابايت. يُرجى تقسيمه.</translation>
    </message>
    <message>
        <source>A formula here could not be put together. Compare it with the PDF.</source>
        <translation>تعذّر تركيب صيغة هنا. يُرجى مقارنتها بملف PDF.</translation>
    </message>
    <message>
        <source>Some characters here could not be read. Compare them with the PDF.</source>
        <translation>تعذّرت قراءة بعض الأحرف هنا. يُرجى مقارنتها بملف PDF.</translation>
    </message>
    <message>
        <source>Something is drawn here that could not be read. Compare it with the PDF.</source>
        <translation>هنا رسم تعذّرت قراءته. يُرجى مقارنته بملف PDF.</translation>
    </message>
    <message>
        <source>Pages that are only pictures are not read: {pages}.</source>
        <translation>لا تُقرأ الصفحات التي هي صور فقط: {pages}.</translation>
    </message>
    <message>
        <source>Pages whose fonts do not say which letters they show are not read: {pages}.</source>
        <translation>لا تُقرأ الصفحات التي لا تبيّن خطوطها أي حروف تعرض: {pages}.</translation>
    </message>
    <message>
        <source>Pages that are damaged are not read: {pages}.</source>
        <translation>لا تُقرأ الصفحات التالفة: {pages}.</translation>
    </message>
    <message>
        <source>Scanned pages are read from the text that a program recognised in them: {pages}. It may have mistakes, and it has no pictures or marks.</source>
        <translation>تُقرأ الصفحات الممسوحة ضوئيًا من النص الذي تعرّف عليه برنامج: {pages}. قد تكون فيه أخطاء، وليس فيه صور ولا علامات.</translation>
    </message>
    <message>
        <source>page {page}</source>
        <translation>الصفحة {page}</translation>
    </message>
    <message>
        <source>The PDF reader cannot be started: {reason}.</source>
        <translation>تعذّر تشغيل قارئ PDF: ‏{reason}.</translation>
    </message>
    <message>
        <source>The PDF was still not read after {seconds} seconds. Close other programs and try again, or split it up.</source>
        <translation>لم يُقرأ ملف PDF بعد {seconds} ث. يُرجى إغلاق البرامج الأخرى وإعادة المحاولة، أو تقسيمه.</translation>
    </message>
    <message>
        <source>There is not enough memory to read the PDF. Close other programs, or split it up.</source>
        <translation>لا تكفي الذاكرة لقراءة ملف PDF. يُرجى إغلاق البرامج الأخرى، أو تقسيمه.</translation>
    </message>
    <message>
        <source>The PDF reader was stopped by the system or another program. That can happen when memory is short. Try again.</source>
        <translation>أوقف النظام أو برنامج آخر قارئ PDF. قد يحدث هذا عند نقص الذاكرة. يُرجى إعادة المحاولة.</translation>
    </message>
    <message>
        <source>The PDF reader could not pass on what it read. Try again.</source>
        <translation>لم يستطع قارئ PDF تسليم ما قرأه. يُرجى إعادة المحاولة.</translation>
    </message>
    <message>
        <source>The PDF reader does not load ({reason}). Install qtgames again.</source>
        <translation>تعذّر تحميل قارئ PDF ‏({reason}). يُرجى تثبيت qtgames مجددًا.</translation>
    </message>
    <message>
        <source>The PDF reader crashed ({reason}). The file may be damaged.</source>
        <translation>تعطّل قارئ PDF ‏({reason}). قد يكون الملف تالفًا.</translation>
    </message>
    <message>
        <source>The document holds text that only Word can unpack. Open it in Word, save it again, and choose that copy.</source>
        <translation>في المستند نص لا يفكّه إلا Word. يُرجى فتحه في Word وحفظه مجددًا واختيار تلك النسخة.</translation>
    </message>
    <message>
        <source>The question has a sound or a film, which is not played.</source>
        <translation>في السؤال صوت أو فيديو لا يُشغَّل.</translation>
    </message>
    <message>
        <source>The question links to a file, which is not shown.</source>
        <translation>يرتبط السؤال بملف لا يُعرض.</translation>
    </message>
    <message>
        <source>A cloze can be played only if its answer is typed.</source>
        <translation>لا يُلعب سؤال ملء الفراغ إلا إذا كانت إجابته كتابية.</translation>
    </message>
    <message>
        <source>Moodle cannot hold an unfinished question. {error}</source>
        <translation>لا يقبل Moodle سؤالًا غير مكتمل. {error}</translation>
    </message>
    <message>
        <source>Left out. {cause}</source>
        <translation>مستبعد. {cause}</translation>
    </message>
    <message>
        <source>An accent with no letter may not come back.</source>
        <translation>قد تضيع علامة ليست على حرف.</translation>
    </message>
    <message>
        <source>Some emphasis or spacing will not come back as it was.</source>
        <translation>لن يعود بعض التنسيق أو المسافات كما كان.</translation>
    </message>
    <message>
        <source>Moodle will show a MathML formula as it was typed.</source>
        <translation>سيعرض Moodle صيغة MathML كما كُتبت.</translation>
    </message>
    <message>
        <source>Moodle cannot hold the topic “{topic}” as it is.</source>
        <translation>لا يقبل Moodle الموضوع «{topic}» كما هو.</translation>
    </message>
    <message>
        <source>Moodle will insist on the answer&apos;s accents.</source>
        <translation>سيشترط Moodle العلامات على حروف الإجابة.</translation>
    </message>
    <message>
        <source>Spaces in an answer to be typed will run together.</source>
        <translation>ستندمج المسافات في الإجابة الكتابية.</translation>
    </message>
    <message>
        <source>An answer that is given twice will come back once.</source>
        <translation>الإجابة الواردة مرتين ستعود مرة واحدة.</translation>
    </message>
    <message>
        <source>Moodle will want {decimal} for {text}. Add a tolerance.</source>
        <translation>سيطلب Moodle ‏{decimal} بدل {text}. يُرجى إضافة هامش خطأ.</translation>
    </message>
    <message>
        <source>A question needs its answers inside one pair of { and }.</source>
        <translation>يجب أن تكون إجابات السؤال داخل زوج واحد من { و }.</translation>
    </message>
    <message>
        <source>essay</source>
        <translation>مقالي</translation>
    </message>
    <message>
        <source>matching</source>
        <translation>مطابقة</translation>
    </message>
    <message>
        <source>Each option must begin with = or ~.</source>
        <translation>يجب أن يبدأ كل خيار بـ = أو ~.</translation>
    </message>
    <message>
        <source>An option holds a bare =. Write it as \=.</source>
        <translation>في أحد الخيارات = منفردة. يجب كتابتها هكذا: ⁦\=⁩.</translation>
    </message>
    <message>
        <source>GIFT cannot hold “-&gt;” in a typed answer.</source>
        <translation>لا تقبل صيغة GIFT الرمز «⁦-&gt;⁩» في إجابة كتابية.</translation>
    </message>
    <message>
        <source>This is a passage to read, and has no answers.</source>
        <translation>هذا نص للقراءة، ولا إجابات له.</translation>
    </message>
    <message>
        <source>A question can have one gap to fill. This has {count}.</source>
        <translation>للسؤال فراغ واحد فقط، وفي هذا {count}.</translation>
    </message>
    <message>
        <source>An option that earns part of the marks counts as wrong.</source>
        <translation>الخيار الذي ينال جزءًا من الدرجة يُعدّ خاطئًا.</translation>
    </message>
    <message>
        <source>Several options are marked as right. All of them must be chosen.</source>
        <translation>حُدّدت عدة خيارات صحيحة. يجب اختيارها كلها.</translation>
    </message>
    <message>
        <source>No option earns full marks. The one that earns some is right.</source>
        <translation>لا خيار ينال الدرجة كاملة. الصحيح هو الذي ينال بعضها.</translation>
    </message>
    <message>
        <source>The * in “{text}” stands for any letters, which cannot be kept.</source>
        <translation>الرمز * في «{text}» يعني أي حروف، ولا يمكن الاحتفاظ بذلك.</translation>
    </message>
    <message>
        <source>Only capitals tell right from wrong here.</source>
        <translation>لا يميّز الصحيح من الخطأ هنا إلا الأحرف الكبيرة.</translation>
    </message>
    <message>
        <source>Capital letters mattered in Moodle. Here they do not.</source>
        <translation>كانت الأحرف الكبيرة تؤثر في Moodle، وهنا لا تؤثر.</translation>
    </message>
    <message>
        <source>The answers&apos; tolerances differ. The least, {size}, is used.</source>
        <translation>هوامش خطأ الإجابات مختلفة. يُستخدم أصغرها: {size}.</translation>
    </message>
    <message>
        <source>{text} was marked as wrong, but is within the tolerance.</source>
        <translation>عُدّت {text} خاطئة، لكنها ضمن هامش الخطأ.</translation>
    </message>
    <message>
        <source>Only the number is typed. The question now names its unit, {unit}.</source>
        <translation>يُكتب العدد فقط. صار السؤال يذكر وحدته: {unit}.</translation>
    </message>
    <message>
        <source>An answer that earns part of the marks counts as wrong.</source>
        <translation>الإجابة التي تنال جزءًا من الدرجة تُعدّ خاطئة.</translation>
    </message>
    <message>
        <source>This XML file is neither a Moodle quiz nor QTI.</source>
        <translation>ملف XML هذا ليس اختبار Moodle ولا QTI.</translation>
    </message>
    <message>
        <source>The XML declares entities of its own, which are not allowed.</source>
        <translation>يعرّف ملف XML كيانات خاصة به، وهذا غير مسموح.</translation>
    </message>
    <message>
        <source>The XML is broken here ({reason}). The rest cannot be read.</source>
        <translation>في XML خلل هنا ({reason}). لا يمكن قراءة الباقي.</translation>
    </message>
    <message>
        <source>Play it as it was read</source>
        <translation>لعبه كما قُرئ</translation>
    </message>
    <message>
        <source>This file seems to be misread. {reason}</source>
        <translation>يبدو أن هذا الملف قُرئ خطأ. {reason}</translation>
    </message>
    <message>
        <source>Words such as “{word}” stand among the options, and may be meant to mark them.</source>
        <translation>بين الخيارات كلمات مثل «{word}»، وربما قُصد بها تمييزها.</translation>
    </message>
    <message>
        <source>Its questions are repeated, such as “{text}”.</source>
        <translation>أسئلته مكررة، مثل «{text}».</translation>
    </message>
    <message>
        <source>Most of its lines are in no question: {unused:,} of {total:,}, such as “{text}”.</source>
        <translation>معظم أسطره ليست من أي سؤال: {unused:,} من {total:,}، مثل «{text}».</translation>
    </message>
    <message>
        <source>The package does not say which side of the card is which.</source>
        <translation>لا تبيّن الحزمة وجه البطاقة من ظهرها.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Download or save it again.</source>
        <translation>الملف تالف أو ناقص. يُرجى تنزيله أو حفظه مجددًا.</translation>
    </message>
    <message>
        <source>Unpacked, the file is larger than the limit of {limit} MB.</source>
        <translation>يتجاوز الملف بعد فكّه حد {limit} ميغابايت.</translation>
    </message>
    <message>
        <source>The archive holds more than {limit:,} files.</source>
        <translation>يتجاوز الملف المضغوط حد الملفات ({limit:,}).</translation>
    </message>
    <message>
        <source>The file unpacks to over {limit} times its size, which no quiz does.</source>
        <translation>يكبر الملف بعد فكّه أكثر من {limit} ضعف، وهذا لا يحدث في أي اختبار.</translation>
    </message>
    <message>
        <source>The archive is packed in an unusual way. Unpack it, and zip its files again.</source>
        <translation>الملف مضغوط بطريقة غير معتادة. يُرجى فكّه وضغط ملفاته مجددًا بصيغة zip.</translation>
    </message>
    <message>
        <source>The archive holds no question file that can be read.</source>
        <translation>ليس في الملف المضغوط ملف أسئلة يمكن قراءته.</translation>
    </message>
    <message>
        <source>The file holds no questions.</source>
        <translation>ليس في الملف أسئلة.</translation>
    </message>
    <message>
        <source>Capital letters mattered in the file. Here they do not.</source>
        <translation>كانت الأحرف الكبيرة تؤثر في الملف، وهنا لا تؤثر.</translation>
    </message>
    <message>
        <source>A question can ask for one answer. This asks for {count}.</source>
        <translation>للسؤال أن يطلب إجابة واحدة، وهذا يطلب {count}.</translation>
    </message>
    <message>
        <source>The package does not hold the picture.</source>
        <translation>الصورة ليست في الحزمة.</translation>
    </message>
    <message>
        <source>too many elements within each other</source>
        <translation>عناصر متداخلة كثيرة جدًا</translation>
    </message>
    <message>
        <source>This file only lists its questions. Choose the whole zip that it came in.</source>
        <translation>هذا الملف قائمة بأسئلته فقط. يُرجى اختيار ملف zip الكامل الذي جاء فيه.</translation>
    </message>
    <message>
        <source>This course package holds no quiz in QTI. Export the quiz itself, as QTI or Common Cartridge.</source>
        <translation>ليس في حزمة المقرر هذه اختبار QTI. يُرجى تصدير الاختبار نفسه بصيغة QTI أو Common Cartridge.</translation>
    </message>
    <message>
        <source>The package lacks the question file “{name}”.</source>
        <translation>ينقص الحزمة ملف الأسئلة «{name}».</translation>
    </message>
    <message>
        <source>The quiz also draws questions from a bank that is not in this file. Export the whole course to get them.</source>
        <translation>يسحب الاختبار أسئلة من بنك ليس في هذا الملف أيضًا. للحصول عليها يلزم تصدير المقرر كله.</translation>
    </message>
    <message>
        <source>A second copy of “{text}”</source>
        <translation>نسخة ثانية من «{text}»</translation>
    </message>
    <message>
        <source>The answer is a pattern, which cannot be kept.</source>
        <translation>الإجابة نمط مطابقة، ولا يمكن الاحتفاظ به.</translation>
    </message>
    <message>
        <source>It may need a passage that is not shown with it.</source>
        <translation>قد يحتاج إلى نص لا يُعرض معه.</translation>
    </message>
    <message>
        <source>The file&apos;s key does not fit the question&apos;s options.</source>
        <translation>مفتاح الإجابة في الملف لا يناسب خيارات السؤال.</translation>
    </message>
    <message>
        <source>It is about a passage in another file, which is not read.</source>
        <translation>يدور حول نص في ملف آخر لا يُقرأ.</translation>
    </message>
    <message>
        <source>The options have no letters, and fewer or more lines than the others.</source>
        <translation>الخيارات بلا حروف، وأسطرها أقل أو أكثر من غيرها.</translation>
    </message>
    <message>
        <source>Two options have the same letter.</source>
        <translation>لخيارين الحرف نفسه.</translation>
    </message>
    <message>
        <source>The question has no options and no answer.</source>
        <translation>ليس للسؤال خيارات ولا إجابة.</translation>
    </message>
    <message>
        <source>The question has more than one answer line.</source>
        <translation>للسؤال أكثر من سطر إجابة.</translation>
    </message>
    <message>
        <source>The question has no options, and its answer is too long to type.</source>
        <translation>ليس للسؤال خيارات، وإجابته أطول من أن تُكتب.</translation>
    </message>
    <message>
        <source>A question must be followed by options from “A) ...” on.</source>
        <translation>يجب أن تلي السؤال خيارات تبدأ من «⁦A) ...⁩».</translation>
    </message>
    <message>
        <source>The explanation is shown without its picture.</source>
        <translation>يُعرض الشرح بلا صورته.</translation>
    </message>
    <message>
        <source>An answer line stands among options that have no letters. Letter the options, and put the answer after them.</source>
        <translation>سطر الإجابة بين خيارات بلا حروف. يُرجى ترقيم الخيارات بحروف ووضع الإجابة بعدها.</translation>
    </message>
    <message>
        <source>Lines such as “{text}” are read as the answers.</source>
        <translation>الأسطر مثل «{text}» تُقرأ على أنها الإجابات.</translation>
    </message>
    <message>
        <source>“{text}” looks like a question, but is not read as one.</source>
        <translation>يبدو «{text}» سؤالًا، لكنه لا يُقرأ كسؤال.</translation>
    </message>
    <message>
        <source>The list of answers is not numbered as the questions are.</source>
        <translation>ترقيم قائمة الإجابات لا يطابق ترقيم الأسئلة.</translation>
    </message>
    <message>
        <source>The list of answers has numbers that no question has. Check that they match.</source>
        <translation>في قائمة الإجابات أرقام ليست لأي سؤال. يُرجى التأكد من تطابقها.</translation>
    </message>
    <message>
        <source>Its marks and answers name different options.</source>
        <translation>علاماته وإجاباته تشير إلى خيارات مختلفة.</translation>
    </message>
    <message>
        <source>The answer “{key}” has one option&apos;s letter and another&apos;s text.</source>
        <translation>في الإجابة «{key}» حرف خيار ونص خيار آخر.</translation>
    </message>
    <message>
        <source>The answer “{key}” may be an option&apos;s text or its place.</source>
        <translation>قد تكون الإجابة «{key}» نص خيار أو ترتيبه.</translation>
    </message>
    <message>
        <source>The option that looks different is read as the right one.</source>
        <translation>الخيار المختلف في شكله يُقرأ على أنه الصحيح.</translation>
    </message>
    <message>
        <source>Another option stands out too. Check the right answer.</source>
        <translation>هناك خيار آخر مميّز أيضًا. يُرجى مراجعة الإجابة الصحيحة.</translation>
    </message>
    <message>
        <source>The options with “{sign}” are read as the right ones.</source>
        <translation>الخيارات التي معها «{sign}» تُقرأ على أنها الصحيحة.</translation>
    </message>
    <message>
        <source>No questions were found. Number each question, and put its options under it as A), B) and so on.</source>
        <translation>لم يُعثر على أسئلة. يُرجى ترقيم كل سؤال ووضع خياراته تحته هكذا: ⁦A)⁩ ثم ⁦B)⁩ إلى آخره.</translation>
    </message>
    <message>
        <source>The answers&apos; numbers are read with 1 as the first option.</source>
        <translation>تُقرأ أرقام الإجابات على أن 1 هو الخيار الأول.</translation>
    </message>
    <message>
        <source>Most of the document is not read as questions. Check what was passed over.</source>
        <translation>معظم المستند لا يُقرأ كأسئلة. يُرجى مراجعة المتروك.</translation>
    </message>
    <message>
        <source>The options above this question are used for it and those after it.</source>
        <translation>الخيارات التي فوق هذا السؤال تُستخدم له ولما بعده.</translation>
    </message>
    <message>
        <source>The text or picture above this question is not shown with it.</source>
        <translation>النص أو الصورة فوق هذا السؤال لا يُعرض معه.</translation>
    </message>
    <message>
        <source>No question in the file can be played.</source>
        <translation>ليس في الملف سؤال يمكن لعبه.</translation>
    </message>
    <message>
        <source>--flashcards draws wrong options from the other rows.</source>
        <translation>الخيار ‎--flashcards يأخذ الخيارات الخاطئة من الصفوف الأخرى.</translation>
    </message>
    <message>
        <source>--typed has the answers typed.</source>
        <translation>الخيار ‎--typed يجعل الإجابات كتابية.</translation>
    </message>
    <message>
        <source>line {line}: {message}</source>
        <translation>السطر {line}: {message}</translation>
    </message>
    <message>
        <source>status {status}</source>
        <translation>الحالة {status}</translation>
    </message>
    <message>
        <source>The spreadsheet holds “{text}” as a date or a time. If something else was typed, such as 1/2, format the cell as text and type it again.</source>
        <translation>يحفظ جدول البيانات «{text}» كتاريخ أو وقت. إن كان المكتوب غير ذلك، مثل 1/2، فيُرجى تنسيق الخلية كنص وكتابته مجددًا.</translation>
    </message>
    <message>
        <source>The number {text} may have looked otherwise in the sheet, such as 50% for 0.5.</source>
        <translation>ربما ظهر العدد {text} في الورقة بشكل آخر، مثل 50% بدل 0.5.</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} hidden rows are not read, from this one on. Unhide them to use them.</source>
        <comment>This row is hidden, so it is not read. Unhide it to use it.</comment>
        <translation>
            <numerusform>صفوف مخفية لا تُقرأ، بدءًا من هذا: {count:,}. يلزم إظهارها لاستخدامها.</numerusform>
            <numerusform>صفوف مخفية لا تُقرأ، بدءًا من هذا: {count:,}. يلزم إظهارها لاستخدامها.</numerusform>
            <numerusform>صفوف مخفية لا تُقرأ، بدءًا من هذا: {count:,}. يلزم إظهارها لاستخدامها.</numerusform>
            <numerusform>صفوف مخفية لا تُقرأ، بدءًا من هذا: {count:,}. يلزم إظهارها لاستخدامها.</numerusform>
            <numerusform>صفوف مخفية لا تُقرأ، بدءًا من هذا: {count:,}. يلزم إظهارها لاستخدامها.</numerusform>
            <numerusform>صفوف مخفية لا تُقرأ، بدءًا من هذا: {count:,}. يلزم إظهارها لاستخدامها.</numerusform>
        </translation>
    </message>
    <message>
        <source>The workbook has a password. Save a copy without one.</source>
        <translation>للمصنف كلمة مرور. يُرجى حفظ نسخة بدونها.</translation>
    </message>
    <message>
        <source>The workbook is damaged, or has a cell very far from its table. Copy the table into a new workbook, and save that.</source>
        <translation>المصنف تالف، أو فيه خلية بعيدة جدًا عن جدوله. يُرجى نسخ الجدول إلى مصنف جديد وحفظه.</translation>
    </message>
    <message>
        <source>The workbook reader cannot be started: {reason}.</source>
        <translation>تعذّر تشغيل قارئ المصنفات: {reason}.</translation>
    </message>
    <message>
        <source>The workbook was still not read after {seconds} seconds. Close other programs and try again, or save it as CSV.</source>
        <translation>لم يُقرأ المصنف بعد {seconds} ث. يُرجى إغلاق البرامج الأخرى وإعادة المحاولة، أو حفظه بصيغة CSV.</translation>
    </message>
    <message>
        <source>There is not enough memory to read the workbook. Close other programs, or copy the table into a new workbook and save that.</source>
        <translation>لا تكفي الذاكرة لقراءة المصنف. يُرجى إغلاق البرامج الأخرى، أو نسخ الجدول إلى مصنف جديد وحفظه.</translation>
    </message>
    <message>
        <source>The workbook reader was stopped by the system or another program. That can happen when memory is short. Try again.</source>
        <translation>أوقف النظام أو برنامج آخر قارئ المصنفات. قد يحدث هذا عند نقص الذاكرة. يُرجى إعادة المحاولة.</translation>
    </message>
    <message>
        <source>The workbook reader could not pass on what it read. Try again.</source>
        <translation>لم يستطع قارئ المصنفات تسليم ما قرأه. يُرجى إعادة المحاولة.</translation>
    </message>
    <message>
        <source>The workbook reader does not load ({reason}). Install qtgames again.</source>
        <translation>تعذّر تحميل قارئ المصنفات ({reason}). يُرجى تثبيت qtgames مجددًا.</translation>
    </message>
    <message>
        <source>The workbook reader crashed ({reason}). Try again, or save the file as CSV.</source>
        <translation>تعطّل قارئ المصنفات ({reason}). يُرجى إعادة المحاولة، أو حفظ الملف بصيغة CSV.</translation>
    </message>
    <message>
        <source>The workbook has pictures whose cells cannot be told, and they are not used. Put each in its cell, and save the workbook as xlsx.</source>
        <translation>في المصنف صور لا تُعرف خلاياها، فلا تُستخدم. يُرجى وضع كل صورة في خليتها وحفظ المصنف بصيغة xlsx.</translation>
    </message>
    <message>
        <source>The shape, chart or equation at {cell} is not used. Paste it as a picture.</source>
        <translation>الشكل أو المخطط أو المعادلة عند {cell} لا يُستخدم. يُرجى لصقه كصورة.</translation>
    </message>
    <message>
        <source>The picture at {cell} is cropped, but will be shown whole.</source>
        <translation>الصورة عند {cell} مقصوصة، لكنها ستُعرض كاملة.</translation>
    </message>
    <message>
        <source>1 Easy, 2 Moderate, 3 Difficult</source>
        <translation>1 سهل، 2 متوسط، 3 صعب</translation>
    </message>
    <message>
        <source>The letter of the right option</source>
        <translation>حرف الخيار الصحيح</translation>
    </message>
    <message>
        <source>The right option&apos;s letter, or several: a, c. For a typed question, the accepted answers: colour | color.</source>
        <translation>حرف الخيار الصحيح، أو عدة حروف: a, c. وللسؤال الكتابي الإجابات المقبولة: حاسوب | كمبيوتر.</translation>
    </message>
    <message>
        <source>Leave it empty for one right option.</source>
        <translation>يُترك فارغًا لخيار صحيح واحد.</translation>
    </message>
    <message>
        <source>How far off a typed number may be: 0.01 or 2%</source>
        <translation>الفرق المسموح في العدد المكتوب: 0.01 أو 2%</translation>
    </message>
    <message>
        <source>Put a picture here, or name a file beside this one.</source>
        <translation>هنا توضع صورة، أو اسم ملف بجانب هذا الملف.</translation>
    </message>
    <message>
        <source>What the picture shows, for a screen reader</source>
        <translation>ما تعرضه الصورة، لقارئ الشاشة</translation>
    </message>
    <message>
        <source>Write one question on each row of the sheet “Questions”.</source>
        <translation>يُكتب سؤال واحد في كل صف من الورقة «Questions».</translation>
    </message>
    <message>
        <source>One right option: fill in the options, and put its letter under “correct choice”. For several right options, put all their letters: a, c.</source>
        <translation>خيار صحيح واحد: تُملأ الخيارات ويوضع حرفه تحت «correct choice». ولعدة خيارات صحيحة توضع كل حروفها: a, c.</translation>
    </message>
    <message>
        <source>True or false: leave the options empty, and put True or False as the answer.</source>
        <translation>صحيح أو خطأ: تُترك الخيارات فارغة، وتكون الإجابة «صحيح» أو «خطأ».</translation>
    </message>
    <message>
        <source>A typed answer: choose “typed text” or “typed number” under “type”, and leave the options empty. Put the answer under “correct choice”, with | between accepted ones: colour | color. Capitals never matter. With “ignore accents”, nor do accents.</source>
        <translation>إجابة كتابية: يُختار «typed text» أو «typed number» تحت «type»، وتُترك الخيارات فارغة. توضع الإجابة تحت «correct choice»، مع | بين الإجابات المقبولة: حاسوب | كمبيوتر. الأحرف الكبيرة لا تؤثر أبدًا. ومع «ignore accents» لا تؤثر العلامات فوق الحروف أيضًا.</translation>
    </message>
    <message>
        <source>A typed number: 0.5, 0,5 and 1/2 are the same, unless you choose “one form”. “tolerance” says how far off an answer may be: 0.01 or 2%.</source>
        <translation>عدد مكتوب: 0.5 و0,5 و1/2 سواء، إلا عند اختيار «one form». ويحدد «tolerance» الفرق المسموح في الإجابة: 0.01 أو 2%.</translation>
    </message>
    <message>
        <source>A picture: put it in the cell under “picture”, or in the cell of an option or of the explanation. Or type a file&apos;s name there, such as triangle.png, and keep the file in this workbook&apos;s folder.</source>
        <translation>صورة: توضع في الخلية تحت «picture»، أو في خلية خيار أو خلية الشرح. أو يُكتب هناك اسم ملف، مثل triangle.png، ويُحفظ الملف في مجلد هذا المصنف.</translation>
    </message>
    <message>
        <source>Bold, italic and underline on part of a cell&apos;s text are kept. Write a formula in LaTeX, between two pairs of dollar signs: $$x^2$$.</source>
        <translation>يُحتفظ بالغامق والمائل والتسطير على جزء من نص الخلية. تُكتب الصيغة بلغة LaTeX بين زوجين من علامة الدولار: ⁦$$x^2$$⁩.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>مساعدة</translation>
    </message>
    <message>
        <source>The tolerance “{text}” is not a number such as 0.5 or 2%.</source>
        <translation>هامش الخطأ «{text}» ليس عددًا مثل 0.5 أو 2%.</translation>
    </message>
    <message>
        <source>The question has more than one tolerance.</source>
        <translation>للسؤال أكثر من هامش خطأ.</translation>
    </message>
    <message>
        <source>“{text}” is read as a decimal. For a whole number, write {whole}.</source>
        <translation>يُقرأ «{text}» عددًا عشريًا. للعدد الصحيح يُكتب {whole}.</translation>
    </message>
    <message>
        <source>“{text}” may be a whole number or a decimal, so it must be typed just so. Write {whole} for a whole number.</source>
        <translation>قد يكون «{text}» عددًا صحيحًا أو عشريًا، فيجب أن يُكتب هكذا تمامًا. للعدد الصحيح يُكتب {whole}.</translation>
    </message>
    <message>
        <source>The answers can be read in more than one way. What is “{key}”?</source>
        <translation>يمكن قراءة الإجابات بأكثر من طريقة. ما معنى «{key}»؟</translation>
    </message>
    <message>
        <source>The number of the right option, counting from 1</source>
        <translation>رقم الخيار الصحيح، بالعدّ من 1</translation>
    </message>
    <message>
        <source>The number of the right option, counting from 0</source>
        <translation>رقم الخيار الصحيح، بالعدّ من 0</translation>
    </message>
    <message>
        <source>The text of the right option</source>
        <translation>نص الخيار الصحيح</translation>
    </message>
    <message>
        <source>The first option is always the right one</source>
        <translation>الخيار الأول هو الصحيح دائمًا</translation>
    </message>
    <message>
        <source>No, I will mark the right answers myself</source>
        <translation>لا، سأحدد الإجابات الصحيحة بنفسي</translation>
    </message>
    <message>
        <source>No column gives the right answer. Is it always the first option?</source>
        <translation>لا عمود للإجابة الصحيحة. هل هي الخيار الأول دائمًا؟</translation>
    </message>
    <message>
        <source>Column {name}</source>
        <translation>العمود {name}</translation>
    </message>
    <message>
        <source>Which column gives the right answer?</source>
        <translation>في أي عمود الإجابة الصحيحة؟</translation>
    </message>
    <message>
        <source>The right option itself; the other options are all wrong</source>
        <translation>الخيار الصحيح نفسه؛ والخيارات الأخرى كلها خاطئة</translation>
    </message>
    <message>
        <source>The answers are not among the options. What is “{key}”?</source>
        <translation>الإجابات ليست بين الخيارات. ما معنى «{key}»؟</translation>
    </message>
    <message>
        <source>Yes, it is the first option</source>
        <translation>نعم، هو الخيار الأول</translation>
    </message>
    <message>
        <source>No, the options begin after it</source>
        <translation>لا، الخيارات تبدأ بعده</translation>
    </message>
    <message>
        <source>Is column {name}, which holds “{text}”, one of the options?</source>
        <translation>هل العمود {name}، وفيه «{text}»، أحد الخيارات؟</translation>
    </message>
    <message>
        <source>The row has more than an answer and its tolerance.</source>
        <translation>في الصف أكثر من إجابة وهامش خطئها.</translation>
    </message>
    <message>
        <source>“{text}” is not followed by “correct” or “incorrect”.</source>
        <translation>لا تأتي «correct» أو «incorrect» بعد «{text}».</translation>
    </message>
    <message>
        <source>The row “{text}” is not understood, and is not used.</source>
        <translation>الصف «{text}» غير مفهوم، فلا يُستخدم.</translation>
    </message>
    <message>
        <source>There are two questions here. Put NewQuestion between them.</source>
        <translation>هنا سؤالان. يُرجى وضع NewQuestion بينهما.</translation>
    </message>
    <message>
        <source>“{text}” stands after an option, and is read with it.</source>
        <translation>ورد «{text}» بعد خيار، فيُقرأ معه.</translation>
    </message>
    <message>
        <source>An option&apos;s marks, “{text}”, are not a number.</source>
        <translation>درجة أحد الخيارات، «{text}»، ليست عددًا.</translation>
    </message>
    <message>
        <source>The answer “{text}” is a pattern, which cannot be kept.</source>
        <translation>الإجابة «{text}» نمط مطابقة، ولا يمكن الاحتفاظ به.</translation>
    </message>
    <message>
        <source>This row is read as the columns&apos; headings.</source>
        <translation>يُقرأ هذا الصف على أنه عناوين الأعمدة.</translation>
    </message>
    <message>
        <source>Column {name} is read as the right answers.</source>
        <translation>يُقرأ العمود {name} على أنه الإجابات الصحيحة.</translation>
    </message>
    <message>
        <source>The lines down to this one are read as a title.</source>
        <translation>تُقرأ الأسطر حتى هذا السطر على أنها عنوان.</translation>
    </message>
    <message>
        <source>Column {name} has no heading, and is not used.</source>
        <translation>العمود {name} بلا عنوان، فلا يُستخدم.</translation>
    </message>
    <message>
        <source>The picture at {cell} is on no question&apos;s row, and is not used.</source>
        <translation>الصورة عند {cell} ليست في صف أي سؤال، فلا تُستخدم.</translation>
    </message>
    <message>
        <source>There is no picture “{name}”, so its name is shown.</source>
        <translation>لا توجد صورة «{name}»، فيُعرض اسمها.</translation>
    </message>
    <message>
        <source>A picture belongs to no option, and is not used.</source>
        <translation>إحدى الصور لا تتبع أي خيار، فلا تُستخدم.</translation>
    </message>
    <message>
        <source>The question&apos;s sound or film cannot be played.</source>
        <translation>لا يمكن تشغيل صوت السؤال أو الفيديو فيه.</translation>
    </message>
    <message>
        <source>Its picture is on the web, and is not shown.</source>
        <translation>صورته على الويب، فلا تُعرض.</translation>
    </message>
    <message>
        <source>Only this row shows whether the answers give an option&apos;s text or its place. If its answer is a slip, other rows are read wrongly.</source>
        <translation>هذا الصف وحده يبيّن هل الإجابات نص الخيار أم ترتيبه. إن كانت إجابته سهوًا، قُرئت الصفوف الأخرى خطأ.</translation>
    </message>
    <message>
        <source>CSV holds only a picture&apos;s name. To keep it, save as .qtbank.</source>
        <translation>لا يحفظ CSV إلا اسم الصورة. للاحتفاظ بها يلزم الحفظ بصيغة ‎.qtbank.</translation>
    </message>
    <message>
        <source>An SVG or a missing picture is only named. To keep an SVG, save as .qtbank.</source>
        <translation>صورة SVG أو الصورة المفقودة يُذكر اسمها فقط. للاحتفاظ بصورة SVG يلزم الحفظ بصيغة ‎.qtbank.</translation>
    </message>
    <message>
        <source>A picture&apos;s description is not kept as it is.</source>
        <translation>لا يُحفظ وصف الصورة كما هو.</translation>
    </message>
    <message>
        <source>Emphasis on the whole of a cell is not read back.</source>
        <translation>تنسيق الخلية كلها لا يُقرأ مجددًا.</translation>
    </message>
    <message>
        <source>Bold, italic, underline and code in a line become plain text.</source>
        <translation>يصير الغامق والمائل والتسطير والنص البرمجي داخل السطر نصًا عاديًا.</translation>
    </message>
    <message>
        <source>A picture moves to the end of its text.</source>
        <translation>تنتقل الصورة إلى آخر نصها.</translation>
    </message>
    <message>
        <source>Code is saved as plain text, between lines of ```.</source>
        <translation>يُحفظ النص البرمجي نصًا عاديًا بين سطرين من ```.</translation>
    </message>
    <message>
        <source>This is a report of progress, and no question file. Open it in a spreadsheet.</source>
        <translation>هذا تقرير تقدم لا ملف أسئلة. يُفتح في برنامج جداول البيانات.</translation>
    </message>
    <message>
        <source>The file writes its answers in several ways. This one is read as “{text}”.</source>
        <translation>يكتب الملف إجاباته بعدة طرق. تُقرأ هذه على أنها «{text}».</translation>
    </message>
    <message>
        <source>The answer is read as several right options: “{text}”.</source>
        <translation>تُقرأ الإجابة على أنها عدة خيارات صحيحة: «{text}».</translation>
    </message>
    <message>
        <source>In Kahoot and Blooket any one of the right options counts. Here a player must choose them all.</source>
        <translation>في Kahoot وBlooket يكفي أي خيار صحيح. هنا يجب اختيارها كلها.</translation>
    </message>
    <message>
        <source>The answer “{key}” is not a Latin letter, such as A or B.</source>
        <translation>الإجابة «{key}» ليست حرفًا لاتينيًا، مثل A أو B.</translation>
    </message>
    <message>
        <source>The answer “{key}” is not an option&apos;s letter.</source>
        <translation>الإجابة «{key}» ليست حرف خيار.</translation>
    </message>
    <message>
        <source>The answer “{key}” is not an option&apos;s number.</source>
        <translation>الإجابة «{key}» ليست رقم خيار.</translation>
    </message>
    <message>
        <source>The row has options and a key, so nothing is typed.</source>
        <translation>في الصف خيارات ومفتاح إجابة، فلا شيء يُكتب.</translation>
    </message>
    <message>
        <source>The question seems to run on into the next cell. If it does, put quotes around it. If not, end it with “?” or “:”.</source>
        <translation>يبدو أن السؤال يمتد إلى الخلية التالية. إن صح ذلك فيلزم وضعه بين علامتي تنصيص، وإلا فإنهاؤه بـ«?» أو «:».</translation>
    </message>
    <message>
        <source>Several options have the answer&apos;s text. Give its letter.</source>
        <translation>لعدة خيارات نص الإجابة نفسه. يُرجى ذكر حرفها.</translation>
    </message>
    <message>
        <source>The answer “{key}” is read as naming the option “{text}”.</source>
        <translation>تُقرأ الإجابة «{key}» على أنها الخيار «{text}».</translation>
    </message>
    <message>
        <source>The difficulty “{level}” is unknown, so it is Moderate.</source>
        <translation>الصعوبة «{level}» غير معروفة، فعُدّت «متوسط».</translation>
    </message>
    <message numerus="yes">
        <source>{message} (Sheets: {names})</source>
        <comment>{message} (Sheet: {names})</comment>
        <translation>
            <numerusform>‏{message} (الأوراق: {names})</numerusform>
            <numerusform>‏{message} (الورقة: {names})</numerusform>
            <numerusform>‏{message} (الورقتان: {names})</numerusform>
            <numerusform>‏{message} (الأوراق: {names})</numerusform>
            <numerusform>‏{message} (الأوراق: {names})</numerusform>
            <numerusform>‏{message} (الأوراق: {names})</numerusform>
        </translation>
    </message>
    <message>
        <source>This repeats a question of the sheet “{name}”.</source>
        <translation>هذا تكرار لسؤال في الورقة «{name}».</translation>
    </message>
    <message>
        <source>The answer names only some of the options: “{text}” is not accepted.</source>
        <translation>تذكر الإجابة بعض الخيارات فقط: «{text}» غير مقبول.</translation>
    </message>
    <message>
        <source>The answer “{key}” is neither True nor False.</source>
        <translation>الإجابة «{key}» ليست «صحيح» ولا «خطأ».</translation>
    </message>
    <message>
        <source>The row as it was typed: {row}</source>
        <translation>الصف كما كُتب: {row}</translation>
    </message>
    <message>
        <source>“{text}” stands after the last column, and is not used.</source>
        <translation>ورد «{text}» بعد العمود الأخير، فلا يُستخدم.</translation>
    </message>
    <message>
        <source>A “{mark}” with no quotes around it was read as text.</source>
        <translation>قُرئت «{mark}» بلا علامتي تنصيص على أنها نص.</translation>
    </message>
    <message numerus="yes">
        <source>The row has {count} cells, not {width}. Put quotes around text that holds a “{mark}”.</source>
        <comment>The row has {count} cell, not {width}. Put quotes around text that holds a “{mark}”.</comment>
        <translation>
            <numerusform>في الصف {count} خلية، لا {width}. يلزم وضع النص الذي فيه «{mark}» بين علامتي تنصيص.</numerusform>
            <numerusform>في الصف خلية واحدة، لا {width}. يلزم وضع النص الذي فيه «{mark}» بين علامتي تنصيص.</numerusform>
            <numerusform>في الصف خليتان، لا {width}. يلزم وضع النص الذي فيه «{mark}» بين علامتي تنصيص.</numerusform>
            <numerusform>في الصف {count} خلايا، لا {width}. يلزم وضع النص الذي فيه «{mark}» بين علامتي تنصيص.</numerusform>
            <numerusform>في الصف {count} خلية، لا {width}. يلزم وضع النص الذي فيه «{mark}» بين علامتي تنصيص.</numerusform>
            <numerusform>في الصف {count} خلية، لا {width}. يلزم وضع النص الذي فيه «{mark}» بين علامتي تنصيص.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has {count} cells, not {width}, so its right answer is not known.</source>
        <comment>The row has {count} cell, not {width}, so its right answer is not known.</comment>
        <translation>
            <numerusform>في الصف {count} خلية، لا {width}، فلا تُعرف إجابته الصحيحة.</numerusform>
            <numerusform>في الصف خلية واحدة، لا {width}، فلا تُعرف إجابته الصحيحة.</numerusform>
            <numerusform>في الصف خليتان، لا {width}، فلا تُعرف إجابته الصحيحة.</numerusform>
            <numerusform>في الصف {count} خلايا، لا {width}، فلا تُعرف إجابته الصحيحة.</numerusform>
            <numerusform>في الصف {count} خلية، لا {width}، فلا تُعرف إجابته الصحيحة.</numerusform>
            <numerusform>في الصف {count} خلية، لا {width}، فلا تُعرف إجابته الصحيحة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The name must end in one of: {endings}.</source>
        <translation>يجب أن ينتهي الاسم بأحد هذه: {endings}.</translation>
    </message>
    <message>
        <source>Saved, but it cannot be played yet. {error}</source>
        <translation>تم الحفظ، لكن لا يمكن اللعب به بعد. {error}</translation>
    </message>
    <message>
        <source>Stray spaces or invisible characters were tidied away.</source>
        <translation>أُزيلت مسافات زائدة أو أحرف غير مرئية.</translation>
    </message>
    <message>
        <source>The file is over {size} MB or {most:,} questions, too large to import again.</source>
        <translation>يتجاوز الملف {size} ميغابايت أو حد الأسئلة ({most:,})، فهو أكبر من أن يُستورد مجددًا.</translation>
    </message>
    <message>
        <source>How many legs has a spider?</source>
        <translation>كم رِجلًا للعنكبوت؟</translation>
    </message>
    <message>
        <source>Question {number} cannot be saved. {cause}</source>
        <translation>لا يمكن حفظ السؤال {number}. {cause}</translation>
    </message>
    <message>
        <source>Its right answers are now in doubt. Import it again.</source>
        <translation>صارت إجاباته الصحيحة غير مؤكدة. يُرجى استيراده مجددًا.</translation>
    </message>
    <message>
        <source>Questions that can be read: {left:,}. Last saved: {saved:,}.</source>
        <translation>الأسئلة الممكن قراءتها: {left:,}. في آخر حفظ: {saved:,}.</translation>
    </message>
    <message>
        <source>The file is damaged. Check its questions.</source>
        <translation>الملف تالف. يُرجى مراجعة أسئلته.</translation>
    </message>
    <message>
        <source>A newer release of qtgames saved this bank. Update qtgames to use it.</source>
        <translation>حُفظ هذا البنك بإصدار أحدث من qtgames. يلزم تحديث qtgames لاستخدامه.</translation>
    </message>
    <message>
        <source>Another window or program has changed the bank.</source>
        <translation>غيّرت نافذة أخرى أو برنامج آخر البنك.</translation>
    </message>
    <message>
        <source>The bank is no longer in the library.</source>
        <translation>لم يعد البنك في المكتبة.</translation>
    </message>
    <message>
        <source>The file cannot be deleted: {reason}.</source>
        <translation>تعذّر حذف الملف: {reason}.</translation>
    </message>
</context>
<context>
    <name>board</name>
    <message>
        <source>no throw gets past the snakes after this cell, so in Rival race a player who answers right can be trapped for ever.</source>
        <translation>لا رمية تتجاوز الثعابين بعد هذه الخانة، ففي سباق المنافسين قد يعلق للأبد لاعب يجيب إجابات صحيحة.</translation>
    </message>
    <message>
        <source>Cell {cell}: {cause}</source>
        <translation>الخانة {cell}: {cause}</translation>
    </message>
    <message>
        <source>A board has 5 to 12 columns and 5 to 12 rows.</source>
        <translation>للوحة من 5 إلى 12 عمودًا ومن 5 إلى 12 صفًا.</translation>
    </message>
    <message>
        <source>a ? must lie before the last cell, from 1 on.</source>
        <translation>يجب أن تقع «؟» قبل الخانة الأخيرة، بدءًا من 1.</translation>
    </message>
    <message>
        <source>a ? cannot be where a jump starts.</source>
        <translation>لا يمكن أن تقع «؟» حيث تبدأ قفزة.</translation>
    </message>
    <message>
        <source>the jump to {end} leaves the board.</source>
        <translation>القفزة إلى {end} تخرج من اللوحة.</translation>
    </message>
    <message>
        <source>no jump can start on the last cell.</source>
        <translation>لا تبدأ قفزة من الخانة الأخيرة.</translation>
    </message>
    <message>
        <source>a ladder and a snake both start here.</source>
        <translation>يبدأ هنا سلّم وثعبان معًا.</translation>
    </message>
    <message>
        <source>a ladder must lead up, not to {end}.</source>
        <translation>يجب أن يصعد السلّم، لا أن يؤدي إلى {end}.</translation>
    </message>
    <message>
        <source>a snake must lead down, not to {end}.</source>
        <translation>يجب أن ينزل الثعبان، لا أن يؤدي إلى {end}.</translation>
    </message>
    <message>
        <source>the jump ends on {end}, where another starts.</source>
        <translation>تنتهي القفزة عند {end}، حيث تبدأ أخرى.</translation>
    </message>
    <message>
        <source>there is a ? here already.</source>
        <translation>توجد «؟» هنا من قبل.</translation>
    </message>
    <message>
        <source>a snake or a ladder starts here already.</source>
        <translation>يبدأ هنا ثعبان أو سلّم من قبل.</translation>
    </message>
    <message>
        <source>a jump cannot end where it starts.</source>
        <translation>لا تنتهي القفزة حيث تبدأ.</translation>
    </message>
    <message>
        <source>the snakes on cells {first} to {last} are a wall that no roll gets past, so under these rules a player can be trapped for ever.</source>
        <translation>ثعابين الخانات من {first} إلى {last} جدار لا تتجاوزه أي رمية، فبهذه القواعد قد يعلق اللاعب للأبد.</translation>
    </message>
    <message>
        <source>every roll from here leads back, by a snake or after a ?, so under these rules a player can be trapped for ever.</source>
        <translation>كل رمية من هنا تعيد إلى الخلف، بثعبان أو بعد «؟»، فبهذه القواعد قد يعلق اللاعب للأبد.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>البداية</translation>
    </message>
</context>
<context>
    <name>boards</name>
    <message>
        <source>Lesson of {minutes} min</source>
        <translation>درس مدته {minutes} د</translation>
    </message>
    <message>
        <source>You already have a board of this name.</source>
        <translation>لديك لوحة بهذا الاسم من قبل.</translation>
    </message>
    <message>
        <source>Another window or program has changed the board.</source>
        <translation>غيّرت نافذة أخرى أو برنامج آخر اللوحة.</translation>
    </message>
    <message>
        <source>A board has no &quot;{name}&quot;.</source>
        <translation>ليس للوحة حقل باسم &quot;{name}&quot;.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>الكلاسيكية</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>الأدغال</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>المنارة</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>المرج</translation>
    </message>
    <message>
        <source>Owl Wood</source>
        <translation>غابة البوم</translation>
    </message>
    <message>
        <source>Race course</source>
        <translation>مضمار السباق</translation>
    </message>
    <message>
        <source>A board needs a name to be saved.</source>
        <translation>تحتاج اللوحة إلى اسم لتُحفظ.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is a built-in board. Give yours another name.</source>
        <translation>‏«{name}» لوحة مدمجة. يلزم لوحتك اسم آخر.</translation>
    </message>
    <message>
        <source>The file cannot be deleted: {reason}.</source>
        <translation>تعذّر حذف الملف: {reason}.</translation>
    </message>
    <message>
        <source>There is no board &quot;{name}&quot;. There are: {names}.</source>
        <translation>لا توجد لوحة «{name}». الموجود: {names}.</translation>
    </message>
</context>
<context>
    <name>classes</name>
    <message>
        <source>Choose another name</source>
        <translation>اختيار اسم آخر</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message numerus="yes">
        <source>Delete all: {count} pupils go too, with their answers, games and collections.</source>
        <comment>Delete all: {count} pupil goes too, with their answers, games and collection.</comment>
        <translation>
            <numerusform>حذف الكل: يشمل {count} تلميذ أيضًا، مع الإجابات والألعاب والمجموعات.</numerusform>
            <numerusform>حذف الكل: يشمل تلميذًا واحدًا أيضًا، مع الإجابات والألعاب والمجموعات.</numerusform>
            <numerusform>حذف الكل: يشمل تلميذين أيضًا، مع الإجابات والألعاب والمجموعات.</numerusform>
            <numerusform>حذف الكل: يشمل {count} تلاميذ أيضًا، مع الإجابات والألعاب والمجموعات.</numerusform>
            <numerusform>حذف الكل: يشمل {count} تلميذًا أيضًا، مع الإجابات والألعاب والمجموعات.</numerusform>
            <numerusform>حذف الكل: يشمل {count} تلميذ أيضًا، مع الإجابات والألعاب والمجموعات.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} pupils are in another class too, and stay.</source>
        <comment>{count} pupil is in another class too, and stays.</comment>
        <translation>
            <numerusform>يبقى من هم في فصل آخر أيضًا: {count} تلميذ.</numerusform>
            <numerusform>يبقى من هم في فصل آخر أيضًا: تلميذ واحد.</numerusform>
            <numerusform>يبقى من هم في فصل آخر أيضًا: تلميذان.</numerusform>
            <numerusform>يبقى من هم في فصل آخر أيضًا: {count} تلاميذ.</numerusform>
            <numerusform>يبقى من هم في فصل آخر أيضًا: {count} تلميذًا.</numerusform>
            <numerusform>يبقى من هم في فصل آخر أيضًا: {count} تلميذ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: titles, headings and totals</source>
        <translation>المتروك: العناوين ورؤوس الأعمدة والمجاميع</translation>
    </message>
    <message>
        <source>Passed over: rows with no name</source>
        <translation>المتروك: صفوف بلا اسم</translation>
    </message>
    <message>
        <source>Passed over: not pupils</source>
        <translation>المتروك: ليسوا تلاميذ</translation>
    </message>
    <message>
        <source>Passed over: hidden rows</source>
        <translation>المتروك: صفوف مخفية</translation>
    </message>
    <message>
        <source>Passed over: sheets with no class list</source>
        <translation>المتروك: أوراق بلا قائمة فصل</translation>
    </message>
    <message>
        <source>There is room for {most} pupils, and this list would make it {total}. Shorten the list, or delete an old class.</source>
        <translation>أقصى عدد للتلاميذ {most}، وبهذه القائمة يصير {total}. يُرجى تقصير القائمة أو حذف فصل قديم.</translation>
    </message>
    <message>
        <source>{name}, archived</source>
        <translation>‏{name}، مؤرشف</translation>
    </message>
    <message>
        <source>These look like questions, not a class list. Import them in the library.</source>
        <translation>تبدو هذه أسئلة لا قائمة فصل. يمكن استيرادها في المكتبة.</translation>
    </message>
    <message>
        <source>A class list cannot be read from this kind of file. Save it as xlsx or CSV, or copy the names and paste them.</source>
        <translation>لا تُقرأ قائمة فصل من هذا النوع من الملفات. يُرجى حفظه بصيغة xlsx أو CSV، أو نسخ الأسماء ولصقها.</translation>
    </message>
    <message>
        <source>The list has over {most} rows, which no class list needs.</source>
        <translation>تزيد صفوف القائمة على {most}، وهذا أكثر مما تحتاجه أي قائمة فصل.</translation>
    </message>
    <message>
        <source>Shortened to {most} letters</source>
        <translation>قُصّر إلى {most} حرفًا</translation>
    </message>
    <message>
        <source>Listed twice, and taken as one child</source>
        <translation>ورد مرتين، وعُدّ طفلًا واحدًا</translation>
    </message>
    <message>
        <source>Numbered, as a classmate has the same name</source>
        <translation>أُضيف رقم، لأن لزميل الاسم نفسه</translation>
    </message>
    <message>
        <source>The other classes</source>
        <translation>الفصول الأخرى</translation>
    </message>
    <message>
        <source>{school_class} has two children called {name}</source>
        <translation>في {school_class} طفلان باسم {name}</translation>
    </message>
    <message>
        <source>{name} is the same pupil in {where} and {school_class}</source>
        <translation>‏{name} التلميذ نفسه في {where} و{school_class}</translation>
    </message>
    <message>
        <source>{name} of {school_class} is {other} of {where}</source>
        <translation>‏{name} في {school_class} و{other} في {where} شخص واحد</translation>
    </message>
    <message>
        <source>{name} of {school_class} is the player {other}</source>
        <translation>‏{name} في {school_class} واللاعب {other} شخص واحد</translation>
    </message>
    <message numerus="yes">
        <source>{count} new pupils</source>
        <comment>{count} new pupil</comment>
        <translation>
            <numerusform>{count} تلميذ جديد</numerusform>
            <numerusform>تلميذ جديد واحد</numerusform>
            <numerusform>تلميذان جديدان</numerusform>
            <numerusform>{count} تلاميذ جدد</numerusform>
            <numerusform>{count} تلميذًا جديدًا</numerusform>
            <numerusform>{count} تلميذ جديد</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} who are players already</source>
        <comment>{count} who is a player already</comment>
        <translation>
            <numerusform>{count} من اللاعبين الحاليين</numerusform>
            <numerusform>{count} من اللاعبين الحاليين</numerusform>
            <numerusform>{count} من اللاعبين الحاليين</numerusform>
            <numerusform>{count} من اللاعبين الحاليين</numerusform>
            <numerusform>{count} من اللاعبين الحاليين</numerusform>
            <numerusform>{count} من اللاعبين الحاليين</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} in it already</source>
        <comment>{count} in it already</comment>
        <translation>
            <numerusform>{count} في الفصل من قبل</numerusform>
            <numerusform>{count} في الفصل من قبل</numerusform>
            <numerusform>{count} في الفصل من قبل</numerusform>
            <numerusform>{count} في الفصل من قبل</numerusform>
            <numerusform>{count} في الفصل من قبل</numerusform>
            <numerusform>{count} في الفصل من قبل</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} (new class)</source>
        <translation>‏{name} (فصل جديد)</translation>
    </message>
    <message numerus="yes">
        <source>and {count} more</source>
        <comment>and {count} more</comment>
        <translation>
            <numerusform>و{count} غير ذلك</numerusform>
            <numerusform>و{count} غير ذلك</numerusform>
            <numerusform>و{count} غير ذلك</numerusform>
            <numerusform>و{count} غير ذلك</numerusform>
            <numerusform>و{count} غير ذلك</numerusform>
            <numerusform>و{count} غير ذلك</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no class called “{name}”.</source>
        <translation>لا يوجد فصل باسم «{name}».</translation>
    </message>
    <message>
        <source>The classes are: {names}</source>
        <translation>الفصول هي: {names}</translation>
    </message>
    <message numerus="yes">
        <source>Add {count} pupils</source>
        <comment>Add {count} pupil</comment>
        <translation>
            <numerusform>إضافة {count} تلميذ</numerusform>
            <numerusform>إضافة تلميذ واحد</numerusform>
            <numerusform>إضافة تلميذين</numerusform>
            <numerusform>إضافة {count} تلاميذ</numerusform>
            <numerusform>إضافة {count} تلميذًا</numerusform>
            <numerusform>إضافة {count} تلميذ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} pupils</source>
        <comment>{count} pupil</comment>
        <translation>
            <numerusform>{count} تلميذ</numerusform>
            <numerusform>تلميذ واحد</numerusform>
            <numerusform>تلميذان</numerusform>
            <numerusform>{count} تلاميذ</numerusform>
            <numerusform>{count} تلميذًا</numerusform>
            <numerusform>{count} تلميذ</numerusform>
        </translation>
    </message>
    <message>
        <source>Archived, {pupils}</source>
        <translation>مؤرشف، {pupils}</translation>
    </message>
    <message>
        <source>In no class</source>
        <translation>بلا فصل</translation>
    </message>
    <message numerus="yes">
        <source>{count} ticked</source>
        <comment>{count} ticked</comment>
        <translation>
            <numerusform>المحدد: {count}</numerusform>
            <numerusform>المحدد: {count}</numerusform>
            <numerusform>المحدد: {count}</numerusform>
            <numerusform>المحدد: {count}</numerusform>
            <numerusform>المحدد: {count}</numerusform>
            <numerusform>المحدد: {count}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>colours</name>
    <message>
        <source>Black</source>
        <translation>أسود</translation>
    </message>
    <message>
        <source>Dark blue</source>
        <translation>أزرق داكن</translation>
    </message>
    <message>
        <source>Dark green</source>
        <translation>أخضر داكن</translation>
    </message>
    <message>
        <source>Dark teal</source>
        <translation>فيروزي داكن</translation>
    </message>
    <message>
        <source>Dark red</source>
        <translation>أحمر داكن</translation>
    </message>
    <message>
        <source>Dark pink</source>
        <translation>وردي داكن</translation>
    </message>
    <message>
        <source>Dark yellow</source>
        <translation>أصفر داكن</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>رمادي</translation>
    </message>
    <message>
        <source>Dark grey</source>
        <translation>رمادي داكن</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>أزرق</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>فيروزي</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>أحمر</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>وردي</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>أصفر</translation>
    </message>
    <message>
        <source>White</source>
        <translation>أبيض</translation>
    </message>
</context>
<context>
    <name>conflicts</name>
    <message>
        <source>“{name}” has changed meanwhile</source>
        <translation>طرأ تغيير على «{name}» في الأثناء</translation>
    </message>
    <message>
        <source>Another window or program has changed or renamed it.</source>
        <translation>غيّرت نافذة أخرى أو برنامج آخر المحتوى أو الاسم.</translation>
    </message>
    <message>
        <source>If you keep both, yours is named “{name}”.</source>
        <translation>عند إبقاء الاثنين، تُسمّى نسختك «{name}».</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>إبقاء الاثنين</translation>
    </message>
    <message>
        <source>If you replace it, the other changes are lost.</source>
        <translation>عند الاستبدال تضيع التغييرات الأخرى.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>“{name}” is no longer there</source>
        <translation>لم يعد لـ«{name}» وجود</translation>
    </message>
    <message>
        <source>Another window or program has deleted or moved it.</source>
        <translation>حذفت نافذة أخرى أو برنامج آخر الملف أو نقلته.</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>الحفظ مجددًا</translation>
    </message>
</context>
<context>
    <name>crashes</name>
    <message>
        <source>That did not work</source>
        <translation>لم ينجح ذلك</translation>
    </message>
    <message>
        <source>That was a fault in qtgames, not yours. The details are in {log}</source>
        <translation>هذا خلل في qtgames وليس خطأك. التفاصيل في {log}</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>حدث خطأ ما</translation>
    </message>
</context>
<context>
    <name>diamond</name>
    <message numerus="yes">
        <source>{category}: for {count} points</source>
        <comment>{category}: for {count} point</comment>
        <translation>
            <numerusform>‏{category}: مقابل {count} نقطة</numerusform>
            <numerusform>‏{category}: مقابل نقطة واحدة</numerusform>
            <numerusform>‏{category}: مقابل نقطتين</numerusform>
            <numerusform>‏{category}: مقابل {count} نقاط</numerusform>
            <numerusform>‏{category}: مقابل {count} نقطة</numerusform>
            <numerusform>‏{category}: مقابل {count} نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>1 to 3 choose a category, A to F or 1 to 6 answer, S skips, P starts Part 2, Esc pauses.</source>
        <translation>من 1 إلى 3 لاختيار الفئة، ومن A إلى F أو من 1 إلى 6 للإجابة، وS للتخطي، وP لبدء الجزء 2، وEsc للإيقاف المؤقت.</translation>
    </message>
    <message>
        <source>Part 1: answer</source>
        <translation>الجزء 1: الإجابة</translation>
    </message>
    <message>
        <source>Points buy time</source>
        <translation>النقاط تشتري الوقت</translation>
    </message>
    <message>
        <source>Part 2: gather</source>
        <translation>الجزء 2: جمع الألماس</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message numerus="yes">
        <source>{count} points</source>
        <comment>{count} point</comment>
        <translation>
            <numerusform>{count} نقطة</numerusform>
            <numerusform>نقطة واحدة</numerusform>
            <numerusform>نقطتان</numerusform>
            <numerusform>{count} نقاط</numerusform>
            <numerusform>{count} نقطة</numerusform>
            <numerusform>{count} نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>Each point buys 3 seconds of play.</source>
        <translation>كل نقطة تشتري 3 ثوانٍ من اللعب.</translation>
    </message>
    <message>
        <source>Each point buys 1 second of play.</source>
        <translation>كل نقطة تشتري ثانية من اللعب.</translation>
    </message>
    <message>
        <source>Every 3 points buy 1 second of play.</source>
        <translation>كل 3 نقاط تشتري ثانية من اللعب.</translation>
    </message>
    <message>
        <source>A wrong answer ends a streak.</source>
        <translation>الإجابة الخاطئة تنهي السلسلة.</translation>
    </message>
    <message>
        <source>A wrong answer costs nothing.</source>
        <translation>الإجابة الخاطئة لا تكلّف شيئًا.</translation>
    </message>
    <message>
        <source>This turn has no questions left.</source>
        <translation>لم تبقَ أسئلة في هذا الدور.</translation>
    </message>
    <message>
        <source>Choose a category</source>
        <translation>اختيار فئة</translation>
    </message>
    <message>
        <source>Ask and answer</source>
        <translation>سؤال وجواب</translation>
    </message>
    <message>
        <source>Question {number} of {count}</source>
        <translation>السؤال {number} من {count}</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>السؤال التالي</translation>
    </message>
    <message>
        <source>Start Part 2</source>
        <translation>بدء الجزء 2</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>إنهاء الدور</translation>
    </message>
    <message>
        <source>A right answer earns 10, 30 or 50 points, by category.</source>
        <translation>للإجابة الصحيحة 10 أو 30 أو 50 نقطة، حسب الفئة.</translation>
    </message>
    <message>
        <source>Players with a difficulty of their own earn 30 for each.</source>
        <translation>من له صعوبة خاصة ينال 30 عن كل إجابة.</translation>
    </message>
    <message>
        <source>Right answers in a row add a bonus to the score: {step} more each time, up to {most}.</source>
        <translation>الإجابات الصحيحة المتتالية تضيف مكافأة إلى النتيجة: تزيد {step} كل مرة، حتى {most}.</translation>
    </message>
    <message numerus="yes">
        <source>A turn has {count} questions.</source>
        <comment>A turn has {count} question.</comment>
        <translation>
            <numerusform>في كل دور {count} سؤال.</numerusform>
            <numerusform>في كل دور سؤال واحد.</numerusform>
            <numerusform>في كل دور سؤالان.</numerusform>
            <numerusform>في كل دور {count} أسئلة.</numerusform>
            <numerusform>في كل دور {count} سؤالًا.</numerusform>
            <numerusform>في كل دور {count} سؤال.</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer as many as you like.</source>
        <translation>يمكنك الإجابة عن أي عدد من الأسئلة.</translation>
    </message>
    <message>
        <source>Move the wand with the four buttons, the arrow keys or W, A, S and D.</source>
        <translation>تتحرك العصا بالأزرار الأربعة أو مفاتيح الأسهم أو W وA وS وD.</translation>
    </message>
    <message>
        <source>Take the last diamond, and more appear.</source>
        <translation>بعد أخذ آخر ماسة يظهر المزيد.</translation>
    </message>
    <message>
        <source>Rocks are in the way, but there is always a route.</source>
        <translation>الصخور تعترض الطريق، لكن هناك ممر دائمًا.</translation>
    </message>
    <message>
        <source>Your points from the questions, and 100 for each diamond.</source>
        <translation>نقاطك من الأسئلة، و100 لكل ماسة.</translation>
    </message>
    <message numerus="yes">
        <source>There are {count} rounds.</source>
        <comment>There is {count} round.</comment>
        <translation>
            <numerusform>في اللعبة {count} جولة.</numerusform>
            <numerusform>في اللعبة جولة واحدة.</numerusform>
            <numerusform>في اللعبة جولتان.</numerusform>
            <numerusform>في اللعبة {count} جولات.</numerusform>
            <numerusform>في اللعبة {count} جولة.</numerusform>
            <numerusform>في اللعبة {count} جولة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Players take turns, and the highest score wins.</source>
        <translation>يتناوب اللاعبون، وتفوز أعلى نتيجة.</translation>
    </message>
    <message>
        <source>Up {count}. Basket: {basket}.</source>
        <translation>لأعلى {count}. السلة: {basket}.</translation>
    </message>
    <message>
        <source>Down {count}. Basket: {basket}.</source>
        <translation>لأسفل {count}. السلة: {basket}.</translation>
    </message>
    <message>
        <source>Left {count}. Basket: {basket}.</source>
        <translation>لليسار {count}. السلة: {basket}.</translation>
    </message>
    <message>
        <source>Right {count}. Basket: {basket}.</source>
        <translation>لليمين {count}. السلة: {basket}.</translation>
    </message>
    <message>
        <source>Round {round} of {count}</source>
        <translation>الجولة {round} من {count}</translation>
    </message>
    <message>
        <source>{name}: +{points}</source>
        <translation>‏{name}: +{points}</translation>
    </message>
    <message numerus="yes">
        <source>{count} diamonds gathered
Next: {coming}</source>
        <comment>{count} diamond gathered
Next: {coming}</comment>
        <translation>
            <numerusform>الحصيلة: {count} ماسة
التالي: {coming}</numerusform>
            <numerusform>الحصيلة: ماسة واحدة
التالي: {coming}</numerusform>
            <numerusform>الحصيلة: ماستان
التالي: {coming}</numerusform>
            <numerusform>الحصيلة: {count} ماسات
التالي: {coming}</numerusform>
            <numerusform>الحصيلة: {count} ماسة
التالي: {coming}</numerusform>
            <numerusform>الحصيلة: {count} ماسة
التالي: {coming}</numerusform>
        </translation>
    </message>
    <message>
        <source>{points} from questions + {count} × 100 from diamonds</source>
        <translation>{points} من الأسئلة + {count} × 100 من الألماس</translation>
    </message>
    <message>
        <source>A batch has 3 to 10 diamonds, each on a cell of its own.</source>
        <translation>في الدفعة من 3 إلى 10 ماسات، كل واحدة في خانة وحدها.</translation>
    </message>
    <message>
        <source>{place} is not a free cell that the tool can reach.</source>
        <translation>‏{place} ليست خانة فارغة تصل إليها الأداة.</translation>
    </message>
    <message>
        <source>The tool and the rocks need a cell each, inside the matrix.</source>
        <translation>تحتاج الأداة وكل صخرة إلى خانة خاصة داخل الشبكة.</translation>
    </message>
    <message>
        <source>The rocks wall off part of the matrix.</source>
        <translation>الصخور تعزل جزءًا من الشبكة.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>انتهت اللعبة.</translation>
    </message>
    <message>
        <source>That cannot be done in Part 1.</source>
        <translation>لا يمكن فعل ذلك في الجزء 1.</translation>
    </message>
    <message>
        <source>The answer needs a category.</source>
        <translation>تحتاج الإجابة إلى فئة.</translation>
    </message>
    <message>
        <source>The category is not that of the question.</source>
        <translation>الفئة ليست فئة السؤال.</translation>
    </message>
    <message>
        <source>With no points there is no time to play.</source>
        <translation>بلا نقاط لا وقت للعب.</translation>
    </message>
    <message numerus="yes">
        <source>The rules ask for {count} rocks.</source>
        <comment>The rules ask for {count} rock.</comment>
        <translation>
            <numerusform>تتطلب القواعد {count} صخرة.</numerusform>
            <numerusform>تتطلب القواعد صخرة واحدة.</numerusform>
            <numerusform>تتطلب القواعد صخرتين.</numerusform>
            <numerusform>تتطلب القواعد {count} صخور.</numerusform>
            <numerusform>تتطلب القواعد {count} صخرة.</numerusform>
            <numerusform>تتطلب القواعد {count} صخرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are diamonds left.</source>
        <translation>ما زال هناك ألماس.</translation>
    </message>
    <message>
        <source>That cannot be done in Part 2.</source>
        <translation>لا يمكن فعل ذلك في الجزء 2.</translation>
    </message>
</context>
<context>
    <name>dice</name>
    <message>
        <source>Press any key to continue...</source>
        <translation>أي مفتاح للمتابعة...</translation>
    </message>
    <message>
        <source>Hit ESC to exit, any other key to roll again...</source>
        <translation>‏ESC للخروج، وأي مفتاح آخر للرمي مجددًا...</translation>
    </message>
    <message>
        <source>Shaking dice now...</source>
        <translation>جارٍ هزّ النرد...</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>الاسم:</translation>
    </message>
    <message>
        <source>Student number:</source>
        <translation>رقم الطالب:</translation>
    </message>
    <message>
        <source>Set:</source>
        <translation>المجموعة:</translation>
    </message>
    <message>
        <source>This program rolls two dice.</source>
        <translation>هذا البرنامج يرمي نردين.</translation>
    </message>
    <message>
        <source>Sum: {first} + {second} = {total}</source>
        <translation>المجموع: ⁦{first} + {second} = {total}⁩</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} rolls so far</source>
        <comment>{count:,} roll so far</comment>
        <translation>
            <numerusform>{count:,} رمية حتى الآن</numerusform>
            <numerusform>رمية واحدة حتى الآن</numerusform>
            <numerusform>رميتان حتى الآن</numerusform>
            <numerusform>{count:,} رميات حتى الآن</numerusform>
            <numerusform>{count:,} رمية حتى الآن</numerusform>
            <numerusform>{count:,} رمية حتى الآن</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} rolls</source>
        <comment>{count:,} roll</comment>
        <translation>
            <numerusform>{count:,} رمية</numerusform>
            <numerusform>رمية واحدة</numerusform>
            <numerusform>رميتان</numerusform>
            <numerusform>{count:,} رميات</numerusform>
            <numerusform>{count:,} رمية</numerusform>
            <numerusform>{count:,} رمية</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>documents</name>
    <message>
        <source>&quot;content&quot; and &quot;options&quot; differ in length.</source>
        <translation>يختلف طول &quot;content&quot; عن طول &quot;options&quot;.</translation>
    </message>
    <message>
        <source>This is not readable JSON.</source>
        <translation>هذا ليس JSON يمكن قراءته.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; and &quot;{other}&quot; do not agree.</source>
        <translation>لا توافق بين &quot;{key}&quot; و&quot;{other}&quot;.</translation>
    </message>
    <message>
        <source>Format {version} needs a newer release of qtgames.</source>
        <translation>يحتاج التنسيق {version} إلى إصدار أحدث من qtgames.</translation>
    </message>
    <message>
        <source>There is no format {version}.</source>
        <translation>لا يوجد تنسيق {version}.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is missing.</source>
        <translation>الحقل &quot;{key}&quot; مفقود.</translation>
    </message>
    <message>
        <source>a list of {count}</source>
        <translation>قائمة من {count}</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>عدد صحيح</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>عدد</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>‏true أو false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>نص</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>قائمة</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>كائن</translation>
    </message>
    <message>
        <source>keyed by numbers</source>
        <translation>كائن مفاتيحه أعداد</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be {wanted}, not {found}.</source>
        <translation>المطلوب في &quot;{key}&quot;: {wanted}، لا {found}.</translation>
    </message>
    <message>
        <source>line {line}, column {column}: This is not valid JSON: {why}.</source>
        <translation>السطر {line}، العمود {column}: هذا ليس JSON صالحًا: {why}.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8. Save it again as UTF-8.</source>
        <translation>الملف ليس بترميز UTF-8. يُرجى حفظه مجددًا بترميز UTF-8.</translation>
    </message>
    <message>
        <source>The file must hold one JSON object.</source>
        <translation>يجب أن يحوي الملف كائن JSON واحدًا.</translation>
    </message>
    <message>
        <source>Cell {key}: two jumps start here.</source>
        <translation>الخانة {key}: تبدأ هنا قفزتان.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is given twice.</source>
        <translation>ورد &quot;{key}&quot; مرتين.</translation>
    </message>
    <message>
        <source>Did you mean &quot;{name}&quot;?</source>
        <translation>هل المقصود &quot;{name}&quot;؟</translation>
    </message>
    <message>
        <source>There are: {names}.</source>
        <translation>الموجود: {names}.</translation>
    </message>
</context>
<context>
    <name>drills</name>
    <message>
        <source>What is {part} of {whole}?</source>
        <translation>كم يساوي {part} من {whole}؟</translation>
    </message>
    <message>
        <source>Find the missing number: {equation}</source>
        <translation>ما العدد الناقص؟ {equation}</translation>
    </message>
    <message>
        <source>What is {expression}?</source>
        <translation>ما ناتج {expression}؟</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>جداول الضرب</translation>
    </message>
    <message>
        <source>Addition</source>
        <translation>الجمع</translation>
    </message>
    <message>
        <source>Subtraction</source>
        <translation>الطرح</translation>
    </message>
    <message>
        <source>Multiplication</source>
        <translation>الضرب</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>القسمة</translation>
    </message>
    <message>
        <source>Fractions of amounts</source>
        <translation>كسر من كمية</translation>
    </message>
    <message>
        <source>Equivalent fractions</source>
        <translation>الكسور المتكافئة</translation>
    </message>
    <message>
        <source>Adding fractions</source>
        <translation>جمع الكسور</translation>
    </message>
    <message>
        <source>Subtracting fractions</source>
        <translation>طرح الكسور</translation>
    </message>
    <message>
        <source>Multiplying fractions</source>
        <translation>ضرب الكسور</translation>
    </message>
    <message>
        <source>Dividing fractions</source>
        <translation>قسمة الكسور</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>العدّ</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>كم بقي؟</translation>
    </message>
    <message>
        <source>Missing numbers</source>
        <translation>الأعداد الناقصة</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>المختلف</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>الظلال</translation>
    </message>
    <message>
        <source>Big and small</source>
        <translation>كبير وصغير</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>الألوان</translation>
    </message>
    <message>
        <source>Missing halves</source>
        <translation>النصف الآخر</translation>
    </message>
    <message>
        <source>Adding dots</source>
        <translation>جمع النقاط</translation>
    </message>
    <message>
        <source>Which has more?</source>
        <translation>أيها أكثر؟</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>الأشكال</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>الأنماط</translation>
    </message>
    <message>
        <source>Check it backwards: {working}.</source>
        <translation>نتحقق بالعكس: {working}.</translation>
    </message>
    <message>
        <source>Take two steps: {first}, then {second}.</source>
        <translation>نحلّها بخطوتين: {first}، ثم {second}.</translation>
    </message>
    <message>
        <source>Count on from {start}: {numbers}.</source>
        <translation>نعدّ تصاعديًا من {start}: {numbers}.</translation>
    </message>
    <message>
        <source>Count back from {start}: {numbers}.</source>
        <translation>نعدّ تنازليًا من {start}: {numbers}.</translation>
    </message>
    <message>
        <source>Split {number} into tens and ones: {working}.</source>
        <translation>نفكك {number} إلى عشرات وآحاد: {working}.</translation>
    </message>
    <message>
        <source>Go one step on in the table: {working}.</source>
        <translation>نتقدم خطوة في الجدول: {working}.</translation>
    </message>
    <message>
        <source>Dividing undoes multiplying: {working}.</source>
        <translation>القسمة عكس الضرب: {working}.</translation>
    </message>
    <message>
        <source>Divide by the bottom number: {working}.</source>
        <translation>نقسم على المقام: {working}.</translation>
    </message>
    <message>
        <source>Divide by the bottom, multiply by the top: {working}.</source>
        <translation>نقسم على المقام ونضرب في البسط: {working}.</translation>
    </message>
    <message>
        <source>Treat both alike: {bottom}, so {top}.</source>
        <translation>نعامل البسط والمقام بالمثل: {bottom}، إذن {top}.</translation>
    </message>
    <message>
        <source>The pieces are one size, so the bottom stays: {working}.</source>
        <translation>الأجزاء متساوية، فيبقى المقام كما هو: {working}.</translation>
    </message>
    <message>
        <source>Give both the same bottom first: {working}.</source>
        <translation>نوحّد المقامين أولًا: {working}.</translation>
    </message>
    <message>
        <source>Multiply the tops, and then the bottoms: {working}.</source>
        <translation>نضرب البسطين، ثم المقامين: {working}.</translation>
    </message>
    <message>
        <source>Flip the second fraction and multiply: {working}.</source>
        <translation>نقلب الكسر الثاني ونضرب: {working}.</translation>
    </message>
</context>
<context>
    <name>early</name>
    <message>
        <source>pink</source>
        <translation>وردي</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>أزرق</translation>
    </message>
    <message>
        <source>green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>أصفر</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>بنفسجي</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>دائرة</translation>
    </message>
    <message>
        <source>square</source>
        <translation>مربع</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>مثلث</translation>
    </message>
    <message>
        <source>star</source>
        <translation>نجمة</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>قلب</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>مستطيل</translation>
    </message>
    <message>
        <source>oval</source>
        <translation>بيضاوي</translation>
    </message>
    <message>
        <source>pentagon</source>
        <translation>خماسي</translation>
    </message>
    <message>
        <source>hexagon</source>
        <translation>سداسي</translation>
    </message>
    <message numerus="yes">
        <source>{count} dots</source>
        <comment>{count} dot</comment>
        <translation>
            <numerusform>{count} نقطة</numerusform>
            <numerusform>نقطة واحدة</numerusform>
            <numerusform>نقطتان</numerusform>
            <numerusform>{count} نقاط</numerusform>
            <numerusform>{count} نقطة</numerusform>
            <numerusform>{count} نقطة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} gems</source>
        <comment>{count} gem</comment>
        <translation>
            <numerusform>{count} جوهرة</numerusform>
            <numerusform>جوهرة واحدة</numerusform>
            <numerusform>جوهرتان</numerusform>
            <numerusform>{count} جواهر</numerusform>
            <numerusform>{count} جوهرة</numerusform>
            <numerusform>{count} جوهرة</numerusform>
        </translation>
    </message>
    <message>
        <source>Gem.</source>
        <translation>جوهرة.</translation>
    </message>
    <message>
        <source>How many gems?</source>
        <translation>كم جوهرة؟</translation>
    </message>
    <message>
        <source>How many can you see?</source>
        <translation>كم شيئًا نرى؟</translation>
    </message>
    <message>
        <source>Count them: {numbers}.</source>
        <translation>نعدّها: {numbers}.</translation>
    </message>
    <message>
        <source>Two dice, with {first} and {second}.</source>
        <translation>نردان، عليهما {first} و{second}.</translation>
    </message>
    <message>
        <source>How many dots in all?</source>
        <translation>كم مجموع النقاط؟</translation>
    </message>
    <message>
        <source>Three heaps. The largest is ringed.</source>
        <translation>ثلاث كومات، وحول أكبرها دائرة.</translation>
    </message>
    <message>
        <source>Which has more than the others?</source>
        <translation>أي كومة فيها أكثر من غيرها؟</translation>
    </message>
    <message>
        <source>{most} is more than {next}.</source>
        <translation>{most} أكثر من {next}.</translation>
    </message>
    <message>
        <source>In all: {count}. Crossed out: {taken}.</source>
        <translation>الكل: {count}. المشطوب: {taken}.</translation>
    </message>
    <message>
        <source>{count} take away {taken} leaves {left}.</source>
        <translation>{count} ناقص {taken} يساوي {left}.</translation>
    </message>
    <message>
        <source>How many are left?</source>
        <translation>كم بقي؟</translation>
    </message>
    <message>
        <source>Which number is missing?</source>
        <translation>ما العدد الناقص؟</translation>
    </message>
    <message>
        <source>Find the shape: {shape}.</source>
        <translation>أين هذا الشكل: {shape}؟</translation>
    </message>
    <message>
        <source>A dotted outline.</source>
        <translation>شكل مرسوم بخط منقّط.</translation>
    </message>
    <message>
        <source>Six shapes. The odd one is ringed.</source>
        <translation>ستة أشكال. حول المختلف منها دائرة.</translation>
    </message>
    <message>
        <source>Which is the odd one out?</source>
        <translation>أيّها المختلف؟</translation>
    </message>
    <message>
        <source>The others are all the same thing.</source>
        <translation>البقية كلها الشيء نفسه.</translation>
    </message>
    <message>
        <source>The others are all the same colour.</source>
        <translation>البقية كلها باللون نفسه.</translation>
    </message>
    <message>
        <source>Which is a different colour?</source>
        <translation>أيّها بلون مختلف؟</translation>
    </message>
    <message>
        <source>The others are all animals.</source>
        <translation>البقية كلها حيوانات.</translation>
    </message>
    <message>
        <source>The others are all things to eat.</source>
        <translation>البقية كلها أشياء نأكلها.</translation>
    </message>
    <message>
        <source>The others are all things to ride in.</source>
        <translation>البقية كلها أشياء نركبها.</translation>
    </message>
    <message>
        <source>Whose shadow is this?</source>
        <translation>لمن هذا الظل؟</translation>
    </message>
    <message>
        <source>A shadow.</source>
        <translation>ظل.</translation>
    </message>
    <message>
        <source>A shape stays the same when it is turned.</source>
        <translation>يبقى الشكل نفسه إذا أدرناه.</translation>
    </message>
    <message>
        <source>Which is the biggest?</source>
        <translation>أيّها الأكبر؟</translation>
    </message>
    <message>
        <source>Which is the smallest?</source>
        <translation>أيّها الأصغر؟</translation>
    </message>
    <message>
        <source>Which is the longest?</source>
        <translation>أيّها الأطول؟</translation>
    </message>
    <message>
        <source>Which is the shortest?</source>
        <translation>أيّها الأقصر؟</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>قلم</translation>
    </message>
    <message>
        <source>{thing}, size {size}</source>
        <translation>{thing}، الحجم {size}</translation>
    </message>
    <message>
        <source>Three sizes. One is ringed.</source>
        <translation>ثلاثة أحجام. حول أحدها دائرة.</translation>
    </message>
    <message>
        <source>A splash of paint.</source>
        <translation>بقعة طلاء.</translation>
    </message>
    <message>
        <source>Which is the same colour?</source>
        <translation>أيّها باللون نفسه؟</translation>
    </message>
    <message>
        <source>The colour is {colour}.</source>
        <translation>اللون {colour}.</translation>
    </message>
    <message>
        <source>Find the other half.</source>
        <translation>أين النصف الآخر؟</translation>
    </message>
    <message>
        <source>Half of a picture.</source>
        <translation>نصف صورة.</translation>
    </message>
    <message>
        <source>What comes next?</source>
        <translation>ما التالي؟</translation>
    </message>
    <message>
        <source>Again and again: {shapes}.</source>
        <translation>مرة بعد مرة: {shapes}.</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>سمكة</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>بطة</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>قطة</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>أرنب</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>حلزون</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>فراشة</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>دعسوقة</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>سلحفاة</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>ضفدع</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>بومة</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>تفاحة</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>كمثرى</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>موزة</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>جزرة</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>فراولة</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>كرز</translation>
    </message>
    <message>
        <source>car</source>
        <translation>سيارة</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>حافلة</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>قارب</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>صاروخ</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>طائرة</translation>
    </message>
    <message>
        <source>train</source>
        <translation>قطار</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>شجرة</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>زهرة</translation>
    </message>
    <message>
        <source>house</source>
        <translation>بيت</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>بالون</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>مظلة</translation>
    </message>
</context>
<context>
    <name>encodings</name>
    <message>
        <source>Western</source>
        <translation>غربي</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>تركي</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>أوروبا الوسطى</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>بلطيقي</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>سيريلي</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>يوناني</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>العبرية</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>العربية</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>التايلاندية</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>اليابانية</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>الكورية</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>الصينية</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>The file is larger than the limit of {limit} MB.</source>
        <translation>يتجاوز الملف حد {limit} ميغابايت.</translation>
    </message>
    <message>
        <source>Another program is using the file.</source>
        <translation>برنامج آخر يستخدم الملف.</translation>
    </message>
    <message>
        <source>A newer release of qtgames made this file. It is left as it is.</source>
        <translation>أُنشئ هذا الملف بإصدار أحدث من qtgames، فتُرك كما هو.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>هذا مجلد لا ملف.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>لا يوجد ملف كهذا.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>تعذّرت قراءة الملف: {reason}.</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>تعذّرت كتابة الملف: {reason}.</translation>
    </message>
    <message>
        <source>The file seems to be open in another program. Close it there first.</source>
        <translation>يبدو أن الملف مفتوح في برنامج آخر. يُرجى إغلاقه هناك أولًا.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>تعذّرت قراءة المجلد: {reason}.</translation>
    </message>
</context>
<context>
    <name>fonts</name>
    <message>
        <source>This computer has no font for {scripts}, so you see empty boxes.</source>
        <translation>ليس في هذا الحاسوب خط لعرض {scripts}، لذلك تظهر مربعات فارغة.</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>الصينية</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>اليابانية</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>الكورية</translation>
    </message>
    <message>
        <source>Hindi (Devanagari)</source>
        <translation>الهندية (ديفاناغاري)</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>العربية</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>العبرية</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>البنغالية</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>التايلاندية</translation>
    </message>
    <message>
        <source>emoji</source>
        <translation>الرموز التعبيرية</translation>
    </message>
    <message>
        <source>some symbols</source>
        <translation>بعض الرموز</translation>
    </message>
    <message>
        <source>Add the language in Windows Settings, under Time &amp; language, then restart qtgames.</source>
        <translation>يُرجى إضافة اللغة من «الوقت واللغة» في إعدادات Windows، ثم إعادة تشغيل qtgames.</translation>
    </message>
    <message>
        <source>Install {fonts}, then restart qtgames.</source>
        <translation>يُرجى تثبيت {fonts}، ثم إعادة تشغيل qtgames.</translation>
    </message>
</context>
<context>
    <name>formulas</name>
    <message>
        <source>The formula is longer than {limit} characters.</source>
        <translation>تتجاوز الصيغة حد الأحرف ({limit}).</translation>
    </message>
    <message>
        <source>The formula has more than {limit} levels inside one another.</source>
        <translation>تتجاوز الصيغة حد المستويات المتداخلة ({limit}).</translation>
    </message>
    <message>
        <source>The formula has more than {limit} parts.</source>
        <translation>تتجاوز الصيغة حد الأجزاء ({limit}).</translation>
    </message>
    <message>
        <source>The formula has more than {limit} lines.</source>
        <translation>تتجاوز الصيغة حد الأسطر ({limit}).</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>الصيغة فارغة.</translation>
    </message>
    <message>
        <source>The formula’s curly braces do not pair up.</source>
        <translation>الأقواس المعقوفة في الصيغة غير متقابلة.</translation>
    </message>
    <message>
        <source>The command {name} is not known.</source>
        <translation>الأمر {name} غير معروف.</translation>
    </message>
    <message>
        <source>The colour “{name}” is not known.</source>
        <translation>اللون «{name}» غير معروف.</translation>
    </message>
    <message>
        <source>The other half of {name} is missing.</source>
        <translation>النصف الآخر من {name} مفقود.</translation>
    </message>
    <message>
        <source>Something is missing after {name}.</source>
        <translation>ينقص شيء بعد {name}.</translation>
    </message>
    <message>
        <source>The sign {name} is used twice in a row. Put curly braces round one part.</source>
        <translation>العلامة {name} مستخدمة مرتين متتاليتين. يلزم وضع أحد الجزأين بين قوسين معقوفين.</translation>
    </message>
    <message>
        <source>The MathML is not well formed.</source>
        <translation>بنية MathML غير سليمة.</translation>
    </message>
    <message>
        <source>The MathML element {name} cannot be drawn.</source>
        <translation>لا يمكن رسم العنصر {name} من MathML.</translation>
    </message>
    <message>
        <source>double bond</source>
        <translation>رابطة ثنائية</translation>
    </message>
    <message>
        <source>triple bond</source>
        <translation>رابطة ثلاثية</translation>
    </message>
    <message>
        <source>{number} percent</source>
        <translation>{number} في المئة</translation>
    </message>
    <message>
        <source>{whole} and {fraction}</source>
        <translation>{whole} و{fraction}</translation>
    </message>
    <message>
        <source>{start} {digits} recurring</source>
        <translation>{start} {digits} دوري</translation>
    </message>
    <message>
        <source>point</source>
        <translation>فاصلة</translation>
    </message>
    <message>
        <source>{function} of {value}</source>
        <translation>{function} لـ {value}</translation>
    </message>
    <message>
        <source>{top} choose {bottom}</source>
        <translation>{top} توافيق {bottom}</translation>
    </message>
    <message>
        <source>{top} over {bottom}</source>
        <translation>{top} على {bottom}</translation>
    </message>
    <message>
        <source>the fraction with {top} on top and {bottom} below</source>
        <translation>كسر بسطه {top} ومقامه {bottom}</translation>
    </message>
    <message>
        <source>the square root of {body}</source>
        <translation>الجذر التربيعي لـ {body}</translation>
    </message>
    <message>
        <source>the cube root of {body}</source>
        <translation>الجذر التكعيبي لـ {body}</translation>
    </message>
    <message>
        <source>the root of order {index} of {body}</source>
        <translation>الجذر من الرتبة {index} لـ {body}</translation>
    </message>
    <message>
        <source>end of root</source>
        <translation>نهاية الجذر</translation>
    </message>
    <message>
        <source>{operation} from {start} to {end} of</source>
        <translation>{operation} من {start} إلى {end} للمقدار</translation>
    </message>
    <message>
        <source>log to base {base} of</source>
        <translation>لوغاريتم للأساس {base} للمقدار</translation>
    </message>
    <message>
        <source>{base} sub {index}</source>
        <translation>{base} دليل {index}</translation>
    </message>
    <message>
        <source>{base} squared</source>
        <translation>{base} تربيع</translation>
    </message>
    <message>
        <source>{base} cubed</source>
        <translation>{base} تكعيب</translation>
    </message>
    <message>
        <source>{base} to the power of {power}</source>
        <translation>{base} أُس {power}</translation>
    </message>
    <message>
        <source>end of power</source>
        <translation>نهاية الأس</translation>
    </message>
    <message>
        <source>the absolute value of {body}</source>
        <translation>القيمة المطلقة لـ {body}</translation>
    </message>
    <message>
        <source>times</source>
        <translation>ضرب</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>مقسومًا على</translation>
    </message>
    <message>
        <source>is less than or equal to</source>
        <translation>أصغر من أو يساوي</translation>
    </message>
    <message>
        <source>is greater than or equal to</source>
        <translation>أكبر من أو يساوي</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>زائد</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>ناقص</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <translation>زائد أو ناقص</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>يساوي</translation>
    </message>
    <message>
        <source>is to</source>
        <translation>إلى</translation>
    </message>
    <message>
        <source>is not equal to</source>
        <translation>لا يساوي</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>يساوي تقريبًا</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>أصغر من</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>أكبر من</translation>
    </message>
    <message>
        <source>is equivalent to</source>
        <translation>يكافئ</translation>
    </message>
    <message>
        <source>is congruent to</source>
        <translation>يطابق</translation>
    </message>
    <message>
        <source>is similar to</source>
        <translation>يشابه</translation>
    </message>
    <message>
        <source>is proportional to</source>
        <translation>يتناسب مع</translation>
    </message>
    <message>
        <source>is parallel to</source>
        <translation>يوازي</translation>
    </message>
    <message>
        <source>is perpendicular to</source>
        <translation>عمودي على</translation>
    </message>
    <message>
        <source>is an element of</source>
        <translation>ينتمي إلى</translation>
    </message>
    <message>
        <source>is not an element of</source>
        <translation>لا ينتمي إلى</translation>
    </message>
    <message>
        <source>is a subset of</source>
        <translation>مجموعة جزئية من</translation>
    </message>
    <message>
        <source>union</source>
        <translation>اتحاد</translation>
    </message>
    <message>
        <source>intersection</source>
        <translation>تقاطع</translation>
    </message>
    <message>
        <source>the empty set</source>
        <translation>المجموعة الخالية</translation>
    </message>
    <message>
        <source>goes to</source>
        <translation>يؤول إلى</translation>
    </message>
    <message>
        <source>implies</source>
        <translation>يستلزم</translation>
    </message>
    <message>
        <source>if and only if</source>
        <translation>إذا وفقط إذا</translation>
    </message>
    <message>
        <source>is in equilibrium with</source>
        <translation>في اتزان مع</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>فتح قوس</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>إغلاق قوس</translation>
    </message>
    <message>
        <source>open curly bracket</source>
        <translation>فتح قوس معقوف</translation>
    </message>
    <message>
        <source>close curly bracket</source>
        <translation>إغلاق قوس معقوف</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>ما لا نهاية</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>درجة</translation>
    </message>
    <message>
        <source>prime</source>
        <translation>شرطة</translation>
    </message>
    <message>
        <source>factorial</source>
        <translation>مضروب</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>زاوية</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>مثلث</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>فراغ</translation>
    </message>
    <message>
        <source>root</source>
        <translation>جذر</translation>
    </message>
    <message>
        <source>and so on</source>
        <translation>وهكذا</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>المجموع</translation>
    </message>
    <message>
        <source>the product</source>
        <translation>حاصل الضرب</translation>
    </message>
    <message>
        <source>the integral</source>
        <translation>التكامل</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>ألفا</translation>
    </message>
    <message>
        <source>gamma</source>
        <translation>غاما</translation>
    </message>
    <message>
        <source>theta</source>
        <translation>ثيتا</translation>
    </message>
    <message>
        <source>phi</source>
        <translation>فاي</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>جيب</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>جيب التمام</translation>
    </message>
    <message>
        <source>tangent</source>
        <translation>ظل</translation>
    </message>
    <message>
        <source>cotangent</source>
        <translation>ظل التمام</translation>
    </message>
    <message>
        <source>natural log</source>
        <translation>اللوغاريتم الطبيعي</translation>
    </message>
    <message>
        <source>the limit</source>
        <translation>النهاية</translation>
    </message>
    <message>
        <source>yields</source>
        <translation>يعطي</translation>
    </message>
    <message>
        <source>dot</source>
        <translation>نقطة</translation>
    </message>
    <message>
        <source>given off as gas</source>
        <translation>يتصاعد غازًا</translation>
    </message>
    <message>
        <source>as a precipitate</source>
        <translation>على شكل راسب</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>صلب</translation>
    </message>
    <message>
        <source>liquid</source>
        <translation>سائل</translation>
    </message>
    <message>
        <source>gas</source>
        <translation>غاز</translation>
    </message>
    <message>
        <source>aqueous</source>
        <translation>محلول مائي</translation>
    </message>
    <message>
        <source>vector {body}</source>
        <translation>المتجه {body}</translation>
    </message>
    <message>
        <source>{body} bar</source>
        <translation>{body} فوقه خط</translation>
    </message>
    <message>
        <source>{body} hat</source>
        <translation>{body} فوقه قبعة</translation>
    </message>
    <message>
        <source>angle {body}</source>
        <translation>الزاوية {body}</translation>
    </message>
    <message>
        <source>arc {body}</source>
        <translation>القوس {body}</translation>
    </message>
    <message numerus="yes">
        <source>{count} halves</source>
        <comment>{count} half</comment>
        <translation>
            <numerusform>{count} نصف</numerusform>
            <numerusform>نصف</numerusform>
            <numerusform>نصفان</numerusform>
            <numerusform>{count} أنصاف</numerusform>
            <numerusform>{count} نصفًا</numerusform>
            <numerusform>{count} نصف</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} thirds</source>
        <comment>{count} third</comment>
        <translation>
            <numerusform>{count} ثلث</numerusform>
            <numerusform>ثُلث</numerusform>
            <numerusform>ثُلثان</numerusform>
            <numerusform>{count} أثلاث</numerusform>
            <numerusform>{count} ثلثًا</numerusform>
            <numerusform>{count} ثلث</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} quarters</source>
        <comment>{count} quarter</comment>
        <translation>
            <numerusform>{count} ربع</numerusform>
            <numerusform>رُبع</numerusform>
            <numerusform>رُبعان</numerusform>
            <numerusform>{count} أرباع</numerusform>
            <numerusform>{count} ربعًا</numerusform>
            <numerusform>{count} ربع</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} fifths</source>
        <comment>{count} fifth</comment>
        <translation>
            <numerusform>{count} خُمس</numerusform>
            <numerusform>خُمس</numerusform>
            <numerusform>خُمسان</numerusform>
            <numerusform>{count} أخماس</numerusform>
            <numerusform>{count} خُمسًا</numerusform>
            <numerusform>{count} خُمس</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} sixths</source>
        <comment>{count} sixth</comment>
        <translation>
            <numerusform>{count} سدس</numerusform>
            <numerusform>سُدس</numerusform>
            <numerusform>سُدسان</numerusform>
            <numerusform>{count} أسداس</numerusform>
            <numerusform>{count} سدسًا</numerusform>
            <numerusform>{count} سدس</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} sevenths</source>
        <comment>{count} seventh</comment>
        <translation>
            <numerusform>{count} سُبع</numerusform>
            <numerusform>سُبع</numerusform>
            <numerusform>سُبعان</numerusform>
            <numerusform>{count} أسباع</numerusform>
            <numerusform>{count} سُبعًا</numerusform>
            <numerusform>{count} سُبع</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} eighths</source>
        <comment>{count} eighth</comment>
        <translation>
            <numerusform>{count} ثُمن</numerusform>
            <numerusform>ثُمن</numerusform>
            <numerusform>ثُمنان</numerusform>
            <numerusform>{count} أثمان</numerusform>
            <numerusform>{count} ثُمنًا</numerusform>
            <numerusform>{count} ثُمن</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} ninths</source>
        <comment>{count} ninth</comment>
        <translation>
            <numerusform>{count} تُسع</numerusform>
            <numerusform>تُسع</numerusform>
            <numerusform>تُسعان</numerusform>
            <numerusform>{count} أتساع</numerusform>
            <numerusform>{count} تُسعًا</numerusform>
            <numerusform>{count} تُسع</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} tenths</source>
        <comment>{count} tenth</comment>
        <translation>
            <numerusform>{count} عُشر</numerusform>
            <numerusform>عُشر</numerusform>
            <numerusform>عُشران</numerusform>
            <numerusform>{count} أعشار</numerusform>
            <numerusform>{count} عُشرًا</numerusform>
            <numerusform>{count} عُشر</numerusform>
        </translation>
    </message>
    <message>
        <source>one, two, three, four, five, six, seven, eight, nine, ten</source>
        <translation>واحد, اثنان, ثلاثة, أربعة, خمسة, ستة, سبعة, ثمانية, تسعة, عشرة</translation>
    </message>
    <message>
        <source>(picture)</source>
        <translation>(صورة)</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>F2 enlarges a picture.</source>
        <translation>‏F2 يكبّر الصورة.</translation>
    </message>
    <message>
        <source>Getting the game ready…</source>
        <translation>جارٍ تجهيز اللعبة…</translation>
    </message>
    <message>
        <source>The game cannot start</source>
        <translation>تعذّر بدء اللعبة</translation>
    </message>
    <message>
        <source>Classic asks {played} of {all}</source>
        <translation>الكلاسيكي يطرح {played} من {all}</translation>
    </message>
    <message>
        <source>It has no question with one right option.</source>
        <translation>ليس فيه سؤال بخيار صحيح واحد.</translation>
    </message>
    <message>
        <source>“{bank}” cannot be read now, so other questions stand in.
{cause}</source>
        <translation>تتعذّر قراءة «{bank}» الآن، فحلّت محله أسئلة أخرى.
{cause}</translation>
    </message>
    <message>
        <source>Earn Diamond</source>
        <translation>كسب الألماس</translation>
    </message>
    <message>
        <source>Right answers buy time to gather diamonds.</source>
        <translation>الإجابات الصحيحة تشتري وقتًا لجمع الألماس.</translation>
    </message>
    <message>
        <source>Roll Two Dice</source>
        <translation>رمي نردين</translation>
    </message>
    <message>
        <source>Which sum comes up most? Roll, and see.</source>
        <translation>أي مجموع يظهر أكثر؟ لنرمِ ونرَ.</translation>
    </message>
    <message>
        <source>Live Earn Diamond</source>
        <translation>كسب الألماس (مباشر)</translation>
    </message>
    <message>
        <source>Each hunts at their own pace, and all fill one hoard.</source>
        <translation>كلٌّ يبحث بوتيرته، والجميع يملأ كنزًا واحدًا.</translation>
    </message>
    <message>
        <source>Live Snakes and Ladders</source>
        <translation>السلالم والثعابين (مباشر)</translation>
    </message>
    <message>
        <source>Everyone answers, and right answers fill the team’s die.</source>
        <translation>الجميع يجيب، والإجابات الصحيحة تملأ نرد الفريق.</translation>
    </message>
    <message>
        <source>Mend my mistakes</source>
        <translation>تصحيح أخطائي</translation>
    </message>
    <message>
        <source>Rival race</source>
        <translation>سباق المنافسين</translation>
    </message>
    <message>
        <source>Answer, throw two dice, and pick the better one.</source>
        <translation>نجيب، ونرمي نردين، ونختار الأفضل.</translation>
    </message>
    <message>
        <source>Snakes and Ladders</source>
        <translation>السلالم والثعابين</translation>
    </message>
    <message>
        <source>Roll, climb and answer your way to 100.</source>
        <translation>نرمي ونصعد ونجيب حتى نبلغ 100.</translation>
    </message>
    <message>
        <source>Cell {score}</source>
        <translation>الخانة {score}</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>البداية</translation>
    </message>
    <message>
        <source>Treasure hunt</source>
        <translation>البحث عن الكنز</translation>
    </message>
    <message>
        <source>Right answers buy moves. Find the richest way to the gems.</source>
        <translation>الإجابات الصحيحة تمنحك خطوات. أي طريق يجمع جواهر أكثر؟</translation>
    </message>
</context>
<context>
    <name>generator</name>
    <message>
        <source>The minutes</source>
        <translation>الدقائق</translation>
    </message>
    <message>
        <source>The questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>{minutes} min, {questions}</source>
        <translation>{minutes} د، {questions}</translation>
    </message>
    <message>
        <source>At {each} seconds each, {questions} would take {asking:.1f} min, which with the rolls does not fit into {minutes} min.</source>
        <translation>بمعدل {each} ث للسؤال، تستغرق الأسئلة ({questions}) {asking:.1f} د، وهذا مع الرميات لا يتسع له {minutes} د.</translation>
    </message>
    <message>
        <source>Even the smallest board takes more rolls than fit in {minutes} min.</source>
        <translation>حتى أصغر لوحة تحتاج إلى رميات لا تتسع لها {minutes} د.</translation>
    </message>
    <message>
        <source>{minutes} min with {questions} would leave time for about {rolls:.0f} rolls, and no good-looking board turned up that takes so many.</source>
        <translation>في {minutes} د مع الأسئلة ({questions}) يبقى وقت لرميات عددها نحو {rolls:.0f}، ولم تظهر لوحة حسنة الشكل تحتاج إلى هذا العدد.</translation>
    </message>
    <message>
        <source>Even a single ? is met more often than that in {minutes} min.</source>
        <translation>حتى «؟» واحدة تُصادَف أكثر من ذلك في {minutes} د.</translation>
    </message>
    <message>
        <source>At this accuracy, neither ? cells nor a question before every roll come to {questions} in {minutes} min.</source>
        <translation>بهذه الدقة، لا خانات «؟» ولا سؤال قبل كل رمية يبلغ المطلوب ({questions}) في {minutes} د.</translation>
    </message>
    <message>
        <source>Try other minutes, or a higher accuracy.</source>
        <translation>يمكن تجربة مدة أخرى أو دقة أعلى.</translation>
    </message>
    <message>
        <source>{minutes} min with {questions} would work.</source>
        <translation>هذا ممكن: {minutes} د و{questions}.</translation>
    </message>
    <message>
        <source>No board was found.</source>
        <translation>لم يُعثر على لوحة.</translation>
    </message>
    <message numerus="yes">
        <source>{count} questions</source>
        <comment>{count} question</comment>
        <translation>
            <numerusform>{count} سؤال</numerusform>
            <numerusform>سؤال واحد</numerusform>
            <numerusform>سؤالان</numerusform>
            <numerusform>{count} أسئلة</numerusform>
            <numerusform>{count} سؤالًا</numerusform>
            <numerusform>{count} سؤال</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gradebook</name>
    <message numerus="yes">
        <source>and {count} more</source>
        <comment>and {count} more</comment>
        <translation>
            <numerusform>و{count} غير ذلك</numerusform>
            <numerusform>و{count} غير ذلك</numerusform>
            <numerusform>و{count} غير ذلك</numerusform>
            <numerusform>و{count} غير ذلك</numerusform>
            <numerusform>و{count} غير ذلك</numerusform>
            <numerusform>و{count} غير ذلك</numerusform>
        </translation>
    </message>
    <message>
        <source>The class has no pupils.</source>
        <translation>لا تلاميذ في الفصل.</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>الفصل كله</translation>
    </message>
    <message>
        <source>All teams</source>
        <translation>كل الفرق</translation>
    </message>
    <message>
        <source>Outside lessons</source>
        <translation>خارج الدروس</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>الفريق</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>الدرس</translation>
    </message>
    <message>
        <source>Your child answered quiz questions alone and in a team. A team&apos;s answers were agreed together, and are not your child&apos;s own mark.</source>
        <translation>أجاب طفلكم عن أسئلة المسابقات منفردًا وضمن فريق. إجابات الفريق اتُّفق عليها جماعيًا، وليست درجة طفلكم الفردية.</translation>
    </message>
    <message>
        <source>Your child answered quiz questions in a team. These are the team&apos;s results, and not a mark for your child alone.</source>
        <translation>أجاب طفلكم عن أسئلة المسابقات ضمن فريق. هذه نتائج الفريق، وليست درجة لطفلكم وحده.</translation>
    </message>
    <message>
        <source>This is how many quiz questions your child got right.</source>
        <translation>هذا عدد أسئلة المسابقات التي أجاب عنها طفلكم إجابة صحيحة.</translation>
    </message>
    <message>
        <source>Your child has no quiz answers for these dates. That is not a mark of zero.</source>
        <translation>لا إجابات لطفلكم في هذه الفترة. هذا لا يعني درجة صفر.</translation>
    </message>
    <message>
        <source>The upright line on a bar is the class&apos;s average.</source>
        <translation>الخط الرأسي على الشريط هو متوسط الفصل.</translation>
    </message>
    <message>
        <source>Where answers are too few for a percentage, each is a tick or a cross.</source>
        <translation>إن لم تكفِ الإجابات لحساب نسبة مئوية، تظهر كل إجابة بعلامة صح أو خطأ.</translation>
    </message>
    <message>
        <source>“Too few” means too few answers or pupils for an average.</source>
        <translation>«بيانات قليلة» تعني أن الإجابات أو التلاميذ أقل من أن يُحسب متوسط.</translation>
    </message>
    <message>
        <source>Unanswered questions count in that lesson&apos;s mark, and nowhere else.</source>
        <translation>تُحتسب الأسئلة التي بلا إجابة في درجة ذلك الدرس فقط.</translation>
    </message>
    <message numerus="yes">
        <source>{count} other topics</source>
        <comment>{count} other topic</comment>
        <translation>
            <numerusform>{count} موضوع آخر</numerusform>
            <numerusform>موضوع آخر</numerusform>
            <numerusform>موضوعان آخران</numerusform>
            <numerusform>{count} مواضيع أخرى</numerusform>
            <numerusform>{count} موضوعًا آخر</numerusform>
            <numerusform>{count} موضوع آخر</numerusform>
        </translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>كل الأسئلة</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>بلا فصل</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الفصل</translation>
    </message>
    <message>
        <source>From</source>
        <translation>من</translation>
    </message>
    <message>
        <source>To</source>
        <translation>إلى</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>سجل الدرجات</translation>
    </message>
    <message>
        <source>About</source>
        <translation>نبذة</translation>
    </message>
    <message>
        <source>Unanswered: {lesson}</source>
        <translation>بلا إجابة: {lesson}</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>التلميذ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Wrong answer given</source>
        <translation>الإجابة الخاطئة المقدَّمة</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>الدرجة</translation>
    </message>
    <message>
        <source>Team {team}</source>
        <translation>فريق {team}</translation>
    </message>
    <message>
        <source>{right} of {answers}</source>
        <translation>{right} من {answers}</translation>
    </message>
    <message>
        <source>No answers</source>
        <translation>لا إجابات</translation>
    </message>
    <message>
        <source>{score} right</source>
        <translation>{score} صحيح</translation>
    </message>
    <message numerus="yes">
        <source>{count} unanswered</source>
        <comment>{count} unanswered</comment>
        <translation>
            <numerusform>{count} بلا إجابة</numerusform>
            <numerusform>{count} بلا إجابة</numerusform>
            <numerusform>{count} بلا إجابة</numerusform>
            <numerusform>{count} بلا إجابة</numerusform>
            <numerusform>{count} بلا إجابة</numerusform>
            <numerusform>{count} بلا إجابة</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers given: {score}</source>
        <translation>الإجابات المقدَّمة: {score}</translation>
    </message>
    <message>
        <source>Took no part</source>
        <translation>بلا مشاركة</translation>
    </message>
    <message>
        <source>In team {team}: {score}</source>
        <translation>في فريق {team}: {score}</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>المواضيع</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>الإجمالي</translation>
    </message>
    <message>
        <source>team: {score}</source>
        <translation>الفريق: {score}</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>بيانات قليلة</translation>
    </message>
    <message>
        <source>Own answers: {score} right</source>
        <translation>الإجابات الفردية: {score} صحيح</translation>
    </message>
    <message>
        <source>Their team: {score} right</source>
        <translation>الفريق: {score} صحيح</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>صفحات أولياء الأمور</translation>
    </message>
    <message>
        <source>Own answers, by topic</source>
        <translation>الإجابات الفردية حسب الموضوع</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>متوسط الفصل</translation>
    </message>
    <message>
        <source>Team answers, by topic</source>
        <translation>إجابات الفريق حسب الموضوع</translation>
    </message>
    <message>
        <source>The latest lessons</source>
        <translation>آخر الدروس</translation>
    </message>
    <message>
        <source>Progress report</source>
        <translation>تقرير التقدم</translation>
    </message>
    <message>
        <source>Own answers</source>
        <translation>الإجابات الفردية</translation>
    </message>
    <message>
        <source>Team answers</source>
        <translation>إجابات الفريق</translation>
    </message>
    <message>
        <source>Class average, in teams</source>
        <translation>متوسط الفصل في الفرق</translation>
    </message>
    <message>
        <source>{present} of {lessons}</source>
        <translation>{present} من {lessons}</translation>
    </message>
    <message>
        <source>taken part in</source>
        <translation>تمت المشاركة فيها</translation>
    </message>
    <message>
        <source>Quiz lessons</source>
        <translation>دروس المسابقات</translation>
    </message>
    <message>
        <source>Teacher&apos;s comment</source>
        <translation>ملاحظة المعلم</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>لا شيء بعد</translation>
    </message>
    <message>
        <source>answers right</source>
        <translation>إجابات صحيحة</translation>
    </message>
    <message numerus="yes">
        <source>Check {count} keys</source>
        <comment>Check {count} key</comment>
        <translation>
            <numerusform>مراجعة {count} مفتاح</numerusform>
            <numerusform>مراجعة مفتاح واحد</numerusform>
            <numerusform>مراجعة مفتاحين</numerusform>
            <numerusform>مراجعة {count} مفاتيح</numerusform>
            <numerusform>مراجعة {count} مفتاحًا</numerusform>
            <numerusform>مراجعة {count} مفتاح</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>The file is read-only for this account.</source>
        <translation>الملف للقراءة فقط لهذا الحساب.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>الملف تالف.</translation>
    </message>
    <message>
        <source>The file does not have the tables of a qtgames history.</source>
        <translation>ليس في الملف جداول سجل qtgames.</translation>
    </message>
    <message>
        <source>The file cannot be used: {reason}.</source>
        <translation>لا يمكن استخدام الملف: {reason}.</translation>
    </message>
    <message>
        <source>Its record is damaged.</source>
        <translation>سجلها تالف.</translation>
    </message>
    <message>
        <source>It was played on in another window.</source>
        <translation>استمر لعبها في نافذة أخرى.</translation>
    </message>
    <message>
        <source>There are not enough diamonds in the purse.</source>
        <translation>لا يكفي الألماس في المحفظة.</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>It is kept as it is, and the other games are not affected.</source>
        <translation>تبقى كما هي، ولا تتأثر الألعاب الأخرى.</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>لا يمكن قراءة هذه اللعبة</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Stop offering it</source>
        <translation>إيقاف اقتراحها</translation>
    </message>
</context>
<context>
    <name>journey</name>
    <message>
        <source>Play</source>
        <translation>لعب</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Stop {number}: {game}</source>
        <translation>المحطة {number}: {game}</translation>
    </message>
    <message>
        <source>{stop}. It opens when you finish the stop before it.</source>
        <translation>‏{stop}. تُفتح بعد إنهاء المحطة التي قبلها.</translation>
    </message>
    <message>
        <source>{stop}. Stars: {count} of 3.</source>
        <translation>‏{stop}. النجوم: {count} من 3.</translation>
    </message>
    <message>
        <source>You won the cup.</source>
        <translation>الكأس لك.</translation>
    </message>
    <message>
        <source>Crowns: {won} of {count}</source>
        <translation>التيجان: {won} من {count}</translation>
    </message>
    <message>
        <source>Let’s build a fair!</source>
        <translation>هيا نبني مهرجانًا!</translation>
    </message>
    <message>
        <source>The fair is open!</source>
        <translation>افتُتح المهرجان!</translation>
    </message>
    <message>
        <source>The pony is coming with you.</source>
        <translation>المُهر قادم معك.</translation>
    </message>
    <message>
        <source>Light up my wood!</source>
        <translation>لنضئ غابتي!</translation>
    </message>
    <message>
        <source>The wood is full of light!</source>
        <translation>امتلأت الغابة بالنور!</translation>
    </message>
    <message>
        <source>The hedgehog is coming with you.</source>
        <translation>القنفذ قادم معك.</translation>
    </message>
    <message>
        <source>Build the lighthouse!</source>
        <translation>لنبنِ المنارة!</translation>
    </message>
    <message>
        <source>The ship has found its way home!</source>
        <translation>وجدت السفينة طريق العودة!</translation>
    </message>
    <message>
        <source>The seal is coming with you.</source>
        <translation>الفقمة قادمة معك.</translation>
    </message>
    <message>
        <source>Let’s start a band!</source>
        <translation>هيا نكوّن فرقة!</translation>
    </message>
    <message>
        <source>The band is playing!</source>
        <translation>الفرقة تعزف!</translation>
    </message>
    <message>
        <source>The elephant is coming with you.</source>
        <translation>الفيل قادم معك.</translation>
    </message>
    <message>
        <source>Help the egg hatch!</source>
        <translation>لنجعل البيضة تفقس!</translation>
    </message>
    <message>
        <source>The egg has hatched!</source>
        <translation>فقست البيضة!</translation>
    </message>
    <message>
        <source>The baby dragon is coming with you.</source>
        <translation>التنين الصغير قادم معك.</translation>
    </message>
    <message>
        <source>Help! My wood has gone dark.</source>
        <translation>النجدة! أظلمت غابتي.</translation>
    </message>
    <message>
        <source>Help the hedgehog!</source>
        <translation>لنساعد القنفذ!</translation>
    </message>
    <message>
        <source>Help! A ship is lost at sea.</source>
        <translation>النجدة! سفينة تائهة في البحر.</translation>
    </message>
    <message>
        <source>Help the seal!</source>
        <translation>لنساعد الفقمة!</translation>
    </message>
    <message>
        <source>Help! My jungle has no music.</source>
        <translation>النجدة! لا موسيقى في أدغالي.</translation>
    </message>
    <message>
        <source>Help the elephant!</source>
        <translation>لنساعد الفيل!</translation>
    </message>
    <message>
        <source>Help! My egg is too cold to hatch.</source>
        <translation>النجدة! بيضتي باردة ولا تفقس.</translation>
    </message>
    <message>
        <source>Help the dragon!</source>
        <translation>لنساعد التنين!</translation>
    </message>
    <message>
        <source>Right answers carry diamonds home. Yours carried {kept} of {gathered}.</source>
        <translation>الإجابات الصحيحة تحمل الألماس إلى البيت. حملت إجاباتك {kept} من {gathered}.</translation>
    </message>
</context>
<context>
    <name>library</name>
    <message numerus="yes">
        <source>{count:,} questions</source>
        <comment>{count:,} question</comment>
        <translation>
            <numerusform>{count:,} سؤال</numerusform>
            <numerusform>سؤال واحد</numerusform>
            <numerusform>سؤالان</numerusform>
            <numerusform>{count:,} أسئلة</numerusform>
            <numerusform>{count:,} سؤالًا</numerusform>
            <numerusform>{count:,} سؤال</numerusform>
        </translation>
    </message>
    <message>
        <source>Selected: {count:,}</source>
        <translation>المحدد: {count:,}</translation>
    </message>
    <message>
        <source>{message} (No. {listed}…; {count:,} in all)</source>
        <translation>‏{message} (رقم {listed}…؛ المجموع {count:,})</translation>
    </message>
    <message numerus="yes">
        <source>The {count:,} answers that you picked are not saved.</source>
        <comment>The answer that you picked is not saved.</comment>
        <translation>
            <numerusform>الإجابات التي اخترتها ({count:,}) غير محفوظة.</numerusform>
            <numerusform>الإجابات التي اخترتها ({count:,}) غير محفوظة.</numerusform>
            <numerusform>الإجابات التي اخترتها ({count:,}) غير محفوظة.</numerusform>
            <numerusform>الإجابات التي اخترتها ({count:,}) غير محفوظة.</numerusform>
            <numerusform>الإجابات التي اخترتها ({count:,}) غير محفوظة.</numerusform>
            <numerusform>الإجابات التي اخترتها ({count:,}) غير محفوظة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} answers that you picked are for questions that are not listed now.</source>
        <comment>An answer that you picked is for a question that is not listed now.</comment>
        <translation>
            <numerusform>من الإجابات التي اخترتها {count:,} لأسئلة غير معروضة الآن.</numerusform>
            <numerusform>من الإجابات التي اخترتها {count:,} لأسئلة غير معروضة الآن.</numerusform>
            <numerusform>من الإجابات التي اخترتها {count:,} لأسئلة غير معروضة الآن.</numerusform>
            <numerusform>من الإجابات التي اخترتها {count:,} لأسئلة غير معروضة الآن.</numerusform>
            <numerusform>من الإجابات التي اخترتها {count:,} لأسئلة غير معروضة الآن.</numerusform>
            <numerusform>من الإجابات التي اخترتها {count:,} لأسئلة غير معروضة الآن.</numerusform>
        </translation>
    </message>
    <message>
        <source>The encoding is a guess. If letters look wrong, try another.</source>
        <translation>الترميز تخمين. إن بدت الحروف خاطئة فيمكن تجربة غيره.</translation>
    </message>
    <message>
        <source>Several sheets hold questions. This is “{sheet}”.</source>
        <translation>توجد أسئلة في عدة أوراق. هذه «{sheet}».</translation>
    </message>
    <message>
        <source>My questions</source>
        <translation>أسئلتي</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>جارٍ الحفظ…</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>لم يُحفظ شيء</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>إبقاء الاثنين</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>There is a bank “{name}” already</source>
        <translation>يوجد بنك باسم «{name}» من قبل</translation>
    </message>
    <message>
        <source>If you keep both, this one is named “{name}”.</source>
        <translation>عند إبقاء الاثنين، يُسمّى هذا «{name}».</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} unfinished</source>
        <comment>{count:,} unfinished</comment>
        <translation>
            <numerusform>غير مكتمل: {count:,}</numerusform>
            <numerusform>غير مكتمل: {count:,}</numerusform>
            <numerusform>غير مكتمل: {count:,}</numerusform>
            <numerusform>غير مكتمل: {count:,}</numerusform>
            <numerusform>غير مكتمل: {count:,}</numerusform>
            <numerusform>غير مكتمل: {count:,}</numerusform>
        </translation>
    </message>
    <message>
        <source>One right option</source>
        <translation>خيار صحيح واحد</translation>
    </message>
    <message>
        <source>Several right options</source>
        <translation>عدة خيارات صحيحة</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>صحيح أو خطأ</translation>
    </message>
    <message>
        <source>A typed number</source>
        <translation>عدد يُكتب</translation>
    </message>
    <message>
        <source>Typed text</source>
        <translation>نص يُكتب</translation>
    </message>
    <message>
        <source>only as written</source>
        <translation>كما كُتبت فقط</translation>
    </message>
    <message>
        <source>accents don’t matter</source>
        <translation>علامات الحروف لا تؤثر</translation>
    </message>
    <message>
        <source>The bank&apos;s file was changed or removed. {error}</source>
        <translation>تغيّر ملف البنك أو أُزيل. {error}</translation>
    </message>
    <message>
        <source>Changed outside qtgames</source>
        <translation>تغيّر خارج qtgames</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>تالف</translation>
    </message>
    <message>
        <source>File missing</source>
        <translation>الملف مفقود</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>تتعذّر قراءته</translation>
    </message>
    <message>
        <source>Name cannot be read</source>
        <translation>تتعذّر قراءة الاسم</translation>
    </message>
    <message>
        <source>Needs a newer qtgames</source>
        <translation>يحتاج إلى qtgames أحدث</translation>
    </message>
    <message>
        <source>This question is in the bank more than once.</source>
        <translation>هذا السؤال مكرر في البنك.</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} questions ready</source>
        <comment>{count:,} question ready</comment>
        <translation>
            <numerusform>{count:,} سؤال جاهز</numerusform>
            <numerusform>سؤال واحد جاهز</numerusform>
            <numerusform>سؤالان جاهزان</numerusform>
            <numerusform>{count:,} أسئلة جاهزة</numerusform>
            <numerusform>{count:,} سؤالًا جاهزًا</numerusform>
            <numerusform>{count:,} سؤال جاهز</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} unanswered</source>
        <comment>{count:,} unanswered</comment>
        <translation>
            <numerusform>بلا إجابة: {count:,}</numerusform>
            <numerusform>بلا إجابة: {count:,}</numerusform>
            <numerusform>بلا إجابة: {count:,}</numerusform>
            <numerusform>بلا إجابة: {count:,}</numerusform>
            <numerusform>بلا إجابة: {count:,}</numerusform>
            <numerusform>بلا إجابة: {count:,}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} left out</source>
        <comment>{count:,} left out</comment>
        <translation>
            <numerusform>المستبعد: {count:,}</numerusform>
            <numerusform>المستبعد: {count:,}</numerusform>
            <numerusform>المستبعد: {count:,}</numerusform>
            <numerusform>المستبعد: {count:,}</numerusform>
            <numerusform>المستبعد: {count:,}</numerusform>
            <numerusform>المستبعد: {count:,}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} warnings</source>
        <comment>{count:,} warning</comment>
        <translation>
            <numerusform>{count:,} تحذير</numerusform>
            <numerusform>تحذير واحد</numerusform>
            <numerusform>تحذيران</numerusform>
            <numerusform>{count:,} تحذيرات</numerusform>
            <numerusform>{count:,} تحذيرًا</numerusform>
            <numerusform>{count:,} تحذير</numerusform>
        </translation>
    </message>
    <message>
        <source>Your question will show here</source>
        <translation>سيظهر سؤالك هنا</translation>
    </message>
    <message>
        <source>The top of the fraction</source>
        <translation>بسط الكسر</translation>
    </message>
    <message>
        <source>The bottom of the fraction</source>
        <translation>مقام الكسر</translation>
    </message>
    <message>
        <source>The power</source>
        <translation>الأُس</translation>
    </message>
    <message>
        <source>The subscript</source>
        <translation>الدليل السفلي</translation>
    </message>
    <message>
        <source>Which root: 3 for a cube root</source>
        <translation>رتبة الجذر: 3 للجذر التكعيبي</translation>
    </message>
    <message>
        <source>Under the root</source>
        <translation>تحت الجذر</translation>
    </message>
    <message>
        <source>Within the brackets</source>
        <translation>داخل القوسين</translation>
    </message>
    <message>
        <source>Chemistry, such as {example}</source>
        <translation>كيمياء، مثل {example}</translation>
    </message>
    <message>
        <source>Words or a unit, with their spaces</source>
        <translation>كلمات أو وحدة، بمسافاتها</translation>
    </message>
    <message>
        <source>Type here, or press a shape. Tab goes to the next box.</source>
        <translation>يمكن الكتابة هنا أو ضغط شكل. Tab ينتقل إلى المربع التالي.</translation>
    </message>
</context>
<context>
    <name>live</name>
    <message>
        <source>The questions have changed</source>
        <translation>تغيّرت الأسئلة</translation>
    </message>
    <message>
        <source>Questions at the start: {before}. Now: {now}. Each pupil still gives as many answers as planned, so some questions come twice or not at all.</source>
        <translation>عدد الأسئلة في البداية: {before}. الآن: {now}. يقدّم كل تلميذ عدد الإجابات المقرر نفسه، لذا تتكرر بعض الأسئلة أو لا تظهر.</translation>
    </message>
    <message>
        <source>Digging the caves…</source>
        <translation>جارٍ حفر الكهوف…</translation>
    </message>
    <message>
        <source>Join at the address above.</source>
        <translation>الانضمام من العنوان أعلاه.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>تحقق الهدف!</translation>
    </message>
    <message>
        <source>Finished: {finished} of {count}</source>
        <translation>أنهوا: {finished} من {count}</translation>
    </message>
    <message>
        <source>Answers: {given:,} of {count:,}</source>
        <translation>الإجابات: {given:,} من {count:,}</translation>
    </message>
    <message>
        <source>Can you reach the next?</source>
        <translation>هل نبلغ الهدف التالي؟</translation>
    </message>
    <message>
        <source>Fill the chest up to the star!</source>
        <translation>لنملأ الصندوق حتى النجمة!</translation>
    </message>
    <message>
        <source>Pupils with questions left: {short} of {count}. A mark is out of all the questions, answered or not.</source>
        <translation>التلاميذ الذين بقيت لهم أسئلة: {short} من {count}. تُحسب الدرجة من كل الأسئلة، حتى التي بلا إجابة.</translation>
    </message>
    <message numerus="yes">
        <source>{count} goals reached!</source>
        <comment>Goal reached!</comment>
        <translation>
            <numerusform>حققنا {count} هدف!</numerusform>
            <numerusform>حققنا هدفًا واحدًا!</numerusform>
            <numerusform>حققنا هدفين!</numerusform>
            <numerusform>حققنا {count} أهداف!</numerusform>
            <numerusform>حققنا {count} هدفًا!</numerusform>
            <numerusform>حققنا {count} هدف!</numerusform>
        </translation>
    </message>
    <message>
        <source>The class gathered {hoard}.</source>
        <translation>جمع الفصل {hoard}.</translation>
    </message>
    <message>
        <source>The goal was {goal:,}.</source>
        <translation>كان الهدف {goal:,}.</translation>
    </message>
    <message>
        <source>Right answers: {right:,} of {count:,}</source>
        <translation>الإجابات الصحيحة: {right:,} من {count:,}</translation>
    </message>
    <message>
        <source>Each pupil answers at their own level, and earns moves in their cave: {right} for a right answer, and {wrong} for a wrong one.</source>
        <translation>يجيب كل تلميذ في مستواه. خطواته في كهفه: {right} للإجابة الصحيحة، و{wrong} للخاطئة.</translation>
    </message>
    <message>
        <source>It ends by the clock. A question that a pupil misses comes again.</source>
        <translation>تنتهي اللعبة بالمؤقت. السؤال الذي يخطئ فيه التلميذ يعود.</translation>
    </message>
    <message>
        <source>It ends when everyone has answered each question once. Only the pupil and the gradebook see a mark.</source>
        <translation>تنتهي اللعبة حين يجيب الجميع عن كل سؤال مرة. لا تظهر الدرجة إلا للتلميذ وفي سجل الدرجات.</translation>
    </message>
    <message>
        <source>One hoard</source>
        <translation>كنز واحد</translation>
    </message>
    <message>
        <source>Every gem that anyone finds goes into the class’s chest.</source>
        <translation>كل جوهرة يجدها أحد تذهب إلى صندوق الفصل.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>النهاية</translation>
    </message>
    <message>
        <source>Esc pauses every device, T shows the top five, and P the pupils.</source>
        <translation>‏Esc يوقف كل الأجهزة مؤقتًا، وT يعرض أفضل خمسة، وP يعرض التلاميذ.</translation>
    </message>
    <message>
        <source>Right answers fill your team’s meter. A full one throws the die!</source>
        <translation>الإجابات الصحيحة تملأ عدّاد فريقك. وحين يمتلئ يُرمى النرد!</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>من فاز؟</translation>
    </message>
    <message>
        <source>First question</source>
        <translation>السؤال الأول</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>السؤال التالي</translation>
    </message>
    <message>
        <source>The first team there wins, or the furthest when the time is up.</source>
        <translation>يفوز أول فريق يصل، أو الأكثر تقدمًا عند انتهاء الوقت.</translation>
    </message>
    <message>
        <source>Fill the meter</source>
        <translation>ملء العدّاد</translation>
    </message>
    <message>
        <source>Everyone answers on a device. A team’s share of right answers fills its meter, a full meter throws the die, and the rest carries over. Speed earns nothing.</source>
        <translation>يجيب الجميع على الأجهزة. نسبة إجابات الفريق الصحيحة تملأ عدّاده، والعدّاد الممتلئ يرمي النرد، ويُرحَّل الباقي. لا مكافأة على السرعة.</translation>
    </message>
    <message>
        <source>Who counts</source>
        <translation>من يُحسب</translation>
    </message>
    <message>
        <source>A pupil who stays silent counts as wrong, unless they came late or their device was asleep. For a team with no device, the teacher enters one answer.</source>
        <translation>من لا يجيب يُحسب مخطئًا، إلا إذا انضم متأخرًا أو كان جهازه في وضع السكون. وللفريق الذي بلا جهاز يُدخل المعلم إجابة واحدة.</translation>
    </message>
    <message>
        <source>Space asks the next question, and Enter shows its answer. S skips, P shows the pupils, and Esc holds the clock.</source>
        <translation>المسافة تطرح السؤال التالي، وEnter يعرض إجابته. S للتخطي، وP لعرض التلاميذ، وEsc لإيقاف المؤقت.</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation>تحقق الهدف</translation>
    </message>
    <message>
        <source>“{host}” is not one computer&apos;s address, such as 192.168.1.20.</source>
        <translation>‏«{host}» ليس عنوان حاسوب واحد، مثل 192.168.1.20.</translation>
    </message>
    <message>
        <source>{variable} allows only the address {host}.</source>
        <translation>لا يسمح {variable} إلا بالعنوان {host}.</translation>
    </message>
    <message>
        <source>There is no port {port}.</source>
        <translation>لا يوجد منفذ {port}.</translation>
    </message>
    <message>
        <source>This computer does not have the address {host} now. Is it on the same network as before?</source>
        <translation>ليس لهذا الحاسوب العنوان {host} الآن. هل هو على الشبكة السابقة نفسها؟</translation>
    </message>
    <message>
        <source>Port {port} is in use by another program, or by another qtgames window.</source>
        <translation>المنفذ {port} يستخدمه برنامج آخر، أو نافذة qtgames أخرى.</translation>
    </message>
    <message>
        <source>The system does not let a lesson use {address}: {reason}.</source>
        <translation>لا يسمح النظام للدرس باستخدام {address}: ‏{reason}.</translation>
    </message>
    <message>
        <source>The lesson stopped, because its answers could not be stored.</source>
        <translation>توقف الدرس لتعذّر حفظ إجاباته.</translation>
    </message>
    <message>
        <source>The lesson is over.</source>
        <translation>انتهى الدرس.</translation>
    </message>
    <message>
        <source>The lesson has no such pupil, question, cave or action.</source>
        <translation>ليس في الدرس تلميذ أو سؤال أو كهف أو إجراء كهذا.</translation>
    </message>
    <message>
        <source>No answer is showing.</source>
        <translation>لا إجابة معروضة.</translation>
    </message>
    <message>
        <source>No throw is due.</source>
        <translation>لا رمية مستحقة.</translation>
    </message>
    <message>
        <source>There is no such team or pupil.</source>
        <translation>لا يوجد فريق أو تلميذ كهذا.</translation>
    </message>
    <message>
        <source>A pupil answers a question only once.</source>
        <translation>يجيب التلميذ عن السؤال مرة واحدة فقط.</translation>
    </message>
    <message>
        <source>That is no answer to this question.</source>
        <translation>هذه ليست إجابة عن هذا السؤال.</translation>
    </message>
    <message>
        <source>&quot;silent&quot; needs a number of pupils for each team.</source>
        <translation>يحتاج &quot;silent&quot; إلى عدد تلاميذ لكل فريق.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>الدرجات</translation>
    </message>
</context>
<context>
    <name>live names</name>
    <message>
        <source>{adjective} {thing}</source>
        <translation>{thing} {adjective}</translation>
    </message>
    <message>
        <source>Brave</source>
        <translation>الشجاعة</translation>
    </message>
    <message>
        <source>Sunny</source>
        <translation>الشمس</translation>
    </message>
    <message>
        <source>Clever</source>
        <translation>الذكاء</translation>
    </message>
    <message>
        <source>Jolly</source>
        <translation>المرح</translation>
    </message>
    <message>
        <source>Swift</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>اللطف</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>الحظ</translation>
    </message>
    <message>
        <source>Mighty</source>
        <translation>القوة</translation>
    </message>
    <message>
        <source>Curious</source>
        <translation>الاكتشاف</translation>
    </message>
    <message>
        <source>Happy</source>
        <translation>السعادة</translation>
    </message>
    <message>
        <source>Cosmic</source>
        <translation>الفضاء</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>الهدوء</translation>
    </message>
    <message>
        <source>Bright</source>
        <translation>الضياء</translation>
    </message>
    <message>
        <source>Daring</source>
        <translation>الجرأة</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>العجائب</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>الصداقة</translation>
    </message>
    <message>
        <source>Wise</source>
        <translation>الحكمة</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>البطولة</translation>
    </message>
    <message>
        <source>Nimble</source>
        <translation>الرشاقة</translation>
    </message>
    <message>
        <source>Noble</source>
        <translation>النبل</translation>
    </message>
    <message>
        <source>Lively</source>
        <translation>النشاط</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>السحاب</translation>
    </message>
    <message>
        <source>Dancing</source>
        <translation>الإيقاع</translation>
    </message>
</context>
<context>
    <name>lobby</name>
    <message>
        <source>Waiting for the class…</source>
        <translation>في انتظار الفصل…</translation>
    </message>
    <message numerus="yes">
        <source>{count} pupils have joined</source>
        <comment>{count} pupil has joined</comment>
        <translation>
            <numerusform>انضم {count} تلميذ</numerusform>
            <numerusform>انضم تلميذ واحد</numerusform>
            <numerusform>انضم تلميذان</numerusform>
            <numerusform>انضم {count} تلاميذ</numerusform>
            <numerusform>انضم {count} تلميذًا</numerusform>
            <numerusform>انضم {count} تلميذ</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone has joined</source>
        <translation>انضم الجميع</translation>
    </message>
    <message>
        <source>Joined: {joined} of {all}</source>
        <translation>انضم {joined} من {all}</translation>
    </message>
    <message>
        <source>Latecomers can join during the game.</source>
        <translation>يمكن للمتأخرين الانضمام أثناء اللعبة.</translation>
    </message>
    <message>
        <source>Missing: {names}</source>
        <translation>لم ينضم: {names}</translation>
    </message>
    <message>
        <source>Missing: {names} and {more} more</source>
        <translation>لم ينضم: {names} و{more} غيرهم</translation>
    </message>
    <message>
        <source>A team of one shows everyone when that pupil is wrong.</source>
        <translation>في فريق من تلميذ واحد يرى الجميع متى يخطئ.</translation>
    </message>
    <message>
        <source>Hotspot</source>
        <translation>نقطة اتصال</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>واي فاي</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>كابل</translation>
    </message>
    <message>
        <source>No router</source>
        <translation>بلا موجّه</translation>
    </message>
    <message>
        <source>VPN or virtual</source>
        <translation>‏VPN أو افتراضية</translation>
    </message>
    <message>
        <source>Are they on the same Wi-Fi?</source>
        <translation>هل هم على شبكة الواي فاي نفسها؟</translation>
    </message>
    <message>
        <source>Join this computer’s network, and turn off mobile data.</source>
        <translation>يلزم الاتصال بشبكة هذا الحاسوب وإيقاف بيانات الهاتف.</translation>
    </message>
    <message>
        <source>Is the firewall blocking it?</source>
        <translation>هل يمنعه جدار الحماية؟</translation>
    </message>
    <message>
        <source>School and guest Wi-Fi often keep devices apart</source>
        <translation>شبكات المدارس والضيوف كثيرًا ما تعزل الأجهزة</translation>
    </message>
    <message>
        <source>Turn on a hotspot, on this computer or a phone, and have everyone join it, this computer too. It needs no internet.</source>
        <translation>يمكن تشغيل نقطة اتصال على هذا الحاسوب أو هاتف، ليتصل بها الجميع وهذا الحاسوب أيضًا. لا حاجة إلى الإنترنت.</translation>
    </message>
    <message>
        <source>Was the address typed in full?</source>
        <translation>هل كُتب العنوان كاملًا؟</translation>
    </message>
    <message>
        <source>Begin with http://, and end with the colon and the number.</source>
        <translation>يبدأ بـ ⁦http://⁩، وينتهي بالنقطتين والرقم.</translation>
    </message>
    <message>
        <source>Is it the right address?</source>
        <translation>هل هو العنوان الصحيح؟</translation>
    </message>
    <message>
        <source>Pick another above, and turn off any VPN.</source>
        <translation>يُرجى اختيار غيره أعلاه، وإيقاف أي VPN.</translation>
    </message>
    <message>
        <source>Join the Wi-Fi, or plug in a cable</source>
        <translation>الاتصال بشبكة واي فاي أو توصيل كابل</translation>
    </message>
    <message>
        <source>It needs no internet. The address appears here by itself.</source>
        <translation>لا حاجة إلى الإنترنت. يظهر العنوان هنا تلقائيًا.</translation>
    </message>
    <message>
        <source>Or turn on a hotspot</source>
        <translation>أو تشغيل نقطة اتصال</translation>
    </message>
    <message>
        <source>On this computer or a phone. Everyone joins it, this computer too.</source>
        <translation>على هذا الحاسوب أو هاتف. يتصل بها الجميع، وهذا الحاسوب أيضًا.</translation>
    </message>
    <message>
        <source>Or teach without devices</source>
        <translation>أو التدريس بلا أجهزة</translation>
    </message>
    <message>
        <source>On the Teach screen, choose “Projector only”.</source>
        <translation>باختيار «جهاز العرض فقط» في شاشة «تدريس».</translation>
    </message>
    <message>
        <source>In Windows Security, allow qtgames (or Python) through the firewall.</source>
        <translation>في «أمن Windows»، يلزم السماح لـqtgames (أو Python) بعبور جدار الحماية.</translation>
    </message>
    <message>
        <source>In System Settings, let qtgames (or Python) accept incoming connections.</source>
        <translation>في «إعدادات النظام»، يلزم السماح لـqtgames (أو Python) بقبول الاتصالات الواردة.</translation>
    </message>
    <message>
        <source>Allow incoming connections to TCP port {port}.</source>
        <translation>يلزم السماح بالاتصالات الواردة إلى منفذ TCP رقم {port}.</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>متصل</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>غير متصل</translation>
    </message>
    <message>
        <source>Seat is free</source>
        <translation>المقعد شاغر</translation>
    </message>
    <message>
        <source>Not joined</source>
        <translation>لم ينضم</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>غياب</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>تمت الإزالة</translation>
    </message>
</context>
<context>
    <name>mending</name>
    <message>
        <source>Each mistake needs the seat of a player.</source>
        <translation>يحتاج كل خطأ إلى مقعد لاعب.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>لا يمكن فعل ذلك الآن.</translation>
    </message>
</context>
<context>
    <name>messages</name>
    <message numerus="yes">
        <source>And {count} more.</source>
        <comment>And {count} more.</comment>
        <translation>
            <numerusform>و{count} غير ذلك.</numerusform>
            <numerusform>و{count} غير ذلك.</numerusform>
            <numerusform>و{count} غير ذلك.</numerusform>
            <numerusform>و{count} غير ذلك.</numerusform>
            <numerusform>و{count} غير ذلك.</numerusform>
            <numerusform>و{count} غير ذلك.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>page</name>
    <message>
        <source>Connected</source>
        <translation>متصل</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>جارٍ الاتصال…</translation>
    </message>
    <message>
        <source>Type the code</source>
        <translation>ما الرمز؟</translation>
    </message>
    <message>
        <source>It is on the big screen.</source>
        <translation>إنه على الشاشة الكبيرة.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>جارٍ التحقق…</translation>
    </message>
    <message>
        <source>That is not the code. Look at the big screen, and try again.</source>
        <translation>ليس هذا الرمز. لننظر إلى الشاشة الكبيرة ونحاول مجددًا.</translation>
    </message>
    <message>
        <source>Welcome!</source>
        <translation>أهلًا بك!</translation>
    </message>
    <message>
        <source>You get a name and a token to play with.</source>
        <translation>سيكون لك اسم وقطعة للعب.</translation>
    </message>
    <message>
        <source>Give me a name</source>
        <translation>أريد اسمًا</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>من أنت؟</translation>
    </message>
    <message>
        <source>Choose your own name.</source>
        <translation>المطلوب اختيار اسمك أنت.</translation>
    </message>
    <message>
        <source>Find your name</source>
        <translation>البحث عن اسمك</translation>
    </message>
    <message>
        <source>{name}, taken</source>
        <translation>‏{name}، محجوز</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>جارٍ الانضمام…</translation>
    </message>
    <message>
        <source>That name is taken. If it is yours, tell your teacher.</source>
        <translation>هذا الاسم محجوز. إن كان اسمك فعليك إخبار المعلم.</translation>
    </message>
    <message>
        <source>That did not work. Try again.</source>
        <translation>لم ينجح ذلك. لنحاول مجددًا.</translation>
    </message>
    <message>
        <source>Team: {team}</source>
        <translation>الفريق: {team}</translation>
    </message>
    <message>
        <source>You are in! Look at the big screen.</source>
        <translation>انضممت! لننظر إلى الشاشة الكبيرة.</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>لست أنا</translation>
    </message>
    <message>
        <source>This lesson is locked</source>
        <translation>هذا الدرس مقفل</translation>
    </message>
    <message>
        <source>Ask your teacher to let you in.</source>
        <translation>يمكنك طلب الدخول من المعلم.</translation>
    </message>
    <message>
        <source>This lesson is full</source>
        <translation>هذا الدرس ممتلئ</translation>
    </message>
    <message>
        <source>Tell your teacher, or share with a friend.</source>
        <translation>يمكنك إخبار المعلم أو مشاركة صديق.</translation>
    </message>
    <message>
        <source>You are out of this lesson</source>
        <translation>أنت خارج هذا الدرس</translation>
    </message>
    <message>
        <source>If that is a mistake, tell your teacher.</source>
        <translation>إن كان هذا خطأ فعليك إخبار المعلم.</translation>
    </message>
    <message>
        <source>The lesson is over</source>
        <translation>انتهى الدرس</translation>
    </message>
    <message>
        <source>Thank you for playing!</source>
        <translation>شكرًا لك على اللعب!</translation>
    </message>
    <message>
        <source>Join the next lesson</source>
        <translation>الانضمام إلى الدرس التالي</translation>
    </message>
    <message>
        <source>Not open yet. Try again when the big screen has a code.</source>
        <translation>لم يُفتح بعد. يُرجى المحاولة حين يظهر رمز على الشاشة الكبيرة.</translation>
    </message>
    <message>
        <source>Choose one answer.</source>
        <translation>المطلوب إجابة واحدة.</translation>
    </message>
    <message>
        <source>Choose all that are right.</source>
        <translation>المطلوب كل الخيارات الصحيحة.</translation>
    </message>
    <message>
        <source>Type your answer</source>
        <translation>إجابتك هنا</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>العدد هنا</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>إجابة</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>Fraction bar</source>
        <translation>خط الكسر</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>سالب</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>الفاصلة العشرية</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>صورة</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>الصورة مفقودة.</translation>
    </message>
    <message>
        <source>Enlarge the picture</source>
        <translation>تكبير الصورة</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>جارٍ الإرسال…</translation>
    </message>
    <message>
        <source>Not counted yet. Still trying…</source>
        <translation>لم تُحسب بعد. المحاولة مستمرة…</translation>
    </message>
    <message>
        <source>Your answer has counted.</source>
        <translation>حُسبت إجابتك.</translation>
    </message>
    <message>
        <source>Too late. It did not count.</source>
        <translation>فات الوقت، فلم تُحسب.</translation>
    </message>
    <message>
        <source>Your answer to the last question did not count.</source>
        <translation>لم تُحسب إجابتك عن السؤال السابق.</translation>
    </message>
    <message>
        <source>It did not count. Try again.</source>
        <translation>لم تُحسب. لنحاول مجددًا.</translation>
    </message>
    <message>
        <source>Not counted. Type a number, such as 12, 0.5 or 3/4.</source>
        <translation>لم تُحسب. المطلوب عدد، مثل 12 أو 0.5 أو 3/4.</translation>
    </message>
    <message>
        <source>Paused. Answer when the game goes on.</source>
        <translation>توقف مؤقت. يمكنك الإجابة عند استئناف اللعبة.</translation>
    </message>
    <message>
        <source>No answer this time.</source>
        <translation>لا إجابة هذه المرة.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>صحيح!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>ليس هذه المرة.</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>الإجابة الصحيحة</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>إجابة خاطئة</translation>
    </message>
    <message>
        <source>The answer is:</source>
        <translation>الإجابة هي:</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>Best way</source>
        <translation>أفضل طريق</translation>
    </message>
    <message>
        <source>My way</source>
        <translation>طريقي</translation>
    </message>
    <message>
        <source>Moves: {count}</source>
        <translation>الخطوات: {count}</translation>
    </message>
    <message>
        <source>You gathered: {count}</source>
        <translation>جمعت: {count}</translation>
    </message>
    <message>
        <source>Choose a gem to walk there.</source>
        <translation>إلى أي جوهرة نمشي؟</translation>
    </message>
    <message>
        <source>You cannot go there.</source>
        <translation>لا يمكنك الذهاب إلى هناك.</translation>
    </message>
    <message>
        <source>The cave. Tab finds the gems, and the arrow keys walk.</source>
        <translation>الكهف. Tab يجد الجواهر، ومفاتيح الأسهم للمشي.</translation>
    </message>
    <message>
        <source>Moves: {moves}. Basket: {haul}.</source>
        <translation>الخطوات: {moves}. السلة: {haul}.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>الصف {row}، العمود {column}</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>أنت هنا</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>مسدود</translation>
    </message>
    <message>
        <source>Blue gem</source>
        <translation>جوهرة زرقاء</translation>
    </message>
    <message>
        <source>Red gem</source>
        <translation>جوهرة حمراء</translation>
    </message>
    <message>
        <source>Green gem</source>
        <translation>جوهرة خضراء</translation>
    </message>
    <message>
        <source>Golden gem</source>
        <translation>جوهرة ذهبية</translation>
    </message>
    <message>
        <source>{gem}, worth {worth}</source>
        <translation>‏{gem}، قيمتها {worth}</translation>
    </message>
    <message>
        <source>The bat</source>
        <translation>الخفاش</translation>
    </message>
    <message>
        <source>The bat takes it after move {count}</source>
        <translation>يأخذها الخفاش بعد الخطوة {count}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>توقف مؤقت</translation>
    </message>
    <message>
        <source>Look at the big screen.</source>
        <translation>لننظر إلى الشاشة الكبيرة.</translation>
    </message>
    <message>
        <source>The class has reached its goal!</source>
        <translation>حقق الفصل هدفه!</translation>
    </message>
    <message>
        <source>Your mark: {right} of {answers}</source>
        <translation>درجتك: {right} من {answers}</translation>
    </message>
    <message>
        <source>Unanswered: {count}</source>
        <translation>بلا إجابة: {count}</translation>
    </message>
    <message>
        <source>Right answers: {right} of {answers}</source>
        <translation>الإجابات الصحيحة: {right} من {answers}</translation>
    </message>
    <message>
        <source>The whole class gathered: {count}</source>
        <translation>جمع الفصل كله: {count}</translation>
    </message>
    <message>
        <source>Right answers make room in your purse for more.</source>
        <translation>الإجابات الصحيحة توسّع المحفظة لتحمل المزيد.</translation>
    </message>
    <message>
        <source>Some are still playing. Look at the big screen.</source>
        <translation>ما زال بعضهم يلعب. لننظر إلى الشاشة الكبيرة.</translation>
    </message>
    <message>
        <source>Your team’s meter</source>
        <translation>عدّاد فريقك</translation>
    </message>
    <message>
        <source>Your team throws!</source>
        <translation>فريقك يرمي!</translation>
    </message>
    <message>
        <source>Cell {cell} of {last}</source>
        <translation>الخانة {cell} من {last}</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>عند البداية</translation>
    </message>
    <message>
        <source>Place {place} of {teams}</source>
        <translation>المركز {place} من {teams}</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>لنستعد!</translation>
    </message>
    <message>
        <source>Right answers fill your team’s meter. Take your time.</source>
        <translation>الإجابات الصحيحة تملأ عدّاد فريقك. على مهلك.</translation>
    </message>
    <message>
        <source>Your team wins!</source>
        <translation>فاز فريقك!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>أحسنت اللعب!</translation>
    </message>
    <message>
        <source>Diamonds for your purse: {count}</source>
        <translation>ألماس لمحفظتك: {count}</translation>
    </message>
</context>
<context>
    <name>paper</name>
    <message>
        <source>You need one die, and a counter each. Begin on Start, and take turns.</source>
        <translation>نحتاج إلى نرد واحد وقطعة لكل لاعب. ننطلق من «البداية» ونتناوب.</translation>
    </message>
    <message>
        <source>Shuffle the cards. One person keeps the answer key.</source>
        <translation>نخلط البطاقات، ويحتفظ شخص واحد بمفتاح الإجابة.</translation>
    </message>
    <message>
        <source>Each round opens with a card for all. Whoever is right rolls.</source>
        <translation>تبدأ كل جولة ببطاقة للجميع. من يُصِب يرمِ.</translation>
    </message>
    <message>
        <source>Each turn opens with a card. Only a right answer earns the roll.</source>
        <translation>يبدأ كل دور ببطاقة. لا رمية إلا بإجابة صحيحة.</translation>
    </message>
    <message>
        <source>Roll, and move that many cells.</source>
        <translation>نرمي النرد ونتقدم بعدده من الخانات.</translation>
    </message>
    <message>
        <source>The same number as your last roll moves you twice as far.</source>
        <translation>إن تكرر عدد رميتك السابقة تضاعفت حركتك.</translation>
    </message>
    <message>
        <source>Climb from a ladder’s foot, and slide down from a snake’s head.</source>
        <translation>نصعد من أسفل السلّم، وننزلق من رأس الثعبان.</translation>
    </message>
    <message>
        <source>On a ?, take a card. Right: go {steps} forward. Wrong: {steps} back.</source>
        <translation>عند «؟» نسحب بطاقة. صحيح: {steps} إلى الأمام. خطأ: {steps} إلى الخلف.</translation>
    </message>
    <message>
        <source>A snake or a ladder there still counts, but another ? does not.</source>
        <translation>الثعبان أو السلّم هناك يُحسب، أما «؟» أخرى فلا.</translation>
    </message>
    <message>
        <source>That move is final: no snake, ladder or ? counts after it.</source>
        <translation>هذه الحركة نهائية: لا يُحسب بعدها ثعبان ولا سلّم ولا «؟».</translation>
    </message>
    <message>
        <source>The first to reach {last} wins.</source>
        <translation>يفوز أول من يصل إلى {last}.</translation>
    </message>
    <message>
        <source>If your roll would pass it, stay where you are.</source>
        <translation>إن كانت رميتك تتجاوزها، تبقى قطعتك مكانها.</translation>
    </message>
    <message>
        <source>If only the doubled roll would, move the plain roll.</source>
        <translation>وإن تجاوزتها الرمية المضاعفة فقط، فالحركة بالرمية العادية.</translation>
    </message>
    <message>
        <source>If time runs out, the furthest wins.</source>
        <translation>إن انتهى الوقت يفوز الأكثر تقدمًا.</translation>
    </message>
    <message>
        <source>All of these, and no other: {letters}</source>
        <translation>هذه كلها لا غير: {letters}</translation>
    </message>
    <message>
        <source>Choose all that are right</source>
        <translation>المطلوب كل الخيارات الصحيحة</translation>
    </message>
    <message>
        <source>Write your answer</source>
        <translation>المطلوب كتابة الإجابة</translation>
    </message>
    <message>
        <source>Write a number</source>
        <translation>المطلوب كتابة عدد</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>مفتاح الإجابة</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>The picture&apos;s file is empty.</source>
        <translation>ملف الصورة فارغ.</translation>
    </message>
    <message>
        <source>The picture is on the web, and nothing is fetched from there. Save it beside the question file, and name it instead.</source>
        <translation>الصورة على الويب، ولا يُجلب شيء من هناك. يُرجى حفظها بجانب ملف الأسئلة وذكر اسمها.</translation>
    </message>
    <message>
        <source>These questions have no folder in which to find the picture.</source>
        <translation>ليس لهذه الأسئلة مجلد يُبحث فيه عن الصورة.</translation>
    </message>
    <message>
        <source>The picture is outside the question file&apos;s own folder.</source>
        <translation>الصورة خارج مجلد ملف الأسئلة.</translation>
    </message>
    <message>
        <source>There is no such picture in the question file&apos;s folder.</source>
        <translation>لا توجد صورة كهذه في مجلد ملف الأسئلة.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, GIF, WebP or SVG picture.</source>
        <translation>هذه ليست صورة PNG أو JPEG أو GIF أو WebP أو SVG.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>الصورة تالفة أو ناقصة.</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of {limit} MB.</source>
        <translation>تتجاوز الصورة حد {limit} ميغابايت.</translation>
    </message>
    <message>
        <source>The picture is over the limit of {limit} million pixels.</source>
        <translation>تتجاوز الصورة حد {limit} مليون بكسل.</translation>
    </message>
    <message>
        <source>The drawing is over the limit of {limit:,} shapes, or {depth} within each other. Save it as a PNG.</source>
        <translation>يتجاوز الرسم حد الأشكال ({limit:,}) أو حد تداخلها ({depth}). يُرجى حفظه بصيغة PNG.</translation>
    </message>
    <message>
        <source>The picture&apos;s file is damaged.</source>
        <translation>ملف الصورة تالف.</translation>
    </message>
    <message>
        <source>The picture&apos;s file is missing.</source>
        <translation>ملف الصورة مفقود.</translation>
    </message>
    <message>
        <source>The temporary folder cannot hold the picture: {reason}.</source>
        <translation>تعذّر وضع الصورة في المجلد المؤقت: {reason}.</translation>
    </message>
    <message>
        <source>The drawing has entities, which could load other files.</source>
        <translation>في الرسم كيانات قد تحمّل ملفات أخرى.</translation>
    </message>
    <message>
        <source>A picture inside the drawing cannot be used. {cause}</source>
        <translation>لا يمكن استخدام صورة داخل الرسم. {cause}</translation>
    </message>
    <message>
        <source>Text along a curve cannot be drawn. Save it as a PNG.</source>
        <translation>لا يمكن رسم نص على منحنى. يُرجى الحفظ بصيغة PNG.</translation>
    </message>
    <message>
        <source>The drawing does not say what size it is.</source>
        <translation>لا يذكر الرسم حجمه.</translation>
    </message>
</context>
<context>
    <name>pin</name>
    <message numerus="yes">
        <source>Too many wrong tries. Wait {count} seconds.</source>
        <comment>Too many wrong tries. Wait {count} second.</comment>
        <translation>
            <numerusform>محاولات خاطئة كثيرة. يُرجى الانتظار {count} ثانية.</numerusform>
            <numerusform>محاولات خاطئة كثيرة. يُرجى الانتظار ثانية واحدة.</numerusform>
            <numerusform>محاولات خاطئة كثيرة. يُرجى الانتظار ثانيتين.</numerusform>
            <numerusform>محاولات خاطئة كثيرة. يُرجى الانتظار {count} ثوانٍ.</numerusform>
            <numerusform>محاولات خاطئة كثيرة. يُرجى الانتظار {count} ثانية.</numerusform>
            <numerusform>محاولات خاطئة كثيرة. يُرجى الانتظار {count} ثانية.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>places</name>
    <message>
        <source>The meadow</source>
        <translation>المرج</translation>
    </message>
    <message>
        <source>The wood</source>
        <translation>الغابة</translation>
    </message>
    <message>
        <source>The lighthouse</source>
        <translation>المنارة</translation>
    </message>
    <message>
        <source>The jungle</source>
        <translation>الأدغال</translation>
    </message>
    <message>
        <source>The cave</source>
        <translation>الكهف</translation>
    </message>
</context>
<context>
    <name>players</name>
    <message numerus="yes">
        <source>{count} more right answers</source>
        <comment>{count} more right answer</comment>
        <translation>
            <numerusform>بعد {count} إجابة صحيحة</numerusform>
            <numerusform>بعد إجابة صحيحة</numerusform>
            <numerusform>بعد إجابتين صحيحتين</numerusform>
            <numerusform>بعد {count} إجابات صحيحة</numerusform>
            <numerusform>بعد {count} إجابة صحيحة</numerusform>
            <numerusform>بعد {count} إجابة صحيحة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unlocked by {count} players!</source>
        <comment>Unlocked by {count} player!</comment>
        <translation>
            <numerusform>جائزة جديدة نالها {count} لاعب!</numerusform>
            <numerusform>جائزة جديدة نالها لاعب واحد!</numerusform>
            <numerusform>جائزة جديدة نالها لاعبان!</numerusform>
            <numerusform>جائزة جديدة نالها {count} لاعبين!</numerusform>
            <numerusform>جائزة جديدة نالها {count} لاعبًا!</numerusform>
            <numerusform>جائزة جديدة نالها {count} لاعب!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your diamonds come back after {count} more right answers.</source>
        <comment>Your diamonds come back after {count} more right answer.</comment>
        <translation>
            <numerusform>يعود الألماس بعد {count} إجابة صحيحة أخرى.</numerusform>
            <numerusform>يعود الألماس بعد إجابة صحيحة أخرى.</numerusform>
            <numerusform>يعود الألماس بعد إجابتين صحيحتين أخريين.</numerusform>
            <numerusform>يعود الألماس بعد {count} إجابات صحيحة أخرى.</numerusform>
            <numerusform>يعود الألماس بعد {count} إجابة صحيحة أخرى.</numerusform>
            <numerusform>يعود الألماس بعد {count} إجابة صحيحة أخرى.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Or it is free after {count} more right answers.</source>
        <comment>Or it is free after {count} more right answer.</comment>
        <translation>
            <numerusform>أو مجانًا بعد {count} إجابة صحيحة أخرى.</numerusform>
            <numerusform>أو مجانًا بعد إجابة صحيحة أخرى.</numerusform>
            <numerusform>أو مجانًا بعد إجابتين صحيحتين أخريين.</numerusform>
            <numerusform>أو مجانًا بعد {count} إجابات صحيحة أخرى.</numerusform>
            <numerusform>أو مجانًا بعد {count} إجابة صحيحة أخرى.</numerusform>
            <numerusform>أو مجانًا بعد {count} إجابة صحيحة أخرى.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{prize}, {count} diamonds</source>
        <comment>{prize}, {count} diamond</comment>
        <translation>
            <numerusform>‏{prize}، {count} ماسة</numerusform>
            <numerusform>‏{prize}، ماسة واحدة</numerusform>
            <numerusform>‏{prize}، ماستان</numerusform>
            <numerusform>‏{prize}، {count} ماسات</numerusform>
            <numerusform>‏{prize}، {count} ماسة</numerusform>
            <numerusform>‏{prize}، {count} ماسة</numerusform>
        </translation>
    </message>
    <message>
        <source>Age {band}</source>
        <translation>العمر {band}</translation>
    </message>
</context>
<context>
    <name>presets</name>
    <message>
        <source>Classic</source>
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>Answer as many as you like, then spend the time you earned.</source>
        <translation>نجيب قدر ما نشاء، ثم نستخدم الوقت الذي كسبناه.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Three questions, a dash among the rocks, and again: five rounds.</source>
        <translation>ثلاثة أسئلة، ثم جري بين الصخور، وهكذا: خمس جولات.</translation>
    </message>
    <message>
        <source>Live lesson</source>
        <translation>درس مباشر</translation>
    </message>
    <message>
        <source>Gentle race</source>
        <translation>سباق هادئ</translation>
    </message>
    <message>
        <source>Race a rival who is still learning.</source>
        <translation>سباق مع منافس ما زال يتعلم.</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>الأبطال</translation>
    </message>
    <message>
        <source>Race the two best rivals at once.</source>
        <translation>سباق مع أفضل منافسَين معًا.</translation>
    </message>
    <message>
        <source>Wild race</source>
        <translation>سباق الأدغال</translation>
    </message>
    <message>
        <source>Bounce on toadstools, find lambs and catch the parrot.</source>
        <translation>نقفز على الفطر ونجد الحملان ونمسك الببغاء.</translation>
    </message>
    <message>
        <source>Beat the clock. A ? cell can send you far up, or far down.</source>
        <translation>سباق مع الوقت. خانة «؟» قد ترفعك كثيرًا أو تنزلك كثيرًا.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>على مهل</translation>
    </message>
    <message>
        <source>The classic game with no clocks: take all the time you need.</source>
        <translation>اللعبة الكلاسيكية بلا مؤقتات: لك كل الوقت.</translation>
    </message>
    <message>
        <source>Quiz race</source>
        <translation>سباق الأسئلة</translation>
    </message>
    <message>
        <source>Only a right answer earns the roll. Race the computer!</source>
        <translation>لا رمية إلا بإجابة صحيحة. لنسابق الحاسوب!</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>في الفصل</translation>
    </message>
    <message>
        <source>Teams answer to roll, and the teacher sets the pace.</source>
        <translation>تجيب الفرق لترمي، والمعلم يحدد الوتيرة.</translation>
    </message>
    <message>
        <source>Treasure hunt</source>
        <translation>البحث عن الكنز</translation>
    </message>
    <message>
        <source>Four hunts, and each brings something new.</source>
        <translation>أربع جولات بحث، في كل منها جديد.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>الخطوات الأولى</translation>
    </message>
    <message>
        <source>Only gems and rocks, for the youngest.</source>
        <translation>جواهر وصخور فقط، للصغار.</translation>
    </message>
    <message>
        <source>Deep caves</source>
        <translation>كهوف عميقة</translation>
    </message>
    <message>
        <source>Chains, the golden gem and the bat in every hunt.</source>
        <translation>السلاسل والجوهرة الذهبية والخفاش في كل بحث.</translation>
    </message>
    <message>
        <source>A preset of your own.</source>
        <translation>نمط خاص بك.</translation>
    </message>
    <message>
        <source>Rules of {board}</source>
        <translation>قواعد {board}</translation>
    </message>
    <message>
        <source>These came with the board. Choose others above if you like.</source>
        <translation>جاءت هذه مع اللوحة. يمكنك اختيار غيرها أعلاه.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>الأحمر</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>الأزرق</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>الأخضر</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>الأصفر</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>البنفسجي</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>البرتقالي</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>الحاسوب</translation>
    </message>
</context>
<context>
    <name>prizes</name>
    <message>
        <source>This is you, in every game.</source>
        <translation>هذه قطعتك في كل لعبة.</translation>
    </message>
    <message>
        <source>You throw it in Snakes and Ladders.</source>
        <translation>نردك في لعبة السلالم والثعابين.</translation>
    </message>
    <message>
        <source>It gathers your diamonds in the cave.</source>
        <translation>هذه العصا تجمع ألماسك في الكهف.</translation>
    </message>
    <message>
        <source>Wear it</source>
        <translation>استخدام</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>استخدام</translation>
    </message>
    <message>
        <source>Wearing</source>
        <translation>قيد الاستخدام</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>قيد الاستخدام</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>بيدق</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>نجمة</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>صاروخ</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>قلب</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>تاج</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>زهرة</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>قطة</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>شبح</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>فطر</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>أرنب</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>روبوت</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>حوت</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>أخطبوط</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>تنين</translation>
    </message>
    <message>
        <source>Plain die</source>
        <translation>نرد عادي</translation>
    </message>
    <message>
        <source>Cherry die</source>
        <translation>نرد الكرز</translation>
    </message>
    <message>
        <source>Ocean die</source>
        <translation>نرد المحيط</translation>
    </message>
    <message>
        <source>Bubblegum die</source>
        <translation>نرد العلكة</translation>
    </message>
    <message>
        <source>Grape die</source>
        <translation>نرد العنب</translation>
    </message>
    <message>
        <source>Midnight die</source>
        <translation>نرد الليل</translation>
    </message>
    <message>
        <source>Golden die</source>
        <translation>نرد ذهبي</translation>
    </message>
    <message>
        <source>Star wand</source>
        <translation>عصا النجمة</translation>
    </message>
    <message>
        <source>Moon wand</source>
        <translation>عصا القمر</translation>
    </message>
    <message>
        <source>Heart wand</source>
        <translation>عصا القلب</translation>
    </message>
    <message>
        <source>Daisy wand</source>
        <translation>عصا الأقحوان</translation>
    </message>
    <message>
        <source>Frost wand</source>
        <translation>عصا الصقيع</translation>
    </message>
    <message>
        <source>Flame wand</source>
        <translation>عصا اللهب</translation>
    </message>
    <message>
        <source>Planet wand</source>
        <translation>عصا الكوكب</translation>
    </message>
</context>
<context>
    <name>profiles</name>
    <message>
        <source>{name} (damaged name)</source>
        <translation>{name} (اسم تالف)</translation>
    </message>
    <message>
        <source>There is no prize &quot;{key}&quot;.</source>
        <translation>لا توجد جائزة &quot;{key}&quot;.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
</context>
<context>
    <name>progress</name>
    <message>
        <source>The first score in its high-score table.</source>
        <translation>أول نتيجة في جدول أعلى النتائج.</translation>
    </message>
    <message>
        <source>High scores: {name} is number {place:,} of {out_of:,}.</source>
        <translation>أعلى النتائج: {name} في المركز {place:,} من {out_of:,}.</translation>
    </message>
    <message>
        <source>High scores: number {place:,} of {out_of:,}.</source>
        <translation>أعلى النتائج: المركز {place:,} من {out_of:,}.</translation>
    </message>
    <message>
        <source>The name must end in one of: {endings}.</source>
        <translation>يجب أن ينتهي الاسم بأحد هذه: {endings}.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>{name} board</source>
        <translation>لوحة «{name}»</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>لوحة خاصة</translation>
    </message>
    <message numerus="yes">
        <source>{count} players</source>
        <comment>{count} player</comment>
        <translation>
            <numerusform>{count} لاعب</numerusform>
            <numerusform>لاعب واحد</numerusform>
            <numerusform>لاعبان</numerusform>
            <numerusform>{count} لاعبين</numerusform>
            <numerusform>{count} لاعبًا</numerusform>
            <numerusform>{count} لاعب</numerusform>
        </translation>
    </message>
    <message>
        <source>No topic</source>
        <translation>بلا موضوع</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>{level} only</source>
        <translation>‏{level} فقط</translation>
    </message>
    <message>
        <source>{name} rules</source>
        <translation>قواعد «{name}»</translation>
    </message>
    <message>
        <source>{name} rules, {clock}</source>
        <translation>قواعد «{name}»، {clock}</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>قواعد خاصة</translation>
    </message>
    <message>
        <source>House rules: {changes}</source>
        <translation>قواعد خاصة: {changes}</translation>
    </message>
    <message>
        <source>no question clock</source>
        <translation>بلا مؤقت للسؤال</translation>
    </message>
    <message>
        <source>{value} s to answer</source>
        <translation>{value} ث للإجابة</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>انتهت</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} points</source>
        <comment>{count:,} point</comment>
        <translation>
            <numerusform>{count:,} نقطة</numerusform>
            <numerusform>نقطة واحدة</numerusform>
            <numerusform>نقطتان</numerusform>
            <numerusform>{count:,} نقاط</numerusform>
            <numerusform>{count:,} نقطة</numerusform>
            <numerusform>{count:,} نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>1 s a point</source>
        <translation>1 ث لكل نقطة</translation>
    </message>
    <message>
        <source>1 s for 3 points</source>
        <translation>1 ث لكل 3 نقاط</translation>
    </message>
    <message numerus="yes">
        <source>{count} questions a turn</source>
        <comment>{count} question a turn</comment>
        <translation>
            <numerusform>{count} سؤال في الدور</numerusform>
            <numerusform>سؤال واحد في الدور</numerusform>
            <numerusform>سؤالان في الدور</numerusform>
            <numerusform>{count} أسئلة في الدور</numerusform>
            <numerusform>{count} سؤالًا في الدور</numerusform>
            <numerusform>{count} سؤال في الدور</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} rounds</source>
        <comment>{count} round</comment>
        <translation>
            <numerusform>{count} جولة</numerusform>
            <numerusform>جولة واحدة</numerusform>
            <numerusform>جولتان</numerusform>
            <numerusform>{count} جولات</numerusform>
            <numerusform>{count} جولة</numerusform>
            <numerusform>{count} جولة</numerusform>
        </translation>
    </message>
    <message>
        <source>streak bonus</source>
        <translation>مكافأة السلسلة</translation>
    </message>
    <message numerus="yes">
        <source>{count} rocks</source>
        <comment>{count} rock</comment>
        <translation>
            <numerusform>{count} صخرة</numerusform>
            <numerusform>صخرة واحدة</numerusform>
            <numerusform>صخرتان</numerusform>
            <numerusform>{count} صخور</numerusform>
            <numerusform>{count} صخرة</numerusform>
            <numerusform>{count} صخرة</numerusform>
        </translation>
    </message>
    <message>
        <source>{value} min</source>
        <translation>{value} د</translation>
    </message>
    <message>
        <source>each question once</source>
        <translation>كل سؤال مرة واحدة</translation>
    </message>
    <message>
        <source>a meter of {value}%</source>
        <translation>عدّاد سعته {value}%</translation>
    </message>
    <message numerus="yes">
        <source>{count} mistakes mended</source>
        <comment>{count} mistake mended</comment>
        <translation>
            <numerusform>تم تصحيح {count} خطأ</numerusform>
            <numerusform>تم تصحيح خطأ واحد</numerusform>
            <numerusform>تم تصحيح خطأين</numerusform>
            <numerusform>تم تصحيح {count} أخطاء</numerusform>
            <numerusform>تم تصحيح {count} خطأً</numerusform>
            <numerusform>تم تصحيح {count} خطأ</numerusform>
        </translation>
    </message>
    <message>
        <source>no shields</source>
        <translation>بلا دروع</translation>
    </message>
    <message>
        <source>no diamonds on the way</source>
        <translation>بلا ألماس على الطريق</translation>
    </message>
    <message>
        <source>no tailwind</source>
        <translation>بلا ريح مساعِدة</translation>
    </message>
    <message>
        <source>extra toadstools</source>
        <translation>فطر إضافي</translation>
    </message>
    <message>
        <source>no clock</source>
        <translation>بلا مؤقت</translation>
    </message>
    <message>
        <source>answer to roll</source>
        <translation>الإجابة شرط للرمي</translation>
    </message>
    <message>
        <source>no repeat bonus</source>
        <translation>بلا مكافأة تكرار</translation>
    </message>
    <message>
        <source>no exact finish</source>
        <translation>بلا شرط العدد التام للنهاية</translation>
    </message>
    <message>
        <source>a ? moves {value}</source>
        <translation>«؟» تحرّك {value}</translation>
    </message>
    <message>
        <source>snakes and ladders act after a ?</source>
        <translation>الثعابين والسلالم تعمل بعد «؟»</translation>
    </message>
    <message>
        <source>everyone answers</source>
        <translation>الجميع يجيب</translation>
    </message>
    <message>
        <source>equal turns</source>
        <translation>أدوار متساوية</translation>
    </message>
    <message>
        <source>led by a teacher</source>
        <translation>بقيادة معلم</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <translation>انتهى الوقت</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} diamonds</source>
        <comment>{count:,} diamond</comment>
        <translation>
            <numerusform>{count:,} ماسة</numerusform>
            <numerusform>ماسة واحدة</numerusform>
            <numerusform>ماستان</numerusform>
            <numerusform>{count:,} ماسات</numerusform>
            <numerusform>{count:,} ماسة</numerusform>
            <numerusform>{count:,} ماسة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} skips</source>
        <comment>{count} skip</comment>
        <translation>
            <numerusform>التخطي: {count} مرة</numerusform>
            <numerusform>التخطي: مرة واحدة</numerusform>
            <numerusform>التخطي: مرتان</numerusform>
            <numerusform>التخطي: {count} مرات</numerusform>
            <numerusform>التخطي: {count} مرة</numerusform>
            <numerusform>التخطي: {count} مرة</numerusform>
        </translation>
    </message>
    <message>
        <source>no rocks</source>
        <translation>بلا صخور</translation>
    </message>
    <message>
        <source>no chains</source>
        <translation>بلا سلاسل</translation>
    </message>
    <message>
        <source>no golden gem</source>
        <translation>بلا جوهرة ذهبية</translation>
    </message>
    <message>
        <source>no bat</source>
        <translation>بلا خفاش</translation>
    </message>
    <message>
        <source>a chest</source>
        <translation>صندوق</translation>
    </message>
    <message>
        <source>a tunnel</source>
        <translation>نفق</translation>
    </message>
    <message>
        <source>a rainbow gem</source>
        <translation>جوهرة قوس قزح</translation>
    </message>
    <message>
        <source>a friend’s leap</source>
        <translation>قفزة الصديق</translation>
    </message>
    <message>
        <source>no extra moves</source>
        <translation>بلا خطوات إضافية</translation>
    </message>
    <message>
        <source>one new thing a hunt</source>
        <translation>شيء جديد في كل بحث</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>كل الأوقات</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>آخر 7 أيام</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>آخر 30 يومًا</translation>
    </message>
    <message>
        <source>Last 90 days</source>
        <translation>آخر 90 يومًا</translation>
    </message>
    <message>
        <source>Last 365 days</source>
        <translation>آخر 365 يومًا</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>الجميع</translation>
    </message>
    <message>
        <source>All banks</source>
        <translation>كل البنوك</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>الضيوف</translation>
    </message>
    <message>
        <source>{name} in teams</source>
        <translation>‏{name} في فرق</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>الفرق</translation>
    </message>
    <message>
        <source>Day by day</source>
        <translation>يومًا بيوم</translation>
    </message>
    <message>
        <source>Week by week</source>
        <translation>أسبوعًا بأسبوع</translation>
    </message>
    <message>
        <source>Month by month</source>
        <translation>شهرًا بشهر</translation>
    </message>
    <message>
        <source>Year by year</source>
        <translation>سنة بسنة</translation>
    </message>
    <message>
        <source>picture {code}</source>
        <translation>صورة {code}</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>صحيح</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>انتهى الوقت</translation>
    </message>
    <message>
        <source>{share} right</source>
        <translation>{share} صحيح</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} answers</source>
        <comment>{count:,} answer</comment>
        <translation>
            <numerusform>{count:,} إجابة</numerusform>
            <numerusform>إجابة واحدة</numerusform>
            <numerusform>إجابتان</numerusform>
            <numerusform>{count:,} إجابات</numerusform>
            <numerusform>{count:,} إجابة</numerusform>
            <numerusform>{count:,} إجابة</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Progress report</source>
        <translation>تقرير التقدم</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>الصفحة {number} من {count}</translation>
    </message>
    <message>
        <source>No questions were answered.</source>
        <translation>لم يُجَب عن أي سؤال.</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>حسب الصعوبة</translation>
    </message>
    <message>
        <source>By topic, weakest first</source>
        <translation>حسب الموضوع، الأضعف أولًا</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>حسب اللاعب</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>الأكثر خطأ</translation>
    </message>
    <message>
        <source>Wrong: {text}</source>
        <translation>خطأ: {text}</translation>
    </message>
    <message>
        <source>Right answer: {text}</source>
        <translation>الإجابة الصحيحة: {text}</translation>
    </message>
    <message>
        <source>(chosen {count:,}×)</source>
        <translation>(مرات الاختيار: {count:,})</translation>
    </message>
    <message>
        <source>{right:,} right · {wrong:,} wrong · {timed_out:,} timed out</source>
        <translation>صحيح {right:,} · خطأ {wrong:,} · انتهى الوقت {timed_out:,}</translation>
    </message>
</context>
<context>
    <name>questions</name>
    <message>
        <source>Choose all that are right.</source>
        <translation>المطلوب كل الخيارات الصحيحة.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>الصورة مفقودة.</translation>
    </message>
</context>
<context>
    <name>records</name>
    <message>
        <source>There is no rule &quot;{name}&quot;.</source>
        <translation>لا توجد قاعدة &quot;{name}&quot;.</translation>
    </message>
    <message>
        <source>&quot;at&quot; cannot be negative.</source>
        <translation>لا يمكن أن يكون &quot;at&quot; سالبًا.</translation>
    </message>
    <message>
        <source>Give only one of &quot;choice&quot;, &quot;choices&quot; and &quot;typed&quot;.</source>
        <translation>يلزم واحد فقط من &quot;choice&quot; و&quot;choices&quot; و&quot;typed&quot;.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be one of {known}, not &quot;{name}&quot;.</source>
        <translation>يجب أن يكون &quot;{key}&quot; واحدًا من {known}، لا &quot;{name}&quot;.</translation>
    </message>
    <message>
        <source>Everyone answers this question.</source>
        <translation>الجميع يجيب عن هذا السؤال.</translation>
    </message>
    <message>
        <source>&quot;right&quot; does not agree with the choice.</source>
        <translation>لا يوافق &quot;right&quot; الاختيار.</translation>
    </message>
    <message>
        <source>&quot;order&quot; must list distinct options, with the right one.</source>
        <translation>يجب أن يسرد &quot;order&quot; خيارات مختلفة، منها الصحيح.</translation>
    </message>
    <message>
        <source>&quot;seats&quot; and &quot;players&quot; differ in length.</source>
        <translation>يختلف طول &quot;seats&quot; عن طول &quot;players&quot;.</translation>
    </message>
</context>
<context>
    <name>reports</name>
    <message>
        <source>Right</source>
        <translation>صحيح</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>الإجابات</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>الإجابة الصحيحة</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>انتهى الوقت</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>البنك</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>الجدول</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>التقرير</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>الفترة</translation>
    </message>
    <message>
        <source>From</source>
        <translation>من</translation>
    </message>
    <message>
        <source>To</source>
        <translation>إلى</translation>
    </message>
    <message>
        <source>Share right</source>
        <translation>نسبة الصحيح</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>المواضيع</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>الصعوبة</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>الملخص</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>الأكثر خطأ</translation>
    </message>
    <message>
        <source>Wrong option most chosen</source>
        <translation>الخيار الخاطئ الأكثر اختيارًا</translation>
    </message>
    <message>
        <source>Times chosen</source>
        <translation>مرات الاختيار</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
</context>
<context>
    <name>results</name>
    <message>
        <source>{name}’s turn</source>
        <translation>دور {name}</translation>
    </message>
    <message>
        <source>Right answers: {right} of {count}</source>
        <translation>الإجابات الصحيحة: {right} من {count}</translation>
    </message>
    <message>
        <source>No winner this time</source>
        <translation>لا فائز هذه المرة</translation>
    </message>
    <message numerus="yes">
        <source>{count} players</source>
        <comment>{count} player</comment>
        <translation>
            <numerusform>{count} لاعب</numerusform>
            <numerusform>لاعب واحد</numerusform>
            <numerusform>لاعبان</numerusform>
            <numerusform>{count} لاعبين</numerusform>
            <numerusform>{count} لاعبًا</numerusform>
            <numerusform>{count} لاعب</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} wins!</source>
        <translation>الفوز من نصيب {names}!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>فوز مشترك: {names}!</translation>
    </message>
</context>
<context>
    <name>rivals</name>
    <message>
        <source>One to mend before the podium!</source>
        <translation>خطأ واحد نصححه قبل التتويج!</translation>
    </message>
    <message>
        <source>Come on up! The wind is behind you.</source>
        <translation>هيا إلى الأعلى! الريح معك.</translation>
    </message>
    <message>
        <source>I am home! Can you get here too?</source>
        <translation>وصلتُ! أيمكنك اللحاق بي؟</translation>
    </message>
    <message>
        <source>Uh-oh. One good throw, and you are home!</source>
        <translation>أوه! رمية جيدة ستوصلك!</translation>
    </message>
    <message>
        <source>One ladder, and you could catch me!</source>
        <translation>سلّم واحد قد يوصلك إليّ!</translation>
    </message>
    <message>
        <source>Cell {cell} already? Here I come!</source>
        <translation>الخانة {cell} بهذه السرعة؟ أنا قادم!</translation>
    </message>
    <message>
        <source>Neck and neck!</source>
        <translation>نحن جنبًا إلى جنب!</translation>
    </message>
    <message numerus="yes">
        <source>Three in a row again! You earn {count} diamonds.</source>
        <comment>Three in a row again! You earn {count} diamond.</comment>
        <translation>
            <numerusform>ثلاث متتالية مجددًا! ربحت {count} ماسة.</numerusform>
            <numerusform>ثلاث متتالية مجددًا! ربحت ماسة واحدة.</numerusform>
            <numerusform>ثلاث متتالية مجددًا! ربحت ماستين.</numerusform>
            <numerusform>ثلاث متتالية مجددًا! ربحت {count} ماسات.</numerusform>
            <numerusform>ثلاث متتالية مجددًا! ربحت {count} ماسة.</numerusform>
            <numerusform>ثلاث متتالية مجددًا! ربحت {count} ماسة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Three in a row! Your shield will stop one snake.</source>
        <translation>ثلاث متتالية! سيصدّ درعك ثعبانًا واحدًا.</translation>
    </message>
    <message>
        <source>Careful! That snake would use up your shield.</source>
        <translation>حذارِ! ذلك الثعبان سيستهلك درعك.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>You knew it!</source>
        <translation>عرفتها!</translation>
    </message>
    <message>
        <source>Good thinking!</source>
        <translation>تفكير جيد!</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>إلى الأمام!</translation>
    </message>
    <message>
        <source>Now I must hurry!</source>
        <translation>عليّ أن أسرع الآن!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>رائع!</translation>
    </message>
    <message>
        <source>That was a tricky one.</source>
        <translation>كان سؤالًا صعبًا.</translation>
    </message>
    <message>
        <source>I miss some too.</source>
        <translation>أنا أيضًا أخطئ أحيانًا.</translation>
    </message>
    <message>
        <source>Now we both know it!</source>
        <translation>الآن نعرفها معًا!</translation>
    </message>
    <message>
        <source>You made it! What a race!</source>
        <translation>ها قد وصلت! يا له من سباق!</translation>
    </message>
    <message>
        <source>So close! A ladder only works if a die lands you on it.</source>
        <translation>اقتربت جدًا! السلّم يعمل فقط إن أوصلك النرد إليه.</translation>
    </message>
    <message>
        <source>What a shield!</source>
        <translation>يا له من درع!</translation>
    </message>
    <message>
        <source>Wow! Wait for me!</source>
        <translation>ياه! مهلًا، سألحق بك!</translation>
    </message>
    <message>
        <source>Oh no! You will catch up.</source>
        <translation>أوه، لا! ما زال اللحاق ممكنًا.</translation>
    </message>
    <message>
        <source>What a bounce!</source>
        <translation>يا لها من قفزة!</translation>
    </message>
    <message>
        <source>Ooh, shiny!</source>
        <translation>ياه، ما ألمعها!</translation>
    </message>
    <message>
        <source>Oops! Just one step for me.</source>
        <translation>أوه! لي خطوة واحدة فقط.</translation>
    </message>
    <message>
        <source>Hmm, I missed that one.</source>
        <translation>همم، أخطأتُ في هذه.</translation>
    </message>
    <message>
        <source>Here I come!</source>
        <translation>ها أنا في الطريق!</translation>
    </message>
    <message>
        <source>Roll, dice, roll!</source>
        <translation>تدحرج يا نرد، تدحرج!</translation>
    </message>
    <message>
        <source>Made it! I will cheer you home.</source>
        <translation>وصلتُ! سأشجعك حتى النهاية.</translation>
    </message>
    <message>
        <source>Made it!</source>
        <translation>وصلتُ!</translation>
    </message>
    <message>
        <source>Tiptoe! One step never wakes a snake.</source>
        <translation>بهدوء! الخطوة الواحدة لا توقظ الثعبان.</translation>
    </message>
    <message>
        <source>Phew! My shield!</source>
        <translation>نجوتُ! شكرًا يا درعي!</translation>
    </message>
    <message>
        <source>Wheee! A ladder!</source>
        <translation>هييه! سلّم!</translation>
    </message>
    <message>
        <source>Eek! Down I go.</source>
        <translation>آه! إلى الأسفل.</translation>
    </message>
    <message>
        <source>Boing! I am flying!</source>
        <translation>هوب! أنا أطير!</translation>
    </message>
    <message>
        <source>Good race! Shall we go again?</source>
        <translation>سباق رائع! هل نعيده؟</translation>
    </message>
    <message>
        <source>A tie! A cup for each of us.</source>
        <translation>تعادل! كأس لكلٍّ منا.</translation>
    </message>
    <message>
        <source>Then a tailwind adds {steps} to each move, until you are home.</source>
        <translation>بعدها تضيف الريح {steps} إلى كل حركة، حتى وصولك.</translation>
    </message>
    <message>
        <source>Answer, throw and pick</source>
        <translation>نجيب ونرمي ونختار</translation>
    </message>
    <message>
        <source>A right answer throws two dice: click the cell or the die that you want. A wrong one takes one step, on which no snake or ladder acts, and its question comes again.</source>
        <translation>الإجابة الصحيحة ترمي نردين، ثم نختار بالنقر على الخانة أو النرد. وللخاطئة خطوة واحدة لا يعمل عندها ثعبان ولا سلّم، ويعود سؤالها.</translation>
    </message>
    <message>
        <source>Three right answers in a row earn a shield, which stops one snake. If you still have yours, they earn {diamonds}.</source>
        <translation>ثلاث إجابات صحيحة متتالية تمنحك درعًا يصدّ ثعبانًا واحدًا. وإن كان معك درع، تمنحك {diamonds}.</translation>
    </message>
    <message>
        <source>The shield</source>
        <translation>الدرع</translation>
    </message>
    <message>
        <source>Stop on diamonds to take them: {gem} a cell.</source>
        <translation>الوقوف على الألماس يجعله لك: {gem} في كل خانة.</translation>
    </message>
    <message>
        <source>The finish gives {finish}, and {win} more to the first there. Right answers make room for them in your purse.</source>
        <translation>جائزة الوصول إلى النهاية {finish}، ولأول من يصل {win} فوقها. بالإجابات الصحيحة تتّسع محفظتك لهذا الألماس.</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>الألماس</translation>
    </message>
    <message>
        <source>An option’s letter answers, Space goes on, the left or right arrow picks a die, and Esc pauses.</source>
        <translation>حرف الخيار للإجابة، والمسافة للمتابعة، والسهم الأيسر أو الأيمن لاختيار نرد، وEsc للإيقاف المؤقت.</translation>
    </message>
    <message numerus="yes">
        <source>{count} diamonds</source>
        <comment>{count} diamond</comment>
        <translation>
            <numerusform>{count} ماسة</numerusform>
            <numerusform>ماسة واحدة</numerusform>
            <numerusform>ماستين</numerusform>
            <numerusform>{count} ماسات</numerusform>
            <numerusform>{count} ماسة</numerusform>
            <numerusform>{count} ماسة</numerusform>
        </translation>
    </message>
    <message>
        <source>Either die takes you home!</source>
        <translation>كلا النردين يوصلك إلى النهاية!</translation>
    </message>
    <message>
        <source>Tailwind! {steps} more for each die.</source>
        <translation>ريح مساعِدة! {steps} زيادة لكل نرد.</translation>
    </message>
    <message>
        <source>A double! Take one die, or both.</source>
        <translation>نردان متماثلان! لك أحدهما أو كلاهما.</translation>
    </message>
    <message>
        <source>Pick a die!</source>
        <translation>أي نرد نختار؟</translation>
    </message>
    <message>
        <source>Finish!</source>
        <translation>النهاية!</translation>
    </message>
    <message>
        <source>Up to {cell}</source>
        <translation>صعود إلى {cell}</translation>
    </message>
    <message>
        <source>Down to {cell}</source>
        <translation>نزول إلى {cell}</translation>
    </message>
    <message>
        <source>Bounce to {cell}</source>
        <translation>قفزة إلى {cell}</translation>
    </message>
    <message>
        <source>A lamb</source>
        <translation>حَمَل</translation>
    </message>
    <message>
        <source>A key</source>
        <translation>مفتاح</translation>
    </message>
    <message>
        <source>On to {cell}</source>
        <translation>إلى {cell}</translation>
    </message>
    <message>
        <source>Both ways lead to {cell}!</source>
        <translation>الطريقان يؤديان إلى {cell}!</translation>
    </message>
    <message>
        <source>Snake on {cell}</source>
        <translation>ثعبان في {cell}</translation>
    </message>
    <message>
        <source>Costs shield</source>
        <translation>يستهلك الدرع</translation>
    </message>
    <message>
        <source>The finish! {diamonds}!</source>
        <translation>النهاية! ربحت {diamonds}!</translation>
    </message>
    <message>
        <source>Your shield stops the snake!</source>
        <translation>درعك يصدّ الثعبان!</translation>
    </message>
    <message>
        <source>You found {diamonds}!</source>
        <translation>وجدت {diamonds}!</translation>
    </message>
    <message>
        <source>Boing! On to {cell}.</source>
        <translation>هوب! إلى {cell}.</translation>
    </message>
    <message>
        <source>Only a throw bounces.</source>
        <translation>نقفز برمي النرد فقط.</translation>
    </message>
    <message>
        <source>Shh! The snake is asleep.</source>
        <translation>هدوء! الثعبان نائم.</translation>
    </message>
    <message>
        <source>Only a throw climbs a ladder.</source>
        <translation>نصعد السلّم برمي النرد فقط.</translation>
    </message>
    <message>
        <source>The wind blows you to {cell}!</source>
        <translation>تحملك الريح إلى {cell}!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>ها قد وصلت!</translation>
    </message>
    <message>
        <source>No hurry. Look at the answer for a moment.</source>
        <translation>لا عجلة. لننظر إلى الإجابة لحظة.</translation>
    </message>
    <message>
        <source>It stops one snake.</source>
        <translation>يصدّ ثعبانًا واحدًا.</translation>
    </message>
    <message>
        <source>You take a step, but only a throw climbs the ladder.</source>
        <translation>لك خطوة، لكن صعود السلّم برمي النرد فقط.</translation>
    </message>
    <message>
        <source>You still take a step.</source>
        <translation>لك خطوة رغم ذلك.</translation>
    </message>
    <message>
        <source>A shield!</source>
        <translation>درع!</translation>
    </message>
    <message>
        <source>Three right in a row</source>
        <translation>ثلاث صحيحة متتالية</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>رمي النردين</translation>
    </message>
    <message>
        <source>Take a step</source>
        <translation>التقدم خطوة</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>النهاية</translation>
    </message>
    <message>
        <source>First home: {diamonds}</source>
        <translation>أول الواصلين ينال {diamonds}</translation>
    </message>
    <message>
        <source>{name} got there first, and cheered you home.</source>
        <translation>كان السبق لـ{name}، ثم جاءك التشجيع حتى النهاية.</translation>
    </message>
    <message>
        <source>Lambs brought home: {count}, for {diamonds}</source>
        <translation>الحملان العائدة: {count}، والمكافأة {diamonds}</translation>
    </message>
    <message>
        <source>Get it right to win {diamonds}!</source>
        <translation>الإجابة الصحيحة تمنحك {diamonds}!</translation>
    </message>
    <message>
        <source>A second chance!</source>
        <translation>فرصة ثانية!</translation>
    </message>
    <message>
        <source>One more right answer wins a shield!</source>
        <translation>إجابة صحيحة أخرى تمنحك درعًا!</translation>
    </message>
    <message>
        <source>One more right answer wins {diamonds}!</source>
        <translation>إجابة صحيحة أخرى تمنحك {diamonds}!</translation>
    </message>
    <message>
        <source>Right answers let you keep all your diamonds.</source>
        <translation>الإجابات الصحيحة تحفظ لك كل ماساتك.</translation>
    </message>
    <message>
        <source>Get it right to throw the dice.</source>
        <translation>الإجابة الصحيحة ترمي النردين.</translation>
    </message>
    <message>
        <source>Cheep! I have only just hatched. Shall we race?</source>
        <translation>صو صو! خرجتُ من البيضة للتو. هل نتسابق؟</translation>
    </message>
    <message>
        <source>I have grown a feather. Look out!</source>
        <translation>نبتت لي ريشة. حذارِ!</translation>
    </message>
    <message>
        <source>Flap, flap, flap!</source>
        <translation>أرفرف، أرفرف، أرفرف!</translation>
    </message>
    <message>
        <source>Cheep! I tripped on my shell.</source>
        <translation>صو! تعثرتُ بقشرة بيضتي.</translation>
    </message>
    <message>
        <source>Cheep cheep, hooray!</source>
        <translation>صو صو، مرحى!</translation>
    </message>
    <message>
        <source>Cheep! You flew past me!</source>
        <translation>صو صو! سبقتني كالطائر!</translation>
    </message>
    <message>
        <source>Ready, steady, hop!</source>
        <translation>واحد، اثنان، قفزة!</translation>
    </message>
    <message>
        <source>I have been practising my jumps.</source>
        <translation>كنت أتدرب على القفز.</translation>
    </message>
    <message>
        <source>Boing, boing!</source>
        <translation>نطّة، نطّة!</translation>
    </message>
    <message>
        <source>Ribbit! I was watching a fly.</source>
        <translation>نق نق! كنت أراقب ذبابة.</translation>
    </message>
    <message>
        <source>That makes me jump for joy!</source>
        <translation>سأقفز من الفرح!</translation>
    </message>
    <message>
        <source>Ribbit! You out-hopped me!</source>
        <translation>نقنق! قفزت أبعد مني!</translation>
    </message>
    <message>
        <source>Race you to the top!</source>
        <translation>أسابقك إلى القمة!</translation>
    </message>
    <message>
        <source>I know a short cut. I think.</source>
        <translation>أعرف طريقًا مختصرًا. أظن ذلك.</translation>
    </message>
    <message>
        <source>Follow my tail!</source>
        <translation>هيا وراء ذيلي!</translation>
    </message>
    <message>
        <source>Drat! I outfoxed myself.</source>
        <translation>أوه! وقعتُ في حيلتي.</translation>
    </message>
    <message>
        <source>As sharp as a fox!</source>
        <translation>يا له من ذكاء ثعالب!</translation>
    </message>
    <message>
        <source>You outfoxed me!</source>
        <translation>غلبتني بذكائك!</translation>
    </message>
    <message>
        <source>All aboard! I waddle faster than you think.</source>
        <translation>هيا بنا! أتمايل، لكني أسرع مما أبدو.</translation>
    </message>
    <message>
        <source>I have polished my tummy for sliding.</source>
        <translation>لمّعتُ بطني للتزحلق.</translation>
    </message>
    <message>
        <source>Waddle, waddle, whoosh!</source>
        <translation>يمين، يسار، وزحلقة!</translation>
    </message>
    <message>
        <source>Brr! My brain froze.</source>
        <translation>بررر! تجمّد عقلي.</translation>
    </message>
    <message>
        <source>Cool as ice!</source>
        <translation>إجابة تثلج الصدر!</translation>
    </message>
    <message>
        <source>I take my flippers off to you!</source>
        <translation>أصفّق لك بزعانفي!</translation>
    </message>
    <message>
        <source>Ladders? I love ladders!</source>
        <translation>سلالم؟ أحب السلالم!</translation>
    </message>
    <message>
        <source>Two bananas for breakfast. I am ready!</source>
        <translation>أفطرتُ موزتين. هيا بنا!</translation>
    </message>
    <message>
        <source>Watch me swing!</source>
        <translation>ها أنا أتأرجح!</translation>
    </message>
    <message>
        <source>Whoops! A banana skin.</source>
        <translation>أوه! قشرة موز.</translation>
    </message>
    <message>
        <source>Top of the tree!</source>
        <translation>أنا في قمة الشجرة!</translation>
    </message>
    <message>
        <source>You beat me! Have a banana.</source>
        <translation>غلبتني! إليك موزة.</translation>
    </message>
    <message>
        <source>Hoo! Show me what you know.</source>
        <translation>هوو! لنرَ ما عندك.</translation>
    </message>
    <message>
        <source>I have been reading all night.</source>
        <translation>قضيتُ الليل كله في القراءة.</translation>
    </message>
    <message>
        <source>On silent wings…</source>
        <translation>بجناحين صامتين…</translation>
    </message>
    <message>
        <source>Hoo would have thought it? I missed.</source>
        <translation>هوو! من كان يظن؟ أخطأتُ.</translation>
    </message>
    <message>
        <source>A wise answer!</source>
        <translation>إجابة حكيمة!</translation>
    </message>
    <message>
        <source>Hoo is the champion? You are!</source>
        <translation>هوو! لمن البطولة؟ لك!</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>صوصو</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>نطّاط</translation>
    </message>
    <message>
        <source>Rusty</source>
        <translation>ثعلوب</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>بطروق</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>مانجو</translation>
    </message>
    <message>
        <source>Luna</source>
        <translation>قمر</translation>
    </message>
    <message>
        <source>The race is over.</source>
        <translation>انتهى السباق.</translation>
    </message>
    <message>
        <source>Only a right answer throws.</source>
        <translation>لا رمية إلا بإجابة صحيحة.</translation>
    </message>
    <message>
        <source>There is no die to pick.</source>
        <translation>لا نرد للاختيار.</translation>
    </message>
    <message>
        <source>It is not a rival’s turn.</source>
        <translation>ليس هذا دور منافس.</translation>
    </message>
    <message>
        <source>Rival race has no such action.</source>
        <translation>ليس في سباق المنافسين إجراء كهذا.</translation>
    </message>
    <message>
        <source>A throw has two dice.</source>
        <translation>في الرمية نردان.</translation>
    </message>
    <message>
        <source>The die must be 0 or 1, not {die}.</source>
        <translation>يجب أن يكون النرد 0 أو 1، لا {die}.</translation>
    </message>
    <message>
        <source>There is no solution to go on from.</source>
        <translation>لا حل معروضًا للمتابعة بعده.</translation>
    </message>
    <message>
        <source>The solution stays for {ms} ms.</source>
        <translation>يبقى الحل {ms} ملّي ثانية.</translation>
    </message>
    <message>
        <source>Stop on a lamb, and it follows you. Bring three home!</source>
        <translation>نقف عند حَمَل فيتبعنا. لنرجع بثلاثة!</translation>
    </message>
    <message>
        <source>A toadstool bounces you as far again.</source>
        <translation>الفطر يقفز بك المسافة نفسها مرة أخرى.</translation>
    </message>
    <message>
        <source>Pick up a key. It opens a chest further on.</source>
        <translation>لنلتقط مفتاحًا يفتح صندوقًا في طريقنا.</translation>
    </message>
    <message>
        <source>Catch the parrot before your rival does!</source>
        <translation>لنمسك الببغاء قبل غيرنا!</translation>
    </message>
    <message>
        <source>A lamb follows the first to stop on it. At the finish each gives {lamb} diamonds, and a flock of {flock} gives {bonus} more.</source>
        <translation>يتبع الحَمَل أول من يقف عنده. عند النهاية يمنح كل حَمَل {lamb} من الألماس، ويمنح قطيع من {flock} فوق ذلك {bonus}.</translation>
    </message>
    <message>
        <source>Throw a 3 onto a toadstool, and it bounces you 3 more.</source>
        <translation>إذا وصلت إلى فطر برمية 3، قفز بك 3 خانات أخرى.</translation>
    </message>
    <message>
        <source>Stop on a key, and later on a chest. Each key opens one, for {chest} diamonds.</source>
        <translation>نقف عند مفتاح ثم عند صندوق. كل مفتاح يفتح صندوقًا فيه {chest} من الألماس.</translation>
    </message>
    <message>
        <source>It lands just ahead of whoever is next. Stop on it to take its diamonds, which grow by one each round, up to {most}.</source>
        <translation>يحطّ أمام صاحب الدور بقليل. الوقوف عنده يمنحك ماساته، وهي تزيد واحدة كل جولة حتى {most}.</translation>
    </message>
    <message>
        <source>The gate was open, and the lambs got out!</source>
        <translation>كان الباب مفتوحًا فخرجت الحملان!</translation>
    </message>
    <message>
        <source>These toadstools bounce better than I do!</source>
        <translation>هذا الفطر يقفز أفضل مني!</translation>
    </message>
    <message>
        <source>Ahoy! The tide has washed up treasure.</source>
        <translation>يا بحّارة! حمل المدّ إلينا كنزًا.</translation>
    </message>
    <message>
        <source>That parrot has stolen some diamonds!</source>
        <translation>ذلك الببغاء خطف بعض الألماس!</translation>
    </message>
    <message>
        <source>A whole flock! Now bring it home.</source>
        <translation>قطيع كامل! لنأخذه للبيت.</translation>
    </message>
    <message>
        <source>Baa! A lamb follows you.</source>
        <translation>مااء! حَمَل يتبعك.</translation>
    </message>
    <message>
        <source>A key! Now find a chest.</source>
        <translation>مفتاح! والآن أين الصندوق؟</translation>
    </message>
    <message>
        <source>It opens! {diamonds}!</source>
        <translation>انفتح! {diamonds}!</translation>
    </message>
    <message>
        <source>Locked. It needs a key.</source>
        <translation>مقفل. يحتاج إلى مفتاح.</translation>
    </message>
    <message>
        <source>Caught! {diamonds}!</source>
        <translation>أمسكته! {diamonds}!</translation>
    </message>
    <message>
        <source>Aww, it likes you!</source>
        <translation>ما ألطفه، إنه يحبك!</translation>
    </message>
    <message>
        <source>I wonder what that opens.</source>
        <translation>تُرى ماذا يفتح؟</translation>
    </message>
    <message>
        <source>Look at all that treasure!</source>
        <translation>يا له من كنز!</translation>
    </message>
    <message>
        <source>What could be inside?</source>
        <translation>تُرى ماذا في داخله؟</translation>
    </message>
    <message>
        <source>What a catch!</source>
        <translation>يا لها من مسكة!</translation>
    </message>
    <message>
        <source>Come along, little lamb!</source>
        <translation>تعال معي يا حَمَلي الصغير!</translation>
    </message>
    <message>
        <source>A key for me!</source>
        <translation>مفتاح لي!</translation>
    </message>
    <message>
        <source>Click! This chest is mine.</source>
        <translation>طق! هذا الصندوق لي.</translation>
    </message>
    <message>
        <source>Locked! And I have no key.</source>
        <translation>مقفل! وليس معي مفتاح.</translation>
    </message>
    <message>
        <source>Got you, parrot!</source>
        <translation>أمسكتك يا ببغاء!</translation>
    </message>
    <message>
        <source>Lost lambs</source>
        <translation>الحملان التائهة</translation>
    </message>
    <message>
        <source>Bouncy toadstools</source>
        <translation>الفطر النطّاط</translation>
    </message>
    <message>
        <source>Keys and chests</source>
        <translation>مفاتيح وصناديق</translation>
    </message>
    <message>
        <source>The parrot</source>
        <translation>الببغاء</translation>
    </message>
    <message>
        <source>Look at me! Tiny legs, and in front!</source>
        <translation>يا للعجب! ساقاي صغيرتان وأنا في المقدمة!</translation>
    </message>
    <message>
        <source>Am I winning? Somebody tell my mum!</source>
        <translation>هل أنا الأول؟ أخبروا أمي!</translation>
    </message>
    <message>
        <source>Beak to beak! Cheep!</source>
        <translation>منقارًا بمنقار! صو صو!</translation>
    </message>
    <message>
        <source>I am close enough to tickle you.</source>
        <translation>أنا قريب جدًا وسأدغدغك.</translation>
    </message>
    <message>
        <source>Wait! I only got these legs today!</source>
        <translation>مهلًا! حصلت على ساقيّ اليوم فقط!</translation>
    </message>
    <message>
        <source>Just you wait until I can fly.</source>
        <translation>سنرى حين أتعلّم الطيران.</translation>
    </message>
    <message>
        <source>Hop along! The flies are tastier up here.</source>
        <translation>هيا نقفز! الذباب هنا ألذّ.</translation>
    </message>
    <message>
        <source>Shall I save you a lily pad?</source>
        <translation>هل أحجز لك ورقة زنبق الماء؟</translation>
    </message>
    <message>
        <source>Anyone for leapfrog?</source>
        <translation>هل نلعب قفزة الضفدع؟</translation>
    </message>
    <message>
        <source>One hop between us. Ribbit!</source>
        <translation>بيننا قفزة واحدة. نق نق!</translation>
    </message>
    <message>
        <source>I am not slow. I am saving my big jump.</source>
        <translation>لست بطيئة. أدّخر قفزتي الكبيرة.</translation>
    </message>
    <message>
        <source>Are you sure you are not a frog?</source>
        <translation>هل أنت من الضفادع يا تُرى؟</translation>
    </message>
    <message>
        <source>How does my tail look from back there?</source>
        <translation>كيف يبدو ذيلي من عندك؟</translation>
    </message>
    <message>
        <source>Catch me if you can!</source>
        <translation>أيمكنك الإمساك بي؟</translation>
    </message>
    <message>
        <source>There is only a whisker in it.</source>
        <translation>بيننا شعرة شارب فقط.</translation>
    </message>
    <message>
        <source>Fancy meeting you here!</source>
        <translation>يا لها من صدفة أن ألقاك هنا!</translation>
    </message>
    <message>
        <source>Being behind is part of my cunning plan.</source>
        <translation>تأخّري جزء من خطتي الماكرة.</translation>
    </message>
    <message>
        <source>Do not look round. I am sneaking up.</source>
        <translation>لا داعي للالتفات. أتسلّل خلفك.</translation>
    </message>
    <message>
        <source>Not bad for a bird who cannot fly!</source>
        <translation>ليس سيئًا لطائر لا يطير!</translation>
    </message>
    <message>
        <source>I am dressed for the podium already.</source>
        <translation>ارتديت بدلة التتويج من الآن.</translation>
    </message>
    <message>
        <source>Flipper to flipper!</source>
        <translation>زعنفة بزعنفة!</translation>
    </message>
    <message>
        <source>Budge up! This is my iceberg.</source>
        <translation>أريد مكانًا! هذا جبلي الجليدي.</translation>
    </message>
    <message>
        <source>If this were ice, I would be miles ahead.</source>
        <translation>لو كان هذا جليدًا لسبقتك بكثير.</translation>
    </message>
    <message>
        <source>I only stopped for a fish.</source>
        <translation>توقفت لآكل سمكة فقط.</translation>
    </message>
    <message>
        <source>Look, no hands! And still in front!</source>
        <translation>أرأيت؟ بلا يدين! وما زلت في المقدمة!</translation>
    </message>
    <message>
        <source>I have time for a banana. Or two.</source>
        <translation>لديّ وقت لموزة. أو اثنتين.</translation>
    </message>
    <message>
        <source>Monkey see, monkey do!</source>
        <translation>أقلّدك في كل خطوة!</translation>
    </message>
    <message>
        <source>Oi! That is my tail you are standing on.</source>
        <translation>مهلًا! قدمك على ذيلي.</translation>
    </message>
    <message>
        <source>Upside down, it looks as if I am winning.</source>
        <translation>حين أتدلّى مقلوبًا أبدو أنا الفائز.</translation>
    </message>
    <message>
        <source>Swap you a banana for your place?</source>
        <translation>ما رأيك بموزة مقابل مكانك؟</translation>
    </message>
    <message>
        <source>Hoo is in front? Oh, it is me.</source>
        <translation>هوو، من في المقدمة؟ آه، إنها أنا.</translation>
    </message>
    <message>
        <source>Wake me when you get here.</source>
        <translation>سأنام حتى وصولك إلى هنا.</translation>
    </message>
    <message>
        <source>Great minds race alike.</source>
        <translation>العقول الكبيرة تتسابق جنبًا إلى جنب.</translation>
    </message>
    <message>
        <source>I have my eye on you. Both, in fact.</source>
        <translation>عيني عليك. بل عيناي كلتاهما.</translation>
    </message>
    <message>
        <source>This was not in any of my books.</source>
        <translation>لم يرد هذا في أيّ من كتبي.</translation>
    </message>
    <message>
        <source>My feathers are not ruffled. Not at all.</source>
        <translation>لم تهتزّ لي ريشة. أبدًا.</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>action {index}: {cause}</source>
        <translation>الإجراء {index}: {cause}</translation>
    </message>
    <message>
        <source>Time cannot go back from {earliest} to {at}.</source>
        <translation>لا يمكن أن يرجع الوقت من {earliest} إلى {at}.</translation>
    </message>
    <message>
        <source>No question is open.</source>
        <translation>لا سؤال مفتوحًا.</translation>
    </message>
    <message>
        <source>One player answers this question.</source>
        <translation>يجيب عن هذا السؤال لاعب واحد.</translation>
    </message>
    <message>
        <source>This question is not one to be marked.</source>
        <translation>هذا السؤال ليس مما يُصحَّح يدويًا.</translation>
    </message>
    <message>
        <source>This needs a question, and a choice each.</source>
        <translation>يلزم هنا سؤال، واختيار لكل لاعب.</translation>
    </message>
    <message>
        <source>Seat {seat} was not asked.</source>
        <translation>المقعد {seat} لم يُسأل.</translation>
    </message>
    <message>
        <source>The question has no choice {choice}.</source>
        <translation>ليس في السؤال خيار {choice}.</translation>
    </message>
    <message>
        <source>{name} must be from {low} to {high}, not {value}.</source>
        <translation>يجب أن تكون قيمة {name} من {low} إلى {high}، لا {value}.</translation>
    </message>
    <message>
        <source>{name} must be from {low} to {high}, or {off}, not {value}.</source>
        <translation>يجب أن تكون قيمة {name} من {low} إلى {high}، أو {off}، لا {value}.</translation>
    </message>
    <message>
        <source>A game has 1 to 6 players.</source>
        <translation>في اللعبة من 1 إلى 6 لاعبين.</translation>
    </message>
    <message>
        <source>There is no token &quot;{token}&quot; in the colour &quot;{colour}&quot;.</source>
        <translation>لا توجد قطعة &quot;{token}&quot; باللون &quot;{colour}&quot;.</translation>
    </message>
    <message>
        <source>everyone_answers needs answer_to_roll.</source>
        <translation>يحتاج everyone_answers إلى answer_to_roll.</translation>
    </message>
    <message>
        <source>There is no preset &quot;{name}&quot;. The presets are: {names}.</source>
        <translation>لا يوجد نمط &quot;{name}&quot;. الأنماط هي: {names}.</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Add a player or team</source>
        <translation>إضافة لاعب أو فريق</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Guest or team</source>
        <translation>ضيف أو فريق</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>لاعب جديد</translation>
    </message>
    <message>
        <source>Computer: beginner</source>
        <translation>الحاسوب: مبتدئ</translation>
    </message>
    <message>
        <source>Computer: clever</source>
        <translation>الحاسوب: ذكي</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <translation>الحاسوب: خبير</translation>
    </message>
</context>
<context>
    <name>snakes</name>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>عرض الإجابة</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>رمي النرد</translation>
    </message>
    <message>
        <source>First to reach {last}.</source>
        <translation>أول من بلغ {last}.</translation>
    </message>
    <message>
        <source>Furthest when the time ran out.</source>
        <translation>الأكثر تقدمًا عند انتهاء الوقت.</translation>
    </message>
    <message>
        <source>Reach {last}</source>
        <translation>الوصول إلى {last}</translation>
    </message>
    <message>
        <source>The first there wins.</source>
        <translation>يفوز أول من يصل.</translation>
    </message>
    <message>
        <source>A ladder! Up to {cell}.</source>
        <translation>سلّم! صعود إلى {cell}.</translation>
    </message>
    <message>
        <source>A snake! Down to {cell}.</source>
        <translation>ثعبان! نزول إلى {cell}.</translation>
    </message>
    <message>
        <source>Forward to {cell}!</source>
        <translation>تقدُّم إلى {cell}!</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>سؤال {name}</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>سؤالك</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>الفوز لك!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>ليس هذه المرة.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>صحيح!</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Roll and move</source>
        <translation>الرمي والحركة</translation>
    </message>
    <message>
        <source>The ? cells</source>
        <translation>خانات «؟»</translation>
    </message>
    <message>
        <source>Time to answer</source>
        <translation>وقت الإجابة</translation>
    </message>
    <message>
        <source>There is no game clock.</source>
        <translation>لا مؤقت للعبة.</translation>
    </message>
    <message>
        <source>Get there before the {minutes}-minute clock runs out.</source>
        <translation>المطلوب الوصول قبل انتهاء المؤقت ({minutes} د).</translation>
    </message>
    <message>
        <source>If the {minutes}-minute clock runs out, the furthest wins.</source>
        <translation>إن انتهى المؤقت ({minutes} د) يفوز الأكثر تقدمًا.</translation>
    </message>
    <message>
        <source>The last round is played out, so all have as many turns.</source>
        <translation>تُستكمل الجولة الأخيرة لتتساوى أدوار الجميع.</translation>
    </message>
    <message>
        <source>You must land on it exactly.</source>
        <translation>يجب الوقوف عليها بالعدد تمامًا.</translation>
    </message>
    <message>
        <source>Any roll that reaches it will do.</source>
        <translation>تكفي أي رمية تبلغها.</translation>
    </message>
    <message>
        <source>Every team answers the same question, and each right team rolls.</source>
        <translation>تجيب كل الفرق عن السؤال نفسه، وكل فريق أصاب يرمي.</translation>
    </message>
    <message>
        <source>Each turn opens with a question. Only a right answer earns the roll.</source>
        <translation>يبدأ كل دور بسؤال. لا رمية إلا بإجابة صحيحة.</translation>
    </message>
    <message>
        <source>Ladders take you up, and snakes take you down.</source>
        <translation>السلالم ترفعك، والثعابين تنزلك.</translation>
    </message>
    <message>
        <source>Roll the same number as last time, and you move twice as far.</source>
        <translation>إن تكرر عدد رميتك السابقة تضاعفت حركتك.</translation>
    </message>
    <message>
        <source>Land on one, press it and answer.</source>
        <translation>عند الوقوف على إحداها نضغطها ونجيب.</translation>
    </message>
    <message>
        <source>A right answer draws a cell from yours up to {last}; a wrong one, from 1 up to yours.</source>
        <translation>الإجابة الصحيحة تسحب بالقرعة خانة من خانتك حتى {last}؛ والخاطئة من 1 حتى خانتك.</translation>
    </message>
    <message>
        <source>A right answer moves you {steps} forward; a wrong one, {steps} back.</source>
        <translation>الإجابة الصحيحة تنقلك {steps} إلى الأمام؛ والخاطئة {steps} إلى الخلف.</translation>
    </message>
    <message>
        <source>A snake or ladder there still acts.</source>
        <translation>الثعبان أو السلّم هناك يعمل أيضًا.</translation>
    </message>
    <message>
        <source>That move is final: no snake or ladder acts on it.</source>
        <translation>هذه الحركة نهائية: لا يعمل بعدها ثعبان ولا سلّم.</translation>
    </message>
    <message numerus="yes">
        <source>You have {count} seconds. Running out of time counts as wrong.</source>
        <comment>You have {count} second. Running out of time counts as wrong.</comment>
        <translation>
            <numerusform>لديك {count} ثانية. عدم الإجابة يُحسب خطأ.</numerusform>
            <numerusform>لديك ثانية واحدة. عدم الإجابة يُحسب خطأ.</numerusform>
            <numerusform>لديك ثانيتان. عدم الإجابة يُحسب خطأ.</numerusform>
            <numerusform>لديك {count} ثوانٍ. عدم الإجابة يُحسب خطأ.</numerusform>
            <numerusform>لديك {count} ثانية. عدم الإجابة يُحسب خطأ.</numerusform>
            <numerusform>لديك {count} ثانية. عدم الإجابة يُحسب خطأ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take as long as you need.</source>
        <translation>لك كل الوقت.</translation>
    </message>
    <message>
        <source>Some players have an answer time of their own.</source>
        <translation>لبعض اللاعبين وقت إجابة خاص.</translation>
    </message>
    <message>
        <source>Space rolls or asks, an option’s letter answers, Enter submits, Esc pauses.</source>
        <translation>المسافة للرمي أو السؤال، وحرف الخيار للإجابة، وEnter للتأكيد، وEsc للإيقاف المؤقت.</translation>
    </message>
    <message>
        <source>Type each team’s choice in order: 0 for none, Backspace or the arrows to correct.</source>
        <translation>يُكتب اختيار كل فريق بالترتيب: 0 لعدم الإجابة، وBackspace أو الأسهم للتصحيح.</translation>
    </message>
    <message>
        <source>Where teams write an answer, 1 marks it right and 0 wrong.</source>
        <translation>حين تكتب الفرق إجاباتها، 1 يعني صحيح و0 يعني خطأ.</translation>
    </message>
    <message>
        <source>S skips a question, and U takes back the last answer.</source>
        <translation>‏S يتخطى السؤال، وU يسحب الإجابة الأخيرة.</translation>
    </message>
    <message>
        <source>+ adds five minutes, and Ctrl+E ends the game.</source>
        <translation>+ يضيف خمس دقائق، وCtrl+E ينهي اللعبة.</translation>
    </message>
    <message>
        <source>A right answer earns the roll.</source>
        <translation>الإجابة الصحيحة تمنح الرمية.</translation>
    </message>
    <message>
        <source>The clock starts with the first roll.</source>
        <translation>يبدأ المؤقت مع الرمية الأولى.</translation>
    </message>
    <message>
        <source>Reach {last}, in your own time.</source>
        <translation>إلى {last}، على مهلك.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>البداية</translation>
    </message>
    <message>
        <source>Cell {cell}</source>
        <translation>الخانة {cell}</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>بقي {count}</translation>
    </message>
    <message>
        <source>{value} is too many. You need exactly 1.</source>
        <translation>{value} أكثر من اللازم. المطلوب 1 تمامًا.</translation>
    </message>
    <message>
        <source>{value} is too many. You need {room} or less.</source>
        <translation>{value} أكثر من اللازم. المطلوب {room} أو أقل.</translation>
    </message>
    <message>
        <source>{value} again, but the bonus would pass {last}: no bonus.</source>
        <translation>{value} مجددًا، لكن المكافأة تتجاوز {last}: لا مكافأة.</translation>
    </message>
    <message>
        <source>Rolled {value}. On to {cell}!</source>
        <translation>ظهر {value}. إلى الخانة {cell}!</translation>
    </message>
    <message>
        <source>{value} again: the bonus reaches {last}!</source>
        <translation>{value} مجددًا: المكافأة توصل إلى {last}!</translation>
    </message>
    <message numerus="yes">
        <source>{count} again: {count} bonus steps!</source>
        <comment>{count} again: {count} bonus step!</comment>
        <translation>
            <numerusform>{count} مجددًا: المكافأة {count} خطوة!</numerusform>
            <numerusform>{count} مجددًا: المكافأة خطوة واحدة!</numerusform>
            <numerusform>{count} مجددًا: المكافأة خطوتان!</numerusform>
            <numerusform>{count} مجددًا: المكافأة {count} خطوات!</numerusform>
            <numerusform>{count} مجددًا: المكافأة {count} خطوة!</numerusform>
            <numerusform>{count} مجددًا: المكافأة {count} خطوة!</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to {cell}.</source>
        <translation>رجوع إلى {cell}.</translation>
    </message>
    <message>
        <source>It is {cell}: no move.</source>
        <translation>إنها {cell}: لا حركة.</translation>
    </message>
    <message>
        <source>A question’s move is final: no ladder.</source>
        <translation>حركة السؤال نهائية: لا سلّم.</translation>
    </message>
    <message>
        <source>A question’s move is final: the snake sleeps.</source>
        <translation>حركة السؤال نهائية: الثعبان نائم.</translation>
    </message>
    <message>
        <source>A question’s move is final: no new question.</source>
        <translation>حركة السؤال نهائية: لا سؤال جديدًا.</translation>
    </message>
    <message>
        <source>Every team is marked</source>
        <translation>صُحّحت إجابات كل الفرق</translation>
    </message>
    <message>
        <source>Was {name} right?</source>
        <translation>هل إجابة {name} صحيحة؟</translation>
    </message>
    <message>
        <source>Everyone answers</source>
        <translation>الجميع يجيب</translation>
    </message>
    <message>
        <source>What does {name} say?</source>
        <translation>ما إجابة {name}؟</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>‏{name} في لحظة تفكير…</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>انتهى الوقت.</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>الصحيح: {right} من {count}</translation>
    </message>
    <message>
        <source>{name} got it right.</source>
        <translation>إجابة {name} صحيحة.</translation>
    </message>
    <message>
        <source>{name} got it wrong.</source>
        <translation>إجابة {name} خاطئة.</translation>
    </message>
    <message>
        <source>Next: a cell from {low} to {high}</source>
        <translation>التالي: خانة من {low} إلى {high}</translation>
    </message>
    <message>
        <source>Next: cell {low}</source>
        <translation>التالي: الخانة {low}</translation>
    </message>
    <message>
        <source>Furthest when the game was ended.</source>
        <translation>الأكثر تقدمًا عند إنهاء اللعبة.</translation>
    </message>
    <message>
        <source>You reached {last} in {time}.</source>
        <translation>وصلت إلى {last} في {time}.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>انتهى الوقت</translation>
    </message>
    <message>
        <source>The game was ended</source>
        <translation>أُنهيت اللعبة</translation>
    </message>
    <message>
        <source>You were still at the start.</source>
        <translation>كانت قطعتك ما تزال عند البداية.</translation>
    </message>
    <message>
        <source>You got as far as {cell}.</source>
        <translation>وصلت حتى {cell}.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Submit result</source>
        <translation>تأكيد النتيجة</translation>
    </message>
    <message>
        <source>No time can be added to this game.</source>
        <translation>لا يمكن إضافة وقت إلى هذه اللعبة.</translation>
    </message>
    <message>
        <source>Add from 1 to 60 minutes.</source>
        <translation>يمكن إضافة من 1 إلى 60 دقيقة.</translation>
    </message>
    <message>
        <source>Snakes and Ladders has no such action.</source>
        <translation>ليس في السلالم والثعابين إجراء كهذا.</translation>
    </message>
    <message>
        <source>No question is due.</source>
        <translation>لا سؤال مستحقًا.</translation>
    </message>
    <message>
        <source>A die cannot show {value}.</source>
        <translation>لا يمكن أن يُظهر النرد {value}.</translation>
    </message>
    <message>
        <source>More rolls than were earned.</source>
        <translation>الرميات أكثر من المستحق.</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <translation>حُسمت اللعبة من قبل.</translation>
    </message>
    <message>
        <source>Only a teacher can end the game.</source>
        <translation>لا ينهي اللعبة إلا المعلم.</translation>
    </message>
    <message>
        <source>No question is being read.</source>
        <translation>لا سؤال قيد القراءة.</translation>
    </message>
    <message>
        <source>Only a teacher can skip.</source>
        <translation>التخطي للمعلم فقط.</translation>
    </message>
    <message>
        <source>No question is open.</source>
        <translation>لا سؤال مفتوحًا.</translation>
    </message>
    <message>
        <source>There is no answer to undo.</source>
        <translation>لا إجابة للتراجع عنها.</translation>
    </message>
    <message>
        <source>No roll while a question is due.</source>
        <translation>لا رمية وهناك سؤال مستحق.</translation>
    </message>
    <message>
        <source>There is no answer to submit.</source>
        <translation>لا إجابة للتأكيد.</translation>
    </message>
    <message>
        <source>A question for the roll moves no token.</source>
        <translation>سؤال الرمية لا يحرّك قطعة.</translation>
    </message>
    <message>
        <source>The cell must be from {low} to {high}.</source>
        <translation>يجب أن تكون الخانة من {low} إلى {high}.</translation>
    </message>
</context>
<context>
    <name>studio</name>
    <message numerus="yes">
        <source>{count} pieces no longer fit. Undo brings them back.</source>
        <comment>{count} piece no longer fits. Undo brings it back.</comment>
        <translation>
            <numerusform>عناصر لم يعد لها مكان: {count}. «تراجع» يعيدها.</numerusform>
            <numerusform>عناصر لم يعد لها مكان: {count}. «تراجع» يعيدها.</numerusform>
            <numerusform>عناصر لم يعد لها مكان: {count}. «تراجع» يعيدها.</numerusform>
            <numerusform>عناصر لم يعد لها مكان: {count}. «تراجع» يعيدها.</numerusform>
            <numerusform>عناصر لم يعد لها مكان: {count}. «تراجع» يعيدها.</numerusform>
            <numerusform>عناصر لم يعد لها مكان: {count}. «تراجع» يعيدها.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cell {cell}: {visits:.2f} visits a game.</source>
        <translation>الخانة {cell}: {visits:.2f} زيارة في اللعبة.</translation>
    </message>
    <message numerus="yes">
        <source>{count} boards cannot be read. {first}</source>
        <comment>{count} board cannot be read. {first}</comment>
        <translation>
            <numerusform>تعذّرت قراءة {count} لوحة. {first}</numerusform>
            <numerusform>تعذّرت قراءة لوحة واحدة. {first}</numerusform>
            <numerusform>تعذّرت قراءة لوحتين. {first}</numerusform>
            <numerusform>تعذّرت قراءة {count} لوحات. {first}</numerusform>
            <numerusform>تعذّرت قراءة {count} لوحة. {first}</numerusform>
            <numerusform>تعذّرت قراءة {count} لوحة. {first}</numerusform>
        </translation>
    </message>
    <message>
        <source>countless</source>
        <translation>لا يُحصى</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>بلا نهاية</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>أسابيع</translation>
    </message>
    <message>
        <source>{hours} h</source>
        <translation>{hours} س</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} د</translation>
    </message>
    <message>
        <source>Most games last too long to chart.</source>
        <translation>معظم الألعاب أطول من أن تُرسم.</translation>
    </message>
    <message>
        <source>Half of all games end within {half}.</source>
        <translation>نصف الألعاب ينتهي خلال {half}.</translation>
    </message>
    <message>
        <source>Half end within {half}, and 9 in 10 within {most}.</source>
        <translation>نصفها ينتهي خلال {half}، و9 من 10 خلال {most}.</translation>
    </message>
    <message>
        <source>No question is ever asked, so luck alone decides.</source>
        <translation>لا يُطرح أي سؤال، فالحظ وحده يحسم.</translation>
    </message>
    <message>
        <source>Hardly at all: a guesser takes about as long.</source>
        <translation>بالكاد: من يخمّن يستغرق المدة نفسها تقريبًا.</translation>
    </message>
    <message>
        <source>It does harm here: a guesser finishes sooner.</source>
        <translation>المعرفة تضر هنا: من يخمّن ينتهي أسرع.</translation>
    </message>
    <message>
        <source>A little: a guesser takes {more} longer.</source>
        <translation>قليلًا: من يخمّن يستغرق أطول بـ{more}.</translation>
    </message>
    <message>
        <source>Clearly: a guesser takes {more} longer.</source>
        <translation>بوضوح: من يخمّن يستغرق أطول بـ{more}.</translation>
    </message>
    <message>
        <source>A lot: a guesser takes {times} times as long.</source>
        <translation>كثيرًا: من يخمّن يستغرق المدة مضروبة في {times}.</translation>
    </message>
    <message numerus="yes">
        <source>{columns} × {rows} · {count} question cells</source>
        <comment>{columns} × {rows} · {count} question cell</comment>
        <translation>
            <numerusform>‏{columns} × {rows} · خانات الأسئلة: {count}</numerusform>
            <numerusform>‏{columns} × {rows} · خانات الأسئلة: {count}</numerusform>
            <numerusform>‏{columns} × {rows} · خانات الأسئلة: {count}</numerusform>
            <numerusform>‏{columns} × {rows} · خانات الأسئلة: {count}</numerusform>
            <numerusform>‏{columns} × {rows} · خانات الأسئلة: {count}</numerusform>
            <numerusform>‏{columns} × {rows} · خانات الأسئلة: {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>Fitted to the lesson</source>
        <translation>مضبوطة للدرس</translation>
    </message>
    <message>
        <source>Unnamed board</source>
        <translation>لوحة بلا اسم</translation>
    </message>
</context>
<context>
    <name>system</name>
    <message>
        <source>Some system packages are missing. To install them, run:</source>
        <translation>بعض حزم النظام مفقودة. لتثبيتها يلزم تشغيل:</translation>
    </message>
    <message>
        <source>Some system packages are missing. Install your system&apos;s version of each:</source>
        <translation>بعض حزم النظام مفقودة. يُرجى تثبيت ما يقابل كلًّا منها في نظامك:</translation>
    </message>
</context>
<context>
    <name>teach</name>
    <message>
        <source>The chosen questions are no longer there.</source>
        <translation>لم تعد الأسئلة المختارة موجودة.</translation>
    </message>
    <message>
        <source>The lesson cannot start</source>
        <translation>تعذّر بدء الدرس</translation>
    </message>
    <message>
        <source>Fitting a board to the lesson…</source>
        <translation>جارٍ ضبط لوحة للدرس…</translation>
    </message>
    <message>
        <source>Counting the questions…</source>
        <translation>جارٍ عدّ الأسئلة…</translation>
    </message>
    <message>
        <source>A lesson of {minutes} min needs about {needed}.</source>
        <translation>درس مدته {minutes} د يحتاج إلى نحو {needed}.</translation>
    </message>
    <message>
        <source>Reading the classes…</source>
        <translation>جارٍ قراءة الفصول…</translation>
    </message>
    <message>
        <source>“{bank}” cannot be read.</source>
        <translation>تعذّرت قراءة «{bank}».</translation>
    </message>
    <message>
        <source>There are no questions to ask. Choose some.</source>
        <translation>لا أسئلة تُطرح. يُرجى اختيار بعضها.</translation>
    </message>
    <message numerus="yes">
        <source>There are only {count:,} questions.</source>
        <comment>There is only {count:,} question.</comment>
        <translation>
            <numerusform>هناك {count:,} سؤال فقط.</numerusform>
            <numerusform>هناك سؤال واحد فقط.</numerusform>
            <numerusform>هناك سؤالان فقط.</numerusform>
            <numerusform>هناك {count:,} أسئلة فقط.</numerusform>
            <numerusform>هناك {count:,} سؤالًا فقط.</numerusform>
            <numerusform>هناك {count:,} سؤال فقط.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some will come again.</source>
        <translation>سيتكرر بعضها.</translation>
    </message>
    <message>
        <source>Empty teams: {teams}.</source>
        <translation>فرق فارغة: {teams}.</translation>
    </message>
    <message>
        <source>Pupils will be moved, so that nobody is alone in a team.</source>
        <translation>سيُنقل بعض التلاميذ حتى لا يبقى أحد وحده في فريق.</translation>
    </message>
    <message>
        <source>No marks will be kept. Choose or add a class.</source>
        <translation>لن تُحفظ الدرجات. يُرجى اختيار فصل أو إضافته.</translation>
    </message>
    <message>
        <source>Answering them all takes about {minutes:,} min. Choose fewer questions.</source>
        <translation>تستغرق الإجابة عنها كلها نحو {minutes:,} د. يُرجى اختيار أسئلة أقل.</translation>
    </message>
    <message>
        <source>Only the first {most} to join get a seat.</source>
        <translation>المقاعد لأول {most} من المنضمين فقط.</translation>
    </message>
    <message>
        <source>Pupils get made-up names, and no marks of their own are kept.</source>
        <translation>يأخذ التلاميذ أسماء مستعارة، ولا تُحفظ لهم درجات فردية.</translation>
    </message>
    <message>
        <source>Each pupil answers each question once, and gets a mark.</source>
        <translation>يجيب كل تلميذ عن كل سؤال مرة واحدة، وينال درجة.</translation>
    </message>
    <message>
        <source>Pupils join from any browser, on this computer’s Wi-Fi.</source>
        <translation>ينضم التلاميذ من أي متصفح، على شبكة الواي فاي التي يتصل بها هذا الحاسوب.</translation>
    </message>
    <message>
        <source>Snakes and Ladders in teams, on a board that fits the time.</source>
        <translation>السلالم والثعابين في فرق، على لوحة تناسب الوقت.</translation>
    </message>
    <message>
        <source>Here: {present:,}. Absent: {absent:,}.</source>
        <translation>الحضور: {present:,}. الغياب: {absent:,}.</translation>
    </message>
    <message>
        <source>“{bank}” cannot be read. {cause}</source>
        <translation>تعذّرت قراءة «{bank}». {cause}</translation>
    </message>
    <message>
        <source>Again: {questions}</source>
        <translation>إعادة: {questions}</translation>
    </message>
    <message numerus="yes">
        <source>{count} topics</source>
        <comment>{count} topic</comment>
        <translation>
            <numerusform>{count} موضوع</numerusform>
            <numerusform>موضوع واحد</numerusform>
            <numerusform>موضوعان</numerusform>
            <numerusform>{count} مواضيع</numerusform>
            <numerusform>{count} موضوعًا</numerusform>
            <numerusform>{count} موضوع</numerusform>
        </translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>دقيقة</translation>
    </message>
    <message numerus="yes">
        <source>questions</source>
        <comment>question</comment>
        <translation>
            <numerusform>سؤال</numerusform>
            <numerusform>سؤال</numerusform>
            <numerusform>سؤالان</numerusform>
            <numerusform>أسئلة</numerusform>
            <numerusform>سؤالًا</numerusform>
            <numerusform>سؤال</numerusform>
        </translation>
    </message>
    <message>
        <source>Missed: {missed} of {answers}</source>
        <translation>الأخطاء: {missed} من {answers}</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} pupils</source>
        <comment>{count:,} pupil</comment>
        <translation>
            <numerusform>{count:,} تلميذ</numerusform>
            <numerusform>تلميذ واحد</numerusform>
            <numerusform>تلميذان</numerusform>
            <numerusform>{count:,} تلاميذ</numerusform>
            <numerusform>{count:,} تلميذًا</numerusform>
            <numerusform>{count:,} تلميذ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} teams</source>
        <comment>{count} team</comment>
        <translation>
            <numerusform>{count} فريق</numerusform>
            <numerusform>فريق واحد</numerusform>
            <numerusform>فريقان</numerusform>
            <numerusform>{count} فرق</numerusform>
            <numerusform>{count} فريقًا</numerusform>
            <numerusform>{count} فريق</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>This rule has no closing }.</source>
        <translation>ينقص هذه القاعدة قوس الإغلاق ⁦}⁩.</translation>
    </message>
    <message>
        <source>A } here closes no rule.</source>
        <translation>القوس ⁦}⁩ هنا لا يغلق أي قاعدة.</translation>
    </message>
    <message>
        <source>Expected @name: colour; or a rule in braces.</source>
        <translation>المتوقع ⁦@name: colour;⁩ أو قاعدة بين قوسين معقوفين.</translation>
    </message>
    <message>
        <source>Expected a name, a colon and a value.</source>
        <translation>المتوقع اسم ونقطتان وقيمة.</translation>
    </message>
    <message>
        <source>A bracket or a quote has no partner.</source>
        <translation>قوس أو علامة تنصيص بلا مقابل.</translation>
    </message>
    <message>
        <source>A semicolon is missing.</source>
        <translation>تنقص فاصلة منقوطة.</translation>
    </message>
    <message>
        <source>This comment has no closing */.</source>
        <translation>ينقص هذا التعليق رمز الإغلاق ⁦*/⁩.</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <translation>السطر {line}: {cause}</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>مثل النظام</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتحة</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكنة</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>حلوى</translation>
    </message>
    <message>
        <source>There is no theme &quot;{name}&quot;. Choose from: {names}. Your own go in {folder}</source>
        <translation>لا توجد سمة &quot;{name}&quot;. المتاح: {names}. مكان سماتك في {folder}</translation>
    </message>
    <message>
        <source>&quot;system&quot; has no file: name light or dark.</source>
        <translation>ليس لـ&quot;system&quot; ملف: يلزم ذكر light أو dark.</translation>
    </message>
    <message>
        <source>A built-in theme has this name. Rename the file.</source>
        <translation>هذا اسم سمة مدمجة. يُرجى تغيير اسم الملف.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>هذا ليس نصًا بترميز UTF-8. يُرجى حفظ الملف بترميز UTF-8.</translation>
    </message>
    <message>
        <source>Qt cannot read the rule that starts here.</source>
        <translation>لا يستطيع Qt قراءة القاعدة التي تبدأ هنا.</translation>
    </message>
    <message>
        <source>A theme cannot set {name}.</source>
        <translation>لا يمكن للسمة ضبط {name}.</translation>
    </message>
    <message>
        <source>A length must be under 1000.</source>
        <translation>يجب أن يكون الطول أقل من 1000.</translation>
    </message>
    <message>
        <source>There is no @{name}.</source>
        <translation>لا يوجد ⁦@{name}⁩.</translation>
    </message>
    <message>
        <source>Did you mean @{name}?</source>
        <translation>هل المقصود ⁦@{name}⁩؟</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not a colour. Write one like #5b47d6 or white.</source>
        <translation>‏&quot;{value}&quot; ليس لونًا. يُكتب اللون مثل ⁦#5b47d6⁩ أو white.</translation>
    </message>
    <message>
        <source>A theme cannot be based on itself, even through another.</source>
        <translation>لا يمكن أن تُبنى سمة على نفسها، ولو عبر سمة أخرى.</translation>
    </message>
</context>
<context>
    <name>treasure</name>
    <message>
        <source>Answers buy moves</source>
        <translation>الإجابات تمنحك خطوات</translation>
    </message>
    <message>
        <source>Right answers buy moves. Moves find gems!</source>
        <translation>الإجابات الصحيحة تمنحك خطوات، وبها نصل إلى الجواهر!</translation>
    </message>
    <message>
        <source>Skip ({count} left)</source>
        <translation>تخطٍّ (بقي {count})</translation>
    </message>
    <message>
        <source>Step back ({count} left)</source>
        <translation>تراجع (بقي {count})</translation>
    </message>
    <message>
        <source>Click a gem to walk there.</source>
        <translation>نقرة على جوهرة للمشي إليها.</translation>
    </message>
    <message>
        <source>{haul} so far. Find {best} for the crown!</source>
        <translation>جمعت {haul} حتى الآن. يلزم {best} للفوز بالتاج!</translation>
    </message>
    <message>
        <source>Best way</source>
        <translation>أفضل طريق</translation>
    </message>
    <message>
        <source>Watch the best way (B)</source>
        <translation>مشاهدة أفضل طريق (B)</translation>
    </message>
    <message>
        <source>Best way (no retry)</source>
        <translation>أفضل طريق (بلا إعادة)</translation>
    </message>
    <message>
        <source>You give up Try again and your steps back.</source>
        <translation>لن يبقى لك زر «إعادة» ولا خطوات التراجع.</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>هيا!</translation>
    </message>
    <message numerus="yes">
        <source>A right answer buys {count} moves, and a wrong one {wrong}. A question that you miss comes again.</source>
        <comment>A right answer buys {count} move, and a wrong one {wrong}. A question that you miss comes again.</comment>
        <translation>
            <numerusform>الإجابة الصحيحة تمنحك {count} خطوة، والخاطئة {wrong}. السؤال الذي أخطأت فيه يعود.</numerusform>
            <numerusform>الإجابة الصحيحة تمنحك خطوة واحدة، والخاطئة {wrong}. السؤال الذي أخطأت فيه يعود.</numerusform>
            <numerusform>الإجابة الصحيحة تمنحك خطوتين، والخاطئة {wrong}. السؤال الذي أخطأت فيه يعود.</numerusform>
            <numerusform>الإجابة الصحيحة تمنحك {count} خطوات، والخاطئة {wrong}. السؤال الذي أخطأت فيه يعود.</numerusform>
            <numerusform>الإجابة الصحيحة تمنحك {count} خطوة، والخاطئة {wrong}. السؤال الذي أخطأت فيه يعود.</numerusform>
            <numerusform>الإجابة الصحيحة تمنحك {count} خطوة، والخاطئة {wrong}. السؤال الذي أخطأت فيه يعود.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a cell to walk there. There is no clock, so look for the richest way.</source>
        <translation>نقرة على خانة للمشي إليها. لا مؤقت هنا، فلنبحث عن الطريق الذي فيه جواهر أكثر.</translation>
    </message>
    <message>
        <source>A to F or 1 to 6 answer, S skips, Space goes on, the arrows or W, A, S and D walk, B shows the best way, Esc pauses.</source>
        <translation>من A إلى F أو من 1 إلى 6 للإجابة، وS للتخطي، والمسافة للمتابعة، والأسهم أو W وA وS وD للمشي، وB لعرض أفضل طريق، وEsc للإيقاف المؤقت.</translation>
    </message>
    <message>
        <source>Backspace steps back.</source>
        <translation>مفتاح Backspace للتراجع.</translation>
    </message>
    <message>
        <source>Space goes through the tunnel.</source>
        <translation>مفتاح المسافة لعبور النفق.</translation>
    </message>
    <message>
        <source>Moves find gems</source>
        <translation>الخطوات تجد الجواهر</translation>
    </message>
    <message>
        <source>Crowns</source>
        <translation>التيجان</translation>
    </message>
    <message>
        <source>Your purse</source>
        <translation>محفظتك</translation>
    </message>
    <message>
        <source>Something in the way</source>
        <translation>شيء في الطريق</translation>
    </message>
    <message>
        <source>Colour chains</source>
        <translation>سلاسل الألوان</translation>
    </message>
    <message>
        <source>The golden gem</source>
        <translation>الجوهرة الذهبية</translation>
    </message>
    <message>
        <source>The gem thief</source>
        <translation>لصّ الجواهر</translation>
    </message>
    <message>
        <source>Leap with your friend</source>
        <translation>قفزة مع صديقك</translation>
    </message>
    <message>
        <source>Hunt {round} of {count}</source>
        <translation>البحث {round} من {count}</translation>
    </message>
    <message>
        <source>To the gems</source>
        <translation>إلى الجواهر</translation>
    </message>
    <message>
        <source>That was tricky!
The best way finds {best}.</source>
        <translation>كانت صعبة!
أفضل طريق يجمع {best}.</translation>
    </message>
    <message>
        <source>Pick any gem to leap to. It takes one move.</source>
        <translation>إلى أي جوهرة نقفز؟ القفزة بخطوة واحدة.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: +{worth}</source>
        <translation>الصف {row}، العمود {column}: +{worth}</translation>
    </message>
    <message>
        <source>L calls your friend, the arrows pick a gem, and Space leaps.</source>
        <translation>L ينادي صديقك، والأسهم تختار جوهرة، والمسافة للقفز.</translation>
    </message>
    <message>
        <source>The locked chest</source>
        <translation>الصندوق المقفل</translation>
    </message>
    <message>
        <source>Find the most that a hunt allows, and its crown is yours. Step back takes back a walk, three times in each hunt.</source>
        <translation>التاج لك عند جمع أكبر عدد ممكن من الجواهر. زر «تراجع» يلغي آخر حركة، ثلاث مرات في كل بحث.</translation>
    </message>
    <message>
        <source>The tunnel</source>
        <translation>النفق</translation>
    </message>
    <message>
        <source>The rainbow gem</source>
        <translation>جوهرة قوس قزح</translation>
    </message>
    <message>
        <source>up {count}</source>
        <translation>لأعلى {count}</translation>
    </message>
    <message>
        <source>down {count}</source>
        <translation>لأسفل {count}</translation>
    </message>
    <message>
        <source>left {count}</source>
        <translation>لليسار {count}</translation>
    </message>
    <message>
        <source>right {count}</source>
        <translation>لليمين {count}</translation>
    </message>
    <message>
        <source>through the tunnel</source>
        <translation>عبر النفق</translation>
    </message>
    <message>
        <source>Moves: {moves}. Basket: {haul}. Nearest gem: {legs}.</source>
        <translation>الخطوات: {moves}. السلة: {haul}. أقرب جوهرة: {legs}.</translation>
    </message>
    <message>
        <source>Crowns: {won} of {count}</source>
        <translation>التيجان: {won} من {count}</translation>
    </message>
    <message>
        <source>Right answers in a row make room for more in your purse.</source>
        <translation>بالإجابات الصحيحة المتتالية تتّسع محفظتك لألماس أكثر.</translation>
    </message>
    <message>
        <source>A cave has 1 to {most} gems.</source>
        <translation>عدد جواهر الكهف من 1 إلى {most}.</translation>
    </message>
    <message>
        <source>Each gem needs a free cell of its own.</source>
        <translation>تحتاج كل جوهرة إلى خانة فارغة خاصة بها.</translation>
    </message>
    <message>
        <source>The golden gem is worth 1 to {most}.</source>
        <translation>قيمة الجوهرة الذهبية من 1 إلى {most}.</translation>
    </message>
    <message>
        <source>The bat flies one cell at a time, inside the cave.</source>
        <translation>يطير الخفاش خانة واحدة كل مرة، داخل الكهف.</translation>
    </message>
    <message>
        <source>A walk needs 1 to {most} moves.</source>
        <translation>عدد خطوات المشي من 1 إلى {most}.</translation>
    </message>
    <message>
        <source>{cell} is not a free cell beside the player.</source>
        <translation>‏{cell} ليست خانة فارغة بجانب اللاعب.</translation>
    </message>
    <message>
        <source>The solution stays until {until}.</source>
        <translation>يبقى الحل حتى {until}.</translation>
    </message>
    <message>
        <source>A question is open.</source>
        <translation>هناك سؤال مفتوح.</translation>
    </message>
    <message>
        <source>No question can be skipped now.</source>
        <translation>لا يمكن تخطي سؤال الآن.</translation>
    </message>
    <message>
        <source>That can be done only in a cave.</source>
        <translation>لا يمكن فعل ذلك إلا في كهف.</translation>
    </message>
    <message>
        <source>The questions come first.</source>
        <translation>الأسئلة أولًا.</translation>
    </message>
    <message>
        <source>The cave does not have what the rules ask for.</source>
        <translation>ليس في الكهف ما تتطلبه القواعد.</translation>
    </message>
    <message>
        <source>No step can be taken back now.</source>
        <translation>لا يمكن التراجع عن أي خطوة الآن.</translation>
    </message>
    <message>
        <source>A gem is still within reach.</source>
        <translation>ما زالت هناك جوهرة يمكن بلوغها.</translation>
    </message>
    <message>
        <source>That cannot be done in a cave.</source>
        <translation>لا يمكن فعل ذلك في كهف.</translation>
    </message>
    <message>
        <source>Find a short way round.</source>
        <translation>لنجد طريقًا قصيرًا حوله.</translation>
    </message>
    <message>
        <source>The same colour in a row is worth more.</source>
        <translation>تتابع اللون نفسه يزيد القيمة.</translation>
    </message>
    <message>
        <source>The golden gem fades with every move.</source>
        <translation>تخبو الجوهرة الذهبية مع كل خطوة.</translation>
    </message>
    <message>
        <source>The bat moves when you do. Get there first!</source>
        <translation>يتحرك الخفاش مع حركتك. لنسبقه!</translation>
    </message>
    <message>
        <source>Fetch the key, and then open the chest.</source>
        <translation>نجلب المفتاح، ثم نفتح الصندوق.</translation>
    </message>
    <message>
        <source>The tunnel is a short cut. It takes one move.</source>
        <translation>النفق طريق مختصر، ويكلّف خطوة واحدة.</translation>
    </message>
    <message>
        <source>The rainbow gem joins two colours in one chain.</source>
        <translation>جوهرة قوس قزح تصل لونين في سلسلة واحدة.</translation>
    </message>
    <message>
        <source>Click your friend, then any gem. You have one leap!</source>
        <translation>ننقر الصديق ثم أي جوهرة. لك قفزة واحدة!</translation>
    </message>
    <message>
        <source>Have another go!</source>
        <translation>محاولة أخرى!</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>صحيح!</translation>
    </message>
    <message>
        <source>No hurry! Have a good look.</source>
        <translation>لا عجلة! لننظر جيدًا.</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>محاولة جيدة!</translation>
    </message>
    <message numerus="yes">
        <source>+{count} moves</source>
        <comment>+{count} move</comment>
        <translation>
            <numerusform>+{count} خطوة</numerusform>
            <numerusform>+{count} خطوة</numerusform>
            <numerusform>+{count} خطوة</numerusform>
            <numerusform>+{count} خطوات</numerusform>
            <numerusform>+{count} خطوة</numerusform>
            <numerusform>+{count} خطوة</numerusform>
        </translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>To the cave</source>
        <translation>إلى الكهف</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>{name} found {haul} of {best}.</source>
        <translation>حصيلة {name}: {haul} من {best}.</translation>
    </message>
    <message>
        <source>Perfect! Nobody could find more than {best}.</source>
        <translation>ممتاز! لا أحد يجد أكثر من {best}.</translation>
    </message>
    <message>
        <source>You found {haul}!
The best way finds {best}.</source>
        <translation>وجدت {haul}!
أفضل طريق يجمع {best}.</translation>
    </message>
    <message>
        <source>A tricky cave!
The best way finds {best}.</source>
        <translation>كهف صعب!
أفضل طريق يجمع {best}.</translation>
    </message>
    <message>
        <source>Hmph!</source>
        <translation>أُفّ!</translation>
    </message>
    <message>
        <source>Hee hee!</source>
        <translation>هِهِهِه!</translation>
    </message>
    <message>
        <source>Where to?</source>
        <translation>إلى أين؟</translation>
    </message>
    <message>
        <source>Leap!</source>
        <translation>قفزة!</translation>
    </message>
</context>
</TS>
