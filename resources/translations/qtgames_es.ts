<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AcceptedField</name>
    <message>
        <source>0.5 also accepts 0,5 and 1/2</source>
        <translation>0.5 también acepta 0,5 y 1/2</translation>
    </message>
    <message>
        <source>Capitals and extra spaces never matter</source>
        <translation>No importan mayúsculas ni espacios de más</translation>
    </message>
    <message>
        <source>Accepted answers, one on each line</source>
        <translation>Respuestas aceptadas, una por línea</translation>
    </message>
    <message>
        <source>May be off by ±</source>
        <translation>Margen de ±</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Only as written: 2/4 is not 1/2</source>
        <translation>Solo tal cual: 2/4 no es 1/2</translation>
    </message>
    <message>
        <source>Accents don’t matter: é is e</source>
        <translation>No importan las tildes: é es e</translation>
    </message>
</context>
<context>
    <name>Addressing</name>
    <message>
        <source>Change the address?</source>
        <translation>¿Cambiar la dirección?</translation>
    </message>
    <message>
        <source>Everyone must scan again and tap their name. No answer is lost.</source>
        <translation>Todos tendrán que volver a escanear y tocar su nombre. No se pierde ninguna respuesta.</translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation>Dejar esta</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>That address cannot be used</source>
        <translation>No se puede usar esa dirección</translation>
    </message>
</context>
<context>
    <name>Alerts</name>
    <message>
        <source>Some rows were left out</source>
        <translation>Se omitieron algunas filas</translation>
    </message>
    <message>
        <source>The defaults apply. At your next change, the file is kept under another name.</source>
        <translation>Se usan los valores iniciales. Con el próximo cambio, el archivo se guardará con otro nombre.</translation>
    </message>
    <message>
        <source>The settings cannot be read</source>
        <translation>No se pueden leer los ajustes</translation>
    </message>
    <message>
        <source>Your questions cannot be played</source>
        <translation>No se puede jugar con sus preguntas</translation>
    </message>
    <message>
        <source>Your theme cannot be used</source>
        <translation>No se puede usar su tema visual</translation>
    </message>
    <message>
        <source>Stop using it</source>
        <translation>Dejar de usar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>You can play on. qtgames keeps trying, and saves it all when it can.</source>
        <translation>Se puede seguir jugando. qtgames sigue intentándolo y lo guardará todo cuando pueda.</translation>
    </message>
    <message>
        <source>You can play on, but what you do now will not be remembered.</source>
        <translation>Se puede seguir jugando, pero lo que se haga ahora no quedará guardado.</translation>
    </message>
    <message>
        <source>Set it aside</source>
        <translation>Apartarlo</translation>
    </message>
    <message>
        <source>Cannot save</source>
        <translation>No se puede guardar</translation>
    </message>
    <message>
        <source>It was still open here, so the players and games have been saved again.</source>
        <translation>Seguía abierto aquí, así que los jugadores y las partidas se guardaron de nuevo.</translation>
    </message>
    <message>
        <source>It could not be brought back. A new one has been started.</source>
        <translation>No se pudo recuperar. Se empezó uno nuevo.</translation>
    </message>
    <message>
        <source>The history file was deleted</source>
        <translation>Se eliminó el archivo del historial</translation>
    </message>
    <message>
        <source>The earlier backups are as they were. qtgames keeps trying.</source>
        <translation>Las copias anteriores siguen intactas. qtgames sigue intentándolo.</translation>
    </message>
    <message>
        <source>Today’s backup could not be made</source>
        <translation>No se pudo hacer la copia de seguridad de hoy</translation>
    </message>
    <message>
        <source>Some data may be missing. Restore the file again, or go back to what was here before: {path}</source>
        <translation>Pueden faltar datos. Restaure el archivo otra vez o vuelva a lo que había antes: {path}</translation>
    </message>
    <message>
        <source>A restore did not finish</source>
        <translation>Una restauración no terminó</translation>
    </message>
    <message>
        <source>Do not ask again</source>
        <translation>No preguntar más</translation>
    </message>
    <message>
        <source>A deleted player or class is still in this file. qtgames keeps trying.</source>
        <translation>Un jugador o una clase que se eliminó sigue en este archivo. qtgames sigue intentándolo.</translation>
    </message>
    <message>
        <source>Not everything is deleted yet</source>
        <translation>Aún no se ha eliminado todo</translation>
    </message>
    <message>
        <source>These files cannot be opened, so they may still hold a deleted player or class. Delete them from the data folder if you do not need them.</source>
        <translation>Estos archivos no se pueden abrir, así que aún pueden contener un jugador o una clase que se eliminó. Bórrelos de la carpeta de datos si no los necesita.</translation>
    </message>
    <message>
        <source>Not everything was deleted</source>
        <translation>No se eliminó todo</translation>
    </message>
</context>
<context>
    <name>AnswerCounter</name>
    <message>
        <source>of {total}</source>
        <translation>de {total}</translation>
    </message>
</context>
<context>
    <name>AnswerTimeBox</name>
    <message>
        <source>As rules</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>{count} s</source>
        <translation>{count} s</translation>
    </message>
</context>
<context>
    <name>AnswersController</name>
    <message>
        <source>{name} was in this team. These answers are not their own mark.</source>
        <translation>{name} estaba en este equipo. Estas respuestas no son su nota individual.</translation>
    </message>
    <message>
        <source>Team {team}</source>
        <translation>Equipo {team}</translation>
    </message>
    <message>
        <source>(the key)</source>
        <translation>(la solución)</translation>
    </message>
    <message>
        <source>Other answers</source>
        <translation>Otras respuestas</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Fuera de tiempo</translation>
    </message>
    <message>
        <source>No answer, or marked wrong</source>
        <translation>Sin respuesta, o dada por incorrecta</translation>
    </message>
</context>
<context>
    <name>AnswersSheet</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>If you quit now, it is lost. qtgames keeps trying while it is open.</source>
        <translation>Si sale ahora, se perderá. qtgames sigue intentándolo mientras esté abierto.</translation>
    </message>
    <message>
        <source>Not everything is saved yet</source>
        <translation>Aún no se ha guardado todo</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir igualmente</translation>
    </message>
</context>
<context>
    <name>BackupsController</name>
    <message>
        <source>Backup (*.zip)</source>
        <translation>Copia de seguridad (*.zip)</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Hacer copia</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>The data folder</source>
        <translation>La carpeta de datos</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>No se restauró nada</translation>
    </message>
    <message>
        <source>Much of the history is missing</source>
        <translation>Falta gran parte del historial</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>El historial estaba dañado</translation>
    </message>
    <message>
        <source>All that could be read was saved. The damaged file is kept as {name}</source>
        <translation>Se salvó todo lo que se pudo leer. El archivo dañado se conserva como {name}</translation>
    </message>
    <message>
        <source>Here there are now:
{contents}</source>
        <translation>Ahora hay aquí:
{contents}</translation>
    </message>
    <message>
        <source>The backup of {date} has:
{contents}</source>
        <translation>La copia del {date} tiene:
{contents}</translation>
    </message>
    <message>
        <source>Whichever you choose, the other is kept too.</source>
        <translation>Elija lo que elija, lo otro también se conserva.</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>Preguntar luego</translation>
    </message>
    <message>
        <source>Do not restore</source>
        <translation>No restaurar</translation>
    </message>
    <message>
        <source>{date}, before a restore</source>
        <translation>{date}, antes de restaurar</translation>
    </message>
    <message>
        <source>{date}, before an update</source>
        <translation>{date}, antes de actualizar</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Haciendo la copia…</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>No se escribió nada</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Copia hecha</translation>
    </message>
    <message>
        <source>It holds pupils’ names and marks, so keep it somewhere safe.</source>
        <translation>Contiene nombres y notas de alumnos: guárdela en un lugar seguro.</translation>
    </message>
    <message>
        <source>Backed up, but not everything</source>
        <translation>Copia hecha, pero incompleta</translation>
    </message>
    <message>
        <source>It replaces the players, games, banks, boards, themes and settings on this computer. Those are first kept in a backup of their own.</source>
        <translation>Reemplaza los jugadores, partidas, bancos, tableros, temas visuales y ajustes de esta computadora. Antes se guardan en una copia aparte.</translation>
    </message>
    <message>
        <source>Restore the backup of {date}?</source>
        <translation>¿Restaurar la copia del {date}?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>The backup was not restored</source>
        <translation>No se restauró la copia</translation>
    </message>
    <message>
        <source>What was here before is kept in {path}</source>
        <translation>Lo que había antes se conserva en {path}</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Copia restaurada</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
</context>
<context>
    <name>BoardChoosing</name>
    <message>
        <source>The board that you chose is gone or cannot be read.</source>
        <translation>El tablero elegido ya no está o no se puede leer.</translation>
    </message>
    <message>
        <source>Working out how long the lesson takes…</source>
        <translation>Calculando cuánto dura la lección…</translation>
    </message>
    <message>
        <source>The first team finishes after about {time}, and in time in {chance} of games.</source>
        <translation>El primer equipo llega en unos {time}, y a tiempo en el {chance} de las partidas.</translation>
    </message>
    <message>
        <source>Too long for {minutes} min: the first team needs about {time}.</source>
        <translation>Largo para {minutes} min: el primer equipo necesita unos {time}.</translation>
    </message>
    <message>
        <source>Short for {minutes} min: the first team finishes after about {time}.</source>
        <translation>Corto para {minutes} min: el primer equipo llega en unos {time}.</translation>
    </message>
</context>
<context>
    <name>BoardDraft</name>
    <message>
        <source>My board</source>
        <translation>Mi tablero</translation>
    </message>
</context>
<context>
    <name>BoardGrid</name>
    <message>
        <source>Made for your minutes and teams</source>
        <translation>A la medida de su tiempo y sus equipos</translation>
    </message>
</context>
<context>
    <name>BoardRow</name>
    <message>
        <source>Board: {name}</source>
        <translation>Tablero: {name}</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>BoardStoring</name>
    <message>
        <source>Board (*.json)</source>
        <translation>Tablero (*.json)</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>¿Guardar los cambios?</translation>
    </message>
    <message>
        <source>“{name}” is not saved as it is now.</source>
        <translation>«{name}» no está guardado tal como está ahora.</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Seguir editando</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>This board cannot be imported</source>
        <translation>No se puede importar este tablero</translation>
    </message>
    <message>
        <source>Import a board</source>
        <translation>Importar un tablero</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>This board cannot be opened</source>
        <translation>No se puede abrir este tablero</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>Mi tablero</translation>
    </message>
    <message>
        <source>Name this board</source>
        <translation>Nombre del tablero</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>The board was not saved</source>
        <translation>No se guardó el tablero</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>Otro nombre</translation>
    </message>
    <message>
        <source>Replace “{name}”?</source>
        <translation>¿Reemplazar «{name}»?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>Exportar el tablero</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>¿Eliminar «{name}»?</translation>
    </message>
    <message>
        <source>This cannot be undone. Games played on it stay in the history.</source>
        <translation>No se puede deshacer. Las partidas jugadas en él siguen en el historial.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Eliminando…</translation>
    </message>
    <message>
        <source>The board was not deleted</source>
        <translation>No se eliminó el tablero</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message>
        <source>Accepted: {answers}</source>
        <translation>Se acepta: {answers}</translation>
    </message>
    <message>
        <source>Click the right option, then go on with the arrows.</source>
        <translation>Haga clic en la opción correcta y siga con las flechas.</translation>
    </message>
    <message>
        <source>The question as a game shows it</source>
        <translation>La pregunta tal como se ve en el juego</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Pregunta anterior</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Pregunta siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>ClassImport</name>
    <message>
        <source>My class</source>
        <translation>Mi clase</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>A class needs a name.</source>
        <translation>La clase necesita un nombre.</translation>
    </message>
    <message>
        <source>There is already a class called “{name}”.</source>
        <translation>Ya hay una clase llamada «{name}».</translation>
    </message>
    <message>
        <source>There is room for {most} pupils. Delete an old class first.</source>
        <translation>Caben {most} alumnos. Elimine antes una clase antigua.</translation>
    </message>
    <message>
        <source>That class has been deleted in another window.</source>
        <translation>Esa clase se eliminó en otra ventana.</translation>
    </message>
</context>
<context>
    <name>ClassesController</name>
    <message>
        <source>Name the new class</source>
        <translation>Nombre de la nueva clase</translation>
    </message>
    <message>
        <source>Rename the class</source>
        <translation>Renombrar la clase</translation>
    </message>
    <message>
        <source>Another class has its name now. Give it a new one.</source>
        <translation>Otra clase tiene ahora su nombre. Póngale uno nuevo.</translation>
    </message>
    <message>
        <source>The class and its lessons are deleted for good, from the backups too.</source>
        <translation>La clase y sus lecciones se eliminan para siempre, también de las copias de seguridad.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Only the class: its pupils stay as players.</source>
        <translation>Solo la clase: sus alumnos siguen como jugadores.</translation>
    </message>
    <message>
        <source>Only the class</source>
        <translation>Solo la clase</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Eliminar todo</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>¿Eliminar «{name}»?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
</context>
<context>
    <name>ClassesScreen</name>
    <message>
        <source>Archive</source>
        <translation>Archivar</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Volver a la lección</translation>
    </message>
    <message>
        <source>In no class</source>
        <translation>Sin clase</translation>
    </message>
    <message>
        <source>Nobody here has that name.</source>
        <translation>Aquí nadie se llama así.</translation>
    </message>
    <message>
        <source>This class has no pupils yet.</source>
        <translation>Esta clase aún no tiene alumnos.</translation>
    </message>
    <message>
        <source>Tick pupils to move or remove them.</source>
        <translation>Marque alumnos para moverlos o quitarlos.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nueva clase</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>Importar lista</translation>
    </message>
    <message>
        <source>Bring in your class list</source>
        <translation>Traiga su lista de clase</translation>
    </message>
    <message>
        <source>Drop a spreadsheet here, or paste the names. One list can hold several classes. Nothing leaves this computer.</source>
        <translation>Suelte aquí una hoja de cálculo o pegue los nombres. Una lista puede tener varias clases. Nada sale de esta computadora.</translation>
    </message>
    <message>
        <source>Paste or type names</source>
        <translation>Pegar o escribir nombres</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Elegir archivo</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Find a pupil</source>
        <translation>Buscar alumno</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Add pupils</source>
        <translation>Añadir alumnos</translation>
    </message>
    <message>
        <source>Change name</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Mover…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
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
        <translation>Columna {name}</translation>
    </message>
</context>
<context>
    <name>ContentTools</name>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>Bold (Ctrl+B)</source>
        <translation>Negrita (Ctrl+B)</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Cursiva</translation>
    </message>
    <message>
        <source>Italic (Ctrl+I)</source>
        <translation>Cursiva (Ctrl+I)</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>Subrayado</translation>
    </message>
    <message>
        <source>Underline (Ctrl+U)</source>
        <translation>Subrayado (Ctrl+U)</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Code (Ctrl+E)</source>
        <translation>Código (Ctrl+E)</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Build a formula, or change the one at the cursor (Ctrl+R)</source>
        <translation>Crear una fórmula o cambiar la del cursor (Ctrl+R)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Add a picture, or change the one at the cursor (Ctrl+P)</source>
        <translation>Añadir una imagen o cambiar la del cursor (Ctrl+P)</translation>
    </message>
</context>
<context>
    <name>Crowd</name>
    <message>
        <source>Treasure hunters</source>
        <translation>Cazatesoros</translation>
    </message>
</context>
<context>
    <name>DailyGoal</name>
    <message>
        <source>Next: {prize}</source>
        <translation>Próximo: {prize}</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>¡Meta lograda!</translation>
    </message>
    <message>
        <source>Today: {count} of {goal} right</source>
        <translation>Hoy: {count} de {goal} aciertos</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>DiamondController</name>
    <message>
        <source>No points, no time yet</source>
        <translation>Sin puntos aún no hay tiempo</translation>
    </message>
    <message>
        <source>Right answers buy the time for Part 2.</source>
        <translation>Los aciertos te dan el tiempo de la parte 2.</translation>
    </message>
    <message>
        <source>Stay in Part 1</source>
        <translation>Seguir en la parte 1</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminar turno</translation>
    </message>
    <message>
        <source>The time that is left will be lost.</source>
        <translation>Perderás el tiempo que queda.</translation>
    </message>
    <message>
        <source>End the turn?</source>
        <translation>¿Terminar el turno?</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Otra pregunta</translation>
    </message>
    <message>
        <source>No such questions in this bank</source>
        <translation>Este banco no tiene preguntas así</translation>
    </message>
    <message>
        <source>Right! +{points}</source>
        <translation>¡Correcto! +{points}</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>Right! +{points}, and +{bonus} for the streak</source>
        <translation>¡Correcto! +{points}, y +{bonus} por la racha</translation>
    </message>
    <message>
        <source>Part 2: play</source>
        <translation>Parte 2: juega</translation>
    </message>
    <message>
        <source>Part 1: answer</source>
        <translation>Parte 1: responde</translation>
    </message>
    <message>
        <source>Streak: {count}. The next right answer adds {bonus}.</source>
        <translation>Racha: {count}. El próximo acierto suma {bonus}.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>DiamondCount</name>
    <message>
        <source>Diamonds: {count}</source>
        <translation>Diamantes: {count}</translation>
    </message>
    <message>
        <source>Right answers bring in {count} more.</source>
        <translation>Con aciertos ganas {count} más.</translation>
    </message>
</context>
<context>
    <name>DiamondScreen</name>
    <message>
        <source>Next question</source>
        <translation>Otra pregunta</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Skip this question (S)</source>
        <translation>Saltar esta pregunta (S)</translation>
    </message>
    <message>
        <source>Matrix and basket</source>
        <translation>Cuadrícula y cesta</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>of play</source>
        <translation>de juego</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>Start Part 2</source>
        <translation>Ir a la parte 2</translation>
    </message>
    <message>
        <source>Start Part 2 (P)</source>
        <translation>Empezar la parte 2 (P)</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminar turno</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
</context>
<context>
    <name>DiceController</name>
    <message>
        <source>Ready to roll</source>
        <translation>Todo listo para tirar</translation>
    </message>
    <message>
        <source>Press any key to continue...</source>
        <translation>Pulsa una tecla para continuar...</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Press any key, or click the dice. Each die is as likely to show one number as another.</source>
        <translation>Pulsa una tecla o haz clic en los dados. En cada dado, todos los números son igual de probables.</translation>
    </message>
    <message>
        <source>Watch the sums</source>
        <translation>Mira las sumas</translation>
    </message>
    <message>
        <source>Of the 36 ways that two dice can fall, six make 7, and only one makes 2. The lines on the chart mark each sum’s exact odds.</source>
        <translation>De las 36 formas en que pueden caer dos dados, seis suman 7 y solo una suma 2. Las líneas del gráfico marcan la probabilidad exacta de cada suma.</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>¿Son justos los dados?</translation>
    </message>
    <message>
        <source>A few rolls can look like anything. Press Roll 100 a few times, and watch the bars close in on the lines.</source>
        <translation>Con pocas tiradas puede salir cualquier cosa. Pulsa Tirar 100 varias veces y mira cómo las barras se acercan a las líneas.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Finish sums up your rolls. Esc goes to the home screen.</source>
        <translation>Terminar resume tus tiradas. Esc lleva al inicio.</translation>
    </message>
    <message>
        <source>Shaking dice now...</source>
        <translation>Agitando los dados...</translation>
    </message>
    <message>
        <source>Hit ESC to exit, any other key to roll again...</source>
        <translation>Pulsa ESC para salir u otra tecla para tirar de nuevo...</translation>
    </message>
    <message>
        <source>Most often: {commonest}. Average: {average}.
In the long run, fair dice give 7 for both.</source>
        <translation>Más frecuente: {commonest}. Promedio: {average}.
A la larga, con dados justos los dos dan 7.</translation>
    </message>
</context>
<context>
    <name>DiceScreen</name>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>This program rolls two dice.</source>
        <translation>Este programa tira dos dados.</translation>
    </message>
    <message>
        <source>Sums rolled, against the exact odds</source>
        <translation>Sumas obtenidas y su probabilidad exacta</translation>
    </message>
    <message>
        <source>Roll 100</source>
        <translation>Tirar 100</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
</context>
<context>
    <name>DifficultyBox</name>
    <message>
        <source>Any</source>
        <translation>Todas</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>Last round</source>
        <translation>Última ronda</translation>
    </message>
    <message>
        <source>+{share}%</source>
        <translation>+{share}%</translation>
    </message>
    <message>
        <source>All answers are in</source>
        <translation>Ya respondieron todos</translation>
    </message>
    <message>
        <source>Question {number}</source>
        <translation>Pregunta {number}</translation>
    </message>
    <message>
        <source>Wake your devices</source>
        <translation>Activen sus dispositivos</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>Esperando al disco…</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>Aciertos: {right} de {count}</translation>
    </message>
    <message>
        <source>No answers</source>
        <translation>Sin respuestas</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Three right in a row earn a shield. It stops one snake.</source>
        <translation>Tres aciertos seguidos dan un escudo. Frena una serpiente.</translation>
    </message>
    <message>
        <source>A right answer throws both dice.</source>
        <translation>Si aciertas, tiras los dos dados.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Press the ?</source>
        <translation>Pulsa el ?</translation>
    </message>
    <message>
        <source>Ask the question</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Everyone answers</source>
        <translation>Todos responden</translation>
    </message>
    <message>
        <source>Each right team rolls.</source>
        <translation>Tira cada equipo que acierte.</translation>
    </message>
</context>
<context>
    <name>DoubtSheet</name>
    <message>
        <source>Is this key right?</source>
        <translation>¿Está bien esta solución?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>The key is right</source>
        <translation>La solución está bien</translation>
    </message>
    <message>
        <source>Open in its bank</source>
        <translation>Abrir en su banco</translation>
    </message>
</context>
<context>
    <name>DoubtsController</name>
    <message>
        <source>Of the {stronger} stronger pupils, {agreeing} gave the same other answer.</source>
        <translation>De los {stronger} alumnos con mejores resultados, {agreeing} coincidieron en otra respuesta.</translation>
    </message>
    <message>
        <source>Teams that gave the same other answer: {agreeing} of {stronger}.</source>
        <translation>Equipos que coincidieron en otra respuesta: {agreeing} de {stronger}.</translation>
    </message>
    <message>
        <source>(the key)</source>
        <translation>(la solución)</translation>
    </message>
    <message>
        <source>(their answer)</source>
        <translation>(lo que respondieron)</translation>
    </message>
    <message>
        <source>In the bank “{name}”</source>
        <translation>En el banco «{name}»</translation>
    </message>
    <message>
        <source>Its bank is not in the library.</source>
        <translation>Su banco no está en la biblioteca.</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} de {count}</translation>
    </message>
    <message>
        <source>The bank cannot be opened</source>
        <translation>No se puede abrir el banco</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
</context>
<context>
    <name>DropHint</name>
    <message>
        <source>Drop it here</source>
        <translation>Suéltelo aquí</translation>
    </message>
    <message>
        <source>A quiz from Word, a PDF, a spreadsheet, a chat reply, Canvas (QTI), Moodle, H5P or Anki, a .qtbank or a board. You will see it before anything is kept.</source>
        <translation>Un cuestionario de Word, PDF, hoja de cálculo, chat, Canvas (QTI), Moodle, H5P o Anki, un .qtbank o un tablero. Lo verá antes de que se guarde nada.</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>Not changed. {problem}</source>
        <translation>Sin cambios. {problem}</translation>
    </message>
    <message>
        <source>Go to another cell with the arrow keys.</source>
        <translation>Vaya a otra casilla con las flechas.</translation>
    </message>
    <message>
        <source>The ? moves to {cell}.</source>
        <translation>El ? pasa a la casilla {cell}.</translation>
    </message>
    <message>
        <source>A ladder from {start} up to {end}.</source>
        <translation>Una escalera sube de {start} a {end}.</translation>
    </message>
    <message>
        <source>A snake from {start} down to {end}.</source>
        <translation>Una serpiente baja de {start} a {end}.</translation>
    </message>
    <message>
        <source>Enter puts it down, and Esc cancels.</source>
        <translation>Enter lo coloca y Esc cancela.</translation>
    </message>
    <message>
        <source>Let go to put it down.</source>
        <translation>Suelte para colocarlo.</translation>
    </message>
    <message>
        <source>Drag up for a ladder or down for a snake, and click for a ?.
Or move about with the arrow keys.</source>
        <translation>Arrastre arriba: escalera. Abajo: serpiente. Un clic pone un ?.
O muévase con las flechas.</translation>
    </message>
    <message>
        <source>Let go here to leave it as it was.</source>
        <translation>Suelte aquí para dejarlo como estaba.</translation>
    </message>
    <message>
        <source>Cell {cell}.</source>
        <translation>Casilla {cell}.</translation>
    </message>
    <message>
        <source>The finish. A ladder may end here.</source>
        <translation>La meta. Aquí puede acabar una escalera.</translation>
    </message>
    <message>
        <source>Click for a ?. Drag up for a ladder, or down for a snake.</source>
        <translation>Un clic pone un ?. Arrastre arriba: escalera. Abajo: serpiente.</translation>
    </message>
    <message>
        <source>Space puts a ? here. Enter starts a ladder or a snake.</source>
        <translation>Espacio pone un ?. Enter empieza una escalera o una serpiente.</translation>
    </message>
    <message>
        <source>Click to remove this, or drag to move it.</source>
        <translation>Haga clic para quitarlo o arrastre para moverlo.</translation>
    </message>
    <message>
        <source>Space or Delete removes this. Enter picks it up.</source>
        <translation>Espacio o Supr lo quita. Enter lo levanta.</translation>
    </message>
    <message>
        <source>Click to remove the ?. Drag to move the end that lies here.</source>
        <translation>Un clic quita el ?. Arrastre para mover el extremo que hay aquí.</translation>
    </message>
    <message>
        <source>Space removes the ?. Enter picks up the end that lies here.</source>
        <translation>Espacio quita el ?. Enter levanta el extremo que hay aquí.</translation>
    </message>
    <message>
        <source>Drag to move this end, or right-click to remove it. Click for a ?.</source>
        <translation>Arrastre este extremo o quítelo con clic derecho. Un clic pone un ?.</translation>
    </message>
    <message>
        <source>Enter picks up this end, and Delete removes it. Space puts a ? here.</source>
        <translation>Enter levanta este extremo y Supr lo quita. Espacio pone un ?.</translation>
    </message>
</context>
<context>
    <name>EditorController</name>
    <message>
        <source>No questions here.</source>
        <translation>Aquí no hay preguntas.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>¿Guardar los cambios?</translation>
    </message>
    <message>
        <source>“{name}” has changes that are not saved.</source>
        <translation>«{name}» tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Seguir editando</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>EditorPictures</name>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>The picture was not added</source>
        <translation>No se añadió la imagen</translation>
    </message>
    <message>
        <source>A question can have {most} pictures.</source>
        <translation>Una pregunta admite {most} imágenes.</translation>
    </message>
    <message>
        <source>Adding the picture…</source>
        <translation>Añadiendo la imagen…</translation>
    </message>
    <message>
        <source>Find “{name}”</source>
        <translation>Buscar «{name}»</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir una imagen</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Ready to play</source>
        <translation>Lista para jugar</translation>
    </message>
    <message>
        <source>Tick the circle beside the right option, or press Ctrl+Enter in it.</source>
        <translation>Marque el círculo de la opción correcta o pulse Ctrl+Enter en ella.</translation>
    </message>
    <message>
        <source>The file left its answers in doubt. Check them.</source>
        <translation>El archivo no dejaba claras sus respuestas. Revíselas.</translation>
    </message>
    <message>
        <source>Ready to play. Double-click a picture to describe it.</source>
        <translation>Lista para jugar. Haga doble clic en una imagen para describirla.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Name of the bank</source>
        <translation>Nombre del banco</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Deshacer (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Redo (Ctrl+Shift+Z)</source>
        <translation>Rehacer (Ctrl+Mayús+Z)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save (Ctrl+S)</source>
        <translation>Guardar (Ctrl+S)</translation>
    </message>
    <message>
        <source>Teach or play</source>
        <translation>Enseñar o jugar</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Only problems</source>
        <translation>Solo problemas</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add a question (Ctrl+N)</source>
        <translation>Añadir una pregunta (Ctrl+N)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>The question as a game shows it</source>
        <translation>La pregunta tal como se ve en el juego</translation>
    </message>
    <message>
        <source>Find the picture</source>
        <translation>Buscar la imagen</translation>
    </message>
    <message>
        <source>Play without the picture</source>
        <translation>Jugar sin la imagen</translation>
    </message>
    <message>
        <source>These answers are right</source>
        <translation>Las respuestas están bien</translation>
    </message>
    <message>
        <source>Show the card large</source>
        <translation>Ampliar la tarjeta</translation>
    </message>
    <message>
        <source>Set their difficulty</source>
        <translation>Cambiar su dificultad</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Set their topic</source>
        <translation>Cambiar su tema</translation>
    </message>
    <message>
        <source>Topic for the selected questions</source>
        <translation>Tema de las preguntas seleccionadas</translation>
    </message>
    <message>
        <source>No topic</source>
        <translation>Sin tema</translation>
    </message>
    <message>
        <source>Set topic</source>
        <translation>Poner tema</translation>
    </message>
    <message>
        <source>Choose a question, or add one.</source>
        <translation>Elija una pregunta o añada una.</translation>
    </message>
</context>
<context>
    <name>EndSheet</name>
    <message>
        <source>All mended!</source>
        <translation>¡Todo corregido!</translation>
    </message>
    <message>
        <source>What to teach again</source>
        <translation>Qué repasar</translation>
    </message>
    <message>
        <source>Questions to learn from</source>
        <translation>Preguntas para aprender</translation>
    </message>
    <message>
        <source>5 more minutes</source>
        <translation>5 minutos más</translation>
    </message>
    <message>
        <source>Teach these again</source>
        <translation>Repasar estas</translation>
    </message>
    <message>
        <source>Mend my mistakes</source>
        <translation>Corregir mis errores</translation>
    </message>
    <message>
        <source>Show the missed questions and their answers</source>
        <translation>Ver las preguntas falladas y sus respuestas</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Next stop</source>
        <translation>Otra parada</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Good answers</source>
        <translation>Buenas respuestas</translation>
    </message>
    <message>
        <source>Get {needed} of {count} right</source>
        <translation>Acierta {needed} de {count}</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Sin errores</translation>
    </message>
    <message>
        <source>Mistakes mended</source>
        <translation>Errores corregidos</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Mend every mistake</source>
        <translation>Corrige cada error</translation>
    </message>
    <message>
        <source>Your diamonds</source>
        <translation>Tus diamantes</translation>
    </message>
    <message>
        <source>{place}, stop {number}</source>
        <translation>{place}, parada {number}</translation>
    </message>
</context>
<context>
    <name>EnlargedPicture</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Libro de Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tabla CSV (*.csv)</translation>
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
        <translation>Banco de qtgames, con sus imágenes (*.qtbank)</translation>
    </message>
    <message>
        <source>Export questions</source>
        <translation>Exportar preguntas</translation>
    </message>
    <message>
        <source>Save a blank template</source>
        <translation>Guardar una plantilla vacía</translation>
    </message>
    <message>
        <source>My questions</source>
        <translation>Mis preguntas</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>No se escribió nada</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Escribiendo…</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportado</translation>
    </message>
    <message>
        <source>The template is saved</source>
        <translation>Plantilla guardada</translation>
    </message>
    <message>
        <source>Fill it in, then drop it on this window.</source>
        <translation>Complétela y suéltela en esta ventana.</translation>
    </message>
    <message>
        <source>Exported, but not all as it was</source>
        <translation>Exportado, pero no todo quedó igual</translation>
    </message>
    <message>
        <source>{message} (No. {listed})</source>
        <translation>{message} (n.º {listed})</translation>
    </message>
</context>
<context>
    <name>FactKey</name>
    <message>
        <source>Known</source>
        <translation>Sabida</translation>
    </message>
    <message>
        <source>Nearly</source>
        <translation>Casi</translation>
    </message>
    <message>
        <source>To mend</source>
        <translation>Por corregir</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>Sin ver</translation>
    </message>
</context>
<context>
    <name>FactsTab</name>
    <message>
        <source>{known} of {all} known</source>
        <translation>Sabidas: {known} de {all}</translation>
    </message>
    <message>
        <source>To mend: {facts}</source>
        <translation>Por corregir: {facts}</translation>
    </message>
    <message>
        <source>Addition</source>
        <translation>Sumas</translation>
    </message>
    <message>
        <source>Subtraction</source>
        <translation>Restas</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>A fact is known when its last two answers were right.</source>
        <translation>Una operación está sabida si se acertó las dos últimas veces.</translation>
    </message>
    <message>
        <source>Which facts are known</source>
        <translation>Qué operaciones están sabidas</translation>
    </message>
</context>
<context>
    <name>Finale</name>
    <message>
        <source>You have finished the Journey!</source>
        <translation>¡Terminaste el Viaje!</translation>
    </message>
    <message>
        <source>All your friends say thank you, {name}!</source>
        <translation>¡Todos tus amigos te dan las gracias, {name}!</translation>
    </message>
    <message>
        <source>On we go!</source>
        <translation>¡Adelante!</translation>
    </message>
</context>
<context>
    <name>FlockMeter</name>
    <message>
        <source>Lambs: {count}</source>
        <translation>Corderos: {count}</translation>
    </message>
</context>
<context>
    <name>FormulaSheet</name>
    <message>
        <source>Build a formula</source>
        <translation>Crear una fórmula</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Fracción</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>Subíndice</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>Raíz cuadrada</translation>
    </message>
    <message>
        <source>Other root</source>
        <translation>Otra raíz</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Paréntesis</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>Química</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>The formula as a game shows it</source>
        <translation>La fórmula tal como se ve en el juego</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Choose a board</source>
        <translation>Elegir un tablero</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
</context>
<context>
    <name>GameBar</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Home (Ctrl+H)</source>
        <translation>Inicio (Ctrl+H)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>New game (Ctrl+N)</source>
        <translation>Nueva partida (Ctrl+N)</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>End now (Ctrl+E)</source>
        <translation>Terminar ya (Ctrl+E)</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Terminar ya</translation>
    </message>
    <message>
        <source>5 min</source>
        <translation>5 min</translation>
    </message>
    <message>
        <source>Add five minutes (+)</source>
        <translation>Añadir cinco minutos (+)</translation>
    </message>
    <message>
        <source>Add five minutes</source>
        <translation>Añadir cinco minutos</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>How to play (F1)</source>
        <translation>Cómo se juega (F1)</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Pantalla completa (F11)</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
</context>
<context>
    <name>GameController</name>
    <message>
        <source>Sound on</source>
        <translation>Activar sonido</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>It is not saved yet, and cannot be continued until it is.</source>
        <translation>Aún no está guardada, y hasta entonces no se podrá continuar.</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>¿Salir de la partida?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>¿Empezar de nuevo?</translation>
    </message>
    <message>
        <source>This game is not finished.</source>
        <translation>Esta partida no ha terminado.</translation>
    </message>
</context>
<context>
    <name>GamesController</name>
    <message>
        <source>Game record (*.json)</source>
        <translation>Registro de partida (*.json)</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>No se puede leer esta partida</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>{names} won</source>
        <translation>Victoria de {names}</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>It is kept as it is, and the other games are not affected.</source>
        <translation>Se conserva tal cual, y no afecta a las demás partidas.</translation>
    </message>
    <message>
        <source>No questions were answered.</source>
        <translation>No se respondió ninguna pregunta.</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Fuera de tiempo</translation>
    </message>
    <message>
        <source>Marked right</source>
        <translation>Dada por correcta</translation>
    </message>
    <message>
        <source>Marked wrong</source>
        <translation>Dada por incorrecta</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Save record</source>
        <translation>Guardar registro</translation>
    </message>
    <message>
        <source>The command “qtgames replay” reads this file.</source>
        <translation>El comando «qtgames replay» lee este archivo.</translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>Past games</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>Missed questions</source>
        <translation>Preguntas falladas</translation>
    </message>
    <message>
        <source>Save record</source>
        <translation>Guardar registro</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>Generating</name>
    <message>
        <source>Making a board…</source>
        <translation>Creando un tablero…</translation>
    </message>
    <message>
        <source>No board was made</source>
        <translation>No se creó ningún tablero</translation>
    </message>
    <message>
        <source>Half of its games end within about {minutes} min. The long ones raise the average. It has house rules of its own, and Undo brings back the board before.</source>
        <translation>La mitad de sus partidas acaba en unos {minutes} min o menos. Las largas suben el promedio. Tiene reglas propias, y Deshacer recupera el tablero anterior.</translation>
    </message>
</context>
<context>
    <name>GeneratorTab</name>
    <message>
        <source>Have a board made for you</source>
        <translation>Un tablero a medida</translation>
    </message>
    <message>
        <source>A game of about</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Questions, about</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>For players who get</source>
        <translation>Si aciertan el</translation>
    </message>
    <message>
        <source>% right</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Make a board</source>
        <translation>Crear tablero</translation>
    </message>
    <message>
        <source>Make that one</source>
        <translation>Crear ese</translation>
    </message>
</context>
<context>
    <name>GradeTable</name>
    <message>
        <source>These together</source>
        <translation>En conjunto</translation>
    </message>
</context>
<context>
    <name>GradebookController</name>
    <message>
        <source>Excel workbook, with every grid and answer (*.xlsx)</source>
        <translation>Libro de Excel, con todas las tablas y respuestas (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table of this grid (*.csv)</source>
        <translation>CSV de esta tabla (*.csv)</translation>
    </message>
    <message>
        <source>PDF to print (*.pdf)</source>
        <translation>PDF para imprimir (*.pdf)</translation>
    </message>
    <message>
        <source>CSV table with a row for each answer (*.csv)</source>
        <translation>CSV con una fila por respuesta (*.csv)</translation>
    </message>
    <message>
        <source>Nothing was answered on these days.</source>
        <translation>No se respondió nada en estos días.</translation>
    </message>
    <message>
        <source>No answers yet. Teach a lesson, or let pupils play under their names.</source>
        <translation>Aún no hay respuestas. Dé una lección o deje que los alumnos jueguen con su nombre.</translation>
    </message>
    <message>
        <source>Nothing here has those words in it.</source>
        <translation>Aquí nada contiene esas palabras.</translation>
    </message>
    <message>
        <source>A dashed box is how a pupil&apos;s team did. It is never their own mark.</source>
        <translation>Un recuadro discontinuo es el resultado de su equipo, nunca su nota individual.</translation>
    </message>
    <message>
        <source>Only teams have answered. Lessons shows who was in which.</source>
        <translation>Solo han respondido equipos. En Lecciones se ve quién estaba en cada uno.</translation>
    </message>
    <message>
        <source>Unanswered questions count in their lesson&apos;s mark, and not in Overall.</source>
        <translation>Las preguntas sin responder cuentan en la nota de su lección, no en Total.</translation>
    </message>
    <message>
        <source>Click a heading to sort, or a mark for its answers. A flag means under half right.</source>
        <translation>Pulse un título para ordenar o una nota para ver respuestas. Bandera: menos del 50 %.</translation>
    </message>
    <message>
        <source>Gradebook {name} {day}</source>
        <translation>Calificaciones {name} {day}</translation>
    </message>
    <message>
        <source>Export the gradebook</source>
        <translation>Exportar las calificaciones</translation>
    </message>
    <message>
        <source>Pages for parents {name} {day}</source>
        <translation>Informes para familias {name} {day}</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Para las familias</translation>
    </message>
</context>
<context>
    <name>GradebookTab</name>
    <message>
        <source>Chosen days</source>
        <translation>Días elegidos</translation>
    </message>
    <message>
        <source>Find a topic</source>
        <translation>Buscar tema</translation>
    </message>
    <message>
        <source>Find a lesson</source>
        <translation>Buscar lección</translation>
    </message>
    <message>
        <source>Find a question</source>
        <translation>Buscar pregunta</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Enter shows the answers behind a mark. Space sorts by its column.</source>
        <translation>Enter muestra las respuestas de una nota. Espacio ordena por su columna.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Para las familias</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>You have finished the Journey!</source>
        <translation>¡Terminaste el Viaje!</translation>
    </message>
</context>
<context>
    <name>HaulBars</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>Lo máximo</translation>
    </message>
</context>
<context>
    <name>HeadlineTiles</name>
    <message>
        <source>within {minutes} min</source>
        <translation>en {minutes} min</translation>
    </message>
    <message>
        <source>finish</source>
        <translation>terminan</translation>
    </message>
    <message>
        <source>on average</source>
        <translation>de promedio</translation>
    </message>
    <message>
        <source>rolls</source>
        <translation>tiradas</translation>
    </message>
    <message>
        <source>questions</source>
        <translation>preguntas</translation>
    </message>
</context>
<context>
    <name>HeatKey</name>
    <message>
        <source>Darker cells, with more bars, are visited more often.</source>
        <translation>Las casillas más oscuras y con más barras se visitan más.</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
</context>
<context>
    <name>HoardController</name>
    <message>
        <source>Every device stops. The answers and the diamonds so far are kept.</source>
        <translation>Todos los dispositivos se detienen. Se conservan las respuestas y los diamantes.</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>Esperando al disco…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
</context>
<context>
    <name>HoardScreen</name>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>Diamonds in the hoard</source>
        <translation>Diamantes del botín</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>La meta</translation>
    </message>
    <message>
        <source>Top 5</source>
        <translation>Top 5</translation>
    </message>
    <message>
        <source>Show who has gathered most (T)</source>
        <translation>Ver quién ha reunido más (T)</translation>
    </message>
</context>
<context>
    <name>HomeCard</name>
    <message>
        <source>Do not offer this game again</source>
        <translation>No ofrecer más esta partida</translation>
    </message>
    <message>
        <source>Players, questions and rules</source>
        <translation>Jugadores, preguntas y reglas</translation>
    </message>
    <message>
        <source>Questions: {name}</source>
        <translation>Preguntas: {name}</translation>
    </message>
</context>
<context>
    <name>HomeController</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Live lesson</source>
        <translation>Lección en vivo</translation>
    </message>
    <message>
        <source>Continue: {game}</source>
        <translation>Continuar: {game}</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>HomeMenu</name>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Bring in your own quiz, or write one.</source>
        <translation>Trae tu propio cuestionario o escribe uno.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>See marks, and who has learnt what.</source>
        <translation>Mira las notas y lo aprendido.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Keep your lists of pupils.</source>
        <translation>Guarda tus listas de alumnos.</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Draw a board, or print one.</source>
        <translation>Dibuja un tablero o imprime uno.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Language, sound, theme and backups</source>
        <translation>Idioma, sonido, tema y copias de seguridad</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Pantalla completa (F11)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Player: {name}</source>
        <translation>Juega: {name}</translation>
    </message>
    <message>
        <source>qtgames</source>
        <translation>qtgames</translation>
    </message>
    <message>
        <source>Choose who is playing</source>
        <translation>Elegir quién juega</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Enseñar</translation>
    </message>
    <message>
        <source>A lesson for a class, in teams</source>
        <translation>Una lección para una clase, en equipos</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Questions, progress, classes, boards and settings</source>
        <translation>Preguntas, progreso, clases, tableros y ajustes</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>{count} in a row!</source>
        <translation>¡{count} seguidas!</translation>
    </message>
    <message>
        <source>Yes!</source>
        <translation>¡Sí!</translation>
    </message>
    <message>
        <source>Yes again!</source>
        <translation>¡Otra más!</translation>
    </message>
    <message>
        <source>Now you know!</source>
        <translation>¡Ahora lo sabes!</translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>No questions were found.</source>
        <translation>No se encontraron preguntas.</translation>
    </message>
    <message>
        <source>Only “{name}” was read. Bring the other files one at a time.</source>
        <translation>Solo se leyó «{name}». Traiga los demás archivos de uno en uno.</translation>
    </message>
    <message>
        <source>Pasted questions</source>
        <translation>Preguntas pegadas</translation>
    </message>
    <message>
        <source>Reading “{name}”…</source>
        <translation>Leyendo «{name}»…</translation>
    </message>
    <message>
        <source>This cannot be imported</source>
        <translation>Esto no se puede importar</translation>
    </message>
    <message>
        <source>One thing is unclear in this file.</source>
        <translation>Hay algo que no está claro en este archivo.</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>Mend</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Unused lines: {count}</source>
        <translation>Líneas sin usar: {count}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Check your questions</source>
        <translation>Revise sus preguntas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name of the bank</source>
        <translation>Nombre del banco</translation>
    </message>
    <message>
        <source>These are flashcards: draw wrong options from the other rows</source>
        <translation>Son tarjetas de estudio: sacar opciones incorrectas de otras filas</translation>
    </message>
    <message>
        <source>Type the answers: the players write the back of each card</source>
        <translation>Respuestas escritas: los jugadores escriben el reverso de cada tarjeta</translation>
    </message>
    <message>
        <source>Play without the missing pictures</source>
        <translation>Jugar sin las imágenes que faltan</translation>
    </message>
    <message>
        <source>Several right</source>
        <translation>Varias correctas</translation>
    </message>
    <message>
        <source>Each click ticks or unticks one more option (or hold Shift)</source>
        <translation>Cada clic marca o desmarca una opción más (o mantenga Mayús)</translation>
    </message>
    <message>
        <source>Change answers</source>
        <translation>Cambiar respuestas</translation>
    </message>
    <message>
        <source>Lets a click change an answer that the file gives</source>
        <translation>Permite cambiar con un clic una respuesta que da el archivo</translation>
    </message>
    <message>
        <source>Questions that were read</source>
        <translation>Preguntas leídas</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Sheets to import</source>
        <translation>Hojas que se importan</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>En el archivo</translation>
    </message>
    <message>
        <source>This kind of file says itself what each part is, so there are no columns to set.</source>
        <translation>Este tipo de archivo ya dice qué es cada parte, así que no hay columnas que ajustar.</translation>
    </message>
    <message>
        <source>The selected question, as the file has it</source>
        <translation>La pregunta seleccionada, tal como está en el archivo</translation>
    </message>
    <message>
        <source>Titles, instructions and other lines that are in no question.</source>
        <translation>Títulos, instrucciones y otras líneas que no son de ninguna pregunta.</translation>
    </message>
    <message>
        <source>Lines that were passed over</source>
        <translation>Líneas ignoradas</translation>
    </message>
    <message>
        <source>Undo my choices</source>
        <translation>Deshacer lo elegido</translation>
    </message>
    <message>
        <source>Only problems</source>
        <translation>Solo problemas</translation>
    </message>
    <message>
        <source>Show the card large</source>
        <translation>Ampliar la tarjeta</translation>
    </message>
    <message>
        <source>Show the card large (Space)</source>
        <translation>Ampliar la tarjeta (Espacio)</translation>
    </message>
    <message>
        <source>Open in the editor. Your file is not changed.</source>
        <translation>Abrir en el editor. Su archivo no cambia.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Keep in the library for later</source>
        <translation>Guardar en la biblioteca para después</translation>
    </message>
    <message>
        <source>Teach or play</source>
        <translation>Enseñar o jugar</translation>
    </message>
</context>
<context>
    <name>ImportSheet</name>
    <message>
        <source>Import a class list</source>
        <translation>Importar una lista de clase</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Lista de clase</translation>
    </message>
    <message>
        <source>One name a line, or columns copied from a spreadsheet</source>
        <translation>Un nombre por línea, o columnas de una hoja de cálculo</translation>
    </message>
    <message>
        <source>If letters look wrong, try another:</source>
        <translation>Si las letras se ven mal, pruebe otra:</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Tick what is true</source>
        <translation>Marque lo que sea cierto</translation>
    </message>
    <message>
        <source>All these namesakes are the same pupils</source>
        <translation>Los que se llaman igual son el mismo alumno</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>The surname comes first in this list</source>
        <translation>En esta lista el apellido va primero</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Elegir archivo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>IntroForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>Número de alumno</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Grupo</translation>
    </message>
</context>
<context>
    <name>JoinSign</name>
    <message>
        <source>Locked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Code {code}</source>
        <translation>Código {code}</translation>
    </message>
    <message>
        <source>Pupils and the QR code (P)</source>
        <translation>Alumnos y código QR (P)</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
</context>
<context>
    <name>JourneyBanner</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>The Journey’s map</source>
        <translation>El mapa del Viaje</translation>
    </message>
</context>
<context>
    <name>JustPlaying</name>
    <message>
        <source>Other ways</source>
        <translation>Otros modos</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Changed from {letters}</source>
        <translation>Antes era {letters}</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Needs an answer</source>
        <translation>Falta la respuesta</translation>
    </message>
</context>
<context>
    <name>KeyPicker</name>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Go on without</source>
        <translation>Seguir sin ellas</translation>
    </message>
    <message>
        <source>Discard your answers?</source>
        <translation>¿Descartar sus respuestas?</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Click each right option, or press its letter.</source>
        <translation>Haga clic en cada opción correcta o pulse su letra.</translation>
    </message>
    <message>
        <source>Some answers were not found. Click the right options.</source>
        <translation>Faltan algunas respuestas. Haga clic en las opciones correctas.</translation>
    </message>
    <message>
        <source>No answers were found in this file. Click each right option.</source>
        <translation>No se hallaron respuestas. Haga clic en cada opción correcta.</translation>
    </message>
    <message>
        <source>Click all the right options.</source>
        <translation>Haga clic en todas las opciones correctas.</translation>
    </message>
    <message>
        <source>Is a tick in the wrong place?</source>
        <translation>¿Hay alguna marca mal puesta?</translation>
    </message>
</context>
<context>
    <name>KnowledgeBars</name>
    <message>
        <source>{time}, {chance} in time</source>
        <translation>{time}, {chance} a tiempo</translation>
    </message>
    <message>
        <source>{share} right</source>
        <translation>{share} bien</translation>
    </message>
    <message>
        <source>90% right</source>
        <translation>90% bien</translation>
    </message>
</context>
<context>
    <name>LearningTab</name>
    <message>
        <source>Answers in all</source>
        <translation>Total de respuestas</translation>
    </message>
    <message>
        <source>Share right over time</source>
        <translation>Evolución de los aciertos</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Por dificultad</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>Más falladas</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>By topic, weakest first</source>
        <translation>Por tema, de peor a mejor</translation>
    </message>
    <message>
        <source>Most missed questions</source>
        <translation>Preguntas más falladas</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>Por jugador</translation>
    </message>
</context>
<context>
    <name>LengthChart</name>
    <message>
        <source>A chart of how long games take.</source>
        <translation>Gráfico de la duración de las partidas.</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
</context>
<context>
    <name>LessonControls</name>
    <message>
        <source>The furthest team wins. Any roll that has been earned is made first.</source>
        <translation>Gana el equipo más adelantado. Antes se hacen las tiradas ya ganadas.</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Terminar ya</translation>
    </message>
    <message>
        <source>End the lesson now?</source>
        <translation>¿Terminar ya la lección?</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Let’s play</source>
        <translation>¡A jugar!</translation>
    </message>
    <message>
        <source>Find your team</source>
        <translation>Busca tu equipo</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Escritas</translation>
    </message>
    <message>
        <source>This game uses “{general}” in place of “{name}”. {cause}</source>
        <translation>Esta partida usa «{general}» en lugar de «{name}». {cause}</translation>
    </message>
    <message>
        <source>The bank is no longer in the library.</source>
        <translation>El banco ya no está en la biblioteca.</translation>
    </message>
    <message>
        <source>The bank no longer has the chosen questions.</source>
        <translation>El banco ya no tiene las preguntas elegidas.</translation>
    </message>
    <message>
        <source>It has no finished questions.</source>
        <translation>No tiene preguntas terminadas.</translation>
    </message>
</context>
<context>
    <name>LibraryController</name>
    <message>
        <source>Changed outside qtgames</source>
        <translation>Modificado fuera de qtgames</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluido</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Editar copia</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>This bank has no questions yet.</source>
        <translation>Este banco aún no tiene preguntas.</translation>
    </message>
    <message>
        <source>Your own banks cannot be listed. {error}</source>
        <translation>No se pueden listar sus bancos. {error}</translation>
    </message>
    <message>
        <source>The file with its name cannot be read, and is left as it is. {error}</source>
        <translation>El archivo con su nombre no se puede leer y se deja como está. {error}</translation>
    </message>
    <message>
        <source>No name is saved for this bank. Rename it to give it one.</source>
        <translation>Este banco no tiene un nombre guardado. Renómbrelo para darle uno.</translation>
    </message>
    <message>
        <source>Its file was changed outside qtgames. Last saved here: {counts}.</source>
        <translation>Su archivo se modificó fuera de qtgames. Lo último guardado aquí: {counts}.</translation>
    </message>
    <message>
        <source>Its file is damaged, so check the questions. Last saved: {counts}.</source>
        <translation>Su archivo está dañado: revise las preguntas. Lo último guardado: {counts}.</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (copia)</translation>
    </message>
    <message>
        <source>Rename the bank</source>
        <translation>Renombrar el banco</translation>
    </message>
    <message>
        <source>There is a bank “{name}” already</source>
        <translation>Ya hay un banco «{name}»</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Elegir otro nombre</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>The bank was not renamed</source>
        <translation>No se renombró el banco</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>¿Eliminar «{name}»?</translation>
    </message>
    <message>
        <source>This cannot be undone. A file that you imported it from is not touched.</source>
        <translation>No se puede deshacer. El archivo del que lo importó no se toca.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Eliminando…</translation>
    </message>
    <message>
        <source>The bank was not deleted</source>
        <translation>No se eliminó el banco</translation>
    </message>
    <message>
        <source>Import questions</source>
        <translation>Importar preguntas</translation>
    </message>
    <message>
        <source>Copy the questions in your document, chat or spreadsheet, and paste again.</source>
        <translation>Copie las preguntas de su documento, chat u hoja de cálculo y vuelva a pegar.</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>No hay nada que pegar</translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import a file (Ctrl+O)</source>
        <translation>Importar un archivo (Ctrl+O)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Paste a quiz from a document, a chat or a spreadsheet (Ctrl+V)</source>
        <translation>Pegar un cuestionario de un documento, un chat o una hoja de cálculo (Ctrl+V)</translation>
    </message>
    <message>
        <source>New bank</source>
        <translation>Nuevo banco</translation>
    </message>
    <message>
        <source>Write your own questions (Ctrl+N)</source>
        <translation>Escribir preguntas propias (Ctrl+N)</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>Bancos</translation>
    </message>
    <message>
        <source>Drop a file anywhere</source>
        <translation>Suelte un archivo donde sea</translation>
    </message>
    <message>
        <source>Word, PDF, Excel, chat replies, Canvas (QTI), Moodle, H5P, Anki and more</source>
        <translation>Word, PDF, Excel, chats, Canvas (QTI), Moodle, H5P, Anki y más</translation>
    </message>
    <message>
        <source>Get a blank template</source>
        <translation>Obtener plantilla</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Questions of the bank</source>
        <translation>Preguntas del banco</translation>
    </message>
    <message>
        <source>Show the card large</source>
        <translation>Ampliar la tarjeta</translation>
    </message>
    <message>
        <source>Show the card large (Space)</source>
        <translation>Ampliar la tarjeta (Espacio)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Teach or play</source>
        <translation>Enseñar o jugar</translation>
    </message>
</context>
<context>
    <name>ListImporting</name>
    <message>
        <source>Choose a class list</source>
        <translation>Elegir una lista de clase</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>The list cannot be read</source>
        <translation>No se puede leer la lista</translation>
    </message>
    <message>
        <source>As the list says</source>
        <translation>Según la lista</translation>
    </message>
    <message>
        <source>Nobody can be added</source>
        <translation>No se puede añadir a nadie</translation>
    </message>
    <message>
        <source>Put one pupil on each line or row.</source>
        <translation>Ponga un alumno en cada línea o fila.</translation>
    </message>
    <message>
        <source>No names were found</source>
        <translation>No se encontraron nombres</translation>
    </message>
    <message>
        <source>A Class column, or a line such as “Class 7A”, makes classes.</source>
        <translation>Una columna Clase, o una línea como «Clase 7A», crea las clases.</translation>
    </message>
    <message>
        <source>The pupils will show here</source>
        <translation>Aquí aparecerán los alumnos</translation>
    </message>
</context>
<context>
    <name>LiveController</name>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Terminar ya</translation>
    </message>
    <message>
        <source>End the lesson now?</source>
        <translation>¿Terminar ya la lección?</translation>
    </message>
    <message>
        <source>The pupils’ devices wait until the lesson is continued.</source>
        <translation>Los dispositivos de los alumnos esperan hasta que se continúe la lección.</translation>
    </message>
    <message>
        <source>Leave the lesson?</source>
        <translation>¿Salir de la lección?</translation>
    </message>
    <message>
        <source>The lesson has stopped</source>
        <translation>La lección se detuvo</translation>
    </message>
</context>
<context>
    <name>LobbyController</name>
    <message>
        <source>The devices wait. Continue on the home screen brings them back.</source>
        <translation>Los dispositivos esperan. Continuar, en el inicio, los trae de vuelta.</translation>
    </message>
    <message>
        <source>Quit, and close the lobby?</source>
        <translation>¿Salir y cerrar la sala?</translation>
    </message>
    <message>
        <source>Nobody will be able to join.</source>
        <translation>Nadie podrá entrar.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Keep the teams if a group is sharing that device.</source>
        <translation>Mantenga los equipos si un grupo comparte ese dispositivo.</translation>
    </message>
    <message>
        <source>Someone is alone in a team</source>
        <translation>Alguien está solo en un equipo</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Keep the teams</source>
        <translation>Mantener equipos</translation>
    </message>
    <message>
        <source>Regroup and start</source>
        <translation>Reagrupar y empezar</translation>
    </message>
    <message>
        <source>Those who have joined will have to join again.</source>
        <translation>Quienes ya entraron tendrán que entrar de nuevo.</translation>
    </message>
    <message>
        <source>Close the lobby?</source>
        <translation>¿Cerrar la sala?</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>Cerrarla</translation>
    </message>
    <message>
        <source>The lobby has closed</source>
        <translation>La sala se cerró</translation>
    </message>
</context>
<context>
    <name>LobbyControls</name>
    <message>
        <source>Waiting for the disk, which is full or busy. The devices wait too.</source>
        <translation>Esperando al disco, que está lleno u ocupado. Los dispositivos también esperan.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Esta computadora no está en ninguna red.</translation>
    </message>
    <message>
        <source>This address is not on the network. Pick another above.</source>
        <translation>Esta dirección no está en la red. Elija otra arriba.</translation>
    </message>
    <message>
        <source>This may not be a network that the pupils can reach.</source>
        <translation>Puede que los alumnos no tengan acceso a esta red.</translation>
    </message>
    <message>
        <source>This computer is on no network</source>
        <translation>Esta computadora no tiene red</translation>
    </message>
    <message>
        <source>If nobody can join</source>
        <translation>Si nadie puede entrar</translation>
    </message>
    <message>
        <source>Every seat is taken</source>
        <translation>No quedan puestos</translation>
    </message>
    <message>
        <source>Remove someone first.</source>
        <translation>Quite antes a alguien.</translation>
    </message>
</context>
<context>
    <name>LobbyPanel</name>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Scan the picture, or open this in a browser:</source>
        <translation>Escanea la imagen o abre esto en un navegador:</translation>
    </message>
    <message>
        <source>Other devices cannot reach this address:</source>
        <translation>Otros dispositivos no llegan a esta dirección:</translation>
    </message>
    <message>
        <source>Locked: nobody new can join</source>
        <translation>Bloqueada: no entra nadie más</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Free a seat, remove or move someone</source>
        <translation>Liberar un puesto, quitar o mover a alguien</translation>
    </message>
    <message>
        <source>Keep newcomers out (L)</source>
        <translation>No dejar entrar a nadie más (L)</translation>
    </message>
    <message>
        <source>Cannot join?</source>
        <translation>¿No entran?</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Pantalla completa (F11)</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>LobbySheet</name>
    <message>
        <source>Back to the game</source>
        <translation>Volver al juego</translation>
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
        <translation>Preguntas: {bank}</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Stars: {count} of {all}</source>
        <translation>Estrellas: {count} de {all}</translation>
    </message>
    <message>
        <source>You did it! Stars: {count} of {all}</source>
        <translation>¡Lo lograste! Estrellas: {count} de {all}</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Choose the Journey’s questions</source>
        <translation>Elegir las preguntas del Viaje</translation>
    </message>
</context>
<context>
    <name>MendingController</name>
    <message>
        <source>Mended: {mended} of {count}</source>
        <translation>Corregidos: {mended} de {count}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Otra pregunta</translation>
    </message>
    <message>
        <source>A right answer mends this gem.</source>
        <translation>Un acierto arregla esta gema.</translation>
    </message>
    <message>
        <source>Every gem is whole again!</source>
        <translation>¡Todas las gemas están enteras!</translation>
    </message>
    <message>
        <source>Mended!</source>
        <translation>¡Corregido!</translation>
    </message>
    <message>
        <source>Have a good look. It will come round again.</source>
        <translation>Fíjate bien. Volverá a salir.</translation>
    </message>
</context>
<context>
    <name>MendingSheet</name>
    <message>
        <source>Stop for now</source>
        <translation>Parar por ahora</translation>
    </message>
    <message>
        <source>Back to the result (Esc)</source>
        <translation>Volver al resultado (Esc)</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Otra pregunta</translation>
    </message>
</context>
<context>
    <name>MoveSheet</name>
    <message>
        <source>A new class</source>
        <translation>Una clase nueva</translation>
    </message>
    <message>
        <source>You name it next</source>
        <translation>Luego le pone nombre</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Keep in both</source>
        <translation>Dejar en ambas</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
</context>
<context>
    <name>NamePrompt</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>This board cannot be played</source>
        <translation>No se puede jugar en este tablero</translation>
    </message>
</context>
<context>
    <name>NewPlayerController</name>
    <message>
        <source>Prizes have been won as Guest. {name} can have them too.</source>
        <translation>Hay premios ganados como Invitado. {name} también puede tenerlos.</translation>
    </message>
    <message>
        <source>Keep the prizes?</source>
        <translation>¿Conservar los premios?</translation>
    </message>
    <message>
        <source>Keep prizes</source>
        <translation>Conservarlos</translation>
    </message>
    <message>
        <source>Start with none</source>
        <translation>Empezar de cero</translation>
    </message>
</context>
<context>
    <name>NewPlayerScreen</name>
    <message>
        <source>Hello! Who are you?</source>
        <translation>¡Hola! ¿Quién eres?</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuevo jugador</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Pick an age, and the questions will fit.</source>
        <translation>Elige una edad y las preguntas se adaptarán.</translation>
    </message>
    <message>
        <source>Type your name, or keep this one.</source>
        <translation>Escribe tu nombre o deja este.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>How old are you?</source>
        <translation>¿Cuántos años tienes?</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>I’m a teacher</source>
        <translation>Soy docente</translation>
    </message>
    <message>
        <source>That’s me!</source>
        <translation>¡Soy yo!</translation>
    </message>
</context>
<context>
    <name>NextPrize</name>
    <message>
        <source>Progress to the next look</source>
        <translation>Avance hacia el próximo diseño</translation>
    </message>
</context>
<context>
    <name>NextUp</name>
    <message>
        <source>Your next stop brings this!</source>
        <translation>¡La próxima parada trae esto!</translation>
    </message>
</context>
<context>
    <name>OddsTab</name>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Played as</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>By the board’s own rules</source>
        <translation>Con las reglas del tablero</translation>
    </message>
    <message>
        <source>As a Rival race, with the best dice</source>
        <translation>Carrera de rivales, con el mejor dado</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>A roll takes</source>
        <translation>Por tirada</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>A question takes</source>
        <translation>Por pregunta</translation>
    </message>
    <message>
        <source>How long does one player take?</source>
        <translation>¿Cuánto tarda un jugador?</translation>
    </message>
    <message>
        <source>Game length</source>
        <translation>Duración de la partida</translation>
    </message>
    <message>
        <source>Does knowing the answers count?</source>
        <translation>¿Sirve saber las respuestas?</translation>
    </message>
    <message>
        <source>Knowing and guessing</source>
        <translation>Saber y adivinar</translation>
    </message>
    <message>
        <source>Key to the heat map</source>
        <translation>Leyenda del mapa de calor</translation>
    </message>
    <message>
        <source>Heat map: visits to each cell in a game</source>
        <translation>Mapa de calor: visitas a cada casilla por partida</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>The lobby cannot open</source>
        <translation>No se puede abrir la sala</translation>
    </message>
    <message>
        <source>Its game cannot be read. The answers so far are kept.</source>
        <translation>No se puede leer su partida. Las respuestas dadas hasta ahora se conservan.</translation>
    </message>
    <message>
        <source>The lesson starts again</source>
        <translation>La lección empieza de nuevo</translation>
    </message>
    <message>
        <source>This lesson is open in another window</source>
        <translation>Esta lección está abierta en otra ventana</translation>
    </message>
    <message>
        <source>Go on with it there, or close that window.</source>
        <translation>Continúela allí o cierre esa ventana.</translation>
    </message>
    <message>
        <source>At a new address, everyone scans again and taps their name.</source>
        <translation>Con una dirección nueva, todos vuelven a escanear y tocan su nombre.</translation>
    </message>
    <message>
        <source>The lesson cannot have its old address</source>
        <translation>La lección no puede usar su dirección anterior</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Use a new address</source>
        <translation>Usar otra dirección</translation>
    </message>
</context>
<context>
    <name>OptionButton</name>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Respuesta incorrecta</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Opción elegida</translation>
    </message>
</context>
<context>
    <name>OptionField</name>
    <message>
        <source>Option {number}</source>
        <translation>Opción {number}</translation>
    </message>
    <message>
        <source>{option} is right</source>
        <translation>{option} es correcta</translation>
    </message>
    <message>
        <source>This is the right answer (Ctrl+Enter)</source>
        <translation>Esta es la respuesta correcta (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>This is one of the right answers (Ctrl+Enter)</source>
        <translation>Esta es una de las respuestas correctas (Ctrl+Enter)</translation>
    </message>
</context>
<context>
    <name>PictureSheet</name>
    <message>
        <source>Describe it for those who cannot see it. Do not give the answer away.</source>
        <translation>Descríbala para quien no pueda verla, sin revelar la respuesta.</translation>
    </message>
    <message>
        <source>Description of the picture</source>
        <translation>Descripción de la imagen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Añadir otra</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>PinController</name>
    <message>
        <source>For teachers</source>
        <translation>Para docentes</translation>
    </message>
    <message>
        <source>Type the teacher’s PIN.</source>
        <translation>Escriba el PIN docente.</translation>
    </message>
    <message>
        <source>The teacher’s PIN is on</source>
        <translation>El PIN docente está activo</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>Desactivar</translation>
    </message>
    <message>
        <source>It keeps pupils out of answer keys, marks, deleting, restoring and settings. It is asked for again after a game, a lesson or a return to the home screen.</source>
        <translation>Impide que los alumnos vean soluciones y notas, eliminen, restauren o cambien ajustes. Se pide de nuevo tras una partida, una lección o al volver al inicio.</translation>
    </message>
    <message>
        <source>That is not the PIN. If it is forgotten, the manual says how to reset it.</source>
        <translation>Ese no es el PIN. Si lo olvidó, el manual explica cómo restablecerlo.</translation>
    </message>
    <message>
        <source>Choose {fewest} to {most} digits that pupils will not guess.</source>
        <translation>Elija de {fewest} a {most} cifras que los alumnos no adivinen.</translation>
    </message>
    <message>
        <source>A new PIN</source>
        <translation>Un PIN nuevo</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Una vez más</translation>
    </message>
    <message>
        <source>Type the same digits again.</source>
        <translation>Escriba otra vez las mismas cifras.</translation>
    </message>
    <message>
        <source>The two were not the same. Start again.</source>
        <translation>No coinciden. Empiece de nuevo.</translation>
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
        <translation>Borrar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>PlaceButton</name>
    <message>
        <source>{place}. Stars: {count}.</source>
        <translation>{place}. Estrellas: {count}.</translation>
    </message>
    <message>
        <source>{place}. Not reached yet.</source>
        <translation>{place}. Aún no has llegado.</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Drawing a cell: {cell}</source>
        <translation>Sorteando casilla: {cell}</translation>
    </message>
</context>
<context>
    <name>PlayerFilter</name>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>In no class</source>
        <translation>Sin clase</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Buscar nombre</translation>
    </message>
</context>
<context>
    <name>PlayerFinder</name>
    <message>
        <source>Find a player</source>
        <translation>Buscar jugador</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
</context>
<context>
    <name>PlayersController</name>
    <message>
        <source>Change the name</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Their answers, games, scores and collection are deleted for good. Games that they played with others stay, without their name.</source>
        <translation>Sus respuestas, partidas, puntuaciones y colección se eliminan para siempre. Las partidas que jugó con otros se conservan, sin su nombre.</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>¿Eliminar «{name}»?</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>PlayersScreen</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Add a player to give them their own progress, practice and collection. No password is needed, and all of it stays on this computer.</source>
        <translation>Cada jugador que añadas tendrá su progreso, su práctica y su colección. No hace falta contraseña, y todo se queda en esta computadora.</translation>
    </message>
</context>
<context>
    <name>PollPresenter</name>
    <message>
        <source>Type the answer on your device.</source>
        <translation>Escribe la respuesta en tu dispositivo.</translation>
    </message>
    <message>
        <source>The answer is: {answer}.</source>
        <translation>La respuesta es: {answer}.</translation>
    </message>
    <message>
        <source>Hidden: click to show</source>
        <translation>Oculta: clic para verla</translation>
    </message>
    <message>
        <source>Other answers</source>
        <translation>Otras respuestas</translation>
    </message>
</context>
<context>
    <name>PrintSheet</name>
    <message>
        <source>Print for a lesson with no computer</source>
        <translation>Imprimir para jugar sin computadora</translation>
    </message>
    <message>
        <source>The board, its rules, cards to cut out, and an answer key.</source>
        <translation>El tablero, sus reglas, tarjetas para recortar y las soluciones.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Cards, up to 8 a page</source>
        <translation>Tarjetas, hasta 8 por hoja</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Tarjetas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar PDF</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>PDF to print (*.pdf)</source>
        <translation>PDF para imprimir (*.pdf)</translation>
    </message>
    <message>
        <source>It has no finished questions.</source>
        <translation>No tiene preguntas terminadas.</translation>
    </message>
    <message>
        <source>Reading the questions…</source>
        <translation>Leyendo las preguntas…</translation>
    </message>
    <message>
        <source>This bank cannot be printed</source>
        <translation>No se puede imprimir este banco</translation>
    </message>
    <message>
        <source>Open it in a PDF viewer, and print it on one side of the paper.</source>
        <translation>Ábralo en un visor de PDF e imprímalo a una sola cara.</translation>
    </message>
    <message>
        <source>Save the PDF</source>
        <translation>Guardar el PDF</translation>
    </message>
</context>
<context>
    <name>ProfilePanel</name>
    <message>
        <source>Collected: {owned} of {count}</source>
        <translation>Colección: {owned} de {count}</translation>
    </message>
    <message>
        <source>Any age</source>
        <translation>Sin edad</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Next: {prize}</source>
        <translation>Próximo: {prize}</translation>
    </message>
    <message>
        <source>The collection is complete!</source>
        <translation>¡Colección completa!</translation>
    </message>
    <message>
        <source>Rename this player</source>
        <translation>Renombrar a este jugador</translation>
    </message>
    <message>
        <source>Delete this player</source>
        <translation>Eliminar a este jugador</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>What they wear</source>
        <translation>Su aspecto</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Usual difficulty</source>
        <translation>Dificultad habitual</translation>
    </message>
    <message>
        <source>Usual answer time</source>
        <translation>Tiempo habitual</translation>
    </message>
    <message>
        <source>Read the questions aloud</source>
        <translation>Leer las preguntas en voz alta</translation>
    </message>
</context>
<context>
    <name>ProgressController</name>
    <message>
        <source>PDF to print (*.pdf)</source>
        <translation>PDF para imprimir (*.pdf)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Libro de Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tabla CSV (*.csv)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>No answers yet</source>
        <translation>Aún no hay respuestas</translation>
    </message>
    <message>
        <source>Play a game, and see here what is going well and what needs practice.</source>
        <translation>Juega una partida y verás aquí qué va bien y qué hay que practicar.</translation>
    </message>
    <message>
        <source>No classes yet</source>
        <translation>Aún no hay clases</translation>
    </message>
    <message>
        <source>Make a class, and see here how each pupil does in each topic.</source>
        <translation>Cree una clase y verá aquí cómo va cada alumno en cada tema.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>Every game is kept here, with the questions that were missed.</source>
        <translation>Aquí se guardan todas las partidas, con las preguntas falladas.</translation>
    </message>
    <message>
        <source>No high scores yet</source>
        <translation>Aún no hay récords</translation>
    </message>
    <message>
        <source>Finish Snakes and Ladders or Earn Diamond, and the top of the table is yours. Rival race and Treasure hunt have no table.</source>
        <translation>Termina Serpientes y escaleras o Gana diamantes y el primer puesto será tuyo. Carrera de rivales y Caza del tesoro no tienen tabla.</translation>
    </message>
    <message>
        <source>No number facts yet</source>
        <translation>Aún no hay operaciones</translation>
    </message>
    <message>
        <source>Play First sums or Times tables, and see the grid fill up.</source>
        <translation>Juega a Primeras cuentas o Tablas de multiplicar y mira cómo se llena la cuadrícula.</translation>
    </message>
    <message>
        <source>Try another player, bank or period.</source>
        <translation>Prueba con otro jugador, banco o periodo.</translation>
    </message>
    <message>
        <source>Nothing here</source>
        <translation>Aquí no hay nada</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Make a class</source>
        <translation>Crear una clase</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir una partida</translation>
    </message>
    <message>
        <source>Progress {whose} {day}</source>
        <translation>Progreso {whose} {day}</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Exportar el progreso</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Find a player…</source>
        <translation>Buscar jugador…</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Number facts</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>ProgressSheet</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>PupilActions</name>
    <message>
        <source>Change the name</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Which class for {who}?</source>
        <translation>¿Qué clase para {who}?</translation>
    </message>
    <message>
        <source>Nobody was moved</source>
        <translation>No se movió a nadie</translation>
    </message>
    <message>
        <source>Name the new class</source>
        <translation>Nombre de la nueva clase</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Take out: they leave this class, and keep all their answers.</source>
        <translation>Sacar: dejan esta clase y conservan todas sus respuestas.</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Sacar</translation>
    </message>
    <message>
        <source>Delete: they leave every class. Their answers, games, scores and collection are deleted for good.</source>
        <translation>Eliminar: dejan todas las clases. Sus respuestas, partidas, puntuaciones y colección se eliminan para siempre.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Remove {who}?</source>
        <translation>¿Quitar a {who}?</translation>
    </message>
</context>
<context>
    <name>PupilGrid</name>
    <message>
        <source>Ticked</source>
        <translation>Marcado</translation>
    </message>
</context>
<context>
    <name>PurseButton</name>
    <message>
        <source>Your diamonds buy new looks</source>
        <translation>Con tus diamantes compras nuevos diseños</translation>
    </message>
    <message>
        <source>Diamonds in your purse: {count}</source>
        <translation>Diamantes en tu bolsa: {count}</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Tienda</translation>
    </message>
</context>
<context>
    <name>QuestionButton</name>
    <message>
        <source>Question on cell {cell}</source>
        <translation>Pregunta de la casilla {cell}</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Write your answer down.</source>
        <translation>Anota tu respuesta.</translation>
    </message>
    <message>
        <source>The answer is typed.</source>
        <translation>La respuesta se escribe.</translation>
    </message>
    <message>
        <source>Right, but not chosen: {letters}</source>
        <translation>Correctas sin elegir: {letters}</translation>
    </message>
    <message>
        <source>Choose all that are right.</source>
        <translation>Elige todas las correctas.</translation>
    </message>
    <message>
        <source>Entered: {count}</source>
        <translation>Anotadas: {count}</translation>
    </message>
    <message>
        <source>Read the question aloud (F3)</source>
        <translation>Leer la pregunta en voz alta (F3)</translation>
    </message>
    <message>
        <source>Read the question aloud</source>
        <translation>Leer la pregunta en voz alta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Give this answer (Enter)</source>
        <translation>Dar esta respuesta (Enter)</translation>
    </message>
</context>
<context>
    <name>QuestionChooser</name>
    <message>
        <source>No topic</source>
        <translation>Sin tema</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>Which questions?</source>
        <translation>¿Qué preguntas?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Materia</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Each player first gets what they missed or are about to forget.</source>
        <translation>Cada jugador recibe primero lo que falló o está por olvidar.</translation>
    </message>
    <message>
        <source>Type the answers</source>
        <translation>Escribir las respuestas</translation>
    </message>
    <message>
        <source>For the drills. Nobody can guess.</source>
        <translation>Para los ejercicios de cálculo. Nadie puede adivinar.</translation>
    </message>
    <message>
        <source>Add my own</source>
        <translation>Añadir las mías</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Usar estas</translation>
    </message>
</context>
<context>
    <name>QuestionChooserController</name>
    <message>
        <source>For my age</source>
        <translation>Para mi edad</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>A newer release of qtgames saved this bank.</source>
        <translation>Este banco se guardó con una versión más nueva de qtgames.</translation>
    </message>
    <message>
        <source>This bank&apos;s file is damaged or missing.</source>
        <translation>El archivo de este banco falta o está dañado.</translation>
    </message>
    <message>
        <source>No questions match.</source>
        <translation>Ninguna pregunta coincide.</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Kind of answer</source>
        <translation>Tipo de respuesta</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Type a question</source>
        <translation>Escriba una pregunta</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Explanation (optional)</source>
        <translation>Explicación (opcional)</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Topic (optional)</source>
        <translation>Tema (opcional)</translation>
    </message>
</context>
<context>
    <name>QuestionPopup</name>
    <message>
        <source>Time left to answer</source>
        <translation>Tiempo para responder</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>This team was right (1)</source>
        <translation>Este equipo acertó (1)</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Mal</translation>
    </message>
    <message>
        <source>This team was wrong (0)</source>
        <translation>Este equipo falló (0)</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>This team showed no answer (0)</source>
        <translation>Este equipo no mostró respuesta (0)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Take the answer back (U)</source>
        <translation>Deshacer la respuesta (U)</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Another question (S)</source>
        <translation>Otra pregunta (S)</translation>
    </message>
</context>
<context>
    <name>QuestionPresenter</name>
    <message>
        <source>The answer is: {answer}.</source>
        <translation>La respuesta es: {answer}.</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>No topic</source>
        <translation>Sin tema</translation>
    </message>
    <message>
        <source>Tick one bank or several</source>
        <translation>Marque uno o varios bancos</translation>
    </message>
    <message>
        <source>Import your own quiz</source>
        <translation>Importar sus preguntas</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>Bancos</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>QuestionTable</name>
    <message>
        <source>New question</source>
        <translation>Nueva pregunta</translation>
    </message>
    <message>
        <source>{option} (right)</source>
        <translation>{option} (correcta)</translation>
    </message>
</context>
<context>
    <name>QuestionTicking</name>
    <message>
        <source>Import questions</source>
        <translation>Importar preguntas</translation>
    </message>
</context>
<context>
    <name>QuizController</name>
    <message>
        <source>The classic game asks only questions with one right option, and “{bank}” has none. “{preset}” plays every kind.</source>
        <translation>El juego clásico solo usa preguntas con una opción correcta, y «{bank}» no tiene ninguna. «{preset}» admite todos los tipos.</translation>
    </message>
    <message>
        <source>These questions need other rules</source>
        <translation>Estas preguntas necesitan otras reglas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Play “{preset}”</source>
        <translation>Jugar a «{preset}»</translation>
    </message>
    <message>
        <source>Other questions</source>
        <translation>Otras preguntas</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>¡Hola de nuevo!</translation>
    </message>
    <message>
        <source>This game went on in another window</source>
        <translation>Esta partida siguió en otra ventana</translation>
    </message>
    <message>
        <source>What was played here since then does not count.</source>
        <translation>Lo jugado aquí desde entonces no cuenta.</translation>
    </message>
</context>
<context>
    <name>ReadingChoices</name>
    <message>
        <source>Read as a typed quiz</source>
        <translation>Leer como cuestionario escrito</translation>
    </message>
    <message>
        <source>Read as a web page</source>
        <translation>Leer como página web</translation>
    </message>
    <message>
        <source>Read as {format}</source>
        <translation>Leer como {format}</translation>
    </message>
    <message>
        <source>Do not import it</source>
        <translation>No importarlo</translation>
    </message>
    <message>
        <source>Check what each column holds, on the right.</source>
        <translation>Revise a la derecha qué contiene cada columna.</translation>
    </message>
</context>
<context>
    <name>RestoreSheet</name>
    <message>
        <source>Automatic backups</source>
        <translation>Copias automáticas</translation>
    </message>
    <message>
        <source>A day’s backup is made when qtgames is first opened. So yesterday’s work is in today’s.</source>
        <translation>La copia de cada día se hace al abrir qtgames por primera vez. Así, el trabajo de ayer está en la de hoy.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Desde un archivo…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>Next for {name}: {prize}</source>
        <translation>Próximo para {name}: {prize}</translation>
    </message>
    <message>
        <source>Next: {prize}</source>
        <translation>Próximo: {prize}</translation>
    </message>
    <message>
        <source>{prizes} and {count} more</source>
        <translation>{prizes} y {count} más</translation>
    </message>
    <message>
        <source>Unlocked!</source>
        <translation>¡Desbloqueado!</translation>
    </message>
    <message>
        <source>Unlocked by {names}!</source>
        <translation>¡Desbloqueado por {names}!</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>A ver</translation>
    </message>
</context>
<context>
    <name>RivalsScreen</name>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>Empezar la carrera</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>A name needs at least one letter.</source>
        <translation>El nombre necesita al menos una letra.</translation>
    </message>
    <message>
        <source>There is already a player called “{name}”. Try adding an initial.</source>
        <translation>Ya hay un jugador llamado «{name}». Prueba a añadir una inicial.</translation>
    </message>
</context>
<context>
    <name>RulesForm</name>
    <message>
        <source>Time to play</source>
        <translation>Tiempo de juego</translation>
    </message>
    <message>
        <source>3 s a point</source>
        <translation>3 s por punto</translation>
    </message>
    <message>
        <source>1 s a point</source>
        <translation>1 s por punto</translation>
    </message>
    <message>
        <source>1 s for 3 points</source>
        <translation>1 s por 3 puntos</translation>
    </message>
    <message>
        <source>Questions a turn</source>
        <translation>Preguntas por turno</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Rocas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Bonus for right answers in a row</source>
        <translation>Bono por aciertos seguidos</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>The meadow</source>
        <translation>La pradera</translation>
    </message>
    <message>
        <source>The wood</source>
        <translation>El bosque</translation>
    </message>
    <message>
        <source>The lighthouse</source>
        <translation>El faro</translation>
    </message>
    <message>
        <source>The jungle</source>
        <translation>La selva</translation>
    </message>
    <message>
        <source>The cave</source>
        <translation>La cueva</translation>
    </message>
    <message>
        <source>Three right in a row earn a shield</source>
        <translation>Tres aciertos seguidos dan un escudo</translation>
    </message>
    <message>
        <source>Diamonds lie on the way</source>
        <translation>Hay diamantes por el camino</translation>
    </message>
    <message>
        <source>A tailwind brings everyone home</source>
        <translation>El viento a favor lleva a todos a la meta</translation>
    </message>
    <message>
        <source>Lost lambs</source>
        <translation>Corderos perdidos</translation>
    </message>
    <message>
        <source>Bouncy toadstools</source>
        <translation>Hongos saltarines</translation>
    </message>
    <message>
        <source>Extra toadstools, if there are any</source>
        <translation>Más hongos, si los hay</translation>
    </message>
    <message>
        <source>Keys and chests</source>
        <translation>Llaves y cofres</translation>
    </message>
    <message>
        <source>The parrot</source>
        <translation>El loro</translation>
    </message>
    <message>
        <source>Game clock</source>
        <translation>Reloj de partida</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Question clock</source>
        <translation>Reloj de pregunta</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>A ? moves you, in cells</source>
        <translation>Un ? mueve (casillas)</translation>
    </message>
    <message>
        <source>By the draw</source>
        <translation>Por sorteo</translation>
    </message>
    <message>
        <source>Answer to roll</source>
        <translation>Acertar para tirar</translation>
    </message>
    <message>
        <source>Everyone answers each question</source>
        <translation>Todos responden siempre</translation>
    </message>
    <message>
        <source>The same roll again moves double</source>
        <translation>Repetir número avanza el doble</translation>
    </message>
    <message>
        <source>The finish must be exact</source>
        <translation>Llegada exacta</translation>
    </message>
    <message>
        <source>Snakes and ladders act after a ?</source>
        <translation>Serpientes y escaleras actúan tras un ?</translation>
    </message>
    <message>
        <source>Equal turns when time ends</source>
        <translation>Mismos turnos al acabar el tiempo</translation>
    </message>
    <message>
        <source>Teacher can skip, undo and hold</source>
        <translation>Docente: saltar, deshacer, pausar</translation>
    </message>
    <message>
        <source>Skips</source>
        <translation>Saltos</translation>
    </message>
    <message>
        <source>Colour chains</source>
        <translation>Cadenas de color</translation>
    </message>
    <message>
        <source>A golden gem that fades</source>
        <translation>Una gema dorada que se apaga</translation>
    </message>
    <message>
        <source>A bat</source>
        <translation>Un murciélago</translation>
    </message>
    <message>
        <source>A key and a chest</source>
        <translation>Una llave y un cofre</translation>
    </message>
    <message>
        <source>A tunnel</source>
        <translation>Un túnel</translation>
    </message>
    <message>
        <source>A rainbow gem</source>
        <translation>Una gema arcoíris</translation>
    </message>
    <message>
        <source>A friend’s leap</source>
        <translation>El salto de un amigo</translation>
    </message>
    <message>
        <source>Bring them in one at a time</source>
        <translation>Añadirlos de uno en uno</translation>
    </message>
    <message>
        <source>Second chances buy extra moves</source>
        <translation>Otra oportunidad da pasos extra</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Escribiendo…</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>No se escribió nada</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>No program here opens a PDF</source>
        <translation>No hay ningún programa que abra un PDF</translation>
    </message>
</context>
<context>
    <name>ScoresTab</name>
    <message>
        <source>High-score tables</source>
        <translation>Tablas de récords</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Récords</translation>
    </message>
</context>
<context>
    <name>SearchEdit</name>
    <message>
        <source>Clear the search</source>
        <translation>Borrar la búsqueda</translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>Free the seat</source>
        <translation>Liberar puesto</translation>
    </message>
    <message>
        <source>Let back in</source>
        <translation>Readmitir</translation>
    </message>
    <message>
        <source>Move to: {team}</source>
        <translation>Mover a: {team}</translation>
    </message>
    <message>
        <source>Click a name to change their seat.</source>
        <translation>Haga clic en un nombre para cambiar su puesto.</translation>
    </message>
    <message>
        <source>Nobody to show.</source>
        <translation>No hay nadie que mostrar.</translation>
    </message>
    <message>
        <source>{name} can tap their name on any device.</source>
        <translation>{name} puede tocar su nombre en cualquier dispositivo.</translation>
    </message>
    <message>
        <source>{name} has not joined yet.</source>
        <translation>{name} aún no ha entrado.</translation>
    </message>
    <message>
        <source>{name} is absent, and can still join.</source>
        <translation>{name} está ausente, pero aún puede entrar.</translation>
    </message>
    <message>
        <source>{name} is removed. A locked lobby keeps them out.</source>
        <translation>{name} está fuera. Con la sala bloqueada no puede volver.</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Buscar nombre</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>So that they can tap their name on another device</source>
        <translation>Para que pueda tocar su nombre en otro dispositivo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Who plays here?</source>
        <translation>¿Quién juega aquí?</translation>
    </message>
    <message>
        <source>Who else plays?</source>
        <translation>¿Quién más juega?</translation>
    </message>
    <message>
        <source>Change the token</source>
        <translation>Cambiar la ficha</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Guests and computers</source>
        <translation>Invitados y máquinas</translation>
    </message>
    <message>
        <source>Take out of the game</source>
        <translation>Sacar de la partida</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Find a player…</source>
        <translation>Buscar jugador…</translation>
    </message>
    <message>
        <source>Change the token</source>
        <translation>Cambiar la ficha</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Guest or team</source>
        <translation>Invitado/equipo</translation>
    </message>
    <message>
        <source>Computer: beginner</source>
        <translation>Máquina novata</translation>
    </message>
    <message>
        <source>Computer: clever</source>
        <translation>Máquina hábil</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <translation>Máquina experta</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Answer time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <translation>Quitar a este jugador</translation>
    </message>
</context>
<context>
    <name>SettingsController</name>
    <message>
        <source>Like the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>No sound output was found, so the games are silent.</source>
        <translation>No se encontró salida de audio, así que los juegos no suenan.</translation>
    </message>
    <message>
        <source>This computer has no voice, so nothing is read aloud.</source>
        <translation>Esta computadora no tiene voz, así que no se lee nada en voz alta.</translation>
    </message>
    <message>
        <source>Questions will be read aloud.</source>
        <translation>Las preguntas se leerán en voz alta.</translation>
    </message>
    <message>
        <source>That theme cannot be used</source>
        <translation>No se puede usar ese tema visual</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Set a PIN</source>
        <translation>Poner un PIN</translation>
    </message>
    <message>
        <source>PIN is on</source>
        <translation>PIN activo</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeña</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Máxima</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Mute (Ctrl+M)</source>
        <translation>Silenciar (Ctrl+M)</translation>
    </message>
    <message>
        <source>Read questions aloud</source>
        <translation>Leer preguntas en voz alta</translation>
    </message>
    <message>
        <source>Roll Two Dice</source>
        <translation>Tira dos dados</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Caras</translation>
    </message>
    <message>
        <source>Face of the first die</source>
        <translation>Cara del primer dado</translation>
    </message>
    <message>
        <source>Face of the second die</source>
        <translation>Cara del segundo dado</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Pips of the first die</source>
        <translation>Puntos del primer dado</translation>
    </message>
    <message>
        <source>Pips of the second die</source>
        <translation>Puntos del segundo dado</translation>
    </message>
    <message>
        <source>Saved data</source>
        <translation>Datos guardados</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Hacer copia</translation>
    </message>
    <message>
        <source>Save players, games, banks, boards, themes and settings in one file</source>
        <translation>Guardar jugadores, partidas, bancos, tableros, temas visuales y ajustes en un archivo</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Bring everything back from such a file</source>
        <translation>Recuperarlo todo desde uno de esos archivos</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Abrir carpeta</translation>
    </message>
    <message>
        <source>A teacher’s PIN keeps pupils out of answer keys, marks and settings</source>
        <translation>Un PIN docente impide a los alumnos ver soluciones, notas y ajustes</translation>
    </message>
</context>
<context>
    <name>SetupController</name>
    <message>
        <source>{name} (cannot be read)</source>
        <translation>{name} (no se puede leer)</translation>
    </message>
    <message>
        <source>{name}, with your changes.</source>
        <translation>{name}, con tus cambios.</translation>
    </message>
    <message>
        <source>Add a person to play</source>
        <translation>Añade a una persona</translation>
    </message>
    <message>
        <source>Change the board or rules</source>
        <translation>Cambia el tablero o las reglas</translation>
    </message>
    <message>
        <source>Fitting the board…</source>
        <translation>Ajustando el tablero…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>“{name}” cannot be read</source>
        <translation>No se puede leer «{name}»</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Name these rules</source>
        <translation>Nombre de estas reglas</translation>
    </message>
    <message>
        <source>Replace “{name}”?</source>
        <translation>¿Reemplazar «{name}»?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>¿Eliminar «{name}»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Players and rules</source>
        <translation>Jugadores y reglas</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Answer time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Add a player or team</source>
        <translation>Añadir jugador o equipo</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Which way to play?</source>
        <translation>¿Cómo quieres jugar?</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Modos de juego</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Save these rules as a preset</source>
        <translation>Guardar estas reglas como un modo</translation>
    </message>
    <message>
        <source>Delete this preset</source>
        <translation>Eliminar este modo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>ShieldMeter</name>
    <message>
        <source>Shield: {run} of {count}</source>
        <translation>Escudo: {run} de {count}</translation>
    </message>
    <message>
        <source>You have a shield</source>
        <translation>Tienes un escudo</translation>
    </message>
</context>
<context>
    <name>ShopController</name>
    <message>
        <source>“{prize}” was not bought</source>
        <translation>No se compró «{prize}»</translation>
    </message>
    <message>
        <source>The diamonds had been spent in another window.</source>
        <translation>Los diamantes ya se habían gastado en otra ventana.</translation>
    </message>
</context>
<context>
    <name>ShopScreen</name>
    <message>
        <source>Diamonds: {count}</source>
        <translation>Diamantes: {count}</translation>
    </message>
    <message>
        <source>It is yours!</source>
        <translation>¡Ya lo tienes!</translation>
    </message>
    <message>
        <source>{lack} more to go</source>
        <translation>Por reunir: {lack}</translation>
    </message>
    <message>
        <source>Buy for {cost}</source>
        <translation>Comprar por {cost}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Wands</source>
        <translation>Varitas</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Diamonds saved for it</source>
        <translation>Diamantes ahorrados para esto</translation>
    </message>
</context>
<context>
    <name>SnakesController</name>
    <message>
        <source>Skip the question</source>
        <translation>Saltar la pregunta</translation>
    </message>
    <message>
        <source>The answers that you have entered for it will not count.</source>
        <translation>Las respuestas ya introducidas para ella no contarán.</translation>
    </message>
    <message>
        <source>Skip this question for every team?</source>
        <translation>¿Saltar esta pregunta para todos los equipos?</translation>
    </message>
    <message>
        <source>No roll this time.</source>
        <translation>Esta vez no hay tirada.</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Última ronda</translation>
    </message>
    <message>
        <source>Time added</source>
        <translation>Tiempo añadido</translation>
    </message>
</context>
<context>
    <name>SnakesScreen</name>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Dado</translation>
    </message>
    <message>
        <source>Who is in which team?</source>
        <translation>¿Quién está en cada equipo?</translation>
    </message>
    <message>
        <source>Show the teams (T)</source>
        <translation>Ver los equipos (T)</translation>
    </message>
    <message>
        <source>Take the last answer back (U)</source>
        <translation>Deshacer la última respuesta (U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>has answered</source>
        <translation>ya respondió</translation>
    </message>
</context>
<context>
    <name>StudioController</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
</context>
<context>
    <name>StudioScreen</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Open another board</source>
        <translation>Abrir otro tablero</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nuevo tablero</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Save under another name</source>
        <translation>Guardar con otro nombre</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import a board file</source>
        <translation>Importar un archivo de tablero</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export a board file</source>
        <translation>Exportar un archivo de tablero</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Print the board and question cards</source>
        <translation>Imprimir el tablero y las tarjetas de preguntas</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete this board</source>
        <translation>Eliminar este tablero</translation>
    </message>
    <message>
        <source>A game for one player</source>
        <translation>Partida de un jugador</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
</context>
<context>
    <name>SumChart</name>
    <message>
        <source>Rolled</source>
        <translation>Obtenido</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>Probabilidad</translation>
    </message>
</context>
<context>
    <name>TakingsPanel</name>
    <message>
        <source>Diamonds won: {count}</source>
        <translation>Diamantes ganados: {count}</translation>
    </message>
</context>
<context>
    <name>TeachController</name>
    <message>
        <source>Choose questions</source>
        <translation>Elegir preguntas</translation>
    </message>
    <message>
        <source>Make it {minutes} min</source>
        <translation>Poner {minutes} min</translation>
    </message>
</context>
<context>
    <name>TeachScreen</name>
    <message>
        <source>Just teams</source>
        <translation>Solo equipos</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>Añadir clase</translation>
    </message>
    <message>
        <source>No class list</source>
        <translation>Sin lista</translation>
    </message>
    <message>
        <source>Teach again ({count})</source>
        <translation>Repasar ({count})</translation>
    </message>
    <message>
        <source>Nothing to teach again</source>
        <translation>Nada que repasar</translation>
    </message>
    <message>
        <source>Let them join</source>
        <translation>Abrir la sala</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Empezar la lección</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Enseñar</translation>
    </message>
    <message>
        <source>Continue the last lesson</source>
        <translation>Seguir la última lección</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Pantalla completa (F11)</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Which class?</source>
        <translation>¿Qué clase?</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Teams and absences</source>
        <translation>Equipos y ausencias</translation>
    </message>
    <message>
        <source>Which questions?</source>
        <translation>¿Qué preguntas?</translation>
    </message>
    <message>
        <source>Change, or use your own…</source>
        <translation>Cambie o use las suyas…</translation>
    </message>
    <message>
        <source>The questions that were missed in the last lesson</source>
        <translation>Las preguntas falladas en la última lección</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>En orden</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>¿Cuánto tiempo?</translation>
    </message>
    <message>
        <source>By the clock</source>
        <translation>Con reloj</translation>
    </message>
    <message>
        <source>For a mark</source>
        <translation>Con nota</translation>
    </message>
    <message>
        <source>Each pupil answers each question once</source>
        <translation>Cada alumno responde una vez cada pregunta</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Más corta</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Más larga</translation>
    </message>
    <message>
        <source>Or just play</source>
        <translation>O solo jugar</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Modos de juego</translation>
    </message>
    <message>
        <source>Projector only</source>
        <translation>Solo proyector</translation>
    </message>
    <message>
        <source>You enter each team’s answer</source>
        <translation>Usted anota cada respuesta</translation>
    </message>
    <message>
        <source>On devices, in teams</source>
        <translation>Dispositivos, en equipos</translation>
    </message>
    <message>
        <source>Snakes and Ladders, at your pace</source>
        <translation>Serpientes y escaleras, al ritmo de usted</translation>
    </message>
    <message>
        <source>On devices, each alone</source>
        <translation>Dispositivos, individual</translation>
    </message>
    <message>
        <source>Earn Diamond, timed or for a mark</source>
        <translation>Gana diamantes, con reloj o con nota</translation>
    </message>
</context>
<context>
    <name>TeamCounter</name>
    <message>
        <source>Fewer teams</source>
        <translation>Menos equipos</translation>
    </message>
    <message>
        <source>More teams</source>
        <translation>Más equipos</translation>
    </message>
</context>
<context>
    <name>TeamDealing</name>
    <message>
        <source>No pupil has given enough answers of their own yet, so this is at random.</source>
        <translation>Ningún alumno tiene aún bastantes respuestas propias, así que es al azar.</translation>
    </message>
    <message>
        <source>Dealt evenly by each pupil’s own past answers.</source>
        <translation>Equilibrados según las respuestas previas de cada alumno.</translation>
    </message>
    <message>
        <source>Dealt evenly by the past answers of {known} of {all}. The others count as average.</source>
        <translation>Equilibrados según las respuestas previas de {known} de {all}. Los demás cuentan como promedio.</translation>
    </message>
</context>
<context>
    <name>TeamMeters</name>
    <message>
        <source>{team}: cell {cell}, meter {percent}%</source>
        <translation>{team}: casilla {cell}, medidor al {percent}%</translation>
    </message>
</context>
<context>
    <name>TeamPad</name>
    <message>
        <source>{team} has no device.
Enter its answer.</source>
        <translation>{team} no tiene dispositivo.
Anote su respuesta.</translation>
    </message>
    <message>
        <source>Click a team to change its answer.</source>
        <translation>Haga clic en un equipo para cambiar su respuesta.</translation>
    </message>
    <message>
        <source>Type a number, such as 12, 0.5 or 3/4.</source>
        <translation>Escriba un número, como 12, 3/4 o 0,5.</translation>
    </message>
    <message>
        <source>The team’s answer</source>
        <translation>La respuesta del equipo</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>TeamSheet</name>
    <message>
        <source>To move a name, drag it, or click it and then a team or Absent.</source>
        <translation>Para mover un nombre, arrástrelo, o púlselo y luego pulse un equipo o Ausentes.</translation>
    </message>
    <message>
        <source>Where does {name} go? Click a team, or Absent.</source>
        <translation>¿Adónde va {name}? Pulse un equipo o Ausentes.</translation>
    </message>
    <message>
        <source>Deal at random</source>
        <translation>Repartir al azar</translation>
    </message>
    <message>
        <source>Deal evenly</source>
        <translation>Equilibrar</translation>
    </message>
    <message>
        <source>By each pupil’s own past answers</source>
        <translation>Según las respuestas previas de cada alumno</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Ausentes</translation>
    </message>
</context>
<context>
    <name>TeamsController</name>
    <message>
        <source>The furthest team wins. Any roll that has been earned is made first.</source>
        <translation>Gana el equipo más adelantado. Antes se hacen las tiradas ya ganadas.</translation>
    </message>
</context>
<context>
    <name>TeamsScreen</name>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>Skip this question (S)</source>
        <translation>Saltar esta pregunta (S)</translation>
    </message>
    <message>
        <source>Skip this question</source>
        <translation>Saltar esta pregunta</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>Chosen</source>
        <translation>Opción elegida</translation>
    </message>
</context>
<context>
    <name>TreasureController</name>
    <message>
        <source>That is too far.</source>
        <translation>Está demasiado lejos.</translation>
    </message>
    <message>
        <source>No way through there.</source>
        <translation>Por ahí no hay paso.</translation>
    </message>
</context>
<context>
    <name>TreasureScreen</name>
    <message>
        <source>Skip this question (S)</source>
        <translation>Saltar esta pregunta (S)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Best way</source>
        <translation>Mejor ruta</translation>
    </message>
    <message>
        <source>Watch the best way (B)</source>
        <translation>Ver la mejor ruta (B)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Gems and basket</source>
        <translation>Gemas y cesta</translation>
    </message>
    <message>
        <source>Start this hunt again, for one step back (T)</source>
        <translation>Empezar de nuevo esta búsqueda, a cambio de un paso atrás (T)</translation>
    </message>
    <message>
        <source>Your haul and the best</source>
        <translation>Lo que reuniste y lo máximo</translation>
    </message>
    <message>
        <source>Crowns</source>
        <translation>Coronas</translation>
    </message>
    <message>
        <source>Find the most that a hunt allows, and its crown is yours.</source>
        <translation>Encuentra lo máximo que permite una búsqueda y su corona será tuya.</translation>
    </message>
    <message>
        <source>Take back your last walk (Backspace)</source>
        <translation>Deshacer tu último recorrido (Retroceso)</translation>
    </message>
</context>
<context>
    <name>TypedEntry</name>
    <message>
        <source>Answer</source>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Mal</translation>
    </message>
    <message>
        <source>The answer is: {answer}</source>
        <translation>La respuesta es: {answer}</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Escribe un número</translation>
    </message>
    <message>
        <source>Type your answer</source>
        <translation>Escribe tu respuesta</translation>
    </message>
    <message>
        <source>Only a number, such as 12, 0.5 or 3/4</source>
        <translation>Solo un número, como 12, 3/4 o 0,5</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Give this answer (Enter)</source>
        <translation>Dar esta respuesta (Enter)</translation>
    </message>
    <message>
        <source>Fraction bar</source>
        <translation>Barra de fracción</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Separador decimal</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>UnlockSheet</name>
    <message>
        <source>New for {name}!</source>
        <translation>¡Nuevo para {name}!</translation>
    </message>
    <message>
        <source>Keep {prize}</source>
        <translation>Seguir con {prize}</translation>
    </message>
    <message>
        <source>Diamonds back for {name}!</source>
        <translation>¡{name} recupera sus diamantes!</translation>
    </message>
    <message>
        <source>You bought this, and now your right answers have paid for it.</source>
        <translation>Lo compraste, y ahora tus aciertos lo han pagado.</translation>
    </message>
    <message>
        <source>Wear it</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>¡Gracias!</translation>
    </message>
</context>
<context>
    <name>_Corner</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>ages</name>
    <message>
        <source>4 to 6</source>
        <translation>4 a 6</translation>
    </message>
    <message>
        <source>7 to 8</source>
        <translation>7 a 8</translation>
    </message>
    <message>
        <source>9 to 11</source>
        <translation>9 a 11</translation>
    </message>
    <message>
        <source>12 and over</source>
        <translation>12 o más</translation>
    </message>
    <message>
        <source>Picture questions, read aloud, with no hurry.</source>
        <translation>Preguntas con dibujos, leídas en voz alta y sin prisa.</translation>
    </message>
    <message>
        <source>Questions for ages {band}, with {seconds} seconds for each.</source>
        <translation>Preguntas para {band} años, con {seconds} segundos cada una.</translation>
    </message>
    <message>
        <source>Questions for ages {band}.</source>
        <translation>Preguntas para {band} años.</translation>
    </message>
</context>
<context>
    <name>analysis</name>
    <message>
        <source>The seconds a roll</source>
        <translation>El tiempo por tirada en segundos</translation>
    </message>
    <message>
        <source>The seconds a question</source>
        <translation>El tiempo por pregunta en segundos</translation>
    </message>
    <message>
        <source>The accuracy must be from 0 to 1, such as 0.7, not {value:g}.</source>
        <translation>La tasa de aciertos debe ir de 0 a 1, como 0.7, pero es {value:g}.</translation>
    </message>
</context>
<context>
    <name>answers</name>
    <message>
        <source>Also right: {answers}.</source>
        <translation>También vale: {answers}.</translation>
    </message>
    <message>
        <source>It must be written this way.</source>
        <translation>Hay que escribirla así.</translation>
    </message>
    <message>
        <source>Accents do not matter.</source>
        <translation>Las tildes no importan.</translation>
    </message>
</context>
<context>
    <name>backups</name>
    <message numerus="yes">
        <source>{count:,} banks</source>
        <comment>{count:,} bank</comment>
        <translation>
            <numerusform>{count:,} banco</numerusform>
            <numerusform>{count:,} bancos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} boards</source>
        <comment>{count:,} board</comment>
        <translation>
            <numerusform>{count:,} tablero</numerusform>
            <numerusform>{count:,} tableros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} players</source>
        <comment>{count:,} player</comment>
        <translation>
            <numerusform>{count:,} jugador</numerusform>
            <numerusform>{count:,} jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} games</source>
        <comment>{count:,} game</comment>
        <translation>
            <numerusform>{count:,} partida</numerusform>
            <numerusform>{count:,} partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} answers</source>
        <comment>{count:,} answer</comment>
        <translation>
            <numerusform>{count:,} respuesta</numerusform>
            <numerusform>{count:,} respuestas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} classes</source>
        <comment>{count:,} class</comment>
        <translation>
            <numerusform>{count:,} clase</numerusform>
            <numerusform>{count:,} clases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} lessons</source>
        <comment>{count:,} lesson</comment>
        <translation>
            <numerusform>{count:,} lección</numerusform>
            <numerusform>{count:,} lecciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} Journey entries</source>
        <comment>{count:,} Journey entry</comment>
        <translation>
            <numerusform>{count:,} registro del Viaje</numerusform>
            <numerusform>{count:,} registros del Viaje</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup is damaged.</source>
        <translation>La copia de seguridad está dañada.</translation>
    </message>
    <message>
        <source>This is not a backup made by qtgames.</source>
        <translation>Esto no es una copia de seguridad de qtgames.</translation>
    </message>
    <message>
        <source>A newer release of qtgames made this backup. Update first.</source>
        <translation>Esta copia se hizo con una versión más nueva de qtgames. Actualice primero.</translation>
    </message>
    <message>
        <source>It holds a file that belongs in no backup: {name}</source>
        <translation>Contiene un archivo que no es propio de una copia de seguridad: {name}</translation>
    </message>
    <message>
        <source>A backup may hold up to {size:,} MB, in up to {files:,} files.</source>
        <translation>Una copia admite hasta {size:,} MB, en un máximo de {files:,} archivos.</translation>
    </message>
    <message>
        <source>It holds a much larger history than this computer does. Choose another name.</source>
        <translation>Contiene un historial mucho mayor que el de esta computadora. Elija otro nombre.</translation>
    </message>
    <message>
        <source>The picture&apos;s file is missing or damaged.</source>
        <translation>El archivo de la imagen falta o está dañado.</translation>
    </message>
    <message>
        <source>You may not write in this folder.</source>
        <translation>No tiene permiso para escribir en esta carpeta.</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} pictures were damaged or not in the backup, so their questions are left out.</source>
        <comment>{count:,} picture was damaged or not in the backup, so its questions are left out.</comment>
        <translation>
            <numerusform>{count:,} imagen estaba dañada o no estaba en la copia, así que se omiten sus preguntas.</numerusform>
            <numerusform>{count:,} imágenes estaban dañadas o no estaban en la copia, así que se omiten sus preguntas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bank</name>
    <message>
        <source>This would replace the original. Use a new name.</source>
        <translation>Esto reemplazaría el original. Use otro nombre.</translation>
    </message>
    <message>
        <source>{file}: question {number}: {message}</source>
        <translation>{file}: pregunta {number}: {message}</translation>
    </message>
    <message>
        <source>Wrote {file}.</source>
        <translation>Se escribió {file}.</translation>
    </message>
    <message>
        <source>This file exists already. Use a new name.</source>
        <translation>Este archivo ya existe. Use otro nombre.</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>omitida</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>The encoding {name} is a guess. --encoding sets another.</source>
        <translation>La codificación {name} es una suposición. --encoding indica otra.</translation>
    </message>
    <message>
        <source>{file} ({form}): {count} to play, {left_out} left out.</source>
        <translation>{file} ({form}): para jugar, {count}; omitidas, {left_out}.</translation>
    </message>
    <message>
        <source>passed over</source>
        <translation>ignorada</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} more lines were passed over. --json lists them all.</source>
        <comment>{count:,} more line was passed over. --json lists them all.</comment>
        <translation>
            <numerusform>Se ignoró {count:,} línea más. --json las muestra todas.</numerusform>
            <numerusform>Se ignoraron {count:,} líneas más. --json las muestra todas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banks</name>
    <message>
        <source>General knowledge</source>
        <translation>Cultura general (inglés)</translation>
    </message>
    <message>
        <source>Ages 4 to 6</source>
        <translation>De 4 a 6 años</translation>
    </message>
    <message>
        <source>Ages 7 to 8</source>
        <translation>7 a 8 años (inglés)</translation>
    </message>
    <message>
        <source>Ages 9 to 11</source>
        <translation>9 a 11 años (inglés)</translation>
    </message>
    <message>
        <source>Ages 12 and over</source>
        <translation>12 años o más (inglés)</translation>
    </message>
    <message>
        <source>First sums</source>
        <translation>Primeras cuentas</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Tablas de multiplicar</translation>
    </message>
    <message>
        <source>The four operations</source>
        <translation>Las cuatro operaciones</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Fracciones</translation>
    </message>
    <message>
        <source>The question has no text.</source>
        <translation>La pregunta no tiene texto.</translation>
    </message>
    <message>
        <source>Some letters are damaged and show as {mark}.</source>
        <translation>Algunas letras están dañadas y se ven como {mark}.</translation>
    </message>
    <message>
        <source>A spreadsheet&apos;s error code stands in place of text.</source>
        <translation>Hay un código de error de hoja de cálculo en lugar del texto.</translation>
    </message>
    <message>
        <source>No option is marked as the right one.</source>
        <translation>Ninguna opción está marcada como correcta.</translation>
    </message>
    <message>
        <source>This kind of question has only one right option.</source>
        <translation>Este tipo de pregunta solo tiene una opción correcta.</translation>
    </message>
    <message>
        <source>A question needs {fewest} to {most} options. This has {count}.</source>
        <translation>Una pregunta necesita de {fewest} a {most} opciones. Esta tiene {count}.</translation>
    </message>
    <message>
        <source>An option is empty.</source>
        <translation>Hay una opción vacía.</translation>
    </message>
    <message>
        <source>Two options are the same.</source>
        <translation>Hay dos opciones iguales.</translation>
    </message>
    <message>
        <source>The right answer is not given.</source>
        <translation>No se indica la respuesta correcta.</translation>
    </message>
    <message>
        <source>A question can accept {most} answers. This has {count}.</source>
        <translation>Una pregunta puede aceptar {most} respuestas. Esta tiene {count}.</translation>
    </message>
    <message>
        <source>An answer to be typed must be one line of plain text.</source>
        <translation>Una respuesta escrita debe ser una línea de texto simple.</translation>
    </message>
    <message>
        <source>An answer to be typed can be {most} characters long.</source>
        <translation>Una respuesta escrita puede tener hasta {most} caracteres.</translation>
    </message>
    <message>
        <source>The answer “{text}” is not a number. Put a unit in the question.</source>
        <translation>La respuesta «{text}» no es un número. Ponga la unidad en la pregunta.</translation>
    </message>
    <message>
        <source>“{text}” can be read in two ways. Write {whole} or {part}.</source>
        <translation>«{text}» se puede leer de dos formas. Escriba {whole} o {part}.</translation>
    </message>
    <message>
        <source>The tolerance must be a number, and not below 0.</source>
        <translation>La tolerancia debe ser un número no menor que 0.</translation>
    </message>
    <message>
        <source>A number that must be written in one form can have no tolerance.</source>
        <translation>Un número que debe escribirse de una sola forma no admite tolerancia.</translation>
    </message>
    <message numerus="yes">
        <source>A field has {count:,} characters. The limit is {limit:,}.</source>
        <comment>A field has {count:,} character. The limit is {limit:,}.</comment>
        <translation>
            <numerusform>Un campo tiene {count:,} carácter. El límite es {limit:,}.</numerusform>
            <numerusform>Un campo tiene {count:,} caracteres. El límite es {limit:,}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A question can have {most} pictures. This has {count}.</source>
        <translation>Una pregunta admite {most} imágenes. Esta tiene {count}.</translation>
    </message>
    <message>
        <source>The picture “{name}” is missing.</source>
        <translation>Falta la imagen «{name}».</translation>
    </message>
    <message>
        <source>A picture is missing.</source>
        <translation>Falta una imagen.</translation>
    </message>
    <message>
        <source>The formula {formula} is shown as it was typed. {cause}</source>
        <translation>La fórmula {formula} se muestra tal como se escribió. {cause}</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Wrong option</source>
        <translation>Opción incorrecta</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Question type</source>
        <translation>Tipo de pregunta</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Picture&apos;s description</source>
        <translation>Descripción de imagen</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>No se usa</translation>
    </message>
    <message>
        <source>A question of the kind “{kind}” cannot be played.</source>
        <translation>No se puede jugar con una pregunta de tipo «{kind}».</translation>
    </message>
    <message>
        <source>The option “{text}” was given twice, and is shown once.</source>
        <translation>La opción «{text}» estaba repetida y se muestra una vez.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Verdadero</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falso</translation>
    </message>
    <message>
        <source>It is played without its missing picture.</source>
        <translation>Se juega sin la imagen que falta.</translation>
    </message>
    <message>
        <source>This repeats the question on line {line}.</source>
        <translation>Repite la pregunta de la línea {line}.</translation>
    </message>
    <message>
        <source>This repeats the question on line {line}, with another right answer.</source>
        <translation>Repite la pregunta de la línea {line}, con otra respuesta correcta.</translation>
    </message>
    <message>
        <source>“{name}” is not a known encoding. Try one of: {known}.</source>
        <translation>«{name}» no es una codificación conocida. Pruebe una de estas: {known}.</translation>
    </message>
    <message>
        <source>This is not a text file or a spreadsheet. Save it as CSV or as xlsx.</source>
        <translation>No es un archivo de texto ni una hoja de cálculo. Guárdelo como CSV o xlsx.</translation>
    </message>
    <message>
        <source>The explanation is too long, so its end is cut off.</source>
        <translation>La explicación es demasiado larga y se corta el final.</translation>
    </message>
    <message>
        <source>The answer in the file: {answer}</source>
        <translation>Respuesta en el archivo: {answer}</translation>
    </message>
    <message>
        <source>The row has no answer and no options.</source>
        <translation>La fila no tiene respuesta ni opciones.</translation>
    </message>
    <message>
        <source>There are no wrong options.</source>
        <translation>No hay opciones incorrectas.</translation>
    </message>
    <message>
        <source>An answer to be typed must be one line of plain text, {most} characters at most.</source>
        <translation>Una respuesta escrita debe ser una línea de texto simple, de hasta {most} caracteres.</translation>
    </message>
    <message>
        <source>Slides and e-books cannot be read. Copy the questions into a Word document or a spreadsheet, and choose that.</source>
        <translation>No se leen presentaciones ni libros electrónicos. Copie las preguntas en un documento de Word o una hoja de cálculo y elija ese archivo.</translation>
    </message>
    <message>
        <source>This is a picture or a recording. Type its questions into a spreadsheet.</source>
        <translation>Es una imagen o una grabación. Escriba sus preguntas en una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Of archives, only a zip can be read. Unpack this one, and choose the question file inside.</source>
        <translation>De los archivos comprimidos, solo se leen los zip. Descomprima este y elija el archivo de preguntas que contiene.</translation>
    </message>
    <message>
        <source>This is a Moodle backup. In Moodle, export the question bank as Moodle XML instead.</source>
        <translation>Es una copia de seguridad de Moodle. En Moodle, exporte el banco de preguntas como Moodle XML.</translation>
    </message>
    <message>
        <source>This is a database. If it is Anki&apos;s, export the deck from Anki as .apkg.</source>
        <translation>Es una base de datos. Si es de Anki, exporte el mazo desde Anki como .apkg.</translation>
    </message>
    <message>
        <source>This is an Apple iWork file. In Numbers export it to Excel, or in Pages to Word.</source>
        <translation>Es un archivo de Apple iWork. Expórtelo a Excel desde Numbers, o a Word desde Pages.</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}: {reason}.</source>
        <translation>El JSON tiene un error en la línea {line}, columna {column}: {reason}.</translation>
    </message>
    <message>
        <source>The JSON is nested too deeply.</source>
        <translation>El JSON tiene demasiados niveles anidados.</translation>
    </message>
    <message>
        <source>The JSON holds no list of questions.</source>
        <translation>El JSON no contiene una lista de preguntas.</translation>
    </message>
    <message>
        <source>This is the record of a game, and no question file. qtgames replay reads it.</source>
        <translation>Es el registro de una partida, no un archivo de preguntas. Se lee con qtgames replay.</translation>
    </message>
    <message>
        <source>The answer “{key}” is not one of the options.</source>
        <translation>La respuesta «{key}» no es ninguna de las opciones.</translation>
    </message>
    <message>
        <source>The .qtbank file is damaged or cut short.</source>
        <translation>El archivo .qtbank está dañado o incompleto.</translation>
    </message>
    <message>
        <source>The file is too large to import again. Split the bank up.</source>
        <translation>El archivo es demasiado grande para volver a importarlo. Divida el banco.</translation>
    </message>
    <message>
        <source>This is an old kind of document (.doc or .rtf). Open it in Word or LibreOffice, and save it as .docx.</source>
        <translation>Es un tipo de documento antiguo (.doc o .rtf). Ábralo en Word o LibreOffice y guárdelo como .docx.</translation>
    </message>
    <message>
        <source>The file has a password. Save a copy without one.</source>
        <translation>El archivo tiene contraseña. Guarde una copia sin ella.</translation>
    </message>
    <message>
        <source>Cell {cell} is far from the table, and is not read.</source>
        <translation>La celda {cell} está lejos de la tabla y no se lee.</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are: {names}.</source>
        <translation>No hay ninguna hoja «{name}». Las hojas son: {names}.</translation>
    </message>
    <message>
        <source>Several sheets hold questions. Which one do you want?</source>
        <translation>Varias hojas tienen preguntas. ¿Cuál quiere?</translation>
    </message>
    <message>
        <source>All of them together</source>
        <translation>Todas juntas</translation>
    </message>
    <message>
        <source>This is a zip within a zip. Unpack the outer one first.</source>
        <translation>Es un zip dentro de otro. Descomprima primero el exterior.</translation>
    </message>
    <message>
        <source>The file is over the limit of {limit:,} questions. Split it up.</source>
        <translation>El archivo supera el límite de {limit:,} preguntas. Divídalo.</translation>
    </message>
    <message>
        <source>The file has over {lines:,} lines or {cells:,} cells, counting empty ones.</source>
        <translation>El archivo tiene más de {lines:,} líneas o {cells:,} celdas, contando las vacías.</translation>
    </message>
    <message>
        <source>Hidden text: {text}</source>
        <translation>Texto oculto: {text}</translation>
    </message>
    <message>
        <source>The footnote “{text}” is not shown.</source>
        <translation>La nota al pie «{text}» no se muestra.</translation>
    </message>
    <message>
        <source>A chart, a drawn shape or an EMF or WMF picture cannot be shown. Put a screenshot of it in its place.</source>
        <translation>No se pueden mostrar gráficos, formas dibujadas ni imágenes EMF o WMF. Ponga una captura de pantalla en su lugar.</translation>
    </message>
    <message>
        <source>drawing {number}</source>
        <translation>dibujo {number}</translation>
    </message>
    <message>
        <source>An equation of this kind, such as MathType&apos;s, cannot be shown. Type it again with Insert → Equation.</source>
        <translation>Este tipo de ecuación, como las de MathType, no se puede mostrar. Escríbala de nuevo con Insertar → Ecuación.</translation>
    </message>
    <message>
        <source>equation {number}</source>
        <translation>ecuación {number}</translation>
    </message>
    <message>
        <source>The picture is only linked, and is not inside the document.</source>
        <translation>La imagen solo está vinculada; no está dentro del documento.</translation>
    </message>
    <message>
        <source>The document is too long or too intricate. Copy its questions into a new document, or into several.</source>
        <translation>El documento es demasiado largo o complejo. Copie sus preguntas en uno o varios documentos nuevos.</translation>
    </message>
    <message>
        <source>This PDF is a scan: its pages are pictures, with no text in them. Use the document that it was made from, or have a program recognise its text (OCR).</source>
        <translation>Este PDF está escaneado: sus páginas son imágenes, sin texto. Use el documento original o reconozca su texto con un programa (OCR).</translation>
    </message>
    <message>
        <source>The text of this PDF cannot be read, because its fonts do not say which letters they show. Use the document that it was made from.</source>
        <translation>No se puede leer el texto de este PDF, porque sus fuentes no indican qué letras muestran. Use el documento original.</translation>
    </message>
    <message>
        <source>The PDF is locked with a password. Save a copy without one.</source>
        <translation>El PDF está protegido con contraseña. Guarde una copia sin ella.</translation>
    </message>
    <message>
        <source>The PDF is damaged or cut short. Save or download it again.</source>
        <translation>El PDF está dañado o incompleto. Guárdelo o descárguelo de nuevo.</translation>
    </message>
    <message>
        <source>The pages of this PDF are empty.</source>
        <translation>Las páginas de este PDF están vacías.</translation>
    </message>
    <message>
        <source>The PDF is over the limit of {limit:,} pages. Split it up.</source>
        <translation>El PDF supera el límite de {limit:,} páginas. Divídalo.</translation>
    </message>
    <message>
        <source>The PDF&apos;s pictures are over the limit of {megabytes} MB. Split it up.</source>
        <translation>Las imágenes del PDF superan el límite de {megabytes} MB. Divídalo.</translation>
    </message>
    <message>
        <source>A formula here could not be put together. Compare it with the PDF.</source>
        <translation>Aquí no se pudo reconstruir una fórmula. Compárela con el PDF.</translation>
    </message>
    <message>
        <source>Some characters here could not be read. Compare them with the PDF.</source>
        <translation>Aquí no se pudieron leer algunos caracteres. Compárelos con el PDF.</translation>
    </message>
    <message>
        <source>Something is drawn here that could not be read. Compare it with the PDF.</source>
        <translation>Aquí hay algo dibujado que no se pudo leer. Compárelo con el PDF.</translation>
    </message>
    <message>
        <source>Pages that are only pictures are not read: {pages}.</source>
        <translation>No se leen las páginas que son solo imágenes: {pages}.</translation>
    </message>
    <message>
        <source>Pages whose fonts do not say which letters they show are not read: {pages}.</source>
        <translation>No se leen las páginas cuyas fuentes no indican qué letras muestran: {pages}.</translation>
    </message>
    <message>
        <source>Pages that are damaged are not read: {pages}.</source>
        <translation>No se leen las páginas dañadas: {pages}.</translation>
    </message>
    <message>
        <source>Scanned pages are read from the text that a program recognised in them: {pages}. It may have mistakes, and it has no pictures or marks.</source>
        <translation>Las páginas escaneadas se leen del texto que un programa reconoció en ellas: {pages}. Puede tener errores, y no tiene imágenes ni marcas.</translation>
    </message>
    <message>
        <source>page {page}</source>
        <translation>página {page}</translation>
    </message>
    <message>
        <source>The PDF reader cannot be started: {reason}.</source>
        <translation>No se puede iniciar el lector de PDF: {reason}.</translation>
    </message>
    <message>
        <source>The PDF was still not read after {seconds} seconds. Close other programs and try again, or split it up.</source>
        <translation>El PDF seguía sin leerse tras {seconds} segundos. Cierre otros programas y reinténtelo, o divídalo.</translation>
    </message>
    <message>
        <source>There is not enough memory to read the PDF. Close other programs, or split it up.</source>
        <translation>No hay memoria suficiente para leer el PDF. Cierre otros programas o divídalo.</translation>
    </message>
    <message>
        <source>The PDF reader was stopped by the system or another program. That can happen when memory is short. Try again.</source>
        <translation>El sistema u otro programa detuvo el lector de PDF. Puede pasar cuando falta memoria. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>The PDF reader could not pass on what it read. Try again.</source>
        <translation>El lector de PDF no pudo entregar lo que leyó. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>The PDF reader does not load ({reason}). Install qtgames again.</source>
        <translation>El lector de PDF no se carga ({reason}). Vuelva a instalar qtgames.</translation>
    </message>
    <message>
        <source>The PDF reader crashed ({reason}). The file may be damaged.</source>
        <translation>El lector de PDF falló ({reason}). Puede que el archivo esté dañado.</translation>
    </message>
    <message>
        <source>The document holds text that only Word can unpack. Open it in Word, save it again, and choose that copy.</source>
        <translation>El documento tiene texto que solo Word puede extraer. Ábralo en Word, guárdelo de nuevo y elija esa copia.</translation>
    </message>
    <message>
        <source>The question has a sound or a film, which is not played.</source>
        <translation>La pregunta tiene un audio o un video, que no se reproduce.</translation>
    </message>
    <message>
        <source>The question links to a file, which is not shown.</source>
        <translation>La pregunta enlaza a un archivo, que no se muestra.</translation>
    </message>
    <message>
        <source>A cloze can be played only if its answer is typed.</source>
        <translation>Un texto con huecos solo se puede jugar si la respuesta se escribe.</translation>
    </message>
    <message>
        <source>Moodle cannot hold an unfinished question. {error}</source>
        <translation>Moodle no admite una pregunta sin terminar. {error}</translation>
    </message>
    <message>
        <source>Left out. {cause}</source>
        <translation>Omitida. {cause}</translation>
    </message>
    <message>
        <source>An accent with no letter may not come back.</source>
        <translation>Una tilde sin letra puede perderse al reimportar.</translation>
    </message>
    <message>
        <source>Some emphasis or spacing will not come back as it was.</source>
        <translation>Parte del formato o del espaciado cambiará al reimportar.</translation>
    </message>
    <message>
        <source>Moodle will show a MathML formula as it was typed.</source>
        <translation>Moodle mostrará una fórmula MathML tal como se escribió.</translation>
    </message>
    <message>
        <source>Moodle cannot hold the topic “{topic}” as it is.</source>
        <translation>Moodle no admite el tema «{topic}» tal como está.</translation>
    </message>
    <message>
        <source>Moodle will insist on the answer&apos;s accents.</source>
        <translation>Moodle exigirá las tildes de la respuesta.</translation>
    </message>
    <message>
        <source>Spaces in an answer to be typed will run together.</source>
        <translation>Los espacios seguidos de una respuesta escrita quedarán en uno.</translation>
    </message>
    <message>
        <source>An answer that is given twice will come back once.</source>
        <translation>Una respuesta repetida aparecerá una sola vez al reimportar.</translation>
    </message>
    <message>
        <source>Moodle will want {decimal} for {text}. Add a tolerance.</source>
        <translation>Moodle pedirá {decimal} en lugar de {text}. Añada una tolerancia.</translation>
    </message>
    <message>
        <source>A question needs its answers inside one pair of { and }.</source>
        <translation>Una pregunta necesita sus respuestas dentro de un solo par de { y }.</translation>
    </message>
    <message>
        <source>essay</source>
        <translation>ensayo</translation>
    </message>
    <message>
        <source>matching</source>
        <translation>emparejamiento</translation>
    </message>
    <message>
        <source>Each option must begin with = or ~.</source>
        <translation>Cada opción debe empezar por = o ~.</translation>
    </message>
    <message>
        <source>An option holds a bare =. Write it as \=.</source>
        <translation>Una opción contiene un = suelto. Escríbalo como \=.</translation>
    </message>
    <message>
        <source>GIFT cannot hold “-&gt;” in a typed answer.</source>
        <translation>GIFT no admite «-&gt;» en una respuesta escrita.</translation>
    </message>
    <message>
        <source>This is a passage to read, and has no answers.</source>
        <translation>Es un texto para leer y no tiene respuestas.</translation>
    </message>
    <message>
        <source>A question can have one gap to fill. This has {count}.</source>
        <translation>Una pregunta admite un solo hueco. Esta tiene {count}.</translation>
    </message>
    <message>
        <source>An option that earns part of the marks counts as wrong.</source>
        <translation>Una opción con puntuación parcial cuenta como incorrecta.</translation>
    </message>
    <message>
        <source>Several options are marked as right. All of them must be chosen.</source>
        <translation>Hay varias opciones marcadas como correctas. Hay que elegirlas todas.</translation>
    </message>
    <message>
        <source>No option earns full marks. The one that earns some is right.</source>
        <translation>Ninguna opción da todos los puntos. La que da algunos es la correcta.</translation>
    </message>
    <message>
        <source>The * in “{text}” stands for any letters, which cannot be kept.</source>
        <translation>El * de «{text}» representa letras cualesquiera, y eso no se puede conservar.</translation>
    </message>
    <message>
        <source>Only capitals tell right from wrong here.</source>
        <translation>Aquí solo las mayúsculas distinguen lo correcto de lo incorrecto.</translation>
    </message>
    <message>
        <source>Capital letters mattered in Moodle. Here they do not.</source>
        <translation>En Moodle importaban las mayúsculas. Aquí no.</translation>
    </message>
    <message>
        <source>The answers&apos; tolerances differ. The least, {size}, is used.</source>
        <translation>Las respuestas tienen tolerancias distintas. Se usa la menor, {size}.</translation>
    </message>
    <message>
        <source>{text} was marked as wrong, but is within the tolerance.</source>
        <translation>{text} estaba marcada como incorrecta, pero entra en la tolerancia.</translation>
    </message>
    <message>
        <source>Only the number is typed. The question now names its unit, {unit}.</source>
        <translation>Solo se escribe el número. La pregunta indica ahora su unidad, {unit}.</translation>
    </message>
    <message>
        <source>An answer that earns part of the marks counts as wrong.</source>
        <translation>Una respuesta con puntuación parcial cuenta como incorrecta.</translation>
    </message>
    <message>
        <source>This XML file is neither a Moodle quiz nor QTI.</source>
        <translation>Este archivo XML no es un cuestionario de Moodle ni QTI.</translation>
    </message>
    <message>
        <source>The XML declares entities of its own, which are not allowed.</source>
        <translation>El XML declara entidades propias, que no se permiten.</translation>
    </message>
    <message>
        <source>The XML is broken here ({reason}). The rest cannot be read.</source>
        <translation>El XML tiene un error aquí ({reason}). No se puede leer el resto.</translation>
    </message>
    <message>
        <source>Play it as it was read</source>
        <translation>Jugar tal como se leyó</translation>
    </message>
    <message>
        <source>This file seems to be misread. {reason}</source>
        <translation>Parece que este archivo se leyó mal. {reason}</translation>
    </message>
    <message>
        <source>Words such as “{word}” stand among the options, and may be meant to mark them.</source>
        <translation>Entre las opciones hay palabras como «{word}», que quizá sirvan para marcarlas.</translation>
    </message>
    <message>
        <source>Its questions are repeated, such as “{text}”.</source>
        <translation>Tiene preguntas repetidas, como «{text}».</translation>
    </message>
    <message>
        <source>Most of its lines are in no question: {unused:,} of {total:,}, such as “{text}”.</source>
        <translation>La mayoría de sus líneas no son de ninguna pregunta: {unused:,} de {total:,}, como «{text}».</translation>
    </message>
    <message>
        <source>The package does not say which side of the card is which.</source>
        <translation>El paquete no indica cuál es cada cara de la tarjeta.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Download or save it again.</source>
        <translation>El archivo está dañado o incompleto. Descárguelo o guárdelo de nuevo.</translation>
    </message>
    <message>
        <source>Unpacked, the file is larger than the limit of {limit} MB.</source>
        <translation>Descomprimido, el archivo supera el límite de {limit} MB.</translation>
    </message>
    <message>
        <source>The archive holds more than {limit:,} files.</source>
        <translation>El archivo comprimido contiene más de {limit:,} archivos.</translation>
    </message>
    <message>
        <source>The file unpacks to over {limit} times its size, which no quiz does.</source>
        <translation>Al descomprimirse, el archivo crece más de {limit} veces, algo impropio de un cuestionario.</translation>
    </message>
    <message>
        <source>The archive is packed in an unusual way. Unpack it, and zip its files again.</source>
        <translation>El archivo está comprimido de forma inusual. Descomprímalo y cree un zip nuevo.</translation>
    </message>
    <message>
        <source>The archive holds no question file that can be read.</source>
        <translation>El archivo comprimido no contiene ningún archivo de preguntas legible.</translation>
    </message>
    <message>
        <source>The file holds no questions.</source>
        <translation>El archivo no contiene preguntas.</translation>
    </message>
    <message>
        <source>Capital letters mattered in the file. Here they do not.</source>
        <translation>En el archivo importaban las mayúsculas. Aquí no.</translation>
    </message>
    <message>
        <source>A question can ask for one answer. This asks for {count}.</source>
        <translation>Una pregunta puede pedir una sola respuesta. Esta pide {count}.</translation>
    </message>
    <message>
        <source>The package does not hold the picture.</source>
        <translation>El paquete no contiene la imagen.</translation>
    </message>
    <message>
        <source>too many elements within each other</source>
        <translation>demasiados elementos anidados</translation>
    </message>
    <message>
        <source>This file only lists its questions. Choose the whole zip that it came in.</source>
        <translation>Este archivo solo enumera sus preguntas. Elija el zip completo en el que venía.</translation>
    </message>
    <message>
        <source>This course package holds no quiz in QTI. Export the quiz itself, as QTI or Common Cartridge.</source>
        <translation>Este paquete de curso no tiene ningún cuestionario QTI. Exporte el cuestionario en sí, como QTI o Common Cartridge.</translation>
    </message>
    <message>
        <source>The package lacks the question file “{name}”.</source>
        <translation>Al paquete le falta el archivo de preguntas «{name}».</translation>
    </message>
    <message>
        <source>The quiz also draws questions from a bank that is not in this file. Export the whole course to get them.</source>
        <translation>El cuestionario también toma preguntas de un banco que no está en este archivo. Exporte el curso completo para obtenerlas.</translation>
    </message>
    <message>
        <source>A second copy of “{text}”</source>
        <translation>Una segunda copia de «{text}»</translation>
    </message>
    <message>
        <source>The answer is a pattern, which cannot be kept.</source>
        <translation>La respuesta es un patrón, que no se puede conservar.</translation>
    </message>
    <message>
        <source>It may need a passage that is not shown with it.</source>
        <translation>Puede necesitar un texto que no se muestra con ella.</translation>
    </message>
    <message>
        <source>The file&apos;s key does not fit the question&apos;s options.</source>
        <translation>La solución del archivo no encaja con las opciones de la pregunta.</translation>
    </message>
    <message>
        <source>It is about a passage in another file, which is not read.</source>
        <translation>Trata de un texto que está en otro archivo, que no se lee.</translation>
    </message>
    <message>
        <source>The options have no letters, and fewer or more lines than the others.</source>
        <translation>Las opciones no tienen letras, y ocupan más o menos líneas que las demás.</translation>
    </message>
    <message>
        <source>Two options have the same letter.</source>
        <translation>Dos opciones tienen la misma letra.</translation>
    </message>
    <message>
        <source>The question has no options and no answer.</source>
        <translation>La pregunta no tiene opciones ni respuesta.</translation>
    </message>
    <message>
        <source>The question has more than one answer line.</source>
        <translation>La pregunta tiene más de una línea de respuesta.</translation>
    </message>
    <message>
        <source>The question has no options, and its answer is too long to type.</source>
        <translation>La pregunta no tiene opciones, y su respuesta es demasiado larga para escribirla.</translation>
    </message>
    <message>
        <source>A question must be followed by options from “A) ...” on.</source>
        <translation>Tras la pregunta deben ir las opciones, empezando por «A) ...».</translation>
    </message>
    <message>
        <source>The explanation is shown without its picture.</source>
        <translation>La explicación se muestra sin su imagen.</translation>
    </message>
    <message>
        <source>An answer line stands among options that have no letters. Letter the options, and put the answer after them.</source>
        <translation>Hay una línea de respuesta entre opciones sin letra. Ponga letras a las opciones y la respuesta después.</translation>
    </message>
    <message>
        <source>Lines such as “{text}” are read as the answers.</source>
        <translation>Las líneas como «{text}» se leen como las respuestas.</translation>
    </message>
    <message>
        <source>“{text}” looks like a question, but is not read as one.</source>
        <translation>«{text}» parece una pregunta, pero no se lee como tal.</translation>
    </message>
    <message>
        <source>The list of answers is not numbered as the questions are.</source>
        <translation>La lista de respuestas no está numerada como las preguntas.</translation>
    </message>
    <message>
        <source>The list of answers has numbers that no question has. Check that they match.</source>
        <translation>La lista de respuestas tiene números que ninguna pregunta tiene. Compruebe que coincidan.</translation>
    </message>
    <message>
        <source>Its marks and answers name different options.</source>
        <translation>Sus marcas y sus respuestas señalan opciones distintas.</translation>
    </message>
    <message>
        <source>The answer “{key}” has one option&apos;s letter and another&apos;s text.</source>
        <translation>La respuesta «{key}» tiene la letra de una opción y el texto de otra.</translation>
    </message>
    <message>
        <source>The answer “{key}” may be an option&apos;s text or its place.</source>
        <translation>La respuesta «{key}» puede ser el texto de una opción o su posición.</translation>
    </message>
    <message>
        <source>The option that looks different is read as the right one.</source>
        <translation>La opción que se ve distinta se lee como la correcta.</translation>
    </message>
    <message>
        <source>Another option stands out too. Check the right answer.</source>
        <translation>Otra opción también destaca. Revise la respuesta correcta.</translation>
    </message>
    <message>
        <source>The options with “{sign}” are read as the right ones.</source>
        <translation>Las opciones con «{sign}» se leen como las correctas.</translation>
    </message>
    <message>
        <source>No questions were found. Number each question, and put its options under it as A), B) and so on.</source>
        <translation>No se encontraron preguntas. Numere cada pregunta y ponga debajo sus opciones como A), B), etc.</translation>
    </message>
    <message>
        <source>The answers&apos; numbers are read with 1 as the first option.</source>
        <translation>Los números de las respuestas se leen con el 1 como primera opción.</translation>
    </message>
    <message>
        <source>Most of the document is not read as questions. Check what was passed over.</source>
        <translation>La mayor parte del documento no se lee como preguntas. Revise lo que se ignoró.</translation>
    </message>
    <message>
        <source>The options above this question are used for it and those after it.</source>
        <translation>Las opciones que hay sobre esta pregunta se usan en ella y en las siguientes.</translation>
    </message>
    <message>
        <source>The text or picture above this question is not shown with it.</source>
        <translation>El texto o la imagen que hay sobre esta pregunta no se muestra con ella.</translation>
    </message>
    <message>
        <source>No question in the file can be played.</source>
        <translation>No se puede jugar con ninguna pregunta del archivo.</translation>
    </message>
    <message>
        <source>--flashcards draws wrong options from the other rows.</source>
        <translation>--flashcards saca opciones incorrectas de las otras filas.</translation>
    </message>
    <message>
        <source>--typed has the answers typed.</source>
        <translation>--typed hace que las respuestas se escriban.</translation>
    </message>
    <message>
        <source>line {line}: {message}</source>
        <translation>línea {line}: {message}</translation>
    </message>
    <message>
        <source>status {status}</source>
        <translation>estado {status}</translation>
    </message>
    <message>
        <source>The spreadsheet holds “{text}” as a date or a time. If something else was typed, such as 1/2, format the cell as text and type it again.</source>
        <translation>La hoja guarda «{text}» como fecha u hora. Si se escribió otra cosa, como 1/2, dé formato de texto a la celda y vuelva a escribirlo.</translation>
    </message>
    <message>
        <source>The number {text} may have looked otherwise in the sheet, such as 50% for 0.5.</source>
        <translation>El número {text} quizá se veía de otro modo en la hoja, como 50% en vez de 0.5.</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} hidden rows are not read, from this one on. Unhide them to use them.</source>
        <comment>This row is hidden, so it is not read. Unhide it to use it.</comment>
        <translation>
            <numerusform>No se lee {count:,} fila oculta, que es esta. Muéstrela para usarla.</numerusform>
            <numerusform>No se leen {count:,} filas ocultas, a partir de esta. Muéstrelas para usarlas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The workbook has a password. Save a copy without one.</source>
        <translation>El libro tiene contraseña. Guarde una copia sin ella.</translation>
    </message>
    <message>
        <source>The workbook is damaged, or has a cell very far from its table. Copy the table into a new workbook, and save that.</source>
        <translation>El libro está dañado o tiene una celda muy lejos de su tabla. Copie la tabla en un libro nuevo y guárdelo.</translation>
    </message>
    <message>
        <source>The workbook reader cannot be started: {reason}.</source>
        <translation>No se puede iniciar el lector de hojas de cálculo: {reason}.</translation>
    </message>
    <message>
        <source>The workbook was still not read after {seconds} seconds. Close other programs and try again, or save it as CSV.</source>
        <translation>El libro seguía sin leerse tras {seconds} segundos. Cierre otros programas y reinténtelo, o guárdelo como CSV.</translation>
    </message>
    <message>
        <source>There is not enough memory to read the workbook. Close other programs, or copy the table into a new workbook and save that.</source>
        <translation>No hay memoria suficiente para leer el libro. Cierre otros programas, o copie la tabla en un libro nuevo y guárdelo.</translation>
    </message>
    <message>
        <source>The workbook reader was stopped by the system or another program. That can happen when memory is short. Try again.</source>
        <translation>El sistema u otro programa detuvo el lector de hojas de cálculo. Puede pasar cuando falta memoria. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>The workbook reader could not pass on what it read. Try again.</source>
        <translation>El lector de hojas de cálculo no pudo entregar lo que leyó. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>The workbook reader does not load ({reason}). Install qtgames again.</source>
        <translation>El lector de hojas de cálculo no se carga ({reason}). Vuelva a instalar qtgames.</translation>
    </message>
    <message>
        <source>The workbook reader crashed ({reason}). Try again, or save the file as CSV.</source>
        <translation>El lector de hojas de cálculo falló ({reason}). Inténtelo de nuevo o guarde el archivo como CSV.</translation>
    </message>
    <message>
        <source>The workbook has pictures whose cells cannot be told, and they are not used. Put each in its cell, and save the workbook as xlsx.</source>
        <translation>El libro tiene imágenes cuya celda no se puede saber, y no se usan. Ponga cada una en su celda y guarde el libro como xlsx.</translation>
    </message>
    <message>
        <source>The shape, chart or equation at {cell} is not used. Paste it as a picture.</source>
        <translation>La forma, el gráfico o la ecuación de {cell} no se usa. Péguelo como imagen.</translation>
    </message>
    <message>
        <source>The picture at {cell} is cropped, but will be shown whole.</source>
        <translation>La imagen de {cell} está recortada, pero se mostrará entera.</translation>
    </message>
    <message>
        <source>1 Easy, 2 Moderate, 3 Difficult</source>
        <translation>1 Fácil, 2 Media, 3 Difícil</translation>
    </message>
    <message>
        <source>The letter of the right option</source>
        <translation>La letra de la opción correcta</translation>
    </message>
    <message>
        <source>The right option&apos;s letter, or several: a, c. For a typed question, the accepted answers: colour | color.</source>
        <translation>La letra de la opción correcta, o varias: a, c. Si la respuesta se escribe, las que se aceptan: video | vídeo.</translation>
    </message>
    <message>
        <source>Leave it empty for one right option.</source>
        <translation>Déjelo vacío si hay una sola opción correcta.</translation>
    </message>
    <message>
        <source>How far off a typed number may be: 0.01 or 2%</source>
        <translation>Margen de error de un número escrito: 0.01 o 2%</translation>
    </message>
    <message>
        <source>Put a picture here, or name a file beside this one.</source>
        <translation>Ponga aquí una imagen, o el nombre de un archivo que esté junto a este.</translation>
    </message>
    <message>
        <source>What the picture shows, for a screen reader</source>
        <translation>Qué muestra la imagen, para un lector de pantalla</translation>
    </message>
    <message>
        <source>Write one question on each row of the sheet “Questions”.</source>
        <translation>Escriba una pregunta en cada fila de la hoja «Questions».</translation>
    </message>
    <message>
        <source>One right option: fill in the options, and put its letter under “correct choice”. For several right options, put all their letters: a, c.</source>
        <translation>Una opción correcta: escriba las opciones y ponga su letra en «correct choice». Si hay varias correctas, ponga todas sus letras: a, c.</translation>
    </message>
    <message>
        <source>True or false: leave the options empty, and put True or False as the answer.</source>
        <translation>Verdadero o falso: deje vacías las opciones y ponga Verdadero o Falso como respuesta.</translation>
    </message>
    <message>
        <source>A typed answer: choose “typed text” or “typed number” under “type”, and leave the options empty. Put the answer under “correct choice”, with | between accepted ones: colour | color. Capitals never matter. With “ignore accents”, nor do accents.</source>
        <translation>Respuesta escrita: elija «typed text» (texto) o «typed number» (número) en «type» y deje vacías las opciones. Ponga la respuesta en «correct choice», con | entre las aceptadas: video | vídeo. Las mayúsculas nunca importan. Con «ignore accents», las tildes tampoco.</translation>
    </message>
    <message>
        <source>A typed number: 0.5, 0,5 and 1/2 are the same, unless you choose “one form”. “tolerance” says how far off an answer may be: 0.01 or 2%.</source>
        <translation>Número escrito: 0.5, 0,5 y 1/2 son lo mismo, salvo que elija «one form». «tolerance» indica el margen de error de la respuesta: 0.01 o 2%.</translation>
    </message>
    <message>
        <source>A picture: put it in the cell under “picture”, or in the cell of an option or of the explanation. Or type a file&apos;s name there, such as triangle.png, and keep the file in this workbook&apos;s folder.</source>
        <translation>Imagen: póngala en la celda de «picture», o en la de una opción o la de la explicación. O escriba ahí el nombre de un archivo, como triangulo.png, y guarde ese archivo en la carpeta de este libro.</translation>
    </message>
    <message>
        <source>Bold, italic and underline on part of a cell&apos;s text are kept. Write a formula in LaTeX, between two pairs of dollar signs: $$x^2$$.</source>
        <translation>Se conservan la negrita, la cursiva y el subrayado en parte del texto de una celda. Escriba las fórmulas en LaTeX, entre dos pares de signos de dólar: $$x^2$$.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>The tolerance “{text}” is not a number such as 0.5 or 2%.</source>
        <translation>La tolerancia «{text}» no es un número como 0.5 o 2%.</translation>
    </message>
    <message>
        <source>The question has more than one tolerance.</source>
        <translation>La pregunta tiene más de una tolerancia.</translation>
    </message>
    <message>
        <source>“{text}” is read as a decimal. For a whole number, write {whole}.</source>
        <translation>«{text}» se lee como decimal. Si es un entero, escriba {whole}.</translation>
    </message>
    <message>
        <source>“{text}” may be a whole number or a decimal, so it must be typed just so. Write {whole} for a whole number.</source>
        <translation>«{text}» puede ser un entero o un decimal, así que habrá que escribirlo tal cual. Si es un entero, escriba {whole}.</translation>
    </message>
    <message>
        <source>The answers can be read in more than one way. What is “{key}”?</source>
        <translation>Las respuestas se pueden leer de varias formas. ¿Qué es «{key}»?</translation>
    </message>
    <message>
        <source>The number of the right option, counting from 1</source>
        <translation>El número de la opción correcta, contando desde 1</translation>
    </message>
    <message>
        <source>The number of the right option, counting from 0</source>
        <translation>El número de la opción correcta, contando desde 0</translation>
    </message>
    <message>
        <source>The text of the right option</source>
        <translation>El texto de la opción correcta</translation>
    </message>
    <message>
        <source>The first option is always the right one</source>
        <translation>La primera opción es siempre la correcta</translation>
    </message>
    <message>
        <source>No, I will mark the right answers myself</source>
        <translation>No, yo marcaré las respuestas correctas</translation>
    </message>
    <message>
        <source>No column gives the right answer. Is it always the first option?</source>
        <translation>Ninguna columna da la respuesta correcta. ¿Es siempre la primera opción?</translation>
    </message>
    <message>
        <source>Column {name}</source>
        <translation>Columna {name}</translation>
    </message>
    <message>
        <source>Which column gives the right answer?</source>
        <translation>¿Qué columna da la respuesta correcta?</translation>
    </message>
    <message>
        <source>The right option itself; the other options are all wrong</source>
        <translation>La propia opción correcta; las demás son incorrectas</translation>
    </message>
    <message>
        <source>The answers are not among the options. What is “{key}”?</source>
        <translation>Las respuestas no están entre las opciones. ¿Qué es «{key}»?</translation>
    </message>
    <message>
        <source>Yes, it is the first option</source>
        <translation>Sí, es la primera opción</translation>
    </message>
    <message>
        <source>No, the options begin after it</source>
        <translation>No, las opciones empiezan después</translation>
    </message>
    <message>
        <source>Is column {name}, which holds “{text}”, one of the options?</source>
        <translation>¿La columna {name}, que contiene «{text}», es una de las opciones?</translation>
    </message>
    <message>
        <source>The row has more than an answer and its tolerance.</source>
        <translation>La fila tiene algo más que una respuesta y su tolerancia.</translation>
    </message>
    <message>
        <source>“{text}” is not followed by “correct” or “incorrect”.</source>
        <translation>Tras «{text}» no aparece «correct» ni «incorrect».</translation>
    </message>
    <message>
        <source>The row “{text}” is not understood, and is not used.</source>
        <translation>La fila «{text}» no se entiende y no se usa.</translation>
    </message>
    <message>
        <source>There are two questions here. Put NewQuestion between them.</source>
        <translation>Aquí hay dos preguntas. Ponga NewQuestion entre ellas.</translation>
    </message>
    <message>
        <source>“{text}” stands after an option, and is read with it.</source>
        <translation>«{text}» va tras una opción y se lee con ella.</translation>
    </message>
    <message>
        <source>An option&apos;s marks, “{text}”, are not a number.</source>
        <translation>La puntuación de una opción, «{text}», no es un número.</translation>
    </message>
    <message>
        <source>The answer “{text}” is a pattern, which cannot be kept.</source>
        <translation>La respuesta «{text}» es un patrón, que no se puede conservar.</translation>
    </message>
    <message>
        <source>This row is read as the columns&apos; headings.</source>
        <translation>Esta fila se lee como los encabezados de las columnas.</translation>
    </message>
    <message>
        <source>Column {name} is read as the right answers.</source>
        <translation>La columna {name} se lee como las respuestas correctas.</translation>
    </message>
    <message>
        <source>The lines down to this one are read as a title.</source>
        <translation>Las líneas hasta esta se leen como un título.</translation>
    </message>
    <message>
        <source>Column {name} has no heading, and is not used.</source>
        <translation>La columna {name} no tiene encabezado y no se usa.</translation>
    </message>
    <message>
        <source>The picture at {cell} is on no question&apos;s row, and is not used.</source>
        <translation>La imagen de {cell} no está en la fila de ninguna pregunta y no se usa.</translation>
    </message>
    <message>
        <source>There is no picture “{name}”, so its name is shown.</source>
        <translation>No existe la imagen «{name}», así que se muestra su nombre.</translation>
    </message>
    <message>
        <source>A picture belongs to no option, and is not used.</source>
        <translation>Una imagen no pertenece a ninguna opción y no se usa.</translation>
    </message>
    <message>
        <source>The question&apos;s sound or film cannot be played.</source>
        <translation>No se puede reproducir el audio o el video de la pregunta.</translation>
    </message>
    <message>
        <source>Its picture is on the web, and is not shown.</source>
        <translation>Su imagen está en la web y no se muestra.</translation>
    </message>
    <message>
        <source>Only this row shows whether the answers give an option&apos;s text or its place. If its answer is a slip, other rows are read wrongly.</source>
        <translation>Solo esta fila indica si las respuestas dan el texto de una opción o su posición. Si su respuesta es una errata, otras filas se leen mal.</translation>
    </message>
    <message>
        <source>CSV holds only a picture&apos;s name. To keep it, save as .qtbank.</source>
        <translation>Un CSV solo guarda el nombre de la imagen. Para conservarla, guarde como .qtbank.</translation>
    </message>
    <message>
        <source>An SVG or a missing picture is only named. To keep an SVG, save as .qtbank.</source>
        <translation>De un SVG o una imagen que falta solo queda el nombre. Para conservar un SVG, guarde como .qtbank.</translation>
    </message>
    <message>
        <source>A picture&apos;s description is not kept as it is.</source>
        <translation>La descripción de una imagen no se conserva tal cual.</translation>
    </message>
    <message>
        <source>Emphasis on the whole of a cell is not read back.</source>
        <translation>El formato aplicado a toda una celda se pierde al reimportar.</translation>
    </message>
    <message>
        <source>Bold, italic, underline and code in a line become plain text.</source>
        <translation>La negrita, la cursiva, el subrayado y el código en línea pasan a texto simple.</translation>
    </message>
    <message>
        <source>A picture moves to the end of its text.</source>
        <translation>Una imagen pasa al final de su texto.</translation>
    </message>
    <message>
        <source>Code is saved as plain text, between lines of ```.</source>
        <translation>El código se guarda como texto simple, entre líneas de ```.</translation>
    </message>
    <message>
        <source>This is a report of progress, and no question file. Open it in a spreadsheet.</source>
        <translation>Es un informe de progreso, no un archivo de preguntas. Ábralo en una hoja de cálculo.</translation>
    </message>
    <message>
        <source>The file writes its answers in several ways. This one is read as “{text}”.</source>
        <translation>El archivo escribe sus respuestas de varias formas. Esta se lee como «{text}».</translation>
    </message>
    <message>
        <source>The answer is read as several right options: “{text}”.</source>
        <translation>La respuesta se lee como varias opciones correctas: «{text}».</translation>
    </message>
    <message>
        <source>In Kahoot and Blooket any one of the right options counts. Here a player must choose them all.</source>
        <translation>En Kahoot y Blooket vale cualquiera de las opciones correctas. Aquí hay que elegirlas todas.</translation>
    </message>
    <message>
        <source>The answer “{key}” is not a Latin letter, such as A or B.</source>
        <translation>La respuesta «{key}» no es una letra latina, como A o B.</translation>
    </message>
    <message>
        <source>The answer “{key}” is not an option&apos;s letter.</source>
        <translation>La respuesta «{key}» no es la letra de una opción.</translation>
    </message>
    <message>
        <source>The answer “{key}” is not an option&apos;s number.</source>
        <translation>La respuesta «{key}» no es el número de una opción.</translation>
    </message>
    <message>
        <source>The row has options and a key, so nothing is typed.</source>
        <translation>La fila tiene opciones y solución, así que no se escribe nada.</translation>
    </message>
    <message>
        <source>The question seems to run on into the next cell. If it does, put quotes around it. If not, end it with “?” or “:”.</source>
        <translation>La pregunta parece seguir en la celda siguiente. Si es así, póngala entre comillas. Si no, termínela con «?» o «:».</translation>
    </message>
    <message>
        <source>Several options have the answer&apos;s text. Give its letter.</source>
        <translation>Varias opciones tienen el texto de la respuesta. Indique su letra.</translation>
    </message>
    <message>
        <source>The answer “{key}” is read as naming the option “{text}”.</source>
        <translation>Se entiende que la respuesta «{key}» señala la opción «{text}».</translation>
    </message>
    <message>
        <source>The difficulty “{level}” is unknown, so it is Moderate.</source>
        <translation>La dificultad «{level}» es desconocida, así que queda en Media.</translation>
    </message>
    <message numerus="yes">
        <source>{message} (Sheets: {names})</source>
        <comment>{message} (Sheet: {names})</comment>
        <translation>
            <numerusform>{message} (Hoja: {names})</numerusform>
            <numerusform>{message} (Hojas: {names})</numerusform>
        </translation>
    </message>
    <message>
        <source>This repeats a question of the sheet “{name}”.</source>
        <translation>Repite una pregunta de la hoja «{name}».</translation>
    </message>
    <message>
        <source>The answer names only some of the options: “{text}” is not accepted.</source>
        <translation>La respuesta solo señala algunas opciones: «{text}» no se acepta.</translation>
    </message>
    <message>
        <source>The answer “{key}” is neither True nor False.</source>
        <translation>La respuesta «{key}» no es Verdadero ni Falso.</translation>
    </message>
    <message>
        <source>The row as it was typed: {row}</source>
        <translation>La fila tal como se escribió: {row}</translation>
    </message>
    <message>
        <source>“{text}” stands after the last column, and is not used.</source>
        <translation>«{text}» está después de la última columna y no se usa.</translation>
    </message>
    <message>
        <source>A “{mark}” with no quotes around it was read as text.</source>
        <translation>Un «{mark}» sin comillas alrededor se leyó como texto.</translation>
    </message>
    <message numerus="yes">
        <source>The row has {count} cells, not {width}. Put quotes around text that holds a “{mark}”.</source>
        <comment>The row has {count} cell, not {width}. Put quotes around text that holds a “{mark}”.</comment>
        <translation>
            <numerusform>La fila tiene {count} celda, no {width}. Ponga entre comillas el texto que contenga «{mark}».</numerusform>
            <numerusform>La fila tiene {count} celdas, no {width}. Ponga entre comillas el texto que contenga «{mark}».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has {count} cells, not {width}, so its right answer is not known.</source>
        <comment>The row has {count} cell, not {width}, so its right answer is not known.</comment>
        <translation>
            <numerusform>La fila tiene {count} celda, no {width}, así que no se sabe su respuesta correcta.</numerusform>
            <numerusform>La fila tiene {count} celdas, no {width}, así que no se sabe su respuesta correcta.</numerusform>
        </translation>
    </message>
    <message>
        <source>The name must end in one of: {endings}.</source>
        <translation>El nombre debe terminar en una de estas extensiones: {endings}.</translation>
    </message>
    <message>
        <source>Saved, but it cannot be played yet. {error}</source>
        <translation>Guardado, pero aún no se puede jugar. {error}</translation>
    </message>
    <message>
        <source>Stray spaces or invisible characters were tidied away.</source>
        <translation>Se quitaron espacios sobrantes o caracteres invisibles.</translation>
    </message>
    <message>
        <source>The file is over {size} MB or {most:,} questions, too large to import again.</source>
        <translation>El archivo supera los {size} MB o las {most:,} preguntas: es demasiado grande para reimportarlo.</translation>
    </message>
    <message>
        <source>How many legs has a spider?</source>
        <translation>¿Cuántas patas tiene una araña?</translation>
    </message>
    <message>
        <source>Question {number} cannot be saved. {cause}</source>
        <translation>No se puede guardar la pregunta {number}. {cause}</translation>
    </message>
    <message>
        <source>Its right answers are now in doubt. Import it again.</source>
        <translation>Sus respuestas correctas son ahora dudosas. Impórtelo de nuevo.</translation>
    </message>
    <message>
        <source>Questions that can be read: {left:,}. Last saved: {saved:,}.</source>
        <translation>Preguntas que se pueden leer: {left:,}. Guardadas la última vez: {saved:,}.</translation>
    </message>
    <message>
        <source>The file is damaged. Check its questions.</source>
        <translation>El archivo está dañado. Revise sus preguntas.</translation>
    </message>
    <message>
        <source>A newer release of qtgames saved this bank. Update qtgames to use it.</source>
        <translation>Este banco se guardó con una versión más nueva de qtgames. Actualice qtgames para usarlo.</translation>
    </message>
    <message>
        <source>Another window or program has changed the bank.</source>
        <translation>Otra ventana u otro programa modificó el banco.</translation>
    </message>
    <message>
        <source>The bank is no longer in the library.</source>
        <translation>El banco ya no está en la biblioteca.</translation>
    </message>
    <message>
        <source>The file cannot be deleted: {reason}.</source>
        <translation>No se puede eliminar el archivo: {reason}.</translation>
    </message>
</context>
<context>
    <name>board</name>
    <message>
        <source>no throw gets past the snakes after this cell, so in Rival race a player who answers right can be trapped for ever.</source>
        <translation>ninguna tirada supera las serpientes que siguen a esta casilla, así que en Carrera de rivales quien acierte puede quedar atrapado para siempre.</translation>
    </message>
    <message>
        <source>Cell {cell}: {cause}</source>
        <translation>Casilla {cell}: {cause}</translation>
    </message>
    <message>
        <source>A board has 5 to 12 columns and 5 to 12 rows.</source>
        <translation>Un tablero tiene de 5 a 12 columnas y de 5 a 12 filas.</translation>
    </message>
    <message>
        <source>a ? must lie before the last cell, from 1 on.</source>
        <translation>un ? debe estar entre la casilla 1 y la penúltima.</translation>
    </message>
    <message>
        <source>a ? cannot be where a jump starts.</source>
        <translation>un ? no puede estar donde empieza un salto.</translation>
    </message>
    <message>
        <source>the jump to {end} leaves the board.</source>
        <translation>el salto a {end} se sale del tablero.</translation>
    </message>
    <message>
        <source>no jump can start on the last cell.</source>
        <translation>ningún salto puede empezar en la última casilla.</translation>
    </message>
    <message>
        <source>a ladder and a snake both start here.</source>
        <translation>aquí empiezan a la vez una escalera y una serpiente.</translation>
    </message>
    <message>
        <source>a ladder must lead up, not to {end}.</source>
        <translation>una escalera debe subir, no ir a {end}.</translation>
    </message>
    <message>
        <source>a snake must lead down, not to {end}.</source>
        <translation>una serpiente debe bajar, no ir a {end}.</translation>
    </message>
    <message>
        <source>the jump ends on {end}, where another starts.</source>
        <translation>el salto acaba en {end}, donde empieza otro.</translation>
    </message>
    <message>
        <source>there is a ? here already.</source>
        <translation>aquí ya hay un ?.</translation>
    </message>
    <message>
        <source>a snake or a ladder starts here already.</source>
        <translation>aquí ya empieza una serpiente o una escalera.</translation>
    </message>
    <message>
        <source>a jump cannot end where it starts.</source>
        <translation>un salto no puede acabar donde empieza.</translation>
    </message>
    <message>
        <source>the snakes on cells {first} to {last} are a wall that no roll gets past, so under these rules a player can be trapped for ever.</source>
        <translation>las serpientes de las casillas {first} a {last} son un muro que ninguna tirada supera, así que con estas reglas un jugador puede quedar atrapado para siempre.</translation>
    </message>
    <message>
        <source>every roll from here leads back, by a snake or after a ?, so under these rules a player can be trapped for ever.</source>
        <translation>toda tirada desde aquí hace retroceder, por una serpiente o tras un ?, así que con estas reglas un jugador puede quedar atrapado para siempre.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Salida</translation>
    </message>
</context>
<context>
    <name>boards</name>
    <message>
        <source>Lesson of {minutes} min</source>
        <translation>Lección de {minutes} min</translation>
    </message>
    <message>
        <source>You already have a board of this name.</source>
        <translation>Ya tiene un tablero con este nombre.</translation>
    </message>
    <message>
        <source>Another window or program has changed the board.</source>
        <translation>Otra ventana u otro programa modificó el tablero.</translation>
    </message>
    <message>
        <source>A board has no &quot;{name}&quot;.</source>
        <translation>Un tablero no tiene &quot;{name}&quot;.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>Selva</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>Owl Wood</source>
        <translation>Bosque del Búho</translation>
    </message>
    <message>
        <source>Race course</source>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>A board needs a name to be saved.</source>
        <translation>El tablero necesita un nombre para guardarse.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is a built-in board. Give yours another name.</source>
        <translation>&quot;{name}&quot; es un tablero incluido. Póngale otro nombre al suyo.</translation>
    </message>
    <message>
        <source>The file cannot be deleted: {reason}.</source>
        <translation>No se puede eliminar el archivo: {reason}.</translation>
    </message>
    <message>
        <source>There is no board &quot;{name}&quot;. There are: {names}.</source>
        <translation>No existe el tablero &quot;{name}&quot;. Hay estos: {names}.</translation>
    </message>
</context>
<context>
    <name>classes</name>
    <message>
        <source>Choose another name</source>
        <translation>Elegir otro nombre</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message numerus="yes">
        <source>Delete all: {count} pupils go too, with their answers, games and collections.</source>
        <comment>Delete all: {count} pupil goes too, with their answers, games and collection.</comment>
        <translation>
            <numerusform>Eliminar todo: también se elimina {count} alumno, con sus respuestas, partidas y colección.</numerusform>
            <numerusform>Eliminar todo: también se eliminan {count} alumnos, con sus respuestas, partidas y colecciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} pupils are in another class too, and stay.</source>
        <comment>{count} pupil is in another class too, and stays.</comment>
        <translation>
            <numerusform>{count} alumno está también en otra clase y se conserva.</numerusform>
            <numerusform>{count} alumnos están también en otra clase y se conservan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: titles, headings and totals</source>
        <translation>Se ignoran: títulos, encabezados y totales</translation>
    </message>
    <message>
        <source>Passed over: rows with no name</source>
        <translation>Se ignoran: filas sin nombre</translation>
    </message>
    <message>
        <source>Passed over: not pupils</source>
        <translation>Se ignoran: no son alumnos</translation>
    </message>
    <message>
        <source>Passed over: hidden rows</source>
        <translation>Se ignoran: filas ocultas</translation>
    </message>
    <message>
        <source>Passed over: sheets with no class list</source>
        <translation>Se ignoran: hojas sin lista de clase</translation>
    </message>
    <message>
        <source>There is room for {most} pupils, and this list would make it {total}. Shorten the list, or delete an old class.</source>
        <translation>Caben {most} alumnos, y con esta lista serían {total}. Acorte la lista o elimine una clase antigua.</translation>
    </message>
    <message>
        <source>{name}, archived</source>
        <translation>{name}, archivada</translation>
    </message>
    <message>
        <source>These look like questions, not a class list. Import them in the library.</source>
        <translation>Parecen preguntas, no una lista de clase. Impórtelas en la biblioteca.</translation>
    </message>
    <message>
        <source>A class list cannot be read from this kind of file. Save it as xlsx or CSV, or copy the names and paste them.</source>
        <translation>De este tipo de archivo no se puede leer una lista de clase. Guárdelo como xlsx o CSV, o copie los nombres y péguelos.</translation>
    </message>
    <message>
        <source>The list has over {most} rows, which no class list needs.</source>
        <translation>La lista tiene más de {most} filas, demasiadas para una lista de clase.</translation>
    </message>
    <message>
        <source>Shortened to {most} letters</source>
        <translation>Acortado a {most} letras</translation>
    </message>
    <message>
        <source>Listed twice, and taken as one child</source>
        <translation>Aparece dos veces y cuenta como una persona</translation>
    </message>
    <message>
        <source>Numbered, as a classmate has the same name</source>
        <translation>Numerado, porque alguien de su clase se llama igual</translation>
    </message>
    <message>
        <source>The other classes</source>
        <translation>Las demás clases</translation>
    </message>
    <message>
        <source>{school_class} has two children called {name}</source>
        <translation>En {school_class} hay dos personas llamadas {name}</translation>
    </message>
    <message>
        <source>{name} is the same pupil in {where} and {school_class}</source>
        <translation>{name} es la misma persona en {where} y {school_class}</translation>
    </message>
    <message>
        <source>{name} of {school_class} is {other} of {where}</source>
        <translation>{name}, de {school_class}, es {other}, de {where}</translation>
    </message>
    <message>
        <source>{name} of {school_class} is the player {other}</source>
        <translation>{name}, de {school_class}, es el jugador {other}</translation>
    </message>
    <message numerus="yes">
        <source>{count} new pupils</source>
        <comment>{count} new pupil</comment>
        <translation>
            <numerusform>{count} alumno nuevo</numerusform>
            <numerusform>{count} alumnos nuevos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} who are players already</source>
        <comment>{count} who is a player already</comment>
        <translation>
            <numerusform>{count} que ya es jugador</numerusform>
            <numerusform>{count} que ya son jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} in it already</source>
        <comment>{count} in it already</comment>
        <translation>
            <numerusform>{count} que ya está en ella</numerusform>
            <numerusform>{count} que ya están en ella</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} (new class)</source>
        <translation>{name} (clase nueva)</translation>
    </message>
    <message numerus="yes">
        <source>and {count} more</source>
        <comment>and {count} more</comment>
        <translation>
            <numerusform>y {count} más</numerusform>
            <numerusform>y {count} más</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no class called “{name}”.</source>
        <translation>No hay ninguna clase llamada «{name}».</translation>
    </message>
    <message>
        <source>The classes are: {names}</source>
        <translation>Las clases son: {names}</translation>
    </message>
    <message numerus="yes">
        <source>Add {count} pupils</source>
        <comment>Add {count} pupil</comment>
        <translation>
            <numerusform>Añadir {count} alumno</numerusform>
            <numerusform>Añadir {count} alumnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} pupils</source>
        <comment>{count} pupil</comment>
        <translation>
            <numerusform>{count} alumno</numerusform>
            <numerusform>{count} alumnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Archived, {pupils}</source>
        <translation>Archiv., {pupils}</translation>
    </message>
    <message>
        <source>In no class</source>
        <translation>Sin clase</translation>
    </message>
    <message numerus="yes">
        <source>{count} ticked</source>
        <comment>{count} ticked</comment>
        <translation>
            <numerusform>{count} marcado</numerusform>
            <numerusform>{count} marcados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>colours</name>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Dark blue</source>
        <translation>Azul oscuro</translation>
    </message>
    <message>
        <source>Dark green</source>
        <translation>Verde oscuro</translation>
    </message>
    <message>
        <source>Dark teal</source>
        <translation>Turquesa oscuro</translation>
    </message>
    <message>
        <source>Dark red</source>
        <translation>Rojo oscuro</translation>
    </message>
    <message>
        <source>Dark pink</source>
        <translation>Rosa oscuro</translation>
    </message>
    <message>
        <source>Dark yellow</source>
        <translation>Amarillo oscuro</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Dark grey</source>
        <translation>Gris oscuro</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
</context>
<context>
    <name>conflicts</name>
    <message>
        <source>“{name}” has changed meanwhile</source>
        <translation>«{name}» cambió mientras tanto</translation>
    </message>
    <message>
        <source>Another window or program has changed or renamed it.</source>
        <translation>Otra ventana u otro programa lo modificó o lo renombró.</translation>
    </message>
    <message>
        <source>If you keep both, yours is named “{name}”.</source>
        <translation>Si conserva ambos, el suyo se llamará «{name}».</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambos</translation>
    </message>
    <message>
        <source>If you replace it, the other changes are lost.</source>
        <translation>Si lo reemplaza, se perderán los otros cambios.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>“{name}” is no longer there</source>
        <translation>«{name}» ya no está</translation>
    </message>
    <message>
        <source>Another window or program has deleted or moved it.</source>
        <translation>Otra ventana u otro programa lo eliminó o lo movió.</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Guardar de nuevo</translation>
    </message>
</context>
<context>
    <name>crashes</name>
    <message>
        <source>That did not work</source>
        <translation>Eso no funcionó</translation>
    </message>
    <message>
        <source>That was a fault in qtgames, not yours. The details are in {log}</source>
        <translation>Fue un error de qtgames, no de quien lo usa. Los detalles están en {log}</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Algo salió mal</translation>
    </message>
</context>
<context>
    <name>diamond</name>
    <message numerus="yes">
        <source>{category}: for {count} points</source>
        <comment>{category}: for {count} point</comment>
        <translation>
            <numerusform>{category}: por {count} punto</numerusform>
            <numerusform>{category}: por {count} puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>1 to 3 choose a category, A to F or 1 to 6 answer, S skips, P starts Part 2, Esc pauses.</source>
        <translation>1 a 3 eligen categoría, A a F o 1 a 6 responden, S salta, P empieza la parte 2, Esc pausa.</translation>
    </message>
    <message>
        <source>Part 1: answer</source>
        <translation>Parte 1: responde</translation>
    </message>
    <message>
        <source>Points buy time</source>
        <translation>Los puntos dan tiempo</translation>
    </message>
    <message>
        <source>Part 2: gather</source>
        <translation>Parte 2: recoge</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>La puntuación</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message numerus="yes">
        <source>{count} points</source>
        <comment>{count} point</comment>
        <translation>
            <numerusform>{count} punto</numerusform>
            <numerusform>{count} puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Each point buys 3 seconds of play.</source>
        <translation>Cada punto da 3 segundos de juego.</translation>
    </message>
    <message>
        <source>Each point buys 1 second of play.</source>
        <translation>Cada punto da 1 segundo de juego.</translation>
    </message>
    <message>
        <source>Every 3 points buy 1 second of play.</source>
        <translation>Cada 3 puntos dan 1 segundo de juego.</translation>
    </message>
    <message>
        <source>A wrong answer ends a streak.</source>
        <translation>Un error corta la racha.</translation>
    </message>
    <message>
        <source>A wrong answer costs nothing.</source>
        <translation>Fallar no resta nada.</translation>
    </message>
    <message>
        <source>This turn has no questions left.</source>
        <translation>No quedan preguntas en este turno.</translation>
    </message>
    <message>
        <source>Choose a category</source>
        <translation>Elige una categoría</translation>
    </message>
    <message>
        <source>Ask and answer</source>
        <translation>Pregunta y responde</translation>
    </message>
    <message>
        <source>Question {number} of {count}</source>
        <translation>Pregunta {number} de {count}</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Otra pregunta</translation>
    </message>
    <message>
        <source>Start Part 2</source>
        <translation>Ir a la parte 2</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminar turno</translation>
    </message>
    <message>
        <source>A right answer earns 10, 30 or 50 points, by category.</source>
        <translation>Un acierto vale 10, 30 o 50 puntos, según la categoría.</translation>
    </message>
    <message>
        <source>Players with a difficulty of their own earn 30 for each.</source>
        <translation>Quien tiene su propia dificultad gana 30 por acierto.</translation>
    </message>
    <message>
        <source>Right answers in a row add a bonus to the score: {step} more each time, up to {most}.</source>
        <translation>Los aciertos seguidos suman un bono: {step} más cada vez, hasta {most}.</translation>
    </message>
    <message numerus="yes">
        <source>A turn has {count} questions.</source>
        <comment>A turn has {count} question.</comment>
        <translation>
            <numerusform>Cada turno tiene {count} pregunta.</numerusform>
            <numerusform>Cada turno tiene {count} preguntas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer as many as you like.</source>
        <translation>Responde todas las que quieras.</translation>
    </message>
    <message>
        <source>Move the wand with the four buttons, the arrow keys or W, A, S and D.</source>
        <translation>Mueve la varita con los cuatro botones, las flechas o W, A, S y D.</translation>
    </message>
    <message>
        <source>Take the last diamond, and more appear.</source>
        <translation>Al recoger el último diamante, aparecen más.</translation>
    </message>
    <message>
        <source>Rocks are in the way, but there is always a route.</source>
        <translation>Las rocas estorban, pero siempre hay un camino.</translation>
    </message>
    <message>
        <source>Your points from the questions, and 100 for each diamond.</source>
        <translation>Tus puntos de las preguntas, más 100 por diamante.</translation>
    </message>
    <message numerus="yes">
        <source>There are {count} rounds.</source>
        <comment>There is {count} round.</comment>
        <translation>
            <numerusform>Hay {count} ronda.</numerusform>
            <numerusform>Hay {count} rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Players take turns, and the highest score wins.</source>
        <translation>Se juega por turnos y gana quien tenga más puntos.</translation>
    </message>
    <message>
        <source>Up {count}. Basket: {basket}.</source>
        <translation>{count} arriba. Cesta: {basket}.</translation>
    </message>
    <message>
        <source>Down {count}. Basket: {basket}.</source>
        <translation>{count} abajo. Cesta: {basket}.</translation>
    </message>
    <message>
        <source>Left {count}. Basket: {basket}.</source>
        <translation>{count} a la izquierda. Cesta: {basket}.</translation>
    </message>
    <message>
        <source>Right {count}. Basket: {basket}.</source>
        <translation>{count} a la derecha. Cesta: {basket}.</translation>
    </message>
    <message>
        <source>Round {round} of {count}</source>
        <translation>Ronda {round} de {count}</translation>
    </message>
    <message>
        <source>{name}: +{points}</source>
        <translation>{name}: +{points}</translation>
    </message>
    <message numerus="yes">
        <source>{count} diamonds gathered
Next: {coming}</source>
        <comment>{count} diamond gathered
Next: {coming}</comment>
        <translation>
            <numerusform>{count} diamante recogido
Sigue: {coming}</numerusform>
            <numerusform>{count} diamantes recogidos
Sigue: {coming}</numerusform>
        </translation>
    </message>
    <message>
        <source>{points} from questions + {count} × 100 from diamonds</source>
        <translation>{points} por preguntas + {count} × 100 por diamantes</translation>
    </message>
    <message>
        <source>A batch has 3 to 10 diamonds, each on a cell of its own.</source>
        <translation>Una tanda tiene de 3 a 10 diamantes, cada uno en su casilla.</translation>
    </message>
    <message>
        <source>{place} is not a free cell that the tool can reach.</source>
        <translation>{place} no es una casilla libre al alcance de la herramienta.</translation>
    </message>
    <message>
        <source>The tool and the rocks need a cell each, inside the matrix.</source>
        <translation>La herramienta y las rocas necesitan una casilla cada una, dentro de la cuadrícula.</translation>
    </message>
    <message>
        <source>The rocks wall off part of the matrix.</source>
        <translation>Las rocas aíslan parte de la cuadrícula.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>That cannot be done in Part 1.</source>
        <translation>Eso no se puede hacer en la parte 1.</translation>
    </message>
    <message>
        <source>The answer needs a category.</source>
        <translation>La respuesta necesita una categoría.</translation>
    </message>
    <message>
        <source>The category is not that of the question.</source>
        <translation>La categoría no es la de la pregunta.</translation>
    </message>
    <message>
        <source>With no points there is no time to play.</source>
        <translation>Sin puntos no hay tiempo de juego.</translation>
    </message>
    <message numerus="yes">
        <source>The rules ask for {count} rocks.</source>
        <comment>The rules ask for {count} rock.</comment>
        <translation>
            <numerusform>Las reglas piden {count} roca.</numerusform>
            <numerusform>Las reglas piden {count} rocas.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are diamonds left.</source>
        <translation>Quedan diamantes.</translation>
    </message>
    <message>
        <source>That cannot be done in Part 2.</source>
        <translation>Eso no se puede hacer en la parte 2.</translation>
    </message>
</context>
<context>
    <name>dice</name>
    <message>
        <source>Press any key to continue...</source>
        <translation>Pulsa una tecla para continuar...</translation>
    </message>
    <message>
        <source>Hit ESC to exit, any other key to roll again...</source>
        <translation>Pulsa ESC para salir u otra tecla para tirar de nuevo...</translation>
    </message>
    <message>
        <source>Shaking dice now...</source>
        <translation>Agitando los dados...</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Student number:</source>
        <translation>Número de alumno:</translation>
    </message>
    <message>
        <source>Set:</source>
        <translation>Grupo:</translation>
    </message>
    <message>
        <source>This program rolls two dice.</source>
        <translation>Este programa tira dos dados.</translation>
    </message>
    <message>
        <source>Sum: {first} + {second} = {total}</source>
        <translation>Suma: {first} + {second} = {total}</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} rolls so far</source>
        <comment>{count:,} roll so far</comment>
        <translation>
            <numerusform>{count:,} tirada hasta ahora</numerusform>
            <numerusform>{count:,} tiradas hasta ahora</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} rolls</source>
        <comment>{count:,} roll</comment>
        <translation>
            <numerusform>{count:,} tirada</numerusform>
            <numerusform>{count:,} tiradas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>documents</name>
    <message>
        <source>&quot;content&quot; and &quot;options&quot; differ in length.</source>
        <translation>&quot;content&quot; y &quot;options&quot; tienen distinta longitud.</translation>
    </message>
    <message>
        <source>This is not readable JSON.</source>
        <translation>No es un JSON legible.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; and &quot;{other}&quot; do not agree.</source>
        <translation>&quot;{key}&quot; y &quot;{other}&quot; no concuerdan.</translation>
    </message>
    <message>
        <source>Format {version} needs a newer release of qtgames.</source>
        <translation>El formato {version} necesita una versión más nueva de qtgames.</translation>
    </message>
    <message>
        <source>There is no format {version}.</source>
        <translation>No existe el formato {version}.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is missing.</source>
        <translation>Falta &quot;{key}&quot;.</translation>
    </message>
    <message>
        <source>a list of {count}</source>
        <translation>una lista de {count}</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>keyed by numbers</source>
        <translation>un objeto con claves numéricas</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be {wanted}, not {found}.</source>
        <translation>&quot;{key}&quot; debe ser {wanted}, no {found}.</translation>
    </message>
    <message>
        <source>line {line}, column {column}: This is not valid JSON: {why}.</source>
        <translation>línea {line}, columna {column}: No es un JSON válido: {why}.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8. Save it again as UTF-8.</source>
        <translation>El archivo no está en UTF-8. Guárdelo de nuevo como UTF-8.</translation>
    </message>
    <message>
        <source>The file must hold one JSON object.</source>
        <translation>El archivo debe contener un solo objeto JSON.</translation>
    </message>
    <message>
        <source>Cell {key}: two jumps start here.</source>
        <translation>Casilla {key}: aquí empiezan dos saltos.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is given twice.</source>
        <translation>&quot;{key}&quot; aparece dos veces.</translation>
    </message>
    <message>
        <source>Did you mean &quot;{name}&quot;?</source>
        <translation>¿Quiso decir &quot;{name}&quot;?</translation>
    </message>
    <message>
        <source>There are: {names}.</source>
        <translation>Existen: {names}.</translation>
    </message>
</context>
<context>
    <name>drills</name>
    <message>
        <source>What is {part} of {whole}?</source>
        <translation>¿Cuánto es {part} de {whole}?</translation>
    </message>
    <message>
        <source>Find the missing number: {equation}</source>
        <translation>Halla el número que falta: {equation}</translation>
    </message>
    <message>
        <source>What is {expression}?</source>
        <translation>¿Cuánto es {expression}?</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Tablas de multiplicar</translation>
    </message>
    <message>
        <source>Addition</source>
        <translation>Sumas</translation>
    </message>
    <message>
        <source>Subtraction</source>
        <translation>Restas</translation>
    </message>
    <message>
        <source>Multiplication</source>
        <translation>Multiplicación</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>División</translation>
    </message>
    <message>
        <source>Fractions of amounts</source>
        <translation>Parte de un número</translation>
    </message>
    <message>
        <source>Equivalent fractions</source>
        <translation>Fracciones equivalentes</translation>
    </message>
    <message>
        <source>Adding fractions</source>
        <translation>Sumar fracciones</translation>
    </message>
    <message>
        <source>Subtracting fractions</source>
        <translation>Restar fracciones</translation>
    </message>
    <message>
        <source>Multiplying fractions</source>
        <translation>Multiplicar fracciones</translation>
    </message>
    <message>
        <source>Dividing fractions</source>
        <translation>Dividir fracciones</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Missing numbers</source>
        <translation>Números que faltan</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>El diferente</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Sombras</translation>
    </message>
    <message>
        <source>Big and small</source>
        <translation>Grande y pequeño</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Missing halves</source>
        <translation>La otra mitad</translation>
    </message>
    <message>
        <source>Adding dots</source>
        <translation>Sumar puntos</translation>
    </message>
    <message>
        <source>Which has more?</source>
        <translation>¿Dónde hay más?</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Series</translation>
    </message>
    <message>
        <source>Check it backwards: {working}.</source>
        <translation>Compruébalo al revés: {working}.</translation>
    </message>
    <message>
        <source>Take two steps: {first}, then {second}.</source>
        <translation>Hazlo en dos pasos: {first} y luego {second}.</translation>
    </message>
    <message>
        <source>Count on from {start}: {numbers}.</source>
        <translation>Sigue contando desde {start}: {numbers}.</translation>
    </message>
    <message>
        <source>Count back from {start}: {numbers}.</source>
        <translation>Cuenta hacia atrás desde {start}: {numbers}.</translation>
    </message>
    <message>
        <source>Split {number} into tens and ones: {working}.</source>
        <translation>Separa {number} en decenas y unidades: {working}.</translation>
    </message>
    <message>
        <source>Go one step on in the table: {working}.</source>
        <translation>Avanza un paso en la tabla: {working}.</translation>
    </message>
    <message>
        <source>Dividing undoes multiplying: {working}.</source>
        <translation>Dividir es lo contrario de multiplicar: {working}.</translation>
    </message>
    <message>
        <source>Divide by the bottom number: {working}.</source>
        <translation>Divide entre el número de abajo: {working}.</translation>
    </message>
    <message>
        <source>Divide by the bottom, multiply by the top: {working}.</source>
        <translation>Divide entre el de abajo y multiplica por el de arriba: {working}.</translation>
    </message>
    <message>
        <source>Treat both alike: {bottom}, so {top}.</source>
        <translation>Haz lo mismo abajo y arriba: {bottom}, así que {top}.</translation>
    </message>
    <message>
        <source>The pieces are one size, so the bottom stays: {working}.</source>
        <translation>Las partes son iguales, así que el denominador no cambia: {working}.</translation>
    </message>
    <message>
        <source>Give both the same bottom first: {working}.</source>
        <translation>Primero iguala los denominadores: {working}.</translation>
    </message>
    <message>
        <source>Multiply the tops, and then the bottoms: {working}.</source>
        <translation>Multiplica los de arriba y luego los de abajo: {working}.</translation>
    </message>
    <message>
        <source>Flip the second fraction and multiply: {working}.</source>
        <translation>Invierte la segunda fracción y multiplica: {working}.</translation>
    </message>
</context>
<context>
    <name>early</name>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>círculo</translation>
    </message>
    <message>
        <source>square</source>
        <translation>cuadrado</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>triángulo</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrella</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>corazón</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>rectángulo</translation>
    </message>
    <message>
        <source>oval</source>
        <translation>óvalo</translation>
    </message>
    <message>
        <source>pentagon</source>
        <translation>pentágono</translation>
    </message>
    <message>
        <source>hexagon</source>
        <translation>hexágono</translation>
    </message>
    <message numerus="yes">
        <source>{count} dots</source>
        <comment>{count} dot</comment>
        <translation>
            <numerusform>{count} punto</numerusform>
            <numerusform>{count} puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} gems</source>
        <comment>{count} gem</comment>
        <translation>
            <numerusform>{count} gema</numerusform>
            <numerusform>{count} gemas</numerusform>
        </translation>
    </message>
    <message>
        <source>Gem.</source>
        <translation>Gema.</translation>
    </message>
    <message>
        <source>How many gems?</source>
        <translation>¿Cuántas gemas hay?</translation>
    </message>
    <message>
        <source>How many can you see?</source>
        <translation>¿Cuántos ves?</translation>
    </message>
    <message>
        <source>Count them: {numbers}.</source>
        <translation>Cuéntalas: {numbers}.</translation>
    </message>
    <message>
        <source>Two dice, with {first} and {second}.</source>
        <translation>Dos dados, con {first} y {second}.</translation>
    </message>
    <message>
        <source>How many dots in all?</source>
        <translation>¿Cuántos puntos hay en total?</translation>
    </message>
    <message>
        <source>Three heaps. The largest is ringed.</source>
        <translation>Tres montones. El más grande está rodeado.</translation>
    </message>
    <message>
        <source>Which has more than the others?</source>
        <translation>¿Cuál tiene más que los otros?</translation>
    </message>
    <message>
        <source>{most} is more than {next}.</source>
        <translation>{most} es más que {next}.</translation>
    </message>
    <message>
        <source>In all: {count}. Crossed out: {taken}.</source>
        <translation>En total: {count}. Tachados: {taken}.</translation>
    </message>
    <message>
        <source>{count} take away {taken} leaves {left}.</source>
        <translation>{count} menos {taken} es igual a {left}.</translation>
    </message>
    <message>
        <source>How many are left?</source>
        <translation>¿Cuántos quedan?</translation>
    </message>
    <message>
        <source>Which number is missing?</source>
        <translation>¿Qué número falta?</translation>
    </message>
    <message>
        <source>Find the shape: {shape}.</source>
        <translation>Busca la figura: {shape}.</translation>
    </message>
    <message>
        <source>A dotted outline.</source>
        <translation>Un contorno de puntos.</translation>
    </message>
    <message>
        <source>Six shapes. The odd one is ringed.</source>
        <translation>Seis figuras. La diferente está rodeada.</translation>
    </message>
    <message>
        <source>Which is the odd one out?</source>
        <translation>¿Cuál es diferente?</translation>
    </message>
    <message>
        <source>The others are all the same thing.</source>
        <translation>Los demás son todos la misma cosa.</translation>
    </message>
    <message>
        <source>The others are all the same colour.</source>
        <translation>Los demás son todos del mismo color.</translation>
    </message>
    <message>
        <source>Which is a different colour?</source>
        <translation>¿Cuál es de otro color?</translation>
    </message>
    <message>
        <source>The others are all animals.</source>
        <translation>Los demás son todos animales.</translation>
    </message>
    <message>
        <source>The others are all things to eat.</source>
        <translation>Los demás son todos cosas de comer.</translation>
    </message>
    <message>
        <source>The others are all things to ride in.</source>
        <translation>Los demás son todos vehículos.</translation>
    </message>
    <message>
        <source>Whose shadow is this?</source>
        <translation>¿De quién es esta sombra?</translation>
    </message>
    <message>
        <source>A shadow.</source>
        <translation>Una sombra.</translation>
    </message>
    <message>
        <source>A shape stays the same when it is turned.</source>
        <translation>Una figura sigue siendo la misma aunque la gires.</translation>
    </message>
    <message>
        <source>Which is the biggest?</source>
        <translation>¿Cuál es el más grande?</translation>
    </message>
    <message>
        <source>Which is the smallest?</source>
        <translation>¿Cuál es el más pequeño?</translation>
    </message>
    <message>
        <source>Which is the longest?</source>
        <translation>¿Cuál es el más largo?</translation>
    </message>
    <message>
        <source>Which is the shortest?</source>
        <translation>¿Cuál es el más corto?</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>lápiz</translation>
    </message>
    <message>
        <source>{thing}, size {size}</source>
        <translation>{thing}, tamaño {size}</translation>
    </message>
    <message>
        <source>Three sizes. One is ringed.</source>
        <translation>Tres tamaños. Uno está rodeado.</translation>
    </message>
    <message>
        <source>A splash of paint.</source>
        <translation>Una mancha de pintura.</translation>
    </message>
    <message>
        <source>Which is the same colour?</source>
        <translation>¿Cuál es del mismo color?</translation>
    </message>
    <message>
        <source>The colour is {colour}.</source>
        <translation>El color es {colour}.</translation>
    </message>
    <message>
        <source>Find the other half.</source>
        <translation>Busca la otra mitad.</translation>
    </message>
    <message>
        <source>Half of a picture.</source>
        <translation>La mitad de un dibujo.</translation>
    </message>
    <message>
        <source>What comes next?</source>
        <translation>¿Qué sigue?</translation>
    </message>
    <message>
        <source>Again and again: {shapes}.</source>
        <translation>Una y otra vez: {shapes}.</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>pez</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>pato</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>gato</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>conejo</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>caracol</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>mariposa</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>mariquita</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>tortuga</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>rana</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>búho</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>manzana</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>pera</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>plátano</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>zanahoria</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fresa</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>cerezas</translation>
    </message>
    <message>
        <source>car</source>
        <translation>coche</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>autobús</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>barco</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>cohete</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>avión</translation>
    </message>
    <message>
        <source>train</source>
        <translation>tren</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>árbol</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>flor</translation>
    </message>
    <message>
        <source>house</source>
        <translation>casa</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>globo</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>paraguas</translation>
    </message>
</context>
<context>
    <name>encodings</name>
    <message>
        <source>Western</source>
        <translation>Occidental</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chino</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>The file is larger than the limit of {limit} MB.</source>
        <translation>El archivo supera el límite de {limit} MB.</translation>
    </message>
    <message>
        <source>Another program is using the file.</source>
        <translation>Otro programa está usando el archivo.</translation>
    </message>
    <message>
        <source>A newer release of qtgames made this file. It is left as it is.</source>
        <translation>Este archivo se creó con una versión más nueva de qtgames. Se deja como está.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>No se puede leer el archivo: {reason}.</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>No se puede escribir el archivo: {reason}.</translation>
    </message>
    <message>
        <source>The file seems to be open in another program. Close it there first.</source>
        <translation>Parece que el archivo está abierto en otro programa. Ciérrelo allí primero.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>No se puede leer la carpeta: {reason}.</translation>
    </message>
</context>
<context>
    <name>fonts</name>
    <message>
        <source>This computer has no font for {scripts}, so you see empty boxes.</source>
        <translation>Esta computadora no tiene fuente para {scripts}, por eso se ven cuadros vacíos.</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chino</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Hindi (Devanagari)</source>
        <translation>Hindi (devanagari)</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>Bengalí</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>emoji</source>
        <translation>emojis</translation>
    </message>
    <message>
        <source>some symbols</source>
        <translation>algunos símbolos</translation>
    </message>
    <message>
        <source>Add the language in Windows Settings, under Time &amp; language, then restart qtgames.</source>
        <translation>Añada el idioma en la Configuración de Windows, en Hora e idioma, y reinicie qtgames.</translation>
    </message>
    <message>
        <source>Install {fonts}, then restart qtgames.</source>
        <translation>Instale {fonts} y reinicie qtgames.</translation>
    </message>
</context>
<context>
    <name>formulas</name>
    <message>
        <source>The formula is longer than {limit} characters.</source>
        <translation>La fórmula tiene más de {limit} caracteres.</translation>
    </message>
    <message>
        <source>The formula has more than {limit} levels inside one another.</source>
        <translation>La fórmula tiene más de {limit} niveles anidados.</translation>
    </message>
    <message>
        <source>The formula has more than {limit} parts.</source>
        <translation>La fórmula tiene más de {limit} partes.</translation>
    </message>
    <message>
        <source>The formula has more than {limit} lines.</source>
        <translation>La fórmula tiene más de {limit} líneas.</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>La fórmula está vacía.</translation>
    </message>
    <message>
        <source>The formula’s curly braces do not pair up.</source>
        <translation>Las llaves de la fórmula no están emparejadas.</translation>
    </message>
    <message>
        <source>The command {name} is not known.</source>
        <translation>No se conoce el comando {name}.</translation>
    </message>
    <message>
        <source>The colour “{name}” is not known.</source>
        <translation>No se conoce el color «{name}».</translation>
    </message>
    <message>
        <source>The other half of {name} is missing.</source>
        <translation>Falta la otra mitad de {name}.</translation>
    </message>
    <message>
        <source>Something is missing after {name}.</source>
        <translation>Falta algo después de {name}.</translation>
    </message>
    <message>
        <source>The sign {name} is used twice in a row. Put curly braces round one part.</source>
        <translation>El signo {name} se usa dos veces seguidas. Ponga una parte entre llaves.</translation>
    </message>
    <message>
        <source>The MathML is not well formed.</source>
        <translation>El MathML no está bien formado.</translation>
    </message>
    <message>
        <source>The MathML element {name} cannot be drawn.</source>
        <translation>No se puede dibujar el elemento MathML {name}.</translation>
    </message>
    <message>
        <source>double bond</source>
        <translation>enlace doble</translation>
    </message>
    <message>
        <source>triple bond</source>
        <translation>enlace triple</translation>
    </message>
    <message>
        <source>{number} percent</source>
        <translation>{number} por ciento</translation>
    </message>
    <message>
        <source>{whole} and {fraction}</source>
        <translation>{whole} y {fraction}</translation>
    </message>
    <message>
        <source>{start} {digits} recurring</source>
        <translation>{start} {digits} periódico</translation>
    </message>
    <message>
        <source>point</source>
        <translation>coma</translation>
    </message>
    <message>
        <source>{function} of {value}</source>
        <translation>{function} de {value}</translation>
    </message>
    <message>
        <source>{top} choose {bottom}</source>
        <translation>combinaciones de {top} en {bottom}</translation>
    </message>
    <message>
        <source>{top} over {bottom}</source>
        <translation>{top} sobre {bottom}</translation>
    </message>
    <message>
        <source>the fraction with {top} on top and {bottom} below</source>
        <translation>la fracción con {top} arriba y {bottom} abajo</translation>
    </message>
    <message>
        <source>the square root of {body}</source>
        <translation>la raíz cuadrada de {body}</translation>
    </message>
    <message>
        <source>the cube root of {body}</source>
        <translation>la raíz cúbica de {body}</translation>
    </message>
    <message>
        <source>the root of order {index} of {body}</source>
        <translation>la raíz de índice {index} de {body}</translation>
    </message>
    <message>
        <source>end of root</source>
        <translation>fin de la raíz</translation>
    </message>
    <message>
        <source>{operation} from {start} to {end} of</source>
        <translation>{operation} desde {start} hasta {end} de</translation>
    </message>
    <message>
        <source>log to base {base} of</source>
        <translation>logaritmo en base {base} de</translation>
    </message>
    <message>
        <source>{base} sub {index}</source>
        <translation>{base} sub {index}</translation>
    </message>
    <message>
        <source>{base} squared</source>
        <translation>{base} al cuadrado</translation>
    </message>
    <message>
        <source>{base} cubed</source>
        <translation>{base} al cubo</translation>
    </message>
    <message>
        <source>{base} to the power of {power}</source>
        <translation>{base} elevado a {power}</translation>
    </message>
    <message>
        <source>end of power</source>
        <translation>fin del exponente</translation>
    </message>
    <message>
        <source>the absolute value of {body}</source>
        <translation>el valor absoluto de {body}</translation>
    </message>
    <message>
        <source>times</source>
        <translation>por</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>dividido entre</translation>
    </message>
    <message>
        <source>is less than or equal to</source>
        <translation>es menor o igual que</translation>
    </message>
    <message>
        <source>is greater than or equal to</source>
        <translation>es mayor o igual que</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>más</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <translation>más menos</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>es igual a</translation>
    </message>
    <message>
        <source>is to</source>
        <translation>es a</translation>
    </message>
    <message>
        <source>is not equal to</source>
        <translation>es distinto de</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>es aproximadamente</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>es menor que</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>es mayor que</translation>
    </message>
    <message>
        <source>is equivalent to</source>
        <translation>es equivalente a</translation>
    </message>
    <message>
        <source>is congruent to</source>
        <translation>es congruente con</translation>
    </message>
    <message>
        <source>is similar to</source>
        <translation>es semejante a</translation>
    </message>
    <message>
        <source>is proportional to</source>
        <translation>es proporcional a</translation>
    </message>
    <message>
        <source>is parallel to</source>
        <translation>es paralela a</translation>
    </message>
    <message>
        <source>is perpendicular to</source>
        <translation>es perpendicular a</translation>
    </message>
    <message>
        <source>is an element of</source>
        <translation>pertenece a</translation>
    </message>
    <message>
        <source>is not an element of</source>
        <translation>no pertenece a</translation>
    </message>
    <message>
        <source>is a subset of</source>
        <translation>es subconjunto de</translation>
    </message>
    <message>
        <source>union</source>
        <translation>unión</translation>
    </message>
    <message>
        <source>intersection</source>
        <translation>intersección</translation>
    </message>
    <message>
        <source>the empty set</source>
        <translation>el conjunto vacío</translation>
    </message>
    <message>
        <source>goes to</source>
        <translation>tiende a</translation>
    </message>
    <message>
        <source>implies</source>
        <translation>implica</translation>
    </message>
    <message>
        <source>if and only if</source>
        <translation>si y solo si</translation>
    </message>
    <message>
        <source>is in equilibrium with</source>
        <translation>está en equilibrio con</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>abre paréntesis</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>cierra paréntesis</translation>
    </message>
    <message>
        <source>open curly bracket</source>
        <translation>abre llave</translation>
    </message>
    <message>
        <source>close curly bracket</source>
        <translation>cierra llave</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>infinito</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>grados</translation>
    </message>
    <message>
        <source>prime</source>
        <translation>prima</translation>
    </message>
    <message>
        <source>factorial</source>
        <translation>factorial</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ángulo</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>triángulo</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>espacio en blanco</translation>
    </message>
    <message>
        <source>root</source>
        <translation>raíz</translation>
    </message>
    <message>
        <source>and so on</source>
        <translation>etcétera</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>la suma</translation>
    </message>
    <message>
        <source>the product</source>
        <translation>el producto</translation>
    </message>
    <message>
        <source>the integral</source>
        <translation>la integral</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>alfa</translation>
    </message>
    <message>
        <source>gamma</source>
        <translation>gamma</translation>
    </message>
    <message>
        <source>theta</source>
        <translation>theta</translation>
    </message>
    <message>
        <source>phi</source>
        <translation>fi</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>seno</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>coseno</translation>
    </message>
    <message>
        <source>tangent</source>
        <translation>tangente</translation>
    </message>
    <message>
        <source>cotangent</source>
        <translation>cotangente</translation>
    </message>
    <message>
        <source>natural log</source>
        <translation>logaritmo natural</translation>
    </message>
    <message>
        <source>the limit</source>
        <translation>el límite</translation>
    </message>
    <message>
        <source>yields</source>
        <translation>produce</translation>
    </message>
    <message>
        <source>dot</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>given off as gas</source>
        <translation>que se desprende como gas</translation>
    </message>
    <message>
        <source>as a precipitate</source>
        <translation>como precipitado</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>sólido</translation>
    </message>
    <message>
        <source>liquid</source>
        <translation>líquido</translation>
    </message>
    <message>
        <source>gas</source>
        <translation>gas</translation>
    </message>
    <message>
        <source>aqueous</source>
        <translation>acuoso</translation>
    </message>
    <message>
        <source>vector {body}</source>
        <translation>vector {body}</translation>
    </message>
    <message>
        <source>{body} bar</source>
        <translation>{body} barra</translation>
    </message>
    <message>
        <source>{body} hat</source>
        <translation>{body} circunflejo</translation>
    </message>
    <message>
        <source>angle {body}</source>
        <translation>ángulo {body}</translation>
    </message>
    <message>
        <source>arc {body}</source>
        <translation>arco {body}</translation>
    </message>
    <message numerus="yes">
        <source>{count} halves</source>
        <comment>{count} half</comment>
        <translation>
            <numerusform>{count} medio</numerusform>
            <numerusform>{count} medios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} thirds</source>
        <comment>{count} third</comment>
        <translation>
            <numerusform>{count} tercio</numerusform>
            <numerusform>{count} tercios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} quarters</source>
        <comment>{count} quarter</comment>
        <translation>
            <numerusform>{count} cuarto</numerusform>
            <numerusform>{count} cuartos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} fifths</source>
        <comment>{count} fifth</comment>
        <translation>
            <numerusform>{count} quinto</numerusform>
            <numerusform>{count} quintos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} sixths</source>
        <comment>{count} sixth</comment>
        <translation>
            <numerusform>{count} sexto</numerusform>
            <numerusform>{count} sextos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} sevenths</source>
        <comment>{count} seventh</comment>
        <translation>
            <numerusform>{count} séptimo</numerusform>
            <numerusform>{count} séptimos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} eighths</source>
        <comment>{count} eighth</comment>
        <translation>
            <numerusform>{count} octavo</numerusform>
            <numerusform>{count} octavos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} ninths</source>
        <comment>{count} ninth</comment>
        <translation>
            <numerusform>{count} noveno</numerusform>
            <numerusform>{count} novenos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} tenths</source>
        <comment>{count} tenth</comment>
        <translation>
            <numerusform>{count} décimo</numerusform>
            <numerusform>{count} décimos</numerusform>
        </translation>
    </message>
    <message>
        <source>one, two, three, four, five, six, seven, eight, nine, ten</source>
        <translation>un, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez</translation>
    </message>
    <message>
        <source>(picture)</source>
        <translation>(imagen)</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>F2 enlarges a picture.</source>
        <translation>F2 amplía una imagen.</translation>
    </message>
    <message>
        <source>Getting the game ready…</source>
        <translation>Preparando la partida…</translation>
    </message>
    <message>
        <source>The game cannot start</source>
        <translation>La partida no puede empezar</translation>
    </message>
    <message>
        <source>Classic asks {played} of {all}</source>
        <translation>Clásico usa {played} de {all}</translation>
    </message>
    <message>
        <source>It has no question with one right option.</source>
        <translation>No tiene preguntas con una sola opción correcta.</translation>
    </message>
    <message>
        <source>“{bank}” cannot be read now, so other questions stand in.
{cause}</source>
        <translation>Ahora no se puede leer «{bank}», así que se usan otras preguntas.
{cause}</translation>
    </message>
    <message>
        <source>Earn Diamond</source>
        <translation>Gana diamantes</translation>
    </message>
    <message>
        <source>Right answers buy time to gather diamonds.</source>
        <translation>Acierta y gana tiempo para recoger diamantes.</translation>
    </message>
    <message>
        <source>Roll Two Dice</source>
        <translation>Tira dos dados</translation>
    </message>
    <message>
        <source>Which sum comes up most? Roll, and see.</source>
        <translation>¿Qué suma sale más? Tira y verás.</translation>
    </message>
    <message>
        <source>Live Earn Diamond</source>
        <translation>Gana diamantes en vivo</translation>
    </message>
    <message>
        <source>Each hunts at their own pace, and all fill one hoard.</source>
        <translation>Cada uno busca a su ritmo y todos juntan un botín.</translation>
    </message>
    <message>
        <source>Live Snakes and Ladders</source>
        <translation>Serpientes y escaleras en vivo</translation>
    </message>
    <message>
        <source>Everyone answers, and right answers fill the team’s die.</source>
        <translation>Todos responden, y los aciertos cargan el dado del equipo.</translation>
    </message>
    <message>
        <source>Mend my mistakes</source>
        <translation>Corregir mis errores</translation>
    </message>
    <message>
        <source>Rival race</source>
        <translation>Carrera de rivales</translation>
    </message>
    <message>
        <source>Answer, throw two dice, and pick the better one.</source>
        <translation>Responde, tira dos dados y elige el mejor.</translation>
    </message>
    <message>
        <source>Snakes and Ladders</source>
        <translation>Serpientes y escaleras</translation>
    </message>
    <message>
        <source>Roll, climb and answer your way to 100.</source>
        <translation>Tira, sube y responde hasta llegar al 100.</translation>
    </message>
    <message>
        <source>Cell {score}</source>
        <translation>Casilla {score}</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Treasure hunt</source>
        <translation>Caza del tesoro</translation>
    </message>
    <message>
        <source>Right answers buy moves. Find the richest way to the gems.</source>
        <translation>Acierta y gana pasos. Busca la mejor ruta a las gemas.</translation>
    </message>
</context>
<context>
    <name>generator</name>
    <message>
        <source>The minutes</source>
        <translation>El número de minutos</translation>
    </message>
    <message>
        <source>The questions</source>
        <translation>El número de preguntas</translation>
    </message>
    <message>
        <source>{minutes} min, {questions}</source>
        <translation>{questions}, {minutes}′</translation>
    </message>
    <message>
        <source>At {each} seconds each, {questions} would take {asking:.1f} min, which with the rolls does not fit into {minutes} min.</source>
        <translation>A {each} segundos cada una, hacen falta {asking:.1f} min para {questions}, y con las tiradas no cabe en {minutes} min.</translation>
    </message>
    <message>
        <source>Even the smallest board takes more rolls than fit in {minutes} min.</source>
        <translation>Hasta el tablero más pequeño necesita más tiradas de las que caben en {minutes} min.</translation>
    </message>
    <message>
        <source>{minutes} min with {questions} would leave time for about {rolls:.0f} rolls, and no good-looking board turned up that takes so many.</source>
        <translation>{minutes} min con {questions} dejarían tiempo para unas {rolls:.0f} tiradas, y no salió ningún tablero bonito que necesite tantas.</translation>
    </message>
    <message>
        <source>Even a single ? is met more often than that in {minutes} min.</source>
        <translation>Hasta un solo ? daría más preguntas en {minutes} min.</translation>
    </message>
    <message>
        <source>At this accuracy, neither ? cells nor a question before every roll come to {questions} in {minutes} min.</source>
        <translation>Con esta tasa de aciertos, ni las casillas ? ni una pregunta antes de cada tirada llegan a {questions} en {minutes} min.</translation>
    </message>
    <message>
        <source>Try other minutes, or a higher accuracy.</source>
        <translation>Pruebe con otra duración o con más aciertos.</translation>
    </message>
    <message>
        <source>{minutes} min with {questions} would work.</source>
        <translation>{minutes} min con {questions} sí funcionaría.</translation>
    </message>
    <message>
        <source>No board was found.</source>
        <translation>No se encontró ningún tablero.</translation>
    </message>
    <message numerus="yes">
        <source>{count} questions</source>
        <comment>{count} question</comment>
        <translation>
            <numerusform>{count} pregunta</numerusform>
            <numerusform>{count} preguntas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gradebook</name>
    <message numerus="yes">
        <source>and {count} more</source>
        <comment>and {count} more</comment>
        <translation>
            <numerusform>y {count} más</numerusform>
            <numerusform>y {count} más</numerusform>
        </translation>
    </message>
    <message>
        <source>The class has no pupils.</source>
        <translation>La clase no tiene alumnos.</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Toda la clase</translation>
    </message>
    <message>
        <source>All teams</source>
        <translation>Todos los equipos</translation>
    </message>
    <message>
        <source>Outside lessons</source>
        <translation>Fuera de lecciones</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Your child answered quiz questions alone and in a team. A team&apos;s answers were agreed together, and are not your child&apos;s own mark.</source>
        <translation>Su hijo o hija respondió preguntas a solas y en equipo. Las respuestas del equipo se acordaron entre todos y no son su nota individual.</translation>
    </message>
    <message>
        <source>Your child answered quiz questions in a team. These are the team&apos;s results, and not a mark for your child alone.</source>
        <translation>Su hijo o hija respondió preguntas en equipo. Estos son los resultados del equipo, no una nota individual.</translation>
    </message>
    <message>
        <source>This is how many quiz questions your child got right.</source>
        <translation>Aquí ve cuántas preguntas acertó su hijo o hija.</translation>
    </message>
    <message>
        <source>Your child has no quiz answers for these dates. That is not a mark of zero.</source>
        <translation>No hay respuestas de su hijo o hija en estas fechas. Eso no significa un cero.</translation>
    </message>
    <message>
        <source>The upright line on a bar is the class&apos;s average.</source>
        <translation>La línea vertical de cada barra es el promedio de la clase.</translation>
    </message>
    <message>
        <source>Where answers are too few for a percentage, each is a tick or a cross.</source>
        <translation>Si hay pocas respuestas para un porcentaje, cada una es una marca de acierto o una cruz.</translation>
    </message>
    <message>
        <source>“Too few” means too few answers or pupils for an average.</source>
        <translation>«Pocos datos» indica que faltan respuestas o alumnos para un promedio.</translation>
    </message>
    <message>
        <source>Unanswered questions count in that lesson&apos;s mark, and nowhere else.</source>
        <translation>Las preguntas sin responder solo cuentan en la nota de esa lección.</translation>
    </message>
    <message numerus="yes">
        <source>{count} other topics</source>
        <comment>{count} other topic</comment>
        <translation>
            <numerusform>{count} tema más</numerusform>
            <numerusform>{count} temas más</numerusform>
        </translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>Todas las preguntas</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sin clase</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Información</translation>
    </message>
    <message>
        <source>Unanswered: {lesson}</source>
        <translation>Sin responder: {lesson}</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alumno</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>Wrong answer given</source>
        <translation>Respuesta incorrecta dada</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Team {team}</source>
        <translation>Equipo {team}</translation>
    </message>
    <message>
        <source>{right} of {answers}</source>
        <translation>{right} de {answers}</translation>
    </message>
    <message>
        <source>No answers</source>
        <translation>Sin respuestas</translation>
    </message>
    <message>
        <source>{score} right</source>
        <translation>Aciertos: {score}</translation>
    </message>
    <message numerus="yes">
        <source>{count} unanswered</source>
        <comment>{count} unanswered</comment>
        <translation>
            <numerusform>{count} sin responder</numerusform>
            <numerusform>{count} sin responder</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers given: {score}</source>
        <translation>Respuestas dadas: {score}</translation>
    </message>
    <message>
        <source>Took no part</source>
        <translation>No participó</translation>
    </message>
    <message>
        <source>In team {team}: {score}</source>
        <translation>En el equipo {team}: {score}</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>team: {score}</source>
        <translation>equipo: {score}</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>pocos datos</translation>
    </message>
    <message>
        <source>Own answers: {score} right</source>
        <translation>Aciertos propios: {score}</translation>
    </message>
    <message>
        <source>Their team: {score} right</source>
        <translation>Aciertos de su equipo: {score}</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Para las familias</translation>
    </message>
    <message>
        <source>Own answers, by topic</source>
        <translation>Respuestas propias, por tema</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>Promedio de la clase</translation>
    </message>
    <message>
        <source>Team answers, by topic</source>
        <translation>Respuestas en equipo, por tema</translation>
    </message>
    <message>
        <source>The latest lessons</source>
        <translation>Últimas lecciones</translation>
    </message>
    <message>
        <source>Progress report</source>
        <translation>Informe de progreso</translation>
    </message>
    <message>
        <source>Own answers</source>
        <translation>Respuestas propias</translation>
    </message>
    <message>
        <source>Team answers</source>
        <translation>Respuestas en equipo</translation>
    </message>
    <message>
        <source>Class average, in teams</source>
        <translation>Promedio de clase, en equipos</translation>
    </message>
    <message>
        <source>{present} of {lessons}</source>
        <translation>{present} de {lessons}</translation>
    </message>
    <message>
        <source>taken part in</source>
        <translation>con participación</translation>
    </message>
    <message>
        <source>Quiz lessons</source>
        <translation>Lecciones con juego</translation>
    </message>
    <message>
        <source>Teacher&apos;s comment</source>
        <translation>Comentario del docente</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún nada</translation>
    </message>
    <message>
        <source>answers right</source>
        <translation>respuestas correctas</translation>
    </message>
    <message numerus="yes">
        <source>Check {count} keys</source>
        <comment>Check {count} key</comment>
        <translation>
            <numerusform>Revisar {count} solución</numerusform>
            <numerusform>Revisar {count} soluciones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>The file is read-only for this account.</source>
        <translation>El archivo es de solo lectura para esta cuenta.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>El archivo está dañado.</translation>
    </message>
    <message>
        <source>The file does not have the tables of a qtgames history.</source>
        <translation>El archivo no tiene las tablas de un historial de qtgames.</translation>
    </message>
    <message>
        <source>The file cannot be used: {reason}.</source>
        <translation>No se puede usar el archivo: {reason}.</translation>
    </message>
    <message>
        <source>Its record is damaged.</source>
        <translation>Su registro está dañado.</translation>
    </message>
    <message>
        <source>It was played on in another window.</source>
        <translation>Se siguió jugando en otra ventana.</translation>
    </message>
    <message>
        <source>There are not enough diamonds in the purse.</source>
        <translation>No hay suficientes diamantes en la bolsa.</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>It is kept as it is, and the other games are not affected.</source>
        <translation>Se conserva tal cual, y no afecta a las demás partidas.</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>No se puede leer esta partida</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Stop offering it</source>
        <translation>No ofrecerla más</translation>
    </message>
</context>
<context>
    <name>journey</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Stop {number}: {game}</source>
        <translation>Parada {number}: {game}</translation>
    </message>
    <message>
        <source>{stop}. It opens when you finish the stop before it.</source>
        <translation>{stop}. Se abre cuando termines la parada anterior.</translation>
    </message>
    <message>
        <source>{stop}. Stars: {count} of 3.</source>
        <translation>{stop}. Estrellas: {count} de 3.</translation>
    </message>
    <message>
        <source>You won the cup.</source>
        <translation>Has ganado la copa.</translation>
    </message>
    <message>
        <source>Crowns: {won} of {count}</source>
        <translation>Coronas: {won} de {count}</translation>
    </message>
    <message>
        <source>Let’s build a fair!</source>
        <translation>¡Montemos una feria!</translation>
    </message>
    <message>
        <source>The fair is open!</source>
        <translation>¡La feria está abierta!</translation>
    </message>
    <message>
        <source>The pony is coming with you.</source>
        <translation>El poni se va contigo.</translation>
    </message>
    <message>
        <source>Light up my wood!</source>
        <translation>¡Ilumina mi bosque!</translation>
    </message>
    <message>
        <source>The wood is full of light!</source>
        <translation>¡El bosque está lleno de luz!</translation>
    </message>
    <message>
        <source>The hedgehog is coming with you.</source>
        <translation>El erizo se va contigo.</translation>
    </message>
    <message>
        <source>Build the lighthouse!</source>
        <translation>¡Construye el faro!</translation>
    </message>
    <message>
        <source>The ship has found its way home!</source>
        <translation>¡El barco ha vuelto a casa!</translation>
    </message>
    <message>
        <source>The seal is coming with you.</source>
        <translation>La foca se va contigo.</translation>
    </message>
    <message>
        <source>Let’s start a band!</source>
        <translation>¡Formemos una banda!</translation>
    </message>
    <message>
        <source>The band is playing!</source>
        <translation>¡La banda está tocando!</translation>
    </message>
    <message>
        <source>The elephant is coming with you.</source>
        <translation>El elefante se va contigo.</translation>
    </message>
    <message>
        <source>Help the egg hatch!</source>
        <translation>¡Ayuda a abrir el huevo!</translation>
    </message>
    <message>
        <source>The egg has hatched!</source>
        <translation>¡El huevo se ha abierto!</translation>
    </message>
    <message>
        <source>The baby dragon is coming with you.</source>
        <translation>El dragoncito se va contigo.</translation>
    </message>
    <message>
        <source>Help! My wood has gone dark.</source>
        <translation>¡Ayuda! Mi bosque se quedó a oscuras.</translation>
    </message>
    <message>
        <source>Help the hedgehog!</source>
        <translation>¡Ayuda al erizo!</translation>
    </message>
    <message>
        <source>Help! A ship is lost at sea.</source>
        <translation>¡Ayuda! Hay un barco perdido en el mar.</translation>
    </message>
    <message>
        <source>Help the seal!</source>
        <translation>¡Ayuda a la foca!</translation>
    </message>
    <message>
        <source>Help! My jungle has no music.</source>
        <translation>¡Ayuda! Mi selva no tiene música.</translation>
    </message>
    <message>
        <source>Help the elephant!</source>
        <translation>¡Ayuda al elefante!</translation>
    </message>
    <message>
        <source>Help! My egg is too cold to hatch.</source>
        <translation>¡Ayuda! Mi huevo tiene frío y no se abre.</translation>
    </message>
    <message>
        <source>Help the dragon!</source>
        <translation>¡Ayuda al dragón!</translation>
    </message>
    <message>
        <source>Right answers carry diamonds home. Yours carried {kept} of {gathered}.</source>
        <translation>Los aciertos llevan los diamantes a casa. Los tuyos llevaron {kept} de {gathered}.</translation>
    </message>
</context>
<context>
    <name>library</name>
    <message numerus="yes">
        <source>{count:,} questions</source>
        <comment>{count:,} question</comment>
        <translation>
            <numerusform>{count:,} pregunta</numerusform>
            <numerusform>{count:,} preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Selected: {count:,}</source>
        <translation>Seleccionadas: {count:,}</translation>
    </message>
    <message>
        <source>{message} (No. {listed}…; {count:,} in all)</source>
        <translation>{message} (n.º {listed}…; {count:,} en total)</translation>
    </message>
    <message numerus="yes">
        <source>The {count:,} answers that you picked are not saved.</source>
        <comment>The answer that you picked is not saved.</comment>
        <translation>
            <numerusform>La respuesta que eligió no está guardada.</numerusform>
            <numerusform>Las {count:,} respuestas que eligió no están guardadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} answers that you picked are for questions that are not listed now.</source>
        <comment>An answer that you picked is for a question that is not listed now.</comment>
        <translation>
            <numerusform>{count:,} respuesta que eligió es de una pregunta que ahora no aparece.</numerusform>
            <numerusform>{count:,} respuestas que eligió son de preguntas que ahora no aparecen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The encoding is a guess. If letters look wrong, try another.</source>
        <translation>La codificación es una suposición. Si las letras se ven mal, pruebe otra.</translation>
    </message>
    <message>
        <source>Several sheets hold questions. This is “{sheet}”.</source>
        <translation>Varias hojas tienen preguntas. Esta es «{sheet}».</translation>
    </message>
    <message>
        <source>My questions</source>
        <translation>Mis preguntas</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>No se guardó nada</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambos</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>There is a bank “{name}” already</source>
        <translation>Ya hay un banco «{name}»</translation>
    </message>
    <message>
        <source>If you keep both, this one is named “{name}”.</source>
        <translation>Si conserva ambos, este se llamará «{name}».</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} unfinished</source>
        <comment>{count:,} unfinished</comment>
        <translation>
            <numerusform>{count:,} sin terminar</numerusform>
            <numerusform>{count:,} sin terminar</numerusform>
        </translation>
    </message>
    <message>
        <source>One right option</source>
        <translation>Una opción correcta</translation>
    </message>
    <message>
        <source>Several right options</source>
        <translation>Varias correctas</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Verdadero o falso</translation>
    </message>
    <message>
        <source>A typed number</source>
        <translation>Número escrito</translation>
    </message>
    <message>
        <source>Typed text</source>
        <translation>Texto escrito</translation>
    </message>
    <message>
        <source>only as written</source>
        <translation>solo tal cual</translation>
    </message>
    <message>
        <source>accents don’t matter</source>
        <translation>no importan las tildes</translation>
    </message>
    <message>
        <source>The bank&apos;s file was changed or removed. {error}</source>
        <translation>El archivo del banco se modificó o se eliminó. {error}</translation>
    </message>
    <message>
        <source>Changed outside qtgames</source>
        <translation>Modificado fuera de qtgames</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañado</translation>
    </message>
    <message>
        <source>File missing</source>
        <translation>Falta el archivo</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Name cannot be read</source>
        <translation>Nombre ilegible</translation>
    </message>
    <message>
        <source>Needs a newer qtgames</source>
        <translation>Requiere un qtgames más nuevo</translation>
    </message>
    <message>
        <source>This question is in the bank more than once.</source>
        <translation>Esta pregunta está repetida en el banco.</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} questions ready</source>
        <comment>{count:,} question ready</comment>
        <translation>
            <numerusform>{count:,} pregunta lista</numerusform>
            <numerusform>{count:,} preguntas listas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} unanswered</source>
        <comment>{count:,} unanswered</comment>
        <translation>
            <numerusform>{count:,} sin respuesta</numerusform>
            <numerusform>{count:,} sin respuesta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} left out</source>
        <comment>{count:,} left out</comment>
        <translation>
            <numerusform>{count:,} omitida</numerusform>
            <numerusform>{count:,} omitidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} warnings</source>
        <comment>{count:,} warning</comment>
        <translation>
            <numerusform>{count:,} aviso</numerusform>
            <numerusform>{count:,} avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>Your question will show here</source>
        <translation>Aquí aparecerá su pregunta</translation>
    </message>
    <message>
        <source>The top of the fraction</source>
        <translation>El numerador</translation>
    </message>
    <message>
        <source>The bottom of the fraction</source>
        <translation>El denominador</translation>
    </message>
    <message>
        <source>The power</source>
        <translation>El exponente</translation>
    </message>
    <message>
        <source>The subscript</source>
        <translation>El subíndice</translation>
    </message>
    <message>
        <source>Which root: 3 for a cube root</source>
        <translation>El índice: 3 para la raíz cúbica</translation>
    </message>
    <message>
        <source>Under the root</source>
        <translation>Dentro de la raíz</translation>
    </message>
    <message>
        <source>Within the brackets</source>
        <translation>Dentro del paréntesis</translation>
    </message>
    <message>
        <source>Chemistry, such as {example}</source>
        <translation>Química, como {example}</translation>
    </message>
    <message>
        <source>Words or a unit, with their spaces</source>
        <translation>Palabras o una unidad, con sus espacios</translation>
    </message>
    <message>
        <source>Type here, or press a shape. Tab goes to the next box.</source>
        <translation>Escriba aquí o pulse una forma. Tab pasa al siguiente cuadro.</translation>
    </message>
</context>
<context>
    <name>live</name>
    <message>
        <source>The questions have changed</source>
        <translation>Las preguntas han cambiado</translation>
    </message>
    <message>
        <source>Questions at the start: {before}. Now: {now}. Each pupil still gives as many answers as planned, so some questions come twice or not at all.</source>
        <translation>Preguntas al principio: {before}. Ahora: {now}. Cada alumno sigue dando tantas respuestas como estaba previsto, así que algunas preguntas salen dos veces o no salen.</translation>
    </message>
    <message>
        <source>Digging the caves…</source>
        <translation>Excavando las cuevas…</translation>
    </message>
    <message>
        <source>Join at the address above.</source>
        <translation>Entra en la dirección de arriba.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>¡Meta lograda!</translation>
    </message>
    <message>
        <source>Finished: {finished} of {count}</source>
        <translation>Terminaron: {finished} de {count}</translation>
    </message>
    <message>
        <source>Answers: {given:,} of {count:,}</source>
        <translation>Respuestas: {given:,} de {count:,}</translation>
    </message>
    <message>
        <source>Can you reach the next?</source>
        <translation>¿Vamos por la siguiente?</translation>
    </message>
    <message>
        <source>Fill the chest up to the star!</source>
        <translation>¡A llenar el cofre hasta la estrella!</translation>
    </message>
    <message>
        <source>Pupils with questions left: {short} of {count}. A mark is out of all the questions, answered or not.</source>
        <translation>Alumnos con preguntas pendientes: {short} de {count}. La nota es sobre todas las preguntas, respondidas o no.</translation>
    </message>
    <message numerus="yes">
        <source>{count} goals reached!</source>
        <comment>Goal reached!</comment>
        <translation>
            <numerusform>¡{count} meta alcanzada!</numerusform>
            <numerusform>¡{count} metas alcanzadas!</numerusform>
        </translation>
    </message>
    <message>
        <source>The class gathered {hoard}.</source>
        <translation>La clase reunió {hoard}.</translation>
    </message>
    <message>
        <source>The goal was {goal:,}.</source>
        <translation>La meta era {goal:,}.</translation>
    </message>
    <message>
        <source>Right answers: {right:,} of {count:,}</source>
        <translation>Aciertos: {right:,} de {count:,}</translation>
    </message>
    <message>
        <source>Each pupil answers at their own level, and earns moves in their cave: {right} for a right answer, and {wrong} for a wrong one.</source>
        <translation>Cada alumno responde a su nivel. Un acierto da {right} pasos en su cueva, y un error, {wrong}.</translation>
    </message>
    <message>
        <source>It ends by the clock. A question that a pupil misses comes again.</source>
        <translation>Termina cuando se acaba el tiempo. Las preguntas falladas vuelven a salir.</translation>
    </message>
    <message>
        <source>It ends when everyone has answered each question once. Only the pupil and the gradebook see a mark.</source>
        <translation>Termina cuando todos han respondido una vez cada pregunta. La nota solo la ve el alumno, y queda en Calificaciones.</translation>
    </message>
    <message>
        <source>One hoard</source>
        <translation>Un solo botín</translation>
    </message>
    <message>
        <source>Every gem that anyone finds goes into the class’s chest.</source>
        <translation>Cada gema que alguien encuentra va al cofre de la clase.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>Esc pauses every device, T shows the top five, and P the pupils.</source>
        <translation>Esc pausa todos los dispositivos, T muestra los cinco mejores y P, los alumnos.</translation>
    </message>
    <message>
        <source>Right answers fill your team’s meter. A full one throws the die!</source>
        <translation>¡Con aciertos, tu equipo llena su medidor y así tira el dado!</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>¿Quién ganó?</translation>
    </message>
    <message>
        <source>First question</source>
        <translation>Primera pregunta</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Otra pregunta</translation>
    </message>
    <message>
        <source>The first team there wins, or the furthest when the time is up.</source>
        <translation>Gana el primer equipo en llegar, o el más adelantado al acabar el tiempo.</translation>
    </message>
    <message>
        <source>Fill the meter</source>
        <translation>Llenar el medidor</translation>
    </message>
    <message>
        <source>Everyone answers on a device. A team’s share of right answers fills its meter, a full meter throws the die, and the rest carries over. Speed earns nothing.</source>
        <translation>Todos responden en un dispositivo. El porcentaje de aciertos del equipo llena su medidor; al llenarse tira el dado, y lo que sobra se guarda. La rapidez no da nada.</translation>
    </message>
    <message>
        <source>Who counts</source>
        <translation>Quién cuenta</translation>
    </message>
    <message>
        <source>A pupil who stays silent counts as wrong, unless they came late or their device was asleep. For a team with no device, the teacher enters one answer.</source>
        <translation>No responder cuenta como error, salvo si el alumno llegó tarde o su dispositivo estaba en reposo. Si un equipo no tiene dispositivo, el docente anota una respuesta.</translation>
    </message>
    <message>
        <source>Space asks the next question, and Enter shows its answer. S skips, P shows the pupils, and Esc holds the clock.</source>
        <translation>Espacio hace la siguiente pregunta y Enter muestra su respuesta. S salta, P muestra los alumnos y Esc detiene el reloj.</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation>Meta alcanzada</translation>
    </message>
    <message>
        <source>“{host}” is not one computer&apos;s address, such as 192.168.1.20.</source>
        <translation>«{host}» no es la dirección de una sola computadora, como 192.168.1.20.</translation>
    </message>
    <message>
        <source>{variable} allows only the address {host}.</source>
        <translation>{variable} solo permite la dirección {host}.</translation>
    </message>
    <message>
        <source>There is no port {port}.</source>
        <translation>No existe el puerto {port}.</translation>
    </message>
    <message>
        <source>This computer does not have the address {host} now. Is it on the same network as before?</source>
        <translation>Esta computadora no tiene ahora la dirección {host}. ¿Está en la misma red que antes?</translation>
    </message>
    <message>
        <source>Port {port} is in use by another program, or by another qtgames window.</source>
        <translation>Otro programa u otra ventana de qtgames está usando el puerto {port}.</translation>
    </message>
    <message>
        <source>The system does not let a lesson use {address}: {reason}.</source>
        <translation>El sistema no permite que una lección use {address}: {reason}.</translation>
    </message>
    <message>
        <source>The lesson stopped, because its answers could not be stored.</source>
        <translation>La lección se detuvo porque no se pudieron guardar sus respuestas.</translation>
    </message>
    <message>
        <source>The lesson is over.</source>
        <translation>La lección terminó.</translation>
    </message>
    <message>
        <source>The lesson has no such pupil, question, cave or action.</source>
        <translation>La lección no tiene ese alumno, pregunta, cueva o acción.</translation>
    </message>
    <message>
        <source>No answer is showing.</source>
        <translation>No se está mostrando ninguna respuesta.</translation>
    </message>
    <message>
        <source>No throw is due.</source>
        <translation>No toca tirar.</translation>
    </message>
    <message>
        <source>There is no such team or pupil.</source>
        <translation>No existe ese equipo o alumno.</translation>
    </message>
    <message>
        <source>A pupil answers a question only once.</source>
        <translation>Cada alumno responde una pregunta una sola vez.</translation>
    </message>
    <message>
        <source>That is no answer to this question.</source>
        <translation>Eso no es una respuesta a esta pregunta.</translation>
    </message>
    <message>
        <source>&quot;silent&quot; needs a number of pupils for each team.</source>
        <translation>&quot;silent&quot; necesita un número de alumnos por equipo.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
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
        <translation>Valiente</translation>
    </message>
    <message>
        <source>Sunny</source>
        <translation>Radiante</translation>
    </message>
    <message>
        <source>Clever</source>
        <translation>Sagaz</translation>
    </message>
    <message>
        <source>Jolly</source>
        <translation>Alegre</translation>
    </message>
    <message>
        <source>Swift</source>
        <translation>Veloz</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Amable</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>con Suerte</translation>
    </message>
    <message>
        <source>Mighty</source>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Curious</source>
        <translation>Detective</translation>
    </message>
    <message>
        <source>Happy</source>
        <translation>Feliz</translation>
    </message>
    <message>
        <source>Cosmic</source>
        <translation>Espacial</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Bright</source>
        <translation>Brillante</translation>
    </message>
    <message>
        <source>Daring</source>
        <translation>Audaz</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>de Cuento</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Cordial</translation>
    </message>
    <message>
        <source>Wise</source>
        <translation>Genial</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Súper</translation>
    </message>
    <message>
        <source>Nimble</source>
        <translation>Ágil</translation>
    </message>
    <message>
        <source>Noble</source>
        <translation>Noble</translation>
    </message>
    <message>
        <source>Lively</source>
        <translation>Vivaz</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>con Alas</translation>
    </message>
    <message>
        <source>Dancing</source>
        <translation>Danzante</translation>
    </message>
</context>
<context>
    <name>lobby</name>
    <message>
        <source>Waiting for the class…</source>
        <translation>Esperando a la clase…</translation>
    </message>
    <message numerus="yes">
        <source>{count} pupils have joined</source>
        <comment>{count} pupil has joined</comment>
        <translation>
            <numerusform>Ya entró {count} alumno</numerusform>
            <numerusform>Ya entraron {count} alumnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone has joined</source>
        <translation>Ya entraron todos</translation>
    </message>
    <message>
        <source>Joined: {joined} of {all}</source>
        <translation>Dentro: {joined} de {all}</translation>
    </message>
    <message>
        <source>Latecomers can join during the game.</source>
        <translation>Quien llegue tarde puede entrar durante el juego.</translation>
    </message>
    <message>
        <source>Missing: {names}</source>
        <translation>Sin entrar: {names}</translation>
    </message>
    <message>
        <source>Missing: {names} and {more} more</source>
        <translation>Sin entrar: {names} y {more} más</translation>
    </message>
    <message>
        <source>A team of one shows everyone when that pupil is wrong.</source>
        <translation>En un equipo de uno, todos ven cuándo falla ese alumno.</translation>
    </message>
    <message>
        <source>Hotspot</source>
        <translation>Punto de acceso</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>Wifi</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Cable</translation>
    </message>
    <message>
        <source>No router</source>
        <translation>Sin router</translation>
    </message>
    <message>
        <source>VPN or virtual</source>
        <translation>VPN o virtual</translation>
    </message>
    <message>
        <source>Are they on the same Wi-Fi?</source>
        <translation>¿Están en la misma red wifi?</translation>
    </message>
    <message>
        <source>Join this computer’s network, and turn off mobile data.</source>
        <translation>Deben usar la red de esta computadora y apagar los datos móviles.</translation>
    </message>
    <message>
        <source>Is the firewall blocking it?</source>
        <translation>¿Lo bloquea el firewall?</translation>
    </message>
    <message>
        <source>School and guest Wi-Fi often keep devices apart</source>
        <translation>El wifi escolar o de invitados suele aislar los dispositivos</translation>
    </message>
    <message>
        <source>Turn on a hotspot, on this computer or a phone, and have everyone join it, this computer too. It needs no internet.</source>
        <translation>Active un punto de acceso, aquí o en un teléfono, y conecte a todos, también esta computadora. No necesita internet.</translation>
    </message>
    <message>
        <source>Was the address typed in full?</source>
        <translation>¿Escribieron la dirección completa?</translation>
    </message>
    <message>
        <source>Begin with http://, and end with the colon and the number.</source>
        <translation>Empieza por http:// y termina con los dos puntos y el número.</translation>
    </message>
    <message>
        <source>Is it the right address?</source>
        <translation>¿Es la dirección correcta?</translation>
    </message>
    <message>
        <source>Pick another above, and turn off any VPN.</source>
        <translation>Elija otra arriba y apague cualquier VPN.</translation>
    </message>
    <message>
        <source>Join the Wi-Fi, or plug in a cable</source>
        <translation>Conéctese al wifi o enchufe un cable</translation>
    </message>
    <message>
        <source>It needs no internet. The address appears here by itself.</source>
        <translation>No necesita internet. La dirección aparecerá aquí sola.</translation>
    </message>
    <message>
        <source>Or turn on a hotspot</source>
        <translation>O active un punto de acceso</translation>
    </message>
    <message>
        <source>On this computer or a phone. Everyone joins it, this computer too.</source>
        <translation>Aquí o en un teléfono. Todos se conectan a él, también esta computadora.</translation>
    </message>
    <message>
        <source>Or teach without devices</source>
        <translation>O enseñe sin dispositivos</translation>
    </message>
    <message>
        <source>On the Teach screen, choose “Projector only”.</source>
        <translation>En la pantalla Enseñar, elija «Solo proyector».</translation>
    </message>
    <message>
        <source>In Windows Security, allow qtgames (or Python) through the firewall.</source>
        <translation>En Seguridad de Windows, permita qtgames (o Python) en el firewall.</translation>
    </message>
    <message>
        <source>In System Settings, let qtgames (or Python) accept incoming connections.</source>
        <translation>En Ajustes del Sistema, permita que qtgames (o Python) acepte conexiones entrantes.</translation>
    </message>
    <message>
        <source>Allow incoming connections to TCP port {port}.</source>
        <translation>Permita las conexiones entrantes al puerto TCP {port}.</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Seat is free</source>
        <translation>Puesto libre</translation>
    </message>
    <message>
        <source>Not joined</source>
        <translation>Sin entrar</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Fuera</translation>
    </message>
</context>
<context>
    <name>mending</name>
    <message>
        <source>Each mistake needs the seat of a player.</source>
        <translation>Cada error necesita el puesto de un jugador.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Eso no se puede hacer ahora.</translation>
    </message>
</context>
<context>
    <name>messages</name>
    <message numerus="yes">
        <source>And {count} more.</source>
        <comment>And {count} more.</comment>
        <translation>
            <numerusform>Y {count} más.</numerusform>
            <numerusform>Y {count} más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>page</name>
    <message>
        <source>Connected</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Type the code</source>
        <translation>Escribe el código</translation>
    </message>
    <message>
        <source>It is on the big screen.</source>
        <translation>Está en la pantalla grande.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>That is not the code. Look at the big screen, and try again.</source>
        <translation>Ese no es el código. Mira la pantalla grande y prueba otra vez.</translation>
    </message>
    <message>
        <source>Welcome!</source>
        <translation>¡Hola!</translation>
    </message>
    <message>
        <source>You get a name and a token to play with.</source>
        <translation>Tendrás un nombre y una ficha para jugar.</translation>
    </message>
    <message>
        <source>Give me a name</source>
        <translation>Recibir un nombre</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>Choose your own name.</source>
        <translation>Elige tu propio nombre.</translation>
    </message>
    <message>
        <source>Find your name</source>
        <translation>Busca tu nombre</translation>
    </message>
    <message>
        <source>{name}, taken</source>
        <translation>{name}, en uso</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Entrando…</translation>
    </message>
    <message>
        <source>That name is taken. If it is yours, tell your teacher.</source>
        <translation>Ese nombre ya está en uso. Si es el tuyo, avisa a tu profe.</translation>
    </message>
    <message>
        <source>That did not work. Try again.</source>
        <translation>No funcionó. Prueba otra vez.</translation>
    </message>
    <message>
        <source>Team: {team}</source>
        <translation>Equipo: {team}</translation>
    </message>
    <message>
        <source>You are in! Look at the big screen.</source>
        <translation>¡Ya estás dentro! Mira la pantalla grande.</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>No soy yo</translation>
    </message>
    <message>
        <source>This lesson is locked</source>
        <translation>Esta lección está bloqueada</translation>
    </message>
    <message>
        <source>Ask your teacher to let you in.</source>
        <translation>Pide a tu profe que te deje entrar.</translation>
    </message>
    <message>
        <source>This lesson is full</source>
        <translation>Esta lección está llena</translation>
    </message>
    <message>
        <source>Tell your teacher, or share with a friend.</source>
        <translation>Avisa a tu profe o comparte con alguien.</translation>
    </message>
    <message>
        <source>You are out of this lesson</source>
        <translation>Estás fuera de esta lección</translation>
    </message>
    <message>
        <source>If that is a mistake, tell your teacher.</source>
        <translation>Si es un error, avisa a tu profe.</translation>
    </message>
    <message>
        <source>The lesson is over</source>
        <translation>La lección terminó</translation>
    </message>
    <message>
        <source>Thank you for playing!</source>
        <translation>¡Gracias por jugar!</translation>
    </message>
    <message>
        <source>Join the next lesson</source>
        <translation>Entrar en la siguiente lección</translation>
    </message>
    <message>
        <source>Not open yet. Try again when the big screen has a code.</source>
        <translation>Aún no está abierta. Prueba otra vez cuando haya un código en la pantalla grande.</translation>
    </message>
    <message>
        <source>Choose one answer.</source>
        <translation>Elige una respuesta.</translation>
    </message>
    <message>
        <source>Choose all that are right.</source>
        <translation>Elige todas las correctas.</translation>
    </message>
    <message>
        <source>Type your answer</source>
        <translation>Escribe tu respuesta</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Escribe un número</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Fraction bar</source>
        <translation>Barra de fracción</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Separador decimal</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>Falta la imagen.</translation>
    </message>
    <message>
        <source>Enlarge the picture</source>
        <translation>Ampliar la imagen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>Not counted yet. Still trying…</source>
        <translation>Aún no cuenta. Reintentando…</translation>
    </message>
    <message>
        <source>Your answer has counted.</source>
        <translation>Tu respuesta ya cuenta.</translation>
    </message>
    <message>
        <source>Too late. It did not count.</source>
        <translation>Demasiado tarde. No contó.</translation>
    </message>
    <message>
        <source>Your answer to the last question did not count.</source>
        <translation>Tu respuesta a la pregunta anterior no contó.</translation>
    </message>
    <message>
        <source>It did not count. Try again.</source>
        <translation>No contó. Prueba otra vez.</translation>
    </message>
    <message>
        <source>Not counted. Type a number, such as 12, 0.5 or 3/4.</source>
        <translation>No contó. Escribe un número, como 12, 3/4 o 0,5.</translation>
    </message>
    <message>
        <source>Paused. Answer when the game goes on.</source>
        <translation>En pausa. Responde cuando siga el juego.</translation>
    </message>
    <message>
        <source>No answer this time.</source>
        <translation>Esta vez no hubo respuesta.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Respuesta incorrecta</translation>
    </message>
    <message>
        <source>The answer is:</source>
        <translation>La respuesta es:</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Best way</source>
        <translation>Mejor ruta</translation>
    </message>
    <message>
        <source>My way</source>
        <translation>Mi ruta</translation>
    </message>
    <message>
        <source>Moves: {count}</source>
        <translation>Pasos: {count}</translation>
    </message>
    <message>
        <source>You gathered: {count}</source>
        <translation>Reuniste: {count}</translation>
    </message>
    <message>
        <source>Choose a gem to walk there.</source>
        <translation>Elige una gema para ir hasta ella.</translation>
    </message>
    <message>
        <source>You cannot go there.</source>
        <translation>No puedes ir ahí.</translation>
    </message>
    <message>
        <source>The cave. Tab finds the gems, and the arrow keys walk.</source>
        <translation>La cueva. Tab busca las gemas y con las flechas caminas.</translation>
    </message>
    <message>
        <source>Moves: {moves}. Basket: {haul}.</source>
        <translation>Pasos: {moves}. Cesta: {haul}.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>Fila {row}, columna {column}</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Estás aquí</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Sin paso</translation>
    </message>
    <message>
        <source>Blue gem</source>
        <translation>Gema azul</translation>
    </message>
    <message>
        <source>Red gem</source>
        <translation>Gema roja</translation>
    </message>
    <message>
        <source>Green gem</source>
        <translation>Gema verde</translation>
    </message>
    <message>
        <source>Golden gem</source>
        <translation>Gema dorada</translation>
    </message>
    <message>
        <source>{gem}, worth {worth}</source>
        <translation>{gem}, vale {worth}</translation>
    </message>
    <message>
        <source>The bat</source>
        <translation>El murciélago</translation>
    </message>
    <message>
        <source>The bat takes it after move {count}</source>
        <translation>El murciélago se la lleva tras el paso {count}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Look at the big screen.</source>
        <translation>Mira la pantalla grande.</translation>
    </message>
    <message>
        <source>The class has reached its goal!</source>
        <translation>¡La clase alcanzó su meta!</translation>
    </message>
    <message>
        <source>Your mark: {right} of {answers}</source>
        <translation>Tu nota: {right} de {answers}</translation>
    </message>
    <message>
        <source>Unanswered: {count}</source>
        <translation>Sin responder: {count}</translation>
    </message>
    <message>
        <source>Right answers: {right} of {answers}</source>
        <translation>Aciertos: {right} de {answers}</translation>
    </message>
    <message>
        <source>The whole class gathered: {count}</source>
        <translation>Toda la clase reunió: {count}</translation>
    </message>
    <message>
        <source>Right answers make room in your purse for more.</source>
        <translation>Los aciertos hacen sitio para más en tu bolsa.</translation>
    </message>
    <message>
        <source>Some are still playing. Look at the big screen.</source>
        <translation>Algunos siguen jugando. Mira la pantalla grande.</translation>
    </message>
    <message>
        <source>Your team’s meter</source>
        <translation>El medidor de tu equipo</translation>
    </message>
    <message>
        <source>Your team throws!</source>
        <translation>¡Tu equipo tira!</translation>
    </message>
    <message>
        <source>Cell {cell} of {last}</source>
        <translation>Casilla {cell} de {last}</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>En la salida</translation>
    </message>
    <message>
        <source>Place {place} of {teams}</source>
        <translation>Puesto {place} de {teams}</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>¡Prepárate!</translation>
    </message>
    <message>
        <source>Right answers fill your team’s meter. Take your time.</source>
        <translation>Los aciertos llenan el medidor de tu equipo. Tómate tu tiempo.</translation>
    </message>
    <message>
        <source>Your team wins!</source>
        <translation>¡Gana tu equipo!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Diamonds for your purse: {count}</source>
        <translation>Diamantes para tu bolsa: {count}</translation>
    </message>
</context>
<context>
    <name>paper</name>
    <message>
        <source>You need one die, and a counter each. Begin on Start, and take turns.</source>
        <translation>Hace falta un dado y una ficha por persona. Se empieza en Salida y se juega por turnos.</translation>
    </message>
    <message>
        <source>Shuffle the cards. One person keeps the answer key.</source>
        <translation>Mezcla las tarjetas. Una persona guarda las soluciones.</translation>
    </message>
    <message>
        <source>Each round opens with a card for all. Whoever is right rolls.</source>
        <translation>Cada ronda empieza con una tarjeta para todos. Tira quien acierte.</translation>
    </message>
    <message>
        <source>Each turn opens with a card. Only a right answer earns the roll.</source>
        <translation>Cada turno empieza con una tarjeta. Solo tiras si aciertas.</translation>
    </message>
    <message>
        <source>Roll, and move that many cells.</source>
        <translation>Tira y avanza esas casillas.</translation>
    </message>
    <message>
        <source>The same number as your last roll moves you twice as far.</source>
        <translation>Si sacas lo mismo que en tu tirada anterior, avanzas el doble.</translation>
    </message>
    <message>
        <source>Climb from a ladder’s foot, and slide down from a snake’s head.</source>
        <translation>Sube desde el pie de una escalera y baja desde la cabeza de una serpiente.</translation>
    </message>
    <message>
        <source>On a ?, take a card. Right: go {steps} forward. Wrong: {steps} back.</source>
        <translation>En un ?, toma una tarjeta. Si aciertas, avanza {steps}. Si fallas, retrocede {steps}.</translation>
    </message>
    <message>
        <source>A snake or a ladder there still counts, but another ? does not.</source>
        <translation>Si ahí hay una serpiente o una escalera, cuenta; otro ?, no.</translation>
    </message>
    <message>
        <source>That move is final: no snake, ladder or ? counts after it.</source>
        <translation>Ahí te quedas: después no cuenta ninguna serpiente, escalera ni ?.</translation>
    </message>
    <message>
        <source>The first to reach {last} wins.</source>
        <translation>Gana quien llegue primero al {last}.</translation>
    </message>
    <message>
        <source>If your roll would pass it, stay where you are.</source>
        <translation>Si con tu tirada te pasas, quédate donde estás.</translation>
    </message>
    <message>
        <source>If only the doubled roll would, move the plain roll.</source>
        <translation>Si solo te pasas con el doble, avanza la tirada normal.</translation>
    </message>
    <message>
        <source>If time runs out, the furthest wins.</source>
        <translation>Si se acaba el tiempo, gana quien vaya delante.</translation>
    </message>
    <message>
        <source>All of these, and no other: {letters}</source>
        <translation>Todas estas y ninguna más: {letters}</translation>
    </message>
    <message>
        <source>Choose all that are right</source>
        <translation>Elige todas las correctas</translation>
    </message>
    <message>
        <source>Write your answer</source>
        <translation>Escribe tu respuesta</translation>
    </message>
    <message>
        <source>Write a number</source>
        <translation>Escribe un número</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>The picture&apos;s file is empty.</source>
        <translation>El archivo de la imagen está vacío.</translation>
    </message>
    <message>
        <source>The picture is on the web, and nothing is fetched from there. Save it beside the question file, and name it instead.</source>
        <translation>La imagen está en la web, y de ahí no se descarga nada. Guárdela junto al archivo de preguntas e indique su nombre.</translation>
    </message>
    <message>
        <source>These questions have no folder in which to find the picture.</source>
        <translation>Estas preguntas no tienen una carpeta donde buscar la imagen.</translation>
    </message>
    <message>
        <source>The picture is outside the question file&apos;s own folder.</source>
        <translation>La imagen está fuera de la carpeta del archivo de preguntas.</translation>
    </message>
    <message>
        <source>There is no such picture in the question file&apos;s folder.</source>
        <translation>Esa imagen no está en la carpeta del archivo de preguntas.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, GIF, WebP or SVG picture.</source>
        <translation>No es una imagen PNG, JPEG, GIF, WebP ni SVG.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>La imagen está dañada o incompleta.</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of {limit} MB.</source>
        <translation>La imagen supera el límite de {limit} MB.</translation>
    </message>
    <message>
        <source>The picture is over the limit of {limit} million pixels.</source>
        <translation>La imagen supera el límite de {limit} millones de píxeles.</translation>
    </message>
    <message>
        <source>The drawing is over the limit of {limit:,} shapes, or {depth} within each other. Save it as a PNG.</source>
        <translation>El dibujo supera el límite de {limit:,} formas, o de {depth} anidadas. Guárdelo como PNG.</translation>
    </message>
    <message>
        <source>The picture&apos;s file is damaged.</source>
        <translation>El archivo de la imagen está dañado.</translation>
    </message>
    <message>
        <source>The picture&apos;s file is missing.</source>
        <translation>Falta el archivo de la imagen.</translation>
    </message>
    <message>
        <source>The temporary folder cannot hold the picture: {reason}.</source>
        <translation>No se puede guardar la imagen en la carpeta temporal: {reason}.</translation>
    </message>
    <message>
        <source>The drawing has entities, which could load other files.</source>
        <translation>El dibujo tiene entidades, que podrían cargar otros archivos.</translation>
    </message>
    <message>
        <source>A picture inside the drawing cannot be used. {cause}</source>
        <translation>No se puede usar una imagen que hay dentro del dibujo. {cause}</translation>
    </message>
    <message>
        <source>Text along a curve cannot be drawn. Save it as a PNG.</source>
        <translation>No se puede dibujar texto sobre una curva. Guárdelo como PNG.</translation>
    </message>
    <message>
        <source>The drawing does not say what size it is.</source>
        <translation>El dibujo no indica su tamaño.</translation>
    </message>
</context>
<context>
    <name>pin</name>
    <message numerus="yes">
        <source>Too many wrong tries. Wait {count} seconds.</source>
        <comment>Too many wrong tries. Wait {count} second.</comment>
        <translation>
            <numerusform>Demasiados intentos fallidos. Espere {count} segundo.</numerusform>
            <numerusform>Demasiados intentos fallidos. Espere {count} segundos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>places</name>
    <message>
        <source>The meadow</source>
        <translation>La pradera</translation>
    </message>
    <message>
        <source>The wood</source>
        <translation>El bosque</translation>
    </message>
    <message>
        <source>The lighthouse</source>
        <translation>El faro</translation>
    </message>
    <message>
        <source>The jungle</source>
        <translation>La selva</translation>
    </message>
    <message>
        <source>The cave</source>
        <translation>La cueva</translation>
    </message>
</context>
<context>
    <name>players</name>
    <message numerus="yes">
        <source>{count} more right answers</source>
        <comment>{count} more right answer</comment>
        <translation>
            <numerusform>{count} acierto más</numerusform>
            <numerusform>{count} aciertos más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unlocked by {count} players!</source>
        <comment>Unlocked by {count} player!</comment>
        <translation>
            <numerusform>¡Desbloqueado por {count} jugador!</numerusform>
            <numerusform>¡Desbloqueado por {count} jugadores!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your diamonds come back after {count} more right answers.</source>
        <comment>Your diamonds come back after {count} more right answer.</comment>
        <translation>
            <numerusform>Recuperas los diamantes con {count} acierto más.</numerusform>
            <numerusform>Recuperas los diamantes con {count} aciertos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Or it is free after {count} more right answers.</source>
        <comment>Or it is free after {count} more right answer.</comment>
        <translation>
            <numerusform>O gratis con {count} acierto más.</numerusform>
            <numerusform>O gratis con {count} aciertos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{prize}, {count} diamonds</source>
        <comment>{prize}, {count} diamond</comment>
        <translation>
            <numerusform>{prize}, {count} diamante</numerusform>
            <numerusform>{prize}, {count} diamantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Age {band}</source>
        <translation>{band} años</translation>
    </message>
</context>
<context>
    <name>presets</name>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Answer as many as you like, then spend the time you earned.</source>
        <translation>Responde las que quieras y usa el tiempo que ganes.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Three questions, a dash among the rocks, and again: five rounds.</source>
        <translation>Tres preguntas, una carrera entre rocas y a repetir: cinco rondas.</translation>
    </message>
    <message>
        <source>Live lesson</source>
        <translation>Lección en vivo</translation>
    </message>
    <message>
        <source>Gentle race</source>
        <translation>Carrera suave</translation>
    </message>
    <message>
        <source>Race a rival who is still learning.</source>
        <translation>Compite con un rival que aún está aprendiendo.</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>Campeones</translation>
    </message>
    <message>
        <source>Race the two best rivals at once.</source>
        <translation>Compite con los dos mejores rivales a la vez.</translation>
    </message>
    <message>
        <source>Wild race</source>
        <translation>Carrera salvaje</translation>
    </message>
    <message>
        <source>Bounce on toadstools, find lambs and catch the parrot.</source>
        <translation>Rebota en hongos, busca corderos y atrapa al loro.</translation>
    </message>
    <message>
        <source>Beat the clock. A ? cell can send you far up, or far down.</source>
        <translation>Gánale al reloj. Un ? puede subirte o bajarte mucho.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Con calma</translation>
    </message>
    <message>
        <source>The classic game with no clocks: take all the time you need.</source>
        <translation>El juego clásico sin relojes: tómate tu tiempo.</translation>
    </message>
    <message>
        <source>Quiz race</source>
        <translation>Acierta y corre</translation>
    </message>
    <message>
        <source>Only a right answer earns the roll. Race the computer!</source>
        <translation>Solo tiras si aciertas. ¡Gánale a la máquina!</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>En clase</translation>
    </message>
    <message>
        <source>Teams answer to roll, and the teacher sets the pace.</source>
        <translation>Los equipos aciertan para tirar, al ritmo del docente.</translation>
    </message>
    <message>
        <source>Treasure hunt</source>
        <translation>Caza del tesoro</translation>
    </message>
    <message>
        <source>Four hunts, and each brings something new.</source>
        <translation>Cuatro búsquedas, cada una con algo nuevo.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Only gems and rocks, for the youngest.</source>
        <translation>Solo gemas y rocas, para los más pequeños.</translation>
    </message>
    <message>
        <source>Deep caves</source>
        <translation>Cuevas profundas</translation>
    </message>
    <message>
        <source>Chains, the golden gem and the bat in every hunt.</source>
        <translation>Cadenas, gema dorada y murciélago en cada búsqueda.</translation>
    </message>
    <message>
        <source>A preset of your own.</source>
        <translation>Un modo creado por ti.</translation>
    </message>
    <message>
        <source>Rules of {board}</source>
        <translation>Reglas de {board}</translation>
    </message>
    <message>
        <source>These came with the board. Choose others above if you like.</source>
        <translation>Venían con el tablero. Si quieres, elige otras arriba.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Dorado</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
</context>
<context>
    <name>prizes</name>
    <message>
        <source>This is you, in every game.</source>
        <translation>Así eres tú en todos los juegos.</translation>
    </message>
    <message>
        <source>You throw it in Snakes and Ladders.</source>
        <translation>Lo tiras en Serpientes y escaleras.</translation>
    </message>
    <message>
        <source>It gathers your diamonds in the cave.</source>
        <translation>Recoge tus diamantes en la cueva.</translation>
    </message>
    <message>
        <source>Wear it</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Wearing</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Peón</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Hongo</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejito</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Ballena</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pulpo</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Plain die</source>
        <translation>Dado normal</translation>
    </message>
    <message>
        <source>Cherry die</source>
        <translation>Dado cereza</translation>
    </message>
    <message>
        <source>Ocean die</source>
        <translation>Dado océano</translation>
    </message>
    <message>
        <source>Bubblegum die</source>
        <translation>Dado chicle</translation>
    </message>
    <message>
        <source>Grape die</source>
        <translation>Dado uva</translation>
    </message>
    <message>
        <source>Midnight die</source>
        <translation>Dado noche</translation>
    </message>
    <message>
        <source>Golden die</source>
        <translation>Dado dorado</translation>
    </message>
    <message>
        <source>Star wand</source>
        <translation>Varita estrella</translation>
    </message>
    <message>
        <source>Moon wand</source>
        <translation>Varita luna</translation>
    </message>
    <message>
        <source>Heart wand</source>
        <translation>Varita corazón</translation>
    </message>
    <message>
        <source>Daisy wand</source>
        <translation>Varita margarita</translation>
    </message>
    <message>
        <source>Frost wand</source>
        <translation>Varita de hielo</translation>
    </message>
    <message>
        <source>Flame wand</source>
        <translation>Varita de fuego</translation>
    </message>
    <message>
        <source>Planet wand</source>
        <translation>Varita planeta</translation>
    </message>
</context>
<context>
    <name>profiles</name>
    <message>
        <source>{name} (damaged name)</source>
        <translation>{name} (nombre dañado)</translation>
    </message>
    <message>
        <source>There is no prize &quot;{key}&quot;.</source>
        <translation>No existe el premio &quot;{key}&quot;.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
</context>
<context>
    <name>progress</name>
    <message>
        <source>The first score in its high-score table.</source>
        <translation>La primera puntuación de su tabla de récords.</translation>
    </message>
    <message>
        <source>High scores: {name} is number {place:,} of {out_of:,}.</source>
        <translation>Récords: {name} está en el puesto {place:,} de {out_of:,}.</translation>
    </message>
    <message>
        <source>High scores: number {place:,} of {out_of:,}.</source>
        <translation>Récords: puesto {place:,} de {out_of:,}.</translation>
    </message>
    <message>
        <source>The name must end in one of: {endings}.</source>
        <translation>El nombre debe terminar en una de estas extensiones: {endings}.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>{name} board</source>
        <translation>Tablero {name}</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>Tablero propio</translation>
    </message>
    <message numerus="yes">
        <source>{count} players</source>
        <comment>{count} player</comment>
        <translation>
            <numerusform>{count} jugador</numerusform>
            <numerusform>{count} jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>No topic</source>
        <translation>Sin tema</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>{level} only</source>
        <translation>Solo {level}</translation>
    </message>
    <message>
        <source>{name} rules</source>
        <translation>Modo {name}</translation>
    </message>
    <message>
        <source>{name} rules, {clock}</source>
        <translation>Modo {name}, {clock}</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas propias</translation>
    </message>
    <message>
        <source>House rules: {changes}</source>
        <translation>Reglas propias: {changes}</translation>
    </message>
    <message>
        <source>no question clock</source>
        <translation>sin reloj de pregunta</translation>
    </message>
    <message>
        <source>{value} s to answer</source>
        <translation>{value} s para responder</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} points</source>
        <comment>{count:,} point</comment>
        <translation>
            <numerusform>{count:,} punto</numerusform>
            <numerusform>{count:,} puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>1 s a point</source>
        <translation>1 s por punto</translation>
    </message>
    <message>
        <source>1 s for 3 points</source>
        <translation>1 s por 3 puntos</translation>
    </message>
    <message numerus="yes">
        <source>{count} questions a turn</source>
        <comment>{count} question a turn</comment>
        <translation>
            <numerusform>{count} pregunta por turno</numerusform>
            <numerusform>{count} preguntas por turno</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} rounds</source>
        <comment>{count} round</comment>
        <translation>
            <numerusform>{count} ronda</numerusform>
            <numerusform>{count} rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>streak bonus</source>
        <translation>bono por racha</translation>
    </message>
    <message numerus="yes">
        <source>{count} rocks</source>
        <comment>{count} rock</comment>
        <translation>
            <numerusform>{count} roca</numerusform>
            <numerusform>{count} rocas</numerusform>
        </translation>
    </message>
    <message>
        <source>{value} min</source>
        <translation>{value} min</translation>
    </message>
    <message>
        <source>each question once</source>
        <translation>cada pregunta una vez</translation>
    </message>
    <message>
        <source>a meter of {value}%</source>
        <translation>medidor del {value}%</translation>
    </message>
    <message numerus="yes">
        <source>{count} mistakes mended</source>
        <comment>{count} mistake mended</comment>
        <translation>
            <numerusform>{count} error corregido</numerusform>
            <numerusform>{count} errores corregidos</numerusform>
        </translation>
    </message>
    <message>
        <source>no shields</source>
        <translation>sin escudos</translation>
    </message>
    <message>
        <source>no diamonds on the way</source>
        <translation>sin diamantes en el camino</translation>
    </message>
    <message>
        <source>no tailwind</source>
        <translation>sin viento a favor</translation>
    </message>
    <message>
        <source>extra toadstools</source>
        <translation>más hongos</translation>
    </message>
    <message>
        <source>no clock</source>
        <translation>sin reloj</translation>
    </message>
    <message>
        <source>answer to roll</source>
        <translation>acertar para tirar</translation>
    </message>
    <message>
        <source>no repeat bonus</source>
        <translation>sin bono por repetir</translation>
    </message>
    <message>
        <source>no exact finish</source>
        <translation>sin llegada exacta</translation>
    </message>
    <message>
        <source>a ? moves {value}</source>
        <translation>un ? mueve {value}</translation>
    </message>
    <message>
        <source>snakes and ladders act after a ?</source>
        <translation>serpientes y escaleras actúan tras un ?</translation>
    </message>
    <message>
        <source>everyone answers</source>
        <translation>todos responden</translation>
    </message>
    <message>
        <source>equal turns</source>
        <translation>mismos turnos</translation>
    </message>
    <message>
        <source>led by a teacher</source>
        <translation>dirigida por un docente</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} diamonds</source>
        <comment>{count:,} diamond</comment>
        <translation>
            <numerusform>{count:,} diamante</numerusform>
            <numerusform>{count:,} diamantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} skips</source>
        <comment>{count} skip</comment>
        <translation>
            <numerusform>{count} salto</numerusform>
            <numerusform>{count} saltos</numerusform>
        </translation>
    </message>
    <message>
        <source>no rocks</source>
        <translation>sin rocas</translation>
    </message>
    <message>
        <source>no chains</source>
        <translation>sin cadenas</translation>
    </message>
    <message>
        <source>no golden gem</source>
        <translation>sin gema dorada</translation>
    </message>
    <message>
        <source>no bat</source>
        <translation>sin murciélago</translation>
    </message>
    <message>
        <source>a chest</source>
        <translation>un cofre</translation>
    </message>
    <message>
        <source>a tunnel</source>
        <translation>un túnel</translation>
    </message>
    <message>
        <source>a rainbow gem</source>
        <translation>una gema arcoíris</translation>
    </message>
    <message>
        <source>a friend’s leap</source>
        <translation>el salto de un amigo</translation>
    </message>
    <message>
        <source>no extra moves</source>
        <translation>sin pasos extra</translation>
    </message>
    <message>
        <source>one new thing a hunt</source>
        <translation>una novedad por búsqueda</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Desde siempre</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
    <message>
        <source>Last 90 days</source>
        <translation>Últimos 90 días</translation>
    </message>
    <message>
        <source>Last 365 days</source>
        <translation>Últimos 365 días</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>All banks</source>
        <translation>Todos los bancos</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invitados</translation>
    </message>
    <message>
        <source>{name} in teams</source>
        <translation>{name} en equipos</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Day by day</source>
        <translation>Día a día</translation>
    </message>
    <message>
        <source>Week by week</source>
        <translation>Semana a semana</translation>
    </message>
    <message>
        <source>Month by month</source>
        <translation>Mes a mes</translation>
    </message>
    <message>
        <source>Year by year</source>
        <translation>Año a año</translation>
    </message>
    <message>
        <source>picture {code}</source>
        <translation>imagen {code}</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Incorrecta</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Fuera de tiempo</translation>
    </message>
    <message>
        <source>{share} right</source>
        <translation>{share} de aciertos</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} answers</source>
        <comment>{count:,} answer</comment>
        <translation>
            <numerusform>{count:,} respuesta</numerusform>
            <numerusform>{count:,} respuestas</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Progress report</source>
        <translation>Informe de progreso</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Página {number} de {count}</translation>
    </message>
    <message>
        <source>No questions were answered.</source>
        <translation>No se respondió ninguna pregunta.</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Por dificultad</translation>
    </message>
    <message>
        <source>By topic, weakest first</source>
        <translation>Por tema, de peor a mejor</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>Por jugador</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>Más falladas</translation>
    </message>
    <message>
        <source>Wrong: {text}</source>
        <translation>Incorrecta: {text}</translation>
    </message>
    <message>
        <source>Right answer: {text}</source>
        <translation>Respuesta correcta: {text}</translation>
    </message>
    <message>
        <source>(chosen {count:,}×)</source>
        <translation>(elegida {count:,}×)</translation>
    </message>
    <message>
        <source>{right:,} right · {wrong:,} wrong · {timed_out:,} timed out</source>
        <translation>{right:,} bien · {wrong:,} mal · {timed_out:,} fuera de tiempo</translation>
    </message>
</context>
<context>
    <name>questions</name>
    <message>
        <source>Choose all that are right.</source>
        <translation>Elige todas las correctas.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>Falta la imagen.</translation>
    </message>
</context>
<context>
    <name>records</name>
    <message>
        <source>There is no rule &quot;{name}&quot;.</source>
        <translation>No existe la regla &quot;{name}&quot;.</translation>
    </message>
    <message>
        <source>&quot;at&quot; cannot be negative.</source>
        <translation>&quot;at&quot; no puede ser negativo.</translation>
    </message>
    <message>
        <source>Give only one of &quot;choice&quot;, &quot;choices&quot; and &quot;typed&quot;.</source>
        <translation>Indique solo uno entre &quot;choice&quot;, &quot;choices&quot; y &quot;typed&quot;.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be one of {known}, not &quot;{name}&quot;.</source>
        <translation>&quot;{key}&quot; debe ser uno de {known}, no &quot;{name}&quot;.</translation>
    </message>
    <message>
        <source>Everyone answers this question.</source>
        <translation>Todos responden esta pregunta.</translation>
    </message>
    <message>
        <source>&quot;right&quot; does not agree with the choice.</source>
        <translation>&quot;right&quot; no concuerda con la opción elegida.</translation>
    </message>
    <message>
        <source>&quot;order&quot; must list distinct options, with the right one.</source>
        <translation>&quot;order&quot; debe enumerar opciones distintas, incluida la correcta.</translation>
    </message>
    <message>
        <source>&quot;seats&quot; and &quot;players&quot; differ in length.</source>
        <translation>&quot;seats&quot; y &quot;players&quot; tienen distinta longitud.</translation>
    </message>
</context>
<context>
    <name>reports</name>
    <message>
        <source>Right</source>
        <translation>Correctas</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Incorrectas</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Fuera de tiempo</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Share right</source>
        <translation>Tasa de aciertos</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>Más falladas</translation>
    </message>
    <message>
        <source>Wrong option most chosen</source>
        <translation>Opción incorrecta más elegida</translation>
    </message>
    <message>
        <source>Times chosen</source>
        <translation>Veces elegida</translation>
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
        <translation>Turno de {name}</translation>
    </message>
    <message>
        <source>Right answers: {right} of {count}</source>
        <translation>Aciertos: {right} de {count}</translation>
    </message>
    <message>
        <source>No winner this time</source>
        <translation>Esta vez no gana nadie</translation>
    </message>
    <message numerus="yes">
        <source>{count} players</source>
        <comment>{count} player</comment>
        <translation>
            <numerusform>{count} jugador</numerusform>
            <numerusform>{count} jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} wins!</source>
        <translation>¡Gana {names}!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>¡{names} comparten la victoria!</translation>
    </message>
</context>
<context>
    <name>rivals</name>
    <message>
        <source>One to mend before the podium!</source>
        <translation>¡Corrige una antes del podio!</translation>
    </message>
    <message>
        <source>Come on up! The wind is behind you.</source>
        <translation>¡Vamos! Tienes el viento a favor.</translation>
    </message>
    <message>
        <source>I am home! Can you get here too?</source>
        <translation>¡Ya he llegado! ¿Llegas tú también?</translation>
    </message>
    <message>
        <source>Uh-oh. One good throw, and you are home!</source>
        <translation>Ay, ay. ¡Una buena tirada y llegas!</translation>
    </message>
    <message>
        <source>One ladder, and you could catch me!</source>
        <translation>¡Con una escalera podrías alcanzarme!</translation>
    </message>
    <message>
        <source>Cell {cell} already? Here I come!</source>
        <translation>¿Ya en la casilla {cell}? ¡Allá voy!</translation>
    </message>
    <message>
        <source>Neck and neck!</source>
        <translation>¡Vamos a la par!</translation>
    </message>
    <message numerus="yes">
        <source>Three in a row again! You earn {count} diamonds.</source>
        <comment>Three in a row again! You earn {count} diamond.</comment>
        <translation>
            <numerusform>¡Otra vez tres seguidas! Ganas {count} diamante.</numerusform>
            <numerusform>¡Otra vez tres seguidas! Ganas {count} diamantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Three in a row! Your shield will stop one snake.</source>
        <translation>¡Tres seguidas! Tu escudo frenará una serpiente.</translation>
    </message>
    <message>
        <source>Careful! That snake would use up your shield.</source>
        <translation>¡Cuidado! Esa serpiente gastaría tu escudo.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>You knew it!</source>
        <translation>¡La sabías!</translation>
    </message>
    <message>
        <source>Good thinking!</source>
        <translation>¡Bien pensado!</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>¡Sigue así!</translation>
    </message>
    <message>
        <source>Now I must hurry!</source>
        <translation>¡Tendré que correr!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>¡Genial!</translation>
    </message>
    <message>
        <source>That was a tricky one.</source>
        <translation>Esa era difícil.</translation>
    </message>
    <message>
        <source>I miss some too.</source>
        <translation>Yo también fallo a veces.</translation>
    </message>
    <message>
        <source>Now we both know it!</source>
        <translation>¡Ahora ya la sabemos!</translation>
    </message>
    <message>
        <source>You made it! What a race!</source>
        <translation>¡Llegaste! ¡Qué carrera!</translation>
    </message>
    <message>
        <source>So close! A ladder only works if a die lands you on it.</source>
        <translation>¡Casi! La escalera solo vale si llegas con un dado.</translation>
    </message>
    <message>
        <source>What a shield!</source>
        <translation>¡Qué escudo!</translation>
    </message>
    <message>
        <source>Wow! Wait for me!</source>
        <translation>¡Guau! ¡Espérame!</translation>
    </message>
    <message>
        <source>Oh no! You will catch up.</source>
        <translation>¡Oh, no! Ya remontarás.</translation>
    </message>
    <message>
        <source>What a bounce!</source>
        <translation>¡Qué rebote!</translation>
    </message>
    <message>
        <source>Ooh, shiny!</source>
        <translation>¡Uy, cómo brilla!</translation>
    </message>
    <message>
        <source>Oops! Just one step for me.</source>
        <translation>¡Ups! Solo avanzo un paso.</translation>
    </message>
    <message>
        <source>Hmm, I missed that one.</source>
        <translation>Mmm, esa la fallé.</translation>
    </message>
    <message>
        <source>Here I come!</source>
        <translation>¡Allá voy!</translation>
    </message>
    <message>
        <source>Roll, dice, roll!</source>
        <translation>¡A rodar, daditos!</translation>
    </message>
    <message>
        <source>Made it! I will cheer you home.</source>
        <translation>¡Llegué! Te animo desde aquí.</translation>
    </message>
    <message>
        <source>Made it!</source>
        <translation>¡Llegué!</translation>
    </message>
    <message>
        <source>Tiptoe! One step never wakes a snake.</source>
        <translation>¡De puntillas! Un paso no despierta a la serpiente.</translation>
    </message>
    <message>
        <source>Phew! My shield!</source>
        <translation>¡Uf! ¡Mi escudo!</translation>
    </message>
    <message>
        <source>Wheee! A ladder!</source>
        <translation>¡Yupi! ¡Una escalera!</translation>
    </message>
    <message>
        <source>Eek! Down I go.</source>
        <translation>¡Ay! Para abajo.</translation>
    </message>
    <message>
        <source>Boing! I am flying!</source>
        <translation>¡Boing! ¡Estoy volando!</translation>
    </message>
    <message>
        <source>Good race! Shall we go again?</source>
        <translation>¡Buena carrera! ¿Otra vez?</translation>
    </message>
    <message>
        <source>A tie! A cup for each of us.</source>
        <translation>¡Empate! Una copa para cada uno.</translation>
    </message>
    <message>
        <source>Then a tailwind adds {steps} to each move, until you are home.</source>
        <translation>Luego el viento a favor suma {steps} a cada jugada, hasta que llegues.</translation>
    </message>
    <message>
        <source>Answer, throw and pick</source>
        <translation>Responde, tira y elige</translation>
    </message>
    <message>
        <source>A right answer throws two dice: click the cell or the die that you want. A wrong one takes one step, on which no snake or ladder acts, and its question comes again.</source>
        <translation>Si aciertas, tiras dos dados: haz clic en la casilla o el dado que quieras. Si fallas, das un paso, sin serpientes ni escaleras, y la pregunta vuelve a salir.</translation>
    </message>
    <message>
        <source>Three right answers in a row earn a shield, which stops one snake. If you still have yours, they earn {diamonds}.</source>
        <translation>Tres aciertos seguidos dan un escudo, que frena una serpiente. Si aún tienes el tuyo, dan {diamonds}.</translation>
    </message>
    <message>
        <source>The shield</source>
        <translation>El escudo</translation>
    </message>
    <message>
        <source>Stop on diamonds to take them: {gem} a cell.</source>
        <translation>Cae en los diamantes para llevártelos: {gem} por casilla.</translation>
    </message>
    <message>
        <source>The finish gives {finish}, and {win} more to the first there. Right answers make room for them in your purse.</source>
        <translation>La meta da {finish}, y {win} más a quien llega primero. Los aciertos les hacen lugar en tu bolsa.</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Diamantes</translation>
    </message>
    <message>
        <source>An option’s letter answers, Space goes on, the left or right arrow picks a die, and Esc pauses.</source>
        <translation>La letra de una opción responde, Espacio sigue, las flechas izquierda y derecha eligen dado y Esc pausa.</translation>
    </message>
    <message numerus="yes">
        <source>{count} diamonds</source>
        <comment>{count} diamond</comment>
        <translation>
            <numerusform>{count} diamante</numerusform>
            <numerusform>{count} diamantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Either die takes you home!</source>
        <translation>¡Llegas con cualquier dado!</translation>
    </message>
    <message>
        <source>Tailwind! {steps} more for each die.</source>
        <translation>¡Viento a favor! {steps} más por dado.</translation>
    </message>
    <message>
        <source>A double! Take one die, or both.</source>
        <translation>¡Dobles! Usa un dado o los dos.</translation>
    </message>
    <message>
        <source>Pick a die!</source>
        <translation>¡Elige un dado!</translation>
    </message>
    <message>
        <source>Finish!</source>
        <translation>¡Meta!</translation>
    </message>
    <message>
        <source>Up to {cell}</source>
        <translation>Subir al {cell}</translation>
    </message>
    <message>
        <source>Down to {cell}</source>
        <translation>Bajar al {cell}</translation>
    </message>
    <message>
        <source>Bounce to {cell}</source>
        <translation>Rebote al {cell}</translation>
    </message>
    <message>
        <source>A lamb</source>
        <translation>Un cordero</translation>
    </message>
    <message>
        <source>A key</source>
        <translation>Una llave</translation>
    </message>
    <message>
        <source>On to {cell}</source>
        <translation>Ir al {cell}</translation>
    </message>
    <message>
        <source>Both ways lead to {cell}!</source>
        <translation>¡Los dos caminos llevan al {cell}!</translation>
    </message>
    <message>
        <source>Snake on {cell}</source>
        <translation>Serpiente: {cell}</translation>
    </message>
    <message>
        <source>Costs shield</source>
        <translation>Gasta escudo</translation>
    </message>
    <message>
        <source>The finish! {diamonds}!</source>
        <translation>¡La meta! ¡{diamonds}!</translation>
    </message>
    <message>
        <source>Your shield stops the snake!</source>
        <translation>¡Tu escudo frena a la serpiente!</translation>
    </message>
    <message>
        <source>You found {diamonds}!</source>
        <translation>¡Encontraste {diamonds}!</translation>
    </message>
    <message>
        <source>Boing! On to {cell}.</source>
        <translation>¡Boing! Hasta el {cell}.</translation>
    </message>
    <message>
        <source>Only a throw bounces.</source>
        <translation>Solo se rebota con una tirada.</translation>
    </message>
    <message>
        <source>Shh! The snake is asleep.</source>
        <translation>¡Shh! La serpiente duerme.</translation>
    </message>
    <message>
        <source>Only a throw climbs a ladder.</source>
        <translation>Solo se sube con una tirada.</translation>
    </message>
    <message>
        <source>The wind blows you to {cell}!</source>
        <translation>¡El viento te lleva al {cell}!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>¡Llegaste!</translation>
    </message>
    <message>
        <source>No hurry. Look at the answer for a moment.</source>
        <translation>Sin prisa. Mira un momento la respuesta.</translation>
    </message>
    <message>
        <source>It stops one snake.</source>
        <translation>Frena una serpiente.</translation>
    </message>
    <message>
        <source>You take a step, but only a throw climbs the ladder.</source>
        <translation>Das un paso, pero la escalera solo se sube con una tirada.</translation>
    </message>
    <message>
        <source>You still take a step.</source>
        <translation>Aun así das un paso.</translation>
    </message>
    <message>
        <source>A shield!</source>
        <translation>¡Un escudo!</translation>
    </message>
    <message>
        <source>Three right in a row</source>
        <translation>Tres aciertos seguidos</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Tirar los dados</translation>
    </message>
    <message>
        <source>Take a step</source>
        <translation>Dar un paso</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>First home: {diamonds}</source>
        <translation>Primer puesto: {diamonds}</translation>
    </message>
    <message>
        <source>{name} got there first, and cheered you home.</source>
        <translation>{name} llegó antes y te animó hasta la meta.</translation>
    </message>
    <message>
        <source>Lambs brought home: {count}, for {diamonds}</source>
        <translation>Corderos a salvo: {count}, por {diamonds}</translation>
    </message>
    <message>
        <source>Get it right to win {diamonds}!</source>
        <translation>¡Acierta y gana {diamonds}!</translation>
    </message>
    <message>
        <source>A second chance!</source>
        <translation>¡Otra oportunidad!</translation>
    </message>
    <message>
        <source>One more right answer wins a shield!</source>
        <translation>¡Un acierto más y ganas un escudo!</translation>
    </message>
    <message>
        <source>One more right answer wins {diamonds}!</source>
        <translation>¡Un acierto más y ganas {diamonds}!</translation>
    </message>
    <message>
        <source>Right answers let you keep all your diamonds.</source>
        <translation>Con aciertos te quedas todos tus diamantes.</translation>
    </message>
    <message>
        <source>Get it right to throw the dice.</source>
        <translation>Acierta para tirar los dados.</translation>
    </message>
    <message>
        <source>Cheep! I have only just hatched. Shall we race?</source>
        <translation>¡Pío! Acabo de salir del huevo. ¿Una carrera?</translation>
    </message>
    <message>
        <source>I have grown a feather. Look out!</source>
        <translation>Me salió una pluma. ¡Cuidado!</translation>
    </message>
    <message>
        <source>Flap, flap, flap!</source>
        <translation>¡Flap, flap, flap!</translation>
    </message>
    <message>
        <source>Cheep! I tripped on my shell.</source>
        <translation>¡Pío! Tropecé con mi cascarón.</translation>
    </message>
    <message>
        <source>Cheep cheep, hooray!</source>
        <translation>¡Pío, pío, viva!</translation>
    </message>
    <message>
        <source>Cheep! You flew past me!</source>
        <translation>¡Pío! ¡Me pasaste volando!</translation>
    </message>
    <message>
        <source>Ready, steady, hop!</source>
        <translation>En sus marcas, listos, ¡a saltar!</translation>
    </message>
    <message>
        <source>I have been practising my jumps.</source>
        <translation>Estuve practicando mis saltos.</translation>
    </message>
    <message>
        <source>Boing, boing!</source>
        <translation>¡Boing, boing!</translation>
    </message>
    <message>
        <source>Ribbit! I was watching a fly.</source>
        <translation>¡Croac! Estaba mirando una mosca.</translation>
    </message>
    <message>
        <source>That makes me jump for joy!</source>
        <translation>¡Salto de alegría!</translation>
    </message>
    <message>
        <source>Ribbit! You out-hopped me!</source>
        <translation>¡Croac! ¡Saltas más que yo!</translation>
    </message>
    <message>
        <source>Race you to the top!</source>
        <translation>¡A ver quién llega arriba!</translation>
    </message>
    <message>
        <source>I know a short cut. I think.</source>
        <translation>Conozco un atajo. Creo.</translation>
    </message>
    <message>
        <source>Follow my tail!</source>
        <translation>¡Sigue mi rastro!</translation>
    </message>
    <message>
        <source>Drat! I outfoxed myself.</source>
        <translation>¡Rayos! Me pasé de listo.</translation>
    </message>
    <message>
        <source>As sharp as a fox!</source>
        <translation>¡Qué astucia la tuya!</translation>
    </message>
    <message>
        <source>You outfoxed me!</source>
        <translation>¡Me ganaste en astucia!</translation>
    </message>
    <message>
        <source>All aboard! I waddle faster than you think.</source>
        <translation>¡Todos a bordo! Soy más veloz de lo que parezco.</translation>
    </message>
    <message>
        <source>I have polished my tummy for sliding.</source>
        <translation>Me lustré la panza para deslizarme.</translation>
    </message>
    <message>
        <source>Waddle, waddle, whoosh!</source>
        <translation>¡Pasito, pasito, zuuum!</translation>
    </message>
    <message>
        <source>Brr! My brain froze.</source>
        <translation>¡Brr! Se me congeló el cerebro.</translation>
    </message>
    <message>
        <source>Cool as ice!</source>
        <translation>¡Me dejas helado!</translation>
    </message>
    <message>
        <source>I take my flippers off to you!</source>
        <translation>¡Te aplaudo con mis aletas!</translation>
    </message>
    <message>
        <source>Ladders? I love ladders!</source>
        <translation>¿Escaleras? ¡Me encantan!</translation>
    </message>
    <message>
        <source>Two bananas for breakfast. I am ready!</source>
        <translation>Desayuné dos plátanos. ¡Estoy listo!</translation>
    </message>
    <message>
        <source>Watch me swing!</source>
        <translation>¡Mira cómo me columpio!</translation>
    </message>
    <message>
        <source>Whoops! A banana skin.</source>
        <translation>¡Ups! Una cáscara de plátano.</translation>
    </message>
    <message>
        <source>Top of the tree!</source>
        <translation>¡No te andas por las ramas!</translation>
    </message>
    <message>
        <source>You beat me! Have a banana.</source>
        <translation>¡Me ganaste! Toma un plátano.</translation>
    </message>
    <message>
        <source>Hoo! Show me what you know.</source>
        <translation>¡Uhú! Muéstrame lo que sabes.</translation>
    </message>
    <message>
        <source>I have been reading all night.</source>
        <translation>Pasé toda la noche leyendo.</translation>
    </message>
    <message>
        <source>On silent wings…</source>
        <translation>Con alas silenciosas…</translation>
    </message>
    <message>
        <source>Hoo would have thought it? I missed.</source>
        <translation>¡Uhuuy! ¿Quién lo diría? Fallé.</translation>
    </message>
    <message>
        <source>A wise answer!</source>
        <translation>¡Sabia respuesta!</translation>
    </message>
    <message>
        <source>Hoo is the champion? You are!</source>
        <translation>¡Uh, uh! ¿Quién ganó? ¡Tú!</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Pío</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>Menta</translation>
    </message>
    <message>
        <source>Rusty</source>
        <translation>Canelo</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>Copito</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>Mango</translation>
    </message>
    <message>
        <source>Luna</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>The race is over.</source>
        <translation>La carrera terminó.</translation>
    </message>
    <message>
        <source>Only a right answer throws.</source>
        <translation>Solo se tira tras un acierto.</translation>
    </message>
    <message>
        <source>There is no die to pick.</source>
        <translation>No hay ningún dado que elegir.</translation>
    </message>
    <message>
        <source>It is not a rival’s turn.</source>
        <translation>No es el turno de un rival.</translation>
    </message>
    <message>
        <source>Rival race has no such action.</source>
        <translation>Carrera de rivales no tiene esa acción.</translation>
    </message>
    <message>
        <source>A throw has two dice.</source>
        <translation>Una tirada tiene dos dados.</translation>
    </message>
    <message>
        <source>The die must be 0 or 1, not {die}.</source>
        <translation>El dado debe ser 0 o 1, no {die}.</translation>
    </message>
    <message>
        <source>There is no solution to go on from.</source>
        <translation>No hay ninguna solución desde la que seguir.</translation>
    </message>
    <message>
        <source>The solution stays for {ms} ms.</source>
        <translation>La solución permanece {ms} ms.</translation>
    </message>
    <message>
        <source>Stop on a lamb, and it follows you. Bring three home!</source>
        <translation>Cae en un cordero y te seguirá. ¡Lleva tres a casa!</translation>
    </message>
    <message>
        <source>A toadstool bounces you as far again.</source>
        <translation>Un hongo te hace avanzar otro tanto.</translation>
    </message>
    <message>
        <source>Pick up a key. It opens a chest further on.</source>
        <translation>Recoge una llave. Abre un cofre más adelante.</translation>
    </message>
    <message>
        <source>Catch the parrot before your rival does!</source>
        <translation>¡Atrapa al loro antes que tu rival!</translation>
    </message>
    <message>
        <source>A lamb follows the first to stop on it. At the finish each gives {lamb} diamonds, and a flock of {flock} gives {bonus} more.</source>
        <translation>Un cordero sigue al primero que cae en él. En la meta cada uno da {lamb} diamantes, y un rebaño de {flock} da {bonus} más.</translation>
    </message>
    <message>
        <source>Throw a 3 onto a toadstool, and it bounces you 3 more.</source>
        <translation>Si caes en un hongo con un 3, rebotas 3 casillas más.</translation>
    </message>
    <message>
        <source>Stop on a key, and later on a chest. Each key opens one, for {chest} diamonds.</source>
        <translation>Cae en una llave y luego en un cofre. Cada llave abre uno, con {chest} diamantes.</translation>
    </message>
    <message>
        <source>It lands just ahead of whoever is next. Stop on it to take its diamonds, which grow by one each round, up to {most}.</source>
        <translation>Se posa justo delante de quien va a jugar. Cae en él para llevarte sus diamantes, que aumentan en uno cada ronda, hasta {most}.</translation>
    </message>
    <message>
        <source>The gate was open, and the lambs got out!</source>
        <translation>¡La puerta quedó abierta y los corderos se escaparon!</translation>
    </message>
    <message>
        <source>These toadstools bounce better than I do!</source>
        <translation>¡Estos hongos rebotan más que yo!</translation>
    </message>
    <message>
        <source>Ahoy! The tide has washed up treasure.</source>
        <translation>¡Ah del barco! La marea trajo tesoros.</translation>
    </message>
    <message>
        <source>That parrot has stolen some diamonds!</source>
        <translation>¡Ese loro se llevó unos diamantes!</translation>
    </message>
    <message>
        <source>A whole flock! Now bring it home.</source>
        <translation>¡Un rebaño! Llévalo a casa.</translation>
    </message>
    <message>
        <source>Baa! A lamb follows you.</source>
        <translation>¡Bee! Un cordero te sigue.</translation>
    </message>
    <message>
        <source>A key! Now find a chest.</source>
        <translation>¡Una llave! Busca un cofre.</translation>
    </message>
    <message>
        <source>It opens! {diamonds}!</source>
        <translation>¡Se abre! ¡{diamonds}!</translation>
    </message>
    <message>
        <source>Locked. It needs a key.</source>
        <translation>Cerrado. Falta una llave.</translation>
    </message>
    <message>
        <source>Caught! {diamonds}!</source>
        <translation>¡Atrapado! ¡{diamonds}!</translation>
    </message>
    <message>
        <source>Aww, it likes you!</source>
        <translation>¡Ay, le caes bien!</translation>
    </message>
    <message>
        <source>I wonder what that opens.</source>
        <translation>¿Qué abrirá?</translation>
    </message>
    <message>
        <source>Look at all that treasure!</source>
        <translation>¡Mira qué tesoro!</translation>
    </message>
    <message>
        <source>What could be inside?</source>
        <translation>¿Qué habrá dentro?</translation>
    </message>
    <message>
        <source>What a catch!</source>
        <translation>¡Bien atrapado!</translation>
    </message>
    <message>
        <source>Come along, little lamb!</source>
        <translation>¡Ven conmigo, corderito!</translation>
    </message>
    <message>
        <source>A key for me!</source>
        <translation>¡Una llave para mí!</translation>
    </message>
    <message>
        <source>Click! This chest is mine.</source>
        <translation>¡Clic! Este cofre es mío.</translation>
    </message>
    <message>
        <source>Locked! And I have no key.</source>
        <translation>¡Cerrado! Y no tengo llave.</translation>
    </message>
    <message>
        <source>Got you, parrot!</source>
        <translation>¡Te atrapé, loro!</translation>
    </message>
    <message>
        <source>Lost lambs</source>
        <translation>Corderos perdidos</translation>
    </message>
    <message>
        <source>Bouncy toadstools</source>
        <translation>Hongos saltarines</translation>
    </message>
    <message>
        <source>Keys and chests</source>
        <translation>Llaves y cofres</translation>
    </message>
    <message>
        <source>The parrot</source>
        <translation>El loro</translation>
    </message>
    <message>
        <source>Look at me! Tiny legs, and in front!</source>
        <translation>¡Mírame! ¡Patitas cortas y voy delante!</translation>
    </message>
    <message>
        <source>Am I winning? Somebody tell my mum!</source>
        <translation>¿Voy ganando? ¡Que avisen a mi mamá!</translation>
    </message>
    <message>
        <source>Beak to beak! Cheep!</source>
        <translation>¡Pico con pico! ¡Pío!</translation>
    </message>
    <message>
        <source>I am close enough to tickle you.</source>
        <translation>Estoy tan cerca que te hago cosquillas.</translation>
    </message>
    <message>
        <source>Wait! I only got these legs today!</source>
        <translation>¡Espera! ¡Estreno estas patas hoy!</translation>
    </message>
    <message>
        <source>Just you wait until I can fly.</source>
        <translation>Ya verás cuando sepa volar.</translation>
    </message>
    <message>
        <source>Hop along! The flies are tastier up here.</source>
        <translation>¡Salta! Aquí las moscas saben mejor.</translation>
    </message>
    <message>
        <source>Shall I save you a lily pad?</source>
        <translation>¿Te guardo un nenúfar?</translation>
    </message>
    <message>
        <source>Anyone for leapfrog?</source>
        <translation>¿Jugamos al salto de rana?</translation>
    </message>
    <message>
        <source>One hop between us. Ribbit!</source>
        <translation>Nos separa un salto. ¡Croac!</translation>
    </message>
    <message>
        <source>I am not slow. I am saving my big jump.</source>
        <translation>No voy lenta. Me guardo el gran salto.</translation>
    </message>
    <message>
        <source>Are you sure you are not a frog?</source>
        <translation>¿Seguro que no eres una rana?</translation>
    </message>
    <message>
        <source>How does my tail look from back there?</source>
        <translation>¿Ves bien mis huellas desde ahí?</translation>
    </message>
    <message>
        <source>Catch me if you can!</source>
        <translation>¡Atrápame si puedes!</translation>
    </message>
    <message>
        <source>There is only a whisker in it.</source>
        <translation>Nos separa un pelo del bigote.</translation>
    </message>
    <message>
        <source>Fancy meeting you here!</source>
        <translation>¡Qué casualidad verte por aquí!</translation>
    </message>
    <message>
        <source>Being behind is part of my cunning plan.</source>
        <translation>Ir detrás es parte de mi astuto plan.</translation>
    </message>
    <message>
        <source>Do not look round. I am sneaking up.</source>
        <translation>No mires atrás. Me acerco de puntillas.</translation>
    </message>
    <message>
        <source>Not bad for a bird who cannot fly!</source>
        <translation>¡No está mal para un ave que no vuela!</translation>
    </message>
    <message>
        <source>I am dressed for the podium already.</source>
        <translation>Ya voy de gala para el podio.</translation>
    </message>
    <message>
        <source>Flipper to flipper!</source>
        <translation>¡Aleta con aleta!</translation>
    </message>
    <message>
        <source>Budge up! This is my iceberg.</source>
        <translation>¡Hazme sitio! Este iceberg es mío.</translation>
    </message>
    <message>
        <source>If this were ice, I would be miles ahead.</source>
        <translation>Si esto fuera hielo, iría muy por delante.</translation>
    </message>
    <message>
        <source>I only stopped for a fish.</source>
        <translation>Solo paré a comer un pescado.</translation>
    </message>
    <message>
        <source>Look, no hands! And still in front!</source>
        <translation>¡Mira, sin manos! ¡Y sigo delante!</translation>
    </message>
    <message>
        <source>I have time for a banana. Or two.</source>
        <translation>Me da tiempo a un plátano. O a dos.</translation>
    </message>
    <message>
        <source>Monkey see, monkey do!</source>
        <translation>¡Lo que tú haces, lo hago yo!</translation>
    </message>
    <message>
        <source>Oi! That is my tail you are standing on.</source>
        <translation>¡Eh! Me estás pisando la cola.</translation>
    </message>
    <message>
        <source>Upside down, it looks as if I am winning.</source>
        <translation>Cabeza abajo, parece que gano yo.</translation>
    </message>
    <message>
        <source>Swap you a banana for your place?</source>
        <translation>¿Te cambio tu sitio por un plátano?</translation>
    </message>
    <message>
        <source>Hoo is in front? Oh, it is me.</source>
        <translation>¿Uh-uh, quién va delante? Ah, soy yo.</translation>
    </message>
    <message>
        <source>Wake me when you get here.</source>
        <translation>Despiértame cuando llegues.</translation>
    </message>
    <message>
        <source>Great minds race alike.</source>
        <translation>Las grandes mentes corren juntas.</translation>
    </message>
    <message>
        <source>I have my eye on you. Both, in fact.</source>
        <translation>No te quito ojo. Ninguno de los dos.</translation>
    </message>
    <message>
        <source>This was not in any of my books.</source>
        <translation>Esto no venía en ninguno de mis libros.</translation>
    </message>
    <message>
        <source>My feathers are not ruffled. Not at all.</source>
        <translation>No se me ha movido ni una pluma. Qué va.</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>action {index}: {cause}</source>
        <translation>acción {index}: {cause}</translation>
    </message>
    <message>
        <source>Time cannot go back from {earliest} to {at}.</source>
        <translation>El tiempo no puede retroceder de {earliest} a {at}.</translation>
    </message>
    <message>
        <source>No question is open.</source>
        <translation>No hay ninguna pregunta abierta.</translation>
    </message>
    <message>
        <source>One player answers this question.</source>
        <translation>Esta pregunta la responde un solo jugador.</translation>
    </message>
    <message>
        <source>This question is not one to be marked.</source>
        <translation>Esta pregunta no es de las que se califican a mano.</translation>
    </message>
    <message>
        <source>This needs a question, and a choice each.</source>
        <translation>Hace falta una pregunta y una opción por jugador.</translation>
    </message>
    <message>
        <source>Seat {seat} was not asked.</source>
        <translation>No se preguntó al puesto {seat}.</translation>
    </message>
    <message>
        <source>The question has no choice {choice}.</source>
        <translation>La pregunta no tiene la opción {choice}.</translation>
    </message>
    <message>
        <source>{name} must be from {low} to {high}, not {value}.</source>
        <translation>{name} debe estar entre {low} y {high}, pero es {value}.</translation>
    </message>
    <message>
        <source>{name} must be from {low} to {high}, or {off}, not {value}.</source>
        <translation>{name} debe estar entre {low} y {high}, o ser {off}, y no {value}.</translation>
    </message>
    <message>
        <source>A game has 1 to 6 players.</source>
        <translation>Una partida tiene de 1 a 6 jugadores.</translation>
    </message>
    <message>
        <source>There is no token &quot;{token}&quot; in the colour &quot;{colour}&quot;.</source>
        <translation>No existe la ficha &quot;{token}&quot; de color &quot;{colour}&quot;.</translation>
    </message>
    <message>
        <source>everyone_answers needs answer_to_roll.</source>
        <translation>everyone_answers necesita answer_to_roll.</translation>
    </message>
    <message>
        <source>There is no preset &quot;{name}&quot;. The presets are: {names}.</source>
        <translation>No existe el modo &quot;{name}&quot;. Los modos son: {names}.</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Add a player or team</source>
        <translation>Añadir jugador o equipo</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Guest or team</source>
        <translation>Invitado/equipo</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuevo jugador</translation>
    </message>
    <message>
        <source>Computer: beginner</source>
        <translation>Máquina novata</translation>
    </message>
    <message>
        <source>Computer: clever</source>
        <translation>Máquina hábil</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <translation>Máquina experta</translation>
    </message>
</context>
<context>
    <name>snakes</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Tirar el dado</translation>
    </message>
    <message>
        <source>First to reach {last}.</source>
        <translation>Llegó primero al {last}.</translation>
    </message>
    <message>
        <source>Furthest when the time ran out.</source>
        <translation>Iba delante al acabarse el tiempo.</translation>
    </message>
    <message>
        <source>Reach {last}</source>
        <translation>Llega al {last}</translation>
    </message>
    <message>
        <source>The first there wins.</source>
        <translation>Gana quien llegue primero.</translation>
    </message>
    <message>
        <source>A ladder! Up to {cell}.</source>
        <translation>¡Una escalera! Sube al {cell}.</translation>
    </message>
    <message>
        <source>A snake! Down to {cell}.</source>
        <translation>¡Una serpiente! Baja al {cell}.</translation>
    </message>
    <message>
        <source>Forward to {cell}!</source>
        <translation>¡Avanza al {cell}!</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>Para {name}</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Tu pregunta</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Roll and move</source>
        <translation>Tira y avanza</translation>
    </message>
    <message>
        <source>The ? cells</source>
        <translation>Las casillas ?</translation>
    </message>
    <message>
        <source>Time to answer</source>
        <translation>Tiempo para responder</translation>
    </message>
    <message>
        <source>There is no game clock.</source>
        <translation>La partida no tiene reloj.</translation>
    </message>
    <message>
        <source>Get there before the {minutes}-minute clock runs out.</source>
        <translation>Llega antes de que pasen {minutes} min.</translation>
    </message>
    <message>
        <source>If the {minutes}-minute clock runs out, the furthest wins.</source>
        <translation>Si se acaba el tiempo ({minutes} min), gana quien vaya delante.</translation>
    </message>
    <message>
        <source>The last round is played out, so all have as many turns.</source>
        <translation>La última ronda se completa, para que todos tengan los mismos turnos.</translation>
    </message>
    <message>
        <source>You must land on it exactly.</source>
        <translation>Tienes que llegar con el número exacto.</translation>
    </message>
    <message>
        <source>Any roll that reaches it will do.</source>
        <translation>Vale cualquier tirada que llegue.</translation>
    </message>
    <message>
        <source>Every team answers the same question, and each right team rolls.</source>
        <translation>Todos los equipos responden la misma pregunta, y tiran los que acierten.</translation>
    </message>
    <message>
        <source>Each turn opens with a question. Only a right answer earns the roll.</source>
        <translation>Cada turno empieza con una pregunta. Solo tiras si aciertas.</translation>
    </message>
    <message>
        <source>Ladders take you up, and snakes take you down.</source>
        <translation>Las escaleras te suben y las serpientes te bajan.</translation>
    </message>
    <message>
        <source>Roll the same number as last time, and you move twice as far.</source>
        <translation>Si sacas lo mismo que la vez anterior, avanzas el doble.</translation>
    </message>
    <message>
        <source>Land on one, press it and answer.</source>
        <translation>Si caes en una, púlsala y responde.</translation>
    </message>
    <message>
        <source>A right answer draws a cell from yours up to {last}; a wrong one, from 1 up to yours.</source>
        <translation>Si aciertas, se sortea una casilla entre la tuya y la {last}; si fallas, entre la 1 y la tuya.</translation>
    </message>
    <message>
        <source>A right answer moves you {steps} forward; a wrong one, {steps} back.</source>
        <translation>Si aciertas, avanzas {steps}; si fallas, retrocedes {steps}.</translation>
    </message>
    <message>
        <source>A snake or ladder there still acts.</source>
        <translation>Si ahí hay una serpiente o una escalera, cuenta.</translation>
    </message>
    <message>
        <source>That move is final: no snake or ladder acts on it.</source>
        <translation>Ahí te quedas: no cuenta ninguna serpiente ni escalera.</translation>
    </message>
    <message numerus="yes">
        <source>You have {count} seconds. Running out of time counts as wrong.</source>
        <comment>You have {count} second. Running out of time counts as wrong.</comment>
        <translation>
            <numerusform>Tienes {count} segundo. No responder cuenta como error.</numerusform>
            <numerusform>Tienes {count} segundos. No responder cuenta como error.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take as long as you need.</source>
        <translation>Tómate el tiempo que necesites.</translation>
    </message>
    <message>
        <source>Some players have an answer time of their own.</source>
        <translation>Algunos jugadores tienen su propio tiempo para responder.</translation>
    </message>
    <message>
        <source>Space rolls or asks, an option’s letter answers, Enter submits, Esc pauses.</source>
        <translation>Espacio tira o pregunta, la letra de una opción responde, Enter confirma, Esc pausa.</translation>
    </message>
    <message>
        <source>Type each team’s choice in order: 0 for none, Backspace or the arrows to correct.</source>
        <translation>Escriba en orden la opción de cada equipo: 0 si no hay; Retroceso o las flechas corrigen.</translation>
    </message>
    <message>
        <source>Where teams write an answer, 1 marks it right and 0 wrong.</source>
        <translation>Si los equipos escriben la respuesta, 1 la da por correcta y 0 por incorrecta.</translation>
    </message>
    <message>
        <source>S skips a question, and U takes back the last answer.</source>
        <translation>S salta una pregunta y U deshace la última respuesta.</translation>
    </message>
    <message>
        <source>+ adds five minutes, and Ctrl+E ends the game.</source>
        <translation>+ añade cinco minutos y Ctrl+E termina la partida.</translation>
    </message>
    <message>
        <source>A right answer earns the roll.</source>
        <translation>Si aciertas, tiras.</translation>
    </message>
    <message>
        <source>The clock starts with the first roll.</source>
        <translation>El reloj arranca con la primera tirada.</translation>
    </message>
    <message>
        <source>Reach {last}, in your own time.</source>
        <translation>Llega al {last}, a tu ritmo.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Cell {cell}</source>
        <translation>Casilla {cell}</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>A {count} de la meta</translation>
    </message>
    <message>
        <source>{value} is too many. You need exactly 1.</source>
        <translation>Con {value} te pasas. Necesitas justo 1.</translation>
    </message>
    <message>
        <source>{value} is too many. You need {room} or less.</source>
        <translation>Con {value} te pasas. Necesitas {room} o menos.</translation>
    </message>
    <message>
        <source>{value} again, but the bonus would pass {last}: no bonus.</source>
        <translation>Otro {value}, pero el bono pasaría del {last}: sin bono.</translation>
    </message>
    <message>
        <source>Rolled {value}. On to {cell}!</source>
        <translation>Salió un {value}. ¡A la casilla {cell}!</translation>
    </message>
    <message>
        <source>{value} again: the bonus reaches {last}!</source>
        <translation>Otro {value}: ¡con el bono llegas al {last}!</translation>
    </message>
    <message numerus="yes">
        <source>{count} again: {count} bonus steps!</source>
        <comment>{count} again: {count} bonus step!</comment>
        <translation>
            <numerusform>Otro {count}: ¡{count} paso extra!</numerusform>
            <numerusform>Otro {count}: ¡{count} pasos extra!</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to {cell}.</source>
        <translation>Retrocede al {cell}.</translation>
    </message>
    <message>
        <source>It is {cell}: no move.</source>
        <translation>Salió el {cell}: no te mueves.</translation>
    </message>
    <message>
        <source>A question’s move is final: no ladder.</source>
        <translation>Ahí te quedas: sin escalera.</translation>
    </message>
    <message>
        <source>A question’s move is final: the snake sleeps.</source>
        <translation>Ahí te quedas: la serpiente duerme.</translation>
    </message>
    <message>
        <source>A question’s move is final: no new question.</source>
        <translation>Ahí te quedas: sin otra pregunta.</translation>
    </message>
    <message>
        <source>Every team is marked</source>
        <translation>Todos los equipos anotados</translation>
    </message>
    <message>
        <source>Was {name} right?</source>
        <translation>¿Acertó {name}?</translation>
    </message>
    <message>
        <source>Everyone answers</source>
        <translation>Todos responden</translation>
    </message>
    <message>
        <source>What does {name} say?</source>
        <translation>¿Qué dice {name}?</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} está pensando…</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>Aciertos: {right} de {count}</translation>
    </message>
    <message>
        <source>{name} got it right.</source>
        <translation>{name} acertó.</translation>
    </message>
    <message>
        <source>{name} got it wrong.</source>
        <translation>{name} falló.</translation>
    </message>
    <message>
        <source>Next: a cell from {low} to {high}</source>
        <translation>Sigue: una casilla del {low} al {high}</translation>
    </message>
    <message>
        <source>Next: cell {low}</source>
        <translation>Sigue: casilla {low}</translation>
    </message>
    <message>
        <source>Furthest when the game was ended.</source>
        <translation>Iba delante al terminar la partida.</translation>
    </message>
    <message>
        <source>You reached {last} in {time}.</source>
        <translation>Llegaste al {last} en {time}.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>The game was ended</source>
        <translation>Se terminó la partida</translation>
    </message>
    <message>
        <source>You were still at the start.</source>
        <translation>Seguías en la salida.</translation>
    </message>
    <message>
        <source>You got as far as {cell}.</source>
        <translation>Llegaste hasta el {cell}.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Submit result</source>
        <translation>Confirmar</translation>
    </message>
    <message>
        <source>No time can be added to this game.</source>
        <translation>No se puede añadir tiempo a esta partida.</translation>
    </message>
    <message>
        <source>Add from 1 to 60 minutes.</source>
        <translation>Añada de 1 a 60 minutos.</translation>
    </message>
    <message>
        <source>Snakes and Ladders has no such action.</source>
        <translation>Serpientes y escaleras no tiene esa acción.</translation>
    </message>
    <message>
        <source>No question is due.</source>
        <translation>No toca ninguna pregunta.</translation>
    </message>
    <message>
        <source>A die cannot show {value}.</source>
        <translation>Un dado no puede mostrar {value}.</translation>
    </message>
    <message>
        <source>More rolls than were earned.</source>
        <translation>Hay más tiradas de las ganadas.</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <translation>La partida ya está ganada.</translation>
    </message>
    <message>
        <source>Only a teacher can end the game.</source>
        <translation>Solo un docente puede terminar la partida.</translation>
    </message>
    <message>
        <source>No question is being read.</source>
        <translation>No se está leyendo ninguna pregunta.</translation>
    </message>
    <message>
        <source>Only a teacher can skip.</source>
        <translation>Solo un docente puede saltar preguntas.</translation>
    </message>
    <message>
        <source>No question is open.</source>
        <translation>No hay ninguna pregunta abierta.</translation>
    </message>
    <message>
        <source>There is no answer to undo.</source>
        <translation>No hay ninguna respuesta que deshacer.</translation>
    </message>
    <message>
        <source>No roll while a question is due.</source>
        <translation>No se tira mientras haya una pregunta pendiente.</translation>
    </message>
    <message>
        <source>There is no answer to submit.</source>
        <translation>No hay ninguna respuesta que confirmar.</translation>
    </message>
    <message>
        <source>A question for the roll moves no token.</source>
        <translation>Una pregunta para tirar no mueve ninguna ficha.</translation>
    </message>
    <message>
        <source>The cell must be from {low} to {high}.</source>
        <translation>La casilla debe estar entre {low} y {high}.</translation>
    </message>
</context>
<context>
    <name>studio</name>
    <message numerus="yes">
        <source>{count} pieces no longer fit. Undo brings them back.</source>
        <comment>{count} piece no longer fits. Undo brings it back.</comment>
        <translation>
            <numerusform>{count} pieza ya no cabe. Deshacer la recupera.</numerusform>
            <numerusform>{count} piezas ya no caben. Deshacer las recupera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cell {cell}: {visits:.2f} visits a game.</source>
        <translation>Casilla {cell}: {visits:.2f} visitas por partida.</translation>
    </message>
    <message numerus="yes">
        <source>{count} boards cannot be read. {first}</source>
        <comment>{count} board cannot be read. {first}</comment>
        <translation>
            <numerusform>No se puede leer {count} tablero. {first}</numerusform>
            <numerusform>No se pueden leer {count} tableros. {first}</numerusform>
        </translation>
    </message>
    <message>
        <source>countless</source>
        <translation>incontables</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>sin fin</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>semanas</translation>
    </message>
    <message>
        <source>{hours} h</source>
        <translation>{hours} h</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} min</translation>
    </message>
    <message>
        <source>Most games last too long to chart.</source>
        <translation>La mayoría de partidas dura demasiado para el gráfico.</translation>
    </message>
    <message>
        <source>Half of all games end within {half}.</source>
        <translation>La mitad de las partidas acaba antes de {half}.</translation>
    </message>
    <message>
        <source>Half end within {half}, and 9 in 10 within {most}.</source>
        <translation>La mitad acaba antes de {half}, y 9 de cada 10, antes de {most}.</translation>
    </message>
    <message>
        <source>No question is ever asked, so luck alone decides.</source>
        <translation>Nunca se pregunta nada, así que decide solo la suerte.</translation>
    </message>
    <message>
        <source>Hardly at all: a guesser takes about as long.</source>
        <translation>Casi nada: adivinando se tarda más o menos igual.</translation>
    </message>
    <message>
        <source>It does harm here: a guesser finishes sooner.</source>
        <translation>Aquí perjudica: adivinando se llega antes.</translation>
    </message>
    <message>
        <source>A little: a guesser takes {more} longer.</source>
        <translation>Un poco: adivinando se tarda {more} más.</translation>
    </message>
    <message>
        <source>Clearly: a guesser takes {more} longer.</source>
        <translation>Bastante: adivinando se tarda {more} más.</translation>
    </message>
    <message>
        <source>A lot: a guesser takes {times} times as long.</source>
        <translation>Mucho: adivinando, el tiempo se multiplica por {times}.</translation>
    </message>
    <message numerus="yes">
        <source>{columns} × {rows} · {count} question cells</source>
        <comment>{columns} × {rows} · {count} question cell</comment>
        <translation>
            <numerusform>{columns} × {rows} · {count} casilla de pregunta</numerusform>
            <numerusform>{columns} × {rows} · {count} casillas de pregunta</numerusform>
        </translation>
    </message>
    <message>
        <source>Fitted to the lesson</source>
        <translation>Ajustado a la lección</translation>
    </message>
    <message>
        <source>Unnamed board</source>
        <translation>Tablero sin nombre</translation>
    </message>
</context>
<context>
    <name>system</name>
    <message>
        <source>Some system packages are missing. To install them, run:</source>
        <translation>Faltan algunos paquetes del sistema. Para instalarlos, ejecute:</translation>
    </message>
    <message>
        <source>Some system packages are missing. Install your system&apos;s version of each:</source>
        <translation>Faltan algunos paquetes del sistema. Instale la versión de cada uno para su sistema:</translation>
    </message>
</context>
<context>
    <name>teach</name>
    <message>
        <source>The chosen questions are no longer there.</source>
        <translation>Las preguntas elegidas ya no están.</translation>
    </message>
    <message>
        <source>The lesson cannot start</source>
        <translation>La lección no puede empezar</translation>
    </message>
    <message>
        <source>Fitting a board to the lesson…</source>
        <translation>Ajustando un tablero a la lección…</translation>
    </message>
    <message>
        <source>Counting the questions…</source>
        <translation>Contando las preguntas…</translation>
    </message>
    <message>
        <source>A lesson of {minutes} min needs about {needed}.</source>
        <translation>Una lección de {minutes} min necesita unas {needed}.</translation>
    </message>
    <message>
        <source>Reading the classes…</source>
        <translation>Leyendo las clases…</translation>
    </message>
    <message>
        <source>“{bank}” cannot be read.</source>
        <translation>No se puede leer «{bank}».</translation>
    </message>
    <message>
        <source>There are no questions to ask. Choose some.</source>
        <translation>No hay preguntas que hacer. Elija algunas.</translation>
    </message>
    <message numerus="yes">
        <source>There are only {count:,} questions.</source>
        <comment>There is only {count:,} question.</comment>
        <translation>
            <numerusform>Solo hay {count:,} pregunta.</numerusform>
            <numerusform>Solo hay {count:,} preguntas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some will come again.</source>
        <translation>Algunas se repetirán.</translation>
    </message>
    <message>
        <source>Empty teams: {teams}.</source>
        <translation>Equipos vacíos: {teams}.</translation>
    </message>
    <message>
        <source>Pupils will be moved, so that nobody is alone in a team.</source>
        <translation>Se moverán alumnos para que nadie esté solo en un equipo.</translation>
    </message>
    <message>
        <source>No marks will be kept. Choose or add a class.</source>
        <translation>No se guardarán notas. Elija o añada una clase.</translation>
    </message>
    <message>
        <source>Answering them all takes about {minutes:,} min. Choose fewer questions.</source>
        <translation>Responderlas todas lleva unos {minutes:,} min. Elija menos preguntas.</translation>
    </message>
    <message>
        <source>Only the first {most} to join get a seat.</source>
        <translation>Solo tienen puesto los primeros {most} en entrar.</translation>
    </message>
    <message>
        <source>Pupils get made-up names, and no marks of their own are kept.</source>
        <translation>Los alumnos reciben nombres inventados y no se guardan notas individuales.</translation>
    </message>
    <message>
        <source>Each pupil answers each question once, and gets a mark.</source>
        <translation>Cada alumno responde una vez cada pregunta y recibe una nota.</translation>
    </message>
    <message>
        <source>Pupils join from any browser, on this computer’s Wi-Fi.</source>
        <translation>Los alumnos entran con cualquier navegador, en el wifi de esta computadora.</translation>
    </message>
    <message>
        <source>Snakes and Ladders in teams, on a board that fits the time.</source>
        <translation>Serpientes y escaleras en equipos, en un tablero ajustado al tiempo.</translation>
    </message>
    <message>
        <source>Here: {present:,}. Absent: {absent:,}.</source>
        <translation>Presentes: {present:,}. Ausentes: {absent:,}.</translation>
    </message>
    <message>
        <source>“{bank}” cannot be read. {cause}</source>
        <translation>No se puede leer «{bank}». {cause}</translation>
    </message>
    <message>
        <source>Again: {questions}</source>
        <translation>Repaso: {questions}</translation>
    </message>
    <message numerus="yes">
        <source>{count} topics</source>
        <comment>{count} topic</comment>
        <translation>
            <numerusform>{count} tema</numerusform>
            <numerusform>{count} temas</numerusform>
        </translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutos</translation>
    </message>
    <message numerus="yes">
        <source>questions</source>
        <comment>question</comment>
        <translation>
            <numerusform>pregunta</numerusform>
            <numerusform>preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Missed: {missed} of {answers}</source>
        <translation>Errores: {missed} de {answers}</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} pupils</source>
        <comment>{count:,} pupil</comment>
        <translation>
            <numerusform>{count:,} alumno</numerusform>
            <numerusform>{count:,} alumnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} teams</source>
        <comment>{count} team</comment>
        <translation>
            <numerusform>{count} equipo</numerusform>
            <numerusform>{count} equipos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>This rule has no closing }.</source>
        <translation>A esta regla le falta la } de cierre.</translation>
    </message>
    <message>
        <source>A } here closes no rule.</source>
        <translation>Esta } no cierra ninguna regla.</translation>
    </message>
    <message>
        <source>Expected @name: colour; or a rule in braces.</source>
        <translation>Se esperaba @nombre: color; o una regla entre llaves.</translation>
    </message>
    <message>
        <source>Expected a name, a colon and a value.</source>
        <translation>Se esperaba un nombre, dos puntos y un valor.</translation>
    </message>
    <message>
        <source>A bracket or a quote has no partner.</source>
        <translation>Un paréntesis o una comilla no tiene pareja.</translation>
    </message>
    <message>
        <source>A semicolon is missing.</source>
        <translation>Falta un punto y coma.</translation>
    </message>
    <message>
        <source>This comment has no closing */.</source>
        <translation>A este comentario le falta el */ de cierre.</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <translation>línea {line}: {cause}</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Caramelo</translation>
    </message>
    <message>
        <source>There is no theme &quot;{name}&quot;. Choose from: {names}. Your own go in {folder}</source>
        <translation>No existe el tema &quot;{name}&quot;. Elija entre: {names}. Los suyos van en {folder}</translation>
    </message>
    <message>
        <source>&quot;system&quot; has no file: name light or dark.</source>
        <translation>&quot;system&quot; no tiene archivo: indique light o dark.</translation>
    </message>
    <message>
        <source>A built-in theme has this name. Rename the file.</source>
        <translation>Un tema incluido tiene este nombre. Renombre el archivo.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>No es texto UTF-8. Guarde el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>Qt cannot read the rule that starts here.</source>
        <translation>Qt no puede leer la regla que empieza aquí.</translation>
    </message>
    <message>
        <source>A theme cannot set {name}.</source>
        <translation>Un tema no puede definir {name}.</translation>
    </message>
    <message>
        <source>A length must be under 1000.</source>
        <translation>Una longitud debe ser menor que 1000.</translation>
    </message>
    <message>
        <source>There is no @{name}.</source>
        <translation>No existe @{name}.</translation>
    </message>
    <message>
        <source>Did you mean @{name}?</source>
        <translation>¿Quiso decir @{name}?</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not a colour. Write one like #5b47d6 or white.</source>
        <translation>&quot;{value}&quot; no es un color. Escriba uno como #5b47d6 o white.</translation>
    </message>
    <message>
        <source>A theme cannot be based on itself, even through another.</source>
        <translation>Un tema no puede basarse en sí mismo, ni siquiera a través de otro.</translation>
    </message>
</context>
<context>
    <name>treasure</name>
    <message>
        <source>Answers buy moves</source>
        <translation>Responder da pasos</translation>
    </message>
    <message>
        <source>Right answers buy moves. Moves find gems!</source>
        <translation>Los aciertos dan pasos. ¡Y los pasos, gemas!</translation>
    </message>
    <message>
        <source>Skip ({count} left)</source>
        <translation>Saltar ({count} más)</translation>
    </message>
    <message>
        <source>Step back ({count} left)</source>
        <translation>Paso atrás ({count})</translation>
    </message>
    <message>
        <source>Click a gem to walk there.</source>
        <translation>Haz clic en una gema para ir allí.</translation>
    </message>
    <message>
        <source>{haul} so far. Find {best} for the crown!</source>
        <translation>Llevas {haul}. ¡Consigue {best} para la corona!</translation>
    </message>
    <message>
        <source>Best way</source>
        <translation>Mejor ruta</translation>
    </message>
    <message>
        <source>Watch the best way (B)</source>
        <translation>Ver la mejor ruta (B)</translation>
    </message>
    <message>
        <source>Best way (no retry)</source>
        <translation>Mejor ruta (sin reintento)</translation>
    </message>
    <message>
        <source>You give up Try again and your steps back.</source>
        <translation>Renuncias a «Otra vez» y a tus pasos atrás.</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>¡Vamos!</translation>
    </message>
    <message numerus="yes">
        <source>A right answer buys {count} moves, and a wrong one {wrong}. A question that you miss comes again.</source>
        <comment>A right answer buys {count} move, and a wrong one {wrong}. A question that you miss comes again.</comment>
        <translation>
            <numerusform>Un acierto da {count} paso, y un error, {wrong}. Las preguntas que falles vuelven a salir.</numerusform>
            <numerusform>Un acierto da {count} pasos, y un error, {wrong}. Las preguntas que falles vuelven a salir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a cell to walk there. There is no clock, so look for the richest way.</source>
        <translation>Haz clic en una casilla para ir allí. No hay reloj, así que busca la ruta que más dé.</translation>
    </message>
    <message>
        <source>A to F or 1 to 6 answer, S skips, Space goes on, the arrows or W, A, S and D walk, B shows the best way, Esc pauses.</source>
        <translation>A a F o 1 a 6 responden, S salta, Espacio sigue, las flechas o W, A, S y D caminan, B muestra la mejor ruta, Esc pausa.</translation>
    </message>
    <message>
        <source>Backspace steps back.</source>
        <translation>Retroceso da un paso atrás.</translation>
    </message>
    <message>
        <source>Space goes through the tunnel.</source>
        <translation>Espacio cruza el túnel.</translation>
    </message>
    <message>
        <source>Moves find gems</source>
        <translation>Los pasos dan gemas</translation>
    </message>
    <message>
        <source>Crowns</source>
        <translation>Coronas</translation>
    </message>
    <message>
        <source>Your purse</source>
        <translation>Tu bolsa</translation>
    </message>
    <message>
        <source>Something in the way</source>
        <translation>Algo en el camino</translation>
    </message>
    <message>
        <source>Colour chains</source>
        <translation>Cadenas de color</translation>
    </message>
    <message>
        <source>The golden gem</source>
        <translation>La gema dorada</translation>
    </message>
    <message>
        <source>The gem thief</source>
        <translation>El ladrón de gemas</translation>
    </message>
    <message>
        <source>Leap with your friend</source>
        <translation>Salta con tu amigo</translation>
    </message>
    <message>
        <source>Hunt {round} of {count}</source>
        <translation>Búsqueda {round} de {count}</translation>
    </message>
    <message>
        <source>To the gems</source>
        <translation>A las gemas</translation>
    </message>
    <message>
        <source>That was tricky!
The best way finds {best}.</source>
        <translation>¡Era difícil!
La mejor ruta da {best}.</translation>
    </message>
    <message>
        <source>Pick any gem to leap to. It takes one move.</source>
        <translation>Elige a qué gema saltar. Cuesta un paso.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: +{worth}</source>
        <translation>Fila {row}, columna {column}: +{worth}</translation>
    </message>
    <message>
        <source>L calls your friend, the arrows pick a gem, and Space leaps.</source>
        <translation>L llama a tu amigo, las flechas eligen una gema y Espacio salta.</translation>
    </message>
    <message>
        <source>The locked chest</source>
        <translation>El cofre cerrado</translation>
    </message>
    <message>
        <source>Find the most that a hunt allows, and its crown is yours. Step back takes back a walk, three times in each hunt.</source>
        <translation>Encuentra lo máximo que permite una búsqueda y su corona será tuya. Paso atrás deshace un recorrido, tres veces en cada búsqueda.</translation>
    </message>
    <message>
        <source>The tunnel</source>
        <translation>El túnel</translation>
    </message>
    <message>
        <source>The rainbow gem</source>
        <translation>La gema arcoíris</translation>
    </message>
    <message>
        <source>up {count}</source>
        <translation>{count} arriba</translation>
    </message>
    <message>
        <source>down {count}</source>
        <translation>{count} abajo</translation>
    </message>
    <message>
        <source>left {count}</source>
        <translation>{count} a la izquierda</translation>
    </message>
    <message>
        <source>right {count}</source>
        <translation>{count} a la derecha</translation>
    </message>
    <message>
        <source>through the tunnel</source>
        <translation>por el túnel</translation>
    </message>
    <message>
        <source>Moves: {moves}. Basket: {haul}. Nearest gem: {legs}.</source>
        <translation>Pasos: {moves}. Cesta: {haul}. Gema más cercana: {legs}.</translation>
    </message>
    <message>
        <source>Crowns: {won} of {count}</source>
        <translation>Coronas: {won} de {count}</translation>
    </message>
    <message>
        <source>Right answers in a row make room for more in your purse.</source>
        <translation>Con aciertos seguidos caben más en tu bolsa.</translation>
    </message>
    <message>
        <source>A cave has 1 to {most} gems.</source>
        <translation>Una cueva tiene de 1 a {most} gemas.</translation>
    </message>
    <message>
        <source>Each gem needs a free cell of its own.</source>
        <translation>Cada gema necesita su propia casilla libre.</translation>
    </message>
    <message>
        <source>The golden gem is worth 1 to {most}.</source>
        <translation>La gema dorada vale de 1 a {most}.</translation>
    </message>
    <message>
        <source>The bat flies one cell at a time, inside the cave.</source>
        <translation>El murciélago vuela de casilla en casilla, dentro de la cueva.</translation>
    </message>
    <message>
        <source>A walk needs 1 to {most} moves.</source>
        <translation>Un recorrido necesita de 1 a {most} pasos.</translation>
    </message>
    <message>
        <source>{cell} is not a free cell beside the player.</source>
        <translation>{cell} no es una casilla libre junto al jugador.</translation>
    </message>
    <message>
        <source>The solution stays until {until}.</source>
        <translation>La solución permanece hasta {until}.</translation>
    </message>
    <message>
        <source>A question is open.</source>
        <translation>Hay una pregunta abierta.</translation>
    </message>
    <message>
        <source>No question can be skipped now.</source>
        <translation>Ahora no se puede saltar ninguna pregunta.</translation>
    </message>
    <message>
        <source>That can be done only in a cave.</source>
        <translation>Eso solo se puede hacer en una cueva.</translation>
    </message>
    <message>
        <source>The questions come first.</source>
        <translation>Primero van las preguntas.</translation>
    </message>
    <message>
        <source>The cave does not have what the rules ask for.</source>
        <translation>La cueva no tiene lo que piden las reglas.</translation>
    </message>
    <message>
        <source>No step can be taken back now.</source>
        <translation>Ahora no se puede dar un paso atrás.</translation>
    </message>
    <message>
        <source>A gem is still within reach.</source>
        <translation>Aún hay una gema al alcance.</translation>
    </message>
    <message>
        <source>That cannot be done in a cave.</source>
        <translation>Eso no se puede hacer en una cueva.</translation>
    </message>
    <message>
        <source>Find a short way round.</source>
        <translation>Busca un rodeo corto.</translation>
    </message>
    <message>
        <source>The same colour in a row is worth more.</source>
        <translation>El mismo color seguido vale más.</translation>
    </message>
    <message>
        <source>The golden gem fades with every move.</source>
        <translation>La gema dorada se apaga a cada paso.</translation>
    </message>
    <message>
        <source>The bat moves when you do. Get there first!</source>
        <translation>El murciélago se mueve cuando tú. ¡Llega antes!</translation>
    </message>
    <message>
        <source>Fetch the key, and then open the chest.</source>
        <translation>Busca la llave y luego abre el cofre.</translation>
    </message>
    <message>
        <source>The tunnel is a short cut. It takes one move.</source>
        <translation>El túnel es un atajo. Cuesta un paso.</translation>
    </message>
    <message>
        <source>The rainbow gem joins two colours in one chain.</source>
        <translation>La gema arcoíris une dos colores en una cadena.</translation>
    </message>
    <message>
        <source>Click your friend, then any gem. You have one leap!</source>
        <translation>Haz clic en tu amigo y luego en una gema. ¡Tienes un salto!</translation>
    </message>
    <message>
        <source>Have another go!</source>
        <translation>¡Prueba otra vez!</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>No hurry! Have a good look.</source>
        <translation>¡Sin prisa! Fíjate bien.</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>¡Buen intento!</translation>
    </message>
    <message numerus="yes">
        <source>+{count} moves</source>
        <comment>+{count} move</comment>
        <translation>
            <numerusform>+{count} paso</numerusform>
            <numerusform>+{count} pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>To the cave</source>
        <translation>A la cueva</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>{name} found {haul} of {best}.</source>
        <translation>{name} encontró {haul} de {best}.</translation>
    </message>
    <message>
        <source>Perfect! Nobody could find more than {best}.</source>
        <translation>¡Perfecto! Nadie podría encontrar más de {best}.</translation>
    </message>
    <message>
        <source>You found {haul}!
The best way finds {best}.</source>
        <translation>¡Encontraste {haul}!
La mejor ruta da {best}.</translation>
    </message>
    <message>
        <source>A tricky cave!
The best way finds {best}.</source>
        <translation>¡Una cueva difícil!
La mejor ruta da {best}.</translation>
    </message>
    <message>
        <source>Hmph!</source>
        <translation>¡Bah!</translation>
    </message>
    <message>
        <source>Hee hee!</source>
        <translation>¡Ji, ji!</translation>
    </message>
    <message>
        <source>Where to?</source>
        <translation>¿Adónde?</translation>
    </message>
    <message>
        <source>Leap!</source>
        <translation>¡Salta!</translation>
    </message>
</context>
</TS>
