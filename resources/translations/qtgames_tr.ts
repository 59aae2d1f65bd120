<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>AcceptedField</name>
    <message>
        <source>0.5 also accepts 0,5 and 1/2</source>
        <translation>0,5 yazarsanız 0.5 ve 1/2 de kabul edilir</translation>
    </message>
    <message>
        <source>Capitals and extra spaces never matter</source>
        <translation>Büyük harf ve fazla boşluk fark etmez</translation>
    </message>
    <message>
        <source>Accepted answers, one on each line</source>
        <translation>Kabul edilen cevaplar, her satıra bir tane</translation>
    </message>
    <message>
        <source>May be off by ±</source>
        <translation>Hata payı ±</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerans</translation>
    </message>
    <message>
        <source>Only as written: 2/4 is not 1/2</source>
        <translation>Yalnızca yazıldığı gibi: 1/2 yerine 2/4 olmaz</translation>
    </message>
    <message>
        <source>Accents don’t matter: é is e</source>
        <translation>Harf işaretleri fark etmez: ç ile c aynı</translation>
    </message>
</context>
<context>
    <name>Addressing</name>
    <message>
        <source>Change the address?</source>
        <translation>Adres değişsin mi?</translation>
    </message>
    <message>
        <source>Everyone must scan again and tap their name. No answer is lost.</source>
        <translation>Herkes kodu yeniden okutup adına dokunmalı. Hiçbir cevap kaybolmaz.</translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation>Bu kalsın</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Değiştir</translation>
    </message>
    <message>
        <source>That address cannot be used</source>
        <translation>Bu adres kullanılamıyor</translation>
    </message>
</context>
<context>
    <name>Alerts</name>
    <message>
        <source>Some rows were left out</source>
        <translation>Bazı satırlar atlandı</translation>
    </message>
    <message>
        <source>The defaults apply. At your next change, the file is kept under another name.</source>
        <translation>Varsayılanlar geçerli. İlk değişikliğinizde dosya başka bir adla saklanır.</translation>
    </message>
    <message>
        <source>The settings cannot be read</source>
        <translation>Ayarlar okunamıyor</translation>
    </message>
    <message>
        <source>Your questions cannot be played</source>
        <translation>Sorularınızla oynanamıyor</translation>
    </message>
    <message>
        <source>Your theme cannot be used</source>
        <translation>Temanız kullanılamıyor</translation>
    </message>
    <message>
        <source>Stop using it</source>
        <translation>Kullanmayı bırak</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>You can play on. qtgames keeps trying, and saves it all when it can.</source>
        <translation>Oynamayı sürdürebilirsiniz. qtgames denemeye devam eder ve ilk fırsatta hepsini kaydeder.</translation>
    </message>
    <message>
        <source>You can play on, but what you do now will not be remembered.</source>
        <translation>Oynamayı sürdürebilirsiniz, ancak bundan sonrası kaydedilmeyecek.</translation>
    </message>
    <message>
        <source>Set it aside</source>
        <translation>Kenara ayır</translation>
    </message>
    <message>
        <source>Cannot save</source>
        <translation>Kaydedilemiyor</translation>
    </message>
    <message>
        <source>It was still open here, so the players and games have been saved again.</source>
        <translation>Dosya burada hâlâ açıktı; oyuncular ve oyunlar yeniden kaydedildi.</translation>
    </message>
    <message>
        <source>It could not be brought back. A new one has been started.</source>
        <translation>Geri getirilemedi. Yeni bir dosya başlatıldı.</translation>
    </message>
    <message>
        <source>The history file was deleted</source>
        <translation>Geçmiş dosyası silindi</translation>
    </message>
    <message>
        <source>The earlier backups are as they were. qtgames keeps trying.</source>
        <translation>Önceki yedekler yerinde duruyor. qtgames denemeyi sürdürür.</translation>
    </message>
    <message>
        <source>Today’s backup could not be made</source>
        <translation>Bugünün yedeği alınamadı</translation>
    </message>
    <message>
        <source>Some data may be missing. Restore the file again, or go back to what was here before: {path}</source>
        <translation>Bazı veriler eksik olabilir. Dosyayı yeniden geri yükleyin ya da önceki verilere dönün: {path}</translation>
    </message>
    <message>
        <source>A restore did not finish</source>
        <translation>Bir geri yükleme tamamlanmadı</translation>
    </message>
    <message>
        <source>Do not ask again</source>
        <translation>Bir daha sorma</translation>
    </message>
    <message>
        <source>A deleted player or class is still in this file. qtgames keeps trying.</source>
        <translation>Silinen bir oyuncu ya da sınıf hâlâ bu dosyada. qtgames denemeyi sürdürüyor.</translation>
    </message>
    <message>
        <source>Not everything is deleted yet</source>
        <translation>Henüz her şey silinmedi</translation>
    </message>
    <message>
        <source>These files cannot be opened, so they may still hold a deleted player or class. Delete them from the data folder if you do not need them.</source>
        <translation>Bu dosyalar açılamıyor, bu yüzden silinen bir oyuncuyu ya da sınıfı hâlâ içeriyor olabilir. Gerekmiyorsa onları veri klasöründen silin.</translation>
    </message>
    <message>
        <source>Not everything was deleted</source>
        <translation>Her şey silinemedi</translation>
    </message>
</context>
<context>
    <name>AnswerCounter</name>
    <message>
        <source>of {total}</source>
        <translation>/ {total}</translation>
    </message>
</context>
<context>
    <name>AnswerTimeBox</name>
    <message>
        <source>As rules</source>
        <translation>Standart</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Süresiz</translation>
    </message>
    <message>
        <source>{count} s</source>
        <translation>{count} sn</translation>
    </message>
</context>
<context>
    <name>AnswersController</name>
    <message>
        <source>{name} was in this team. These answers are not their own mark.</source>
        <translation>{name} bu takımdaydı. Bu cevaplar kendi notu değildir.</translation>
    </message>
    <message>
        <source>Team {team}</source>
        <translation>{team} takım</translation>
    </message>
    <message>
        <source>(the key)</source>
        <translation>(doğru cevap)</translation>
    </message>
    <message>
        <source>Other answers</source>
        <translation>Diğer cevaplar</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Süre aşımı</translation>
    </message>
    <message>
        <source>No answer, or marked wrong</source>
        <translation>Cevap yok ya da yanlış sayıldı</translation>
    </message>
</context>
<context>
    <name>AnswersSheet</name>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Cevaplar</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>If you quit now, it is lost. qtgames keeps trying while it is open.</source>
        <translation>Şimdi çıkarsanız kaybolur. qtgames açık kaldıkça denemeyi sürdürür.</translation>
    </message>
    <message>
        <source>Not everything is saved yet</source>
        <translation>Henüz her şey kaydedilmedi</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Kal</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Yine de çık</translation>
    </message>
</context>
<context>
    <name>BackupsController</name>
    <message>
        <source>Backup (*.zip)</source>
        <translation>Yedek (*.zip)</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Yedekle</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Geri yükle</translation>
    </message>
    <message>
        <source>The data folder</source>
        <translation>Veri klasörü</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Okunuyor…</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Hiçbir şey geri yüklenmedi</translation>
    </message>
    <message>
        <source>Much of the history is missing</source>
        <translation>Geçmişin büyük bölümü eksik</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>Geçmiş bozulmuş</translation>
    </message>
    <message>
        <source>All that could be read was saved. The damaged file is kept as {name}</source>
        <translation>Okunabilen her şey kurtarıldı. Bozuk dosya şu adla saklanıyor: {name}</translation>
    </message>
    <message>
        <source>Here there are now:
{contents}</source>
        <translation>Şu an burada:
{contents}</translation>
    </message>
    <message>
        <source>The backup of {date} has:
{contents}</source>
        <translation>{date} tarihli yedekte:
{contents}</translation>
    </message>
    <message>
        <source>Whichever you choose, the other is kept too.</source>
        <translation>Hangisini seçerseniz seçin, öteki de saklanır.</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>Sonra sor</translation>
    </message>
    <message>
        <source>Do not restore</source>
        <translation>Geri yüklenmesin</translation>
    </message>
    <message>
        <source>{date}, before a restore</source>
        <translation>{date}, geri yüklemeden önce</translation>
    </message>
    <message>
        <source>{date}, before an update</source>
        <translation>{date}, güncellemeden önce</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Yedekleniyor…</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>Hiçbir şey yazılmadı</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Yedeklendi</translation>
    </message>
    <message>
        <source>It holds pupils’ names and marks, so keep it somewhere safe.</source>
        <translation>İçinde öğrencilerin adları ve notları var; güvenli bir yerde saklayın.</translation>
    </message>
    <message>
        <source>Backed up, but not everything</source>
        <translation>Yedeklendi, ama eksik</translation>
    </message>
    <message>
        <source>It replaces the players, games, banks, boards, themes and settings on this computer. Those are first kept in a backup of their own.</source>
        <translation>Bu bilgisayardaki oyuncuların, oyunların, bankaların, tahtaların, temaların ve ayarların yerini alır. Bunlar önce ayrı bir yedekte saklanır.</translation>
    </message>
    <message>
        <source>Restore the backup of {date}?</source>
        <translation>{date} tarihli yedek geri yüklensin mi?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Geri yükleniyor…</translation>
    </message>
    <message>
        <source>The backup was not restored</source>
        <translation>Yedek geri yüklenmedi</translation>
    </message>
    <message>
        <source>What was here before is kept in {path}</source>
        <translation>Önceki veriler şurada saklanıyor: {path}</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Geri yüklendi</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy HH:mm</translation>
    </message>
</context>
<context>
    <name>BoardChoosing</name>
    <message>
        <source>The board that you chose is gone or cannot be read.</source>
        <translation>Seçtiğiniz tahta yok ya da okunamıyor.</translation>
    </message>
    <message>
        <source>Working out how long the lesson takes…</source>
        <translation>Dersin ne kadar süreceği hesaplanıyor…</translation>
    </message>
    <message>
        <source>The first team finishes after about {time}, and in time in {chance} of games.</source>
        <translation>İlk takım yaklaşık {time} sonra bitirir; süreye yetişme şansı {chance}.</translation>
    </message>
    <message>
        <source>Too long for {minutes} min: the first team needs about {time}.</source>
        <translation>{minutes} dk için uzun: ilk takıma yaklaşık {time} gerekir.</translation>
    </message>
    <message>
        <source>Short for {minutes} min: the first team finishes after about {time}.</source>
        <translation>{minutes} dk için kısa: ilk takım yaklaşık {time} sonra bitirir.</translation>
    </message>
</context>
<context>
    <name>BoardDraft</name>
    <message>
        <source>My board</source>
        <translation>Benim tahtam</translation>
    </message>
</context>
<context>
    <name>BoardGrid</name>
    <message>
        <source>Made for your minutes and teams</source>
        <translation>Sürenize ve takımlarınıza göre</translation>
    </message>
</context>
<context>
    <name>BoardRow</name>
    <message>
        <source>Board: {name}</source>
        <translation>Tahta: {name}</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
</context>
<context>
    <name>BoardStoring</name>
    <message>
        <source>Board (*.json)</source>
        <translation>Tahta (*.json)</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>Değişiklikler kaydedilsin mi?</translation>
    </message>
    <message>
        <source>“{name}” is not saved as it is now.</source>
        <translation>“{name}” son hâliyle kaydedilmedi.</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Düzenlemeye dön</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Kaydetme</translation>
    </message>
    <message>
        <source>This board cannot be imported</source>
        <translation>Bu tahta içe aktarılamıyor</translation>
    </message>
    <message>
        <source>Import a board</source>
        <translation>Tahta içe aktar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>This board cannot be opened</source>
        <translation>Bu tahta açılamıyor</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>Benim tahtam</translation>
    </message>
    <message>
        <source>Name this board</source>
        <translation>Bu tahtaya bir ad verin</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Kaydediliyor…</translation>
    </message>
    <message>
        <source>The board was not saved</source>
        <translation>Tahta kaydedilmedi</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>Başka bir ad</translation>
    </message>
    <message>
        <source>Replace “{name}”?</source>
        <translation>“{name}” üzerine yazılsın mı?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Üzerine yaz</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>Tahtayı dışa aktar</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>“{name}” silinsin mi?</translation>
    </message>
    <message>
        <source>This cannot be undone. Games played on it stay in the history.</source>
        <translation>Bu işlem geri alınamaz. Üzerinde oynanan oyunlar geçmişte kalır.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Kalsın</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Siliniyor…</translation>
    </message>
    <message>
        <source>The board was not deleted</source>
        <translation>Tahta silinmedi</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message>
        <source>Accepted: {answers}</source>
        <translation>Kabul edilenler: {answers}</translation>
    </message>
    <message>
        <source>Click the right option, then go on with the arrows.</source>
        <translation>Doğru seçeneğe tıklayın, sonra oklarla ilerleyin.</translation>
    </message>
    <message>
        <source>The question as a game shows it</source>
        <translation>Sorunun oyundaki görünümü</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Önceki soru</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Sıradaki soru</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>ClassImport</name>
    <message>
        <source>My class</source>
        <translation>Sınıfım</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>A class needs a name.</source>
        <translation>Sınıfın bir adı olmalı.</translation>
    </message>
    <message>
        <source>There is already a class called “{name}”.</source>
        <translation>“{name}” adında bir sınıf zaten var.</translation>
    </message>
    <message>
        <source>There is room for {most} pupils. Delete an old class first.</source>
        <translation>En çok {most} öğrenciye yer var. Önce eski bir sınıfı silin.</translation>
    </message>
    <message>
        <source>That class has been deleted in another window.</source>
        <translation>O sınıf başka bir pencerede silinmiş.</translation>
    </message>
</context>
<context>
    <name>ClassesController</name>
    <message>
        <source>Name the new class</source>
        <translation>Yeni sınıfa ad verin</translation>
    </message>
    <message>
        <source>Rename the class</source>
        <translation>Sınıfın adını değiştirin</translation>
    </message>
    <message>
        <source>Another class has its name now. Give it a new one.</source>
        <translation>Adını şimdi başka bir sınıf taşıyor. Yeni bir ad verin.</translation>
    </message>
    <message>
        <source>The class and its lessons are deleted for good, from the backups too.</source>
        <translation>Sınıf ve dersleri, yedeklerden de kalıcı olarak silinir.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Only the class: its pupils stay as players.</source>
        <translation>Yalnız sınıfı: öğrencileri oyuncu olarak kalır.</translation>
    </message>
    <message>
        <source>Only the class</source>
        <translation>Yalnız sınıfı</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Hepsini sil</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>“{name}” silinsin mi?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Kalsın</translation>
    </message>
</context>
<context>
    <name>ClassesScreen</name>
    <message>
        <source>Archive</source>
        <translation>Arşivle</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Geri getir</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Derse dön</translation>
    </message>
    <message>
        <source>In no class</source>
        <translation>Sınıfsız</translation>
    </message>
    <message>
        <source>Nobody here has that name.</source>
        <translation>Burada bu adda kimse yok.</translation>
    </message>
    <message>
        <source>This class has no pupils yet.</source>
        <translation>Bu sınıfta henüz öğrenci yok.</translation>
    </message>
    <message>
        <source>Tick pupils to move or remove them.</source>
        <translation>Taşımak ya da çıkarmak için işaretleyin.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Sınıflar</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Yeni sınıf</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>Liste aktar</translation>
    </message>
    <message>
        <source>Bring in your class list</source>
        <translation>Sınıf listenizi getirin</translation>
    </message>
    <message>
        <source>Drop a spreadsheet here, or paste the names. One list can hold several classes. Nothing leaves this computer.</source>
        <translation>Buraya bir tablo bırakın ya da adları yapıştırın. Bir listede birkaç sınıf olabilir. Hiçbir şey bu bilgisayardan çıkmaz.</translation>
    </message>
    <message>
        <source>Paste or type names</source>
        <translation>Adları yapıştır ya da yaz</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Dosya seç</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Adını değiştir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tümü</translation>
    </message>
    <message>
        <source>Find a pupil</source>
        <translation>Öğrenci ara</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Öğrenciler</translation>
    </message>
    <message>
        <source>Add pupils</source>
        <translation>Öğrenci ekle</translation>
    </message>
    <message>
        <source>Change name</source>
        <translation>Adı değiştir</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Taşı…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Çıkar…</translation>
    </message>
</context>
<context>
    <name>ColumnRow</name>
    <message>
        <source>{name}: {heading}</source>
        <translation>{name}: {heading}</translation>
    </message>
    <message>
        <source>Column {name}</source>
        <translation>{name} sütunu</translation>
    </message>
</context>
<context>
    <name>ContentTools</name>
    <message>
        <source>Bold</source>
        <translation>Kalın</translation>
    </message>
    <message>
        <source>Bold (Ctrl+B)</source>
        <translation>Kalın (Ctrl+B)</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>İtalik</translation>
    </message>
    <message>
        <source>Italic (Ctrl+I)</source>
        <translation>İtalik (Ctrl+I)</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>Altı çizili</translation>
    </message>
    <message>
        <source>Underline (Ctrl+U)</source>
        <translation>Altı çizili (Ctrl+U)</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Code (Ctrl+E)</source>
        <translation>Kod (Ctrl+E)</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formül</translation>
    </message>
    <message>
        <source>Build a formula, or change the one at the cursor (Ctrl+R)</source>
        <translation>Formül oluştur ya da imleçtekini değiştir (Ctrl+R)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Resim</translation>
    </message>
    <message>
        <source>Add a picture, or change the one at the cursor (Ctrl+P)</source>
        <translation>Resim ekle ya da imleçtekini değiştir (Ctrl+P)</translation>
    </message>
</context>
<context>
    <name>Crowd</name>
    <message>
        <source>Treasure hunters</source>
        <translation>Hazine avcıları</translation>
    </message>
</context>
<context>
    <name>DailyGoal</name>
    <message>
        <source>Next: {prize}</source>
        <translation>Sıradaki: {prize}</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>Hedef tamam!</translation>
    </message>
    <message>
        <source>Today: {count} of {goal} right</source>
        <translation>Bugün: {count}/{goal} doğru</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
</context>
<context>
    <name>DiamondController</name>
    <message>
        <source>No points, no time yet</source>
        <translation>Puan yoksa süre de yok</translation>
    </message>
    <message>
        <source>Right answers buy the time for Part 2.</source>
        <translation>Doğru cevaplar 2. bölüm için süre kazandırır.</translation>
    </message>
    <message>
        <source>Stay in Part 1</source>
        <translation>1. bölümde kal</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Sıranı bitir</translation>
    </message>
    <message>
        <source>The time that is left will be lost.</source>
        <translation>Kalan süreyi kaybedersin.</translation>
    </message>
    <message>
        <source>End the turn?</source>
        <translation>Sıran bitsin mi?</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Sıradaki soru</translation>
    </message>
    <message>
        <source>No such questions in this bank</source>
        <translation>Bu bankada böyle soru yok</translation>
    </message>
    <message>
        <source>Right! +{points}</source>
        <translation>Doğru! +{points}</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Bu kez olmadı.</translation>
    </message>
    <message>
        <source>Right! +{points}, and +{bonus} for the streak</source>
        <translation>Doğru! +{points}, seri için de +{bonus}</translation>
    </message>
    <message>
        <source>Part 2: play</source>
        <translation>2. bölüm: oyna</translation>
    </message>
    <message>
        <source>Part 1: answer</source>
        <translation>1. bölüm: cevapla</translation>
    </message>
    <message>
        <source>Streak: {count}. The next right answer adds {bonus}.</source>
        <translation>Seri: {count} · Sıradaki doğruya +{bonus} bonus</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Hazırım</translation>
    </message>
</context>
<context>
    <name>DiamondCount</name>
    <message>
        <source>Diamonds: {count}</source>
        <translation>Elmas: {count}</translation>
    </message>
    <message>
        <source>Right answers bring in {count} more.</source>
        <translation>Doğru cevaplarla {count} tane daha gelir.</translation>
    </message>
</context>
<context>
    <name>DiamondScreen</name>
    <message>
        <source>Next question</source>
        <translation>Sıradaki soru</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Geç</translation>
    </message>
    <message>
        <source>Skip this question (S)</source>
        <translation>Bu soruyu geç (S)</translation>
    </message>
    <message>
        <source>Matrix and basket</source>
        <translation>Oyun alanı ve sepet</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puan</translation>
    </message>
    <message>
        <source>of play</source>
        <translation>oyun süresi</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Kalan süre</translation>
    </message>
    <message>
        <source>Start Part 2</source>
        <translation>2. bölüme geç</translation>
    </message>
    <message>
        <source>Start Part 2 (P)</source>
        <translation>2. bölüme geç (P)</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Yukarı</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Sağ</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Aşağı</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Sıranı bitir</translation>
    </message>
</context>
<context>
    <name>DiceController</name>
    <message>
        <source>Ready to roll</source>
        <translation>Zarlar hazır</translation>
    </message>
    <message>
        <source>Press any key to continue...</source>
        <translation>Devam etmek için bir tuşa bas...</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Zar at</translation>
    </message>
    <message>
        <source>Press any key, or click the dice. Each die is as likely to show one number as another.</source>
        <translation>Bir tuşa bas ya da zarlara tıkla. Her zarda bütün sayıların gelme şansı eşittir.</translation>
    </message>
    <message>
        <source>Watch the sums</source>
        <translation>Toplamları izle</translation>
    </message>
    <message>
        <source>Of the 36 ways that two dice can fall, six make 7, and only one makes 2. The lines on the chart mark each sum’s exact odds.</source>
        <translation>İki zar 36 farklı biçimde gelebilir. Bunların altısı 7 eder, yalnızca biri 2 eder. Grafikteki çizgiler her toplamın gerçek olasılığını gösterir.</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>Zarlar hilesiz mi?</translation>
    </message>
    <message>
        <source>A few rolls can look like anything. Press Roll 100 a few times, and watch the bars close in on the lines.</source>
        <translation>Birkaç atışta her şey olabilir. “100 kez at” düğmesine birkaç kez bas, çubukların çizgilere yaklaşmasını izle.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Çıkış</translation>
    </message>
    <message>
        <source>Finish sums up your rolls. Esc goes to the home screen.</source>
        <translation>“Bitir” atışlarını özetler. Esc ana ekrana döner.</translation>
    </message>
    <message>
        <source>Shaking dice now...</source>
        <translation>Zarlar sallanıyor...</translation>
    </message>
    <message>
        <source>Hit ESC to exit, any other key to roll again...</source>
        <translation>Çıkmak için ESC, yeniden atmak için başka bir tuşa bas...</translation>
    </message>
    <message>
        <source>Most often: {commonest}. Average: {average}.
In the long run, fair dice give 7 for both.</source>
        <translation>En sık gelen: {commonest} · Ortalama: {average}
Hilesiz zarlarda ikisi de zamanla 7 olur.</translation>
    </message>
</context>
<context>
    <name>DiceScreen</name>
    <message>
        <source>Dice</source>
        <translation>Zarlar</translation>
    </message>
    <message>
        <source>This program rolls two dice.</source>
        <translation>Bu program iki zar atar.</translation>
    </message>
    <message>
        <source>Sums rolled, against the exact odds</source>
        <translation>Gelen toplamlar ve gerçek olasılıkları</translation>
    </message>
    <message>
        <source>Roll 100</source>
        <translation>100 kez at</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Bitir</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Zar at</translation>
    </message>
</context>
<context>
    <name>DifficultyBox</name>
    <message>
        <source>Any</source>
        <translation>Karışık</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>Last round</source>
        <translation>Son tur</translation>
    </message>
    <message>
        <source>+{share}%</source>
        <translation>+%{share}</translation>
    </message>
    <message>
        <source>All answers are in</source>
        <translation>Bütün cevaplar geldi</translation>
    </message>
    <message>
        <source>Question {number}</source>
        <translation>Soru {number}</translation>
    </message>
    <message>
        <source>Wake your devices</source>
        <translation>Cihazlarınızı uyandırın</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>Disk bekleniyor…</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>{count} cevaptan {right} tanesi doğru</translation>
    </message>
    <message>
        <source>No answers</source>
        <translation>Cevap yok</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Doğru sayısı</translation>
    </message>
    <message>
        <source>Press the ?</source>
        <translation>? karesine bas</translation>
    </message>
    <message>
        <source>Ask the question</source>
        <translation>Soruyu sor</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Zar at</translation>
    </message>
    <message>
        <source>Everyone answers</source>
        <translation>Herkes cevaplıyor</translation>
    </message>
    <message>
        <source>Each right team rolls.</source>
        <translation>Bilen her takım zar atar.</translation>
    </message>
    <message>
        <source>Three right in a row earn a shield. It stops one snake.</source>
        <translation>Üst üste üç doğru bir kalkan kazandırır. Kalkan bir yılanı durdurur.</translation>
    </message>
    <message>
        <source>A right answer throws both dice.</source>
        <translation>Doğru cevap iki zarı birden atar.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Bitir</translation>
    </message>
</context>
<context>
    <name>DoubtSheet</name>
    <message>
        <source>Is this key right?</source>
        <translation>Bu cevap anahtarı doğru mu?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Soru</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>The key is right</source>
        <translation>Anahtar doğru</translation>
    </message>
    <message>
        <source>Open in its bank</source>
        <translation>Bankasında aç</translation>
    </message>
</context>
<context>
    <name>DoubtsController</name>
    <message>
        <source>Of the {stronger} stronger pupils, {agreeing} gave the same other answer.</source>
        <translation>Daha başarılı {stronger} öğrenciden {agreeing} tanesi başka bir cevapta birleşti.</translation>
    </message>
    <message>
        <source>Teams that gave the same other answer: {agreeing} of {stronger}.</source>
        <translation>{stronger} takımdan {agreeing} tanesi başka bir cevapta birleşti.</translation>
    </message>
    <message>
        <source>(the key)</source>
        <translation>(doğru cevap)</translation>
    </message>
    <message>
        <source>(their answer)</source>
        <translation>(onların cevabı)</translation>
    </message>
    <message>
        <source>In the bank “{name}”</source>
        <translation>“{name}” bankasında</translation>
    </message>
    <message>
        <source>Its bank is not in the library.</source>
        <translation>Bankası kitaplıkta yok.</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} / {count}</translation>
    </message>
    <message>
        <source>The bank cannot be opened</source>
        <translation>Banka açılamıyor</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Okunuyor…</translation>
    </message>
</context>
<context>
    <name>DropHint</name>
    <message>
        <source>Drop it here</source>
        <translation>Buraya bırakın</translation>
    </message>
    <message>
        <source>A quiz from Word, a PDF, a spreadsheet, a chat reply, Canvas (QTI), Moodle, H5P or Anki, a .qtbank or a board. You will see it before anything is kept.</source>
        <translation>Word, PDF, tablo, sohbet yanıtı, Canvas (QTI), Moodle, H5P ya da Anki’den bir test, bir .qtbank ya da bir tahta. Kaydedilmeden önce göreceksiniz.</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>Not changed. {problem}</source>
        <translation>Değişmedi. {problem}</translation>
    </message>
    <message>
        <source>Go to another cell with the arrow keys.</source>
        <translation>Ok tuşlarıyla başka bir kareye gidin.</translation>
    </message>
    <message>
        <source>The ? moves to {cell}.</source>
        <translation>? işareti {cell}. kareye taşınıyor.</translation>
    </message>
    <message>
        <source>A ladder from {start} up to {end}.</source>
        <translation>{start}. kareden {end}. kareye çıkan merdiven.</translation>
    </message>
    <message>
        <source>A snake from {start} down to {end}.</source>
        <translation>{start}. kareden {end}. kareye inen yılan.</translation>
    </message>
    <message>
        <source>Enter puts it down, and Esc cancels.</source>
        <translation>Enter yerleştirir, Esc vazgeçer.</translation>
    </message>
    <message>
        <source>Let go to put it down.</source>
        <translation>Yerleştirmek için bırakın.</translation>
    </message>
    <message>
        <source>Drag up for a ladder or down for a snake, and click for a ?.
Or move about with the arrow keys.</source>
        <translation>Merdiven için yukarı, yılan için aşağı sürükleyin; ? için tıklayın.
Ok tuşlarıyla da gezinebilirsiniz.</translation>
    </message>
    <message>
        <source>Let go here to leave it as it was.</source>
        <translation>Burada bırakırsanız olduğu gibi kalır.</translation>
    </message>
    <message>
        <source>Cell {cell}.</source>
        <translation>{cell}. kare.</translation>
    </message>
    <message>
        <source>The finish. A ladder may end here.</source>
        <translation>Bitiş. Bir merdiven burada bitebilir.</translation>
    </message>
    <message>
        <source>Click for a ?. Drag up for a ladder, or down for a snake.</source>
        <translation>? için tıklayın. Merdiven için yukarı, yılan için aşağı sürükleyin.</translation>
    </message>
    <message>
        <source>Space puts a ? here. Enter starts a ladder or a snake.</source>
        <translation>Boşluk buraya ? koyar. Enter merdiven ya da yılan başlatır.</translation>
    </message>
    <message>
        <source>Click to remove this, or drag to move it.</source>
        <translation>Kaldırmak için tıklayın, taşımak için sürükleyin.</translation>
    </message>
    <message>
        <source>Space or Delete removes this. Enter picks it up.</source>
        <translation>Boşluk ya da Delete bunu kaldırır. Enter bunu tutar.</translation>
    </message>
    <message>
        <source>Click to remove the ?. Drag to move the end that lies here.</source>
        <translation>? işaretini kaldırmak için tıklayın. Buradaki ucu taşımak için sürükleyin.</translation>
    </message>
    <message>
        <source>Space removes the ?. Enter picks up the end that lies here.</source>
        <translation>Boşluk ? işaretini kaldırır. Enter buradaki ucu tutar.</translation>
    </message>
    <message>
        <source>Drag to move this end, or right-click to remove it. Click for a ?.</source>
        <translation>Bu ucu sürükleyerek taşıyın ya da sağ tıkla kaldırın. ? için tıklayın.</translation>
    </message>
    <message>
        <source>Enter picks up this end, and Delete removes it. Space puts a ? here.</source>
        <translation>Enter bu ucu tutar, Delete kaldırır. Boşluk buraya ? koyar.</translation>
    </message>
</context>
<context>
    <name>EditorController</name>
    <message>
        <source>No questions here.</source>
        <translation>Burada soru yok.</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>Değişiklikler kaydedilsin mi?</translation>
    </message>
    <message>
        <source>“{name}” has changes that are not saved.</source>
        <translation>“{name}” bankasında kaydedilmemiş değişiklikler var.</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Düzenlemeye dön</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Kaydetme</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Kaydedildi</translation>
    </message>
</context>
<context>
    <name>EditorPictures</name>
    <message>
        <source>Pictures</source>
        <translation>Resimler</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tüm dosyalar</translation>
    </message>
    <message>
        <source>The picture was not added</source>
        <translation>Resim eklenmedi</translation>
    </message>
    <message>
        <source>A question can have {most} pictures.</source>
        <translation>Bir soruda en çok {most} resim olabilir.</translation>
    </message>
    <message>
        <source>Adding the picture…</source>
        <translation>Resim ekleniyor…</translation>
    </message>
    <message>
        <source>Find “{name}”</source>
        <translation>“{name}” resmini bulun</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Resim seçin</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Ready to play</source>
        <translation>Oynamaya hazır</translation>
    </message>
    <message>
        <source>Tick the circle beside the right option, or press Ctrl+Enter in it.</source>
        <translation>Doğru seçeneğin yanındaki daireyi işaretleyin veya Ctrl+Enter’a basın.</translation>
    </message>
    <message>
        <source>The file left its answers in doubt. Check them.</source>
        <translation>Dosyadaki cevaplar kesin değil. Kontrol edin.</translation>
    </message>
    <message>
        <source>Ready to play. Double-click a picture to describe it.</source>
        <translation>Oynamaya hazır. Betimlemek için resme çift tıklayın.</translation>
    </message>
    <message>
        <source>Name of the bank</source>
        <translation>Bankanın adı</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Geri al (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Redo (Ctrl+Shift+Z)</source>
        <translation>Yinele (Ctrl+Shift+Z)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Save (Ctrl+S)</source>
        <translation>Kaydet (Ctrl+S)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Ara</translation>
    </message>
    <message>
        <source>Only problems</source>
        <translation>Yalnızca sorunlular</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Sorular</translation>
    </message>
    <message>
        <source>Teach or play</source>
        <translation>Ders ver / Oyna</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>Add a question (Ctrl+N)</source>
        <translation>Soru ekle (Ctrl+N)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Çoğalt</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>The question as a game shows it</source>
        <translation>Sorunun oyundaki görünümü</translation>
    </message>
    <message>
        <source>Find the picture</source>
        <translation>Resmi bul</translation>
    </message>
    <message>
        <source>Play without the picture</source>
        <translation>Resimsiz oyna</translation>
    </message>
    <message>
        <source>These answers are right</source>
        <translation>Bu cevaplar doğru</translation>
    </message>
    <message>
        <source>Show the card large</source>
        <translation>Kartı büyük göster</translation>
    </message>
    <message>
        <source>Set their difficulty</source>
        <translation>Zorluklarını belirleyin</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Set their topic</source>
        <translation>Konularını belirleyin</translation>
    </message>
    <message>
        <source>Topic for the selected questions</source>
        <translation>Seçili soruların konusu</translation>
    </message>
    <message>
        <source>No topic</source>
        <translation>Konusuz</translation>
    </message>
    <message>
        <source>Set topic</source>
        <translation>Konuyu ata</translation>
    </message>
    <message>
        <source>Choose a question, or add one.</source>
        <translation>Bir soru seçin ya da ekleyin.</translation>
    </message>
</context>
<context>
    <name>EndSheet</name>
    <message>
        <source>Questions to learn from</source>
        <translation>Bu sorulara bir daha bak</translation>
    </message>
    <message>
        <source>5 more minutes</source>
        <translation>5 dakika daha</translation>
    </message>
    <message>
        <source>Teach these again</source>
        <translation>Bunları tekrar işle</translation>
    </message>
    <message>
        <source>Mend my mistakes</source>
        <translation>Hatalarımı düzelt</translation>
    </message>
    <message>
        <source>Show the missed questions and their answers</source>
        <translation>Bilinemeyen soruları ve cevaplarını göster</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Yine oyna</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>All mended!</source>
        <translation>Hepsi düzeldi!</translation>
    </message>
    <message>
        <source>What to teach again</source>
        <translation>Tekrar işlenecekler</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Next stop</source>
        <translation>Sonraki durak</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Harita</translation>
    </message>
    <message>
        <source>Good answers</source>
        <translation>İyi cevaplar</translation>
    </message>
    <message>
        <source>Get {needed} of {count} right</source>
        <translation>{count} soruda {needed} doğru yap</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Hiç hata yok</translation>
    </message>
    <message>
        <source>Mistakes mended</source>
        <translation>Hatalar düzeltildi</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Mend every mistake</source>
        <translation>Her hatayı düzelt</translation>
    </message>
    <message>
        <source>Your diamonds</source>
        <translation>Elmasların</translation>
    </message>
    <message>
        <source>{place}, stop {number}</source>
        <translation>{place}, {number}. durak</translation>
    </message>
</context>
<context>
    <name>EnlargedPicture</name>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel çalışma kitabı (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV tablosu (*.csv)</translation>
    </message>
    <message>
        <source>Moodle XML (*.xml)</source>
        <translation>Moodle XML (*.xml)</translation>
    </message>
    <message>
        <source>Moodle GIFT (*.gift)</source>
        <translation>Moodle GIFT (*.gift)</translation>
    </message>
    <message>
        <source>qtgames bank, with its pictures (*.qtbank)</source>
        <translation>Resimleriyle birlikte qtgames bankası (*.qtbank)</translation>
    </message>
    <message>
        <source>Export questions</source>
        <translation>Soruları dışa aktar</translation>
    </message>
    <message>
        <source>Save a blank template</source>
        <translation>Boş şablonu kaydet</translation>
    </message>
    <message>
        <source>My questions</source>
        <translation>Sorularım</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>Hiçbir şey yazılmadı</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Yazılıyor…</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Dışa aktarıldı</translation>
    </message>
    <message>
        <source>The template is saved</source>
        <translation>Şablon kaydedildi</translation>
    </message>
    <message>
        <source>Fill it in, then drop it on this window.</source>
        <translation>Doldurun, sonra bu pencereye bırakın.</translation>
    </message>
    <message>
        <source>Exported, but not all as it was</source>
        <translation>Dışa aktarıldı, ancak bazı farklarla</translation>
    </message>
    <message>
        <source>{message} (No. {listed})</source>
        <translation>{message} (No. {listed})</translation>
    </message>
</context>
<context>
    <name>FactKey</name>
    <message>
        <source>Known</source>
        <translation>Biliniyor</translation>
    </message>
    <message>
        <source>Nearly</source>
        <translation>Az kaldı</translation>
    </message>
    <message>
        <source>To mend</source>
        <translation>Düzeltilecek</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>Sorulmadı</translation>
    </message>
</context>
<context>
    <name>FactsTab</name>
    <message>
        <source>{known} of {all} known</source>
        <translation>Bilinen: {known}/{all}</translation>
    </message>
    <message>
        <source>To mend: {facts}</source>
        <translation>Düzeltilecek: {facts}</translation>
    </message>
    <message>
        <source>Addition</source>
        <translation>Toplama</translation>
    </message>
    <message>
        <source>Subtraction</source>
        <translation>Çıkarma</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Çarpım tablosu</translation>
    </message>
    <message>
        <source>A fact is known when its last two answers were right.</source>
        <translation>Son iki cevabı doğru olan işlem biliniyor sayılır.</translation>
    </message>
    <message>
        <source>Which facts are known</source>
        <translation>Hangi işlemler biliniyor</translation>
    </message>
</context>
<context>
    <name>Finale</name>
    <message>
        <source>You have finished the Journey!</source>
        <translation>Yolculuğu tamamladın!</translation>
    </message>
    <message>
        <source>All your friends say thank you, {name}!</source>
        <translation>Bütün arkadaşların sana teşekkür ediyor, {name}!</translation>
    </message>
    <message>
        <source>On we go!</source>
        <translation>Yola devam!</translation>
    </message>
</context>
<context>
    <name>FlockMeter</name>
    <message>
        <source>Lambs: {count}</source>
        <translation>Kuzu: {count}</translation>
    </message>
</context>
<context>
    <name>FormulaSheet</name>
    <message>
        <source>Build a formula</source>
        <translation>Formül oluştur</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Kesir</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Üs</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>Alt indis</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>Karekök</translation>
    </message>
    <message>
        <source>Other root</source>
        <translation>Başka kök</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Parantez</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>Kimya</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Yazı</translation>
    </message>
    <message>
        <source>The formula as a game shows it</source>
        <translation>Formülün oyundaki görünümü</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Choose a board</source>
        <translation>Bir tahta seçin</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tahtalar</translation>
    </message>
</context>
<context>
    <name>GameBar</name>
    <message>
        <source>Resume</source>
        <translation>Devam</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Mola</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Home (Ctrl+H)</source>
        <translation>Ana ekran (Ctrl+H)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Yeni</translation>
    </message>
    <message>
        <source>New game (Ctrl+N)</source>
        <translation>Yeni oyun (Ctrl+N)</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Bitir</translation>
    </message>
    <message>
        <source>End now (Ctrl+E)</source>
        <translation>Şimdi bitir (Ctrl+E)</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Şimdi bitir</translation>
    </message>
    <message>
        <source>5 min</source>
        <translation>5 dk</translation>
    </message>
    <message>
        <source>Add five minutes (+)</source>
        <translation>Beş dakika ekle (+)</translation>
    </message>
    <message>
        <source>Add five minutes</source>
        <translation>Beş dakika ekle</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Yardım</translation>
    </message>
    <message>
        <source>How to play (F1)</source>
        <translation>Nasıl oynanır? (F1)</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Nasıl oynanır?</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Ekran</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Tam ekran (F11)</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
</context>
<context>
    <name>GameController</name>
    <message>
        <source>Sound on</source>
        <translation>Sesi aç</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Sesi kapat</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Mola verdin</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Oyuna dön</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Çık</translation>
    </message>
    <message>
        <source>It is not saved yet, and cannot be continued until it is.</source>
        <translation>Oyun henüz kaydedilmedi. Kaydedilmezse sonra sürdüremezsin.</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Oyundan çıkıyor musun?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Baştan başlayalım mı?</translation>
    </message>
    <message>
        <source>This game is not finished.</source>
        <translation>Bu oyun daha bitmedi.</translation>
    </message>
</context>
<context>
    <name>GamesController</name>
    <message>
        <source>Game record (*.json)</source>
        <translation>Oyun kaydı (*.json)</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>Bu oyun okunamıyor</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Bitmedi</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>{names} won</source>
        <translation>{names} kazandı</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Okunuyor…</translation>
    </message>
    <message>
        <source>It is kept as it is, and the other games are not affected.</source>
        <translation>Olduğu gibi saklanıyor; öteki oyunlar etkilenmedi.</translation>
    </message>
    <message>
        <source>No questions were answered.</source>
        <translation>Hiç soru cevaplanmadı.</translation>
    </message>
    <message>
        <source>Marked right</source>
        <translation>Doğru sayıldı</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Cevap yok</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Süre aşımı</translation>
    </message>
    <message>
        <source>Marked wrong</source>
        <translation>Yanlış sayıldı</translation>
    </message>
    <message>
        <source>Save record</source>
        <translation>Kaydı dışa aktar</translation>
    </message>
    <message>
        <source>The command “qtgames replay” reads this file.</source>
        <translation>Bu dosyayı “qtgames replay” komutu okur.</translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>Past games</source>
        <translation>Geçmiş oyunlar</translation>
    </message>
    <message>
        <source>Missed questions</source>
        <translation>Bilinemeyen sorular</translation>
    </message>
    <message>
        <source>Save record</source>
        <translation>Kaydı dışa aktar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
</context>
<context>
    <name>Generating</name>
    <message>
        <source>Making a board…</source>
        <translation>Tahta üretiliyor…</translation>
    </message>
    <message>
        <source>No board was made</source>
        <translation>Tahta üretilemedi</translation>
    </message>
    <message>
        <source>Half of its games end within about {minutes} min. The long ones raise the average. It has house rules of its own, and Undo brings back the board before.</source>
        <translation>Oyunların yarısı yaklaşık {minutes} dakikada biter. Uzun sürenler ortalamayı yükseltir. Tahtanın kendi özel kuralları var; “Geri al” önceki tahtayı geri getirir.</translation>
    </message>
</context>
<context>
    <name>GeneratorTab</name>
    <message>
        <source>Have a board made for you</source>
        <translation>Size göre bir tahta üretelim</translation>
    </message>
    <message>
        <source>A game of about</source>
        <translation>Yaklaşık oyun süresi</translation>
    </message>
    <message>
        <source> min</source>
        <translation> dk</translation>
    </message>
    <message>
        <source>Questions, about</source>
        <translation>Yaklaşık soru sayısı</translation>
    </message>
    <message>
        <source>For players who get</source>
        <translation>Oyuncuların doğru oranı</translation>
    </message>
    <message>
        <source>% right</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Make a board</source>
        <translation>Tahta üret</translation>
    </message>
    <message>
        <source>Make that one</source>
        <translation>Önerileni üret</translation>
    </message>
</context>
<context>
    <name>GradeTable</name>
    <message>
        <source>These together</source>
        <translation>Bunların toplamı</translation>
    </message>
</context>
<context>
    <name>GradebookController</name>
    <message>
        <source>Excel workbook, with every grid and answer (*.xlsx)</source>
        <translation>Excel çalışma kitabı, tüm tablolar ve cevaplar (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table of this grid (*.csv)</source>
        <translation>Bu tablo, CSV olarak (*.csv)</translation>
    </message>
    <message>
        <source>PDF to print (*.pdf)</source>
        <translation>Yazdırmak için PDF (*.pdf)</translation>
    </message>
    <message>
        <source>CSV table with a row for each answer (*.csv)</source>
        <translation>Her cevap bir satırda, CSV olarak (*.csv)</translation>
    </message>
    <message>
        <source>Nothing was answered on these days.</source>
        <translation>Seçilen günlerde hiçbir soru cevaplanmadı.</translation>
    </message>
    <message>
        <source>No answers yet. Teach a lesson, or let pupils play under their names.</source>
        <translation>Henüz cevap yok. Ders verin ya da öğrenciler kendi adlarıyla oynasın.</translation>
    </message>
    <message>
        <source>Nothing here has those words in it.</source>
        <translation>Burada bu sözcükleri içeren bir şey yok.</translation>
    </message>
    <message>
        <source>A dashed box is how a pupil&apos;s team did. It is never their own mark.</source>
        <translation>Kesik çizgili kutu takımın sonucudur, öğrencinin kendi notu değildir.</translation>
    </message>
    <message>
        <source>Only teams have answered. Lessons shows who was in which.</source>
        <translation>Yalnızca takımlar cevap verdi. Kimin hangisinde olduğu Dersler’de.</translation>
    </message>
    <message>
        <source>Unanswered questions count in their lesson&apos;s mark, and not in Overall.</source>
        <translation>Cevapsız sorular dersin notunda sayılır, Genel sütununda sayılmaz.</translation>
    </message>
    <message>
        <source>Click a heading to sort, or a mark for its answers. A flag means under half right.</source>
        <translation>Sıralamak için başlığa, cevaplar için nota tıklayın. Bayrak: yarıdan azı doğru.</translation>
    </message>
    <message>
        <source>Gradebook {name} {day}</source>
        <translation>Not defteri {name} {day}</translation>
    </message>
    <message>
        <source>Export the gradebook</source>
        <translation>Not defterini dışa aktar</translation>
    </message>
    <message>
        <source>Pages for parents {name} {day}</source>
        <translation>Veli sayfaları {name} {day}</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Veli sayfaları</translation>
    </message>
</context>
<context>
    <name>GradebookTab</name>
    <message>
        <source>Chosen days</source>
        <translation>Seçilen günler</translation>
    </message>
    <message>
        <source>Find a topic</source>
        <translation>Konu bul</translation>
    </message>
    <message>
        <source>Find a lesson</source>
        <translation>Ders bul</translation>
    </message>
    <message>
        <source>Find a question</source>
        <translation>Soru bul</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Sınıf</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Dönem</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bitiş</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Konular</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Dersler</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Sorular</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Bul</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notlar</translation>
    </message>
    <message>
        <source>Enter shows the answers behind a mark. Space sorts by its column.</source>
        <translation>Enter bir notun ardındaki cevapları gösterir. Boşluk o sütuna göre sıralar.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa aktar</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Veli sayfaları</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>You have finished the Journey!</source>
        <translation>Yolculuğu tamamladın!</translation>
    </message>
</context>
<context>
    <name>HaulBars</name>
    <message>
        <source>You</source>
        <translation>Sen</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>En iyisi</translation>
    </message>
</context>
<context>
    <name>HeadlineTiles</name>
    <message>
        <source>within {minutes} min</source>
        <translation>{minutes} dk içinde</translation>
    </message>
    <message>
        <source>finish</source>
        <translation>biter</translation>
    </message>
    <message>
        <source>on average</source>
        <translation>ortalama</translation>
    </message>
    <message>
        <source>rolls</source>
        <translation>atış</translation>
    </message>
    <message>
        <source>questions</source>
        <translation>soru</translation>
    </message>
</context>
<context>
    <name>HeatKey</name>
    <message>
        <source>Darker cells, with more bars, are visited more often.</source>
        <translation>Daha koyu ve daha çok çubuklu karelere daha sık uğranır.</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>Nasıl oynanır?</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Anladım</translation>
    </message>
</context>
<context>
    <name>HoardController</name>
    <message>
        <source>Every device stops. The answers and the diamonds so far are kept.</source>
        <translation>Tüm cihazlar durur. Şimdiye kadarki cevaplar ve elmaslar saklanır.</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>Disk bekleniyor…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Mola verdin</translation>
    </message>
</context>
<context>
    <name>HoardScreen</name>
    <message>
        <source>Time left</source>
        <translation>Kalan süre</translation>
    </message>
    <message>
        <source>Diamonds in the hoard</source>
        <translation>Hazinedeki elmaslar</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Hedef</translation>
    </message>
    <message>
        <source>Top 5</source>
        <translation>İlk 5</translation>
    </message>
    <message>
        <source>Show who has gathered most (T)</source>
        <translation>En çok toplayanları göster (T)</translation>
    </message>
</context>
<context>
    <name>HomeCard</name>
    <message>
        <source>Do not offer this game again</source>
        <translation>Bu oyunu bir daha önerme</translation>
    </message>
    <message>
        <source>Players, questions and rules</source>
        <translation>Oyuncular, sorular ve kurallar</translation>
    </message>
    <message>
        <source>Questions: {name}</source>
        <translation>Sorular: {name}</translation>
    </message>
</context>
<context>
    <name>HomeController</name>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Live lesson</source>
        <translation>Canlı ders</translation>
    </message>
    <message>
        <source>Continue: {game}</source>
        <translation>Devam et: {game}</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
</context>
<context>
    <name>HomeMenu</name>
    <message>
        <source>Questions</source>
        <translation>Sorular</translation>
    </message>
    <message>
        <source>Bring in your own quiz, or write one.</source>
        <translation>Kendi testinizi getirin ya da yenisini yazın.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Gelişim</translation>
    </message>
    <message>
        <source>See marks, and who has learnt what.</source>
        <translation>Notları ve öğrenilenleri görün.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Sınıflar</translation>
    </message>
    <message>
        <source>Keep your lists of pupils.</source>
        <translation>Öğrenci listelerinizi tutun.</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tahtalar</translation>
    </message>
    <message>
        <source>Draw a board, or print one.</source>
        <translation>Bir tahta çizin ya da yazdırın.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Language, sound, theme and backups</source>
        <translation>Dil, ses, tema ve yedekler</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Tam ekran (F11)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Player: {name}</source>
        <translation>Oyuncu: {name}</translation>
    </message>
    <message>
        <source>qtgames</source>
        <translation>qtgames</translation>
    </message>
    <message>
        <source>Choose who is playing</source>
        <translation>Kimin oynadığını seç</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Ders ver</translation>
    </message>
    <message>
        <source>A lesson for a class, in teams</source>
        <translation>Bir sınıfla, takımlar hâlinde ders</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Questions, progress, classes, boards and settings</source>
        <translation>Sorular, gelişim, sınıflar, tahtalar ve ayarlar</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>{count} in a row!</source>
        <translation>Art arda {count}!</translation>
    </message>
    <message>
        <source>Yes!</source>
        <translation>Evet!</translation>
    </message>
    <message>
        <source>Yes again!</source>
        <translation>Yine bildin!</translation>
    </message>
    <message>
        <source>Now you know!</source>
        <translation>Artık biliyorsun!</translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>No questions were found.</source>
        <translation>Soru bulunamadı.</translation>
    </message>
    <message>
        <source>Only “{name}” was read. Bring the other files one at a time.</source>
        <translation>Yalnızca “{name}” okundu. Öteki dosyaları birer birer getirin.</translation>
    </message>
    <message>
        <source>Pasted questions</source>
        <translation>Yapıştırılan sorular</translation>
    </message>
    <message>
        <source>Reading “{name}”…</source>
        <translation>“{name}” okunuyor…</translation>
    </message>
    <message>
        <source>This cannot be imported</source>
        <translation>Bu içe aktarılamıyor</translation>
    </message>
    <message>
        <source>One thing is unclear in this file.</source>
        <translation>Bu dosyada belirsiz bir şey var.</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Check your questions</source>
        <translation>Sorularınızı gözden geçirin</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Name of the bank</source>
        <translation>Bankanın adı</translation>
    </message>
    <message>
        <source>These are flashcards: draw wrong options from the other rows</source>
        <translation>Bunlar bilgi kartı: yanlışları öteki satırlardan al</translation>
    </message>
    <message>
        <source>Type the answers: the players write the back of each card</source>
        <translation>Cevaplar yazılsın: oyuncular her kartın arkasını yazar</translation>
    </message>
    <message>
        <source>Play without the missing pictures</source>
        <translation>Eksik resimler olmadan oyna</translation>
    </message>
    <message>
        <source>Several right</source>
        <translation>Birkaç doğru</translation>
    </message>
    <message>
        <source>Each click ticks or unticks one more option (or hold Shift)</source>
        <translation>Her tıklama bir seçeneği daha işaretler ya da işaretini kaldırır (Shift de olur)</translation>
    </message>
    <message>
        <source>Change answers</source>
        <translation>Cevapları değiştir</translation>
    </message>
    <message>
        <source>Lets a click change an answer that the file gives</source>
        <translation>Dosyadaki bir cevabın tıklayarak değiştirilmesini sağlar</translation>
    </message>
    <message>
        <source>Questions that were read</source>
        <translation>Okunan sorular</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodlama</translation>
    </message>
    <message>
        <source>Sheets to import</source>
        <translation>İçe aktarılacak sayfalar</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sütunlar</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Dosyada</translation>
    </message>
    <message>
        <source>This kind of file says itself what each part is, so there are no columns to set.</source>
        <translation>Bu tür dosyalarda her parçanın ne olduğu bellidir; ayarlanacak sütun yok.</translation>
    </message>
    <message>
        <source>The selected question, as the file has it</source>
        <translation>Seçili sorunun dosyadaki hâli</translation>
    </message>
    <message>
        <source>Titles, instructions and other lines that are in no question.</source>
        <translation>Başlıklar, yönergeler ve hiçbir soruya girmeyen diğer satırlar.</translation>
    </message>
    <message>
        <source>Lines that were passed over</source>
        <translation>Atlanan satırlar</translation>
    </message>
    <message>
        <source>Undo my choices</source>
        <translation>Seçimlerimi geri al</translation>
    </message>
    <message>
        <source>Only problems</source>
        <translation>Yalnızca sorunlular</translation>
    </message>
    <message>
        <source>Show the card large</source>
        <translation>Kartı büyük göster</translation>
    </message>
    <message>
        <source>Show the card large (Space)</source>
        <translation>Kartı büyük göster (Boşluk)</translation>
    </message>
    <message>
        <source>Teach or play</source>
        <translation>Ders ver / Oyna</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Düzelt</translation>
    </message>
    <message>
        <source>Unused lines: {count}</source>
        <translation>Atlanan satır: {count}</translation>
    </message>
    <message>
        <source>Open in the editor. Your file is not changed.</source>
        <translation>Düzenleyicide açar. Dosyanız değişmez.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Keep in the library for later</source>
        <translation>Sonrası için kitaplığa kaydeder</translation>
    </message>
</context>
<context>
    <name>ImportSheet</name>
    <message>
        <source>Import a class list</source>
        <translation>Sınıf listesini içe aktarın</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Sınıf listesi</translation>
    </message>
    <message>
        <source>One name a line, or columns copied from a spreadsheet</source>
        <translation>Her satıra bir ad ya da tablodan kopyalanan sütunlar</translation>
    </message>
    <message>
        <source>If letters look wrong, try another:</source>
        <translation>Harfler bozuksa başkasını deneyin:</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodlama</translation>
    </message>
    <message>
        <source>Tick what is true</source>
        <translation>Doğru olanları işaretleyin</translation>
    </message>
    <message>
        <source>All these namesakes are the same pupils</source>
        <translation>Bu adaşların hepsi aynı öğrenciler</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Sınıf</translation>
    </message>
    <message>
        <source>The surname comes first in this list</source>
        <translation>Bu listede soyadı önce geliyor</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Yapıştır</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Dosya seç</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
</context>
<context>
    <name>IntroForm</name>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>Öğrenci numarası</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Şube</translation>
    </message>
</context>
<context>
    <name>JoinSign</name>
    <message>
        <source>Locked</source>
        <translation>Kilitli</translation>
    </message>
    <message>
        <source>Code {code}</source>
        <translation>Kod {code}</translation>
    </message>
    <message>
        <source>Pupils and the QR code (P)</source>
        <translation>Öğrenciler ve karekod (P)</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Öğrenciler</translation>
    </message>
</context>
<context>
    <name>JourneyBanner</name>
    <message>
        <source>Map</source>
        <translation>Harita</translation>
    </message>
    <message>
        <source>The Journey’s map</source>
        <translation>Yolculuk haritası</translation>
    </message>
</context>
<context>
    <name>JustPlaying</name>
    <message>
        <source>Other ways</source>
        <translation>Diğer biçimler</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Changed from {letters}</source>
        <translation>Dosyada {letters} idi</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Sizin cevabınız</translation>
    </message>
    <message>
        <source>Needs an answer</source>
        <translation>Cevap bekliyor</translation>
    </message>
</context>
<context>
    <name>KeyPicker</name>
    <message>
        <source>Discard</source>
        <translation>Kaydetme</translation>
    </message>
    <message>
        <source>Go on without</source>
        <translation>Onlarsız devam et</translation>
    </message>
    <message>
        <source>Discard your answers?</source>
        <translation>Cevaplarınız silinsin mi?</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Kalsın</translation>
    </message>
    <message>
        <source>Click each right option, or press its letter.</source>
        <translation>Doğru seçeneğe tıklayın ya da harfine basın.</translation>
    </message>
    <message>
        <source>Some answers were not found. Click the right options.</source>
        <translation>Bazı cevaplar bulunamadı. Doğru seçeneklere tıklayın.</translation>
    </message>
    <message>
        <source>No answers were found in this file. Click each right option.</source>
        <translation>Bu dosyada cevap bulunamadı. Her doğru seçeneğe tıklayın.</translation>
    </message>
    <message>
        <source>Click all the right options.</source>
        <translation>Doğru seçeneklerin hepsine tıklayın.</translation>
    </message>
    <message>
        <source>Is a tick in the wrong place?</source>
        <translation>Yanlış yerde bir işaret mi var?</translation>
    </message>
</context>
<context>
    <name>KnowledgeBars</name>
    <message>
        <source>{time}, {chance} in time</source>
        <translation>{time}, yetişme {chance}</translation>
    </message>
    <message>
        <source>{share} right</source>
        <translation>{share} doğru</translation>
    </message>
    <message>
        <source>90% right</source>
        <translation>%90 bilen</translation>
    </message>
</context>
<context>
    <name>LearningTab</name>
    <message>
        <source>Answers in all</source>
        <translation>Toplam cevap</translation>
    </message>
    <message>
        <source>Share right over time</source>
        <translation>Zaman içinde doğru oranı</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Zorluğa göre</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Konular</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>Bilinemeyenler</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>By topic, weakest first</source>
        <translation>Konuya göre, en zayıftan başlayarak</translation>
    </message>
    <message>
        <source>Most missed questions</source>
        <translation>En çok yanlış yapılan sorular</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>Oyuncuya göre</translation>
    </message>
</context>
<context>
    <name>LengthChart</name>
    <message>
        <source>A chart of how long games take.</source>
        <translation>Oyunların ne kadar sürdüğünü gösteren grafik.</translation>
    </message>
    <message>
        <source>min</source>
        <translation>dk</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Süre</translation>
    </message>
</context>
<context>
    <name>LessonControls</name>
    <message>
        <source>The furthest team wins. Any roll that has been earned is made first.</source>
        <translation>En ilerideki takım kazanır. Önce, kazanılmış atışlar yapılır.</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Şimdi bitir</translation>
    </message>
    <message>
        <source>End the lesson now?</source>
        <translation>Ders şimdi bitsin mi?</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Oyuna dön</translation>
    </message>
    <message>
        <source>Let’s play</source>
        <translation>Haydi oynayalım</translation>
    </message>
    <message>
        <source>Find your team</source>
        <translation>Takımını bul</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Practice</source>
        <translation>Alıştırma</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Yazarak</translation>
    </message>
    <message>
        <source>The bank is no longer in the library.</source>
        <translation>Banka artık kitaplıkta yok.</translation>
    </message>
    <message>
        <source>The bank no longer has the chosen questions.</source>
        <translation>Seçilen sorular artık bankada yok.</translation>
    </message>
    <message>
        <source>It has no finished questions.</source>
        <translation>İçinde tamamlanmış soru yok.</translation>
    </message>
    <message>
        <source>This game uses “{general}” in place of “{name}”. {cause}</source>
        <translation>Bu oyunda “{name}” yerine “{general}” kullanılıyor. {cause}</translation>
    </message>
</context>
<context>
    <name>LibraryController</name>
    <message>
        <source>Changed outside qtgames</source>
        <translation>qtgames dışında değiştirildi</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>Kayıtlı değil</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Yerleşik</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Kopya düzenle</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Okunuyor…</translation>
    </message>
    <message>
        <source>This bank has no questions yet.</source>
        <translation>Bu bankada henüz soru yok.</translation>
    </message>
    <message>
        <source>Your own banks cannot be listed. {error}</source>
        <translation>Kendi bankalarınız listelenemiyor. {error}</translation>
    </message>
    <message>
        <source>The file with its name cannot be read, and is left as it is. {error}</source>
        <translation>Adını tutan dosya okunamıyor ve olduğu gibi bırakıldı. {error}</translation>
    </message>
    <message>
        <source>No name is saved for this bank. Rename it to give it one.</source>
        <translation>Bu bankanın kayıtlı bir adı yok. Ad vermek için yeniden adlandırın.</translation>
    </message>
    <message>
        <source>Its file was changed outside qtgames. Last saved here: {counts}.</source>
        <translation>Dosyası qtgames dışında değiştirildi. Buradaki son kayıt: {counts}.</translation>
    </message>
    <message>
        <source>Its file is damaged, so check the questions. Last saved: {counts}.</source>
        <translation>Dosyası bozuk, soruları kontrol edin. Son kayıt: {counts}.</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (kopya)</translation>
    </message>
    <message>
        <source>Rename the bank</source>
        <translation>Bankanın adını değiştirin</translation>
    </message>
    <message>
        <source>There is a bank “{name}” already</source>
        <translation>“{name}” adlı bir banka zaten var</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Başka ad seç</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Kaydediliyor…</translation>
    </message>
    <message>
        <source>The bank was not renamed</source>
        <translation>Bankanın adı değiştirilmedi</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>“{name}” silinsin mi?</translation>
    </message>
    <message>
        <source>This cannot be undone. A file that you imported it from is not touched.</source>
        <translation>Bu işlem geri alınamaz. İçe aktardığınız asıl dosyaya dokunulmaz.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Kalsın</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Siliniyor…</translation>
    </message>
    <message>
        <source>The bank was not deleted</source>
        <translation>Banka silinmedi</translation>
    </message>
    <message>
        <source>Import questions</source>
        <translation>Soruları içe aktar</translation>
    </message>
    <message>
        <source>Copy the questions in your document, chat or spreadsheet, and paste again.</source>
        <translation>Soruları belgenizden, sohbetinizden ya da tablonuzdan kopyalayıp yeniden yapıştırın.</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>Yapıştırılacak bir şey yok</translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Sorular</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>İçe aktar</translation>
    </message>
    <message>
        <source>Import a file (Ctrl+O)</source>
        <translation>Bir dosyayı içe aktarın (Ctrl+O)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Yapıştır</translation>
    </message>
    <message>
        <source>New bank</source>
        <translation>Yeni banka</translation>
    </message>
    <message>
        <source>Write your own questions (Ctrl+N)</source>
        <translation>Kendi sorularınızı yazın (Ctrl+N)</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>Soru bankaları</translation>
    </message>
    <message>
        <source>Drop a file anywhere</source>
        <translation>Dosyayı pencereye bırakın</translation>
    </message>
    <message>
        <source>Paste a quiz from a document, a chat or a spreadsheet (Ctrl+V)</source>
        <translation>Belgeden, sohbetten ya da tablodan test yapıştır (Ctrl+V)</translation>
    </message>
    <message>
        <source>Word, PDF, Excel, chat replies, Canvas (QTI), Moodle, H5P, Anki and more</source>
        <translation>Word, PDF, Excel, sohbet yanıtı, Canvas (QTI), Moodle, H5P, Anki ve dahası</translation>
    </message>
    <message>
        <source>Get a blank template</source>
        <translation>Boş şablon al</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Adını değiştir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Questions of the bank</source>
        <translation>Bankadaki sorular</translation>
    </message>
    <message>
        <source>Show the card large</source>
        <translation>Kartı büyük göster</translation>
    </message>
    <message>
        <source>Show the card large (Space)</source>
        <translation>Kartı büyük göster (Boşluk)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa aktar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>Teach or play</source>
        <translation>Ders ver / Oyna</translation>
    </message>
</context>
<context>
    <name>ListImporting</name>
    <message>
        <source>Choose a class list</source>
        <translation>Bir sınıf listesi seçin</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Okunuyor…</translation>
    </message>
    <message>
        <source>The list cannot be read</source>
        <translation>Liste okunamıyor</translation>
    </message>
    <message>
        <source>As the list says</source>
        <translation>Listede yazdığı gibi</translation>
    </message>
    <message>
        <source>Nobody can be added</source>
        <translation>Kimse eklenemiyor</translation>
    </message>
    <message>
        <source>Put one pupil on each line or row.</source>
        <translation>Her satıra bir öğrenci yazın.</translation>
    </message>
    <message>
        <source>No names were found</source>
        <translation>Hiç ad bulunamadı</translation>
    </message>
    <message>
        <source>A Class column, or a line such as “Class 7A”, makes classes.</source>
        <translation>Bir Sınıf sütunu ya da “7A Sınıfı” gibi bir satır, sınıfları oluşturur.</translation>
    </message>
    <message>
        <source>The pupils will show here</source>
        <translation>Öğrenciler burada görünecek</translation>
    </message>
</context>
<context>
    <name>LiveController</name>
    <message>
        <source>End now</source>
        <translation>Şimdi bitir</translation>
    </message>
    <message>
        <source>End the lesson now?</source>
        <translation>Ders şimdi bitsin mi?</translation>
    </message>
    <message>
        <source>The pupils’ devices wait until the lesson is continued.</source>
        <translation>Öğrencilerin cihazları derse devam edilene kadar bekler.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Çık</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Çık</translation>
    </message>
    <message>
        <source>Leave the lesson?</source>
        <translation>Dersten çıkılsın mı?</translation>
    </message>
    <message>
        <source>The lesson has stopped</source>
        <translation>Ders durdu</translation>
    </message>
</context>
<context>
    <name>LobbyController</name>
    <message>
        <source>The devices wait. Continue on the home screen brings them back.</source>
        <translation>Cihazlar bekler. Ana ekrandaki Devam düğmesi onları geri getirir.</translation>
    </message>
    <message>
        <source>Quit, and close the lobby?</source>
        <translation>Çıkılsın ve lobi kapansın mı?</translation>
    </message>
    <message>
        <source>Nobody will be able to join.</source>
        <translation>Kimse katılamayacak.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Kal</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Çık</translation>
    </message>
    <message>
        <source>Keep the teams if a group is sharing that device.</source>
        <translation>O cihazı bir grup paylaşıyorsa takımları koruyun.</translation>
    </message>
    <message>
        <source>Someone is alone in a team</source>
        <translation>Takımında yalnız olan biri var</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Keep the teams</source>
        <translation>Takımları koru</translation>
    </message>
    <message>
        <source>Regroup and start</source>
        <translation>Birleştir ve başla</translation>
    </message>
    <message>
        <source>Those who have joined will have to join again.</source>
        <translation>Katılanların yeniden katılması gerekecek.</translation>
    </message>
    <message>
        <source>Close the lobby?</source>
        <translation>Lobi kapansın mı?</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>The lobby has closed</source>
        <translation>Lobi kapandı</translation>
    </message>
</context>
<context>
    <name>LobbyControls</name>
    <message>
        <source>Waiting for the disk, which is full or busy. The devices wait too.</source>
        <translation>Disk dolu ya da meşgul, bekleniyor. Cihazlar da bekliyor.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Bu bilgisayar hiçbir ağa bağlı değil.</translation>
    </message>
    <message>
        <source>This address is not on the network. Pick another above.</source>
        <translation>Bu adres ağda değil. Yukarıdan başka birini seçin.</translation>
    </message>
    <message>
        <source>This may not be a network that the pupils can reach.</source>
        <translation>Öğrenciler bu ağa ulaşamayabilir.</translation>
    </message>
    <message>
        <source>This computer is on no network</source>
        <translation>Bu bilgisayar hiçbir ağa bağlı değil</translation>
    </message>
    <message>
        <source>If nobody can join</source>
        <translation>Kimse katılamıyorsa</translation>
    </message>
    <message>
        <source>Every seat is taken</source>
        <translation>Bütün yerler dolu</translation>
    </message>
    <message>
        <source>Remove someone first.</source>
        <translation>Önce birini çıkarın.</translation>
    </message>
</context>
<context>
    <name>LobbyPanel</name>
    <message>
        <source>Lock</source>
        <translation>Kilitle</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Kilitli</translation>
    </message>
    <message>
        <source>Scan the picture, or open this in a browser:</source>
        <translation>Karekodu okutun ya da tarayıcıda şunu açın:</translation>
    </message>
    <message>
        <source>Other devices cannot reach this address:</source>
        <translation>Başka cihazlar bu adrese ulaşamaz:</translation>
    </message>
    <message>
        <source>Locked: nobody new can join</source>
        <translation>Kilitli: yeni katılım yok</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Öğrenciler</translation>
    </message>
    <message>
        <source>Free a seat, remove or move someone</source>
        <translation>Yer boşalt, birini çıkar ya da taşı</translation>
    </message>
    <message>
        <source>Keep newcomers out (L)</source>
        <translation>Yeni gelenleri alma (L)</translation>
    </message>
    <message>
        <source>Cannot join?</source>
        <translation>Katılamıyorlar mı?</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Tam ekran (F11)</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Karekod</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Ağ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başlat</translation>
    </message>
</context>
<context>
    <name>LobbySheet</name>
    <message>
        <source>Back to the game</source>
        <translation>Oyuna dön</translation>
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
        <translation>Sorular: {bank}</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Stars: {count} of {all}</source>
        <translation>Yıldız: {count}/{all}</translation>
    </message>
    <message>
        <source>You did it! Stars: {count} of {all}</source>
        <translation>Başardın! Yıldız: {count}/{all}</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>Choose the Journey’s questions</source>
        <translation>Yolculuğun sorularını seç</translation>
    </message>
</context>
<context>
    <name>MendingController</name>
    <message>
        <source>Mended: {mended} of {count}</source>
        <translation>Düzelen: {mended}/{count}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Sıradaki soru</translation>
    </message>
    <message>
        <source>A right answer mends this gem.</source>
        <translation>Doğru cevap bu mücevheri onarır.</translation>
    </message>
    <message>
        <source>Every gem is whole again!</source>
        <translation>Bütün mücevherler onarıldı!</translation>
    </message>
    <message>
        <source>Mended!</source>
        <translation>Düzeldi!</translation>
    </message>
    <message>
        <source>Have a good look. It will come round again.</source>
        <translation>İyice bak. Bu soru yine gelecek.</translation>
    </message>
</context>
<context>
    <name>MendingSheet</name>
    <message>
        <source>Stop for now</source>
        <translation>Şimdilik dur</translation>
    </message>
    <message>
        <source>Back to the result (Esc)</source>
        <translation>Sonuca dön (Esc)</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Sıradaki soru</translation>
    </message>
</context>
<context>
    <name>MoveSheet</name>
    <message>
        <source>A new class</source>
        <translation>Yeni bir sınıf</translation>
    </message>
    <message>
        <source>You name it next</source>
        <translation>Adını birazdan vereceksiniz</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Sınıflar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Keep in both</source>
        <translation>İkisinde de kalsın</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Taşı</translation>
    </message>
</context>
<context>
    <name>NamePrompt</name>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>This board cannot be played</source>
        <translation>Bu tahtada oynanamıyor</translation>
    </message>
</context>
<context>
    <name>NewPlayerController</name>
    <message>
        <source>Prizes have been won as Guest. {name} can have them too.</source>
        <translation>Misafir olarak kazanılan ödüller var. {name} bunları alabilir.</translation>
    </message>
    <message>
        <source>Keep the prizes?</source>
        <translation>Ödüller kalsın mı?</translation>
    </message>
    <message>
        <source>Keep prizes</source>
        <translation>Ödülleri al</translation>
    </message>
    <message>
        <source>Start with none</source>
        <translation>Ödülsüz başla</translation>
    </message>
</context>
<context>
    <name>NewPlayerScreen</name>
    <message>
        <source>Hello! Who are you?</source>
        <translation>Merhaba! Sen kimsin?</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Yeni oyuncu</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Geç</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Pick an age, and the questions will fit.</source>
        <translation>Yaşını seç, sorular sana uysun.</translation>
    </message>
    <message>
        <source>Type your name, or keep this one.</source>
        <translation>Adını yaz ya da bu kalsın.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Piyon</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Renk</translation>
    </message>
    <message>
        <source>How old are you?</source>
        <translation>Kaç yaşındasın?</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Yaş</translation>
    </message>
    <message>
        <source>I’m a teacher</source>
        <translation>Ben öğretmenim</translation>
    </message>
    <message>
        <source>That’s me!</source>
        <translation>İşte ben!</translation>
    </message>
</context>
<context>
    <name>NextPrize</name>
    <message>
        <source>Progress to the next look</source>
        <translation>Sıradaki ödüle doğru ilerleme</translation>
    </message>
</context>
<context>
    <name>NextUp</name>
    <message>
        <source>Your next stop brings this!</source>
        <translation>Sıradaki durağın ödülü bu!</translation>
    </message>
</context>
<context>
    <name>OddsTab</name>
    <message>
        <source>Working it out…</source>
        <translation>Hesaplanıyor…</translation>
    </message>
    <message>
        <source>Played as</source>
        <translation>Oyun biçimi</translation>
    </message>
    <message>
        <source>By the board’s own rules</source>
        <translation>Tahtanın kendi kurallarıyla</translation>
    </message>
    <message>
        <source>As a Rival race, with the best dice</source>
        <translation>Rakip yarışı, en iyi zarlarla</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Doğru oranı</translation>
    </message>
    <message>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message>
        <source>A roll takes</source>
        <translation>Bir atış</translation>
    </message>
    <message>
        <source> s</source>
        <translation> sn</translation>
    </message>
    <message>
        <source>A question takes</source>
        <translation>Bir soru</translation>
    </message>
    <message>
        <source>How long does one player take?</source>
        <translation>Tek oyuncuyla ne kadar sürer?</translation>
    </message>
    <message>
        <source>Game length</source>
        <translation>Oyun süresi</translation>
    </message>
    <message>
        <source>Does knowing the answers count?</source>
        <translation>Bilmek fark ediyor mu?</translation>
    </message>
    <message>
        <source>Knowing and guessing</source>
        <translation>Bilmek ve rastgele seçmek</translation>
    </message>
    <message>
        <source>Heat map: visits to each cell in a game</source>
        <translation>Isı haritası: karelere uğrama sıklığı</translation>
    </message>
    <message>
        <source>Key to the heat map</source>
        <translation>Isı haritasının açıklaması</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>The lobby cannot open</source>
        <translation>Lobi açılamıyor</translation>
    </message>
    <message>
        <source>Its game cannot be read. The answers so far are kept.</source>
        <translation>Oyunu okunamıyor. Şimdiye kadarki cevaplar saklanıyor.</translation>
    </message>
    <message>
        <source>The lesson starts again</source>
        <translation>Ders baştan başlıyor</translation>
    </message>
    <message>
        <source>This lesson is open in another window</source>
        <translation>Bu ders başka bir pencerede açık</translation>
    </message>
    <message>
        <source>Go on with it there, or close that window.</source>
        <translation>Orada sürdürün ya da o pencereyi kapatın.</translation>
    </message>
    <message>
        <source>At a new address, everyone scans again and taps their name.</source>
        <translation>Yeni adreste herkes kodu yeniden okutur ve adına dokunur.</translation>
    </message>
    <message>
        <source>The lesson cannot have its old address</source>
        <translation>Ders eski adresini kullanamıyor</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Yeniden dene</translation>
    </message>
    <message>
        <source>Use a new address</source>
        <translation>Yeni adres kullan</translation>
    </message>
</context>
<context>
    <name>OptionButton</name>
    <message>
        <source>Right answer</source>
        <translation>Doğru cevap</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Yanlış cevap</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Seçili</translation>
    </message>
</context>
<context>
    <name>OptionField</name>
    <message>
        <source>Option {number}</source>
        <translation>{number}. seçenek</translation>
    </message>
    <message>
        <source>{option} is right</source>
        <translation>{option} doğru</translation>
    </message>
    <message>
        <source>This is the right answer (Ctrl+Enter)</source>
        <translation>Doğru cevap bu (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>This is one of the right answers (Ctrl+Enter)</source>
        <translation>Doğru cevaplardan biri bu (Ctrl+Enter)</translation>
    </message>
</context>
<context>
    <name>PictureSheet</name>
    <message>
        <source>Describe it for those who cannot see it. Do not give the answer away.</source>
        <translation>Göremeyenler için resmi betimleyin. Cevabı ele vermeyin.</translation>
    </message>
    <message>
        <source>Description of the picture</source>
        <translation>Resmin betimlemesi</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Değiştir</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Bir tane daha ekle</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
</context>
<context>
    <name>PinController</name>
    <message>
        <source>For teachers</source>
        <translation>Öğretmenler için</translation>
    </message>
    <message>
        <source>Type the teacher’s PIN.</source>
        <translation>Öğretmen PIN’ini yazın.</translation>
    </message>
    <message>
        <source>The teacher’s PIN is on</source>
        <translation>Öğretmen PIN’i açık</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Kalsın</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Değiştir</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>PIN’i kaldır</translation>
    </message>
    <message>
        <source>It keeps pupils out of answer keys, marks, deleting, restoring and settings. It is asked for again after a game, a lesson or a return to the home screen.</source>
        <translation>Öğrencileri cevap anahtarlarından, notlardan, silmeden, geri yüklemeden ve ayarlardan uzak tutar. Bir oyundan, dersten ya da ana ekrana dönüşten sonra yeniden sorulur.</translation>
    </message>
    <message>
        <source>That is not the PIN. If it is forgotten, the manual says how to reset it.</source>
        <translation>PIN bu değil. Unutulduysa nasıl sıfırlanacağı kılavuzda yazar.</translation>
    </message>
    <message>
        <source>Choose {fewest} to {most} digits that pupils will not guess.</source>
        <translation>Öğrencilerin tahmin edemeyeceği {fewest}–{most} rakam seçin.</translation>
    </message>
    <message>
        <source>A new PIN</source>
        <translation>Yeni PIN</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Bir kez daha</translation>
    </message>
    <message>
        <source>Type the same digits again.</source>
        <translation>Aynı rakamları yeniden yazın.</translation>
    </message>
    <message>
        <source>The two were not the same. Start again.</source>
        <translation>İkisi aynı değil. Baştan başlayın.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
</context>
<context>
    <name>PlaceButton</name>
    <message>
        <source>{place}. Stars: {count}.</source>
        <translation>{place}. Yıldız: {count}.</translation>
    </message>
    <message>
        <source>{place}. Not reached yet.</source>
        <translation>{place}. Henüz ulaşılmadı.</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Drawing a cell: {cell}</source>
        <translation>Kura çekiliyor: {cell}</translation>
    </message>
</context>
<context>
    <name>PlayerFilter</name>
    <message>
        <source>Everyone</source>
        <translation>Herkes</translation>
    </message>
    <message>
        <source>In no class</source>
        <translation>Sınıfsız</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Sınıf</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Ad ara</translation>
    </message>
</context>
<context>
    <name>PlayerFinder</name>
    <message>
        <source>Find a player</source>
        <translation>Oyuncu ara</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
</context>
<context>
    <name>PlayersController</name>
    <message>
        <source>Change the name</source>
        <translation>Adı değiştir</translation>
    </message>
    <message>
        <source>Their answers, games, scores and collection are deleted for good. Games that they played with others stay, without their name.</source>
        <translation>Cevapları, oyunları, puanları ve koleksiyonu kalıcı olarak silinir. Başkalarıyla oynadığı oyunlar, adı olmadan kalır.</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>“{name}” silinsin mi?</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Kalsın</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
</context>
<context>
    <name>PlayersScreen</name>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kim oynuyor?</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Oyuncu ekle</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Sınıflar</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>Add a player to give them their own progress, practice and collection. No password is needed, and all of it stays on this computer.</source>
        <translation>Eklenen her oyuncunun kendi gelişimi, alıştırması ve koleksiyonu olur. Parola gerekmez, hepsi bu bilgisayarda kalır.</translation>
    </message>
</context>
<context>
    <name>PollPresenter</name>
    <message>
        <source>Type the answer on your device.</source>
        <translation>Cevabı cihazına yaz.</translation>
    </message>
    <message>
        <source>The answer is: {answer}.</source>
        <translation>Doğru cevap: {answer}.</translation>
    </message>
    <message>
        <source>Hidden: click to show</source>
        <translation>Gizli: açmak için tıklayın</translation>
    </message>
    <message>
        <source>Other answers</source>
        <translation>Diğer cevaplar</translation>
    </message>
</context>
<context>
    <name>PrintSheet</name>
    <message>
        <source>Print for a lesson with no computer</source>
        <translation>Bilgisayarsız bir ders için yazdırın</translation>
    </message>
    <message>
        <source>The board, its rules, cards to cut out, and an answer key.</source>
        <translation>Tahta, kuralları, kesilecek kartlar ve cevap anahtarı.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Kâğıt</translation>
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
        <translation>Sorular</translation>
    </message>
    <message>
        <source>Cards, up to 8 a page</source>
        <translation>Kartlar (sayfada en çok 8)</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kartlar</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Yok</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDF olarak kaydet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>PDF to print (*.pdf)</source>
        <translation>Yazdırmak için PDF (*.pdf)</translation>
    </message>
    <message>
        <source>It has no finished questions.</source>
        <translation>İçinde tamamlanmış soru yok.</translation>
    </message>
    <message>
        <source>Reading the questions…</source>
        <translation>Sorular okunuyor…</translation>
    </message>
    <message>
        <source>This bank cannot be printed</source>
        <translation>Bu banka yazdırılamıyor</translation>
    </message>
    <message>
        <source>Open it in a PDF viewer, and print it on one side of the paper.</source>
        <translation>Bir PDF görüntüleyicide açın ve kâğıdın tek yüzüne yazdırın.</translation>
    </message>
    <message>
        <source>Save the PDF</source>
        <translation>PDF dosyasını kaydet</translation>
    </message>
</context>
<context>
    <name>ProfilePanel</name>
    <message>
        <source>Collected: {owned} of {count}</source>
        <translation>Koleksiyon: {owned} / {count}</translation>
    </message>
    <message>
        <source>Any age</source>
        <translation>Her yaş</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Karışık</translation>
    </message>
    <message>
        <source>Next: {prize}</source>
        <translation>Sıradaki: {prize}</translation>
    </message>
    <message>
        <source>The collection is complete!</source>
        <translation>Koleksiyon tamam!</translation>
    </message>
    <message>
        <source>Rename this player</source>
        <translation>Bu oyuncunun adını değiştir</translation>
    </message>
    <message>
        <source>Delete this player</source>
        <translation>Bu oyuncuyu sil</translation>
    </message>
    <message>
        <source>What they wear</source>
        <translation>Kullandıkları</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Dükkân</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Yaş</translation>
    </message>
    <message>
        <source>Usual difficulty</source>
        <translation>Zorluk tercihi</translation>
    </message>
    <message>
        <source>Usual answer time</source>
        <translation>Cevap süresi tercihi</translation>
    </message>
    <message>
        <source>Read the questions aloud</source>
        <translation>Soruları sesli oku</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Renk</translation>
    </message>
</context>
<context>
    <name>ProgressController</name>
    <message>
        <source>PDF to print (*.pdf)</source>
        <translation>Yazdırmak için PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel çalışma kitabı (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV tablosu (*.csv)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Okunuyor…</translation>
    </message>
    <message>
        <source>No answers yet</source>
        <translation>Henüz cevap yok</translation>
    </message>
    <message>
        <source>Play a game, and see here what is going well and what needs practice.</source>
        <translation>Bir oyun oynayın; neyin iyi gittiğini, neyin alıştırma istediğini burada görün.</translation>
    </message>
    <message>
        <source>No classes yet</source>
        <translation>Henüz sınıf yok</translation>
    </message>
    <message>
        <source>Make a class, and see here how each pupil does in each topic.</source>
        <translation>Bir sınıf oluşturun; her öğrencinin her konudaki durumunu burada görün.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Henüz oyun yok</translation>
    </message>
    <message>
        <source>Every game is kept here, with the questions that were missed.</source>
        <translation>Her oyun, bilinemeyen sorularıyla birlikte burada saklanır.</translation>
    </message>
    <message>
        <source>No high scores yet</source>
        <translation>Henüz rekor yok</translation>
    </message>
    <message>
        <source>Finish Snakes and Ladders or Earn Diamond, and the top of the table is yours. Rival race and Treasure hunt have no table.</source>
        <translation>Yılanlar ve Merdivenler ya da Elmas Kazan oyununu bitirin, listenin başı sizin olsun. Rakip yarışı ve Hazine avı için liste tutulmaz.</translation>
    </message>
    <message>
        <source>No number facts yet</source>
        <translation>Henüz işlem yok</translation>
    </message>
    <message>
        <source>Play First sums or Times tables, and see the grid fill up.</source>
        <translation>İlk işlemler ya da Çarpım tablosu oynayın, tablo dolsun.</translation>
    </message>
    <message>
        <source>Try another player, bank or period.</source>
        <translation>Başka bir oyuncu, banka ya da dönem deneyin.</translation>
    </message>
    <message>
        <source>Nothing here</source>
        <translation>Burada bir şey yok</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Tümünü göster</translation>
    </message>
    <message>
        <source>Make a class</source>
        <translation>Sınıf oluştur</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Oyun seç</translation>
    </message>
    <message>
        <source>Progress {whose} {day}</source>
        <translation>Gelişim {whose} {day}</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Gelişimi dışa aktar</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Gelişim</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Not defteri</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Rekorlar</translation>
    </message>
    <message>
        <source>Number facts</source>
        <translation>İşlemler</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banka</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Dönem</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa aktar</translation>
    </message>
    <message>
        <source>Find a player…</source>
        <translation>Oyuncu ara…</translation>
    </message>
</context>
<context>
    <name>ProgressSheet</name>
    <message>
        <source>Progress</source>
        <translation>Gelişim</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
</context>
<context>
    <name>PupilActions</name>
    <message>
        <source>Change the name</source>
        <translation>Adı değiştir</translation>
    </message>
    <message>
        <source>Which class for {who}?</source>
        <translation>{who} için hangi sınıf?</translation>
    </message>
    <message>
        <source>Nobody was moved</source>
        <translation>Kimse taşınmadı</translation>
    </message>
    <message>
        <source>Name the new class</source>
        <translation>Yeni sınıfa ad verin</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Take out: they leave this class, and keep all their answers.</source>
        <translation>Sınıftan çıkar: bu sınıftan ayrılırlar, bütün cevapları kalır.</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Sınıftan çıkar</translation>
    </message>
    <message>
        <source>Delete: they leave every class. Their answers, games, scores and collection are deleted for good.</source>
        <translation>Sil: bütün sınıflardan ayrılırlar. Cevapları, oyunları, puanları ve koleksiyonları kalıcı olarak silinir.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Remove {who}?</source>
        <translation>{who} çıkarılsın mı?</translation>
    </message>
</context>
<context>
    <name>PupilGrid</name>
    <message>
        <source>Ticked</source>
        <translation>İşaretli</translation>
    </message>
</context>
<context>
    <name>PurseButton</name>
    <message>
        <source>Your diamonds buy new looks</source>
        <translation>Elmaslarınla yeni görünümler al</translation>
    </message>
    <message>
        <source>Diamonds in your purse: {count}</source>
        <translation>Kesendeki elmas: {count}</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Dükkân</translation>
    </message>
</context>
<context>
    <name>QuestionButton</name>
    <message>
        <source>Question on cell {cell}</source>
        <translation>{cell}. karedeki soru</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Choose all that are right.</source>
        <translation>Doğru olanların hepsini seç.</translation>
    </message>
    <message>
        <source>Write your answer down.</source>
        <translation>Cevabınızı bir yere yazın.</translation>
    </message>
    <message>
        <source>The answer is typed.</source>
        <translation>Cevap yazılarak verilir.</translation>
    </message>
    <message>
        <source>Right, but not chosen: {letters}</source>
        <translation>Doğru ama seçilmedi: {letters}</translation>
    </message>
    <message>
        <source>Entered: {count}</source>
        <translation>Girilen: {count}</translation>
    </message>
    <message>
        <source>Read the question aloud (F3)</source>
        <translation>Soruyu sesli oku (F3)</translation>
    </message>
    <message>
        <source>Read the question aloud</source>
        <translation>Soruyu sesli oku</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Cevap</translation>
    </message>
    <message>
        <source>Give this answer (Enter)</source>
        <translation>Bu cevabı ver (Enter)</translation>
    </message>
</context>
<context>
    <name>QuestionChooser</name>
    <message>
        <source>No topic</source>
        <translation>Konusuz</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Hepsi</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Diğerleri</translation>
    </message>
    <message>
        <source>Which questions?</source>
        <translation>Hangi sorular?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Daha çok</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banka</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Ders</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Konular</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tümü</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Hiçbiri</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Zorluk</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Sıralama</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Alıştırma</translation>
    </message>
    <message>
        <source>Each player first gets what they missed or are about to forget.</source>
        <translation>Her oyuncuya önce bilemediği ya da unutmak üzere olduğu sorular gelir.</translation>
    </message>
    <message>
        <source>Type the answers</source>
        <translation>Cevapları yaz</translation>
    </message>
    <message>
        <source>For the drills. Nobody can guess.</source>
        <translation>İşlem alıştırmaları için. Tahminle bilinemez.</translation>
    </message>
    <message>
        <source>Add my own</source>
        <translation>Soru ekle</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Bunları kullan</translation>
    </message>
</context>
<context>
    <name>QuestionChooserController</name>
    <message>
        <source>For my age</source>
        <translation>Yaşıma göre</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Okunuyor…</translation>
    </message>
    <message>
        <source>A newer release of qtgames saved this bank.</source>
        <translation>Bu banka daha yeni bir qtgames sürümüyle kaydedilmiş.</translation>
    </message>
    <message>
        <source>This bank&apos;s file is damaged or missing.</source>
        <translation>Bu bankanın dosyası bozuk ya da kayıp.</translation>
    </message>
    <message>
        <source>No questions match.</source>
        <translation>Eşleşen soru yok.</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Question</source>
        <translation>Soru</translation>
    </message>
    <message>
        <source>Type a question</source>
        <translation>Bir soru yazın</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Zorluk</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Konu</translation>
    </message>
    <message>
        <source>Topic (optional)</source>
        <translation>Konu (isteğe bağlı)</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Açıklama</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Cevap türü</translation>
    </message>
    <message>
        <source>Explanation (optional)</source>
        <translation>Açıklama (isteğe bağlı)</translation>
    </message>
</context>
<context>
    <name>QuestionPopup</name>
    <message>
        <source>Time left to answer</source>
        <translation>Cevap için kalan süre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Doğru</translation>
    </message>
    <message>
        <source>This team was right (1)</source>
        <translation>Bu takım doğru bildi (1)</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Yanlış</translation>
    </message>
    <message>
        <source>This team was wrong (0)</source>
        <translation>Bu takım bilemedi (0)</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Boş</translation>
    </message>
    <message>
        <source>This team showed no answer (0)</source>
        <translation>Bu takım cevap göstermedi (0)</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Geç</translation>
    </message>
    <message>
        <source>Another question (S)</source>
        <translation>Başka bir soru (S)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Take the answer back (U)</source>
        <translation>Cevabı geri al (U)</translation>
    </message>
</context>
<context>
    <name>QuestionPresenter</name>
    <message>
        <source>The answer is: {answer}.</source>
        <translation>Doğru cevap: {answer}.</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>No topic</source>
        <translation>Konusuz</translation>
    </message>
    <message>
        <source>Tick one bank or several</source>
        <translation>Bir ya da birkaç banka seçin</translation>
    </message>
    <message>
        <source>Import your own quiz</source>
        <translation>Testinizi içe aktarın</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>Soru bankaları</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Konular</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
</context>
<context>
    <name>QuestionTable</name>
    <message>
        <source>New question</source>
        <translation>Yeni soru</translation>
    </message>
    <message>
        <source>{option} (right)</source>
        <translation>{option} (doğru)</translation>
    </message>
</context>
<context>
    <name>QuestionTicking</name>
    <message>
        <source>Import questions</source>
        <translation>Soruları içe aktar</translation>
    </message>
</context>
<context>
    <name>QuizController</name>
    <message>
        <source>The classic game asks only questions with one right option, and “{bank}” has none. “{preset}” plays every kind.</source>
        <translation>Klasik oyun yalnızca tek doğru seçenekli soruları sorar; “{bank}” bankasında böyle soru yok. “{preset}” her türü oynatır.</translation>
    </message>
    <message>
        <source>These questions need other rules</source>
        <translation>Bu sorular için başka kurallar gerek</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Play “{preset}”</source>
        <translation>“{preset}” oyna</translation>
    </message>
    <message>
        <source>Other questions</source>
        <translation>Başka sorular</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>Yine hoş geldin</translation>
    </message>
    <message>
        <source>This game went on in another window</source>
        <translation>Bu oyun başka bir pencerede sürdü</translation>
    </message>
    <message>
        <source>What was played here since then does not count.</source>
        <translation>O andan sonra burada oynananlar sayılmaz.</translation>
    </message>
</context>
<context>
    <name>ReadingChoices</name>
    <message>
        <source>Read as a typed quiz</source>
        <translation>Yazılı test olarak okundu</translation>
    </message>
    <message>
        <source>Read as a web page</source>
        <translation>Web sayfası olarak okundu</translation>
    </message>
    <message>
        <source>Read as {format}</source>
        <translation>{format} olarak okundu</translation>
    </message>
    <message>
        <source>Do not import it</source>
        <translation>İçe aktarmaktan vazgeç</translation>
    </message>
    <message>
        <source>Check what each column holds, on the right.</source>
        <translation>Sağda her sütunun ne içerdiğini denetleyin.</translation>
    </message>
</context>
<context>
    <name>RestoreSheet</name>
    <message>
        <source>Automatic backups</source>
        <translation>Otomatik yedekler</translation>
    </message>
    <message>
        <source>A day’s backup is made when qtgames is first opened. So yesterday’s work is in today’s.</source>
        <translation>Günün yedeği, qtgames o gün ilk açıldığında alınır. Yani dünkü çalışmalar bugünün yedeğindedir.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Dosyadan…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Geri yükle</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>Next for {name}: {prize}</source>
        <translation>{name} için sıradaki: {prize}</translation>
    </message>
    <message>
        <source>Next: {prize}</source>
        <translation>Sıradaki: {prize}</translation>
    </message>
    <message>
        <source>{prizes} and {count} more</source>
        <translation>{prizes} ve {count} ödül daha</translation>
    </message>
    <message>
        <source>Unlocked!</source>
        <translation>Yeni ödül!</translation>
    </message>
    <message>
        <source>Unlocked by {names}!</source>
        <translation>{names} ödül kazandı!</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Göster</translation>
    </message>
</context>
<context>
    <name>RivalsScreen</name>
    <message>
        <source>Dice</source>
        <translation>Zarlar</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>Yarışı başlat</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>A name needs at least one letter.</source>
        <translation>Adda en az bir harf olmalı.</translation>
    </message>
    <message>
        <source>There is already a player called “{name}”. Try adding an initial.</source>
        <translation>“{name}” adlı bir oyuncu zaten var. Soyadının ilk harfi eklenebilir.</translation>
    </message>
</context>
<context>
    <name>RulesForm</name>
    <message>
        <source>Game clock</source>
        <translation>Oyun süresi</translation>
    </message>
    <message>
        <source> min</source>
        <translation> dk</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Kapalı</translation>
    </message>
    <message>
        <source>Question clock</source>
        <translation>Soru süresi</translation>
    </message>
    <message>
        <source> s</source>
        <translation> sn</translation>
    </message>
    <message>
        <source>A ? moves you, in cells</source>
        <translation>? kaç kare götürür</translation>
    </message>
    <message>
        <source>By the draw</source>
        <translation>Kurayla</translation>
    </message>
    <message>
        <source>Answer to roll</source>
        <translation>Zar atmak için cevapla</translation>
    </message>
    <message>
        <source>Everyone answers each question</source>
        <translation>Her soruyu herkes cevaplar</translation>
    </message>
    <message>
        <source>The same roll again moves double</source>
        <translation>Üst üste aynı zar iki kat götürür</translation>
    </message>
    <message>
        <source>The finish must be exact</source>
        <translation>Son kareye tam sayıyla varılır</translation>
    </message>
    <message>
        <source>Snakes and ladders act after a ?</source>
        <translation>Sorudan sonra yılan ve merdiven işler</translation>
    </message>
    <message>
        <source>Equal turns when time ends</source>
        <translation>Süre bitince tur tamamlanır</translation>
    </message>
    <message>
        <source>Teacher can skip, undo and hold</source>
        <translation>Öğretmen geçer, geri alır, bekletir</translation>
    </message>
    <message>
        <source>Time to play</source>
        <translation>Oyun süresi</translation>
    </message>
    <message>
        <source>3 s a point</source>
        <translation>Puan başına 3 sn</translation>
    </message>
    <message>
        <source>1 s a point</source>
        <translation>Puan başına 1 sn</translation>
    </message>
    <message>
        <source>1 s for 3 points</source>
        <translation>3 puana 1 sn</translation>
    </message>
    <message>
        <source>Questions a turn</source>
        <translation>Sıra başına soru</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sınırsız</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Tur sayısı</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Kayalar</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Yok</translation>
    </message>
    <message>
        <source>Bonus for right answers in a row</source>
        <translation>Üst üste doğrulara bonus</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Yer</translation>
    </message>
    <message>
        <source>The meadow</source>
        <translation>Çayır</translation>
    </message>
    <message>
        <source>The wood</source>
        <translation>Koru</translation>
    </message>
    <message>
        <source>The lighthouse</source>
        <translation>Deniz feneri</translation>
    </message>
    <message>
        <source>The jungle</source>
        <translation>Orman</translation>
    </message>
    <message>
        <source>The cave</source>
        <translation>Mağara</translation>
    </message>
    <message>
        <source>Three right in a row earn a shield</source>
        <translation>Üst üste üç doğru kalkan kazandırır</translation>
    </message>
    <message>
        <source>Diamonds lie on the way</source>
        <translation>Yolda elmaslar var</translation>
    </message>
    <message>
        <source>A tailwind brings everyone home</source>
        <translation>Rüzgâr herkesi bitişe taşır</translation>
    </message>
    <message>
        <source>Lost lambs</source>
        <translation>Kayıp kuzular</translation>
    </message>
    <message>
        <source>Bouncy toadstools</source>
        <translation>Zıplatan mantarlar</translation>
    </message>
    <message>
        <source>Extra toadstools, if there are any</source>
        <translation>Mantar varsa, daha çok olsun</translation>
    </message>
    <message>
        <source>Keys and chests</source>
        <translation>Anahtarlar ve sandıklar</translation>
    </message>
    <message>
        <source>The parrot</source>
        <translation>Papağan</translation>
    </message>
    <message>
        <source>Skips</source>
        <translation>Geçme hakkı</translation>
    </message>
    <message>
        <source>Colour chains</source>
        <translation>Renk zincirleri</translation>
    </message>
    <message>
        <source>A golden gem that fades</source>
        <translation>Solan altın taş</translation>
    </message>
    <message>
        <source>A bat</source>
        <translation>Yarasa</translation>
    </message>
    <message>
        <source>A key and a chest</source>
        <translation>Anahtar ve sandık</translation>
    </message>
    <message>
        <source>A tunnel</source>
        <translation>Tünel</translation>
    </message>
    <message>
        <source>A rainbow gem</source>
        <translation>Gökkuşağı taşı</translation>
    </message>
    <message>
        <source>A friend’s leap</source>
        <translation>Arkadaşla zıplama</translation>
    </message>
    <message>
        <source>Bring them in one at a time</source>
        <translation>Birer birer gelsinler</translation>
    </message>
    <message>
        <source>Second chances buy extra moves</source>
        <translation>İkinci şans ek hamle kazandırır</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>Writing…</source>
        <translation>Yazılıyor…</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>Hiçbir şey yazılmadı</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Kaydedildi</translation>
    </message>
    <message>
        <source>No program here opens a PDF</source>
        <translation>Burada PDF açan bir program yok</translation>
    </message>
</context>
<context>
    <name>ScoresTab</name>
    <message>
        <source>High-score tables</source>
        <translation>Rekor tabloları</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Rekorlar</translation>
    </message>
</context>
<context>
    <name>SearchEdit</name>
    <message>
        <source>Clear the search</source>
        <translation>Aramayı temizle</translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>Free the seat</source>
        <translation>Yerini boşalt</translation>
    </message>
    <message>
        <source>Let back in</source>
        <translation>Derse geri al</translation>
    </message>
    <message>
        <source>Move to: {team}</source>
        <translation>Şu takıma taşı: {team}</translation>
    </message>
    <message>
        <source>Click a name to change their seat.</source>
        <translation>Yerini değiştirmek için bir ada tıklayın.</translation>
    </message>
    <message>
        <source>Nobody to show.</source>
        <translation>Gösterilecek kimse yok.</translation>
    </message>
    <message>
        <source>{name} can tap their name on any device.</source>
        <translation>{name} herhangi bir cihazda adına dokunabilir.</translation>
    </message>
    <message>
        <source>{name} has not joined yet.</source>
        <translation>{name} henüz katılmadı.</translation>
    </message>
    <message>
        <source>{name} is absent, and can still join.</source>
        <translation>{name} yok yazıldı, yine de katılabilir.</translation>
    </message>
    <message>
        <source>{name} is removed. A locked lobby keeps them out.</source>
        <translation>{name} çıkarıldı. Lobi kilitliyken geri giremez.</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Ad ara</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Öğrenciler</translation>
    </message>
    <message>
        <source>So that they can tap their name on another device</source>
        <translation>Başka bir cihazda adına dokunabilmesi için</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Çıkar</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Who plays here?</source>
        <translation>Burada kim oynuyor?</translation>
    </message>
    <message>
        <source>Who else plays?</source>
        <translation>Başka kim oynuyor?</translation>
    </message>
    <message>
        <source>Change the token</source>
        <translation>Piyonu değiştir</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>Guests and computers</source>
        <translation>Misafirler ve bilgisayarlar</translation>
    </message>
    <message>
        <source>Take out of the game</source>
        <translation>Oyundan çıkar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Change the token</source>
        <translation>Piyonu değiştir</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Oynayan</translation>
    </message>
    <message>
        <source>Guest or team</source>
        <translation>Misafir / takım</translation>
    </message>
    <message>
        <source>Computer: beginner</source>
        <translation>Bilgisayar: acemi</translation>
    </message>
    <message>
        <source>Computer: clever</source>
        <translation>Bilgisayar: zeki</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <translation>Bilgisayar: usta</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Zorluk</translation>
    </message>
    <message>
        <source>Answer time</source>
        <translation>Cevap süresi</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <translation>Bu oyuncuyu çıkar</translation>
    </message>
    <message>
        <source>Find a player…</source>
        <translation>Oyuncu ara…</translation>
    </message>
</context>
<context>
    <name>SettingsController</name>
    <message>
        <source>Like the system</source>
        <translation>Sistemle aynı</translation>
    </message>
    <message>
        <source>No sound output was found, so the games are silent.</source>
        <translation>Ses çıkışı bulunamadı; oyunlar sessiz oynanır.</translation>
    </message>
    <message>
        <source>This computer has no voice, so nothing is read aloud.</source>
        <translation>Bu bilgisayarda konuşma sesi yok; sesli okuma yapılamaz.</translation>
    </message>
    <message>
        <source>Questions will be read aloud.</source>
        <translation>Sorular sesli okunacak.</translation>
    </message>
    <message>
        <source>That theme cannot be used</source>
        <translation>Bu tema kullanılamıyor</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Görünüm</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Yazı boyutu</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Küçük</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Büyük</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>En büyük</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animasyon</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Yok</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Yavaş</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Hızlı</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ses</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Ses düzeyi</translation>
    </message>
    <message>
        <source>Mute (Ctrl+M)</source>
        <translation>Sessiz (Ctrl+M)</translation>
    </message>
    <message>
        <source>Read questions aloud</source>
        <translation>Soruları sesli oku</translation>
    </message>
    <message>
        <source>Roll Two Dice</source>
        <translation>İki Zar At</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Zarlar</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Yüzler</translation>
    </message>
    <message>
        <source>Face of the first die</source>
        <translation>Birinci zarın yüzü</translation>
    </message>
    <message>
        <source>Face of the second die</source>
        <translation>İkinci zarın yüzü</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>Benekler</translation>
    </message>
    <message>
        <source>Pips of the first die</source>
        <translation>Birinci zarın benekleri</translation>
    </message>
    <message>
        <source>Pips of the second die</source>
        <translation>İkinci zarın benekleri</translation>
    </message>
    <message>
        <source>Saved data</source>
        <translation>Kayıtlı veriler</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Yedekle</translation>
    </message>
    <message>
        <source>Save players, games, banks, boards, themes and settings in one file</source>
        <translation>Oyuncuları, oyunları, bankaları, tahtaları, temaları ve ayarları tek dosyaya kaydet</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Geri yükle</translation>
    </message>
    <message>
        <source>Bring everything back from such a file</source>
        <translation>Her şeyi böyle bir dosyadan geri getir</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Klasörü aç</translation>
    </message>
    <message>
        <source>A teacher’s PIN keeps pupils out of answer keys, marks and settings</source>
        <translation>Öğretmen PIN’i öğrencileri cevap anahtarlarından, notlardan ve ayarlardan uzak tutar</translation>
    </message>
    <message>
        <source>Set a PIN</source>
        <translation>PIN koy</translation>
    </message>
    <message>
        <source>PIN is on</source>
        <translation>PIN açık</translation>
    </message>
</context>
<context>
    <name>SetupController</name>
    <message>
        <source>{name}, with your changes.</source>
        <translation>{name}, sizin değişikliklerinizle.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Add a person to play</source>
        <translation>Önce bir kişi ekleyin</translation>
    </message>
    <message>
        <source>{name} (cannot be read)</source>
        <translation>{name} (okunamıyor)</translation>
    </message>
    <message>
        <source>Change the board or rules</source>
        <translation>Tahtayı ya da kuralları değiştirin</translation>
    </message>
    <message>
        <source>Fitting the board…</source>
        <translation>Tahta uyarlanıyor…</translation>
    </message>
    <message>
        <source>“{name}” cannot be read</source>
        <translation>“{name}” okunamıyor</translation>
    </message>
    <message>
        <source>Name these rules</source>
        <translation>Bu kurallara bir ad verin</translation>
    </message>
    <message>
        <source>Replace “{name}”?</source>
        <translation>“{name}” üzerine yazılsın mı?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Üzerine yaz</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>“{name}” silinsin mi?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Kalsın</translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>Players and rules</source>
        <translation>Oyuncular ve kurallar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Daha çok</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Kim oynuyor?</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Oynayan</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Zorluk</translation>
    </message>
    <message>
        <source>Answer time</source>
        <translation>Cevap süresi</translation>
    </message>
    <message>
        <source>Add a player or team</source>
        <translation>Oyuncu ya da takım ekle</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Sorular</translation>
    </message>
    <message>
        <source>Which way to play?</source>
        <translation>Nasıl oynayalım?</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Oyun biçimleri</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Kural seti</translation>
    </message>
    <message>
        <source>Save these rules as a preset</source>
        <translation>Bu kuralları set olarak kaydet</translation>
    </message>
    <message>
        <source>Delete this preset</source>
        <translation>Bu kural setini sil</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
</context>
<context>
    <name>ShieldMeter</name>
    <message>
        <source>Shield: {run} of {count}</source>
        <translation>Kalkan: {run}/{count}</translation>
    </message>
    <message>
        <source>You have a shield</source>
        <translation>Kalkanın var</translation>
    </message>
</context>
<context>
    <name>ShopController</name>
    <message>
        <source>“{prize}” was not bought</source>
        <translation>“{prize}” alınamadı</translation>
    </message>
    <message>
        <source>The diamonds had been spent in another window.</source>
        <translation>Elmaslar başka bir pencerede harcanmış.</translation>
    </message>
</context>
<context>
    <name>ShopScreen</name>
    <message>
        <source>Diamonds: {count}</source>
        <translation>Elmas: {count}</translation>
    </message>
    <message>
        <source>It is yours!</source>
        <translation>Artık senin!</translation>
    </message>
    <message>
        <source>{lack} more to go</source>
        <translation>{lack} eksik</translation>
    </message>
    <message>
        <source>Buy for {cost}</source>
        <translation>{cost} elmasa al</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Dükkân</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Piyonlar</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Zarlar</translation>
    </message>
    <message>
        <source>Wands</source>
        <translation>Değnekler</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Renk</translation>
    </message>
    <message>
        <source>Diamonds saved for it</source>
        <translation>Bunun için biriken elmas</translation>
    </message>
</context>
<context>
    <name>SnakesController</name>
    <message>
        <source>Skip the question</source>
        <translation>Soruyu geç</translation>
    </message>
    <message>
        <source>The answers that you have entered for it will not count.</source>
        <translation>Bu soru için girdiğiniz cevaplar sayılmayacak.</translation>
    </message>
    <message>
        <source>Skip this question for every team?</source>
        <translation>Bu soru tüm takımlar için geçilsin mi?</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Son tur</translation>
    </message>
    <message>
        <source>Time added</source>
        <translation>Süre eklendi</translation>
    </message>
    <message>
        <source>No roll this time.</source>
        <translation>Bu kez zar yok.</translation>
    </message>
</context>
<context>
    <name>SnakesScreen</name>
    <message>
        <source>Time left</source>
        <translation>Kalan süre</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Zar</translation>
    </message>
    <message>
        <source>Who is in which team?</source>
        <translation>Kim hangi takımda?</translation>
    </message>
    <message>
        <source>Show the teams (T)</source>
        <translation>Takımları göster (T)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Take the last answer back (U)</source>
        <translation>Son cevabı geri al (U)</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>has answered</source>
        <translation>cevap verdi</translation>
    </message>
</context>
<context>
    <name>StudioController</name>
    <message>
        <source>Saved</source>
        <translation>Kaydedildi</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
</context>
<context>
    <name>StudioScreen</name>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>Open another board</source>
        <translation>Başka bir tahta aç</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Boyut</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sütunlar</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Satırlar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Yeni</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Yeni tahta</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Farklı kaydet</translation>
    </message>
    <message>
        <source>Save under another name</source>
        <translation>Başka bir adla kaydet</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>İçe aktar</translation>
    </message>
    <message>
        <source>Import a board file</source>
        <translation>Bir tahta dosyasını içe aktar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa aktar</translation>
    </message>
    <message>
        <source>Export a board file</source>
        <translation>Tahta dosyası olarak dışa aktar</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Yazdır</translation>
    </message>
    <message>
        <source>Print the board and question cards</source>
        <translation>Tahtayı ve soru kartlarını yazdır</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Delete this board</source>
        <translation>Bu tahtayı sil</translation>
    </message>
    <message>
        <source>A game for one player</source>
        <translation>Tek kişilik bir oyun</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Üret</translation>
    </message>
</context>
<context>
    <name>SumChart</name>
    <message>
        <source>Rolled</source>
        <translation>Gelen</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>Gerçek olasılık</translation>
    </message>
</context>
<context>
    <name>TakingsPanel</name>
    <message>
        <source>Diamonds won: {count}</source>
        <translation>Kazanılan elmas: {count}</translation>
    </message>
</context>
<context>
    <name>TeachController</name>
    <message>
        <source>Choose questions</source>
        <translation>Soru seçin</translation>
    </message>
    <message>
        <source>Make it {minutes} min</source>
        <translation>{minutes} dk yap</translation>
    </message>
</context>
<context>
    <name>TeachScreen</name>
    <message>
        <source>Just teams</source>
        <translation>Yalnızca takımlar</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>Sınıf ekle</translation>
    </message>
    <message>
        <source>No class list</source>
        <translation>Sınıf listesi yok</translation>
    </message>
    <message>
        <source>Teach again ({count})</source>
        <translation>Tekrar işle ({count})</translation>
    </message>
    <message>
        <source>Nothing to teach again</source>
        <translation>Tekrar işlenecek soru yok</translation>
    </message>
    <message>
        <source>Let them join</source>
        <translation>Katılımı aç</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Ders ver</translation>
    </message>
    <message>
        <source>Continue the last lesson</source>
        <translation>Son derse devam et</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Not defteri</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Tam ekran (F11)</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
    <message>
        <source>Which class?</source>
        <translation>Hangi sınıf?</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Sınıf</translation>
    </message>
    <message>
        <source>Teams and absences</source>
        <translation>Takımlar ve yoklama</translation>
    </message>
    <message>
        <source>Which questions?</source>
        <translation>Hangi sorular?</translation>
    </message>
    <message>
        <source>Change, or use your own…</source>
        <translation>Değiştir veya ekle…</translation>
    </message>
    <message>
        <source>The questions that were missed in the last lesson</source>
        <translation>Son derste bilinemeyen sorular</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Sırayla</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Karışık</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Ne kadar?</translation>
    </message>
    <message>
        <source>By the clock</source>
        <translation>Süreyle</translation>
    </message>
    <message>
        <source>For a mark</source>
        <translation>Not için</translation>
    </message>
    <message>
        <source>Each pupil answers each question once</source>
        <translation>Her öğrenci her soruyu bir kez cevaplar</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Daha kısa</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Daha uzun</translation>
    </message>
    <message>
        <source>Or just play</source>
        <translation>Ya da oyna</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Oyun biçimleri</translation>
    </message>
    <message>
        <source>Projector only</source>
        <translation>Yalnız projektör</translation>
    </message>
    <message>
        <source>You enter each team’s answer</source>
        <translation>Takımların cevabını siz girersiniz</translation>
    </message>
    <message>
        <source>On devices, in teams</source>
        <translation>Cihazlarda, takımla</translation>
    </message>
    <message>
        <source>Snakes and Ladders, at your pace</source>
        <translation>Yılanlar ve Merdivenler, sizin hızınızda</translation>
    </message>
    <message>
        <source>On devices, each alone</source>
        <translation>Cihazlarda, bireysel</translation>
    </message>
    <message>
        <source>Earn Diamond, timed or for a mark</source>
        <translation>Elmas Kazan, süreli ya da not için</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Dersi başlat</translation>
    </message>
</context>
<context>
    <name>TeamCounter</name>
    <message>
        <source>Fewer teams</source>
        <translation>Daha az takım</translation>
    </message>
    <message>
        <source>More teams</source>
        <translation>Daha çok takım</translation>
    </message>
</context>
<context>
    <name>TeamDealing</name>
    <message>
        <source>No pupil has given enough answers of their own yet, so this is at random.</source>
        <translation>Henüz hiçbir öğrencinin yeterince cevabı yok; bu yüzden rastgele dağıtıldı.</translation>
    </message>
    <message>
        <source>Dealt evenly by each pupil’s own past answers.</source>
        <translation>Her öğrencinin kendi geçmiş cevaplarına göre dengeli dağıtıldı.</translation>
    </message>
    <message>
        <source>Dealt evenly by the past answers of {known} of {all}. The others count as average.</source>
        <translation>Geçmiş cevaplara göre dengeli dağıtıldı ({known}/{all} öğrenci). Diğerleri ortalama sayıldı.</translation>
    </message>
</context>
<context>
    <name>TeamMeters</name>
    <message>
        <source>{team}: cell {cell}, meter {percent}%</source>
        <translation>{team}: kare {cell}, gösterge %{percent}</translation>
    </message>
</context>
<context>
    <name>TeamPad</name>
    <message>
        <source>{team} has no device.
Enter its answer.</source>
        <translation>{team}: cihaz yok.
Cevabını siz girin.</translation>
    </message>
    <message>
        <source>Click a team to change its answer.</source>
        <translation>Cevabını değiştirmek için takıma tıklayın.</translation>
    </message>
    <message>
        <source>Type a number, such as 12, 0.5 or 3/4.</source>
        <translation>12, 0,5 ya da 3/4 gibi bir sayı yazın.</translation>
    </message>
    <message>
        <source>The team’s answer</source>
        <translation>Takımın cevabı</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
</context>
<context>
    <name>TeamSheet</name>
    <message>
        <source>To move a name, drag it, or click it and then a team or Absent.</source>
        <translation>Bir adı taşımak için sürükleyin ya da önce ona, sonra bir takıma veya Gelmedi’ye tıklayın.</translation>
    </message>
    <message>
        <source>Where does {name} go? Click a team, or Absent.</source>
        <translation>{name} nereye? Bir takıma ya da Gelmedi’ye tıklayın.</translation>
    </message>
    <message>
        <source>Deal at random</source>
        <translation>Rastgele dağıt</translation>
    </message>
    <message>
        <source>Deal evenly</source>
        <translation>Dengeli dağıt</translation>
    </message>
    <message>
        <source>By each pupil’s own past answers</source>
        <translation>Her öğrencinin kendi geçmiş cevaplarına göre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Gelmedi</translation>
    </message>
</context>
<context>
    <name>TeamsController</name>
    <message>
        <source>The furthest team wins. Any roll that has been earned is made first.</source>
        <translation>En ilerideki takım kazanır. Önce, kazanılmış atışlar yapılır.</translation>
    </message>
</context>
<context>
    <name>TeamsScreen</name>
    <message>
        <source>Time left</source>
        <translation>Kalan süre</translation>
    </message>
    <message>
        <source>Skip this question (S)</source>
        <translation>Bu soruyu geç (S)</translation>
    </message>
    <message>
        <source>Skip this question</source>
        <translation>Bu soruyu atla</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Geç</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>Chosen</source>
        <translation>Seçili</translation>
    </message>
</context>
<context>
    <name>TreasureController</name>
    <message>
        <source>That is too far.</source>
        <translation>Orası çok uzak.</translation>
    </message>
    <message>
        <source>No way through there.</source>
        <translation>Oradan yol yok.</translation>
    </message>
</context>
<context>
    <name>TreasureScreen</name>
    <message>
        <source>Skip this question (S)</source>
        <translation>Bu soruyu geç (S)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Yine dene</translation>
    </message>
    <message>
        <source>Best way</source>
        <translation>En iyi yol</translation>
    </message>
    <message>
        <source>Watch the best way (B)</source>
        <translation>En iyi yolu izle (B)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Hamle</translation>
    </message>
    <message>
        <source>Gems and basket</source>
        <translation>Taşlar ve sepet</translation>
    </message>
    <message>
        <source>Start this hunt again, for one step back (T)</source>
        <translation>Bir geri adım karşılığında bu ava baştan başla (T)</translation>
    </message>
    <message>
        <source>Your haul and the best</source>
        <translation>Topladığın ve en iyisi</translation>
    </message>
    <message>
        <source>Crowns</source>
        <translation>Taçlar</translation>
    </message>
    <message>
        <source>Find the most that a hunt allows, and its crown is yours.</source>
        <translation>Bir avda bulunabilecek en çok elması bul, tacı senin olsun.</translation>
    </message>
    <message>
        <source>Take back your last walk (Backspace)</source>
        <translation>Son yürüyüşünü geri al (Backspace)</translation>
    </message>
</context>
<context>
    <name>TypedEntry</name>
    <message>
        <source>Answer</source>
        <translation>Cevap</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Doğru</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Yanlış</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Bir sayı yaz</translation>
    </message>
    <message>
        <source>Type your answer</source>
        <translation>Cevabını yaz</translation>
    </message>
    <message>
        <source>Only a number, such as 12, 0.5 or 3/4</source>
        <translation>Yalnızca bir sayı: 12, 0,5 ya da 3/4 gibi</translation>
    </message>
    <message>
        <source>The answer is: {answer}</source>
        <translation>Cevap: {answer}</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Cevabın</translation>
    </message>
    <message>
        <source>Give this answer (Enter)</source>
        <translation>Bu cevabı ver (Enter)</translation>
    </message>
    <message>
        <source>Fraction bar</source>
        <translation>Kesir çizgisi</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Eksi</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Ondalık işareti</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Boşluk</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
</context>
<context>
    <name>UnlockSheet</name>
    <message>
        <source>New for {name}!</source>
        <translation>{name} için yeni!</translation>
    </message>
    <message>
        <source>Keep {prize}</source>
        <translation>{prize} kalsın</translation>
    </message>
    <message>
        <source>Diamonds back for {name}!</source>
        <translation>{name}, elmasların geri geldi!</translation>
    </message>
    <message>
        <source>You bought this, and now your right answers have paid for it.</source>
        <translation>Bunu satın almıştın; şimdi bedelini doğru cevapların ödedi.</translation>
    </message>
    <message>
        <source>Wear it</source>
        <translation>Kullan</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Teşekkürler!</translation>
    </message>
</context>
<context>
    <name>_Corner</name>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
</context>
<context>
    <name>ages</name>
    <message>
        <source>4 to 6</source>
        <translation>4–6</translation>
    </message>
    <message>
        <source>7 to 8</source>
        <translation>7–8</translation>
    </message>
    <message>
        <source>9 to 11</source>
        <translation>9–11</translation>
    </message>
    <message>
        <source>12 and over</source>
        <translation>12 ve üstü</translation>
    </message>
    <message>
        <source>Picture questions, read aloud, with no hurry.</source>
        <translation>Resimli sorular, sesli okunur, acele yok.</translation>
    </message>
    <message>
        <source>Questions for ages {band}, with {seconds} seconds for each.</source>
        <translation>{band} yaş soruları, her biri için {seconds} saniye.</translation>
    </message>
    <message>
        <source>Questions for ages {band}.</source>
        <translation>{band} yaş soruları.</translation>
    </message>
</context>
<context>
    <name>analysis</name>
    <message>
        <source>The seconds a roll</source>
        <translation>Atış başına saniye</translation>
    </message>
    <message>
        <source>The seconds a question</source>
        <translation>Soru başına saniye</translation>
    </message>
    <message>
        <source>The accuracy must be from 0 to 1, such as 0.7, not {value:g}.</source>
        <translation>Doğruluk 0 ile 1 arasında olmalı (örneğin 0.7); verilen: {value:g}.</translation>
    </message>
</context>
<context>
    <name>answers</name>
    <message>
        <source>Also right: {answers}.</source>
        <translation>Bunlar da doğru: {answers}.</translation>
    </message>
    <message>
        <source>It must be written this way.</source>
        <translation>Bu biçimde yazılmalı.</translation>
    </message>
    <message>
        <source>Accents do not matter.</source>
        <translation>Harf işaretleri fark etmez.</translation>
    </message>
</context>
<context>
    <name>backups</name>
    <message>
        <source>The backup is damaged.</source>
        <translation>Yedek bozuk.</translation>
    </message>
    <message>
        <source>This is not a backup made by qtgames.</source>
        <translation>Bu, qtgames ile alınmış bir yedek değil.</translation>
    </message>
    <message>
        <source>A newer release of qtgames made this backup. Update first.</source>
        <translation>Bu yedek daha yeni bir qtgames sürümüyle alınmış. Önce güncelleyin.</translation>
    </message>
    <message>
        <source>It holds a file that belongs in no backup: {name}</source>
        <translation>İçinde bir yedekte bulunmaması gereken bir dosya var: {name}</translation>
    </message>
    <message>
        <source>A backup may hold up to {size:,} MB, in up to {files:,} files.</source>
        <translation>Bir yedek en çok {size:,} MB ve {files:,} dosya içerebilir.</translation>
    </message>
    <message>
        <source>It holds a much larger history than this computer does. Choose another name.</source>
        <translation>İçindeki geçmiş bu bilgisayardakinden çok daha büyük. Başka bir ad seçin.</translation>
    </message>
    <message>
        <source>You may not write in this folder.</source>
        <translation>Bu klasöre yazma izniniz yok.</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} pictures were damaged or not in the backup, so their questions are left out.</source>
        <comment>{count:,} picture was damaged or not in the backup, so its questions are left out.</comment>
        <translation>
            <numerusform>{count:,} resim bozuktu ya da yedekte yoktu; bu yüzden ilgili sorular dışarıda bırakıldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} banks</source>
        <comment>{count:,} bank</comment>
        <translation>
            <numerusform>{count:,} banka</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} boards</source>
        <comment>{count:,} board</comment>
        <translation>
            <numerusform>{count:,} tahta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} players</source>
        <comment>{count:,} player</comment>
        <translation>
            <numerusform>{count:,} oyuncu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} games</source>
        <comment>{count:,} game</comment>
        <translation>
            <numerusform>{count:,} oyun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} answers</source>
        <comment>{count:,} answer</comment>
        <translation>
            <numerusform>{count:,} cevap</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} classes</source>
        <comment>{count:,} class</comment>
        <translation>
            <numerusform>{count:,} sınıf</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} lessons</source>
        <comment>{count:,} lesson</comment>
        <translation>
            <numerusform>{count:,} ders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} Journey entries</source>
        <comment>{count:,} Journey entry</comment>
        <translation>
            <numerusform>{count:,} Yolculuk kaydı</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture&apos;s file is missing or damaged.</source>
        <translation>Resmin dosyası eksik ya da bozuk.</translation>
    </message>
</context>
<context>
    <name>bank</name>
    <message>
        <source>This would replace the original. Use a new name.</source>
        <translation>Bu, asıl dosyanın üzerine yazar. Yeni bir ad kullanın.</translation>
    </message>
    <message>
        <source>{file}: question {number}: {message}</source>
        <translation>{file}: {number}. soru: {message}</translation>
    </message>
    <message>
        <source>Wrote {file}.</source>
        <translation>{file} yazıldı.</translation>
    </message>
    <message>
        <source>This file exists already. Use a new name.</source>
        <translation>Bu dosya zaten var. Yeni bir ad kullanın.</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>atlandı</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>uyarı</translation>
    </message>
    <message>
        <source>The encoding {name} is a guess. --encoding sets another.</source>
        <translation>{name} kodlaması bir tahmin. Başkası --encoding ile seçilir.</translation>
    </message>
    <message>
        <source>{file} ({form}): {count} to play, {left_out} left out.</source>
        <translation>{file} ({form}): {count} soru oynanabilir, {left_out} soru atlandı.</translation>
    </message>
    <message>
        <source>passed over</source>
        <translation>atlandı</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} more lines were passed over. --json lists them all.</source>
        <comment>{count:,} more line was passed over. --json lists them all.</comment>
        <translation>
            <numerusform>{count:,} satır daha atlandı. --json hepsini listeler.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banks</name>
    <message>
        <source>General knowledge</source>
        <translation>Genel kültür (İngilizce)</translation>
    </message>
    <message>
        <source>Ages 4 to 6</source>
        <translation>4–6 yaş</translation>
    </message>
    <message>
        <source>Ages 7 to 8</source>
        <translation>7–8 yaş</translation>
    </message>
    <message>
        <source>Ages 9 to 11</source>
        <translation>9–11 yaş</translation>
    </message>
    <message>
        <source>Ages 12 and over</source>
        <translation>12 yaş ve üstü</translation>
    </message>
    <message>
        <source>First sums</source>
        <translation>İlk işlemler</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Çarpım tablosu</translation>
    </message>
    <message>
        <source>The four operations</source>
        <translation>Dört işlem</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Kesirler</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Soru</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Seçenek</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Doğru cevap</translation>
    </message>
    <message>
        <source>Wrong option</source>
        <translation>Yanlış seçenek</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Zorluk</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Konu</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Açıklama</translation>
    </message>
    <message>
        <source>Question type</source>
        <translation>Soru türü</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Resim</translation>
    </message>
    <message>
        <source>Picture&apos;s description</source>
        <translation>Resmin betimlemesi</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerans</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Kullanılmıyor</translation>
    </message>
    <message>
        <source>A question of the kind “{kind}” cannot be played.</source>
        <translation>“{kind}” türündeki bir soru oynanamaz.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Doğru</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Yanlış</translation>
    </message>
    <message>
        <source>It is played without its missing picture.</source>
        <translation>Eksik resmi olmadan oynanır.</translation>
    </message>
    <message>
        <source>The option “{text}” was given twice, and is shown once.</source>
        <translation>“{text}” seçeneği iki kez yazılmış; bir kez gösteriliyor.</translation>
    </message>
    <message>
        <source>This repeats the question on line {line}.</source>
        <translation>Bu, {line}. satırdaki sorunun tekrarı.</translation>
    </message>
    <message>
        <source>This repeats the question on line {line}, with another right answer.</source>
        <translation>Bu, {line}. satırdaki sorunun tekrarı, ama doğru cevabı farklı.</translation>
    </message>
    <message>
        <source>“{name}” is not a known encoding. Try one of: {known}.</source>
        <translation>“{name}” bilinen bir kodlama değil. Şunlardan birini deneyin: {known}.</translation>
    </message>
    <message>
        <source>This is not a text file or a spreadsheet. Save it as CSV or as xlsx.</source>
        <translation>Bu bir metin dosyası ya da tablo değil. CSV ya da xlsx olarak kaydedin.</translation>
    </message>
    <message>
        <source>The question has no text.</source>
        <translation>Sorunun metni yok.</translation>
    </message>
    <message>
        <source>No option is marked as the right one.</source>
        <translation>Hiçbir seçenek doğru olarak işaretlenmemiş.</translation>
    </message>
    <message>
        <source>A question can accept {most} answers. This has {count}.</source>
        <translation>Bir soru en çok {most} cevap kabul edebilir. Bunda {count} var.</translation>
    </message>
    <message>
        <source>An answer to be typed must be one line of plain text.</source>
        <translation>Yazılacak cevap tek satırlık düz metin olmalı.</translation>
    </message>
    <message>
        <source>An answer to be typed can be {most} characters long.</source>
        <translation>Yazılacak cevap en çok {most} karakter olabilir.</translation>
    </message>
    <message>
        <source>The answer “{text}” is not a number. Put a unit in the question.</source>
        <translation>“{text}” cevabı bir sayı değil. Birimi soruya yazın.</translation>
    </message>
    <message>
        <source>“{text}” can be read in two ways. Write {whole} or {part}.</source>
        <translation>“{text}” iki türlü okunabilir. {whole} ya da {part} yazın.</translation>
    </message>
    <message>
        <source>The tolerance must be a number, and not below 0.</source>
        <translation>Tolerans bir sayı olmalı ve 0&apos;dan küçük olmamalı.</translation>
    </message>
    <message>
        <source>A number that must be written in one form can have no tolerance.</source>
        <translation>Tek biçimde yazılması gereken bir sayının toleransı olamaz.</translation>
    </message>
    <message numerus="yes">
        <source>A field has {count:,} characters. The limit is {limit:,}.</source>
        <comment>A field has {count:,} character. The limit is {limit:,}.</comment>
        <translation>
            <numerusform>Bir alanda {count:,} karakter var. Sınır: {limit:,}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A question can have {most} pictures. This has {count}.</source>
        <translation>Bir soruda en çok {most} resim olabilir. Bunda {count} var.</translation>
    </message>
    <message>
        <source>The picture “{name}” is missing.</source>
        <translation>“{name}” resmi eksik.</translation>
    </message>
    <message>
        <source>A picture is missing.</source>
        <translation>Bir resim eksik.</translation>
    </message>
    <message>
        <source>The formula {formula} is shown as it was typed. {cause}</source>
        <translation>{formula} formülü yazıldığı gibi gösterilir. {cause}</translation>
    </message>
    <message>
        <source>Some letters are damaged and show as {mark}.</source>
        <translation>Bazı harfler bozuk ve {mark} olarak görünüyor.</translation>
    </message>
    <message>
        <source>A spreadsheet&apos;s error code stands in place of text.</source>
        <translation>Metnin yerinde bir tablo hata kodu var.</translation>
    </message>
    <message>
        <source>This kind of question has only one right option.</source>
        <translation>Bu tür sorunun yalnızca bir doğru seçeneği olur.</translation>
    </message>
    <message>
        <source>A question needs {fewest} to {most} options. This has {count}.</source>
        <translation>Bir soruda {fewest} ile {most} arasında seçenek olmalı. Bunda {count} tane var.</translation>
    </message>
    <message>
        <source>An option is empty.</source>
        <translation>Bir seçenek boş.</translation>
    </message>
    <message>
        <source>Two options are the same.</source>
        <translation>İki seçenek aynı.</translation>
    </message>
    <message>
        <source>The row has no answer and no options.</source>
        <translation>Satırda ne cevap ne de seçenek var.</translation>
    </message>
    <message>
        <source>There are no wrong options.</source>
        <translation>Hiç yanlış seçenek yok.</translation>
    </message>
    <message>
        <source>An answer to be typed must be one line of plain text, {most} characters at most.</source>
        <translation>Yazılacak cevap, en çok {most} karakterlik tek satır düz metin olmalıdır.</translation>
    </message>
    <message>
        <source>The question has no options and no answer.</source>
        <translation>Sorunun seçeneği de cevabı da yok.</translation>
    </message>
    <message>
        <source>The question has more than one answer line.</source>
        <translation>Sorunun birden çok cevap satırı var.</translation>
    </message>
    <message>
        <source>A question must be followed by options from “A) ...” on.</source>
        <translation>Sorunun ardından “A) ...” ile başlayan seçenekler gelmeli.</translation>
    </message>
    <message>
        <source>The question has no options, and its answer is too long to type.</source>
        <translation>Sorunun seçeneği yok ve cevabı yazılamayacak kadar uzun.</translation>
    </message>
    <message>
        <source>The explanation is shown without its picture.</source>
        <translation>Açıklama, resmi olmadan gösteriliyor.</translation>
    </message>
    <message>
        <source>Two options have the same letter.</source>
        <translation>İki seçeneğin harfi aynı.</translation>
    </message>
    <message>
        <source>The answer “{key}” is not an option&apos;s letter.</source>
        <translation>“{key}” cevabı bir seçeneğin harfi değil.</translation>
    </message>
    <message>
        <source>Slides and e-books cannot be read. Copy the questions into a Word document or a spreadsheet, and choose that.</source>
        <translation>Slaytlar ve e-kitaplar okunamaz. Soruları bir Word belgesine ya da hesap tablosuna kopyalayıp onu seçin.</translation>
    </message>
    <message>
        <source>This is a picture or a recording. Type its questions into a spreadsheet.</source>
        <translation>Bu bir resim, ses ya da video. İçindeki soruları bir tabloya yazın.</translation>
    </message>
    <message>
        <source>Of archives, only a zip can be read. Unpack this one, and choose the question file inside.</source>
        <translation>Arşivlerden yalnızca zip okunabilir. Bunu açın ve içindeki soru dosyasını seçin.</translation>
    </message>
    <message>
        <source>This is a Moodle backup. In Moodle, export the question bank as Moodle XML instead.</source>
        <translation>Bu bir Moodle yedeği. Bunun yerine Moodle&apos;da soru bankasını Moodle XML olarak dışa aktarın.</translation>
    </message>
    <message>
        <source>This is a database. If it is Anki&apos;s, export the deck from Anki as .apkg.</source>
        <translation>Bu bir veritabanı. Anki&apos;ye aitse desteyi Anki&apos;den .apkg olarak dışa aktarın.</translation>
    </message>
    <message>
        <source>This is an Apple iWork file. In Numbers export it to Excel, or in Pages to Word.</source>
        <translation>Bu bir Apple iWork dosyası. Numbers&apos;ta Excel, Pages&apos;te Word biçiminde dışa aktarın.</translation>
    </message>
    <message>
        <source>A question needs its answers inside one pair of { and }.</source>
        <translation>Sorunun cevapları tek bir { ve } çiftinin içinde olmalı.</translation>
    </message>
    <message>
        <source>Each option must begin with = or ~.</source>
        <translation>Her seçenek = ya da ~ ile başlamalı.</translation>
    </message>
    <message>
        <source>An option holds a bare =. Write it as \=.</source>
        <translation>Bir seçenekte yalın bir = var. Bunu \= biçiminde yazın.</translation>
    </message>
    <message>
        <source>essay</source>
        <translation>kompozisyon</translation>
    </message>
    <message>
        <source>matching</source>
        <translation>eşleştirme</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}: {reason}.</source>
        <translation>JSON, {line}. satırın {column}. sütununda bozuk: {reason}.</translation>
    </message>
    <message>
        <source>The JSON is nested too deeply.</source>
        <translation>JSON çok fazla iç içe geçmiş.</translation>
    </message>
    <message>
        <source>The JSON holds no list of questions.</source>
        <translation>JSON içinde soru listesi yok.</translation>
    </message>
    <message>
        <source>This is the record of a game, and no question file. qtgames replay reads it.</source>
        <translation>Bu bir soru dosyası değil, bir oyun kaydı. Onu qtgames replay okur.</translation>
    </message>
    <message>
        <source>This is a passage to read, and has no answers.</source>
        <translation>Bu bir okuma parçası; cevabı yok.</translation>
    </message>
    <message>
        <source>A question can have one gap to fill. This has {count}.</source>
        <translation>Bir soruda doldurulacak tek bir boşluk olabilir. Bunda {count} tane var.</translation>
    </message>
    <message>
        <source>An option that earns part of the marks counts as wrong.</source>
        <translation>Kısmi puan getiren seçenek yanlış sayılır.</translation>
    </message>
    <message>
        <source>Several options are marked as right. All of them must be chosen.</source>
        <translation>Birden çok seçenek doğru olarak işaretli. Hepsi seçilmelidir.</translation>
    </message>
    <message>
        <source>No option earns full marks. The one that earns some is right.</source>
        <translation>Hiçbir seçenek tam puan almıyor. Puan alan seçenek doğru sayılır.</translation>
    </message>
    <message>
        <source>The * in “{text}” stands for any letters, which cannot be kept.</source>
        <translation>“{text}” içindeki * herhangi harflerin yerini tutuyor; bu korunamaz.</translation>
    </message>
    <message>
        <source>Only capitals tell right from wrong here.</source>
        <translation>Burada doğruyu yanlıştan yalnızca büyük harfler ayırıyor.</translation>
    </message>
    <message>
        <source>Capital letters mattered in Moodle. Here they do not.</source>
        <translation>Moodle&apos;da büyük harfler önemliydi. Burada değil.</translation>
    </message>
    <message>
        <source>The answers&apos; tolerances differ. The least, {size}, is used.</source>
        <translation>Cevapların toleransları farklı. En küçüğü ({size}) kullanılır.</translation>
    </message>
    <message>
        <source>{text} was marked as wrong, but is within the tolerance.</source>
        <translation>{text} yanlış olarak işaretlenmişti, ama toleransın içinde kalıyor.</translation>
    </message>
    <message>
        <source>Only the number is typed. The question now names its unit, {unit}.</source>
        <translation>Yalnızca sayı yazılır. Birimi ({unit}) artık soruda belirtiliyor.</translation>
    </message>
    <message>
        <source>An answer that earns part of the marks counts as wrong.</source>
        <translation>Puanın bir kısmını alan cevap yanlış sayılır.</translation>
    </message>
    <message>
        <source>This XML file is neither a Moodle quiz nor QTI.</source>
        <translation>Bu XML dosyası ne Moodle sınavı ne de QTI.</translation>
    </message>
    <message>
        <source>The XML declares entities of its own, which are not allowed.</source>
        <translation>XML kendi varlıklarını (entity) tanımlıyor; buna izin verilmez.</translation>
    </message>
    <message>
        <source>The XML is broken here ({reason}). The rest cannot be read.</source>
        <translation>XML burada bozuk ({reason}). Gerisi okunamıyor.</translation>
    </message>
    <message>
        <source>The answer “{key}” is not one of the options.</source>
        <translation>“{key}” cevabı seçenekler arasında yok.</translation>
    </message>
    <message>
        <source>Cell {cell} is far from the table, and is not read.</source>
        <translation>{cell} hücresi tablodan çok uzakta; okunmadı.</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are: {names}.</source>
        <translation>“{name}” adlı bir sayfa yok. Sayfalar: {names}.</translation>
    </message>
    <message>
        <source>Several sheets hold questions. Which one do you want?</source>
        <translation>Birkaç sayfada soru var. Hangisini istersiniz?</translation>
    </message>
    <message>
        <source>All of them together</source>
        <translation>Hepsi birlikte</translation>
    </message>
    <message>
        <source>1 Easy, 2 Moderate, 3 Difficult</source>
        <translation>1 Kolay, 2 Orta, 3 Zor</translation>
    </message>
    <message>
        <source>The letter of the right option</source>
        <translation>Doğru seçeneğin harfi</translation>
    </message>
    <message>
        <source>The right option&apos;s letter, or several: a, c. For a typed question, the accepted answers: colour | color.</source>
        <translation>Doğru seçeneğin harfi ya da birkaç harf: a, c. Cevabı yazılan soruda kabul edilen cevaplar: cevap | yanıt.</translation>
    </message>
    <message>
        <source>Leave it empty for one right option.</source>
        <translation>Tek doğru seçenek için boş bırakın.</translation>
    </message>
    <message>
        <source>How far off a typed number may be: 0.01 or 2%</source>
        <translation>Yazılan sayının ne kadar sapabileceği: 0,01 ya da %2</translation>
    </message>
    <message>
        <source>Put a picture here, or name a file beside this one.</source>
        <translation>Buraya bir resim koyun ya da bu dosyanın yanındaki bir dosyanın adını yazın.</translation>
    </message>
    <message>
        <source>What the picture shows, for a screen reader</source>
        <translation>Resimde ne olduğu (ekran okuyucu için)</translation>
    </message>
    <message>
        <source>Write one question on each row of the sheet “Questions”.</source>
        <translation>“Questions” sayfasının her satırına bir soru yazın.</translation>
    </message>
    <message>
        <source>One right option: fill in the options, and put its letter under “correct choice”. For several right options, put all their letters: a, c.</source>
        <translation>Tek doğru seçenek: seçenekleri doldurun ve doğrusunun harfini “correct choice” sütununa yazın. Birden çok doğru seçenek için hepsinin harfini yazın: a, c.</translation>
    </message>
    <message>
        <source>True or false: leave the options empty, and put True or False as the answer.</source>
        <translation>Doğru ya da yanlış: seçenekleri boş bırakın ve cevap olarak Doğru ya da Yanlış yazın.</translation>
    </message>
    <message>
        <source>A typed answer: choose “typed text” or “typed number” under “type”, and leave the options empty. Put the answer under “correct choice”, with | between accepted ones: colour | color. Capitals never matter. With “ignore accents”, nor do accents.</source>
        <translation>Yazılan cevap: “type” sütununda “typed text” ya da “typed number” seçin ve seçenekleri boş bırakın. Cevabı “correct choice” sütununa yazın; kabul edilen cevapların arasına | koyun: cevap | yanıt. Büyük ve küçük harf hiç fark etmez. “ignore accents” ile aksanlar da fark etmez.</translation>
    </message>
    <message>
        <source>A typed number: 0.5, 0,5 and 1/2 are the same, unless you choose “one form”. “tolerance” says how far off an answer may be: 0.01 or 2%.</source>
        <translation>Yazılan sayı: “one form” seçmediğiniz sürece 0.5, 0,5 ve 1/2 aynıdır. “tolerance”, cevabın ne kadar sapabileceğini belirtir: 0,01 ya da %2.</translation>
    </message>
    <message>
        <source>A picture: put it in the cell under “picture”, or in the cell of an option or of the explanation. Or type a file&apos;s name there, such as triangle.png, and keep the file in this workbook&apos;s folder.</source>
        <translation>Resim: “picture” sütunundaki hücreye ya da bir seçeneğin veya açıklamanın hücresine koyun. Ya da oraya üçgen.png gibi bir dosya adı yazın ve dosyayı bu çalışma kitabının klasöründe tutun.</translation>
    </message>
    <message>
        <source>Bold, italic and underline on part of a cell&apos;s text are kept. Write a formula in LaTeX, between two pairs of dollar signs: $$x^2$$.</source>
        <translation>Hücre metninin bir bölümündeki kalın, italik ve altı çizili yazı korunur. Formülü LaTeX ile, iki çift dolar işareti arasına yazın: $$x^2$$.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Yardım</translation>
    </message>
    <message>
        <source>The file is over the limit of {limit:,} questions. Split it up.</source>
        <translation>Dosya {limit:,} soru sınırını aşıyor. Parçalara bölün.</translation>
    </message>
    <message>
        <source>The file has over {lines:,} lines or {cells:,} cells, counting empty ones.</source>
        <translation>Dosya, boş olanlarla birlikte {lines:,} satır ya da {cells:,} hücre sınırını aşıyor.</translation>
    </message>
    <message>
        <source>The archive holds no question file that can be read.</source>
        <translation>Arşivde okunabilen bir soru dosyası yok.</translation>
    </message>
    <message>
        <source>The file holds no questions.</source>
        <translation>Dosyada soru yok.</translation>
    </message>
    <message>
        <source>No question in the file can be played.</source>
        <translation>Dosyadaki hiçbir soru oynanamıyor.</translation>
    </message>
    <message>
        <source>--flashcards draws wrong options from the other rows.</source>
        <translation>--flashcards, yanlış seçenekleri öteki satırlardan alır.</translation>
    </message>
    <message>
        <source>--typed has the answers typed.</source>
        <translation>--typed ile cevaplar yazılarak verilir.</translation>
    </message>
    <message>
        <source>line {line}: {message}</source>
        <translation>{line}. satır: {message}</translation>
    </message>
    <message>
        <source>The spreadsheet holds “{text}” as a date or a time. If something else was typed, such as 1/2, format the cell as text and type it again.</source>
        <translation>Tablo, “{text}” değerini tarih ya da saat olarak tutuyor. 1/2 gibi başka bir şey yazıldıysa hücreyi metin olarak biçimlendirip yeniden yazın.</translation>
    </message>
    <message>
        <source>The number {text} may have looked otherwise in the sheet, such as 50% for 0.5.</source>
        <translation>{text} sayısı tabloda başka türlü görünüyor olabilir; örneğin 0.5 yerine %50.</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} hidden rows are not read, from this one on. Unhide them to use them.</source>
        <comment>This row is hidden, so it is not read. Unhide it to use it.</comment>
        <translation>
            <numerusform>Bu satırdan başlayarak {count:,} gizli satır okunmuyor. Kullanmak için görünür yapın.</numerusform>
        </translation>
    </message>
    <message>
        <source>The workbook has a password. Save a copy without one.</source>
        <translation>Çalışma kitabı parolalı. Parolasız bir kopyasını kaydedin.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Download or save it again.</source>
        <translation>Dosya bozuk ya da eksik. Yeniden indirin veya kaydedin.</translation>
    </message>
    <message>
        <source>Unpacked, the file is larger than the limit of {limit} MB.</source>
        <translation>Dosya açıldığında {limit} MB sınırını aşıyor.</translation>
    </message>
    <message>
        <source>The archive holds more than {limit:,} files.</source>
        <translation>Arşivdeki dosya sayısı {limit:,} sınırını aşıyor.</translation>
    </message>
    <message>
        <source>The file unpacks to over {limit} times its size, which no quiz does.</source>
        <translation>Dosya açılınca boyutunun {limit} katını aşıyor; hiçbir soru dosyası böyle olmaz.</translation>
    </message>
    <message>
        <source>The archive is packed in an unusual way. Unpack it, and zip its files again.</source>
        <translation>Arşiv alışılmadık bir yöntemle sıkıştırılmış. Açın ve dosyalarını yeniden zip yapın.</translation>
    </message>
    <message>
        <source>The workbook is damaged, or has a cell very far from its table. Copy the table into a new workbook, and save that.</source>
        <translation>Çalışma kitabı bozuk ya da tablosundan çok uzakta bir hücresi var. Tabloyu yeni bir çalışma kitabına kopyalayıp kaydedin.</translation>
    </message>
    <message>
        <source>The answers can be read in more than one way. What is “{key}”?</source>
        <translation>Cevaplar birden çok biçimde okunabiliyor. “{key}” nedir?</translation>
    </message>
    <message>
        <source>The number of the right option, counting from 1</source>
        <translation>Doğru seçeneğin numarası (1’den başlayarak)</translation>
    </message>
    <message>
        <source>The number of the right option, counting from 0</source>
        <translation>Doğru seçeneğin numarası (0’dan başlayarak)</translation>
    </message>
    <message>
        <source>The text of the right option</source>
        <translation>Doğru seçeneğin metni</translation>
    </message>
    <message>
        <source>The first option is always the right one</source>
        <translation>İlk seçenek her zaman doğru</translation>
    </message>
    <message>
        <source>No, I will mark the right answers myself</source>
        <translation>Hayır, doğru cevapları kendim işaretlerim</translation>
    </message>
    <message>
        <source>No column gives the right answer. Is it always the first option?</source>
        <translation>Doğru cevabı veren bir sütun yok. Hep ilk seçenek mi doğru?</translation>
    </message>
    <message>
        <source>Column {name}</source>
        <translation>{name} sütunu</translation>
    </message>
    <message>
        <source>Which column gives the right answer?</source>
        <translation>Doğru cevap hangi sütunda?</translation>
    </message>
    <message>
        <source>The right option itself; the other options are all wrong</source>
        <translation>Doğru seçeneğin kendisi; öteki seçeneklerin hepsi yanlış</translation>
    </message>
    <message>
        <source>The answers are not among the options. What is “{key}”?</source>
        <translation>Cevaplar seçeneklerin arasında yok. “{key}” nedir?</translation>
    </message>
    <message>
        <source>Yes, it is the first option</source>
        <translation>Evet, ilk seçenek o</translation>
    </message>
    <message>
        <source>No, the options begin after it</source>
        <translation>Hayır, seçenekler ondan sonra başlıyor</translation>
    </message>
    <message>
        <source>Is column {name}, which holds “{text}”, one of the options?</source>
        <translation>İçinde “{text}” yazan {name} sütunu seçeneklerden biri mi?</translation>
    </message>
    <message>
        <source>Only this row shows whether the answers give an option&apos;s text or its place. If its answer is a slip, other rows are read wrongly.</source>
        <translation>Cevapların seçeneğin metnini mi, sırasını mı verdiği yalnızca bu satırdan anlaşılıyor. Buradaki cevap hatalıysa öteki satırlar yanlış okunur.</translation>
    </message>
    <message>
        <source>No questions were found. Number each question, and put its options under it as A), B) and so on.</source>
        <translation>Soru bulunamadı. Her soruyu numaralayın ve seçeneklerini altına A), B) diye yazın.</translation>
    </message>
    <message>
        <source>The answers&apos; numbers are read with 1 as the first option.</source>
        <translation>Cevap numaralarında 1, ilk seçenek sayıldı.</translation>
    </message>
    <message>
        <source>An answer line stands among options that have no letters. Letter the options, and put the answer after them.</source>
        <translation>Harfsiz seçeneklerin arasında bir cevap satırı var. Seçeneklere harf verin ve cevabı onlardan sonra yazın.</translation>
    </message>
    <message>
        <source>Lines such as “{text}” are read as the answers.</source>
        <translation>“{text}” gibi satırlar cevap olarak okundu.</translation>
    </message>
    <message>
        <source>“{text}” looks like a question, but is not read as one.</source>
        <translation>“{text}” bir soruya benziyor, ancak soru olarak okunmadı.</translation>
    </message>
    <message>
        <source>Most of the document is not read as questions. Check what was passed over.</source>
        <translation>Belgenin çoğu soru olarak okunmadı. Nelerin atlandığına bakın.</translation>
    </message>
    <message>
        <source>This row is read as the columns&apos; headings.</source>
        <translation>Bu satır sütun başlıkları olarak okundu.</translation>
    </message>
    <message>
        <source>Column {name} is read as the right answers.</source>
        <translation>{name} sütunu doğru cevaplar olarak okundu.</translation>
    </message>
    <message>
        <source>The lines down to this one are read as a title.</source>
        <translation>Buraya kadarki satırlar başlık olarak okundu.</translation>
    </message>
    <message>
        <source>Column {name} has no heading, and is not used.</source>
        <translation>{name} sütununun başlığı yok; kullanılmadı.</translation>
    </message>
    <message>
        <source>The row has options and a key, so nothing is typed.</source>
        <translation>Satırda seçenekler ve doğru cevap var; bu yüzden cevap yazılmaz, seçilir.</translation>
    </message>
    <message>
        <source>Several options have the answer&apos;s text. Give its letter.</source>
        <translation>Birden çok seçeneğin metni cevapla aynı. Cevabın harfini verin.</translation>
    </message>
    <message>
        <source>The answer “{key}” is read as naming the option “{text}”.</source>
        <translation>“{key}” cevabı, “{text}” seçeneğini gösteriyor diye okundu.</translation>
    </message>
    <message>
        <source>The difficulty “{level}” is unknown, so it is Moderate.</source>
        <translation>“{level}” zorluğu tanınmadı; Orta sayıldı.</translation>
    </message>
    <message>
        <source>The question seems to run on into the next cell. If it does, put quotes around it. If not, end it with “?” or “:”.</source>
        <translation>Soru sonraki hücreye taşıyor gibi. Öyleyse tırnak içine alın; değilse “?” ya da “:” ile bitirin.</translation>
    </message>
    <message>
        <source>“{text}” stands after the last column, and is not used.</source>
        <translation>“{text}” son sütundan sonra geliyor; kullanılmadı.</translation>
    </message>
    <message>
        <source>A “{mark}” with no quotes around it was read as text.</source>
        <translation>Tırnak içinde olmayan bir “{mark}” metin olarak okundu.</translation>
    </message>
    <message numerus="yes">
        <source>The row has {count} cells, not {width}. Put quotes around text that holds a “{mark}”.</source>
        <comment>The row has {count} cell, not {width}. Put quotes around text that holds a “{mark}”.</comment>
        <translation>
            <numerusform>Satırda {width} yerine {count} hücre var. İçinde “{mark}” geçen metni tırnak içine alın.</numerusform>
        </translation>
    </message>
    <message>
        <source>The row as it was typed: {row}</source>
        <translation>Satırın yazıldığı hâli: {row}</translation>
    </message>
    <message numerus="yes">
        <source>The row has {count} cells, not {width}, so its right answer is not known.</source>
        <comment>The row has {count} cell, not {width}, so its right answer is not known.</comment>
        <translation>
            <numerusform>Satırda {width} yerine {count} hücre var; bu yüzden doğru cevabı bilinmiyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file writes its answers in several ways. This one is read as “{text}”.</source>
        <translation>Dosyada cevaplar farklı biçimlerde yazılmış. Bu, “{text}” olarak okundu.</translation>
    </message>
    <message>
        <source>The right answer is not given.</source>
        <translation>Doğru cevap verilmemiş.</translation>
    </message>
    <message>
        <source>The answer is read as several right options: “{text}”.</source>
        <translation>Cevap birden çok doğru seçenek olarak okundu: “{text}”.</translation>
    </message>
    <message>
        <source>In Kahoot and Blooket any one of the right options counts. Here a player must choose them all.</source>
        <translation>Kahoot ve Blooket&apos;te doğru seçeneklerden biri yeterlidir. Burada oyuncu hepsini seçmelidir.</translation>
    </message>
    <message>
        <source>The answer “{key}” is not a Latin letter, such as A or B.</source>
        <translation>“{key}” cevabı A ya da B gibi bir Latin harfi değil.</translation>
    </message>
    <message>
        <source>The answer “{key}” is not an option&apos;s number.</source>
        <translation>“{key}” cevabı bir seçeneğin numarası değil.</translation>
    </message>
    <message>
        <source>The name must end in one of: {endings}.</source>
        <translation>Ad şunlardan biriyle bitmeli: {endings}.</translation>
    </message>
    <message>
        <source>Saved, but it cannot be played yet. {error}</source>
        <translation>Kaydedildi, ancak henüz oynanamaz. {error}</translation>
    </message>
    <message>
        <source>Stray spaces or invisible characters were tidied away.</source>
        <translation>Fazla boşluklar ya da görünmez karakterler temizlendi.</translation>
    </message>
    <message>
        <source>The file is over {size} MB or {most:,} questions, too large to import again.</source>
        <translation>Dosya {size} MB ya da {most:,} soru sınırını aşıyor; yeniden içe aktarılamayacak kadar büyük.</translation>
    </message>
    <message>
        <source>How many legs has a spider?</source>
        <translation>Örümceğin kaç bacağı vardır?</translation>
    </message>
    <message>
        <source>The workbook reader cannot be started: {reason}.</source>
        <translation>Çalışma kitabı okuyucusu başlatılamıyor: {reason}.</translation>
    </message>
    <message>
        <source>The workbook was still not read after {seconds} seconds. Close other programs and try again, or save it as CSV.</source>
        <translation>Çalışma kitabı {seconds} saniye içinde okunamadı. Diğer programları kapatıp yeniden deneyin ya da dosyayı CSV olarak kaydedin.</translation>
    </message>
    <message>
        <source>The workbook reader was stopped by the system or another program. That can happen when memory is short. Try again.</source>
        <translation>Çalışma kitabı okuyucusunu sistem ya da başka bir program durdurdu. Bellek azaldığında bu olabilir. Yeniden deneyin.</translation>
    </message>
    <message>
        <source>The workbook reader could not pass on what it read. Try again.</source>
        <translation>Çalışma kitabı okuyucusu okuduklarını iletemedi. Yeniden deneyin.</translation>
    </message>
    <message>
        <source>The workbook reader does not load ({reason}). Install qtgames again.</source>
        <translation>Çalışma kitabı okuyucusu yüklenemiyor ({reason}). qtgames uygulamasını yeniden kurun.</translation>
    </message>
    <message>
        <source>The workbook reader crashed ({reason}). Try again, or save the file as CSV.</source>
        <translation>Çalışma kitabı okuyucusu çöktü ({reason}). Yeniden deneyin ya da dosyayı CSV olarak kaydedin.</translation>
    </message>
    <message>
        <source>status {status}</source>
        <translation>çıkış kodu {status}</translation>
    </message>
    <message>
        <source>There is not enough memory to read the workbook. Close other programs, or copy the table into a new workbook and save that.</source>
        <translation>Çalışma kitabını okumak için yeterli bellek yok. Diğer programları kapatın ya da tabloyu yeni bir çalışma kitabına kopyalayıp onu kaydedin.</translation>
    </message>
    <message>
        <source>A newer release of qtgames saved this bank. Update qtgames to use it.</source>
        <translation>Bu banka daha yeni bir qtgames sürümüyle kaydedilmiş. Kullanmak için uygulamayı güncelleyin.</translation>
    </message>
    <message>
        <source>Another window or program has changed the bank.</source>
        <translation>Başka bir pencere ya da program bankayı değiştirdi.</translation>
    </message>
    <message>
        <source>Question {number} cannot be saved. {cause}</source>
        <translation>{number}. soru kaydedilemiyor. {cause}</translation>
    </message>
    <message>
        <source>Its right answers are now in doubt. Import it again.</source>
        <translation>Doğru cevapları artık kuşkulu. Yeniden içe aktarın.</translation>
    </message>
    <message>
        <source>The bank is no longer in the library.</source>
        <translation>Banka artık kitaplıkta yok.</translation>
    </message>
    <message>
        <source>The file cannot be deleted: {reason}.</source>
        <translation>Dosya silinemiyor: {reason}.</translation>
    </message>
    <message>
        <source>Questions that can be read: {left:,}. Last saved: {saved:,}.</source>
        <translation>Okunabilen soru: {left:,}. Son kayıt: {saved:,}.</translation>
    </message>
    <message>
        <source>The file is damaged. Check its questions.</source>
        <translation>Dosya bozuk. Sorularını kontrol edin.</translation>
    </message>
    <message>
        <source>The explanation is too long, so its end is cut off.</source>
        <translation>Açıklama çok uzun olduğundan sonu kesildi.</translation>
    </message>
    <message>
        <source>The answer in the file: {answer}</source>
        <translation>Dosyadaki cevap: {answer}</translation>
    </message>
    <message>
        <source>The .qtbank file is damaged or cut short.</source>
        <translation>.qtbank dosyası bozuk ya da yarım kalmış.</translation>
    </message>
    <message>
        <source>The file is too large to import again. Split the bank up.</source>
        <translation>Dosya yeniden içe aktarılamayacak kadar büyük. Bankayı bölün.</translation>
    </message>
    <message>
        <source>The question has a sound or a film, which is not played.</source>
        <translation>Soruda bir ses ya da video var; bu oynatılmaz.</translation>
    </message>
    <message>
        <source>The question links to a file, which is not shown.</source>
        <translation>Soruda bir dosya bağlantısı var; bu dosya gösterilmez.</translation>
    </message>
    <message>
        <source>A cloze can be played only if its answer is typed.</source>
        <translation>Boşluk doldurma sorusu yalnızca cevabı yazılıyorsa oynanabilir.</translation>
    </message>
    <message>
        <source>Moodle cannot hold an unfinished question. {error}</source>
        <translation>Moodle bitmemiş bir soruyu saklayamaz. {error}</translation>
    </message>
    <message>
        <source>Left out. {cause}</source>
        <translation>Dışarıda bırakıldı. {cause}</translation>
    </message>
    <message>
        <source>An accent with no letter may not come back.</source>
        <translation>Harfi olmayan bir aksan işareti geri gelmeyebilir.</translation>
    </message>
    <message>
        <source>Some emphasis or spacing will not come back as it was.</source>
        <translation>Bazı vurgular ya da boşluklar olduğu gibi geri gelmeyecek.</translation>
    </message>
    <message>
        <source>Moodle will show a MathML formula as it was typed.</source>
        <translation>Moodle, MathML formülünü yazıldığı gibi gösterecek.</translation>
    </message>
    <message>
        <source>Moodle cannot hold the topic “{topic}” as it is.</source>
        <translation>Moodle “{topic}” konusunu olduğu gibi saklayamaz.</translation>
    </message>
    <message>
        <source>Moodle will insist on the answer&apos;s accents.</source>
        <translation>Moodle cevabın aksanlarını da isteyecek.</translation>
    </message>
    <message>
        <source>Spaces in an answer to be typed will run together.</source>
        <translation>Yazılacak cevaptaki art arda boşluklar teke inecek.</translation>
    </message>
    <message>
        <source>An answer that is given twice will come back once.</source>
        <translation>İki kez verilen cevap bir kez geri gelir.</translation>
    </message>
    <message>
        <source>Moodle will want {decimal} for {text}. Add a tolerance.</source>
        <translation>Moodle {text} için {decimal} isteyecek. Bir tolerans ekleyin.</translation>
    </message>
    <message>
        <source>GIFT cannot hold “-&gt;” in a typed answer.</source>
        <translation>GIFT biçiminde, yazılan bir cevapta “-&gt;” olamaz.</translation>
    </message>
    <message>
        <source>The workbook has pictures whose cells cannot be told, and they are not used. Put each in its cell, and save the workbook as xlsx.</source>
        <translation>Çalışma kitabında hangi hücreye ait olduğu anlaşılamayan resimler var; bunlar kullanılmadı. Her birini kendi hücresine koyup kitabı xlsx olarak kaydedin.</translation>
    </message>
    <message>
        <source>The shape, chart or equation at {cell} is not used. Paste it as a picture.</source>
        <translation>{cell} hücresindeki şekil, grafik ya da denklem kullanılmadı. Onu resim olarak yapıştırın.</translation>
    </message>
    <message>
        <source>The picture at {cell} is cropped, but will be shown whole.</source>
        <translation>{cell} hücresindeki resim kırpılmış, ancak bütünüyle gösterilecek.</translation>
    </message>
    <message>
        <source>The tolerance “{text}” is not a number such as 0.5 or 2%.</source>
        <translation>“{text}” toleransı 0,5 ya da %2 gibi bir sayı değil.</translation>
    </message>
    <message>
        <source>The question has more than one tolerance.</source>
        <translation>Sorunun birden çok toleransı var.</translation>
    </message>
    <message>
        <source>“{text}” is read as a decimal. For a whole number, write {whole}.</source>
        <translation>“{text}” ondalık sayı olarak okundu. Tam sayı için {whole} yazın.</translation>
    </message>
    <message>
        <source>“{text}” may be a whole number or a decimal, so it must be typed just so. Write {whole} for a whole number.</source>
        <translation>“{text}” tam sayı da ondalık sayı da olabilir; bu yüzden aynen böyle yazılmalı. Tam sayı için {whole} yazın.</translation>
    </message>
    <message>
        <source>The picture at {cell} is on no question&apos;s row, and is not used.</source>
        <translation>{cell} hücresindeki resim hiçbir sorunun satırında değil; kullanılmadı.</translation>
    </message>
    <message>
        <source>There is no picture “{name}”, so its name is shown.</source>
        <translation>“{name}” adlı bir resim yok; bu yüzden adı gösterilir.</translation>
    </message>
    <message>
        <source>A picture belongs to no option, and is not used.</source>
        <translation>Bir resim hiçbir seçeneğe ait değil; kullanılmadı.</translation>
    </message>
    <message>
        <source>The question&apos;s sound or film cannot be played.</source>
        <translation>Sorunun sesi ya da videosu oynatılamaz.</translation>
    </message>
    <message>
        <source>Its picture is on the web, and is not shown.</source>
        <translation>Resmi internette olduğu için gösterilmez.</translation>
    </message>
    <message>
        <source>CSV holds only a picture&apos;s name. To keep it, save as .qtbank.</source>
        <translation>CSV bir resmin yalnızca adını tutar. Resmi saklamak için .qtbank olarak kaydedin.</translation>
    </message>
    <message>
        <source>An SVG or a missing picture is only named. To keep an SVG, save as .qtbank.</source>
        <translation>SVG ya da eksik bir resmin yalnızca adı yazılır. SVG&apos;yi saklamak için .qtbank olarak kaydedin.</translation>
    </message>
    <message>
        <source>A picture&apos;s description is not kept as it is.</source>
        <translation>Bir resmin betimlemesi olduğu gibi saklanmaz.</translation>
    </message>
    <message>
        <source>Emphasis on the whole of a cell is not read back.</source>
        <translation>Hücrenin tamamındaki vurgu geri okunmaz.</translation>
    </message>
    <message>
        <source>Bold, italic, underline and code in a line become plain text.</source>
        <translation>Kalın, italik, altı çizili yazı ve satır içi kod düz metne dönüşür.</translation>
    </message>
    <message>
        <source>A picture moves to the end of its text.</source>
        <translation>Bir resim, metninin sonuna taşınır.</translation>
    </message>
    <message>
        <source>Code is saved as plain text, between lines of ```.</source>
        <translation>Kod, ``` satırları arasında düz metin olarak kaydedilir.</translation>
    </message>
    <message>
        <source>The answer names only some of the options: “{text}” is not accepted.</source>
        <translation>Cevap, seçeneklerin yalnızca bazılarını gösteriyor: “{text}” kabul edilmez.</translation>
    </message>
    <message>
        <source>The answer “{key}” is neither True nor False.</source>
        <translation>“{key}” cevabı ne Doğru ne de Yanlış.</translation>
    </message>
    <message>
        <source>This is an old kind of document (.doc or .rtf). Open it in Word or LibreOffice, and save it as .docx.</source>
        <translation>Bu eski türde bir belge (.doc veya .rtf). Word veya LibreOffice ile açıp .docx olarak kaydedin.</translation>
    </message>
    <message>
        <source>The file has a password. Save a copy without one.</source>
        <translation>Dosya parola ile korunuyor. Parolasız bir kopyasını kaydedin.</translation>
    </message>
    <message>
        <source>This is a zip within a zip. Unpack the outer one first.</source>
        <translation>Bu, zip içinde bir zip. Önce dıştakini açın.</translation>
    </message>
    <message>
        <source>Hidden text: {text}</source>
        <translation>Gizli metin: {text}</translation>
    </message>
    <message>
        <source>The footnote “{text}” is not shown.</source>
        <translation>“{text}” dipnotu gösterilmiyor.</translation>
    </message>
    <message>
        <source>A chart, a drawn shape or an EMF or WMF picture cannot be shown. Put a screenshot of it in its place.</source>
        <translation>Grafikler, çizilmiş şekiller ve EMF ya da WMF resimleri gösterilemez. Yerine ekran görüntüsünü koyun.</translation>
    </message>
    <message>
        <source>drawing {number}</source>
        <translation>çizim {number}</translation>
    </message>
    <message>
        <source>An equation of this kind, such as MathType&apos;s, cannot be shown. Type it again with Insert → Equation.</source>
        <translation>Bu türden bir denklem (örneğin MathType denklemi) gösterilemez. Ekle → Denklem ile yeniden yazın.</translation>
    </message>
    <message>
        <source>equation {number}</source>
        <translation>denklem {number}</translation>
    </message>
    <message>
        <source>The picture is only linked, and is not inside the document.</source>
        <translation>Resim belgenin içinde değil, yalnızca bağlantısı var.</translation>
    </message>
    <message>
        <source>The document is too long or too intricate. Copy its questions into a new document, or into several.</source>
        <translation>Belge çok uzun ya da çok karmaşık. Sorularını yeni bir belgeye ya da birkaç belgeye kopyalayın.</translation>
    </message>
    <message>
        <source>This PDF is a scan: its pages are pictures, with no text in them. Use the document that it was made from, or have a program recognise its text (OCR).</source>
        <translation>Bu PDF bir tarama: sayfaları resimdir, içlerinde metin yok. Üretildiği belgeyi kullanın ya da metnini bir programa tanıtın (OCR).</translation>
    </message>
    <message>
        <source>The text of this PDF cannot be read, because its fonts do not say which letters they show. Use the document that it was made from.</source>
        <translation>Bu PDF&apos;nin metni okunamıyor, çünkü yazı tipleri hangi harfleri gösterdiklerini belirtmiyor. Üretildiği belgeyi kullanın.</translation>
    </message>
    <message>
        <source>The PDF is locked with a password. Save a copy without one.</source>
        <translation>PDF parolayla kilitli. Parolasız bir kopyasını kaydedin.</translation>
    </message>
    <message>
        <source>The PDF is damaged or cut short. Save or download it again.</source>
        <translation>PDF bozuk ya da eksik. Yeniden kaydedin ya da indirin.</translation>
    </message>
    <message>
        <source>The pages of this PDF are empty.</source>
        <translation>Bu PDF&apos;nin sayfaları boş.</translation>
    </message>
    <message>
        <source>The PDF is over the limit of {limit:,} pages. Split it up.</source>
        <translation>PDF {limit:,} sayfa sınırını aşıyor. Parçalara bölün.</translation>
    </message>
    <message>
        <source>The PDF&apos;s pictures are over the limit of {megabytes} MB. Split it up.</source>
        <translation>PDF&apos;nin resimleri {megabytes} MB sınırını aşıyor. Parçalara bölün.</translation>
    </message>
    <message>
        <source>A formula here could not be put together. Compare it with the PDF.</source>
        <translation>Buradaki bir formül birleştirilemedi. PDF ile karşılaştırın.</translation>
    </message>
    <message>
        <source>Some characters here could not be read. Compare them with the PDF.</source>
        <translation>Buradaki bazı karakterler okunamadı. PDF ile karşılaştırın.</translation>
    </message>
    <message>
        <source>Something is drawn here that could not be read. Compare it with the PDF.</source>
        <translation>Burada okunamayan bir çizim var. PDF ile karşılaştırın.</translation>
    </message>
    <message>
        <source>Pages that are only pictures are not read: {pages}.</source>
        <translation>Yalnızca resimden oluşan sayfalar okunmadı: {pages}.</translation>
    </message>
    <message>
        <source>Pages whose fonts do not say which letters they show are not read: {pages}.</source>
        <translation>Yazı tipleri hangi harfleri gösterdiğini belirtmeyen sayfalar okunmadı: {pages}.</translation>
    </message>
    <message>
        <source>Pages that are damaged are not read: {pages}.</source>
        <translation>Bozuk sayfalar okunmadı: {pages}.</translation>
    </message>
    <message>
        <source>Scanned pages are read from the text that a program recognised in them: {pages}. It may have mistakes, and it has no pictures or marks.</source>
        <translation>Taranmış sayfalar, bir programın tanıdığı metinden okundu: {pages}. Bu metinde yanlışlar olabilir; resim ve işaret içermez.</translation>
    </message>
    <message>
        <source>page {page}</source>
        <translation>sayfa {page}</translation>
    </message>
    <message>
        <source>The PDF reader cannot be started: {reason}.</source>
        <translation>PDF okuyucu başlatılamıyor: {reason}.</translation>
    </message>
    <message>
        <source>The PDF was still not read after {seconds} seconds. Close other programs and try again, or split it up.</source>
        <translation>PDF {seconds} saniye içinde okunamadı. Diğer programları kapatıp yeniden deneyin ya da dosyayı parçalara bölün.</translation>
    </message>
    <message>
        <source>There is not enough memory to read the PDF. Close other programs, or split it up.</source>
        <translation>PDF&apos;yi okumak için yeterli bellek yok. Diğer programları kapatın ya da dosyayı parçalara bölün.</translation>
    </message>
    <message>
        <source>The PDF reader was stopped by the system or another program. That can happen when memory is short. Try again.</source>
        <translation>PDF okuyucuyu sistem ya da başka bir program durdurdu. Bellek azaldığında bu olabilir. Yeniden deneyin.</translation>
    </message>
    <message>
        <source>The PDF reader could not pass on what it read. Try again.</source>
        <translation>PDF okuyucu okuduklarını iletemedi. Yeniden deneyin.</translation>
    </message>
    <message>
        <source>The PDF reader does not load ({reason}). Install qtgames again.</source>
        <translation>PDF okuyucu yüklenemiyor ({reason}). qtgames&apos;i yeniden kurun.</translation>
    </message>
    <message>
        <source>The PDF reader crashed ({reason}). The file may be damaged.</source>
        <translation>PDF okuyucu çöktü ({reason}). Dosya bozuk olabilir.</translation>
    </message>
    <message>
        <source>The document holds text that only Word can unpack. Open it in Word, save it again, and choose that copy.</source>
        <translation>Belgede yalnızca Word&apos;ün açabildiği metin var. Belgeyi Word ile açıp yeniden kaydedin ve o kopyayı seçin.</translation>
    </message>
    <message>
        <source>Play it as it was read</source>
        <translation>Okunduğu gibi oyna</translation>
    </message>
    <message>
        <source>This file seems to be misread. {reason}</source>
        <translation>Bu dosya yanlış okunmuş görünüyor. {reason}</translation>
    </message>
    <message>
        <source>Words such as “{word}” stand among the options, and may be meant to mark them.</source>
        <translation>Seçeneklerin arasında “{word}” gibi sözcükler var; bunlar seçenekleri işaretlemek için yazılmış olabilir.</translation>
    </message>
    <message>
        <source>Its questions are repeated, such as “{text}”.</source>
        <translation>Soruları tekrarlanıyor, örneğin “{text}”.</translation>
    </message>
    <message>
        <source>Most of its lines are in no question: {unused:,} of {total:,}, such as “{text}”.</source>
        <translation>Satırlarının çoğu hiçbir soruda yer almıyor: {total:,} satırdan {unused:,} tanesi, örneğin “{text}”.</translation>
    </message>
    <message>
        <source>The package does not say which side of the card is which.</source>
        <translation>Paket, kartın hangi yüzünün ön yüz olduğunu belirtmiyor.</translation>
    </message>
    <message>
        <source>Capital letters mattered in the file. Here they do not.</source>
        <translation>Dosyada büyük-küçük harf ayrımı vardı. Burada yok.</translation>
    </message>
    <message>
        <source>A question can ask for one answer. This asks for {count}.</source>
        <translation>Bir soru yalnızca bir cevap isteyebilir. Bu soru {count} cevap istiyor.</translation>
    </message>
    <message>
        <source>The package does not hold the picture.</source>
        <translation>Resim pakette yok.</translation>
    </message>
    <message>
        <source>too many elements within each other</source>
        <translation>iç içe çok fazla öğe var</translation>
    </message>
    <message>
        <source>This file only lists its questions. Choose the whole zip that it came in.</source>
        <translation>Bu dosya soruları yalnızca listeliyor. İçinden çıktığı zip dosyasını seçin.</translation>
    </message>
    <message>
        <source>This course package holds no quiz in QTI. Export the quiz itself, as QTI or Common Cartridge.</source>
        <translation>Bu ders paketinde QTI biçiminde sınav yok. Sınavın kendisini QTI ya da Common Cartridge olarak dışa aktarın.</translation>
    </message>
    <message>
        <source>The package lacks the question file “{name}”.</source>
        <translation>Pakette “{name}” soru dosyası eksik.</translation>
    </message>
    <message>
        <source>The quiz also draws questions from a bank that is not in this file. Export the whole course to get them.</source>
        <translation>Sınav, bu dosyada olmayan bir bankadan da soru çekiyor. Onları almak için dersin tamamını dışa aktarın.</translation>
    </message>
    <message>
        <source>A second copy of “{text}”</source>
        <translation>“{text}” sorusunun ikinci kopyası</translation>
    </message>
    <message>
        <source>The answer is a pattern, which cannot be kept.</source>
        <translation>Cevap bir kalıp olarak verilmiş; bu korunamaz.</translation>
    </message>
    <message>
        <source>It may need a passage that is not shown with it.</source>
        <translation>Yanında gösterilmeyen bir metne dayanıyor olabilir.</translation>
    </message>
    <message>
        <source>The file&apos;s key does not fit the question&apos;s options.</source>
        <translation>Dosyadaki cevap anahtarı sorunun seçeneklerine uymuyor.</translation>
    </message>
    <message>
        <source>It is about a passage in another file, which is not read.</source>
        <translation>Başka bir dosyadaki, okunmayan bir metinle ilgili.</translation>
    </message>
    <message>
        <source>The options have no letters, and fewer or more lines than the others.</source>
        <translation>Seçeneklerin harfi yok ve satır sayısı diğerlerinden farklı.</translation>
    </message>
    <message>
        <source>The list of answers is not numbered as the questions are.</source>
        <translation>Cevap listesi sorularla aynı biçimde numaralanmamış.</translation>
    </message>
    <message>
        <source>The list of answers has numbers that no question has. Check that they match.</source>
        <translation>Cevap listesinde hiçbir soruda olmayan numaralar var. Eşleşip eşleşmediklerine bakın.</translation>
    </message>
    <message>
        <source>Its marks and answers name different options.</source>
        <translation>İşaretleri ve cevapları farklı seçenekleri gösteriyor.</translation>
    </message>
    <message>
        <source>The answer “{key}” has one option&apos;s letter and another&apos;s text.</source>
        <translation>“{key}” cevabında bir seçeneğin harfi, bir başkasının metni var.</translation>
    </message>
    <message>
        <source>The answer “{key}” may be an option&apos;s text or its place.</source>
        <translation>“{key}” cevabı bir seçeneğin metni de olabilir, sırası da.</translation>
    </message>
    <message>
        <source>The option that looks different is read as the right one.</source>
        <translation>Farklı görünen seçenek doğru olarak okundu.</translation>
    </message>
    <message>
        <source>Another option stands out too. Check the right answer.</source>
        <translation>Başka bir seçenek de öne çıkıyor. Doğru cevabı kontrol edin.</translation>
    </message>
    <message>
        <source>The options with “{sign}” are read as the right ones.</source>
        <translation>“{sign}” taşıyan seçenekler doğru olarak okundu.</translation>
    </message>
    <message>
        <source>The text or picture above this question is not shown with it.</source>
        <translation>Bu sorunun üstündeki metin ya da resim soruyla birlikte gösterilmiyor.</translation>
    </message>
    <message>
        <source>The row has more than an answer and its tolerance.</source>
        <translation>Satırda bir cevap ile hata payından fazlası var.</translation>
    </message>
    <message>
        <source>“{text}” is not followed by “correct” or “incorrect”.</source>
        <translation>“{text}” seçeneğinden sonra “correct” ya da “incorrect” gelmiyor.</translation>
    </message>
    <message>
        <source>The row “{text}” is not understood, and is not used.</source>
        <translation>“{text}” satırı anlaşılamadı ve kullanılmıyor.</translation>
    </message>
    <message>
        <source>There are two questions here. Put NewQuestion between them.</source>
        <translation>Burada iki soru var. Aralarına NewQuestion koyun.</translation>
    </message>
    <message>
        <source>“{text}” stands after an option, and is read with it.</source>
        <translation>“{text}” bir seçenekten sonra geliyor ve onunla birlikte okunuyor.</translation>
    </message>
    <message>
        <source>An option&apos;s marks, “{text}”, are not a number.</source>
        <translation>Bir seçeneğin puanı (“{text}”) sayı değil.</translation>
    </message>
    <message>
        <source>The answer “{text}” is a pattern, which cannot be kept.</source>
        <translation>“{text}” cevabı bir kalıp olduğu için korunamıyor.</translation>
    </message>
    <message>
        <source>This is a report of progress, and no question file. Open it in a spreadsheet.</source>
        <translation>Bu bir soru dosyası değil, bir gelişim raporu. Onu bir hesap tablosu programında açın.</translation>
    </message>
    <message numerus="yes">
        <source>{message} (Sheets: {names})</source>
        <comment>{message} (Sheet: {names})</comment>
        <translation>
            <numerusform>{message} (Sayfa: {names})</numerusform>
        </translation>
    </message>
    <message>
        <source>This repeats a question of the sheet “{name}”.</source>
        <translation>Bu, “{name}” sayfasındaki bir sorunun tekrarı.</translation>
    </message>
    <message>
        <source>The options above this question are used for it and those after it.</source>
        <translation>Bu sorunun üstündeki seçenekler, bu soruda ve sonrakilerde kullanıldı.</translation>
    </message>
</context>
<context>
    <name>board</name>
    <message>
        <source>Cell {cell}: {cause}</source>
        <translation>{cell}. kare: {cause}</translation>
    </message>
    <message>
        <source>A board has 5 to 12 columns and 5 to 12 rows.</source>
        <translation>Bir tahtada 5 ile 12 arasında sütun ve 5 ile 12 arasında satır olur.</translation>
    </message>
    <message>
        <source>a ? must lie before the last cell, from 1 on.</source>
        <translation>? işareti 1. kare ile sondan bir önceki kare arasında olmalı.</translation>
    </message>
    <message>
        <source>a ? cannot be where a jump starts.</source>
        <translation>yılanın ya da merdivenin başladığı yerde ? olamaz.</translation>
    </message>
    <message>
        <source>the jump to {end} leaves the board.</source>
        <translation>{end}. kare tahtanın dışında kalıyor.</translation>
    </message>
    <message>
        <source>no jump can start on the last cell.</source>
        <translation>son karede yılan ya da merdiven başlayamaz.</translation>
    </message>
    <message>
        <source>a ladder and a snake both start here.</source>
        <translation>burada hem merdiven hem yılan başlıyor.</translation>
    </message>
    <message>
        <source>a ladder must lead up, not to {end}.</source>
        <translation>merdiven yukarı çıkmalı; {end}. kareye gidemez.</translation>
    </message>
    <message>
        <source>a snake must lead down, not to {end}.</source>
        <translation>yılan aşağı inmeli; {end}. kareye gidemez.</translation>
    </message>
    <message>
        <source>the jump ends on {end}, where another starts.</source>
        <translation>vardığı {end}. karede başka bir yılan ya da merdiven başlıyor.</translation>
    </message>
    <message>
        <source>there is a ? here already.</source>
        <translation>burada zaten bir ? var.</translation>
    </message>
    <message>
        <source>a snake or a ladder starts here already.</source>
        <translation>burada zaten bir yılan ya da merdiven başlıyor.</translation>
    </message>
    <message>
        <source>a jump cannot end where it starts.</source>
        <translation>yılan ya da merdiven başladığı yerde bitemez.</translation>
    </message>
    <message>
        <source>the snakes on cells {first} to {last} are a wall that no roll gets past, so under these rules a player can be trapped for ever.</source>
        <translation>{first}–{last} karelerindeki yılanlar hiçbir zarın aşamayacağı bir duvar; bu kurallarla bir oyuncu sonsuza dek takılabilir.</translation>
    </message>
    <message>
        <source>every roll from here leads back, by a snake or after a ?, so under these rules a player can be trapped for ever.</source>
        <translation>buradan her atış, yılanla ya da bir sorunun ardından geri götürüyor; bu kurallarla bir oyuncu sonsuza dek takılabilir.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>no throw gets past the snakes after this cell, so in Rival race a player who answers right can be trapped for ever.</source>
        <translation>bu kareden sonraki yılanları hiçbir atış geçemiyor; Rakip yarışında doğru cevap veren oyuncu sonsuza dek takılabilir.</translation>
    </message>
</context>
<context>
    <name>boards</name>
    <message>
        <source>Lesson of {minutes} min</source>
        <translation>{minutes} dakikalık ders</translation>
    </message>
    <message>
        <source>You already have a board of this name.</source>
        <translation>Bu adda bir tahtanız zaten var.</translation>
    </message>
    <message>
        <source>Another window or program has changed the board.</source>
        <translation>Başka bir pencere ya da program tahtayı değiştirdi.</translation>
    </message>
    <message>
        <source>A board has no &quot;{name}&quot;.</source>
        <translation>Tahtada &quot;{name}&quot; diye bir alan yoktur.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>Orman</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Deniz Feneri</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Çayır</translation>
    </message>
    <message>
        <source>Owl Wood</source>
        <translation>Baykuş Korusu</translation>
    </message>
    <message>
        <source>Race course</source>
        <translation>Yarış pisti</translation>
    </message>
    <message>
        <source>A board needs a name to be saved.</source>
        <translation>Kaydetmek için tahtanın bir adı olmalı.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is a built-in board. Give yours another name.</source>
        <translation>&quot;{name}&quot; yerleşik bir tahta. Kendi tahtanıza başka bir ad verin.</translation>
    </message>
    <message>
        <source>The file cannot be deleted: {reason}.</source>
        <translation>Dosya silinemiyor: {reason}.</translation>
    </message>
    <message>
        <source>There is no board &quot;{name}&quot;. There are: {names}.</source>
        <translation>&quot;{name}&quot; adlı bir tahta yok. Tahtalar: {names}.</translation>
    </message>
</context>
<context>
    <name>classes</name>
    <message>
        <source>There is no class called “{name}”.</source>
        <translation>“{name}” adında bir sınıf yok.</translation>
    </message>
    <message>
        <source>The classes are: {names}</source>
        <translation>Sınıflar: {names}</translation>
    </message>
    <message>
        <source>Passed over: titles, headings and totals</source>
        <translation>Atlananlar: başlıklar ve toplamlar</translation>
    </message>
    <message>
        <source>Passed over: rows with no name</source>
        <translation>Atlananlar: ad içermeyen satırlar</translation>
    </message>
    <message>
        <source>Passed over: not pupils</source>
        <translation>Atlananlar: öğrenci olmayanlar</translation>
    </message>
    <message>
        <source>Passed over: hidden rows</source>
        <translation>Atlananlar: gizli satırlar</translation>
    </message>
    <message>
        <source>Passed over: sheets with no class list</source>
        <translation>Atlananlar: sınıf listesi olmayan sayfalar</translation>
    </message>
    <message>
        <source>There is room for {most} pupils, and this list would make it {total}. Shorten the list, or delete an old class.</source>
        <translation>En çok {most} öğrenciye yer var, bu listeyle sayı {total} olur. Listeyi kısaltın ya da eski bir sınıfı silin.</translation>
    </message>
    <message>
        <source>{name}, archived</source>
        <translation>{name}, arşivde</translation>
    </message>
    <message>
        <source>These look like questions, not a class list. Import them in the library.</source>
        <translation>Bunlar sınıf listesine değil, sorulara benziyor. Onları kitaplıkta içe aktarın.</translation>
    </message>
    <message>
        <source>A class list cannot be read from this kind of file. Save it as xlsx or CSV, or copy the names and paste them.</source>
        <translation>Bu tür bir dosyadan sınıf listesi okunamaz. Onu xlsx ya da CSV olarak kaydedin veya adları kopyalayıp yapıştırın.</translation>
    </message>
    <message>
        <source>The list has over {most} rows, which no class list needs.</source>
        <translation>Listenin satır sayısı {most} sınırını aşıyor. Hiçbir sınıf listesi bu kadar uzun olmaz.</translation>
    </message>
    <message>
        <source>Shortened to {most} letters</source>
        <translation>{most} harfe kısaltılanlar</translation>
    </message>
    <message>
        <source>Listed twice, and taken as one child</source>
        <translation>İki kez yazılmış, tek çocuk sayıldı</translation>
    </message>
    <message>
        <source>Numbered, as a classmate has the same name</source>
        <translation>Sınıfta adaşı olduğu için numara verildi</translation>
    </message>
    <message>
        <source>The other classes</source>
        <translation>Diğer sınıflar</translation>
    </message>
    <message>
        <source>{school_class} has two children called {name}</source>
        <translation>{school_class} sınıfında {name} adında iki çocuk var</translation>
    </message>
    <message>
        <source>{name} is the same pupil in {where} and {school_class}</source>
        <translation>{where} ve {school_class} sınıflarındaki {name} aynı öğrenci</translation>
    </message>
    <message>
        <source>{name} of {school_class} is {other} of {where}</source>
        <translation>{name} ({school_class}) ile {other} ({where}) aynı öğrenci</translation>
    </message>
    <message>
        <source>{name} of {school_class} is the player {other}</source>
        <translation>{name} ({school_class}) ile {other} adlı oyuncu aynı kişi</translation>
    </message>
    <message numerus="yes">
        <source>{count} new pupils</source>
        <comment>{count} new pupil</comment>
        <translation>
            <numerusform>{count} yeni öğrenci</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} who are players already</source>
        <comment>{count} who is a player already</comment>
        <translation>
            <numerusform>{count} kayıtlı oyuncu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} in it already</source>
        <comment>{count} in it already</comment>
        <translation>
            <numerusform>{count} öğrenci zaten sınıfta</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} (new class)</source>
        <translation>{name} (yeni sınıf)</translation>
    </message>
    <message numerus="yes">
        <source>and {count} more</source>
        <comment>and {count} more</comment>
        <translation>
            <numerusform>ve {count} tane daha</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Başka ad seç</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message numerus="yes">
        <source>Delete all: {count} pupils go too, with their answers, games and collections.</source>
        <comment>Delete all: {count} pupil goes too, with their answers, games and collection.</comment>
        <translation>
            <numerusform>Hepsini sil: {count} öğrenci de cevapları, oyunları ve koleksiyonlarıyla birlikte silinir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} pupils are in another class too, and stay.</source>
        <comment>{count} pupil is in another class too, and stays.</comment>
        <translation>
            <numerusform>{count} öğrenci başka bir sınıfta da olduğu için kalır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add {count} pupils</source>
        <comment>Add {count} pupil</comment>
        <translation>
            <numerusform>{count} öğrenci ekle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} pupils</source>
        <comment>{count} pupil</comment>
        <translation>
            <numerusform>{count} öğrenci</numerusform>
        </translation>
    </message>
    <message>
        <source>Archived, {pupils}</source>
        <translation>Arşivde, {pupils}</translation>
    </message>
    <message>
        <source>In no class</source>
        <translation>Sınıfsız</translation>
    </message>
    <message numerus="yes">
        <source>{count} ticked</source>
        <comment>{count} ticked</comment>
        <translation>
            <numerusform>{count} işaretli</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>colours</name>
    <message>
        <source>Black</source>
        <translation>Siyah</translation>
    </message>
    <message>
        <source>Dark blue</source>
        <translation>Lacivert</translation>
    </message>
    <message>
        <source>Dark green</source>
        <translation>Koyu yeşil</translation>
    </message>
    <message>
        <source>Dark teal</source>
        <translation>Koyu turkuaz</translation>
    </message>
    <message>
        <source>Dark red</source>
        <translation>Koyu kırmızı</translation>
    </message>
    <message>
        <source>Dark pink</source>
        <translation>Koyu pembe</translation>
    </message>
    <message>
        <source>Dark yellow</source>
        <translation>Koyu sarı</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gri</translation>
    </message>
    <message>
        <source>Dark grey</source>
        <translation>Koyu gri</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Mavi</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Yeşil</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turkuaz</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Kırmızı</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Pembe</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Sarı</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Beyaz</translation>
    </message>
</context>
<context>
    <name>conflicts</name>
    <message>
        <source>“{name}” has changed meanwhile</source>
        <translation>“{name}” bu arada değişti</translation>
    </message>
    <message>
        <source>Another window or program has changed or renamed it.</source>
        <translation>Başka bir pencere ya da program içeriğini veya adını değiştirdi.</translation>
    </message>
    <message>
        <source>If you keep both, yours is named “{name}”.</source>
        <translation>İkisi de kalırsa sizinkinin adı “{name}” olur.</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>İkisi de kalsın</translation>
    </message>
    <message>
        <source>If you replace it, the other changes are lost.</source>
        <translation>Üzerine yazarsanız diğer değişiklikler kaybolur.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Üzerine yaz</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>“{name}” is no longer there</source>
        <translation>“{name}” artık yerinde yok</translation>
    </message>
    <message>
        <source>Another window or program has deleted or moved it.</source>
        <translation>Başka bir pencere ya da program onu sildi veya taşıdı.</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Yeniden kaydet</translation>
    </message>
</context>
<context>
    <name>crashes</name>
    <message>
        <source>That did not work</source>
        <translation>Bu işlem yapılamadı</translation>
    </message>
    <message>
        <source>That was a fault in qtgames, not yours. The details are in {log}</source>
        <translation>Hata sizde değil, qtgames uygulamasında. Ayrıntılar şurada: {log}</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Bir şeyler ters gitti</translation>
    </message>
</context>
<context>
    <name>diamond</name>
    <message>
        <source>1 to 3 choose a category, A to F or 1 to 6 answer, S skips, P starts Part 2, Esc pauses.</source>
        <translation>1–3 zorluk seçer, A–F ya da 1–6 cevaplar, S atlar, P 2. bölümü başlatır, Esc duraklatır.</translation>
    </message>
    <message>
        <source>Part 1: answer</source>
        <translation>1. bölüm: cevapla</translation>
    </message>
    <message>
        <source>Points buy time</source>
        <translation>Puanlar süre kazandırır</translation>
    </message>
    <message>
        <source>Part 2: gather</source>
        <translation>2. bölüm: topla</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Puanın</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message numerus="yes">
        <source>{count} points</source>
        <comment>{count} point</comment>
        <translation>
            <numerusform>{count} puan</numerusform>
        </translation>
    </message>
    <message>
        <source>Each point buys 3 seconds of play.</source>
        <translation>Her puan 3 saniye oyun kazandırır.</translation>
    </message>
    <message>
        <source>Each point buys 1 second of play.</source>
        <translation>Her puan 1 saniye oyun kazandırır.</translation>
    </message>
    <message>
        <source>Every 3 points buy 1 second of play.</source>
        <translation>Her 3 puan 1 saniye oyun kazandırır.</translation>
    </message>
    <message>
        <source>A wrong answer ends a streak.</source>
        <translation>Yanlış cevap seriyi bitirir.</translation>
    </message>
    <message>
        <source>A wrong answer costs nothing.</source>
        <translation>Yanlış cevap puan götürmez.</translation>
    </message>
    <message>
        <source>Choose a category</source>
        <translation>Bir zorluk seç</translation>
    </message>
    <message>
        <source>Ask and answer</source>
        <translation>Sor ve cevapla</translation>
    </message>
    <message>
        <source>Question {number} of {count}</source>
        <translation>Soru {number} / {count}</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Sıradaki soru</translation>
    </message>
    <message>
        <source>Start Part 2</source>
        <translation>2. bölüme geç</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Sıranı bitir</translation>
    </message>
    <message>
        <source>A right answer earns 10, 30 or 50 points, by category.</source>
        <translation>Doğru cevap, zorluğuna göre 10, 30 ya da 50 puan getirir.</translation>
    </message>
    <message>
        <source>Players with a difficulty of their own earn 30 for each.</source>
        <translation>Kendi zorluğu olan oyuncular her doğruda 30 puan alır.</translation>
    </message>
    <message>
        <source>Right answers in a row add a bonus to the score: {step} more each time, up to {most}.</source>
        <translation>Üst üste doğrular bonus getirir: her seferinde {step} puan artar, en çok {most} olur.</translation>
    </message>
    <message numerus="yes">
        <source>A turn has {count} questions.</source>
        <comment>A turn has {count} question.</comment>
        <translation>
            <numerusform>Bir sırada {count} soru var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are {count} rounds.</source>
        <comment>There is {count} round.</comment>
        <translation>
            <numerusform>Oyun {count} tur sürer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} diamonds gathered
Next: {coming}</source>
        <comment>{count} diamond gathered
Next: {coming}</comment>
        <translation>
            <numerusform>{count} elmas toplandı
Sıradaki: {coming}</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer as many as you like.</source>
        <translation>İstediğin kadar soru cevapla.</translation>
    </message>
    <message>
        <source>Move the wand with the four buttons, the arrow keys or W, A, S and D.</source>
        <translation>Değneği dört düğmeyle, ok tuşlarıyla ya da W, A, S, D ile gezdir.</translation>
    </message>
    <message>
        <source>Take the last diamond, and more appear.</source>
        <translation>Son elması alınca yenileri çıkar.</translation>
    </message>
    <message>
        <source>Rocks are in the way, but there is always a route.</source>
        <translation>Yolda kayalar var, ama her zaman bir geçit bulunur.</translation>
    </message>
    <message>
        <source>Your points from the questions, and 100 for each diamond.</source>
        <translation>Sorulardan aldığın puanlar, ayrıca her elmas için 100 puan.</translation>
    </message>
    <message>
        <source>Players take turns, and the highest score wins.</source>
        <translation>Sırayla oynanır, en çok puan toplayan kazanır.</translation>
    </message>
    <message>
        <source>Up {count}. Basket: {basket}.</source>
        <translation>{count} yukarı. Sepet: {basket}.</translation>
    </message>
    <message>
        <source>Down {count}. Basket: {basket}.</source>
        <translation>{count} aşağı. Sepet: {basket}.</translation>
    </message>
    <message>
        <source>Left {count}. Basket: {basket}.</source>
        <translation>{count} sola. Sepet: {basket}.</translation>
    </message>
    <message>
        <source>Right {count}. Basket: {basket}.</source>
        <translation>{count} sağa. Sepet: {basket}.</translation>
    </message>
    <message>
        <source>Round {round} of {count}</source>
        <translation>Tur {round} / {count}</translation>
    </message>
    <message>
        <source>{name}: +{points}</source>
        <translation>{name}: +{points}</translation>
    </message>
    <message>
        <source>{points} from questions + {count} × 100 from diamonds</source>
        <translation>Sorulardan {points} + elmaslardan {count} × 100</translation>
    </message>
    <message>
        <source>A batch has 3 to 10 diamonds, each on a cell of its own.</source>
        <translation>Bir seferde 3 ile 10 arasında elmas çıkar; her biri ayrı bir karede olur.</translation>
    </message>
    <message>
        <source>{place} is not a free cell that the tool can reach.</source>
        <translation>{place}, değneğin ulaşabileceği boş bir kare değil.</translation>
    </message>
    <message>
        <source>The tool and the rocks need a cell each, inside the matrix.</source>
        <translation>Değnek ve kayalar, oyun alanının içinde ayrı karelerde olmalı.</translation>
    </message>
    <message>
        <source>The rocks wall off part of the matrix.</source>
        <translation>Kayalar oyun alanının bir bölümünü kapatıyor.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Oyun bitti.</translation>
    </message>
    <message>
        <source>This turn has no questions left.</source>
        <translation>Bu sıra için soru kalmadı.</translation>
    </message>
    <message>
        <source>That cannot be done in Part 1.</source>
        <translation>Bu, 1. bölümde yapılamaz.</translation>
    </message>
    <message>
        <source>The answer needs a category.</source>
        <translation>Cevabın bir zorluğu olmalı.</translation>
    </message>
    <message>
        <source>The category is not that of the question.</source>
        <translation>Zorluk, sorunun zorluğuyla aynı değil.</translation>
    </message>
    <message>
        <source>With no points there is no time to play.</source>
        <translation>Puan olmadan oyun süresi de olmaz.</translation>
    </message>
    <message numerus="yes">
        <source>The rules ask for {count} rocks.</source>
        <comment>The rules ask for {count} rock.</comment>
        <translation>
            <numerusform>Kurallara göre {count} kaya olmalı.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are diamonds left.</source>
        <translation>Toplanmamış elmaslar var.</translation>
    </message>
    <message>
        <source>That cannot be done in Part 2.</source>
        <translation>Bu, 2. bölümde yapılamaz.</translation>
    </message>
    <message numerus="yes">
        <source>{category}: for {count} points</source>
        <comment>{category}: for {count} point</comment>
        <translation>
            <numerusform>{category}: {count} puan için</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dice</name>
    <message>
        <source>Press any key to continue...</source>
        <translation>Devam etmek için bir tuşa bas...</translation>
    </message>
    <message>
        <source>Hit ESC to exit, any other key to roll again...</source>
        <translation>Çıkmak için ESC, yeniden atmak için başka bir tuşa bas...</translation>
    </message>
    <message>
        <source>Shaking dice now...</source>
        <translation>Zarlar sallanıyor...</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Ad:</translation>
    </message>
    <message>
        <source>Student number:</source>
        <translation>Öğrenci numarası:</translation>
    </message>
    <message>
        <source>Set:</source>
        <translation>Şube:</translation>
    </message>
    <message>
        <source>This program rolls two dice.</source>
        <translation>Bu program iki zar atar.</translation>
    </message>
    <message>
        <source>Sum: {first} + {second} = {total}</source>
        <translation>Toplam: {first} + {second} = {total}</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} rolls so far</source>
        <comment>{count:,} roll so far</comment>
        <translation>
            <numerusform>Şimdiye dek {count:,} atış</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} rolls</source>
        <comment>{count:,} roll</comment>
        <translation>
            <numerusform>{count:,} atış</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>documents</name>
    <message>
        <source>Format {version} needs a newer release of qtgames.</source>
        <translation>{version} numaralı biçim için daha yeni bir qtgames sürümü gerekir.</translation>
    </message>
    <message>
        <source>There is no format {version}.</source>
        <translation>{version} numaralı bir biçim yok.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is missing.</source>
        <translation>&quot;{key}&quot; eksik.</translation>
    </message>
    <message>
        <source>a list of {count}</source>
        <translation>{count} öğeli bir liste</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>bir tam sayı</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>bir sayı</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ya da false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>metin</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>bir liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>bir nesne</translation>
    </message>
    <message>
        <source>keyed by numbers</source>
        <translation>sayı anahtarlı</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be {wanted}, not {found}.</source>
        <translation>&quot;{key}&quot;, {found} değil, {wanted} olmalı.</translation>
    </message>
    <message>
        <source>line {line}, column {column}: This is not valid JSON: {why}.</source>
        <translation>{line}. satır, {column}. sütun: Bu geçerli bir JSON değil: {why}.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8. Save it again as UTF-8.</source>
        <translation>Dosya UTF-8 değil. UTF-8 olarak yeniden kaydedin.</translation>
    </message>
    <message>
        <source>This is not readable JSON.</source>
        <translation>Bu, okunabilir bir JSON değil.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; and &quot;{other}&quot; do not agree.</source>
        <translation>&quot;{key}&quot; ile &quot;{other}&quot; birbirini tutmuyor.</translation>
    </message>
    <message>
        <source>The file must hold one JSON object.</source>
        <translation>Dosyada tek bir JSON nesnesi olmalı.</translation>
    </message>
    <message>
        <source>Cell {key}: two jumps start here.</source>
        <translation>{key}. kare: burada iki yılan ya da merdiven başlıyor.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is given twice.</source>
        <translation>&quot;{key}&quot; iki kez verilmiş.</translation>
    </message>
    <message>
        <source>Did you mean &quot;{name}&quot;?</source>
        <translation>&quot;{name}&quot; demek istemiş olabilir misiniz?</translation>
    </message>
    <message>
        <source>There are: {names}.</source>
        <translation>Geçerli adlar: {names}.</translation>
    </message>
    <message>
        <source>&quot;content&quot; and &quot;options&quot; differ in length.</source>
        <translation>&quot;content&quot; ile &quot;options&quot; aynı uzunlukta değil.</translation>
    </message>
</context>
<context>
    <name>drills</name>
    <message>
        <source>Times tables</source>
        <translation>Çarpım tablosu</translation>
    </message>
    <message>
        <source>What is {expression}?</source>
        <translation>{expression} kaç eder?</translation>
    </message>
    <message>
        <source>Multiplication</source>
        <translation>Çarpma</translation>
    </message>
    <message>
        <source>Check it backwards: {working}.</source>
        <translation>Sağlamasını yap: {working}.</translation>
    </message>
    <message>
        <source>Take two steps: {first}, then {second}.</source>
        <translation>İki adımda yap: önce {first}, sonra {second}.</translation>
    </message>
    <message>
        <source>Addition</source>
        <translation>Toplama</translation>
    </message>
    <message>
        <source>Subtraction</source>
        <translation>Çıkarma</translation>
    </message>
    <message>
        <source>Count on from {start}: {numbers}.</source>
        <translation>{start} sayısından ileri say: {numbers}.</translation>
    </message>
    <message>
        <source>Count back from {start}: {numbers}.</source>
        <translation>{start} sayısından geri say: {numbers}.</translation>
    </message>
    <message>
        <source>Split {number} into tens and ones: {working}.</source>
        <translation>{number} sayısını onluk ve birliklerine ayır: {working}.</translation>
    </message>
    <message>
        <source>Go one step on in the table: {working}.</source>
        <translation>Tabloda bir adım ilerle: {working}.</translation>
    </message>
    <message>
        <source>Dividing undoes multiplying: {working}.</source>
        <translation>Bölme, çarpmanın tersidir: {working}.</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Bölme</translation>
    </message>
    <message>
        <source>What is {part} of {whole}?</source>
        <translation>{whole} sayısının {part} kadarı kaçtır?</translation>
    </message>
    <message>
        <source>Divide by the bottom number: {working}.</source>
        <translation>Paydaya böl: {working}.</translation>
    </message>
    <message>
        <source>Divide by the bottom, multiply by the top: {working}.</source>
        <translation>Paydaya böl, payla çarp: {working}.</translation>
    </message>
    <message>
        <source>Fractions of amounts</source>
        <translation>Bir çokluğun kesri</translation>
    </message>
    <message>
        <source>Find the missing number: {equation}</source>
        <translation>Eksik sayıyı bul: {equation}</translation>
    </message>
    <message>
        <source>Treat both alike: {bottom}, so {top}.</source>
        <translation>Paya da paydaya da aynısını yap: {bottom}, öyleyse {top}.</translation>
    </message>
    <message>
        <source>Equivalent fractions</source>
        <translation>Denk kesirler</translation>
    </message>
    <message>
        <source>Adding fractions</source>
        <translation>Kesirlerde toplama</translation>
    </message>
    <message>
        <source>Subtracting fractions</source>
        <translation>Kesirlerde çıkarma</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Sayma</translation>
    </message>
    <message>
        <source>Adding dots</source>
        <translation>Nokta toplama</translation>
    </message>
    <message>
        <source>Which has more?</source>
        <translation>Hangisi daha çok?</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Şekiller</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Örüntüler</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Eksiltme</translation>
    </message>
    <message>
        <source>Missing numbers</source>
        <translation>Eksik sayılar</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>Farklı olan</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Gölgeler</translation>
    </message>
    <message>
        <source>Big and small</source>
        <translation>Büyük ve küçük</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Renkler</translation>
    </message>
    <message>
        <source>Missing halves</source>
        <translation>Eksik yarılar</translation>
    </message>
    <message>
        <source>The pieces are one size, so the bottom stays: {working}.</source>
        <translation>Parçalar eş olduğu için payda değişmez: {working}.</translation>
    </message>
    <message>
        <source>Give both the same bottom first: {working}.</source>
        <translation>Önce paydaları eşitle: {working}.</translation>
    </message>
    <message>
        <source>Multiply the tops, and then the bottoms: {working}.</source>
        <translation>Önce payları, sonra paydaları çarp: {working}.</translation>
    </message>
    <message>
        <source>Multiplying fractions</source>
        <translation>Kesirlerde çarpma</translation>
    </message>
    <message>
        <source>Flip the second fraction and multiply: {working}.</source>
        <translation>İkinci kesri ters çevirip çarp: {working}.</translation>
    </message>
    <message>
        <source>Dividing fractions</source>
        <translation>Kesirlerde bölme</translation>
    </message>
</context>
<context>
    <name>early</name>
    <message>
        <source>pink</source>
        <translation>pembe</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>mavi</translation>
    </message>
    <message>
        <source>green</source>
        <translation>yeşil</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>sarı</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>mor</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>daire</translation>
    </message>
    <message>
        <source>square</source>
        <translation>kare</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>üçgen</translation>
    </message>
    <message>
        <source>star</source>
        <translation>yıldız</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>kalp</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>dikdörtgen</translation>
    </message>
    <message>
        <source>oval</source>
        <translation>oval</translation>
    </message>
    <message>
        <source>pentagon</source>
        <translation>beşgen</translation>
    </message>
    <message>
        <source>hexagon</source>
        <translation>altıgen</translation>
    </message>
    <message numerus="yes">
        <source>{count} dots</source>
        <comment>{count} dot</comment>
        <translation>
            <numerusform>{count} nokta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} gems</source>
        <comment>{count} gem</comment>
        <translation>
            <numerusform>{count} taş</numerusform>
        </translation>
    </message>
    <message>
        <source>Gem.</source>
        <translation>Taş.</translation>
    </message>
    <message>
        <source>How many gems?</source>
        <translation>Kaç taş var?</translation>
    </message>
    <message>
        <source>How many can you see?</source>
        <translation>Kaç tane görüyorsun?</translation>
    </message>
    <message>
        <source>Count them: {numbers}.</source>
        <translation>Say bakalım: {numbers}.</translation>
    </message>
    <message>
        <source>Two dice, with {first} and {second}.</source>
        <translation>İki zar: {first} ve {second}.</translation>
    </message>
    <message>
        <source>How many dots in all?</source>
        <translation>Toplam kaç nokta var?</translation>
    </message>
    <message>
        <source>Three heaps. The largest is ringed.</source>
        <translation>Üç öbek. En büyüğü halka içinde.</translation>
    </message>
    <message>
        <source>Which has more than the others?</source>
        <translation>Hangisinde ötekilerden daha çok var?</translation>
    </message>
    <message>
        <source>{most} is more than {next}.</source>
        <translation>{most}, {next} sayısından büyüktür.</translation>
    </message>
    <message>
        <source>In all: {count}. Crossed out: {taken}.</source>
        <translation>Toplam: {count}. Üstü çizili: {taken}.</translation>
    </message>
    <message>
        <source>{count} take away {taken} leaves {left}.</source>
        <translation>{count} eksi {taken}, {left} eder.</translation>
    </message>
    <message>
        <source>How many are left?</source>
        <translation>Kaç tane kaldı?</translation>
    </message>
    <message>
        <source>Which number is missing?</source>
        <translation>Hangi sayı eksik?</translation>
    </message>
    <message>
        <source>Find the shape: {shape}.</source>
        <translation>Şekli bul: {shape}.</translation>
    </message>
    <message>
        <source>A dotted outline.</source>
        <translation>Noktalarla çizilmiş bir şekil.</translation>
    </message>
    <message>
        <source>Six shapes. The odd one is ringed.</source>
        <translation>Altı şekil. Farklı olan halka içinde.</translation>
    </message>
    <message>
        <source>Which is the odd one out?</source>
        <translation>Hangisi farklı?</translation>
    </message>
    <message>
        <source>The others are all the same thing.</source>
        <translation>Ötekilerin hepsi aynı şey.</translation>
    </message>
    <message>
        <source>The others are all the same colour.</source>
        <translation>Ötekilerin hepsi aynı renk.</translation>
    </message>
    <message>
        <source>Which is a different colour?</source>
        <translation>Hangisinin rengi farklı?</translation>
    </message>
    <message>
        <source>The others are all animals.</source>
        <translation>Ötekilerin hepsi hayvan.</translation>
    </message>
    <message>
        <source>The others are all things to eat.</source>
        <translation>Ötekilerin hepsi yiyecek.</translation>
    </message>
    <message>
        <source>The others are all things to ride in.</source>
        <translation>Ötekilerin hepsi taşıt.</translation>
    </message>
    <message>
        <source>Whose shadow is this?</source>
        <translation>Bu neyin gölgesi?</translation>
    </message>
    <message>
        <source>A shadow.</source>
        <translation>Bir gölge.</translation>
    </message>
    <message>
        <source>A shape stays the same when it is turned.</source>
        <translation>Bir şekil döndürülünce değişmez.</translation>
    </message>
    <message>
        <source>Which is the biggest?</source>
        <translation>Hangisi en büyük?</translation>
    </message>
    <message>
        <source>Which is the smallest?</source>
        <translation>Hangisi en küçük?</translation>
    </message>
    <message>
        <source>Which is the longest?</source>
        <translation>Hangisi en uzun?</translation>
    </message>
    <message>
        <source>Which is the shortest?</source>
        <translation>Hangisi en kısa?</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>kalem</translation>
    </message>
    <message>
        <source>{thing}, size {size}</source>
        <translation>{thing}, boy {size}</translation>
    </message>
    <message>
        <source>Three sizes. One is ringed.</source>
        <translation>Üç boy. Biri halka içinde.</translation>
    </message>
    <message>
        <source>A splash of paint.</source>
        <translation>Bir boya lekesi.</translation>
    </message>
    <message>
        <source>Which is the same colour?</source>
        <translation>Hangisi aynı renk?</translation>
    </message>
    <message>
        <source>The colour is {colour}.</source>
        <translation>Bu renk {colour}.</translation>
    </message>
    <message>
        <source>Find the other half.</source>
        <translation>Öteki yarısını bul.</translation>
    </message>
    <message>
        <source>Half of a picture.</source>
        <translation>Bir resmin yarısı.</translation>
    </message>
    <message>
        <source>What comes next?</source>
        <translation>Sırada ne var?</translation>
    </message>
    <message>
        <source>Again and again: {shapes}.</source>
        <translation>Tekrar tekrar: {shapes}.</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>balık</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>ördek</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>kedi</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>tavşan</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>salyangoz</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>kelebek</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>uğur böceği</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>kaplumbağa</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>kurbağa</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>baykuş</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>elma</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>armut</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>muz</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>havuç</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>çilek</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>kiraz</translation>
    </message>
    <message>
        <source>car</source>
        <translation>araba</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>otobüs</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>tekne</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>roket</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>uçak</translation>
    </message>
    <message>
        <source>train</source>
        <translation>tren</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>ağaç</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>çiçek</translation>
    </message>
    <message>
        <source>house</source>
        <translation>ev</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>balon</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>şemsiye</translation>
    </message>
</context>
<context>
    <name>encodings</name>
    <message>
        <source>Western</source>
        <translation>Batı Avrupa</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkçe</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Orta Avrupa</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltık</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kiril</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Yunanca</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>İbranice</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arapça</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tayca</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonca</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Korece</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Çince</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>The file is larger than the limit of {limit} MB.</source>
        <translation>Dosya {limit} MB sınırını aşıyor.</translation>
    </message>
    <message>
        <source>Another program is using the file.</source>
        <translation>Dosyayı başka bir program kullanıyor.</translation>
    </message>
    <message>
        <source>A newer release of qtgames made this file. It is left as it is.</source>
        <translation>Bu dosyayı daha yeni bir qtgames sürümü oluşturmuş. Dosyaya dokunulmadı.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Bu bir dosya değil, klasör.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Böyle bir dosya yok.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Dosya okunamıyor: {reason}.</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>Dosya yazılamıyor: {reason}.</translation>
    </message>
    <message>
        <source>The file seems to be open in another program. Close it there first.</source>
        <translation>Dosya başka bir programda açık görünüyor. Önce orada kapatın.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>Klasör okunamıyor: {reason}.</translation>
    </message>
</context>
<context>
    <name>fonts</name>
    <message>
        <source>This computer has no font for {scripts}, so you see empty boxes.</source>
        <translation>Bu bilgisayarda {scripts} için yazı tipi yok; bu yüzden boş kutular görünür.</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Çince</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonca</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Korece</translation>
    </message>
    <message>
        <source>Hindi (Devanagari)</source>
        <translation>Hintçe (Devanagari)</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arapça</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>İbranice</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>Bengalce</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tayca</translation>
    </message>
    <message>
        <source>emoji</source>
        <translation>emojiler</translation>
    </message>
    <message>
        <source>some symbols</source>
        <translation>bazı simgeler</translation>
    </message>
    <message>
        <source>Add the language in Windows Settings, under Time &amp; language, then restart qtgames.</source>
        <translation>Dili Windows Ayarları’nda Zaman ve dil bölümünden ekleyin, sonra qtgames’i yeniden başlatın.</translation>
    </message>
    <message>
        <source>Install {fonts}, then restart qtgames.</source>
        <translation>Şunları kurun, sonra qtgames’i yeniden başlatın: {fonts}</translation>
    </message>
</context>
<context>
    <name>formulas</name>
    <message>
        <source>The formula is longer than {limit} characters.</source>
        <translation>Formül {limit} karakterden uzun.</translation>
    </message>
    <message>
        <source>The formula has more than {limit} levels inside one another.</source>
        <translation>Formülde iç içe en çok {limit} düzey olabilir.</translation>
    </message>
    <message>
        <source>The formula has more than {limit} parts.</source>
        <translation>Formülde en çok {limit} parça olabilir.</translation>
    </message>
    <message>
        <source>The formula has more than {limit} lines.</source>
        <translation>Formülde en çok {limit} satır olabilir.</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>Formül boş.</translation>
    </message>
    <message>
        <source>The formula’s curly braces do not pair up.</source>
        <translation>Formüldeki süslü parantezler eşleşmiyor.</translation>
    </message>
    <message>
        <source>The command {name} is not known.</source>
        <translation>{name} komutu tanınmıyor.</translation>
    </message>
    <message>
        <source>The colour “{name}” is not known.</source>
        <translation>“{name}” rengi tanınmıyor.</translation>
    </message>
    <message>
        <source>The other half of {name} is missing.</source>
        <translation>{name} ifadesinin öteki yarısı eksik.</translation>
    </message>
    <message>
        <source>Something is missing after {name}.</source>
        <translation>{name} sonrasında bir şey eksik.</translation>
    </message>
    <message>
        <source>The sign {name} is used twice in a row. Put curly braces round one part.</source>
        <translation>{name} işareti art arda iki kez kullanılmış. Bir bölümü süslü parantez içine alın.</translation>
    </message>
    <message>
        <source>The MathML is not well formed.</source>
        <translation>MathML düzgün yazılmamış.</translation>
    </message>
    <message>
        <source>The MathML element {name} cannot be drawn.</source>
        <translation>{name} MathML öğesi çizilemiyor.</translation>
    </message>
    <message>
        <source>double bond</source>
        <translation>çift bağ</translation>
    </message>
    <message>
        <source>triple bond</source>
        <translation>üçlü bağ</translation>
    </message>
    <message>
        <source>{number} percent</source>
        <translation>yüzde {number}</translation>
    </message>
    <message>
        <source>{whole} and {fraction}</source>
        <translation>{whole} tam {fraction}</translation>
    </message>
    <message>
        <source>{start} {digits} recurring</source>
        <translation>{start} devirli {digits}</translation>
    </message>
    <message>
        <source>point</source>
        <translation>virgül</translation>
    </message>
    <message>
        <source>{function} of {value}</source>
        <translation>{function} {value}</translation>
    </message>
    <message>
        <source>{top} choose {bottom}</source>
        <translation>kombinasyon {top}, {bottom}</translation>
    </message>
    <message>
        <source>{top} over {bottom}</source>
        <translation>{top} bölü {bottom}</translation>
    </message>
    <message>
        <source>the fraction with {top} on top and {bottom} below</source>
        <translation>payı {top}, paydası {bottom} olan kesir</translation>
    </message>
    <message>
        <source>the square root of {body}</source>
        <translation>karekök {body}</translation>
    </message>
    <message>
        <source>the cube root of {body}</source>
        <translation>küpkök {body}</translation>
    </message>
    <message>
        <source>the root of order {index} of {body}</source>
        <translation>derecesi {index} olan kök {body}</translation>
    </message>
    <message>
        <source>end of root</source>
        <translation>kök sonu</translation>
    </message>
    <message>
        <source>{operation} from {start} to {end} of</source>
        <translation>{start} ile {end} arasında {operation}</translation>
    </message>
    <message>
        <source>log to base {base} of</source>
        <translation>logaritma {base} tabanında</translation>
    </message>
    <message>
        <source>{base} sub {index}</source>
        <translation>{base} alt {index}</translation>
    </message>
    <message>
        <source>{base} squared</source>
        <translation>{base} kare</translation>
    </message>
    <message>
        <source>{base} cubed</source>
        <translation>{base} küp</translation>
    </message>
    <message>
        <source>{base} to the power of {power}</source>
        <translation>{base} üssü {power}</translation>
    </message>
    <message>
        <source>end of power</source>
        <translation>üs sonu</translation>
    </message>
    <message>
        <source>the absolute value of {body}</source>
        <translation>mutlak değer {body}</translation>
    </message>
    <message>
        <source>times</source>
        <translation>çarpı</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>bölü</translation>
    </message>
    <message>
        <source>is less than or equal to</source>
        <translation>küçük eşittir</translation>
    </message>
    <message>
        <source>is greater than or equal to</source>
        <translation>büyük eşittir</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>artı</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>eksi</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <translation>artı eksi</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>eşittir</translation>
    </message>
    <message>
        <source>is to</source>
        <translation>bölü</translation>
    </message>
    <message>
        <source>is not equal to</source>
        <translation>eşit değildir</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>yaklaşık</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>küçüktür</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>büyüktür</translation>
    </message>
    <message>
        <source>is equivalent to</source>
        <translation>denktir</translation>
    </message>
    <message>
        <source>is congruent to</source>
        <translation>eştir</translation>
    </message>
    <message>
        <source>is similar to</source>
        <translation>benzerdir</translation>
    </message>
    <message>
        <source>is proportional to</source>
        <translation>orantılıdır</translation>
    </message>
    <message>
        <source>is parallel to</source>
        <translation>paraleldir</translation>
    </message>
    <message>
        <source>is perpendicular to</source>
        <translation>diktir</translation>
    </message>
    <message>
        <source>is an element of</source>
        <translation>elemanıdır</translation>
    </message>
    <message>
        <source>is not an element of</source>
        <translation>elemanı değildir</translation>
    </message>
    <message>
        <source>is a subset of</source>
        <translation>alt kümesidir</translation>
    </message>
    <message>
        <source>union</source>
        <translation>birleşim</translation>
    </message>
    <message>
        <source>intersection</source>
        <translation>kesişim</translation>
    </message>
    <message>
        <source>the empty set</source>
        <translation>boş küme</translation>
    </message>
    <message>
        <source>goes to</source>
        <translation>gider</translation>
    </message>
    <message>
        <source>implies</source>
        <translation>ise</translation>
    </message>
    <message>
        <source>if and only if</source>
        <translation>ancak ve ancak</translation>
    </message>
    <message>
        <source>is in equilibrium with</source>
        <translation>denge oku</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>aç parantez</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>kapa parantez</translation>
    </message>
    <message>
        <source>open curly bracket</source>
        <translation>aç küme parantezi</translation>
    </message>
    <message>
        <source>close curly bracket</source>
        <translation>kapa küme parantezi</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>sonsuz</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>derece</translation>
    </message>
    <message>
        <source>prime</source>
        <translation>üssü</translation>
    </message>
    <message>
        <source>factorial</source>
        <translation>faktöriyel</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>açı</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>üçgen</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>boşluk</translation>
    </message>
    <message>
        <source>root</source>
        <translation>kök</translation>
    </message>
    <message>
        <source>and so on</source>
        <translation>ve böyle sürer</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>toplam</translation>
    </message>
    <message>
        <source>the product</source>
        <translation>çarpım</translation>
    </message>
    <message>
        <source>the integral</source>
        <translation>integral</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>alfa</translation>
    </message>
    <message>
        <source>gamma</source>
        <translation>gama</translation>
    </message>
    <message>
        <source>theta</source>
        <translation>teta</translation>
    </message>
    <message>
        <source>phi</source>
        <translation>fi</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>sinüs</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>kosinüs</translation>
    </message>
    <message>
        <source>tangent</source>
        <translation>tanjant</translation>
    </message>
    <message>
        <source>cotangent</source>
        <translation>kotanjant</translation>
    </message>
    <message>
        <source>natural log</source>
        <translation>doğal logaritma</translation>
    </message>
    <message>
        <source>the limit</source>
        <translation>limit</translation>
    </message>
    <message>
        <source>yields</source>
        <translation>verir</translation>
    </message>
    <message>
        <source>dot</source>
        <translation>nokta</translation>
    </message>
    <message>
        <source>given off as gas</source>
        <translation>gaz olarak çıkar</translation>
    </message>
    <message>
        <source>as a precipitate</source>
        <translation>çökelek olarak</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>katı</translation>
    </message>
    <message>
        <source>liquid</source>
        <translation>sıvı</translation>
    </message>
    <message>
        <source>gas</source>
        <translation>gaz</translation>
    </message>
    <message>
        <source>aqueous</source>
        <translation>suda</translation>
    </message>
    <message>
        <source>vector {body}</source>
        <translation>{body} vektörü</translation>
    </message>
    <message>
        <source>{body} bar</source>
        <translation>{body} üstü çizgili</translation>
    </message>
    <message>
        <source>{body} hat</source>
        <translation>{body} şapka</translation>
    </message>
    <message>
        <source>angle {body}</source>
        <translation>{body} açısı</translation>
    </message>
    <message>
        <source>arc {body}</source>
        <translation>{body} yayı</translation>
    </message>
    <message numerus="yes">
        <source>{count} halves</source>
        <comment>{count} half</comment>
        <translation>
            <numerusform>ikide {count}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} thirds</source>
        <comment>{count} third</comment>
        <translation>
            <numerusform>üçte {count}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} quarters</source>
        <comment>{count} quarter</comment>
        <translation>
            <numerusform>dörtte {count}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} fifths</source>
        <comment>{count} fifth</comment>
        <translation>
            <numerusform>beşte {count}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} sixths</source>
        <comment>{count} sixth</comment>
        <translation>
            <numerusform>altıda {count}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} sevenths</source>
        <comment>{count} seventh</comment>
        <translation>
            <numerusform>yedide {count}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} eighths</source>
        <comment>{count} eighth</comment>
        <translation>
            <numerusform>sekizde {count}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} ninths</source>
        <comment>{count} ninth</comment>
        <translation>
            <numerusform>dokuzda {count}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} tenths</source>
        <comment>{count} tenth</comment>
        <translation>
            <numerusform>onda {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>one, two, three, four, five, six, seven, eight, nine, ten</source>
        <translation>bir, iki, üç, dört, beş, altı, yedi, sekiz, dokuz, on</translation>
    </message>
    <message>
        <source>(picture)</source>
        <translation>(resim)</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>Snakes and Ladders</source>
        <translation>Yılanlar ve Merdivenler</translation>
    </message>
    <message>
        <source>Roll, climb and answer your way to 100.</source>
        <translation>Zar at, tırman, soruları bil ve 100’e ulaş.</translation>
    </message>
    <message>
        <source>Cell {score}</source>
        <translation>{score}. kare</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>Earn Diamond</source>
        <translation>Elmas Kazan</translation>
    </message>
    <message>
        <source>Right answers buy time to gather diamonds.</source>
        <translation>Doğru cevapla, elmas toplamak için süre kazan.</translation>
    </message>
    <message>
        <source>Roll Two Dice</source>
        <translation>İki Zar At</translation>
    </message>
    <message>
        <source>Which sum comes up most? Roll, and see.</source>
        <translation>En çok hangi toplam gelir? At da gör.</translation>
    </message>
    <message>
        <source>Getting the game ready…</source>
        <translation>Oyun hazırlanıyor…</translation>
    </message>
    <message>
        <source>The game cannot start</source>
        <translation>Oyun başlatılamıyor</translation>
    </message>
    <message>
        <source>Classic asks {played} of {all}</source>
        <translation>Klasikte sorulan: {played}/{all}</translation>
    </message>
    <message>
        <source>It has no question with one right option.</source>
        <translation>Tek doğru seçenekli sorusu yok.</translation>
    </message>
    <message>
        <source>“{bank}” cannot be read now, so other questions stand in.
{cause}</source>
        <translation>“{bank}” şu an okunamıyor; yerine başka sorular gelecek.
{cause}</translation>
    </message>
    <message>
        <source>F2 enlarges a picture.</source>
        <translation>F2 resmi büyütür.</translation>
    </message>
    <message>
        <source>Mend my mistakes</source>
        <translation>Hatalarımı düzelt</translation>
    </message>
    <message>
        <source>Rival race</source>
        <translation>Rakip yarışı</translation>
    </message>
    <message>
        <source>Answer, throw two dice, and pick the better one.</source>
        <translation>Cevapla, iki zar at, iyisini seç.</translation>
    </message>
    <message>
        <source>Treasure hunt</source>
        <translation>Hazine avı</translation>
    </message>
    <message>
        <source>Right answers buy moves. Find the richest way to the gems.</source>
        <translation>Doğru cevap hamle kazandırır. Taşlara giden en zengin yolu bul.</translation>
    </message>
    <message>
        <source>Live Snakes and Ladders</source>
        <translation>Canlı Yılanlar ve Merdivenler</translation>
    </message>
    <message>
        <source>Everyone answers, and right answers fill the team’s die.</source>
        <translation>Herkes cevaplar, doğru cevaplar takımın zarını doldurur.</translation>
    </message>
    <message>
        <source>Live Earn Diamond</source>
        <translation>Canlı Elmas Kazan</translation>
    </message>
    <message>
        <source>Each hunts at their own pace, and all fill one hoard.</source>
        <translation>Herkes kendi hızında arar, aynı hazineyi doldurur.</translation>
    </message>
</context>
<context>
    <name>generator</name>
    <message>
        <source>The minutes</source>
        <translation>Dakika</translation>
    </message>
    <message>
        <source>The questions</source>
        <translation>Soru sayısı</translation>
    </message>
    <message>
        <source>{minutes} min, {questions}</source>
        <translation>{minutes} dk, {questions}</translation>
    </message>
    <message>
        <source>At {each} seconds each, {questions} would take {asking:.1f} min, which with the rolls does not fit into {minutes} min.</source>
        <translation>Her biri {each} saniyeden {questions} {asking:.1f} dk sürer; atışlarla birlikte {minutes} dk içine sığmaz.</translation>
    </message>
    <message>
        <source>{minutes} min with {questions} would leave time for about {rolls:.0f} rolls, and no good-looking board turned up that takes so many.</source>
        <translation>{minutes} dk ve {questions} ile yaklaşık {rolls:.0f} atışlık zaman kalır; bu kadar süren düzgün bir tahta bulunamadı.</translation>
    </message>
    <message>
        <source>At this accuracy, neither ? cells nor a question before every roll come to {questions} in {minutes} min.</source>
        <translation>Bu doğruluk oranıyla {minutes} dk içinde {questions} sormak ne ? kareleriyle ne de her atıştan önce bir soruyla mümkün.</translation>
    </message>
    <message>
        <source>{minutes} min with {questions} would work.</source>
        <translation>{minutes} dk ve {questions} uygun olur.</translation>
    </message>
    <message numerus="yes">
        <source>{count} questions</source>
        <comment>{count} question</comment>
        <translation>
            <numerusform>{count} soru</numerusform>
        </translation>
    </message>
    <message>
        <source>Even the smallest board takes more rolls than fit in {minutes} min.</source>
        <translation>En küçük tahta bile {minutes} dakikaya sığmayacak kadar atış ister.</translation>
    </message>
    <message>
        <source>Even a single ? is met more often than that in {minutes} min.</source>
        <translation>Tek bir ? karesine bile {minutes} dakikada bundan daha sık gelinir.</translation>
    </message>
    <message>
        <source>Try other minutes, or a higher accuracy.</source>
        <translation>Başka bir süre ya da daha yüksek bir doğruluk deneyin.</translation>
    </message>
    <message>
        <source>No board was found.</source>
        <translation>Tahta bulunamadı.</translation>
    </message>
</context>
<context>
    <name>gradebook</name>
    <message numerus="yes">
        <source>and {count} more</source>
        <comment>and {count} more</comment>
        <translation>
            <numerusform>ve {count} tane daha</numerusform>
        </translation>
    </message>
    <message>
        <source>The class has no pupils.</source>
        <translation>Sınıfta öğrenci yok.</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Tüm sınıf</translation>
    </message>
    <message>
        <source>All teams</source>
        <translation>Tüm takımlar</translation>
    </message>
    <message>
        <source>Outside lessons</source>
        <translation>Ders dışında</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Takım</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Ders</translation>
    </message>
    <message numerus="yes">
        <source>{count} other topics</source>
        <comment>{count} other topic</comment>
        <translation>
            <numerusform>Diğer {count} konu</numerusform>
        </translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>Tüm sorular</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sınıfsız</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Sınıf</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bitiş</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Not defteri</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Hakkında</translation>
    </message>
    <message>
        <source>Unanswered: {lesson}</source>
        <translation>Cevapsız: {lesson}</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Öğrenci</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zaman</translation>
    </message>
    <message>
        <source>Wrong answer given</source>
        <translation>Verilen yanlış cevap</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Team {team}</source>
        <translation>{team} takım</translation>
    </message>
    <message>
        <source>{right} of {answers}</source>
        <translation>{answers} soruda {right}</translation>
    </message>
    <message>
        <source>No answers</source>
        <translation>Cevap yok</translation>
    </message>
    <message>
        <source>{score} right</source>
        <translation>{score} doğru</translation>
    </message>
    <message numerus="yes">
        <source>{count} unanswered</source>
        <comment>{count} unanswered</comment>
        <translation>
            <numerusform>{count} cevapsız</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers given: {score}</source>
        <translation>Verilen cevaplar: {score}</translation>
    </message>
    <message>
        <source>Took no part</source>
        <translation>Katılmadı</translation>
    </message>
    <message>
        <source>In team {team}: {score}</source>
        <translation>{team} takımında: {score}</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Konular</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Dersler</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Sorular</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Genel</translation>
    </message>
    <message>
        <source>team: {score}</source>
        <translation>takım: {score}</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>çok az</translation>
    </message>
    <message>
        <source>Own answers: {score} right</source>
        <translation>Kendi cevapları: {score} doğru</translation>
    </message>
    <message>
        <source>Their team: {score} right</source>
        <translation>Takımı: {score} doğru</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Veli sayfaları</translation>
    </message>
    <message>
        <source>Own answers, by topic</source>
        <translation>Konulara göre kendi cevapları</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>Sınıf ortalaması</translation>
    </message>
    <message>
        <source>The latest lessons</source>
        <translation>Son dersler</translation>
    </message>
    <message>
        <source>Progress report</source>
        <translation>Gelişim raporu</translation>
    </message>
    <message>
        <source>Own answers</source>
        <translation>Kendi cevapları</translation>
    </message>
    <message>
        <source>taken part in</source>
        <translation>derse katıldı</translation>
    </message>
    <message>
        <source>Team answers, by topic</source>
        <translation>Konulara göre takım cevapları</translation>
    </message>
    <message>
        <source>Team answers</source>
        <translation>Takım cevapları</translation>
    </message>
    <message>
        <source>Class average, in teams</source>
        <translation>Takımlarla sınıf ortalaması</translation>
    </message>
    <message>
        <source>{present} of {lessons}</source>
        <translation>{present} / {lessons}</translation>
    </message>
    <message>
        <source>Quiz lessons</source>
        <translation>Soru dersleri</translation>
    </message>
    <message>
        <source>Teacher&apos;s comment</source>
        <translation>Öğretmenin görüşü</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Henüz yok</translation>
    </message>
    <message>
        <source>answers right</source>
        <translation>doğru cevap</translation>
    </message>
    <message numerus="yes">
        <source>Check {count} keys</source>
        <comment>Check {count} key</comment>
        <translation>
            <numerusform>{count} anahtara bak</numerusform>
        </translation>
    </message>
    <message>
        <source>Your child answered quiz questions alone and in a team. A team&apos;s answers were agreed together, and are not your child&apos;s own mark.</source>
        <translation>Çocuğunuz soruları hem tek başına hem de takımla cevapladı. Takım cevaplarına birlikte karar verildi; bunlar çocuğunuzun kendi notu değildir.</translation>
    </message>
    <message>
        <source>Your child answered quiz questions in a team. These are the team&apos;s results, and not a mark for your child alone.</source>
        <translation>Çocuğunuz soruları takımla cevapladı. Bunlar takımın sonuçlarıdır, çocuğunuzun kendi notu değildir.</translation>
    </message>
    <message>
        <source>This is how many quiz questions your child got right.</source>
        <translation>Bu sayfa, çocuğunuzun kaç soruyu doğru cevapladığını gösterir.</translation>
    </message>
    <message>
        <source>Your child has no quiz answers for these dates. That is not a mark of zero.</source>
        <translation>Çocuğunuzun bu tarihlerde kayıtlı cevabı yok. Bu, sıfır aldığı anlamına gelmez.</translation>
    </message>
    <message>
        <source>The upright line on a bar is the class&apos;s average.</source>
        <translation>Çubuktaki dikey çizgi sınıf ortalamasıdır.</translation>
    </message>
    <message>
        <source>Where answers are too few for a percentage, each is a tick or a cross.</source>
        <translation>Cevaplar yüzde vermeye yetmiyorsa her biri onay ya da çarpı işaretiyle gösterilir.</translation>
    </message>
    <message>
        <source>“Too few” means too few answers or pupils for an average.</source>
        <translation>“Çok az”, ortalama için cevap ya da öğrenci sayısının yetmediğini belirtir.</translation>
    </message>
    <message>
        <source>Unanswered questions count in that lesson&apos;s mark, and nowhere else.</source>
        <translation>Cevapsız sorular yalnızca o dersin notunda sayılır.</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>The file is damaged.</source>
        <translation>Dosya bozuk.</translation>
    </message>
    <message>
        <source>The file does not have the tables of a qtgames history.</source>
        <translation>Dosyada qtgames geçmişinin tabloları yok.</translation>
    </message>
    <message>
        <source>The file cannot be used: {reason}.</source>
        <translation>Dosya kullanılamıyor: {reason}.</translation>
    </message>
    <message>
        <source>The file is read-only for this account.</source>
        <translation>Dosya bu hesap için salt okunur.</translation>
    </message>
    <message>
        <source>Its record is damaged.</source>
        <translation>Kaydı bozuk.</translation>
    </message>
    <message>
        <source>It was played on in another window.</source>
        <translation>Başka bir pencerede sürdürüldü.</translation>
    </message>
    <message>
        <source>There are not enough diamonds in the purse.</source>
        <translation>Kesede yeterince elmas yok.</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>It is kept as it is, and the other games are not affected.</source>
        <translation>Olduğu gibi saklanıyor; öteki oyunlar etkilenmedi.</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>Bu oyun okunamıyor</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Stop offering it</source>
        <translation>Artık önerme</translation>
    </message>
</context>
<context>
    <name>journey</name>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Stop {number}: {game}</source>
        <translation>{number}. durak: {game}</translation>
    </message>
    <message>
        <source>{stop}. It opens when you finish the stop before it.</source>
        <translation>{stop}. Önceki durağı bitirince açılır.</translation>
    </message>
    <message>
        <source>{stop}. Stars: {count} of 3.</source>
        <translation>{stop}. Yıldız: {count}/3.</translation>
    </message>
    <message>
        <source>You won the cup.</source>
        <translation>Kupayı kazandın.</translation>
    </message>
    <message>
        <source>Crowns: {won} of {count}</source>
        <translation>Taçlar: {won} / {count}</translation>
    </message>
    <message>
        <source>Let’s build a fair!</source>
        <translation>Panayır kuralım!</translation>
    </message>
    <message>
        <source>The fair is open!</source>
        <translation>Panayır açıldı!</translation>
    </message>
    <message>
        <source>The pony is coming with you.</source>
        <translation>Midilli seninle geliyor.</translation>
    </message>
    <message>
        <source>Light up my wood!</source>
        <translation>Ormanımı aydınlat!</translation>
    </message>
    <message>
        <source>The wood is full of light!</source>
        <translation>Orman ışıl ışıl!</translation>
    </message>
    <message>
        <source>The hedgehog is coming with you.</source>
        <translation>Kirpi seninle geliyor.</translation>
    </message>
    <message>
        <source>Build the lighthouse!</source>
        <translation>Deniz fenerini yap!</translation>
    </message>
    <message>
        <source>The ship has found its way home!</source>
        <translation>Gemi evinin yolunu buldu!</translation>
    </message>
    <message>
        <source>The seal is coming with you.</source>
        <translation>Fok seninle geliyor.</translation>
    </message>
    <message>
        <source>Let’s start a band!</source>
        <translation>Orkestra kuralım!</translation>
    </message>
    <message>
        <source>The band is playing!</source>
        <translation>Orkestra çalıyor!</translation>
    </message>
    <message>
        <source>The elephant is coming with you.</source>
        <translation>Fil seninle geliyor.</translation>
    </message>
    <message>
        <source>Help the egg hatch!</source>
        <translation>Yavru yumurtadan çıksın!</translation>
    </message>
    <message>
        <source>The egg has hatched!</source>
        <translation>Yavru yumurtadan çıktı!</translation>
    </message>
    <message>
        <source>The baby dragon is coming with you.</source>
        <translation>Yavru ejderha seninle geliyor.</translation>
    </message>
    <message>
        <source>Help! My wood has gone dark.</source>
        <translation>İmdat! Ormanım karanlığa gömüldü.</translation>
    </message>
    <message>
        <source>Help the hedgehog!</source>
        <translation>Kirpiye yardım et!</translation>
    </message>
    <message>
        <source>Help! A ship is lost at sea.</source>
        <translation>İmdat! Bir gemi denizde kayboldu.</translation>
    </message>
    <message>
        <source>Help the seal!</source>
        <translation>Foka yardım et!</translation>
    </message>
    <message>
        <source>Help! My jungle has no music.</source>
        <translation>İmdat! Ormanımda hiç müzik yok.</translation>
    </message>
    <message>
        <source>Help the elephant!</source>
        <translation>File yardım et!</translation>
    </message>
    <message>
        <source>Help! My egg is too cold to hatch.</source>
        <translation>İmdat! Yumurtam üşüyor, çatlayamıyor.</translation>
    </message>
    <message>
        <source>Help the dragon!</source>
        <translation>Ejderhaya yardım et!</translation>
    </message>
    <message>
        <source>Right answers carry diamonds home. Yours carried {kept} of {gathered}.</source>
        <translation>Doğru cevaplar elmasları eve taşır. Seninkiler {gathered} elmastan {kept} tanesini taşıdı.</translation>
    </message>
</context>
<context>
    <name>library</name>
    <message>
        <source>My questions</source>
        <translation>Sorularım</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Kaydediliyor…</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Hiçbir şey kaydedilmedi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>İkisi de kalsın</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Üzerine yaz</translation>
    </message>
    <message>
        <source>There is a bank “{name}” already</source>
        <translation>“{name}” adlı bir banka zaten var</translation>
    </message>
    <message>
        <source>If you keep both, this one is named “{name}”.</source>
        <translation>İkisi de kalırsa bunun adı “{name}” olur.</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} unfinished</source>
        <comment>{count:,} unfinished</comment>
        <translation>
            <numerusform>{count:,} tamamlanmamış</numerusform>
        </translation>
    </message>
    <message>
        <source>This question is in the bank more than once.</source>
        <translation>Bu soru bankada birden çok kez var.</translation>
    </message>
    <message>
        <source>The bank&apos;s file was changed or removed. {error}</source>
        <translation>Bankanın dosyası değiştirilmiş ya da silinmiş. {error}</translation>
    </message>
    <message>
        <source>Changed outside qtgames</source>
        <translation>qtgames dışında değiştirildi</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Bozuk</translation>
    </message>
    <message>
        <source>File missing</source>
        <translation>Dosya yok</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Okunamıyor</translation>
    </message>
    <message>
        <source>Name cannot be read</source>
        <translation>Adı okunamıyor</translation>
    </message>
    <message>
        <source>Needs a newer qtgames</source>
        <translation>Daha yeni qtgames gerekir</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} questions</source>
        <comment>{count:,} question</comment>
        <translation>
            <numerusform>{count:,} soru</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} questions ready</source>
        <comment>{count:,} question ready</comment>
        <translation>
            <numerusform>{count:,} soru hazır</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} unanswered</source>
        <comment>{count:,} unanswered</comment>
        <translation>
            <numerusform>{count:,} cevapsız</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} left out</source>
        <comment>{count:,} left out</comment>
        <translation>
            <numerusform>{count:,} dışarıda kaldı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} warnings</source>
        <comment>{count:,} warning</comment>
        <translation>
            <numerusform>{count:,} uyarı</numerusform>
        </translation>
    </message>
    <message>
        <source>One right option</source>
        <translation>Tek doğru seçenek</translation>
    </message>
    <message>
        <source>Several right options</source>
        <translation>Birden çok doğru seçenek</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Doğru ya da yanlış</translation>
    </message>
    <message>
        <source>A typed number</source>
        <translation>Yazılan sayı</translation>
    </message>
    <message>
        <source>Typed text</source>
        <translation>Yazılan metin</translation>
    </message>
    <message>
        <source>only as written</source>
        <translation>yalnızca yazıldığı gibi</translation>
    </message>
    <message>
        <source>accents don’t matter</source>
        <translation>harf işaretleri fark etmez</translation>
    </message>
    <message>
        <source>Your question will show here</source>
        <translation>Sorunuz burada görünecek</translation>
    </message>
    <message>
        <source>The top of the fraction</source>
        <translation>Kesrin payı</translation>
    </message>
    <message>
        <source>The bottom of the fraction</source>
        <translation>Kesrin paydası</translation>
    </message>
    <message>
        <source>The power</source>
        <translation>Üs</translation>
    </message>
    <message>
        <source>The subscript</source>
        <translation>Alt indis</translation>
    </message>
    <message>
        <source>Which root: 3 for a cube root</source>
        <translation>Kökün derecesi: küpkök için 3</translation>
    </message>
    <message>
        <source>Under the root</source>
        <translation>Kökün içi</translation>
    </message>
    <message>
        <source>Within the brackets</source>
        <translation>Parantezin içi</translation>
    </message>
    <message>
        <source>Chemistry, such as {example}</source>
        <translation>Kimya, örneğin {example}</translation>
    </message>
    <message>
        <source>Words or a unit, with their spaces</source>
        <translation>Boşluklarıyla birlikte yazı ya da birim</translation>
    </message>
    <message>
        <source>Type here, or press a shape. Tab goes to the next box.</source>
        <translation>Buraya yazın ya da bir şekle basın. Tab sonraki kutuya geçer.</translation>
    </message>
    <message numerus="yes">
        <source>The {count:,} answers that you picked are not saved.</source>
        <comment>The answer that you picked is not saved.</comment>
        <translation>
            <numerusform>Seçtiğiniz {count:,} cevap kaydedilmedi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} answers that you picked are for questions that are not listed now.</source>
        <comment>An answer that you picked is for a question that is not listed now.</comment>
        <translation>
            <numerusform>Seçtiğiniz {count:,} cevap, şu an listede olmayan sorulara ait.</numerusform>
        </translation>
    </message>
    <message>
        <source>The encoding is a guess. If letters look wrong, try another.</source>
        <translation>Kodlama tahmin edildi. Harfler bozuksa başkasını deneyin.</translation>
    </message>
    <message>
        <source>Several sheets hold questions. This is “{sheet}”.</source>
        <translation>Birkaç sayfada soru var. Bu, “{sheet}” sayfası.</translation>
    </message>
    <message>
        <source>Selected: {count:,}</source>
        <translation>{count:,} soru seçili</translation>
    </message>
    <message>
        <source>{message} (No. {listed}…; {count:,} in all)</source>
        <translation>{message} (No. {listed}…; toplam {count:,})</translation>
    </message>
</context>
<context>
    <name>live</name>
    <message>
        <source>“{host}” is not one computer&apos;s address, such as 192.168.1.20.</source>
        <translation>“{host}”, 192.168.1.20 gibi tek bir bilgisayarın adresi değil.</translation>
    </message>
    <message>
        <source>{variable} allows only the address {host}.</source>
        <translation>{variable} yalnızca şu adrese izin veriyor: {host}.</translation>
    </message>
    <message>
        <source>There is no port {port}.</source>
        <translation>{port} numaralı bir bağlantı noktası yok.</translation>
    </message>
    <message>
        <source>This computer does not have the address {host} now. Is it on the same network as before?</source>
        <translation>Bu bilgisayarın şu anda {host} adresi yok. Öncekiyle aynı ağa bağlı mı?</translation>
    </message>
    <message>
        <source>Port {port} is in use by another program, or by another qtgames window.</source>
        <translation>{port} numaralı bağlantı noktasını başka bir program ya da başka bir qtgames penceresi kullanıyor.</translation>
    </message>
    <message>
        <source>The system does not let a lesson use {address}: {reason}.</source>
        <translation>Sistem, dersin {address} adresini kullanmasına izin vermiyor: {reason}.</translation>
    </message>
    <message>
        <source>The lesson stopped, because its answers could not be stored.</source>
        <translation>Cevaplar kaydedilemediği için ders durdu.</translation>
    </message>
    <message>
        <source>The questions have changed</source>
        <translation>Sorular değişti</translation>
    </message>
    <message>
        <source>Questions at the start: {before}. Now: {now}. Each pupil still gives as many answers as planned, so some questions come twice or not at all.</source>
        <translation>Baştaki soru sayısı: {before}. Şimdi: {now}. Her öğrenci yine planlanan sayıda cevap verir; bu yüzden bazı sorular iki kez gelir ya da hiç gelmez.</translation>
    </message>
    <message>
        <source>Digging the caves…</source>
        <translation>Mağaralar kazılıyor…</translation>
    </message>
    <message>
        <source>Right answers fill your team’s meter. A full one throws the die!</source>
        <translation>Doğru cevaplar takımın göstergesini doldurur. Dolunca zar atılır!</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Kim kazandı?</translation>
    </message>
    <message>
        <source>First question</source>
        <translation>İlk soru</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Sıradaki soru</translation>
    </message>
    <message>
        <source>The first team there wins, or the furthest when the time is up.</source>
        <translation>Oraya ilk varan takım kazanır; süre dolarsa en öndeki.</translation>
    </message>
    <message>
        <source>Fill the meter</source>
        <translation>Göstergeyi doldur</translation>
    </message>
    <message>
        <source>Everyone answers on a device. A team’s share of right answers fills its meter, a full meter throws the die, and the rest carries over. Speed earns nothing.</source>
        <translation>Herkes kendi cihazından cevaplar. Takımın doğru cevap oranı göstergesini doldurur, dolan gösterge zar attırır, artan kısım devreder. Hız bir şey kazandırmaz.</translation>
    </message>
    <message>
        <source>Who counts</source>
        <translation>Kimler sayılır</translation>
    </message>
    <message>
        <source>A pupil who stays silent counts as wrong, unless they came late or their device was asleep. For a team with no device, the teacher enters one answer.</source>
        <translation>Cevap vermeyen yanlış cevaplamış sayılır; geç gelenler ve cihazı uykuda olanlar hariç. Cihazı olmayan takım için öğretmen tek bir cevap girer.</translation>
    </message>
    <message>
        <source>Space asks the next question, and Enter shows its answer. S skips, P shows the pupils, and Esc holds the clock.</source>
        <translation>Boşluk sonraki soruyu sorar, Enter cevabını gösterir. S atlar, P öğrencileri gösterir, Esc saati durdurur.</translation>
    </message>
    <message>
        <source>The lesson is over.</source>
        <translation>Ders bitti.</translation>
    </message>
    <message>
        <source>The lesson has no such pupil, question, cave or action.</source>
        <translation>Derste böyle bir öğrenci, soru, mağara ya da eylem yok.</translation>
    </message>
    <message>
        <source>No answer is showing.</source>
        <translation>Gösterilen bir cevap yok.</translation>
    </message>
    <message>
        <source>No throw is due.</source>
        <translation>Sırada zar atışı yok.</translation>
    </message>
    <message>
        <source>There is no such team or pupil.</source>
        <translation>Böyle bir takım ya da öğrenci yok.</translation>
    </message>
    <message>
        <source>A pupil answers a question only once.</source>
        <translation>Bir öğrenci bir soruyu yalnızca bir kez cevaplar.</translation>
    </message>
    <message>
        <source>That is no answer to this question.</source>
        <translation>Bu soruya böyle bir cevap verilemez.</translation>
    </message>
    <message>
        <source>&quot;silent&quot; needs a number of pupils for each team.</source>
        <translation>&quot;silent&quot; her takım için bir öğrenci sayısı ister.</translation>
    </message>
    <message>
        <source>Join at the address above.</source>
        <translation>Yukarıdaki adresten katılın.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>Hedefe ulaşıldı!</translation>
    </message>
    <message>
        <source>Finished: {finished} of {count}</source>
        <translation>Bitiren: {finished} / {count}</translation>
    </message>
    <message>
        <source>Answers: {given:,} of {count:,}</source>
        <translation>Cevap: {given:,} / {count:,}</translation>
    </message>
    <message>
        <source>Can you reach the next?</source>
        <translation>Sıradakine ulaşabilir misiniz?</translation>
    </message>
    <message>
        <source>Fill the chest up to the star!</source>
        <translation>Sandığı yıldıza kadar doldurun!</translation>
    </message>
    <message>
        <source>Pupils with questions left: {short} of {count}. A mark is out of all the questions, answered or not.</source>
        <translation>Sorusu kalan öğrenci: {short} / {count}. Not, cevaplansın ya da cevaplanmasın tüm sorular üzerinden verilir.</translation>
    </message>
    <message numerus="yes">
        <source>{count} goals reached!</source>
        <comment>Goal reached!</comment>
        <translation>
            <numerusform>{count} hedefe ulaşıldı!</numerusform>
        </translation>
    </message>
    <message>
        <source>The class gathered {hoard}.</source>
        <translation>Sınıf {hoard} topladı.</translation>
    </message>
    <message>
        <source>The goal was {goal:,}.</source>
        <translation>Hedef: {goal:,}</translation>
    </message>
    <message>
        <source>Right answers: {right:,} of {count:,}</source>
        <translation>Doğru cevap: {right:,} / {count:,}</translation>
    </message>
    <message>
        <source>Each pupil answers at their own level, and earns moves in their cave: {right} for a right answer, and {wrong} for a wrong one.</source>
        <translation>Her öğrenci kendi düzeyinde cevap verir ve mağarasında hamle kazanır: doğru cevapla {right}, yanlış cevapla {wrong}.</translation>
    </message>
    <message>
        <source>It ends by the clock. A question that a pupil misses comes again.</source>
        <translation>Süre dolunca biter. Öğrencinin bilemediği soru yeniden gelir.</translation>
    </message>
    <message>
        <source>It ends when everyone has answered each question once. Only the pupil and the gradebook see a mark.</source>
        <translation>Herkes her soruyu bir kez cevaplayınca biter. Not yalnızca öğrencinin cihazında ve not defterinde görünür.</translation>
    </message>
    <message>
        <source>One hoard</source>
        <translation>Tek hazine</translation>
    </message>
    <message>
        <source>Every gem that anyone finds goes into the class’s chest.</source>
        <translation>Kim bulursa bulsun, her taş sınıfın sandığına girer.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Bitiş</translation>
    </message>
    <message>
        <source>Esc pauses every device, T shows the top five, and P the pupils.</source>
        <translation>Esc tüm cihazları duraklatır, T ilk beşi, P öğrencileri gösterir.</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation>Hedefe ulaşıldı</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notlar</translation>
    </message>
</context>
<context>
    <name>live names</name>
    <message>
        <source>{adjective} {thing}</source>
        <translation>{adjective} {thing}</translation>
    </message>
    <message>
        <source>Brave</source>
        <translation>Cesur</translation>
    </message>
    <message>
        <source>Sunny</source>
        <translation>Güler Yüzlü</translation>
    </message>
    <message>
        <source>Clever</source>
        <translation>Akıllı</translation>
    </message>
    <message>
        <source>Jolly</source>
        <translation>Neşeli</translation>
    </message>
    <message>
        <source>Swift</source>
        <translation>Hızlı</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Nazik</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>Şanslı</translation>
    </message>
    <message>
        <source>Mighty</source>
        <translation>Güçlü</translation>
    </message>
    <message>
        <source>Curious</source>
        <translation>Meraklı</translation>
    </message>
    <message>
        <source>Happy</source>
        <translation>Mutlu</translation>
    </message>
    <message>
        <source>Cosmic</source>
        <translation>Kozmik</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Sakin</translation>
    </message>
    <message>
        <source>Bright</source>
        <translation>Parlak</translation>
    </message>
    <message>
        <source>Daring</source>
        <translation>Atılgan</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Sihirli</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Sevimli</translation>
    </message>
    <message>
        <source>Wise</source>
        <translation>Bilge</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Süper</translation>
    </message>
    <message>
        <source>Nimble</source>
        <translation>Çevik</translation>
    </message>
    <message>
        <source>Noble</source>
        <translation>Asil</translation>
    </message>
    <message>
        <source>Lively</source>
        <translation>Coşkulu</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Uçan</translation>
    </message>
    <message>
        <source>Dancing</source>
        <translation>Dansçı</translation>
    </message>
</context>
<context>
    <name>lobby</name>
    <message>
        <source>Waiting for the class…</source>
        <translation>Sınıf bekleniyor…</translation>
    </message>
    <message numerus="yes">
        <source>{count} pupils have joined</source>
        <comment>{count} pupil has joined</comment>
        <translation>
            <numerusform>{count} öğrenci katıldı</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone has joined</source>
        <translation>Herkes katıldı</translation>
    </message>
    <message>
        <source>Joined: {joined} of {all}</source>
        <translation>Katılan: {joined} / {all}</translation>
    </message>
    <message>
        <source>Latecomers can join during the game.</source>
        <translation>Geç kalanlar oyun sürerken katılabilir.</translation>
    </message>
    <message>
        <source>Missing: {names}</source>
        <translation>Eksik: {names}</translation>
    </message>
    <message>
        <source>Missing: {names} and {more} more</source>
        <translation>Eksik: {names} ve {more} kişi daha</translation>
    </message>
    <message>
        <source>A team of one shows everyone when that pupil is wrong.</source>
        <translation>Tek kişilik takımda öğrencinin yanlışını herkes görür.</translation>
    </message>
    <message>
        <source>Hotspot</source>
        <translation>Erişim noktası</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kablo</translation>
    </message>
    <message>
        <source>No router</source>
        <translation>Yönlendirici yok</translation>
    </message>
    <message>
        <source>VPN or virtual</source>
        <translation>VPN ya da sanal</translation>
    </message>
    <message>
        <source>Are they on the same Wi-Fi?</source>
        <translation>Aynı Wi-Fi ağındalar mı?</translation>
    </message>
    <message>
        <source>Join this computer’s network, and turn off mobile data.</source>
        <translation>Bu bilgisayarın ağına bağlanın ve mobil veriyi kapatın.</translation>
    </message>
    <message>
        <source>Is the firewall blocking it?</source>
        <translation>Güvenlik duvarı mı engelliyor?</translation>
    </message>
    <message>
        <source>School and guest Wi-Fi often keep devices apart</source>
        <translation>Okul ve misafir ağları çoğu kez cihazları ayırır</translation>
    </message>
    <message>
        <source>Turn on a hotspot, on this computer or a phone, and have everyone join it, this computer too. It needs no internet.</source>
        <translation>Bu bilgisayarda ya da bir telefonda erişim noktası açın. Bu bilgisayar dahil herkes ona bağlansın. İnternet gerekmez.</translation>
    </message>
    <message>
        <source>Was the address typed in full?</source>
        <translation>Adres eksiksiz yazıldı mı?</translation>
    </message>
    <message>
        <source>Begin with http://, and end with the colon and the number.</source>
        <translation>http:// ile başlayın, iki nokta ve sayıyla bitirin.</translation>
    </message>
    <message>
        <source>Is it the right address?</source>
        <translation>Adres doğru mu?</translation>
    </message>
    <message>
        <source>Pick another above, and turn off any VPN.</source>
        <translation>Yukarıdan başkasını seçin, VPN varsa kapatın.</translation>
    </message>
    <message>
        <source>Join the Wi-Fi, or plug in a cable</source>
        <translation>Wi-Fi ağına bağlanın ya da kablo takın</translation>
    </message>
    <message>
        <source>It needs no internet. The address appears here by itself.</source>
        <translation>İnternet gerekmez. Adres burada kendiliğinden görünür.</translation>
    </message>
    <message>
        <source>Or turn on a hotspot</source>
        <translation>Ya da bir erişim noktası açın</translation>
    </message>
    <message>
        <source>On this computer or a phone. Everyone joins it, this computer too.</source>
        <translation>Bu bilgisayarda ya da bir telefonda. Bu bilgisayar dahil herkes ona bağlanır.</translation>
    </message>
    <message>
        <source>Or teach without devices</source>
        <translation>Ya da cihazsız ders verin</translation>
    </message>
    <message>
        <source>On the Teach screen, choose “Projector only”.</source>
        <translation>Ders ver ekranında “Yalnız projektör” seçeneğini seçin.</translation>
    </message>
    <message>
        <source>In Windows Security, allow qtgames (or Python) through the firewall.</source>
        <translation>Windows Güvenliği’nde qtgames (ya da Python) için güvenlik duvarı izni verin.</translation>
    </message>
    <message>
        <source>In System Settings, let qtgames (or Python) accept incoming connections.</source>
        <translation>Sistem Ayarları’nda qtgames (ya da Python) için gelen bağlantılara izin verin.</translation>
    </message>
    <message>
        <source>Allow incoming connections to TCP port {port}.</source>
        <translation>Şu TCP bağlantı noktasına gelen bağlantılara izin verin: {port}.</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Bağlı</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Bağlı değil</translation>
    </message>
    <message>
        <source>Seat is free</source>
        <translation>Yeri boş</translation>
    </message>
    <message>
        <source>Not joined</source>
        <translation>Katılmadı</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Gelmedi</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Çıkarıldı</translation>
    </message>
</context>
<context>
    <name>mending</name>
    <message>
        <source>Each mistake needs the seat of a player.</source>
        <translation>Her hata bir oyuncunun koltuğuna ait olmalı.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Bu şimdi yapılamaz.</translation>
    </message>
</context>
<context>
    <name>messages</name>
    <message numerus="yes">
        <source>And {count} more.</source>
        <comment>And {count} more.</comment>
        <translation>
            <numerusform>Ve {count} tane daha.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>page</name>
    <message>
        <source>Connected</source>
        <translation>Bağlı</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Bağlanıyor…</translation>
    </message>
    <message>
        <source>Type the code</source>
        <translation>Kodu yaz</translation>
    </message>
    <message>
        <source>It is on the big screen.</source>
        <translation>Kod büyük ekranda.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Denetleniyor…</translation>
    </message>
    <message>
        <source>That is not the code. Look at the big screen, and try again.</source>
        <translation>Kod bu değil. Büyük ekrana bak ve yeniden dene.</translation>
    </message>
    <message>
        <source>Welcome!</source>
        <translation>Hoş geldin!</translation>
    </message>
    <message>
        <source>You get a name and a token to play with.</source>
        <translation>Oynamak için bir ad ve bir piyon alacaksın.</translation>
    </message>
    <message>
        <source>Give me a name</source>
        <translation>Bana bir ad ver</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Sen kimsin?</translation>
    </message>
    <message>
        <source>Choose your own name.</source>
        <translation>Kendi adını seç.</translation>
    </message>
    <message>
        <source>Find your name</source>
        <translation>Adını bul</translation>
    </message>
    <message>
        <source>{name}, taken</source>
        <translation>{name}, alınmış</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Katılıyorsun…</translation>
    </message>
    <message>
        <source>That name is taken. If it is yours, tell your teacher.</source>
        <translation>Bu ad alınmış. Seninse öğretmenine söyle.</translation>
    </message>
    <message>
        <source>That did not work. Try again.</source>
        <translation>Olmadı. Yeniden dene.</translation>
    </message>
    <message>
        <source>Team: {team}</source>
        <translation>Takım: {team}</translation>
    </message>
    <message>
        <source>You are in! Look at the big screen.</source>
        <translation>Katıldın! Büyük ekrana bak.</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>Ben değilim</translation>
    </message>
    <message>
        <source>This lesson is locked</source>
        <translation>Bu ders kilitli</translation>
    </message>
    <message>
        <source>Ask your teacher to let you in.</source>
        <translation>Öğretmeninden seni derse almasını iste.</translation>
    </message>
    <message>
        <source>This lesson is full</source>
        <translation>Bu ders dolu</translation>
    </message>
    <message>
        <source>Tell your teacher, or share with a friend.</source>
        <translation>Öğretmenine söyle ya da bir arkadaşınla birlikte oyna.</translation>
    </message>
    <message>
        <source>You are out of this lesson</source>
        <translation>Bu dersten çıkarıldın</translation>
    </message>
    <message>
        <source>If that is a mistake, tell your teacher.</source>
        <translation>Bir yanlışlık varsa öğretmenine söyle.</translation>
    </message>
    <message>
        <source>The lesson is over</source>
        <translation>Ders bitti</translation>
    </message>
    <message>
        <source>Thank you for playing!</source>
        <translation>Oynadığın için teşekkürler!</translation>
    </message>
    <message>
        <source>Join the next lesson</source>
        <translation>Sonraki derse katıl</translation>
    </message>
    <message>
        <source>Not open yet. Try again when the big screen has a code.</source>
        <translation>Henüz açılmadı. Büyük ekranda kod çıkınca yeniden dene.</translation>
    </message>
    <message>
        <source>Choose one answer.</source>
        <translation>Bir cevap seç.</translation>
    </message>
    <message>
        <source>Choose all that are right.</source>
        <translation>Doğru olanların hepsini seç.</translation>
    </message>
    <message>
        <source>Type your answer</source>
        <translation>Cevabını yaz</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Bir sayı yaz</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Cevapla</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Boşluk</translation>
    </message>
    <message>
        <source>Fraction bar</source>
        <translation>Kesir çizgisi</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Eksi</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Ondalık işareti</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Resim</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>Resim eksik.</translation>
    </message>
    <message>
        <source>Enlarge the picture</source>
        <translation>Resmi büyüt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Gönderiliyor…</translation>
    </message>
    <message>
        <source>Not counted yet. Still trying…</source>
        <translation>Henüz sayılmadı. Deneniyor…</translation>
    </message>
    <message>
        <source>Your answer has counted.</source>
        <translation>Cevabın sayıldı.</translation>
    </message>
    <message>
        <source>Too late. It did not count.</source>
        <translation>Çok geç. Cevabın sayılmadı.</translation>
    </message>
    <message>
        <source>Your answer to the last question did not count.</source>
        <translation>Önceki soruya verdiğin cevap sayılmadı.</translation>
    </message>
    <message>
        <source>It did not count. Try again.</source>
        <translation>Sayılmadı. Yeniden dene.</translation>
    </message>
    <message>
        <source>Not counted. Type a number, such as 12, 0.5 or 3/4.</source>
        <translation>Sayılmadı. 12; 0,5 ya da 3/4 gibi bir sayı yaz.</translation>
    </message>
    <message>
        <source>Paused. Answer when the game goes on.</source>
        <translation>Duraklatıldı. Oyun sürünce cevapla.</translation>
    </message>
    <message>
        <source>No answer this time.</source>
        <translation>Bu kez cevap yok.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Doğru!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Bu kez olmadı.</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Doğru cevap</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Yanlış cevap</translation>
    </message>
    <message>
        <source>The answer is:</source>
        <translation>Cevap:</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Geç</translation>
    </message>
    <message>
        <source>Best way</source>
        <translation>En iyi yol</translation>
    </message>
    <message>
        <source>My way</source>
        <translation>Benim yolum</translation>
    </message>
    <message>
        <source>Moves: {count}</source>
        <translation>Hamle: {count}</translation>
    </message>
    <message>
        <source>You gathered: {count}</source>
        <translation>Topladığın: {count}</translation>
    </message>
    <message>
        <source>Choose a gem to walk there.</source>
        <translation>Yürümek için bir taş seç.</translation>
    </message>
    <message>
        <source>You cannot go there.</source>
        <translation>Oraya gidemezsin.</translation>
    </message>
    <message>
        <source>The cave. Tab finds the gems, and the arrow keys walk.</source>
        <translation>Mağara. Tab tuşu taşları bulur, ok tuşları yürütür.</translation>
    </message>
    <message>
        <source>Moves: {moves}. Basket: {haul}.</source>
        <translation>Hamle: {moves}. Sepet: {haul}.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>Satır {row}, sütun {column}</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Buradasın</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Kapalı</translation>
    </message>
    <message>
        <source>Blue gem</source>
        <translation>Mavi taş</translation>
    </message>
    <message>
        <source>Red gem</source>
        <translation>Kırmızı taş</translation>
    </message>
    <message>
        <source>Green gem</source>
        <translation>Yeşil taş</translation>
    </message>
    <message>
        <source>Golden gem</source>
        <translation>Altın taş</translation>
    </message>
    <message>
        <source>{gem}, worth {worth}</source>
        <translation>{gem}, değeri {worth}</translation>
    </message>
    <message>
        <source>The bat</source>
        <translation>Yarasa</translation>
    </message>
    <message>
        <source>The bat takes it after move {count}</source>
        <translation>Yarasa {count} hamle sonra alır</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Mola verdin</translation>
    </message>
    <message>
        <source>Look at the big screen.</source>
        <translation>Büyük ekrana bak.</translation>
    </message>
    <message>
        <source>The class has reached its goal!</source>
        <translation>Sınıf hedefine ulaştı!</translation>
    </message>
    <message>
        <source>Your mark: {right} of {answers}</source>
        <translation>Notun: {right} / {answers}</translation>
    </message>
    <message>
        <source>Unanswered: {count}</source>
        <translation>Cevapsız: {count}</translation>
    </message>
    <message>
        <source>Right answers: {right} of {answers}</source>
        <translation>Doğru cevap: {right} / {answers}</translation>
    </message>
    <message>
        <source>The whole class gathered: {count}</source>
        <translation>Tüm sınıfın topladığı: {count}</translation>
    </message>
    <message>
        <source>Right answers make room in your purse for more.</source>
        <translation>Doğru cevaplar kesende daha fazlasına yer açar.</translation>
    </message>
    <message>
        <source>Some are still playing. Look at the big screen.</source>
        <translation>Hâlâ oynayanlar var. Büyük ekrana bak.</translation>
    </message>
    <message>
        <source>Your team’s meter</source>
        <translation>Takımının göstergesi</translation>
    </message>
    <message>
        <source>Your team throws!</source>
        <translation>Takımın zar atıyor!</translation>
    </message>
    <message>
        <source>Cell {cell} of {last}</source>
        <translation>Kare {cell} / {last}</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Başlangıçta</translation>
    </message>
    <message>
        <source>Place {place} of {teams}</source>
        <translation>Sıralama: {place} / {teams}</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Hazır ol!</translation>
    </message>
    <message>
        <source>Right answers fill your team’s meter. Take your time.</source>
        <translation>Doğru cevaplar takımının göstergesini doldurur. Acele etme.</translation>
    </message>
    <message>
        <source>Your team wins!</source>
        <translation>Takımın kazandı!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>İyi oynadın!</translation>
    </message>
    <message>
        <source>Diamonds for your purse: {count}</source>
        <translation>Kesene giren elmas: {count}</translation>
    </message>
</context>
<context>
    <name>paper</name>
    <message>
        <source>You need one die, and a counter each. Begin on Start, and take turns.</source>
        <translation>Bir zar ve herkese bir piyon gerekir. “Başla” karesinden çıkın, sırayla oynayın.</translation>
    </message>
    <message>
        <source>Shuffle the cards. One person keeps the answer key.</source>
        <translation>Kartları karıştırın. Cevap anahtarı bir kişide durur.</translation>
    </message>
    <message>
        <source>Each round opens with a card for all. Whoever is right rolls.</source>
        <translation>Her tur herkese sorulan bir kartla başlar. Bilen zar atar.</translation>
    </message>
    <message>
        <source>Each turn opens with a card. Only a right answer earns the roll.</source>
        <translation>Her sıra bir kartla başlar. Zarı yalnızca bilen atar.</translation>
    </message>
    <message>
        <source>Roll, and move that many cells.</source>
        <translation>Zar at, gelen sayı kadar ilerle.</translation>
    </message>
    <message>
        <source>The same number as your last roll moves you twice as far.</source>
        <translation>Üst üste aynı sayıyı atarsan iki katı ilerlersin.</translation>
    </message>
    <message>
        <source>Climb from a ladder’s foot, and slide down from a snake’s head.</source>
        <translation>Merdivenin ayağından yukarı tırman, yılanın başından aşağı kay.</translation>
    </message>
    <message>
        <source>On a ?, take a card. Right: go {steps} forward. Wrong: {steps} back.</source>
        <translation>? karesinde bir kart çek. Bilirsen {steps} kare ileri, bilemezsen {steps} kare geri git.</translation>
    </message>
    <message>
        <source>A snake or a ladder there still counts, but another ? does not.</source>
        <translation>Vardığın karedeki yılan ya da merdiven işler, ama yeni bir ? işlemez.</translation>
    </message>
    <message>
        <source>That move is final: no snake, ladder or ? counts after it.</source>
        <translation>Bu hamle kesindir: ardından yılan, merdiven ya da ? işlemez.</translation>
    </message>
    <message>
        <source>The first to reach {last} wins.</source>
        <translation>{last}. kareye ilk varan kazanır.</translation>
    </message>
    <message>
        <source>If your roll would pass it, stay where you are.</source>
        <translation>Zarın orayı aşıyorsa yerinde kal.</translation>
    </message>
    <message>
        <source>If only the doubled roll would, move the plain roll.</source>
        <translation>Yalnızca iki katı aşıyorsa zar kadar ilerle.</translation>
    </message>
    <message>
        <source>If time runs out, the furthest wins.</source>
        <translation>Süre dolarsa en önde olan kazanır.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Cevap anahtarı</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Nasıl oynanır?</translation>
    </message>
    <message>
        <source>All of these, and no other: {letters}</source>
        <translation>Bunların hepsi, başkası değil: {letters}</translation>
    </message>
    <message>
        <source>Choose all that are right</source>
        <translation>Doğru olanların hepsini seç</translation>
    </message>
    <message>
        <source>Write your answer</source>
        <translation>Cevabını yaz</translation>
    </message>
    <message>
        <source>Write a number</source>
        <translation>Bir sayı yaz</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>The picture&apos;s file is empty.</source>
        <translation>Resmin dosyası boş.</translation>
    </message>
    <message>
        <source>The picture is on the web, and nothing is fetched from there. Save it beside the question file, and name it instead.</source>
        <translation>Resim internette ve oradan hiçbir şey indirilmez. Resmi soru dosyasının yanına kaydedin ve adresi yerine adını yazın.</translation>
    </message>
    <message>
        <source>These questions have no folder in which to find the picture.</source>
        <translation>Bu soruların, resmin aranabileceği bir klasörü yok.</translation>
    </message>
    <message>
        <source>The picture is outside the question file&apos;s own folder.</source>
        <translation>Resim, soru dosyasının kendi klasörünün dışında.</translation>
    </message>
    <message>
        <source>There is no such picture in the question file&apos;s folder.</source>
        <translation>Soru dosyasının klasöründe böyle bir resim yok.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, GIF, WebP or SVG picture.</source>
        <translation>Bu bir PNG, JPEG, GIF, WebP ya da SVG resmi değil.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>Resim bozuk ya da yarım kalmış.</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of {limit} MB.</source>
        <translation>Resim {limit} MB sınırından büyük.</translation>
    </message>
    <message>
        <source>The picture is over the limit of {limit} million pixels.</source>
        <translation>Resim {limit} milyon piksel sınırını aşıyor.</translation>
    </message>
    <message>
        <source>The drawing is over the limit of {limit:,} shapes, or {depth} within each other. Save it as a PNG.</source>
        <translation>Çizim {limit:,} şekil ya da iç içe {depth} şekil sınırını aşıyor. PNG olarak kaydedin.</translation>
    </message>
    <message>
        <source>The picture&apos;s file is damaged.</source>
        <translation>Resmin dosyası bozuk.</translation>
    </message>
    <message>
        <source>The picture&apos;s file is missing.</source>
        <translation>Resmin dosyası eksik.</translation>
    </message>
    <message>
        <source>The temporary folder cannot hold the picture: {reason}.</source>
        <translation>Resim geçici klasöre yazılamıyor: {reason}.</translation>
    </message>
    <message>
        <source>The drawing has entities, which could load other files.</source>
        <translation>Çizimde, başka dosyaları yükleyebilecek varlık (entity) tanımları var.</translation>
    </message>
    <message>
        <source>A picture inside the drawing cannot be used. {cause}</source>
        <translation>Çizimin içindeki bir resim kullanılamıyor. {cause}</translation>
    </message>
    <message>
        <source>Text along a curve cannot be drawn. Save it as a PNG.</source>
        <translation>Bir eğri boyunca giden yazı çizilemiyor. PNG olarak kaydedin.</translation>
    </message>
    <message>
        <source>The drawing does not say what size it is.</source>
        <translation>Çizimin boyutu belirtilmemiş.</translation>
    </message>
</context>
<context>
    <name>pin</name>
    <message numerus="yes">
        <source>Too many wrong tries. Wait {count} seconds.</source>
        <comment>Too many wrong tries. Wait {count} second.</comment>
        <translation>
            <numerusform>Çok fazla yanlış deneme. {count} saniye bekleyin.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>places</name>
    <message>
        <source>The meadow</source>
        <translation>Çayır</translation>
    </message>
    <message>
        <source>The wood</source>
        <translation>Koru</translation>
    </message>
    <message>
        <source>The lighthouse</source>
        <translation>Deniz feneri</translation>
    </message>
    <message>
        <source>The jungle</source>
        <translation>Orman</translation>
    </message>
    <message>
        <source>The cave</source>
        <translation>Mağara</translation>
    </message>
</context>
<context>
    <name>players</name>
    <message numerus="yes">
        <source>{count} more right answers</source>
        <comment>{count} more right answer</comment>
        <translation>
            <numerusform>{count} doğru cevap daha</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unlocked by {count} players!</source>
        <comment>Unlocked by {count} player!</comment>
        <translation>
            <numerusform>{count} oyuncu ödül kazandı!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your diamonds come back after {count} more right answers.</source>
        <comment>Your diamonds come back after {count} more right answer.</comment>
        <translation>
            <numerusform>{count} doğru cevap daha ver, elmasların dönsün.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Or it is free after {count} more right answers.</source>
        <comment>Or it is free after {count} more right answer.</comment>
        <translation>
            <numerusform>Ya da {count} doğru cevap daha ver, bedava al.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{prize}, {count} diamonds</source>
        <comment>{prize}, {count} diamond</comment>
        <translation>
            <numerusform>{prize}, {count} elmas</numerusform>
        </translation>
    </message>
    <message>
        <source>Age {band}</source>
        <translation>{band} yaş</translation>
    </message>
</context>
<context>
    <name>presets</name>
    <message>
        <source>Red</source>
        <translation>Kırmızı</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Mavi</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Yeşil</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Sarı</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Mor</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Turuncu</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Bilgisayar</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Beat the clock. A ? cell can send you far up, or far down.</source>
        <translation>Zamanla yarış. Bir ? karesi seni çok yukarı da çok aşağı da gönderebilir.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Rahat</translation>
    </message>
    <message>
        <source>The classic game with no clocks: take all the time you need.</source>
        <translation>Klasik oyunun süresiz hâli: hiç acele yok.</translation>
    </message>
    <message>
        <source>Quiz race</source>
        <translation>Bilgi yarışı</translation>
    </message>
    <message>
        <source>Only a right answer earns the roll. Race the computer!</source>
        <translation>Zarı yalnızca bilen atar. Bilgisayarla yarış!</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Sınıf</translation>
    </message>
    <message>
        <source>Teams answer to roll, and the teacher sets the pace.</source>
        <translation>Takımlar bilince zar atar, tempoyu öğretmen belirler.</translation>
    </message>
    <message>
        <source>Answer as many as you like, then spend the time you earned.</source>
        <translation>İstediğin kadar cevapla, sonra kazandığın süreyi kullan.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Turlar</translation>
    </message>
    <message>
        <source>Three questions, a dash among the rocks, and again: five rounds.</source>
        <translation>Üç soru, kayalar arasında bir koşu, sonra yine: beş tur.</translation>
    </message>
    <message>
        <source>Gentle race</source>
        <translation>Kolay yarış</translation>
    </message>
    <message>
        <source>Race a rival who is still learning.</source>
        <translation>Daha yeni öğrenen bir rakiple yarış.</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>Şampiyonlar</translation>
    </message>
    <message>
        <source>Race the two best rivals at once.</source>
        <translation>En iyi iki rakiple aynı anda yarış.</translation>
    </message>
    <message>
        <source>Wild race</source>
        <translation>Çılgın yarış</translation>
    </message>
    <message>
        <source>Bounce on toadstools, find lambs and catch the parrot.</source>
        <translation>Mantarlarda zıpla, kuzuları bul, papağanı yakala.</translation>
    </message>
    <message>
        <source>Treasure hunt</source>
        <translation>Hazine avı</translation>
    </message>
    <message>
        <source>Four hunts, and each brings something new.</source>
        <translation>Dört av, her birinde yeni bir şey.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>İlk adımlar</translation>
    </message>
    <message>
        <source>Only gems and rocks, for the youngest.</source>
        <translation>En küçükler için: yalnız taşlar ve kayalar.</translation>
    </message>
    <message>
        <source>Deep caves</source>
        <translation>Derin mağaralar</translation>
    </message>
    <message>
        <source>Chains, the golden gem and the bat in every hunt.</source>
        <translation>Her avda zincirler, altın taş ve yarasa.</translation>
    </message>
    <message>
        <source>A preset of your own.</source>
        <translation>Kendi kural setiniz.</translation>
    </message>
    <message>
        <source>Rules of {board}</source>
        <translation>{board} kuralları</translation>
    </message>
    <message>
        <source>These came with the board. Choose others above if you like.</source>
        <translation>Bu kurallar tahtayla geldi. İsterseniz yukarıdan başkasını seçin.</translation>
    </message>
    <message>
        <source>Live lesson</source>
        <translation>Canlı ders</translation>
    </message>
</context>
<context>
    <name>prizes</name>
    <message>
        <source>This is you, in every game.</source>
        <translation>Her oyunda bu sensin.</translation>
    </message>
    <message>
        <source>You throw it in Snakes and Ladders.</source>
        <translation>Yılanlar ve Merdivenler’de bunu atarsın.</translation>
    </message>
    <message>
        <source>It gathers your diamonds in the cave.</source>
        <translation>Mağarada elmaslarını toplar.</translation>
    </message>
    <message>
        <source>Wear it</source>
        <translation>Kullan</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Kullan</translation>
    </message>
    <message>
        <source>Wearing</source>
        <translation>Seçili</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Kullanılıyor</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Klasik piyon</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Yıldız</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Roket</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Kalp</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Taç</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Çiçek</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kedi</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Hayalet</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Mantar</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Tavşan</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Balina</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Ahtapot</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Ejderha</translation>
    </message>
    <message>
        <source>Plain die</source>
        <translation>Sade zar</translation>
    </message>
    <message>
        <source>Cherry die</source>
        <translation>Kiraz zarı</translation>
    </message>
    <message>
        <source>Ocean die</source>
        <translation>Okyanus zarı</translation>
    </message>
    <message>
        <source>Bubblegum die</source>
        <translation>Sakız zarı</translation>
    </message>
    <message>
        <source>Grape die</source>
        <translation>Üzüm zarı</translation>
    </message>
    <message>
        <source>Midnight die</source>
        <translation>Gece zarı</translation>
    </message>
    <message>
        <source>Golden die</source>
        <translation>Altın zar</translation>
    </message>
    <message>
        <source>Star wand</source>
        <translation>Yıldız değneği</translation>
    </message>
    <message>
        <source>Moon wand</source>
        <translation>Ay değneği</translation>
    </message>
    <message>
        <source>Heart wand</source>
        <translation>Kalp değneği</translation>
    </message>
    <message>
        <source>Daisy wand</source>
        <translation>Papatya değneği</translation>
    </message>
    <message>
        <source>Frost wand</source>
        <translation>Buz değneği</translation>
    </message>
    <message>
        <source>Flame wand</source>
        <translation>Alev değneği</translation>
    </message>
    <message>
        <source>Planet wand</source>
        <translation>Gezegen değneği</translation>
    </message>
</context>
<context>
    <name>profiles</name>
    <message>
        <source>There is no prize &quot;{key}&quot;.</source>
        <translation>&quot;{key}&quot; diye bir ödül yok.</translation>
    </message>
    <message>
        <source>{name} (damaged name)</source>
        <translation>{name} (adı bozuk)</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Misafir</translation>
    </message>
</context>
<context>
    <name>progress</name>
    <message>
        <source>The first score in its high-score table.</source>
        <translation>Bu rekor tablosundaki ilk sonuç.</translation>
    </message>
    <message>
        <source>High scores: {name} is number {place:,} of {out_of:,}.</source>
        <translation>Rekorlar: {name}, {out_of:,} sonuç içinde {place:,}. sırada.</translation>
    </message>
    <message>
        <source>High scores: number {place:,} of {out_of:,}.</source>
        <translation>Rekorlar: {out_of:,} sonuç içinde {place:,}. sıra.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Misafir</translation>
    </message>
    <message>
        <source>{name} board</source>
        <translation>{name} tahtası</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>Özel tahta</translation>
    </message>
    <message numerus="yes">
        <source>{count} players</source>
        <comment>{count} player</comment>
        <translation>
            <numerusform>{count} oyuncu</numerusform>
        </translation>
    </message>
    <message>
        <source>No topic</source>
        <translation>Konusuz</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Alıştırma</translation>
    </message>
    <message>
        <source>{level} only</source>
        <translation>Yalnızca {level}</translation>
    </message>
    <message>
        <source>{name} rules</source>
        <translation>Kurallar: {name}</translation>
    </message>
    <message>
        <source>{name} rules, {clock}</source>
        <translation>Kurallar: {name}, {clock}</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Özel kurallar</translation>
    </message>
    <message>
        <source>House rules: {changes}</source>
        <translation>Özel kurallar: {changes}</translation>
    </message>
    <message>
        <source>{value} s to answer</source>
        <translation>cevap için {value} sn</translation>
    </message>
    <message>
        <source>no clock</source>
        <translation>süresiz</translation>
    </message>
    <message>
        <source>no question clock</source>
        <translation>soru süresi yok</translation>
    </message>
    <message>
        <source>{value} min</source>
        <translation>{value} dk</translation>
    </message>
    <message>
        <source>each question once</source>
        <translation>her soru bir kez</translation>
    </message>
    <message>
        <source>a meter of {value}%</source>
        <translation>%{value} büyüklüğünde gösterge</translation>
    </message>
    <message>
        <source>answer to roll</source>
        <translation>zar için cevap</translation>
    </message>
    <message>
        <source>no repeat bonus</source>
        <translation>tekrar bonusu yok</translation>
    </message>
    <message>
        <source>no exact finish</source>
        <translation>tam sayıyla bitiş yok</translation>
    </message>
    <message>
        <source>a ? moves {value}</source>
        <translation>? {value} kare götürür</translation>
    </message>
    <message>
        <source>snakes and ladders act after a ?</source>
        <translation>sorudan sonra yılan ve merdiven işler</translation>
    </message>
    <message>
        <source>everyone answers</source>
        <translation>herkes cevaplar</translation>
    </message>
    <message>
        <source>equal turns</source>
        <translation>eşit sıra</translation>
    </message>
    <message>
        <source>led by a teacher</source>
        <translation>öğretmen yönetir</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Kazandı</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <translation>Süre doldu</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} points</source>
        <comment>{count:,} point</comment>
        <translation>
            <numerusform>{count:,} puan</numerusform>
        </translation>
    </message>
    <message>
        <source>1 s a point</source>
        <translation>Puan başına 1 sn</translation>
    </message>
    <message>
        <source>1 s for 3 points</source>
        <translation>3 puana 1 sn</translation>
    </message>
    <message numerus="yes">
        <source>{count} questions a turn</source>
        <comment>{count} question a turn</comment>
        <translation>
            <numerusform>sıra başına {count} soru</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} rounds</source>
        <comment>{count} round</comment>
        <translation>
            <numerusform>{count} tur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} rocks</source>
        <comment>{count} rock</comment>
        <translation>
            <numerusform>{count} kaya</numerusform>
        </translation>
    </message>
    <message>
        <source>streak bonus</source>
        <translation>seri bonusu</translation>
    </message>
    <message>
        <source>The name must end in one of: {endings}.</source>
        <translation>Ad şunlardan biriyle bitmeli: {endings}.</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Tüm zamanlar</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Son 7 gün</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Son 30 gün</translation>
    </message>
    <message>
        <source>Last 90 days</source>
        <translation>Son 90 gün</translation>
    </message>
    <message>
        <source>Last 365 days</source>
        <translation>Son 365 gün</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Herkes</translation>
    </message>
    <message>
        <source>All banks</source>
        <translation>Tüm bankalar</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Misafirler</translation>
    </message>
    <message>
        <source>{name} in teams</source>
        <translation>{name} (takımlarla)</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Takımlar</translation>
    </message>
    <message>
        <source>Day by day</source>
        <translation>Gün gün</translation>
    </message>
    <message>
        <source>Week by week</source>
        <translation>Hafta hafta</translation>
    </message>
    <message>
        <source>Month by month</source>
        <translation>Ay ay</translation>
    </message>
    <message>
        <source>Year by year</source>
        <translation>Yıl yıl</translation>
    </message>
    <message>
        <source>{right:,} right · {wrong:,} wrong · {timed_out:,} timed out</source>
        <translation>{right:,} doğru · {wrong:,} yanlış · {timed_out:,} süre aşımı</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Doğru</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Yanlış</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Süre aşımı</translation>
    </message>
    <message>
        <source>{share} right</source>
        <translation>{share} doğru</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} answers</source>
        <comment>{count:,} answer</comment>
        <translation>
            <numerusform>{count:,} cevap</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Sayfa {number} / {count}</translation>
    </message>
    <message>
        <source>Progress report</source>
        <translation>Gelişim raporu</translation>
    </message>
    <message>
        <source>No questions were answered.</source>
        <translation>Hiç soru cevaplanmadı.</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Zorluğa göre</translation>
    </message>
    <message>
        <source>By topic, weakest first</source>
        <translation>Konuya göre, en zayıftan başlayarak</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>Oyuncuya göre</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>Bilinemeyenler</translation>
    </message>
    <message>
        <source>Right answer: {text}</source>
        <translation>Doğru cevap: {text}</translation>
    </message>
    <message>
        <source>(chosen {count:,}×)</source>
        <translation>({count:,} kez seçildi)</translation>
    </message>
    <message>
        <source>Wrong: {text}</source>
        <translation>Yanlış: {text}</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>picture {code}</source>
        <translation>resim {code}</translation>
    </message>
    <message numerus="yes">
        <source>{count} mistakes mended</source>
        <comment>{count} mistake mended</comment>
        <translation>
            <numerusform>{count} hata düzeltildi</numerusform>
        </translation>
    </message>
    <message>
        <source>no shields</source>
        <translation>kalkan yok</translation>
    </message>
    <message>
        <source>no diamonds on the way</source>
        <translation>yolda elmas yok</translation>
    </message>
    <message>
        <source>no tailwind</source>
        <translation>rüzgâr yok</translation>
    </message>
    <message>
        <source>extra toadstools</source>
        <translation>daha çok mantar</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} diamonds</source>
        <comment>{count:,} diamond</comment>
        <translation>
            <numerusform>{count:,} elmas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} skips</source>
        <comment>{count} skip</comment>
        <translation>
            <numerusform>{count} geçme hakkı</numerusform>
        </translation>
    </message>
    <message>
        <source>no rocks</source>
        <translation>kaya yok</translation>
    </message>
    <message>
        <source>no chains</source>
        <translation>zincir yok</translation>
    </message>
    <message>
        <source>no golden gem</source>
        <translation>altın taş yok</translation>
    </message>
    <message>
        <source>no bat</source>
        <translation>yarasa yok</translation>
    </message>
    <message>
        <source>a chest</source>
        <translation>sandık</translation>
    </message>
    <message>
        <source>a tunnel</source>
        <translation>tünel</translation>
    </message>
    <message>
        <source>a rainbow gem</source>
        <translation>gökkuşağı taşı</translation>
    </message>
    <message>
        <source>a friend’s leap</source>
        <translation>arkadaşla zıplama</translation>
    </message>
    <message>
        <source>no extra moves</source>
        <translation>ek hamle yok</translation>
    </message>
    <message>
        <source>one new thing a hunt</source>
        <translation>her avda bir yenilik</translation>
    </message>
</context>
<context>
    <name>questions</name>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>Resim eksik.</translation>
    </message>
    <message>
        <source>Choose all that are right.</source>
        <translation>Doğru olanların hepsini seç.</translation>
    </message>
</context>
<context>
    <name>records</name>
    <message>
        <source>There is no rule &quot;{name}&quot;.</source>
        <translation>&quot;{name}&quot; diye bir kural yok.</translation>
    </message>
    <message>
        <source>&quot;seats&quot; and &quot;players&quot; differ in length.</source>
        <translation>&quot;seats&quot; ile &quot;players&quot; aynı uzunlukta değil.</translation>
    </message>
    <message>
        <source>Give only one of &quot;choice&quot;, &quot;choices&quot; and &quot;typed&quot;.</source>
        <translation>&quot;choice&quot;, &quot;choices&quot; ve &quot;typed&quot; anahtarlarından yalnızca birini verin.</translation>
    </message>
    <message>
        <source>&quot;at&quot; cannot be negative.</source>
        <translation>&quot;at&quot; negatif olamaz.</translation>
    </message>
    <message>
        <source>Everyone answers this question.</source>
        <translation>Bu soruyu herkes cevaplar.</translation>
    </message>
    <message>
        <source>&quot;right&quot; does not agree with the choice.</source>
        <translation>&quot;right&quot;, yapılan seçimle uyuşmuyor.</translation>
    </message>
    <message>
        <source>&quot;order&quot; must list distinct options, with the right one.</source>
        <translation>&quot;order&quot;, doğru seçeneği de içeren farklı seçenekleri sıralamalı.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be one of {known}, not &quot;{name}&quot;.</source>
        <translation>&quot;{key}&quot;, &quot;{name}&quot; değil, şunlardan biri olmalı: {known}.</translation>
    </message>
</context>
<context>
    <name>reports</name>
    <message>
        <source>Table</source>
        <translation>Tablo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapor</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banka</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Dönem</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bitiş</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Cevaplar</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Doğru</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Yanlış</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Süre aşımı</translation>
    </message>
    <message>
        <source>Share right</source>
        <translation>Doğru oranı</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Konular</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Konu</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Zorluk</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Düzey</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Özet</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>Bilinemeyenler</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Soru</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Doğru cevap</translation>
    </message>
    <message>
        <source>Wrong option most chosen</source>
        <translation>En çok seçilen yanlış</translation>
    </message>
    <message>
        <source>Times chosen</source>
        <translation>Seçilme sayısı</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>%{number}</translation>
    </message>
</context>
<context>
    <name>results</name>
    <message>
        <source>{name}’s turn</source>
        <translation>Sıra sende, {name}</translation>
    </message>
    <message>
        <source>Right answers: {right} of {count}</source>
        <translation>Doğru cevap: {right} / {count}</translation>
    </message>
    <message>
        <source>No winner this time</source>
        <translation>Bu kez kazanan yok</translation>
    </message>
    <message numerus="yes">
        <source>{count} players</source>
        <comment>{count} player</comment>
        <translation>
            <numerusform>{count} oyuncu</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} wins!</source>
        <translation>{names} kazandı!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} birinciliği paylaştı!</translation>
    </message>
</context>
<context>
    <name>rivals</name>
    <message>
        <source>Cheep! I have only just hatched. Shall we race?</source>
        <translation>Cik! Yumurtadan yeni çıktım. Yarışalım mı?</translation>
    </message>
    <message>
        <source>I have grown a feather. Look out!</source>
        <translation>Bir tüyüm daha çıktı. Dikkat et!</translation>
    </message>
    <message>
        <source>Flap, flap, flap!</source>
        <translation>Pır, pır, pır!</translation>
    </message>
    <message>
        <source>Cheep! I tripped on my shell.</source>
        <translation>Cik! Kabuğuma takıldım.</translation>
    </message>
    <message>
        <source>Cheep cheep, hooray!</source>
        <translation>Cik cik, yaşasın!</translation>
    </message>
    <message>
        <source>Cheep! You flew past me!</source>
        <translation>Cik! Yanımdan uçup geçtin!</translation>
    </message>
    <message>
        <source>Ready, steady, hop!</source>
        <translation>Hazır, dikkat, zıpla!</translation>
    </message>
    <message>
        <source>I have been practising my jumps.</source>
        <translation>Zıplama antrenmanı yaptım.</translation>
    </message>
    <message>
        <source>Boing, boing!</source>
        <translation>Zıp, zıp!</translation>
    </message>
    <message>
        <source>Ribbit! I was watching a fly.</source>
        <translation>Vırak! Bir sineğe dalmışım.</translation>
    </message>
    <message>
        <source>That makes me jump for joy!</source>
        <translation>Sevinçten zıplıyorum!</translation>
    </message>
    <message>
        <source>Ribbit! You out-hopped me!</source>
        <translation>Vırak! Benden iyi zıpladın!</translation>
    </message>
    <message>
        <source>Race you to the top!</source>
        <translation>Tepeye kadar yarışalım!</translation>
    </message>
    <message>
        <source>I know a short cut. I think.</source>
        <translation>Bir kestirme biliyorum. Galiba.</translation>
    </message>
    <message>
        <source>Follow my tail!</source>
        <translation>Kuyruğumu izle!</translation>
    </message>
    <message>
        <source>Drat! I outfoxed myself.</source>
        <translation>Tüh! Kendi oyunuma geldim.</translation>
    </message>
    <message>
        <source>As sharp as a fox!</source>
        <translation>Tilki gibi zekisin!</translation>
    </message>
    <message>
        <source>You outfoxed me!</source>
        <translation>Benden kurnaz çıktın!</translation>
    </message>
    <message>
        <source>All aboard! I waddle faster than you think.</source>
        <translation>Haydi! Sandığından hızlı yürürüm.</translation>
    </message>
    <message>
        <source>I have polished my tummy for sliding.</source>
        <translation>Kaymak için göbeğimi parlattım.</translation>
    </message>
    <message>
        <source>Waddle, waddle, whoosh!</source>
        <translation>Paytak paytak, vınn!</translation>
    </message>
    <message>
        <source>Brr! My brain froze.</source>
        <translation>Bırr! Beynim dondu.</translation>
    </message>
    <message>
        <source>Cool as ice!</source>
        <translation>Buz gibi sakinsin!</translation>
    </message>
    <message>
        <source>I take my flippers off to you!</source>
        <translation>Seni kanatlarımla alkışlıyorum!</translation>
    </message>
    <message>
        <source>Ladders? I love ladders!</source>
        <translation>Merdiven mi? Bayılırım!</translation>
    </message>
    <message>
        <source>Two bananas for breakfast. I am ready!</source>
        <translation>Kahvaltıda iki muz yedim. Hazırım!</translation>
    </message>
    <message>
        <source>Watch me swing!</source>
        <translation>Bak nasıl sallanıyorum!</translation>
    </message>
    <message>
        <source>Whoops! A banana skin.</source>
        <translation>Hop! Muz kabuğu.</translation>
    </message>
    <message>
        <source>Top of the tree!</source>
        <translation>Ağacın tepesindesin!</translation>
    </message>
    <message>
        <source>You beat me! Have a banana.</source>
        <translation>Beni yendin! Al sana bir muz.</translation>
    </message>
    <message>
        <source>Hoo! Show me what you know.</source>
        <translation>Hu! Neler biliyorsun, göster.</translation>
    </message>
    <message>
        <source>I have been reading all night.</source>
        <translation>Bütün gece okudum.</translation>
    </message>
    <message>
        <source>On silent wings…</source>
        <translation>Sessiz kanatlarla…</translation>
    </message>
    <message>
        <source>Hoo would have thought it? I missed.</source>
        <translation>Hu! Kimin aklına gelirdi? Bilemedim.</translation>
    </message>
    <message>
        <source>A wise answer!</source>
        <translation>Bilgece bir cevap!</translation>
    </message>
    <message>
        <source>Hoo is the champion? You are!</source>
        <translation>Huu! Şampiyon kim? Sensin!</translation>
    </message>
    <message>
        <source>One to mend before the podium!</source>
        <translation>Kürsüden önce düzeltecek bir soru var!</translation>
    </message>
    <message>
        <source>Come on up! The wind is behind you.</source>
        <translation>Haydi gel! Rüzgâr arkanda.</translation>
    </message>
    <message>
        <source>I am home! Can you get here too?</source>
        <translation>Ben vardım! Sen de gelebilir misin?</translation>
    </message>
    <message>
        <source>Uh-oh. One good throw, and you are home!</source>
        <translation>Eyvah. İyi bir atışla bitiriyorsun!</translation>
    </message>
    <message>
        <source>One ladder, and you could catch me!</source>
        <translation>Bir merdivenle beni yakalayabilirsin!</translation>
    </message>
    <message>
        <source>Cell {cell} already? Here I come!</source>
        <translation>Şimdiden {cell}. kare mi? Geliyorum!</translation>
    </message>
    <message>
        <source>Neck and neck!</source>
        <translation>Başa baş gidiyoruz!</translation>
    </message>
    <message numerus="yes">
        <source>Three in a row again! You earn {count} diamonds.</source>
        <comment>Three in a row again! You earn {count} diamond.</comment>
        <translation>
            <numerusform>Yine üst üste üç! {count} elmas kazandın.</numerusform>
        </translation>
    </message>
    <message>
        <source>Three in a row! Your shield will stop one snake.</source>
        <translation>Üst üste üç! Kalkanın bir yılanı durduracak.</translation>
    </message>
    <message>
        <source>Careful! That snake would use up your shield.</source>
        <translation>Dikkat! O yılan kalkanını harcatır.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Aferin!</translation>
    </message>
    <message>
        <source>You knew it!</source>
        <translation>Bildin!</translation>
    </message>
    <message>
        <source>Good thinking!</source>
        <translation>İyi düşündün!</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>Devam et!</translation>
    </message>
    <message>
        <source>Now I must hurry!</source>
        <translation>Şimdi acele etmeliyim!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Harika!</translation>
    </message>
    <message>
        <source>That was a tricky one.</source>
        <translation>Bu zordu.</translation>
    </message>
    <message>
        <source>I miss some too.</source>
        <translation>Ben de bazen bilemiyorum.</translation>
    </message>
    <message>
        <source>Now we both know it!</source>
        <translation>Artık ikimiz de biliyoruz!</translation>
    </message>
    <message>
        <source>You made it! What a race!</source>
        <translation>Başardın! Ne yarıştı ama!</translation>
    </message>
    <message>
        <source>So close! A ladder only works if a die lands you on it.</source>
        <translation>Kıl payı! Merdiven yalnızca zarla gelince çalışır.</translation>
    </message>
    <message>
        <source>What a shield!</source>
        <translation>Ne kalkan ama!</translation>
    </message>
    <message>
        <source>Wow! Wait for me!</source>
        <translation>Vay! Beni de bekle!</translation>
    </message>
    <message>
        <source>Oh no! You will catch up.</source>
        <translation>Eyvah! Yetişirsin.</translation>
    </message>
    <message>
        <source>What a bounce!</source>
        <translation>Ne zıplayış ama!</translation>
    </message>
    <message>
        <source>Ooh, shiny!</source>
        <translation>Oo, pırıl pırıl!</translation>
    </message>
    <message>
        <source>Oops! Just one step for me.</source>
        <translation>Tüh! Bana tek adım.</translation>
    </message>
    <message>
        <source>Hmm, I missed that one.</source>
        <translation>Hımm, bunu bilemedim.</translation>
    </message>
    <message>
        <source>Here I come!</source>
        <translation>Geliyorum!</translation>
    </message>
    <message>
        <source>Roll, dice, roll!</source>
        <translation>Dönün zarlar, dönün!</translation>
    </message>
    <message>
        <source>Made it! I will cheer you home.</source>
        <translation>Vardım! Şimdi seni alkışlıyorum.</translation>
    </message>
    <message>
        <source>Made it!</source>
        <translation>Vardım!</translation>
    </message>
    <message>
        <source>Tiptoe! One step never wakes a snake.</source>
        <translation>Parmak ucunda! Tek adım yılanı uyandırmaz.</translation>
    </message>
    <message>
        <source>Phew! My shield!</source>
        <translation>Oh! Kalkanım!</translation>
    </message>
    <message>
        <source>Wheee! A ladder!</source>
        <translation>Yaşasın! Merdiven!</translation>
    </message>
    <message>
        <source>Eek! Down I go.</source>
        <translation>Ay! Aşağı iniyorum.</translation>
    </message>
    <message>
        <source>Boing! I am flying!</source>
        <translation>Hop! Uçuyorum!</translation>
    </message>
    <message>
        <source>Good race! Shall we go again?</source>
        <translation>Güzel yarıştı! Bir daha mı?</translation>
    </message>
    <message>
        <source>A tie! A cup for each of us.</source>
        <translation>Berabere! İkimize de kupa.</translation>
    </message>
    <message>
        <source>Answer, throw and pick</source>
        <translation>Cevapla, at ve seç</translation>
    </message>
    <message>
        <source>A right answer throws two dice: click the cell or the die that you want. A wrong one takes one step, on which no snake or ladder acts, and its question comes again.</source>
        <translation>Doğru cevap iki zar atar: istediğin kareye ya da zara tıkla. Yanlış cevap bir adım götürür; bu adımda yılan da merdiven de işlemez, soru yine gelir.</translation>
    </message>
    <message>
        <source>Then a tailwind adds {steps} to each move, until you are home.</source>
        <translation>Sonra, sen bitişe varana dek rüzgâr her hamleye {steps} ekler.</translation>
    </message>
    <message>
        <source>Three right answers in a row earn a shield, which stops one snake. If you still have yours, they earn {diamonds}.</source>
        <translation>Üst üste üç doğru, bir yılanı durduran bir kalkan kazandırır. Kalkanın duruyorsa {diamonds} kazanırsın.</translation>
    </message>
    <message>
        <source>The shield</source>
        <translation>Kalkan</translation>
    </message>
    <message>
        <source>Stop on diamonds to take them: {gem} a cell.</source>
        <translation>Elmasları almak için üstlerinde dur: her karede {gem} tane.</translation>
    </message>
    <message>
        <source>The finish gives {finish}, and {win} more to the first there. Right answers make room for them in your purse.</source>
        <translation>Bitiş {finish} elmas verir, ilk varana {win} tane daha. Doğru cevaplar kesende bunlara yer açar.</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Elmaslar</translation>
    </message>
    <message>
        <source>An option’s letter answers, Space goes on, the left or right arrow picks a die, and Esc pauses.</source>
        <translation>Seçeneğin harfi cevaplar, Boşluk ilerletir, sol ya da sağ ok zarı seçer, Esc duraklatır.</translation>
    </message>
    <message numerus="yes">
        <source>{count} diamonds</source>
        <comment>{count} diamond</comment>
        <translation>
            <numerusform>{count} elmas</numerusform>
        </translation>
    </message>
    <message>
        <source>A double! Take one die, or both.</source>
        <translation>Çift geldi! Birini ya da ikisini al.</translation>
    </message>
    <message>
        <source>Pick a die!</source>
        <translation>Bir zar seç!</translation>
    </message>
    <message>
        <source>Finish!</source>
        <translation>Bitiş!</translation>
    </message>
    <message>
        <source>Up to {cell}</source>
        <translation>Çık: {cell}</translation>
    </message>
    <message>
        <source>Down to {cell}</source>
        <translation>İn: {cell}</translation>
    </message>
    <message>
        <source>Bounce to {cell}</source>
        <translation>Zıpla: {cell}</translation>
    </message>
    <message>
        <source>A lamb</source>
        <translation>Bir kuzu</translation>
    </message>
    <message>
        <source>A key</source>
        <translation>Bir anahtar</translation>
    </message>
    <message>
        <source>On to {cell}</source>
        <translation>Git: {cell}</translation>
    </message>
    <message>
        <source>Both ways lead to {cell}!</source>
        <translation>İki yol da aynı yere çıkıyor: {cell}!</translation>
    </message>
    <message>
        <source>Snake on {cell}</source>
        <translation>{cell}: yılan</translation>
    </message>
    <message>
        <source>Costs shield</source>
        <translation>Kalkan gider</translation>
    </message>
    <message>
        <source>The finish! {diamonds}!</source>
        <translation>Bitiş! {diamonds}!</translation>
    </message>
    <message>
        <source>Your shield stops the snake!</source>
        <translation>Kalkanın yılanı durdurdu!</translation>
    </message>
    <message>
        <source>You found {diamonds}!</source>
        <translation>{diamonds} buldun!</translation>
    </message>
    <message>
        <source>Boing! On to {cell}.</source>
        <translation>Hop! Yeni yerin: {cell}.</translation>
    </message>
    <message>
        <source>Only a throw bounces.</source>
        <translation>Yalnız zarla zıplanır.</translation>
    </message>
    <message>
        <source>Shh! The snake is asleep.</source>
        <translation>Şşş! Yılan uyuyor.</translation>
    </message>
    <message>
        <source>Only a throw climbs a ladder.</source>
        <translation>Merdivene yalnız zarla çıkılır.</translation>
    </message>
    <message>
        <source>The wind blows you to {cell}!</source>
        <translation>Rüzgâr seni {cell}. kareye uçurdu!</translation>
    </message>
    <message>
        <source>No hurry. Look at the answer for a moment.</source>
        <translation>Acele yok. Cevaba biraz bak.</translation>
    </message>
    <message>
        <source>It stops one snake.</source>
        <translation>Bir yılanı durdurur.</translation>
    </message>
    <message>
        <source>You take a step, but only a throw climbs the ladder.</source>
        <translation>Bir adım atarsın ama merdivene yalnızca zarla çıkılır.</translation>
    </message>
    <message>
        <source>You still take a step.</source>
        <translation>Yine de bir adım atıyorsun.</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Zarları at</translation>
    </message>
    <message>
        <source>Take a step</source>
        <translation>Bir adım at</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Bitir</translation>
    </message>
    <message>
        <source>Get it right to win {diamonds}!</source>
        <translation>Doğru bil, {diamonds} kazan!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Başardın!</translation>
    </message>
    <message>
        <source>Either die takes you home!</source>
        <translation>İki zar da bitişe götürür!</translation>
    </message>
    <message>
        <source>Tailwind! {steps} more for each die.</source>
        <translation>Rüzgâr! Her zara {steps} eklenir.</translation>
    </message>
    <message>
        <source>A shield!</source>
        <translation>Kalkan!</translation>
    </message>
    <message>
        <source>Three right in a row</source>
        <translation>Üst üste üç doğru</translation>
    </message>
    <message>
        <source>First home: {diamonds}</source>
        <translation>İlk varış: {diamonds}</translation>
    </message>
    <message>
        <source>{name} got there first, and cheered you home.</source>
        <translation>{name} önce vardı ve seni alkışladı.</translation>
    </message>
    <message>
        <source>Lambs brought home: {count}, for {diamonds}</source>
        <translation>Eve dönen kuzu: {count}, ödülü {diamonds}</translation>
    </message>
    <message>
        <source>A second chance!</source>
        <translation>Bir şans daha!</translation>
    </message>
    <message>
        <source>One more right answer wins a shield!</source>
        <translation>Bir doğru daha, kalkan senin!</translation>
    </message>
    <message>
        <source>One more right answer wins {diamonds}!</source>
        <translation>Bir doğru daha, {diamonds} senin!</translation>
    </message>
    <message>
        <source>Right answers let you keep all your diamonds.</source>
        <translation>Doğru cevaplarla bütün elmasların sende kalır.</translation>
    </message>
    <message>
        <source>Get it right to throw the dice.</source>
        <translation>Zarları atmak için doğru bil.</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Cikcik</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>Zıpzıp</translation>
    </message>
    <message>
        <source>Rusty</source>
        <translation>Tarçın</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>Paytak</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>Mango</translation>
    </message>
    <message>
        <source>Luna</source>
        <translation>Dolunay</translation>
    </message>
    <message>
        <source>The race is over.</source>
        <translation>Yarış bitti.</translation>
    </message>
    <message>
        <source>Only a right answer throws.</source>
        <translation>Yalnız doğru cevap zar attırır.</translation>
    </message>
    <message>
        <source>There is no die to pick.</source>
        <translation>Seçilecek zar yok.</translation>
    </message>
    <message>
        <source>It is not a rival’s turn.</source>
        <translation>Sıra bir rakipte değil.</translation>
    </message>
    <message>
        <source>Rival race has no such action.</source>
        <translation>Rakip yarışında böyle bir hamle yok.</translation>
    </message>
    <message>
        <source>A throw has two dice.</source>
        <translation>Bir atışta iki zar olur.</translation>
    </message>
    <message>
        <source>The die must be 0 or 1, not {die}.</source>
        <translation>Zar 0 ya da 1 olmalı; {die} olamaz.</translation>
    </message>
    <message>
        <source>There is no solution to go on from.</source>
        <translation>Geçilecek bir çözüm yok.</translation>
    </message>
    <message>
        <source>The solution stays for {ms} ms.</source>
        <translation>Çözüm {ms} ms ekranda kalır.</translation>
    </message>
    <message>
        <source>Stop on a lamb, and it follows you. Bring three home!</source>
        <translation>Bir kuzuda dur, peşinden gelsin. Üçünü eve götür!</translation>
    </message>
    <message>
        <source>A toadstool bounces you as far again.</source>
        <translation>Mantar seni bir o kadar daha zıplatır.</translation>
    </message>
    <message>
        <source>Pick up a key. It opens a chest further on.</source>
        <translation>Bir anahtar al. İlerideki bir sandığı açar.</translation>
    </message>
    <message>
        <source>Catch the parrot before your rival does!</source>
        <translation>Papağanı rakibinden önce yakala!</translation>
    </message>
    <message>
        <source>A lamb follows the first to stop on it. At the finish each gives {lamb} diamonds, and a flock of {flock} gives {bonus} more.</source>
        <translation>Kuzu, karesinde ilk duranı takip eder. Bitişte her biri {lamb} elmas, {flock} kuzuluk sürü de {bonus} elmas daha verir.</translation>
    </message>
    <message>
        <source>Throw a 3 onto a toadstool, and it bounces you 3 more.</source>
        <translation>3 atıp bir mantara gelirsen seni 3 kare daha zıplatır.</translation>
    </message>
    <message>
        <source>Stop on a key, and later on a chest. Each key opens one, for {chest} diamonds.</source>
        <translation>Önce bir anahtarda, sonra bir sandıkta dur. Her anahtar, {chest} elmaslık bir sandık açar.</translation>
    </message>
    <message>
        <source>It lands just ahead of whoever is next. Stop on it to take its diamonds, which grow by one each round, up to {most}.</source>
        <translation>Sırası gelenin biraz önüne konar. O karede durup elmaslarını al. Elmaslar her tur bir artar, en çok {most} olur.</translation>
    </message>
    <message>
        <source>The gate was open, and the lambs got out!</source>
        <translation>Kapı açık kalmış, kuzular kaçmış!</translation>
    </message>
    <message>
        <source>These toadstools bounce better than I do!</source>
        <translation>Bu mantarlar benden iyi zıplıyor!</translation>
    </message>
    <message>
        <source>Ahoy! The tide has washed up treasure.</source>
        <translation>Hey! Dalgalar kıyıya hazine getirmiş.</translation>
    </message>
    <message>
        <source>That parrot has stolen some diamonds!</source>
        <translation>Şu papağan elmas aşırmış!</translation>
    </message>
    <message>
        <source>A whole flock! Now bring it home.</source>
        <translation>Sürü tamam! Şimdi eve götür.</translation>
    </message>
    <message>
        <source>Baa! A lamb follows you.</source>
        <translation>Mee! Kuzu artık seninle.</translation>
    </message>
    <message>
        <source>A key! Now find a chest.</source>
        <translation>Anahtar! Şimdi sandık bul.</translation>
    </message>
    <message>
        <source>It opens! {diamonds}!</source>
        <translation>Açıldı! {diamonds}!</translation>
    </message>
    <message>
        <source>Locked. It needs a key.</source>
        <translation>Kilitli. Anahtar gerek.</translation>
    </message>
    <message>
        <source>Caught! {diamonds}!</source>
        <translation>Yakaladın! {diamonds}!</translation>
    </message>
    <message>
        <source>Aww, it likes you!</source>
        <translation>Ayy, seni sevdi!</translation>
    </message>
    <message>
        <source>I wonder what that opens.</source>
        <translation>Acaba neyi açıyor?</translation>
    </message>
    <message>
        <source>Look at all that treasure!</source>
        <translation>Şu hazineye bak!</translation>
    </message>
    <message>
        <source>What could be inside?</source>
        <translation>İçinde ne var acaba?</translation>
    </message>
    <message>
        <source>What a catch!</source>
        <translation>Ne güzel yakaladın!</translation>
    </message>
    <message>
        <source>Come along, little lamb!</source>
        <translation>Gel bakalım, kuzucuk!</translation>
    </message>
    <message>
        <source>A key for me!</source>
        <translation>Bu anahtar benim!</translation>
    </message>
    <message>
        <source>Click! This chest is mine.</source>
        <translation>Tık! Bu sandık benim.</translation>
    </message>
    <message>
        <source>Locked! And I have no key.</source>
        <translation>Kilitli! Anahtarım da yok.</translation>
    </message>
    <message>
        <source>Got you, parrot!</source>
        <translation>Yakaladım seni, papağan!</translation>
    </message>
    <message>
        <source>Lost lambs</source>
        <translation>Kayıp kuzular</translation>
    </message>
    <message>
        <source>Bouncy toadstools</source>
        <translation>Zıplatan mantarlar</translation>
    </message>
    <message>
        <source>Keys and chests</source>
        <translation>Anahtarlar ve sandıklar</translation>
    </message>
    <message>
        <source>The parrot</source>
        <translation>Papağan</translation>
    </message>
    <message>
        <source>Look at me! Tiny legs, and in front!</source>
        <translation>Bak bana! Bacaklarım minik ama öndeyim!</translation>
    </message>
    <message>
        <source>Am I winning? Somebody tell my mum!</source>
        <translation>Kazanıyor muyum? Biri anneme söylesin!</translation>
    </message>
    <message>
        <source>Beak to beak! Cheep!</source>
        <translation>Gaga gagayayız! Cik!</translation>
    </message>
    <message>
        <source>I am close enough to tickle you.</source>
        <translation>Seni gıdıklayacak kadar yakınım.</translation>
    </message>
    <message>
        <source>Wait! I only got these legs today!</source>
        <translation>Bekle! Bu bacaklar daha bugün çıktı!</translation>
    </message>
    <message>
        <source>Just you wait until I can fly.</source>
        <translation>Hele bir uçmayı öğreneyim, görürsün.</translation>
    </message>
    <message>
        <source>Hop along! The flies are tastier up here.</source>
        <translation>Zıpla gel! Burada sinekler daha lezzetli.</translation>
    </message>
    <message>
        <source>Shall I save you a lily pad?</source>
        <translation>Sana bir nilüfer yaprağı ayırayım mı?</translation>
    </message>
    <message>
        <source>Anyone for leapfrog?</source>
        <translation>Birdirbir oynayalım mı?</translation>
    </message>
    <message>
        <source>One hop between us. Ribbit!</source>
        <translation>Aramızda tek zıplayış var. Vırak!</translation>
    </message>
    <message>
        <source>I am not slow. I am saving my big jump.</source>
        <translation>Yavaş değilim. Büyük zıplayışımı saklıyorum.</translation>
    </message>
    <message>
        <source>Are you sure you are not a frog?</source>
        <translation>Kurbağa olmadığına emin misin?</translation>
    </message>
    <message>
        <source>How does my tail look from back there?</source>
        <translation>Kuyruğum oradan nasıl görünüyor?</translation>
    </message>
    <message>
        <source>Catch me if you can!</source>
        <translation>Yakala da görelim!</translation>
    </message>
    <message>
        <source>There is only a whisker in it.</source>
        <translation>Aramızda bir bıyık teli kadar fark var.</translation>
    </message>
    <message>
        <source>Fancy meeting you here!</source>
        <translation>Bak sen, kimi görüyorum!</translation>
    </message>
    <message>
        <source>Being behind is part of my cunning plan.</source>
        <translation>Geride kalmak kurnaz planımın parçası.</translation>
    </message>
    <message>
        <source>Do not look round. I am sneaking up.</source>
        <translation>Arkana bakma. Sinsice yaklaşıyorum.</translation>
    </message>
    <message>
        <source>Not bad for a bird who cannot fly!</source>
        <translation>Uçamayan bir kuş için hiç fena değil!</translation>
    </message>
    <message>
        <source>I am dressed for the podium already.</source>
        <translation>Kürsü için şimdiden giyindim.</translation>
    </message>
    <message>
        <source>Flipper to flipper!</source>
        <translation>Yüzgeç yüzgeceyiz!</translation>
    </message>
    <message>
        <source>Budge up! This is my iceberg.</source>
        <translation>Kay biraz! Bu benim buzdağım.</translation>
    </message>
    <message>
        <source>If this were ice, I would be miles ahead.</source>
        <translation>Burası buz olsa çoktan öndeydim.</translation>
    </message>
    <message>
        <source>I only stopped for a fish.</source>
        <translation>Sadece bir balık molası verdim.</translation>
    </message>
    <message>
        <source>Look, no hands! And still in front!</source>
        <translation>Bak, ellerimi bıraktım! Yine de öndeyim!</translation>
    </message>
    <message>
        <source>I have time for a banana. Or two.</source>
        <translation>Bir muz yiyecek vaktim var. Belki iki.</translation>
    </message>
    <message>
        <source>Monkey see, monkey do!</source>
        <translation>Sen nereye, ben oraya!</translation>
    </message>
    <message>
        <source>Oi! That is my tail you are standing on.</source>
        <translation>Hey! Kuyruğuma basıyorsun.</translation>
    </message>
    <message>
        <source>Upside down, it looks as if I am winning.</source>
        <translation>Baş aşağı bakınca ben kazanıyorum.</translation>
    </message>
    <message>
        <source>Swap you a banana for your place?</source>
        <translation>Yerini bir muzla değişir misin?</translation>
    </message>
    <message>
        <source>Hoo is in front? Oh, it is me.</source>
        <translation>Huu, kim önde? Aa, benmişim.</translation>
    </message>
    <message>
        <source>Wake me when you get here.</source>
        <translation>Buraya gelince beni uyandır.</translation>
    </message>
    <message>
        <source>Great minds race alike.</source>
        <translation>Akıllılar yan yana koşar.</translation>
    </message>
    <message>
        <source>I have my eye on you. Both, in fact.</source>
        <translation>Gözüm üstünde. Hem de ikisi birden.</translation>
    </message>
    <message>
        <source>This was not in any of my books.</source>
        <translation>Kitaplarımın hiçbirinde bu yazmıyordu.</translation>
    </message>
    <message>
        <source>My feathers are not ruffled. Not at all.</source>
        <translation>Tüyüm bile kıpırdamadı. Hem de hiç.</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>A game has 1 to 6 players.</source>
        <translation>Bir oyunda 1 ile 6 arasında oyuncu olur.</translation>
    </message>
    <message>
        <source>There is no token &quot;{token}&quot; in the colour &quot;{colour}&quot;.</source>
        <translation>&quot;{colour}&quot; renginde &quot;{token}&quot; diye bir piyon yok.</translation>
    </message>
    <message>
        <source>action {index}: {cause}</source>
        <translation>{index} numaralı hamle: {cause}</translation>
    </message>
    <message>
        <source>Time cannot go back from {earliest} to {at}.</source>
        <translation>Zaman geri gidemez: önce {earliest}, sonra {at}.</translation>
    </message>
    <message>
        <source>No question is open.</source>
        <translation>Açık bir soru yok.</translation>
    </message>
    <message>
        <source>One player answers this question.</source>
        <translation>Bu soruyu tek bir oyuncu cevaplar.</translation>
    </message>
    <message>
        <source>This question is not one to be marked.</source>
        <translation>Bu soru öğretmenin puanlayacağı bir soru değil.</translation>
    </message>
    <message>
        <source>This needs a question, and a choice each.</source>
        <translation>Bunun için bir soru ve herkesten bir seçim gerekir.</translation>
    </message>
    <message>
        <source>Seat {seat} was not asked.</source>
        <translation>{seat} numaralı koltuğa soru sorulmadı.</translation>
    </message>
    <message>
        <source>The question has no choice {choice}.</source>
        <translation>Soruda {choice} numaralı bir seçenek yok.</translation>
    </message>
    <message>
        <source>everyone_answers needs answer_to_roll.</source>
        <translation>everyone_answers için answer_to_roll gerekir.</translation>
    </message>
    <message>
        <source>{name} must be from {low} to {high}, not {value}.</source>
        <translation>{name}, {low} ile {high} arasında olmalı; verilen: {value}.</translation>
    </message>
    <message>
        <source>{name} must be from {low} to {high}, or {off}, not {value}.</source>
        <translation>{name}, {low} ile {high} arasında ya da {off} olmalı; verilen: {value}.</translation>
    </message>
    <message>
        <source>There is no preset &quot;{name}&quot;. The presets are: {names}.</source>
        <translation>&quot;{name}&quot; adlı bir kural seti yok. Kural setleri: {names}.</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Add a player or team</source>
        <translation>Oyuncu ya da takım ekle</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>Guest or team</source>
        <translation>Misafir / takım</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Yeni oyuncu</translation>
    </message>
    <message>
        <source>Computer: beginner</source>
        <translation>Bilgisayar: acemi</translation>
    </message>
    <message>
        <source>Computer: clever</source>
        <translation>Bilgisayar: zeki</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <translation>Bilgisayar: usta</translation>
    </message>
</context>
<context>
    <name>snakes</name>
    <message>
        <source>Reach {last}</source>
        <translation>{last}. kareye ulaş</translation>
    </message>
    <message>
        <source>Roll and move</source>
        <translation>Zar at, ilerle</translation>
    </message>
    <message>
        <source>The ? cells</source>
        <translation>? kareleri</translation>
    </message>
    <message>
        <source>Time to answer</source>
        <translation>Cevap süresi</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>The first there wins.</source>
        <translation>İlk varan kazanır.</translation>
    </message>
    <message>
        <source>There is no game clock.</source>
        <translation>Oyunda süre sınırı yok.</translation>
    </message>
    <message>
        <source>Get there before the {minutes}-minute clock runs out.</source>
        <translation>{minutes} dakika dolmadan oraya ulaş.</translation>
    </message>
    <message>
        <source>If the {minutes}-minute clock runs out, the furthest wins.</source>
        <translation>{minutes} dakika dolarsa en önde olan kazanır.</translation>
    </message>
    <message>
        <source>The last round is played out, so all have as many turns.</source>
        <translation>Son tur tamamlanır; böylece herkes eşit sayıda oynar.</translation>
    </message>
    <message>
        <source>You must land on it exactly.</source>
        <translation>Son kareye tam sayıyla varmalısın.</translation>
    </message>
    <message>
        <source>Any roll that reaches it will do.</source>
        <translation>Oraya ulaştıran her atış geçerli.</translation>
    </message>
    <message>
        <source>Every team answers the same question, and each right team rolls.</source>
        <translation>Bütün takımlar aynı soruyu cevaplar, bilen her takım zar atar.</translation>
    </message>
    <message>
        <source>Each turn opens with a question. Only a right answer earns the roll.</source>
        <translation>Her sıra bir soruyla başlar. Zarı yalnızca bilen atar.</translation>
    </message>
    <message>
        <source>Ladders take you up, and snakes take you down.</source>
        <translation>Merdivenler yukarı çıkarır, yılanlar aşağı indirir.</translation>
    </message>
    <message>
        <source>Roll the same number as last time, and you move twice as far.</source>
        <translation>Üst üste aynı sayıyı atarsan iki katı ilerlersin.</translation>
    </message>
    <message>
        <source>Land on one, press it and answer.</source>
        <translation>Üstüne gelince ona bas ve cevapla.</translation>
    </message>
    <message>
        <source>A right answer draws a cell from yours up to {last}; a wrong one, from 1 up to yours.</source>
        <translation>Bilirsen senin karenle {last} arasından, bilemezsen 1 ile senin karen arasından bir kare çekilir.</translation>
    </message>
    <message>
        <source>A right answer moves you {steps} forward; a wrong one, {steps} back.</source>
        <translation>Bilirsen {steps} kare ileri, bilemezsen {steps} kare geri gidersin.</translation>
    </message>
    <message>
        <source>A snake or ladder there still acts.</source>
        <translation>Vardığın karedeki yılan ya da merdiven yine işler.</translation>
    </message>
    <message>
        <source>That move is final: no snake or ladder acts on it.</source>
        <translation>Bu hamle kesindir: yılan da merdiven de işlemez.</translation>
    </message>
    <message numerus="yes">
        <source>You have {count} seconds. Running out of time counts as wrong.</source>
        <comment>You have {count} second. Running out of time counts as wrong.</comment>
        <translation>
            <numerusform>{count} saniyen var. Cevap vermemek yanlış sayılır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take as long as you need.</source>
        <translation>İstediğin kadar düşün.</translation>
    </message>
    <message>
        <source>Some players have an answer time of their own.</source>
        <translation>Bazı oyuncuların kendi cevap süresi var.</translation>
    </message>
    <message>
        <source>Space rolls or asks, an option’s letter answers, Enter submits, Esc pauses.</source>
        <translation>Boşluk zar atar ya da soru sorar, seçeneğin harfi cevaplar, Enter gönderir, Esc duraklatır.</translation>
    </message>
    <message>
        <source>Type each team’s choice in order: 0 for none, Backspace or the arrows to correct.</source>
        <translation>Her takımın seçimini sırayla yazın: cevap yoksa 0, düzeltmek için Backspace ya da ok tuşları.</translation>
    </message>
    <message>
        <source>Where teams write an answer, 1 marks it right and 0 wrong.</source>
        <translation>Takımlar cevabı yazdığında 1 doğru, 0 yanlış sayar.</translation>
    </message>
    <message>
        <source>S skips a question, and U takes back the last answer.</source>
        <translation>S soruyu geçer, U son cevabı geri alır.</translation>
    </message>
    <message>
        <source>+ adds five minutes, and Ctrl+E ends the game.</source>
        <translation>+ beş dakika ekler, Ctrl+E oyunu bitirir.</translation>
    </message>
    <message>
        <source>A right answer earns the roll.</source>
        <translation>Soruyu bil, zarı at.</translation>
    </message>
    <message>
        <source>The clock starts with the first roll.</source>
        <translation>Süre ilk atışla başlar.</translation>
    </message>
    <message>
        <source>Reach {last}, in your own time.</source>
        <translation>Acele etmeden {last}. kareye ulaş.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>Cell {cell}</source>
        <translation>{cell}. kare</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>{count} kare kaldı</translation>
    </message>
    <message>
        <source>{value} is too many. You need exactly 1.</source>
        <translation>{value} fazla geldi. Tam 1 atmalısın.</translation>
    </message>
    <message>
        <source>{value} is too many. You need {room} or less.</source>
        <translation>{value} fazla geldi. En çok {room} atmalısın.</translation>
    </message>
    <message>
        <source>{value} again, but the bonus would pass {last}: no bonus.</source>
        <translation>Yine {value}, ama bonus {last}. kareyi aşıyor: bonus yok.</translation>
    </message>
    <message>
        <source>{value} again: the bonus reaches {last}!</source>
        <translation>Yine {value}: bonusla {last}. kareye!</translation>
    </message>
    <message numerus="yes">
        <source>{count} again: {count} bonus steps!</source>
        <comment>{count} again: {count} bonus step!</comment>
        <translation>
            <numerusform>Yine {count}: {count} ek adım!</numerusform>
        </translation>
    </message>
    <message>
        <source>Furthest when the game was ended.</source>
        <translation>Oyun bitirildiğinde en ilerideydi.</translation>
    </message>
    <message>
        <source>A ladder! Up to {cell}.</source>
        <translation>Merdiven! {cell}. kareye çık.</translation>
    </message>
    <message>
        <source>A snake! Down to {cell}.</source>
        <translation>Yılan! {cell}. kareye in.</translation>
    </message>
    <message>
        <source>Forward to {cell}!</source>
        <translation>Haydi {cell}. kareye!</translation>
    </message>
    <message>
        <source>Rolled {value}. On to {cell}!</source>
        <translation>{value} geldi. {cell}. kareye!</translation>
    </message>
    <message>
        <source>Back to {cell}.</source>
        <translation>{cell}. kareye geri dön.</translation>
    </message>
    <message>
        <source>It is {cell}: no move.</source>
        <translation>{cell} çıktı: yerinde kal.</translation>
    </message>
    <message>
        <source>A question’s move is final: no ladder.</source>
        <translation>Soru hamlesi kesindir: merdiven yok.</translation>
    </message>
    <message>
        <source>A question’s move is final: the snake sleeps.</source>
        <translation>Soru hamlesi kesindir: yılan uyuyor.</translation>
    </message>
    <message>
        <source>A question’s move is final: no new question.</source>
        <translation>Soru hamlesi kesindir: yeni soru yok.</translation>
    </message>
    <message>
        <source>Every team is marked</source>
        <translation>Bütün takımlar işaretlendi</translation>
    </message>
    <message>
        <source>Was {name} right?</source>
        <translation>{name} bildi mi?</translation>
    </message>
    <message>
        <source>Everyone answers</source>
        <translation>Herkes cevaplıyor</translation>
    </message>
    <message>
        <source>What does {name} say?</source>
        <translation>{name} ne diyor?</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} düşünüyor…</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Soru sende</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>{name} için</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Süre doldu.</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>{count} cevaptan {right} tanesi doğru</translation>
    </message>
    <message>
        <source>{name} got it right.</source>
        <translation>{name} doğru bildi.</translation>
    </message>
    <message>
        <source>{name} got it wrong.</source>
        <translation>{name} bilemedi.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Doğru!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Bu kez olmadı.</translation>
    </message>
    <message>
        <source>Next: a cell from {low} to {high}</source>
        <translation>Sırada: {low} ile {high} arasından bir kare</translation>
    </message>
    <message>
        <source>Next: cell {low}</source>
        <translation>Sırada: {low}. kare</translation>
    </message>
    <message>
        <source>First to reach {last}.</source>
        <translation>{last}. kareye ilk varan kazandı.</translation>
    </message>
    <message>
        <source>Furthest when the time ran out.</source>
        <translation>Süre dolunca en önde olan kazandı.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Kazandın!</translation>
    </message>
    <message>
        <source>You reached {last} in {time}.</source>
        <translation>{last}. kareye vardın. Süren: {time}.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Süre doldu</translation>
    </message>
    <message>
        <source>The game was ended</source>
        <translation>Oyun bitirildi</translation>
    </message>
    <message>
        <source>You were still at the start.</source>
        <translation>Hâlâ başlangıçtaydın.</translation>
    </message>
    <message>
        <source>You got as far as {cell}.</source>
        <translation>{cell}. kareye kadar geldin.</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <translation>Oyun zaten kazanıldı.</translation>
    </message>
    <message>
        <source>No question is due.</source>
        <translation>Şu an sorulacak bir soru yok.</translation>
    </message>
    <message>
        <source>No time can be added to this game.</source>
        <translation>Bu oyuna süre eklenemez.</translation>
    </message>
    <message>
        <source>Add from 1 to 60 minutes.</source>
        <translation>1 ile 60 dakika arasında süre ekleyin.</translation>
    </message>
    <message>
        <source>Only a teacher can end the game.</source>
        <translation>Oyunu yalnızca öğretmen bitirebilir.</translation>
    </message>
    <message>
        <source>More rolls than were earned.</source>
        <translation>Kazanılandan fazla atış var.</translation>
    </message>
    <message>
        <source>No question is being read.</source>
        <translation>Şu an okunan bir soru yok.</translation>
    </message>
    <message>
        <source>Only a teacher can skip.</source>
        <translation>Soruyu yalnızca öğretmen geçebilir.</translation>
    </message>
    <message>
        <source>No question is open.</source>
        <translation>Açık bir soru yok.</translation>
    </message>
    <message>
        <source>There is no answer to undo.</source>
        <translation>Geri alınacak bir cevap yok.</translation>
    </message>
    <message>
        <source>Snakes and Ladders has no such action.</source>
        <translation>Yılanlar ve Merdivenler’de böyle bir hamle yok.</translation>
    </message>
    <message>
        <source>A die cannot show {value}.</source>
        <translation>Zar {value} gelemez.</translation>
    </message>
    <message>
        <source>No roll while a question is due.</source>
        <translation>Soru beklerken zar atılamaz.</translation>
    </message>
    <message>
        <source>There is no answer to submit.</source>
        <translation>Gönderilecek bir cevap yok.</translation>
    </message>
    <message>
        <source>A question for the roll moves no token.</source>
        <translation>Zar için sorulan soru piyonu ilerletmez.</translation>
    </message>
    <message>
        <source>The cell must be from {low} to {high}.</source>
        <translation>Kare {low} ile {high} arasında olmalı.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Cevabı göster</translation>
    </message>
    <message>
        <source>Submit result</source>
        <translation>Sonucu gönder</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Zarı at</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Devam et</translation>
    </message>
</context>
<context>
    <name>studio</name>
    <message>
        <source>countless</source>
        <translation>sayısız</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>sonsuz</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>haftalar</translation>
    </message>
    <message>
        <source>{hours} h</source>
        <translation>{hours} sa</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} dk</translation>
    </message>
    <message>
        <source>Most games last too long to chart.</source>
        <translation>Çoğu oyun grafiğe sığmayacak kadar uzun.</translation>
    </message>
    <message>
        <source>Half of all games end within {half}.</source>
        <translation>Oyunların yarısı {half} içinde biter.</translation>
    </message>
    <message>
        <source>Half end within {half}, and 9 in 10 within {most}.</source>
        <translation>Yarısı {half}, onda dokuzu {most} içinde biter.</translation>
    </message>
    <message>
        <source>No question is ever asked, so luck alone decides.</source>
        <translation>Hiç soru sorulmuyor; her şey şansa bağlı.</translation>
    </message>
    <message>
        <source>Hardly at all: a guesser takes about as long.</source>
        <translation>Pek değil: rastgele seçen de aynı sürede bitirir.</translation>
    </message>
    <message>
        <source>It does harm here: a guesser finishes sooner.</source>
        <translation>Burada zarar veriyor: rastgele seçen daha erken bitirir.</translation>
    </message>
    <message>
        <source>A little: a guesser takes {more} longer.</source>
        <translation>Biraz: rastgele seçenin oyunu {more} uzar.</translation>
    </message>
    <message>
        <source>Clearly: a guesser takes {more} longer.</source>
        <translation>Evet: rastgele seçenin oyunu {more} uzar.</translation>
    </message>
    <message>
        <source>A lot: a guesser takes {times} times as long.</source>
        <translation>Hem de çok: rastgele seçenin oyunu {times} kat sürer.</translation>
    </message>
    <message numerus="yes">
        <source>{columns} × {rows} · {count} question cells</source>
        <comment>{columns} × {rows} · {count} question cell</comment>
        <translation>
            <numerusform>{columns} × {rows} · {count} soru karesi</numerusform>
        </translation>
    </message>
    <message>
        <source>Fitted to the lesson</source>
        <translation>Derse uygun</translation>
    </message>
    <message>
        <source>Unnamed board</source>
        <translation>Adsız tahta</translation>
    </message>
    <message numerus="yes">
        <source>{count} pieces no longer fit. Undo brings them back.</source>
        <comment>{count} piece no longer fits. Undo brings it back.</comment>
        <translation>
            <numerusform>{count} parça artık sığmıyor. Geri al ile geri gelir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cell {cell}: {visits:.2f} visits a game.</source>
        <translation>{cell}. kare: oyun başına {visits:.2f} uğrama.</translation>
    </message>
    <message numerus="yes">
        <source>{count} boards cannot be read. {first}</source>
        <comment>{count} board cannot be read. {first}</comment>
        <translation>
            <numerusform>{count} tahta okunamıyor. {first}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>system</name>
    <message>
        <source>Some system packages are missing. To install them, run:</source>
        <translation>Bazı sistem paketleri eksik. Kurmak için şunu çalıştırın:</translation>
    </message>
    <message>
        <source>Some system packages are missing. Install your system&apos;s version of each:</source>
        <translation>Bazı sistem paketleri eksik. Her birinin sisteminize uygun sürümünü kurun:</translation>
    </message>
</context>
<context>
    <name>teach</name>
    <message>
        <source>The chosen questions are no longer there.</source>
        <translation>Seçilen sorular artık yok.</translation>
    </message>
    <message>
        <source>“{bank}” cannot be read. {cause}</source>
        <translation>“{bank}” okunamıyor. {cause}</translation>
    </message>
    <message>
        <source>Again: {questions}</source>
        <translation>Tekrar: {questions}</translation>
    </message>
    <message numerus="yes">
        <source>{count} topics</source>
        <comment>{count} topic</comment>
        <translation>
            <numerusform>{count} konu</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting the questions…</source>
        <translation>Sorular sayılıyor…</translation>
    </message>
    <message>
        <source>A lesson of {minutes} min needs about {needed}.</source>
        <translation>{minutes} dakikalık ders için yaklaşık {needed} soru gerekir.</translation>
    </message>
    <message>
        <source>Reading the classes…</source>
        <translation>Sınıflar okunuyor…</translation>
    </message>
    <message>
        <source>“{bank}” cannot be read.</source>
        <translation>“{bank}” okunamıyor.</translation>
    </message>
    <message>
        <source>There are no questions to ask. Choose some.</source>
        <translation>Sorulacak soru yok. Soru seçin.</translation>
    </message>
    <message numerus="yes">
        <source>There are only {count:,} questions.</source>
        <comment>There is only {count:,} question.</comment>
        <translation>
            <numerusform>Yalnızca {count:,} soru var.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some will come again.</source>
        <translation>Bazıları yeniden sorulacak.</translation>
    </message>
    <message>
        <source>Empty teams: {teams}.</source>
        <translation>Boş takımlar: {teams}.</translation>
    </message>
    <message>
        <source>Pupils will be moved, so that nobody is alone in a team.</source>
        <translation>Kimse takımında yalnız kalmasın diye öğrencilerin takımı değişecek.</translation>
    </message>
    <message>
        <source>No marks will be kept. Choose or add a class.</source>
        <translation>Notlar kaydedilmeyecek. Sınıf seçin veya ekleyin.</translation>
    </message>
    <message>
        <source>Answering them all takes about {minutes:,} min. Choose fewer questions.</source>
        <translation>Hepsini cevaplamak yaklaşık {minutes:,} dakika sürer. Daha az soru seçin.</translation>
    </message>
    <message>
        <source>Only the first {most} to join get a seat.</source>
        <translation>Yalnız ilk katılan {most} kişiye yer var.</translation>
    </message>
    <message>
        <source>Pupils get made-up names, and no marks of their own are kept.</source>
        <translation>Öğrencilere uydurma adlar verilir, kendi notları kaydedilmez.</translation>
    </message>
    <message>
        <source>Each pupil answers each question once, and gets a mark.</source>
        <translation>Her öğrenci her soruyu bir kez cevaplar ve notu hesaplanır.</translation>
    </message>
    <message>
        <source>Pupils join from any browser, on this computer’s Wi-Fi.</source>
        <translation>Öğrenciler bu bilgisayarın Wi-Fi ağında, herhangi bir tarayıcıdan katılır.</translation>
    </message>
    <message>
        <source>Snakes and Ladders in teams, on a board that fits the time.</source>
        <translation>Süreye uygun bir tahtada, takımlarla Yılanlar ve Merdivenler.</translation>
    </message>
    <message>
        <source>Here: {present:,}. Absent: {absent:,}.</source>
        <translation>Gelen: {present:,}. Gelmeyen: {absent:,}.</translation>
    </message>
    <message>
        <source>Fitting a board to the lesson…</source>
        <translation>Derse uygun tahta hazırlanıyor…</translation>
    </message>
    <message>
        <source>The lesson cannot start</source>
        <translation>Ders başlayamıyor</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>dakika</translation>
    </message>
    <message numerus="yes">
        <source>questions</source>
        <comment>question</comment>
        <translation>
            <numerusform>soru</numerusform>
        </translation>
    </message>
    <message>
        <source>Missed: {missed} of {answers}</source>
        <translation>Bilinemedi: {missed}/{answers}</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} pupils</source>
        <comment>{count:,} pupil</comment>
        <translation>
            <numerusform>{count:,} öğrenci</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} teams</source>
        <comment>{count} team</comment>
        <translation>
            <numerusform>{count} takım</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>This rule has no closing }.</source>
        <translation>Bu kuralı kapatan } yok.</translation>
    </message>
    <message>
        <source>A } here closes no rule.</source>
        <translation>Buradaki } hiçbir kuralı kapatmıyor.</translation>
    </message>
    <message>
        <source>Expected @name: colour; or a rule in braces.</source>
        <translation>@ad: renk; ya da süslü parantez içinde bir kural bekleniyordu.</translation>
    </message>
    <message>
        <source>Expected a name, a colon and a value.</source>
        <translation>Bir ad, iki nokta ve bir değer bekleniyordu.</translation>
    </message>
    <message>
        <source>A bracket or a quote has no partner.</source>
        <translation>Bir parantezin ya da tırnağın eşi yok.</translation>
    </message>
    <message>
        <source>A semicolon is missing.</source>
        <translation>Bir noktalı virgül eksik.</translation>
    </message>
    <message>
        <source>This comment has no closing */.</source>
        <translation>Bu yorumu kapatan */ yok.</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <translation>{line}. satır: {cause}</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Sistemle aynı</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Koyu</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Yüksek karşıtlık</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Şeker</translation>
    </message>
    <message>
        <source>There is no theme &quot;{name}&quot;. Choose from: {names}. Your own go in {folder}</source>
        <translation>&quot;{name}&quot; adlı bir tema yok. Şunlardan birini seçin: {names}. Kendi temalarınızın yeri: {folder}</translation>
    </message>
    <message>
        <source>&quot;system&quot; has no file: name light or dark.</source>
        <translation>&quot;system&quot; için dosya yok: light ya da dark yazın.</translation>
    </message>
    <message>
        <source>A built-in theme has this name. Rename the file.</source>
        <translation>Bu adda yerleşik bir tema var. Dosyanın adını değiştirin.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>Bu, UTF-8 metin değil. Dosyayı UTF-8 olarak kaydedin.</translation>
    </message>
    <message>
        <source>A theme cannot be based on itself, even through another.</source>
        <translation>Bir tema, başka bir tema üzerinden de olsa kendisine dayanamaz.</translation>
    </message>
    <message>
        <source>Qt cannot read the rule that starts here.</source>
        <translation>Qt, burada başlayan kuralı okuyamıyor.</translation>
    </message>
    <message>
        <source>A theme cannot set {name}.</source>
        <translation>Bir tema {name} değerini ayarlayamaz.</translation>
    </message>
    <message>
        <source>A length must be under 1000.</source>
        <translation>Uzunluk 1000’den küçük olmalı.</translation>
    </message>
    <message>
        <source>There is no @{name}.</source>
        <translation>@{name} diye bir ad yok.</translation>
    </message>
    <message>
        <source>Did you mean @{name}?</source>
        <translation>@{name} demek istemiş olabilir misiniz?</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not a colour. Write one like #5b47d6 or white.</source>
        <translation>&quot;{value}&quot; bir renk değil. #5b47d6 ya da white gibi yazın.</translation>
    </message>
</context>
<context>
    <name>treasure</name>
    <message>
        <source>Right answers buy moves. Moves find gems!</source>
        <translation>Doğru cevapla hamle kazan. Hamleyle taş bul!</translation>
    </message>
    <message>
        <source>Skip ({count} left)</source>
        <translation>Geç ({count} hak)</translation>
    </message>
    <message>
        <source>Step back ({count} left)</source>
        <translation>Geri adım ({count} kaldı)</translation>
    </message>
    <message>
        <source>Click a gem to walk there.</source>
        <translation>Yürümek için bir taşa tıkla.</translation>
    </message>
    <message>
        <source>{haul} so far. Find {best} for the crown!</source>
        <translation>Şimdilik {haul}. Taç için {best} bul!</translation>
    </message>
    <message>
        <source>Best way</source>
        <translation>En iyi yol</translation>
    </message>
    <message>
        <source>Watch the best way (B)</source>
        <translation>En iyi yolu izle (B)</translation>
    </message>
    <message>
        <source>Best way (no retry)</source>
        <translation>En iyi yol (hak biter)</translation>
    </message>
    <message>
        <source>You give up Try again and your steps back.</source>
        <translation>“Yine dene” ve geri adım hakların biter.</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Haydi!</translation>
    </message>
    <message numerus="yes">
        <source>A right answer buys {count} moves, and a wrong one {wrong}. A question that you miss comes again.</source>
        <comment>A right answer buys {count} move, and a wrong one {wrong}. A question that you miss comes again.</comment>
        <translation>
            <numerusform>Doğru cevap {count}, yanlış cevap {wrong} hamle kazandırır. Bilemediğin soru yine gelir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a cell to walk there. There is no clock, so look for the richest way.</source>
        <translation>Yürümek için bir kareye tıkla. Süre sınırı yok, en zengin yolu ara.</translation>
    </message>
    <message>
        <source>A to F or 1 to 6 answer, S skips, Space goes on, the arrows or W, A, S and D walk, B shows the best way, Esc pauses.</source>
        <translation>A–F ya da 1–6 cevaplar, S geçer, Boşluk ilerletir, oklar ya da W, A, S, D yürütür, B en iyi yolu gösterir, Esc duraklatır.</translation>
    </message>
    <message>
        <source>Answers buy moves</source>
        <translation>Cevap hamle kazandırır</translation>
    </message>
    <message>
        <source>Backspace steps back.</source>
        <translation>Backspace geri adım atar.</translation>
    </message>
    <message>
        <source>Space goes through the tunnel.</source>
        <translation>Boşluk tünelden geçirir.</translation>
    </message>
    <message>
        <source>Find the most that a hunt allows, and its crown is yours. Step back takes back a walk, three times in each hunt.</source>
        <translation>Bir avda bulunabilecek en çok elması bul, tacı senin olsun. Geri adım, her avda üç kez bir yürüyüşü geri alır.</translation>
    </message>
    <message>
        <source>Moves find gems</source>
        <translation>Hamle taş buldurur</translation>
    </message>
    <message>
        <source>Crowns</source>
        <translation>Taçlar</translation>
    </message>
    <message>
        <source>Your purse</source>
        <translation>Kesen</translation>
    </message>
    <message>
        <source>Something in the way</source>
        <translation>Yolda engel var</translation>
    </message>
    <message>
        <source>Colour chains</source>
        <translation>Renk zincirleri</translation>
    </message>
    <message>
        <source>The golden gem</source>
        <translation>Altın taş</translation>
    </message>
    <message>
        <source>The gem thief</source>
        <translation>Taş hırsızı</translation>
    </message>
    <message>
        <source>The locked chest</source>
        <translation>Kilitli sandık</translation>
    </message>
    <message>
        <source>The tunnel</source>
        <translation>Tünel</translation>
    </message>
    <message>
        <source>The rainbow gem</source>
        <translation>Gökkuşağı taşı</translation>
    </message>
    <message>
        <source>Leap with your friend</source>
        <translation>Arkadaşınla zıpla</translation>
    </message>
    <message>
        <source>Hunt {round} of {count}</source>
        <translation>Av {round} / {count}</translation>
    </message>
    <message>
        <source>To the gems</source>
        <translation>Taşlara</translation>
    </message>
    <message>
        <source>That was tricky!
The best way finds {best}.</source>
        <translation>Bu zordu!
En iyi yol {best} buluyor.</translation>
    </message>
    <message>
        <source>Pick any gem to leap to. It takes one move.</source>
        <translation>Zıplamak için bir taş seç. Bir hamle sürer.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: +{worth}</source>
        <translation>Satır {row}, sütun {column}: +{worth}</translation>
    </message>
    <message>
        <source>L calls your friend, the arrows pick a gem, and Space leaps.</source>
        <translation>L arkadaşını çağırır, oklar taş seçer, Boşluk zıplatır.</translation>
    </message>
    <message>
        <source>Crowns: {won} of {count}</source>
        <translation>Taçlar: {won} / {count}</translation>
    </message>
    <message>
        <source>Find a short way round.</source>
        <translation>Etrafından kısa bir yol bul.</translation>
    </message>
    <message>
        <source>The same colour in a row is worth more.</source>
        <translation>Üst üste aynı renk daha değerli.</translation>
    </message>
    <message>
        <source>The golden gem fades with every move.</source>
        <translation>Altın taş her hamlede biraz solar.</translation>
    </message>
    <message>
        <source>The bat moves when you do. Get there first!</source>
        <translation>Sen yürüyünce yarasa da uçar. Ondan önce yetiş!</translation>
    </message>
    <message>
        <source>Fetch the key, and then open the chest.</source>
        <translation>Anahtarı al, sonra sandığı aç.</translation>
    </message>
    <message>
        <source>The tunnel is a short cut. It takes one move.</source>
        <translation>Tünel kestirme bir yol. Tek hamle sürer.</translation>
    </message>
    <message>
        <source>The rainbow gem joins two colours in one chain.</source>
        <translation>Gökkuşağı taşı iki rengi tek zincirde birleştirir.</translation>
    </message>
    <message>
        <source>Click your friend, then any gem. You have one leap!</source>
        <translation>Önce arkadaşına, sonra bir taşa tıkla. Bir kez zıplayabilirsin!</translation>
    </message>
    <message>
        <source>Have another go!</source>
        <translation>Bir daha dene!</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Doğru!</translation>
    </message>
    <message>
        <source>No hurry! Have a good look.</source>
        <translation>Acele yok! İyice bak.</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>İyi denedin!</translation>
    </message>
    <message numerus="yes">
        <source>+{count} moves</source>
        <comment>+{count} move</comment>
        <translation>
            <numerusform>+{count} hamle</numerusform>
        </translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>To the cave</source>
        <translation>Mağaraya</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Bitir</translation>
    </message>
    <message>
        <source>{name} found {haul} of {best}.</source>
        <translation>{name}: {haul}/{best}.</translation>
    </message>
    <message>
        <source>Perfect! Nobody could find more than {best}.</source>
        <translation>Mükemmel! En çok {best} bulunabilirdi.</translation>
    </message>
    <message>
        <source>You found {haul}!
The best way finds {best}.</source>
        <translation>{haul} tane buldun!
En iyi yol {best} buluyor.</translation>
    </message>
    <message>
        <source>A tricky cave!
The best way finds {best}.</source>
        <translation>Zor bir mağara!
En iyi yol {best} buluyor.</translation>
    </message>
    <message>
        <source>up {count}</source>
        <translation>{count} yukarı</translation>
    </message>
    <message>
        <source>down {count}</source>
        <translation>{count} aşağı</translation>
    </message>
    <message>
        <source>left {count}</source>
        <translation>{count} sola</translation>
    </message>
    <message>
        <source>right {count}</source>
        <translation>{count} sağa</translation>
    </message>
    <message>
        <source>through the tunnel</source>
        <translation>tünelden</translation>
    </message>
    <message>
        <source>Moves: {moves}. Basket: {haul}. Nearest gem: {legs}.</source>
        <translation>Hamle: {moves}. Sepet: {haul}. En yakın taş: {legs}.</translation>
    </message>
    <message>
        <source>Right answers in a row make room for more in your purse.</source>
        <translation>Üst üste doğrular kesende daha çok yer açar.</translation>
    </message>
    <message>
        <source>A cave has 1 to {most} gems.</source>
        <translation>Bir mağarada en az 1, en çok {most} taş olur.</translation>
    </message>
    <message>
        <source>Each gem needs a free cell of its own.</source>
        <translation>Her taşın kendine ait boş bir karesi olmalı.</translation>
    </message>
    <message>
        <source>The golden gem is worth 1 to {most}.</source>
        <translation>Altın taşın değeri en az 1, en çok {most} olur.</translation>
    </message>
    <message>
        <source>The bat flies one cell at a time, inside the cave.</source>
        <translation>Yarasa mağaranın içinde, her seferde bir kare uçar.</translation>
    </message>
    <message>
        <source>A walk needs 1 to {most} moves.</source>
        <translation>Bir yürüyüş en az 1, en çok {most} hamle olmalı.</translation>
    </message>
    <message>
        <source>{cell} is not a free cell beside the player.</source>
        <translation>{cell}, oyuncunun yanında boş bir kare değil.</translation>
    </message>
    <message>
        <source>The solution stays until {until}.</source>
        <translation>Çözüm {until} anına kadar kalır.</translation>
    </message>
    <message>
        <source>A question is open.</source>
        <translation>Açık bir soru var.</translation>
    </message>
    <message>
        <source>No question can be skipped now.</source>
        <translation>Şimdi soru geçilemez.</translation>
    </message>
    <message>
        <source>That can be done only in a cave.</source>
        <translation>Bu, yalnızca mağarada yapılabilir.</translation>
    </message>
    <message>
        <source>The questions come first.</source>
        <translation>Önce sorular gelir.</translation>
    </message>
    <message>
        <source>The cave does not have what the rules ask for.</source>
        <translation>Mağarada kuralların istedikleri yok.</translation>
    </message>
    <message>
        <source>No step can be taken back now.</source>
        <translation>Şu anda geri adım atılamaz.</translation>
    </message>
    <message>
        <source>A gem is still within reach.</source>
        <translation>Hâlâ ulaşılabilecek bir taş var.</translation>
    </message>
    <message>
        <source>That cannot be done in a cave.</source>
        <translation>Mağaradayken bu yapılamaz.</translation>
    </message>
    <message>
        <source>Hmph!</source>
        <translation>Hıh!</translation>
    </message>
    <message>
        <source>Hee hee!</source>
        <translation>Hi hi hi!</translation>
    </message>
    <message>
        <source>Where to?</source>
        <translation>Nereye?</translation>
    </message>
    <message>
        <source>Leap!</source>
        <translation>Zıpla!</translation>
    </message>
</context>
</TS>
