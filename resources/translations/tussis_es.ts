<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <!-- Machine-made: a language model wrote these translations, and no native speaker has checked them. -->
  <context>
    <name>tussis</name>
    <message>
      <source>&amp;Add a model file…</source>
      <translation>&amp;Añadir un archivo de modelo…</translation>
    </message>
    <message>
      <source>&amp;Analyse</source>
      <translation>A&amp;nalizar</translation>
    </message>
    <message>
      <source>&amp;Dataset</source>
      <translation>&amp;Datos</translation>
    </message>
    <message>
      <source>&amp;I have no cough</source>
      <translation>No &amp;tengo tos</translation>
    </message>
    <message>
      <source>&amp;Keep in a diary…</source>
      <translation>&amp;Guardar en un diario…</translation>
    </message>
    <message>
      <source>&amp;Listen</source>
      <translation>&amp;Escuchar</translation>
    </message>
    <message>
      <source>&amp;Models</source>
      <translation>&amp;Modelos</translation>
    </message>
    <message>
      <source>&amp;Next</source>
      <translation>&amp;Siguiente</translation>
    </message>
    <message>
      <source>&amp;None of these: begin</source>
      <translation>&amp;Ninguno: empezar</translation>
    </message>
    <message>
      <source>&amp;Open a file…</source>
      <translation>&amp;Abrir un archivo…</translation>
    </message>
    <message>
      <source>&amp;Open a project…</source>
      <translation>&amp;Abrir un proyecto…</translation>
    </message>
    <message>
      <source>&amp;Page for the doctor…</source>
      <translation>&amp;Página para el médico…</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>&amp;Reproducir</translation>
    </message>
    <message>
      <source>&amp;Record</source>
      <translation>&amp;Grabar</translation>
    </message>
    <message>
      <source>&amp;Record again</source>
      <translation>&amp;Grabar de nuevo</translation>
    </message>
    <message>
      <source>&amp;Record participants…</source>
      <translation>&amp;Grabar participantes…</translation>
    </message>
    <message>
      <source>&amp;Remove…</source>
      <translation>&amp;Quitar…</translation>
    </message>
    <message>
      <source>&amp;Screen</source>
      <translation>&amp;Cribado</translation>
    </message>
    <message>
      <source>&amp;Use in Screen</source>
      <translation>&amp;Usar en Cribado</translation>
    </message>
    <message>
      <source>(automatic)</source>
      <translation>(automático)</translation>
    </message>
    <message>
      <source>(imported)</source>
      <translation>(importado)</translation>
    </message>
    <message>
      <source>(nothing)</source>
      <translation>(nada)</translation>
    </message>
    <message>
      <source>1 day</source>
      <translation>1 día</translation>
    </message>
    <message>
      <source>1 is full agreement. For alpha and kappa, 0 is no more than chance. The ranges are 95% intervals, and take in every value with fewer than 10 people. Two regions are one event if they start within 0.2 s, or share half of the time that they cover.</source>
      <translation>1 es concordancia total. En alfa y kappa, 0 no supera el azar. Los rangos son intervalos del 95 %, y abarcan todos los valores con menos de 10 personas. Dos regiones son un evento si empiezan con 0,2 s de diferencia como máximo, o comparten la mitad del tiempo que cubren.</translation>
    </message>
    <message>
      <source>1 − specificity</source>
      <translation>1 − especificidad</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>Intervalo del 95 %</translation>
    </message>
    <message>
      <source>A bare room, from 2 m</source>
      <translation>Una sala vacía, a 2 m</translation>
    </message>
    <message>
      <source>A class or a tag cannot be called “{name}”.</source>
      <translation>Una clase o una marca no puede llamarse «{name}».</translation>
    </message>
    <message>
      <source>A cold</source>
      <translation>Resfriado</translation>
    </message>
    <message>
      <source>A cough</source>
      <translation>Tos</translation>
    </message>
    <message>
      <source>A cough check in two minutes</source>
      <translation>Una prueba de tos en dos minutos</translation>
    </message>
    <message>
      <source>A fan 10 dB down</source>
      <translation>Un ventilador 10 dB más bajo</translation>
    </message>
    <message>
      <source>A fan 20 dB down</source>
      <translation>Un ventilador 20 dB más bajo</translation>
    </message>
    <message>
      <source>A fan 30 dB down</source>
      <translation>Un ventilador 30 dB más bajo</translation>
    </message>
    <message>
      <source>A hall, from 6 m</source>
      <translation>Una nave, a 6 m</translation>
    </message>
    <message>
      <source>A higher one speaks for “{name}”.</source>
      <translation>Una más alta apunta a «{name}».</translation>
    </message>
    <message>
      <source>A label cannot be called “{name}”, because a column is.</source>
      <translation>Una etiqueta no puede llamarse «{name}», porque una columna se llama así.</translation>
    </message>
    <message>
      <source>A label column has too many different values. Is it the right one, and of the right kind?</source>
      <translation>Una columna de etiquetas tiene demasiados valores distintos. ¿Es la correcta, y del tipo correcto?</translation>
    </message>
    <message>
      <source>A label column has too many different values. Is it the right one?</source>
      <translation>Una columna de etiquetas tiene demasiados valores distintos. ¿Es la correcta?</translation>
    </message>
    <message>
      <source>A laptop's microphone</source>
      <translation>El micrófono de un portátil</translation>
    </message>
    <message>
      <source>A later day</source>
      <translation>Un día posterior</translation>
    </message>
    <message>
      <source>A learning curve takes a recipe for one sound, with no questions. Choose another.</source>
      <translation>Una curva de aprendizaje necesita una receta para un solo sonido, sin preguntas. Elija otra.</translation>
    </message>
    <message>
      <source>A living room</source>
      <translation>Una sala de estar</translation>
    </message>
    <message>
      <source>A model may hear that, not the illness.</source>
      <translation>Un modelo podría oír eso y no la enfermedad.</translation>
    </message>
    <message>
      <source>A model named “{name}” is installed already. Remove that one first.</source>
      <translation>Ya hay instalado un modelo llamado «{name}». Quítelo primero.</translation>
    </message>
    <message>
      <source>A muffled microphone</source>
      <translation>Un micrófono tapado</translation>
    </message>
    <message>
      <source>A note on this recording</source>
      <translation>Una nota sobre esta grabación</translation>
    </message>
    <message>
      <source>A number</source>
      <translation>Un número</translation>
    </message>
    <message>
      <source>A number, then Enter</source>
      <translation>Un número y luego Intro</translation>
    </message>
    <message>
      <source>A participant has withdrawn</source>
      <translation>Un participante se ha retirado</translation>
    </message>
    <message>
      <source>A participant whom it left out has withdrawn since.</source>
      <translation>Un participante que quedó excluido se ha retirado desde entonces.</translation>
    </message>
    <message>
      <source>A participant whom this run left out has withdrawn, so the part of its report that listed them is gone.</source>
      <translation>Un participante que esta ejecución dejó fuera se ha retirado, por lo que se ha eliminado la parte del informe que lo mencionaba.</translation>
    </message>
    <message>
      <source>A protocol needs a consent text and a prompt.</source>
      <translation>Un protocolo necesita un texto de consentimiento y una indicación.</translation>
    </message>
    <message>
      <source>A question cannot be called “{name}”, because a column is.</source>
      <translation>Una pregunta no puede llamarse «{name}», porque una columna se llama así.</translation>
    </message>
    <message>
      <source>A recipe file…</source>
      <translation>Un archivo de receta…</translation>
    </message>
    <message>
      <source>A recording from {start} to {stop}. Coughs: {count:,}.</source>
      <translation>Una grabación de {start} a {stop}. Toses: {count:,}.</translation>
    </message>
    <message>
      <source>A row whose first field is empty is left out.</source>
      <translation>Se omite toda fila cuyo primer campo esté vacío.</translation>
    </message>
    <message>
      <source>A score counts for {share:.0%} of what it does in the model's own study, and the interval includes how much collections differ. A kiosk can calibrate the model on its own laboratory results.</source>
      <translation>Una puntuación cuenta un {share:.0%} de lo que cuenta en el estudio del propio modelo, y el intervalo incluye cuánto difieren las colecciones. Una estación puede calibrar el modelo con sus propios resultados de laboratorio.</translation>
    </message>
    <message>
      <source>A sore throat</source>
      <translation>Dolor de garganta</translation>
    </message>
    <message>
      <source>A voice or music in the background must be at least {talk:g} dB below the sound.</source>
      <translation>Las voces o la música de fondo deben estar al menos {talk:g} dB por debajo del sonido.</translation>
    </message>
    <message>
      <source>A voice or music sounds in the background. Switch off the television or the radio, wait until nobody talks, and record again.</source>
      <translation>Se oye una voz o música de fondo. Apague el televisor o la radio, espere a que nadie hable y grabe de nuevo.</translation>
    </message>
    <message>
      <source>A weak model: tested on volunteers, most of them in India, of whom nearly all with a cold also had COVID-19.</source>
      <translation>Un modelo débil: probado con personas voluntarias, la mayoría en la India, entre las que casi todas las resfriadas tenían también COVID-19.</translation>
    </message>
    <message>
      <source>AUC by feature set, learner and reduction</source>
      <translation>AUC por conjunto de características, algoritmo y reducción</translation>
    </message>
    <message>
      <source>AUC in other studies: {aucs}.</source>
      <translation>AUC en otros estudios: {aucs}.</translation>
    </message>
    <message>
      <source>AUC on other people</source>
      <translation>AUC en otras personas</translation>
    </message>
    <message>
      <source>AUC {auc}, UAR {uar}, counting {group}.</source>
      <translation>AUC {auc}, UAR {uar}, contando {group}.</translation>
    </message>
    <message>
      <source>AUC {auc}, UAR {uar}.</source>
      <translation>AUC {auc}, UAR {uar}.</translation>
    </message>
    <message>
      <source>About {settings_tried} more were compared on the same people before this recipe was fixed, which flatters these figures somewhat.</source>
      <translation>Se compararon unos {settings_tried} más con las mismas personas antes de fijar esta receta, lo que infla algo estas cifras.</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Aceptar</translation>
    </message>
    <message>
      <source>Accept all</source>
      <translation>Aceptar todas</translation>
    </message>
    <message>
      <source>Accept what all agree on</source>
      <translation>Aceptar las unánimes</translation>
    </message>
    <message>
      <source>Accepted, because all agree: {count:,}. Regions left to decide: {left:,}.</source>
      <translation>Aceptadas, porque todos coinciden: {count:,}. Regiones por decidir: {left:,}.</translation>
    </message>
    <message>
      <source>Accuracy here</source>
      <translation>Exactitud aquí</translation>
    </message>
    <message>
      <source>Add a model</source>
      <translation>Añadir un modelo</translation>
    </message>
    <message>
      <source>Add a recording</source>
      <translation>Añadir una grabación</translation>
    </message>
    <message>
      <source>Add a recording from a phone…</source>
      <translation>Añadir una grabación del móvil…</translation>
    </message>
    <message>
      <source>Add a region for all in view</source>
      <translation>Añadir una región con todo lo visible</translation>
    </message>
    <message>
      <source>Add one</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Added {added:,} recordings</source>
      <translation>Grabaciones añadidas: {added:,}</translation>
    </message>
    <message>
      <source>Adding {name}</source>
      <translation>Añadiendo {name}</translation>
    </message>
    <message>
      <source>Adjudicate</source>
      <translation>Arbitrar</translation>
    </message>
    <message>
      <source>Adjudicate them</source>
      <translation>Arbitrarlas</translation>
    </message>
    <message>
      <source>After your answers</source>
      <translation>Tras sus respuestas</translation>
    </message>
    <message>
      <source>After your cough</source>
      <translation>Tras su tos</translation>
    </message>
    <message>
      <source>After your recording</source>
      <translation>Tras su grabación</translation>
    </message>
    <message>
      <source>After your sounds</source>
      <translation>Tras sus sonidos</translation>
    </message>
    <message>
      <source>After your sounds and answers</source>
      <translation>Tras sus sonidos y respuestas</translation>
    </message>
    <message>
      <source>After your voice</source>
      <translation>Tras su voz</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>Concordancia</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Todos los archivos (*)</translation>
    </message>
    <message>
      <source>All recordings</source>
      <translation>Todas las grabaciones</translation>
    </message>
    <message>
      <source>All recordings of their speakers, later ones too, are left out of training and of the export.</source>
      <translation>Todas las grabaciones de esas personas, también las posteriores, quedan fuera del entrenamiento y de la exportación.</translation>
    </message>
    <message>
      <source>All recordings, each scored by a model that was trained without it.</source>
      <translation>Todas las grabaciones, cada una puntuada por un modelo entrenado sin ella.</translation>
    </message>
    <message>
      <source>All stations</source>
      <translation>Todas las estaciones</translation>
    </message>
    <message>
      <source>All their labels and regions move to the new name. If that is in use, the two become one.</source>
      <translation>Todas sus etiquetas y regiones pasan al nuevo nombre. Si ya está en uso, los dos se funden en uno.</translation>
    </message>
    <message>
      <source>All weeks</source>
      <translation>Todas las semanas</translation>
    </message>
    <message>
      <source>Alpha needs labels that vary.</source>
      <translation>Alfa necesita etiquetas que varíen.</translation>
    </message>
    <message>
      <source>An AUC above 0.9 from audio is a leak until shown otherwise.</source>
      <translation>Un AUC superior a 0,9 a partir de audio es una fuga de datos mientras no se demuestre lo contrario.</translation>
    </message>
    <message>
      <source>An earlier day</source>
      <translation>Un día anterior</translation>
    </message>
    <message>
      <source>An evaluation of it leaves them out.</source>
      <translation>Al evaluarlo se excluyen.</translation>
    </message>
    <message>
      <source>An ordinary room: a living room, a fan 30 dB down and a laptop</source>
      <translation>Una sala corriente: sala de estar, ventilador 30 dB más bajo y portátil</translation>
    </message>
    <message>
      <source>Analysing</source>
      <translation>Analizando</translation>
    </message>
    <message>
      <source>Analysing the {sound}</source>
      <translation>Analizando: {sound}</translation>
    </message>
    <message>
      <source>Analysing…</source>
      <translation>Analizando…</translation>
    </message>
    <message>
      <source>Annotate</source>
      <translation>Anotar</translation>
    </message>
    <message>
      <source>Another window is already listening for this diary.</source>
      <translation>Otra ventana ya está escuchando para este diario.</translation>
    </message>
    <message>
      <source>Answered</source>
      <translation>Respondieron</translation>
    </message>
    <message>
      <source>Any symptom</source>
      <translation>Algún síntoma</translation>
    </message>
    <message>
      <source>As estimated</source>
      <translation>Estimado</translation>
    </message>
    <message>
      <source>As four-sounds, and with seven symptoms from the table.</source>
      <translation>Como four-sounds, y con siete síntomas de la tabla.</translation>
    </message>
    <message>
      <source>As imported</source>
      <translation>Orden de importación</translation>
    </message>
    <message>
      <source>As labelled</source>
      <translation>Según la etiqueta</translation>
    </message>
    <message>
      <source>Assumed prevalence</source>
      <translation>Prevalencia supuesta</translation>
    </message>
    <message>
      <source>Assumed prevalence of {title}</source>
      <translation>Prevalencia supuesta: {title}</translation>
    </message>
    <message>
      <source>At a new site</source>
      <translation>En un lugar nuevo</translation>
    </message>
    <message>
      <source>At least {count} digits</source>
      <translation>Al menos {count} dígitos</translation>
    </message>
    <message>
      <source>At the same times of day, there were {now:.1f} an hour ({recent}), against {before:.1f} ({earlier}).</source>
      <translation>A las mismas horas del día hubo {now:.1f} por hora ({recent}), frente a {before:.1f} ({earlier}).</translation>
    </message>
    <message>
      <source>At this site the model is not shown to be better than chance. Do not rely on it.</source>
      <translation>En este centro no se ha demostrado que el modelo sea mejor que el azar. No se fíe de él.</translation>
    </message>
    <message>
      <source>At this site: AUC {auc}, UAR {uar}.</source>
      <translation>En este centro: AUC {auc}, UAR {uar}.</translation>
    </message>
    <message>
      <source>Audio ({patterns})</source>
      <translation>Archivos de audio ({patterns})</translation>
    </message>
    <message>
      <source>Audit</source>
      <translation>Revisar</translation>
    </message>
    <message>
      <source>Audit: {kind}</source>
      <translation>Revisión: {kind}</translation>
    </message>
    <message>
      <source>Auditing</source>
      <translation>Revisando</translation>
    </message>
    <message>
      <source>Automatic is the channel or the month, where enough people of both classes share one.</source>
      <translation>Automático es el canal o el mes, si lo comparten suficientes personas de ambas clases.</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <source>Back to visitors</source>
      <translation>Volver a los visitantes</translation>
    </message>
    <message>
      <source>Badly clipped recordings</source>
      <translation>Grabaciones muy saturadas</translation>
    </message>
    <message>
      <source>Before this check</source>
      <translation>Antes de este chequeo</translation>
    </message>
    <message>
      <source>Before you start</source>
      <translation>Antes de empezar</translation>
    </message>
    <message>
      <source>Beside the answers, the cough counts for {share:.0%} of what it would alone.</source>
      <translation>Junto a las respuestas, la tos cuenta el {share:.0%} de lo que contaría sola.</translation>
    </message>
    <message>
      <source>Blind</source>
      <translation>A ciegas</translation>
    </message>
    <message>
      <source>Blue or grey lips</source>
      <translation>Labios azules o grises</translation>
    </message>
    <message>
      <source>Breathe deeply</source>
      <translation>Respire hondo</translation>
    </message>
    <message>
      <source>Breathing</source>
      <translation>Respiración</translation>
    </message>
    <message>
      <source>Brier score</source>
      <translation>Puntuación de Brier</translation>
    </message>
    <message>
      <source>By</source>
      <translation>Por</translation>
    </message>
    <message>
      <source>By their files' names: {count:,} ({names}).</source>
      <translation>Por sus nombres de archivo: {count:,} ({names}).</translation>
    </message>
    <message>
      <source>COUGHVID, against the healthy and the otherwise ill</source>
      <translation>COUGHVID, frente a personas sanas o con otra enfermedad</translation>
    </message>
    <message>
      <source>Calibrated on Coswara and on COUGHVID (Orlandic et al. 2021), both CC BY 4.0.</source>
      <translation>Calibrado con Coswara y con COUGHVID (Orlandic et al. 2021), ambos CC BY 4.0.</translation>
    </message>
    <message>
      <source>Calibrated on the covid19-cough dataset, CC0, and on COUGHVID (Orlandic et al. 2021), CC BY 4.0.</source>
      <translation>Calibrado con el conjunto covid19-cough, CC0, y con COUGHVID (Orlandic et al. 2021), CC BY 4.0.</translation>
    </message>
    <message>
      <source>Calibration</source>
      <translation>Calibración</translation>
    </message>
    <message>
      <source>Calibration slope</source>
      <translation>Pendiente de calibración</translation>
    </message>
    <message>
      <source>Call the staff</source>
      <translation>Avisar al personal</translation>
    </message>
    <message>
      <source>Call your emergency number, such as 112 or 911, or have someone take you to an emergency department. Do not drive yourself, and do not stay alone.</source>
      <translation>Llame a su número de emergencias, como el 112 o el 911, o pida que le lleven a urgencias. No conduzca y no se quede a solas.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Cancelado.</translation>
    </message>
    <message>
      <source>Cannot be read</source>
      <translation>No se puede leer</translation>
    </message>
    <message>
      <source>Capital letter</source>
      <translation>Mayúscula</translation>
    </message>
    <message>
      <source>Cells under “{column}” that could not be read and count as blank, with their lines: {cells}.</source>
      <translation>Celdas de «{column}» que no se pudieron leer y cuentan como vacías, con sus líneas: {cells}.</translation>
    </message>
    <message>
      <source>Change the name, or when the cough began…</source>
      <translation>Cambiar el nombre o el inicio de la tos…</translation>
    </message>
    <message>
      <source>Check that the copies are not listed under different people.</source>
      <translation>Compruebe que las copias no figuran bajo personas distintas.</translation>
    </message>
    <message>
      <source>Check the labels</source>
      <translation>Revisar las etiquetas</translation>
    </message>
    <message>
      <source>Check the roo&amp;m</source>
      <translation>Co&amp;mprobar la sala</translation>
    </message>
    <message>
      <source>Checking</source>
      <translation>Comprobando</translation>
    </message>
    <message>
      <source>Checking the recordings</source>
      <translation>Comprobando las grabaciones</translation>
    </message>
    <message>
      <source>Chest pain</source>
      <translation>Dolor en el pecho</translation>
    </message>
    <message>
      <source>Choices, with commas between them</source>
      <translation>Opciones, separadas por comas</translation>
    </message>
    <message>
      <source>Choose</source>
      <translation>Elegir</translation>
    </message>
    <message>
      <source>Choose Record, or drop an audio file here. Nothing is kept unless you save it.</source>
      <translation>Elija «Grabar» o arrastre aquí un archivo de audio. No se conserva nada a menos que usted lo guarde.</translation>
    </message>
    <message>
      <source>Choose a column, or type the name of a new one.</source>
      <translation>Elija una columna o escriba el nombre de una nueva.</translation>
    </message>
    <message>
      <source>Choose a point to list the recordings that sound most like it.</source>
      <translation>Elija un punto para ver las grabaciones que más se le parecen.</translation>
    </message>
    <message>
      <source>Choose a recording and a model, and press Explain. Tussis turns down one part of the sound after another, and scores it again.</source>
      <translation>Elija una grabación y un modelo, y pulse Explicar. Tussis atenúa una parte del sonido tras otra y lo vuelve a puntuar.</translation>
    </message>
    <message>
      <source>Choose an annotator, and give them another name.</source>
      <translation>Elija un anotador y dele otro nombre.</translation>
    </message>
    <message>
      <source>Choose at least one model.</source>
      <translation>Elija al menos un modelo.</translation>
    </message>
    <message>
      <source>Choose one</source>
      <translation>Elija uno</translation>
    </message>
    <message>
      <source>Choose the column that holds the results.</source>
      <translation>Elija la columna que contiene los resultados.</translation>
    </message>
    <message>
      <source>Choose the features, and make the map. Recordings that sound alike lie close together, so a microphone, a site or a month that has left its mark shows at a glance.</source>
      <translation>Elija las características y cree el mapa. Las grabaciones que suenan parecido quedan juntas, así que se ve de un vistazo si un micrófono, un centro o un mes ha dejado huella.</translation>
    </message>
    <message>
      <source>Choose the folder that holds the stations’ exports</source>
      <translation>Elija la carpeta con las exportaciones de las estaciones</translation>
    </message>
    <message>
      <source>Choose the folder that the file names start from</source>
      <translation>Elija la carpeta de la que parten los nombres de archivo</translation>
    </message>
    <message>
      <source>Choose the folder with the weights</source>
      <translation>Elija la carpeta con los pesos</translation>
    </message>
    <message>
      <source>Choose the test whose rows count.</source>
      <translation>Elija la prueba cuyas filas cuentan.</translation>
    </message>
    <message>
      <source>Choose two or more to compare.</source>
      <translation>Elija dos o más para comparar.</translation>
    </message>
    <message>
      <source>Choose where the recordings are now</source>
      <translation>Elija dónde están ahora las grabaciones</translation>
    </message>
    <message>
      <source>Chosen recordings: {count:,}</source>
      <translation>Grabaciones elegidas: {count:,}</translation>
    </message>
    <message>
      <source>Chosen setting</source>
      <translation>Ajuste elegido</translation>
    </message>
    <message>
      <source>Chosen: {count:,}</source>
      <translation>Elegidas: {count:,}</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Clase</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Clases</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Click to listen, drag to lasso, and hold Ctrl to add. Shift+drag pans, and the wheel zooms.
Keys: arrows step, Space plays, Page Up and Page Down choose more or fewer, + and − zoom, Home shows all.</source>
      <translation>Haga clic para escuchar, arrastre para rodear y mantenga Ctrl para añadir. Mayús+arrastrar desplaza y la rueda amplía.
Teclas: las flechas avanzan, Espacio reproduce, Re Pág y Av Pág eligen más o menos, + y − amplían, Inicio muestra todo.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Close the kiosk</source>
      <translation>Cerrar el quiosco</translation>
    </message>
    <message>
      <source>Close the project</source>
      <translation>Cerrar el proyecto</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Código</translation>
    </message>
    <message>
      <source>Cohen's kappa is {kappa}.</source>
      <translation>La kappa de Cohen es {kappa}.</translation>
    </message>
    <message>
      <source>Cold symptoms, from any cause</source>
      <translation>Síntomas de resfriado, por cualquier causa</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Color</translation>
    </message>
    <message>
      <source>Colour by</source>
      <translation>Colorear por</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Columna</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <source>Comparing</source>
      <translation>Comparando</translation>
    </message>
    <message>
      <source>Comparing with the pinned model</source>
      <translation>Comparando con el modelo fijado</translation>
    </message>
    <message>
      <source>Comparison</source>
      <translation>Comparación</translation>
    </message>
    <message>
      <source>Concordance (Lin's)</source>
      <translation>Concordancia (de Lin)</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>Afección</translation>
    </message>
    <message>
      <source>Condition: {title}. Input: {sound}.</source>
      <translation>Afección: {title}. Entrada: {sound}.</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>Matriz de confusión</translation>
    </message>
    <message>
      <source>Consent text</source>
      <translation>Texto de consentimiento</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Contrast</source>
      <translation>Contraste</translation>
    </message>
    <message>
      <source>Control for</source>
      <translation>Controlar por</translation>
    </message>
    <message>
      <source>Control for it</source>
      <translation>Controlar por ello</translation>
    </message>
    <message>
      <source>Correct the cells.</source>
      <translation>Corrija las celdas.</translation>
    </message>
    <message>
      <source>Correct the labels, or exclude the recordings.</source>
      <translation>Corrija las etiquetas o excluya las grabaciones.</translation>
    </message>
    <message>
      <source>Correct their spelling, merge the class with another, or collect more.</source>
      <translation>Corrija su grafía, fusione la clase con otra o recoja más.</translation>
    </message>
    <message>
      <source>Correlation (Pearson's)</source>
      <translation>Correlación (de Pearson)</translation>
    </message>
    <message>
      <source>Coswara, pairs from the same month</source>
      <translation>Coswara, pares del mismo mes</translation>
    </message>
    <message>
      <source>Cough</source>
      <translation>Tos</translation>
    </message>
    <message>
      <source>Cough a few times</source>
      <translation>Tosa unas cuantas veces</translation>
    </message>
    <message>
      <source>Cough check on {day}</source>
      <translation>Prueba de tos del {day}</translation>
    </message>
    <message>
      <source>Cough diary: {name}</source>
      <translation>Diario de tos: {name}</translation>
    </message>
    <message>
      <source>Cough three times.</source>
      <translation>Tosa tres veces.</translation>
    </message>
    <message>
      <source>Cough, breathing, vowel and speech together, each by ComParE and a linear SVM.</source>
      <translation>Tos, respiración, vocal y habla juntas, cada una con ComParE y una SVM lineal.</translation>
    </message>
    <message>
      <source>Coughing blood</source>
      <translation>Tos con sangre</translation>
    </message>
    <message>
      <source>Coughing for: {length}.</source>
      <translation>Duración de la tos: {length}.</translation>
    </message>
    <message>
      <source>Coughs an hour, day by day</source>
      <translation>Toses por hora, día a día</translation>
    </message>
    <message>
      <source>Coughs heard: {count}.</source>
      <translation>Toses detectadas: {count}.</translation>
    </message>
    <message>
      <source>Coughs in each hour</source>
      <translation>Toses en cada hora</translation>
    </message>
    <message>
      <source>Coughs: {count:,}. Listened: {time}.</source>
      <translation>Toses: {count:,}. Tiempo de escucha: {time}.</translation>
    </message>
    <message>
      <source>Coughs: {count}</source>
      <translation>Toses: {count}</translation>
    </message>
    <message>
      <source>Count its coughs</source>
      <translation>Contar sus toses</translation>
    </message>
    <message>
      <source>Counting</source>
      <translation>Contando</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>Recuentos</translation>
    </message>
    <message>
      <source>Cross-validation with 5 folds, repeated 5 times.</source>
      <translation>Validación cruzada con 5 pliegues, repetida 5 veces.</translation>
    </message>
    <message>
      <source>Cummins et al. 2017: ComParE with a linear SVM.</source>
      <translation>Cummins et al. 2017: ComParE con una SVM lineal.</translation>
    </message>
    <message>
      <source>Cummins et al. 2017: a bag of audio words from ComParE's descriptors and their deltas, and a linear SVM.</source>
      <translation>Cummins et al. 2017: una bolsa de palabras de audio de los descriptores de ComParE y sus deltas, y una SVM lineal.</translation>
    </message>
    <message>
      <source>Cummins et al. 2017: a bag of audio words without the voicing descriptors, in four groups, and a linear SVM.</source>
      <translation>Cummins et al. 2017: una bolsa de palabras de audio sin los descriptores de sonoridad, en cuatro grupos, y una SVM lineal.</translation>
    </message>
    <message>
      <source>Cummins et al. 2017: the ComParE features with the best gain ratio, and a linear SVM.</source>
      <translation>Cummins et al. 2017: las características de ComParE con mejor razón de ganancia y una SVM lineal.</translation>
    </message>
    <message>
      <source>Cummins et al. 2017: the ComParE features with the best information gain, and a linear SVM.</source>
      <translation>Cummins et al. 2017: las características de ComParE con mejor ganancia de información y una SVM lineal.</translation>
    </message>
    <message>
      <source>Cutting off the silence at both ends changes the score by {change:+.3g}.</source>
      <translation>Recortar el silencio de ambos extremos cambia la puntuación en {change:+.3g}.</translation>
    </message>
    <message>
      <source>Cutting the spans</source>
      <translation>Recortando los tramos</translation>
    </message>
    <message>
      <source>Dashed: {group}.</source>
      <translation>Discontinua: {group}.</translation>
    </message>
    <message>
      <source>Data and licences</source>
      <translation>Datos y licencias</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Día</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <source>Delete a run</source>
      <translation>Eliminar una ejecución</translation>
    </message>
    <message>
      <source>Delete the visit {code}? This cannot be undone.</source>
      <translation>¿Eliminar la visita {code}? No se puede deshacer.</translation>
    </message>
    <message>
      <source>Delete this visit</source>
      <translation>Eliminar esta visita</translation>
    </message>
    <message>
      <source>Deleted {run}.</source>
      <translation>Se eliminó {run}.</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Eliminar…</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Detalles</translation>
    </message>
    <message>
      <source>Details: {name}</source>
      <translation>Detalles: {name}</translation>
    </message>
    <message>
      <source>Details…</source>
      <translation>Detalles…</translation>
    </message>
    <message>
      <source>DiCOVA 2021 baseline: a perceptron on MFCC frames with deltas, averaged over the clip.</source>
      <translation>Referencia de DiCOVA 2021: un perceptrón sobre tramas MFCC con deltas, promediado en la grabación.</translation>
    </message>
    <message>
      <source>DiCOVA 2021 baseline: a random forest on MFCC frames with deltas, averaged over the clip.</source>
      <translation>Referencia de DiCOVA 2021: un bosque aleatorio sobre tramas MFCC con deltas, promediado en la grabación.</translation>
    </message>
    <message>
      <source>DiCOVA 2021 baseline: logistic regression on MFCC frames with deltas, averaged over the clip.</source>
      <translation>Referencia de DiCOVA 2021: regresión logística sobre tramas MFCC con deltas, promediada en la grabación.</translation>
    </message>
    <message>
      <source>Diar&amp;y</source>
      <translation>D&amp;iario</translation>
    </message>
    <message>
      <source>Diarrhoea</source>
      <translation>Diarrea</translation>
    </message>
    <message>
      <source>Did not</source>
      <translation>No lo tenían</translation>
    </message>
    <message>
      <source>Difference in AUC</source>
      <translation>Diferencia de AUC</translation>
    </message>
    <message>
      <source>Disagreements</source>
      <translation>Discrepancias</translation>
    </message>
    <message>
      <source>Disputed, and so left out of training: {count:,}</source>
      <translation>En disputa y, por tanto, fuera del entrenamiento: {count:,}</translation>
    </message>
    <message>
      <source>Disputes</source>
      <translation>Disputas</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>Distancia</translation>
    </message>
    <message>
      <source>Do not stay alone. If nobody comes, call your emergency number, such as 112 or 911.</source>
      <translation>No se quede a solas. Si no viene nadie, llame al número de emergencias, como el 112 o el 911.</translation>
    </message>
    <message>
      <source>Do the sound check in Settings. Without it, the station has to guess how loud a visitor's cough is.</source>
      <translation>Haga la prueba de sonido en Ajustes. Sin ella, la estación tiene que suponer el volumen de la tos de un visitante.</translation>
    </message>
    <message>
      <source>Do you have any of these right now?</source>
      <translation>¿Tiene algo de esto ahora mismo?</translation>
    </message>
    <message>
      <source>Do you have any of these today?</source>
      <translation>¿Tiene hoy alguno de estos síntomas?</translation>
    </message>
    <message>
      <source>Do you need help now?</source>
      <translation>¿Necesita ayuda ahora?</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Terminar</translation>
    </message>
    <message>
      <source>Done. Undo in Annotate takes it back. Run the audit again to see what is left.</source>
      <translation>Hecho. «Deshacer» en Anotar lo revierte. Repita la revisión para ver qué queda.</translation>
    </message>
    <message>
      <source>Dotted: a coin toss.</source>
      <translation>Punteada: lanzar una moneda.</translation>
    </message>
    <message>
      <source>Doubtful labels: {count:,}. The features predict this label with an AUC of only {auc}, so expect many of these to be right.</source>
      <translation>Etiquetas sospechosas: {count:,}. Las características predicen esta etiqueta con un AUC de solo {auc}, así que muchas de ellas serán correctas.</translation>
    </message>
    <message>
      <source>Doubtful labels: {count:,}. The features predict this label with an AUC of {auc}. A right label can sound unusual too, so check each.</source>
      <translation>Etiquetas sospechosas: {count:,}. Las características predicen esta etiqueta con un AUC de {auc}. Una etiqueta correcta también puede sonar rara, así que revise cada una.</translation>
    </message>
    <message>
      <source>Download its &amp;networks</source>
      <translation>Descargar sus &amp;redes</translation>
    </message>
    <message>
      <source>Download {source} ({megabytes} MB), then run `{command} --from FOLDER`.</source>
      <translation>Descargue {source} ({megabytes} MB) y ejecute después `{command} --from CARPETA`.</translation>
    </message>
    <message>
      <source>Draw the curve</source>
      <translation>Trazar la curva</translation>
    </message>
    <message>
      <source>Drop-outs</source>
      <translation>Abandonos</translation>
    </message>
    <message>
      <source>Duplicates of another recording</source>
      <translation>Duplicados de otra grabación</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Duración</translation>
    </message>
    <message>
      <source>Each class against the rest</source>
      <translation>Cada clase frente al resto</translation>
    </message>
    <message>
      <source>Each class against the rest, on all recordings.</source>
      <translation>Cada clase frente al resto, en todas las grabaciones.</translation>
    </message>
    <message>
      <source>Each day runs from 18:00 on the evening before. A hatched day was listened to for under half an hour.</source>
      <translation>Cada día empieza a las 18:00 de la víspera. En los días rayados se escuchó menos de media hora.</translation>
    </message>
    <message>
      <source>Each member scores from 0 to 1, and 0.50 leans neither way. These are not your chances.</source>
      <translation>Cada submodelo puntúa de 0 a 1, y 0,50 no se inclina a ningún lado. No son sus probabilidades.</translation>
    </message>
    <message>
      <source>Each on its own, counting {group}.</source>
      <translation>Cada uno por separado, contando {group}.</translation>
    </message>
    <message>
      <source>Each point is a recording, of up to {count:,}, as estimated by a model that had not heard its speaker. A weak model rightly keeps its estimates near the mean. The interval has one width for everyone, so it holds 95% of all people, but fewer of those with extreme values.</source>
      <translation>Cada punto es una grabación, de hasta {count:,}, estimada por un modelo que no había oído a esa persona. Un modelo débil mantiene con razón sus estimaciones cerca de la media. El intervalo tiene la misma anchura para todos, así que abarca al 95 % de las personas, pero a menos de las que tienen valores extremos.</translation>
    </message>
    <message>
      <source>Each probability comes from a calibration that never saw its recording, with both classes weighted evenly. The Brier score is {score}; saying 50% to everyone scores 0.25.</source>
      <translation>Cada probabilidad procede de una calibración que nunca vio su grabación, con ambas clases ponderadas por igual. La puntuación de Brier es {score}; decir 50 % a todos da 0,25.</translation>
    </message>
    <message>
      <source>Each recording gets the row of its speaker, whose id may stand in its file's name.</source>
      <translation>Cada grabación recibe la fila de su persona, cuyo identificador puede figurar en el nombre del archivo.</translation>
    </message>
    <message>
      <source>Each recording is the span of its file that the table gives in seconds, from a start to an end.</source>
      <translation>Cada grabación es el tramo de su archivo que la tabla indica en segundos, de un inicio a un fin.</translation>
    </message>
    <message>
      <source>Each row counts how often its recordings were taken for each class, which is numbered as the rows are.</source>
      <translation>Cada fila cuenta cuántas veces sus grabaciones se tomaron por cada clase. Las columnas están numeradas como las filas.</translation>
    </message>
    <message>
      <source>Each row is measured on the visits that have its parts, and uses no others.</source>
      <translation>Cada fila se mide en las visitas que tienen sus partes, y no usa otras.</translation>
    </message>
    <message>
      <source>Each speaker's clips together</source>
      <translation>Las grabaciones de cada persona juntas</translation>
    </message>
    <message>
      <source>Each training is kept in the project as a run, and its report appears here.</source>
      <translation>Cada entrenamiento se guarda en el proyecto como una ejecución, y su informe aparece aquí.</translation>
    </message>
    <message>
      <source>Earlier notes that did not fit: {count}.</source>
      <translation>Notas anteriores que no cupieron: {count}.</translation>
    </message>
    <message>
      <source>Edit the protocol…</source>
      <translation>Editar el protocolo…</translation>
    </message>
    <message>
      <source>Edit this tier…</source>
      <translation>Editar este nivel…</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>Editar…</translation>
    </message>
    <message>
      <source>End the visit</source>
      <translation>Terminar la visita</translation>
    </message>
    <message>
      <source>End this visit?</source>
      <translation>¿Terminar esta visita?</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <source>Erase this diary</source>
      <translation>Borrar este diario</translation>
    </message>
    <message>
      <source>Erase this diary…</source>
      <translation>Borrar este diario…</translation>
    </message>
    <message>
      <source>Erase “{name}”, with all its counts and notes? That cannot be undone. Files that you exported stay.</source>
      <translation>¿Borrar «{name}», con todos sus recuentos y notas? No se puede deshacer. Los archivos exportados se conservan.</translation>
    </message>
    <message>
      <source>Estimates against the truth</source>
      <translation>Estimaciones frente a los valores reales</translation>
    </message>
    <message>
      <source>Estimating the time…</source>
      <translation>Estimando el tiempo…</translation>
    </message>
    <message>
      <source>Even with {all:,} people to learn from, the AUC of {auc} is not shown to beat guessing, so this curve cannot say whether more would help.</source>
      <translation>Ni con {all:,} personas para aprender se ha demostrado que el AUC de {auc} supere al azar, así que esta curva no puede decir si más ayudarían.</translation>
    </message>
    <message>
      <source>Even within one {strata}, so do: {items}.</source>
      <translation>Incluso con el mismo valor de «{strata}», también lo hacen: {items}.</translation>
    </message>
    <message>
      <source>Events</source>
      <translation>Eventos</translation>
    </message>
    <message>
      <source>Events that both of a pair marked: {matched:,}. Marked by only one: {unmatched:,}.</source>
      <translation>Eventos marcados por ambos de una pareja: {matched:,}. Marcados solo por uno: {unmatched:,}.</translation>
    </message>
    <message>
      <source>Every figure starts from the prevalence: how many of the people around you are assumed to have the illness. Change it only if you know it, as from your health authority.</source>
      <translation>Toda cifra parte de la prevalencia: cuántas personas de su entorno se supone que tienen la enfermedad. Cámbiela solo si la conoce, por ejemplo por su autoridad sanitaria.</translation>
    </message>
    <message>
      <source>Every row</source>
      <translation>Todas las filas</translation>
    </message>
    <message>
      <source>Exclude</source>
      <translation>Excluir</translation>
    </message>
    <message>
      <source>Exclude the recordings…</source>
      <translation>Excluir las grabaciones…</translation>
    </message>
    <message>
      <source>Exclude their speakers…</source>
      <translation>Excluir a sus personas…</translation>
    </message>
    <message>
      <source>Exclude them</source>
      <translation>Excluirlas</translation>
    </message>
    <message>
      <source>Excluded: {reason}</source>
      <translation>Excluida: {reason}</translation>
    </message>
    <message>
      <source>Explain</source>
      <translation>Explicar</translation>
    </message>
    <message>
      <source>Explore</source>
      <translation>Explorar</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <source>Export all of it as xlsx…</source>
      <translation>Exportarlo todo como xlsx…</translation>
    </message>
    <message>
      <source>Export as Audacity labels…</source>
      <translation>Exportar como etiquetas de Audacity…</translation>
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation>Exportar como CSV…</translation>
    </message>
    <message>
      <source>Export as ELAN file…</source>
      <translation>Exportar como archivo de ELAN…</translation>
    </message>
    <message>
      <source>Export as Praat TextGrid…</source>
      <translation>Exportar como TextGrid de Praat…</translation>
    </message>
    <message>
      <source>Export as audformat…</source>
      <translation>Exportar como audformat…</translation>
    </message>
    <message>
      <source>Export as xlsx…</source>
      <translation>Exportar como xlsx…</translation>
    </message>
    <message>
      <source>Export into</source>
      <translation>Exportar a</translation>
    </message>
    <message>
      <source>Export kept recordings…</source>
      <translation>Exportar grabaciones…</translation>
    </message>
    <message>
      <source>Export regions</source>
      <translation>Exportar regiones</translation>
    </message>
    <message>
      <source>Export the hours as CSV…</source>
      <translation>Exportar las horas como CSV…</translation>
    </message>
    <message>
      <source>Export the visits…</source>
      <translation>Exportar las visitas…</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>Exportando</translation>
    </message>
    <message>
      <source>Exports and reports that may hold this person:</source>
      <translation>Exportaciones e informes que pueden contener a esta persona:</translation>
    </message>
    <message>
      <source>Far from all other people's recordings: {count:,}. Listen before you exclude one, since unusual is not wrong.</source>
      <translation>Lejos de las grabaciones de todas las demás personas: {count:,}. Escuche antes de excluir alguna, pues inusual no es erróneo.</translation>
    </message>
    <message>
      <source>Feature set</source>
      <translation>Conjunto de características</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>Características</translation>
    </message>
    <message>
      <source>Fetching</source>
      <translation>Descargando</translation>
    </message>
    <message>
      <source>Fetching {title}</source>
      <translation>Descargando {title}</translation>
    </message>
    <message>
      <source>Fever</source>
      <translation>Fiebre</translation>
    </message>
    <message>
      <source>Fewer coughs than before.</source>
      <translation>Menos toses que antes.</translation>
    </message>
    <message>
      <source>Fifths of the recordings, by score</source>
      <translation>Quintos de las grabaciones, por puntuación</translation>
    </message>
    <message>
      <source>Figures</source>
      <translation>Cifras</translation>
    </message>
    <message>
      <source>Figures need {count} positive and {count} negative laboratory results.</source>
      <translation>Para las cifras hacen falta {count} resultados de laboratorio positivos y {count} negativos.</translation>
    </message>
    <message>
      <source>Files that are not the ones that were imported</source>
      <translation>Archivos que no son los que se importaron</translation>
    </message>
    <message>
      <source>Files that cannot be read</source>
      <translation>Archivos que no se pueden leer</translation>
    </message>
    <message>
      <source>Files with a problem: {count:,}.</source>
      <translation>Archivos con algún problema: {count:,}.</translation>
    </message>
    <message>
      <source>Fill in</source>
      <translation>Rellenar</translation>
    </message>
    <message>
      <source>Fill in a column…</source>
      <translation>Rellenar una columna…</translation>
    </message>
    <message>
      <source>Final model</source>
      <translation>Modelo final</translation>
    </message>
    <message>
      <source>Find a quiet place away from other people. Hold the microphone about 20 cm from your mouth and a little to the side, then give three strong coughs.</source>
      <translation>Busque un lugar tranquilo, lejos de otras personas. Sostenga el micrófono a unos 20 cm de la boca y un poco hacia un lado, y tosa tres veces con fuerza.</translation>
    </message>
    <message>
      <source>Find coughs</source>
      <translation>Buscar toses</translation>
    </message>
    <message>
      <source>Find coughs in all recordings</source>
      <translation>Buscar toses en todas las grabaciones</translation>
    </message>
    <message>
      <source>Find moved recordings…</source>
      <translation>Buscar grabaciones movidas…</translation>
    </message>
    <message>
      <source>Find outliers</source>
      <translation>Buscar atípicas</translation>
    </message>
    <message>
      <source>Find where they were moved to, or import them again.</source>
      <translation>Busque adónde se movieron o vuelva a importarlos.</translation>
    </message>
    <message>
      <source>Find where they were moved to.</source>
      <translation>Busque adónde se movieron.</translation>
    </message>
    <message>
      <source>Finding coughs</source>
      <translation>Buscando toses</translation>
    </message>
    <message>
      <source>Finding neighbours</source>
      <translation>Buscando vecinas</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Hallazgos</translation>
    </message>
    <message>
      <source>Finds unusable files, duplicates, leaks, and whatever else gives the label away.</source>
      <translation>Encuentra archivos inservibles, duplicados, fugas y todo lo que delate la etiqueta.</translation>
    </message>
    <message>
      <source>First answer the question about the licence.</source>
      <translation>Responda primero a la pregunta sobre la licencia.</translation>
    </message>
    <message>
      <source>First name what you are labelling: choose “New label…” above.</source>
      <translation>Indique primero qué va a etiquetar: elija arriba «Nueva etiqueta…».</translation>
    </message>
    <message>
      <source>First: do you have any of these right now? If so, choose it.</source>
      <translation>Primero: ¿tiene ahora mismo algo de esto? Si es así, elíjalo.</translation>
    </message>
    <message>
      <source>Flu</source>
      <translation>Gripe</translation>
    </message>
    <message>
      <source>For AUC and UAR, 0.50 is a coin toss and 1.00 is perfect. The brackets hold the 95% interval.</source>
      <translation>En AUC y UAR, 0,50 es como lanzar una moneda y 1,00 es perfecto. Entre paréntesis figura el intervalo del 95 %.</translation>
    </message>
    <message>
      <source>For test results. Nobody's label then overrules them.</source>
      <translation>Para resultados de pruebas. Así ninguna etiqueta de una persona los anula.</translation>
    </message>
    <message>
      <source>For the labels of the shared events, alpha is {alpha}.</source>
      <translation>Para las etiquetas de los eventos comunes, alfa es {alpha}.</translation>
    </message>
    <message>
      <source>For your privacy, the visit ends in {seconds} s.</source>
      <translation>Por su privacidad, la visita termina en {seconds} s.</translation>
    </message>
    <message>
      <source>Found {found:,} recordings again.</source>
      <translation>Grabaciones recuperadas: {found:,}.</translation>
    </message>
    <message>
      <source>From the search for the saved model. The best of these is optimistic, unlike the figures above.</source>
      <translation>De la búsqueda para el modelo guardado. El mejor de estos valores es optimista, a diferencia de las cifras de arriba.</translation>
    </message>
    <message>
      <source>Further questions</source>
      <translation>Más preguntas</translation>
    </message>
    <message>
      <source>Gain</source>
      <translation>Ganancia</translation>
    </message>
    <message>
      <source>Get help now</source>
      <translation>Pida ayuda ahora</translation>
    </message>
    <message>
      <source>Give a reason.</source>
      <translation>Indique un motivo.</translation>
    </message>
    <message>
      <source>Give columns the same name if each holds one annotator's opinions of one label.</source>
      <translation>Dé el mismo nombre a varias columnas si cada una contiene las opiniones de un anotador sobre una misma etiqueta.</translation>
    </message>
    <message>
      <source>Give it a name.</source>
      <translation>Indique un nombre.</translation>
    </message>
    <message>
      <source>Give the diary a name of up to {count} characters.</source>
      <translation>Dé al diario un nombre de hasta {count} caracteres.</translation>
    </message>
    <message>
      <source>Give the model a name of its own. {taken}</source>
      <translation>Dé al modelo un nombre propio. {taken}</translation>
    </message>
    <message>
      <source>Give the participant a code. It should not be their name.</source>
      <translation>Dé un código al participante. No debería ser su nombre.</translation>
    </message>
    <message>
      <source>Go back to the model's own</source>
      <translation>Volver a la del modelo</translation>
    </message>
    <message>
      <source>Go to this step</source>
      <translation>Ir a este paso</translation>
    </message>
    <message>
      <source>Going by its study, {share} recordings with this result would be labelled “{name}”. It can choose only among its own classes, and rules none of them out.</source>
      <translation>Según su estudio, {share} grabaciones con este resultado tendrían la etiqueta «{name}». Solo puede elegir entre sus propias clases, y no descarta ninguna.</translation>
    </message>
    <message>
      <source>Going from {half:,} to {all:,} people changed the AUC by only {gain}, so more of the same are unlikely to help this recipe much.</source>
      <translation>Pasar de {half:,} a {all:,} personas cambió el AUC solo en {gain}, así que es poco probable que más de lo mismo ayude mucho a esta receta.</translation>
    </message>
    <message>
      <source>Going from {half:,} to {all:,} people changed the AUC by {gain}, which is too uncertain to say whether more would help.</source>
      <translation>Pasar de {half:,} a {all:,} personas cambió el AUC en {gain}, lo que es demasiado incierto para saber si más ayudarían.</translation>
    </message>
    <message>
      <source>Going from {half:,} to {all:,} people raised the AUC by {gain}, so more people would probably help, though the next doubling may bring less.</source>
      <translation>Pasar de {half:,} a {all:,} personas subió el AUC en {gain}, así que más personas probablemente ayudarían, aunque volver a duplicarlas puede aportar menos.</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Grupo</translation>
    </message>
    <message>
      <source>Guess</source>
      <translation>Estimación</translation>
    </message>
    <message>
      <source>Guessing</source>
      <translation>Azar</translation>
    </message>
    <message>
      <source>Guessing the labels</source>
      <translation>Estimando las etiquetas</translation>
    </message>
    <message>
      <source>Had it</source>
      <translation>Lo tenían</translation>
    </message>
    <message>
      <source>Handled by Tussis</source>
      <translation>Resuelto por Tussis</translation>
    </message>
    <message>
      <source>Held out by all</source>
      <translation>Reservadas por todos</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Ocultar</translation>
    </message>
    <message>
      <source>Hide or show the list</source>
      <translation>Ocultar o mostrar la lista</translation>
    </message>
    <message>
      <source>Hides suggestions, other people's labels and regions, file names and all other columns.</source>
      <translation>Oculta las sugerencias, las etiquetas y regiones de otras personas, los nombres de archivo y las demás columnas.</translation>
    </message>
    <message>
      <source>Highest frequency</source>
      <translation>Frecuencia máxima</translation>
    </message>
    <message>
      <source>Highest pitch</source>
      <translation>Tono máximo</translation>
    </message>
    <message>
      <source>Hold the microphone about 10 cm from your mouth, and breathe deeply in and out five times.</source>
      <translation>Sostenga el micrófono a unos 10 cm de la boca e inspire y espire hondo cinco veces.</translation>
    </message>
    <message>
      <source>Hours heard</source>
      <translation>Horas oídas</translation>
    </message>
    <message>
      <source>How long have you been coughing?</source>
      <translation>¿Cuánto tiempo lleva tosiendo?</translation>
    </message>
    <message>
      <source>How often it was that class</source>
      <translation>Con qué frecuencia era esa clase</translation>
    </message>
    <message>
      <source>I agree</source>
      <translation>Acepto</translation>
    </message>
    <message>
      <source>I agree that these recordings and answers are kept for this study. I can withdraw at any time.</source>
      <translation>Acepto que estas grabaciones y respuestas se conserven para este estudio. Puedo retirarme en cualquier momento.</translation>
    </message>
    <message>
      <source>I chose that by mistake…</source>
      <translation>Lo elegí por error…</translation>
    </message>
    <message>
      <source>I have none of these</source>
      <translation>No tengo nada de esto</translation>
    </message>
    <message>
      <source>I have: {sign}</source>
      <translation>Tengo: {sign}</translation>
    </message>
    <message>
      <source>I need help now</source>
      <translation>Necesito ayuda ya</translation>
    </message>
    <message>
      <source>If any of that was someone else, tap Redo.</source>
      <translation>Si algo de eso fue de otra persona, repita la grabación.</translation>
    </message>
    <message>
      <source>If it is open in another program, close it there.</source>
      <translation>Si está abierto en otro programa, ciérrelo allí.</translation>
    </message>
    <message>
      <source>If many give no usable sound, repeat the sound check during opening hours.</source>
      <translation>Si muchos no dan un sonido utilizable, repita la prueba de sonido en horario de atención.</translation>
    </message>
    <message>
      <source>If so, tap it. That calls the staff at once.</source>
      <translation>Si es así, tóquelo. Eso avisa al personal de inmediato.</translation>
    </message>
    <message>
      <source>If the imported labels are test results, lock them as the reference.</source>
      <translation>Si las etiquetas importadas son resultados de pruebas, bloquéelas como referencia.</translation>
    </message>
    <message>
      <source>If the start and the end mean something else, rename one, or name it with --ignore.</source>
      <translation>Si el inicio y el fin significan otra cosa, cambie el nombre de una columna o indíquela con --ignore.</translation>
    </message>
    <message>
      <source>If they were moved, look for the moved recordings first.</source>
      <translation>Si se movieron, busque primero las grabaciones movidas.</translation>
    </message>
    <message>
      <source>If you choose so below, your recordings are kept for {period}, for research and to improve this station. You get your result either way.</source>
      <translation>Si lo elige abajo, sus grabaciones se conservan {period}, para investigación y para mejorar esta estación. Recibirá su resultado en cualquier caso.</translation>
    </message>
    <message>
      <source>If you have symptoms, or were close to someone who is ill, take a COVID-19 test whatever the numbers say.</source>
      <translation>Si tiene síntomas o estuvo cerca de alguien enfermo, hágase una prueba de COVID-19 digan lo que digan las cifras.</translation>
    </message>
    <message>
      <source>If you have symptoms, take a COVID-19 test and keep away from other people.</source>
      <translation>Si tiene síntomas, hágase una prueba de COVID-19 y manténgase lejos de los demás.</translation>
    </message>
    <message>
      <source>ImageNet, whose images are for non-commercial research</source>
      <translation>ImageNet, cuyas imágenes son para investigación no comercial</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importar</translation>
    </message>
    <message>
      <source>Import a &amp;folder…</source>
      <translation>Importar una car&amp;peta…</translation>
    </message>
    <message>
      <source>Import a &amp;table…</source>
      <translation>Importar una &amp;tabla…</translation>
    </message>
    <message>
      <source>Import a folder of recordings</source>
      <translation>Importar una carpeta de grabaciones</translation>
    </message>
    <message>
      <source>Import a folder…</source>
      <translation>Importar una carpeta…</translation>
    </message>
    <message>
      <source>Import a table</source>
      <translation>Importar una tabla</translation>
    </message>
    <message>
      <source>Import a table of regions…</source>
      <translation>Importar una tabla de regiones…</translation>
    </message>
    <message>
      <source>Import a table…</source>
      <translation>Importar una tabla…</translation>
    </message>
    <message>
      <source>Import laboratory results…</source>
      <translation>Importar resultados de laboratorio…</translation>
    </message>
    <message>
      <source>Import regions</source>
      <translation>Importar regiones</translation>
    </message>
    <message>
      <source>Import regions…</source>
      <translation>Importar regiones…</translation>
    </message>
    <message>
      <source>Import their labels or, unless the label is locked, give or settle them.</source>
      <translation>Importe sus etiquetas o, si la etiqueta no está bloqueada, asígnelas o resuélvalas.</translation>
    </message>
    <message>
      <source>Importing</source>
      <translation>Importando</translation>
    </message>
    <message>
      <source>In its study, given one person with it and one without, this check picked the right one {times} times in 100. Guessing gets 50.</source>
      <translation>En su estudio, entre una persona afectada y otra no, esta prueba eligió bien {times} veces de cada 100. Al azar serían 50.</translation>
    </message>
    <message>
      <source>In ordinary rooms it is not shown to be better than chance.</source>
      <translation>En salas corrientes no se ha demostrado que sea mejor que el azar.</translation>
    </message>
    <message>
      <source>In the setting of the model's own study, this score would mean {chance}. That does not apply elsewhere.</source>
      <translation>En las condiciones del estudio del propio modelo, esta puntuación significaría {chance}. Eso no vale en otros lugares.</translation>
    </message>
    <message>
      <source>Include them again</source>
      <translation>Volver a incluirlas</translation>
    </message>
    <message>
      <source>Intervals</source>
      <translation>Intervalos</translation>
    </message>
    <message>
      <source>Is the cough getting better?</source>
      <translation>¿Está mejorando la tos?</translation>
    </message>
    <message>
      <source>It counts everyone in the room, and can take a sneeze or a bark for a cough. Counts compare best from the same microphone in the same place.</source>
      <translation>Cuenta a todos los de la habitación, y puede tomar un estornudo o un ladrido por una tos. Se compara mejor con el mismo micrófono en el mismo sitio.</translation>
    </message>
    <message>
      <source>It covers: {stations}.</source>
      <translation>Abarca: {stations}.</translation>
    </message>
    <message>
      <source>It goes on by itself when it can.</source>
      <translation>Seguirá por sí solo cuando pueda.</translation>
    </message>
    <message>
      <source>It hears cold symptoms whatever their cause. The subgroups give its figures among people with COVID-19.</source>
      <translation>Oye síntomas de resfriado sea cual sea su causa. Los subgrupos dan sus cifras entre personas con COVID-19.</translation>
    </message>
    <message>
      <source>It is not on the map.</source>
      <translation>No está en el mapa.</translation>
    </message>
    <message>
      <source>It is not shown to be better than guessing.</source>
      <translation>No se ha demostrado que sea mejor que el azar.</translation>
    </message>
    <message>
      <source>It is off by {error} on average, where giving everyone the median is off by {guessing}. The concordance is {concordance}, where guessing gets 0. Its AUC, the share of pairs that it puts in the right order, is {auc}, counting {group}.</source>
      <translation>Se desvía {error} de media, mientras que dar a todos la mediana se desvía {guessing}. La concordancia es {concordance}, y al azar sería 0. Su AUC, la proporción de pares que ordena bien, es {auc}, contando {group}.</translation>
    </message>
    <message>
      <source>It is the estimate of “{name}”.</source>
      <translation>Es la estimación de «{name}».</translation>
    </message>
    <message>
      <source>It misses the label</source>
      <translation>No contiene la etiqueta</translation>
    </message>
    <message>
      <source>It needs at least {positives} more positive and {negatives} more negative.</source>
      <translation>Faltan al menos {positives} positivas y {negatives} negativas.</translation>
    </message>
    <message>
      <source>It refuses a recording whose background is less than {noise:g} dB below the sound, whose sound takes over {echo:g} s to die away, or that holds nothing above {bandwidth:g} kHz.</source>
      <translation>Rechaza una grabación cuyo fondo esté a menos de {noise:g} dB por debajo del sonido, cuyo sonido tarde más de {echo:g} s en apagarse o que no contenga nada por encima de {bandwidth:g} kHz.</translation>
    </message>
    <message>
      <source>It should hold, for example, {path}.</source>
      <translation>Debería contener, por ejemplo, {path}.</translation>
    </message>
    <message>
      <source>It still holds ids that differ only in zeros: {names}.</source>
      <translation>Aún contiene identificadores que solo difieren en ceros: {names}.</translation>
    </message>
    <message>
      <source>It stores the day, your answers and your scores under a random code, without your name. Staff delete them if you give them the code. If you leave early, it counts only that someone left.</source>
      <translation>Guarda el día, sus respuestas y sus puntuaciones con un código aleatorio, sin su nombre. El personal los elimina si le da el código. Si se marcha antes, solo cuenta que alguien se marchó.</translation>
    </message>
    <message>
      <source>It takes two annotators.</source>
      <translation>Hacen falta dos anotadores.</translation>
    </message>
    <message>
      <source>It was not tried in other rooms, so nothing shows how far noise and echo move its scores.</source>
      <translation>No se probó en otras salas, así que nada muestra cuánto mueven sus puntuaciones el ruido y el eco.</translation>
    </message>
    <message>
      <source>Its accuracy in another population is unproven.</source>
      <translation>Su exactitud en otra población no está demostrada.</translation>
    </message>
    <message>
      <source>Its accuracy with another microphone or another population is unproven.</source>
      <translation>Su exactitud con otro micrófono o en otra población no está demostrada.</translation>
    </message>
    <message>
      <source>Its card says AUC {auc}, UAR {uar}.</source>
      <translation>Su ficha indica AUC {auc}, UAR {uar}.</translation>
    </message>
    <message>
      <source>Its columns are: {names}</source>
      <translation>Sus columnas son: {names}</translation>
    </message>
    <message>
      <source>Its data is the same, so Tussis, its libraries or the computer may have changed.</source>
      <translation>Los datos son los mismos, así que quizá hayan cambiado Tussis, sus bibliotecas o el ordenador.</translation>
    </message>
    <message>
      <source>Its error is not shown to be smaller than that of guessing.</source>
      <translation>No se ha demostrado que su error sea menor que el de adivinar.</translation>
    </message>
    <message>
      <source>Its name in exports and reports</source>
      <translation>Su nombre en exportaciones e informes</translation>
    </message>
    <message>
      <source>Its scores are for the label “{condition}”.</source>
      <translation>Sus puntuaciones son para la etiqueta «{condition}».</translation>
    </message>
    <message>
      <source>Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec</source>
      <translation>ene feb mar abr may jun jul ago sep oct nov dic</translation>
    </message>
    <message>
      <source>Join a sheet of participants or visits…</source>
      <translation>Unir una hoja de participantes o visitas…</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: LSTMs and SVMs with PCA 90% over 15 feature sets, fused by least squares.</source>
      <translation>Karas y Schuller 2021: LSTM y SVM con PCA 90 % sobre 15 conjuntos de características, fusionadas por mínimos cuadrados.</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: LSTMs over 15 feature sets, fused by least squares.</source>
      <translation>Karas y Schuller 2021: LSTM sobre 15 conjuntos de características, fusionadas por mínimos cuadrados.</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: LSTMs with PCA 90% and SVMs with PCA 90% over 15 feature sets, fused by least squares.</source>
      <translation>Karas y Schuller 2021: LSTM con PCA 90 % y SVM con PCA 90 % sobre 15 conjuntos de características, fusionadas por mínimos cuadrados.</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: LSTMs with PCA 90% over 15 feature sets, fused by least squares.</source>
      <translation>Karas y Schuller 2021: LSTM con PCA 90 % sobre 15 conjuntos de características, fusionadas por mínimos cuadrados.</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: LSTMs with PCA 95% over 15 feature sets, fused by least squares.</source>
      <translation>Karas y Schuller 2021: LSTM con PCA 95 % sobre 15 conjuntos de características, fusionadas por mínimos cuadrados.</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: SVMs over 15 feature sets, fused by least squares.</source>
      <translation>Karas y Schuller 2021: SVM sobre 15 conjuntos de características, fusionadas por mínimos cuadrados.</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: SVMs with PCA 90% over 15 feature sets, fused by least squares.</source>
      <translation>Karas y Schuller 2021: SVM con PCA 90 % sobre 15 conjuntos de características, fusionadas por mínimos cuadrados.</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: SVMs with PCA 95% over 15 feature sets, fused by least squares.</source>
      <translation>Karas y Schuller 2021: SVM con PCA 95 % sobre 15 conjuntos de características, fusionadas por mínimos cuadrados.</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>Conservar</translation>
    </message>
    <message>
      <source>Keep it anyway</source>
      <translation>Conservar de todos modos</translation>
    </message>
    <message>
      <source>Keep my recordings</source>
      <translation>Conservar mis grabaciones</translation>
    </message>
    <message>
      <source>Keep recordings</source>
      <translation>Conservar grabaciones</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>Conservadas</translation>
    </message>
    <message>
      <source>Kept in “{name}”, without any sound.</source>
      <translation>Guardado en «{name}», sin ningún sonido.</translation>
    </message>
    <message>
      <source>Kept recordings with a laboratory result: {count}.</source>
      <translation>Grabaciones conservadas con resultado de laboratorio: {count}.</translation>
    </message>
    <message>
      <source>Kernel ridge regression on the mean voice quality and resonances of a sustained vowel.</source>
      <translation>Regresión ridge con núcleo sobre la calidad media de la voz y las resonancias de una vocal sostenida.</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>Tecla</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <source>Krippendorff's alpha is {alpha}.</source>
      <translation>El alfa de Krippendorff es {alpha}.</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>Etiqueta</translation>
    </message>
    <message>
      <source>Labelled as</source>
      <translation>Etiqueta</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Etiquetas</translation>
    </message>
    <message>
      <source>Labels that people gave in the place of imported ones</source>
      <translation>Etiquetas que personas dieron en lugar de las importadas</translation>
    </message>
    <message>
      <source>Labels that people gave in the place of other, imported ones: {count:d}.</source>
      <translation>Etiquetas que personas dieron en lugar de otras importadas: {count:d}.</translation>
    </message>
    <message>
      <source>Laboratory</source>
      <translation>Laboratorio</translation>
    </message>
    <message>
      <source>Laboratory results: {name}</source>
      <translation>Resultados de laboratorio: {name}</translation>
    </message>
    <message>
      <source>Laboratory results: {positives} positive, {negatives} negative.</source>
      <translation>Resultados de laboratorio: {positives} positivos, {negatives} negativos.</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Large text</source>
      <translation>Letra grande</translation>
    </message>
    <message>
      <source>Laying out the map</source>
      <translation>Disponiendo el mapa</translation>
    </message>
    <message>
      <source>Learn from</source>
      <translation>Aprender de</translation>
    </message>
    <message>
      <source>Learning curve</source>
      <translation>Curva de aprendizaje</translation>
    </message>
    <message>
      <source>Least certain first</source>
      <translation>Más dudosas primero</translation>
    </message>
    <message>
      <source>Leave Tussis listening through a night or a day, and it counts the coughs. After a few days you can see whether they are getting fewer, and print one page for your doctor.</source>
      <translation>Deje a Tussis escuchando una noche o un día, y contará las toses. Tras unos días verá si van a menos, y podrá imprimir una página para su médico.</translation>
    </message>
    <message>
      <source>Leave empty to keep it</source>
      <translation>Déjelo vacío para conservarlo</translation>
    </message>
    <message>
      <source>Left here</source>
      <translation>Se marcharon aquí</translation>
    </message>
    <message>
      <source>Left out: {kinds}.</source>
      <translation>Omitidas: {kinds}.</translation>
    </message>
    <message>
      <source>Legend</source>
      <translation>Leyenda</translation>
    </message>
    <message>
      <source>Length: {seconds:.1f} s.</source>
      <translation>Duración: {seconds:.1f} s.</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Nivel</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>Licencia</translation>
    </message>
    <message>
      <source>Like you, all of them reported symptoms.</source>
      <translation>Como usted, todos indicaron síntomas.</translation>
    </message>
    <message>
      <source>Likelihood</source>
      <translation>Probabilidad</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>Limitaciones</translation>
    </message>
    <message>
      <source>Listen to them, and exclude those that are wrong.</source>
      <translation>Escúchelas y excluya las erróneas.</translation>
    </message>
    <message>
      <source>Listened from {start} to {stop}. Coughs: {count:,}.</source>
      <translation>Escucha de {start} a {stop}. Toses: {count:,}.</translation>
    </message>
    <message>
      <source>Listening to the room, and keeping nothing.</source>
      <translation>Se está midiendo la sala, sin guardar nada.</translation>
    </message>
    <message>
      <source>Listening to the room. Please keep quiet</source>
      <translation>Escuchando la sala. Guarde silencio</translation>
    </message>
    <message>
      <source>Lists the labels that other people's recordings speak against.</source>
      <translation>Muestra las etiquetas que las grabaciones de otras personas contradicen.</translation>
    </message>
    <message>
      <source>Lists the recordings that sound like nobody else's.</source>
      <translation>Muestra las grabaciones que no suenan como las de nadie más.</translation>
    </message>
    <message>
      <source>Little of what it learnt is shown to hold outside its own study, so a recording moves your figure little.</source>
      <translation>Poco de lo que aprendió se ha demostrado fuera de su propio estudio, así que una grabación cambia poco su cifra.</translation>
    </message>
    <message>
      <source>Local prevalence</source>
      <translation>Prevalencia local</translation>
    </message>
    <message>
      <source>Lock as the reference</source>
      <translation>Bloquear como referencia</translation>
    </message>
    <message>
      <source>Lock the imported labels</source>
      <translation>Bloquear las etiquetas importadas</translation>
    </message>
    <message>
      <source>Lock the imported values as the reference</source>
      <translation>Bloquear los valores importados como referencia</translation>
    </message>
    <message>
      <source>Log loss, where lower is better: {before} with the model's own calibration, and {after} with this site's, cross-validated. The gain is {gain}.</source>
      <translation>Pérdida logarítmica (menos es mejor): {before} con la calibración del modelo y {after} con la de este centro, con validación cruzada. La mejora es {gain}.</translation>
    </message>
    <message>
      <source>Log the consent, and record</source>
      <translation>Registrar el consentimiento y grabar</translation>
    </message>
    <message>
      <source>Logistic regression on nine yes-or-no answers, with no audio.</source>
      <translation>Regresión logística sobre nueve respuestas de sí o no, sin audio.</translation>
    </message>
    <message>
      <source>Look again</source>
      <translation>Buscar de nuevo</translation>
    </message>
    <message>
      <source>Look for what else differs.</source>
      <translation>Busque qué más es distinto.</translation>
    </message>
    <message>
      <source>Looking</source>
      <translation>Buscando</translation>
    </message>
    <message>
      <source>Looking for copies</source>
      <translation>Buscando copias</translation>
    </message>
    <message>
      <source>Looking…</source>
      <translation>Buscando…</translation>
    </message>
    <message>
      <source>Loop</source>
      <translation>Repetir</translation>
    </message>
    <message>
      <source>Loss of smell</source>
      <translation>Pérdida del olfato</translation>
    </message>
    <message>
      <source>Lowers the score</source>
      <translation>Baja la puntuación</translation>
    </message>
    <message>
      <source>M&amp;ore</source>
      <translation>Má&amp;s</translation>
    </message>
    <message>
      <source>Make a model from your own recordings</source>
      <translation>Cree un modelo con sus propias grabaciones</translation>
    </message>
    <message>
      <source>Make the map</source>
      <translation>Crear el mapa</translation>
    </message>
    <message>
      <source>Make the sound as in the model's training data.</source>
      <translation>Haga el sonido como en los datos de entrenamiento del modelo.</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <source>Mean ROC curves of each class against the rest</source>
      <translation>Curvas ROC medias de cada clase frente al resto</translation>
    </message>
    <message>
      <source>Mean absolute error</source>
      <translation>Error absoluto medio</translation>
    </message>
    <message>
      <source>Mean probability given</source>
      <translation>Probabilidad media asignada</translation>
    </message>
    <message>
      <source>Mean width of that interval</source>
      <translation>Anchura media de ese intervalo</translation>
    </message>
    <message>
      <source>Meaning of {word}</source>
      <translation>Significado de {word}</translation>
    </message>
    <message>
      <source>Member</source>
      <translation>Submodelo</translation>
    </message>
    <message>
      <source>Members</source>
      <translation>Submodelos</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Unir</translation>
    </message>
    <message>
      <source>Microphone</source>
      <translation>Micrófono</translation>
    </message>
    <message>
      <source>Minutes added: {minutes:,.1f}. Coughs in them: {coughs:,}.</source>
      <translation>Minutos añadidos: {minutes:,.1f}. Toses en ellos: {coughs:,}.</translation>
    </message>
    <message>
      <source>Minutes with no signal, which count as not listening: {minutes:,.1f}.</source>
      <translation>Minutos sin señal, que cuentan como no escuchados: {minutes:,.1f}.</translation>
    </message>
    <message>
      <source>Missing files</source>
      <translation>Archivos que faltan</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Model card</source>
      <translation>Ficha del modelo</translation>
    </message>
    <message>
      <source>Model disagrees first</source>
      <translation>Discrepancias primero</translation>
    </message>
    <message>
      <source>Model name</source>
      <translation>Nombre del modelo</translation>
    </message>
    <message>
      <source>Model to score with</source>
      <translation>Modelo con el que puntuar</translation>
    </message>
    <message>
      <source>Model: {name}.</source>
      <translation>Modelo: {name}.</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelos</translation>
    </message>
    <message>
      <source>Models that were trained on this person, which are for you to train again or delete:</source>
      <translation>Modelos entrenados con esta persona, que usted debe volver a entrenar o borrar:</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Más</translation>
    </message>
    <message>
      <source>More coughs than before.</source>
      <translation>Más toses que antes.</translation>
    </message>
    <message>
      <source>Most like {name}</source>
      <translation>Las más parecidas a {name}</translation>
    </message>
    <message>
      <source>Move them to training</source>
      <translation>Pasarlas al entrenamiento</translation>
    </message>
    <message>
      <source>Much of what moves it lies outside the sound, so the model may be hearing the room, the microphone or the cut.</source>
      <translation>Gran parte de lo que la mueve está fuera del sonido, así que el modelo quizá oye la sala, el micrófono o el corte.</translation>
    </message>
    <message>
      <source>Muscle pain</source>
      <translation>Dolor muscular</translation>
    </message>
    <message>
      <source>My diary</source>
      <translation>Mi diario</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Name for {heading}</source>
      <translation>Nombre para {heading}</translation>
    </message>
    <message>
      <source>Nearly all the negatives were healthy, so nothing shows that the model tells COVID-19 from flu or a cold.</source>
      <translation>Casi ninguna persona del grupo de comparación estaba enferma, así que nada demuestra que el modelo distinga la COVID-19 de la gripe o de un resfriado.</translation>
    </message>
    <message>
      <source>Need more time?</source>
      <translation>¿Necesita más tiempo?</translation>
    </message>
    <message>
      <source>Negative</source>
      <translation>Negativo</translation>
    </message>
    <message>
      <source>Negative recordings</source>
      <translation>Grabaciones negativas</translation>
    </message>
    <message>
      <source>Negative, scored high</source>
      <translation>Negativas, puntuación alta</translation>
    </message>
    <message>
      <source>Negative, scored low</source>
      <translation>Negativas, puntuación baja</translation>
    </message>
    <message>
      <source>Neither</source>
      <translation>Ninguno de los dos</translation>
    </message>
    <message>
      <source>Neither is shown to be better.</source>
      <translation>No se demuestra que ninguno sea mejor.</translation>
    </message>
    <message>
      <source>Neither: use only models without openSMILE</source>
      <translation>Ninguna de las dos: usar solo modelos sin openSMILE</translation>
    </message>
    <message>
      <source>Nested cross-validation with {outer:d} outer and up to {inner:d} inner folds, repeated {repeats:d} times.</source>
      <translation>Validación cruzada anidada con {outer:d} pliegues externos y hasta {inner:d} internos, repetida {repeats:d} veces.</translation>
    </message>
    <message>
      <source>Nested cross-validation with {outer:d} outer and up to {inner:d} inner folds.</source>
      <translation>Validación cruzada anidada con {outer:d} pliegues externos y hasta {inner:d} internos.</translation>
    </message>
    <message>
      <source>Nested evaluation</source>
      <translation>Evaluación anidada</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>Nunca</translation>
    </message>
    <message>
      <source>New confusion</source>
      <translation>Confusión reciente</translation>
    </message>
    <message>
      <source>New label…</source>
      <translation>Nueva etiqueta…</translation>
    </message>
    <message>
      <source>New tier…</source>
      <translation>Nuevo nivel…</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <source>No</source>
      <translation>No</translation>
    </message>
    <message>
      <source>No PIN is set. Run: tussis kiosk --reset-pin</source>
      <translation>No hay ningún PIN. Ejecute: tussis kiosk --reset-pin</translation>
    </message>
    <message>
      <source>No answer</source>
      <translation>Sin respuesta</translation>
    </message>
    <message>
      <source>No check for me</source>
      <translation>No quiero la prueba</translation>
    </message>
    <message>
      <source>No clear change: the difference could be chance.</source>
      <translation>Sin cambio claro: la diferencia podría ser casual.</translation>
    </message>
    <message>
      <source>No consent of “{speaker}” to the present text is logged.</source>
      <translation>No consta el consentimiento de «{speaker}» al texto actual.</translation>
    </message>
    <message>
      <source>No cough stood out from the room, which is at {room:.0f} dB. Put the microphone within 30 cm of the mouth, turn its level up, and check again.</source>
      <translation>Ninguna tos destacó sobre la sala, que está a {room:.0f} dB. Ponga el micrófono a menos de 30 cm de la boca, suba su nivel y repita la prueba.</translation>
    </message>
    <message>
      <source>No cough was heard.</source>
      <translation>No se oyó ninguna tos.</translation>
    </message>
    <message>
      <source>No label is doubtful. The features predict this label with an AUC of {auc}.</source>
      <translation>Ninguna etiqueta es sospechosa. Las características predicen esta etiqueta con un AUC de {auc}.</translation>
    </message>
    <message>
      <source>No listening is stored for this day.</source>
      <translation>No hay escucha guardada para este día.</translation>
    </message>
    <message>
      <source>No microphone was found. Plug one in, and look again.</source>
      <translation>No se encontró ningún micrófono. Conecte uno y busque de nuevo.</translation>
    </message>
    <message>
      <source>No model asks for “{name}”. They ask for: {asked}.</source>
      <translation>Ningún modelo pregunta por «{name}». Preguntan por: {asked}.</translation>
    </message>
    <message>
      <source>No model named “{name}” is installed. The bundled models cannot be removed.</source>
      <translation>No hay instalado ningún modelo llamado «{name}». Los modelos incluidos no se pueden quitar.</translation>
    </message>
    <message>
      <source>No printer</source>
      <translation>Sin impresora</translation>
    </message>
    <message>
      <source>No recording can tell how serious this is, so the check ends here.</source>
      <translation>Ninguna grabación puede decir lo grave que es, así que la prueba termina aquí.</translation>
    </message>
    <message>
      <source>No recording is shown. Change the filter, or add some.</source>
      <translation>No se muestra ninguna grabación. Cambie el filtro o añada alguna.</translation>
    </message>
    <message>
      <source>No recording stands out from the rest.</source>
      <translation>Ninguna grabación destaca entre las demás.</translation>
    </message>
    <message>
      <source>No recording was marked by two of them.</source>
      <translation>Ninguna grabación fue marcada por dos de ellos.</translation>
    </message>
    <message>
      <source>No recordings are kept now. Set a period under “Keep recordings” in Settings.</source>
      <translation>Ahora no se conservan grabaciones. Fije un plazo para ello en Ajustes.</translation>
    </message>
    <message>
      <source>No recordings are kept.</source>
      <translation>No hay grabaciones conservadas.</translation>
    </message>
    <message>
      <source>No region of yours follows this one within {seconds} s.</source>
      <translation>Ninguna región suya sigue a esta en {seconds} s.</translation>
    </message>
    <message>
      <source>No result</source>
      <translation>Sin resultado</translation>
    </message>
    <message>
      <source>No second collection of vowels with cold labels was at hand, so it has been tested on no other.</source>
      <translation>No se disponía de una segunda colección de vocales con etiquetas de resfriado, así que no se ha probado con ninguna otra.</translation>
    </message>
    <message>
      <source>No single part moves it.</source>
      <translation>Ninguna parte por sí sola la mueve.</translation>
    </message>
    <message>
      <source>No steady “aah” was heard.</source>
      <translation>No se oyó un «aaa» sostenido.</translation>
    </message>
    <message>
      <source>No symptoms</source>
      <translation>Sin síntomas</translation>
    </message>
    <message>
      <source>No test</source>
      <translation>Sin prueba</translation>
    </message>
    <message>
      <source>No value</source>
      <translation>Sin valor</translation>
    </message>
    <message>
      <source>No visit has these codes ({count}): {codes}</source>
      <translation>Ninguna visita tiene estos códigos ({count}): {codes}</translation>
    </message>
    <message>
      <source>No voice is heard here.</source>
      <translation>Aquí no se oye ninguna voz.</translation>
    </message>
    <message>
      <source>No voice was heard in the recording. Use your normal voice, not a whisper.</source>
      <translation>No se oyó ninguna voz en la grabación. Use su voz normal, sin susurrar.</translation>
    </message>
    <message>
      <source>No winner can be named. The figures of {names} may be too good: recordings that are now known to be of one person were not kept together in training and testing. Train or score again with today's speakers.</source>
      <translation>No se puede nombrar un ganador. Las cifras de {names} pueden ser demasiado buenas: grabaciones que ahora se sabe que son de una misma persona no se mantuvieron juntas al entrenar y probar. Entrene o puntúe de nuevo con los hablantes actuales.</translation>
    </message>
    <message>
      <source>Nobody was tested on these classes, so the figures leave them out: {names}.</source>
      <translation>No se probó a nadie de estas clases, así que las cifras no las incluyen: {names}.</translation>
    </message>
    <message>
      <source>Noises from ESC-10 (Piczak 2015), CC BY 3.0.</source>
      <translation>Ruidos de ESC-10 (Piczak 2015), CC BY 3.0.</translation>
    </message>
    <message>
      <source>None found</source>
      <translation>No se encontró ninguno</translation>
    </message>
    <message>
      <source>None is shown to be better than all the others.</source>
      <translation>No se ha demostrado que ninguno sea mejor que todos los demás.</translation>
    </message>
    <message>
      <source>None of the models was made for the sound “{sound}”.</source>
      <translation>Ninguno de los modelos está hecho para el sonido «{sound}».</translation>
    </message>
    <message>
      <source>None of these</source>
      <translation>Ninguno de estos</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>Aún ninguna</translation>
    </message>
    <message>
      <source>Not counting just now.</source>
      <translation>Ahora no se está contando.</translation>
    </message>
    <message>
      <source>Not in this table</source>
      <translation>No está en esta tabla</translation>
    </message>
    <message>
      <source>Not listening</source>
      <translation>Sin escuchar</translation>
    </message>
    <message>
      <source>Not saved. {reason}</source>
      <translation>No se guardó. {reason}</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Nota</translation>
    </message>
    <message>
      <source>Nothing above 4 kHz</source>
      <translation>Nada por encima de 4 kHz</translation>
    </message>
    <message>
      <source>Nothing above 5.5 kHz</source>
      <translation>Nada por encima de 5,5 kHz</translation>
    </message>
    <message>
      <source>Nothing above 8 kHz</source>
      <translation>Nada por encima de 8 kHz</translation>
    </message>
    <message>
      <source>Nothing is recorded until you tap Start.</source>
      <translation>No se graba nada hasta que toque el botón de inicio.</translation>
    </message>
    <message>
      <source>Nothing was found.</source>
      <translation>No se encontró nada.</translation>
    </message>
    <message>
      <source>Nothing was heard.</source>
      <translation>No se oyó nada.</translation>
    </message>
    <message>
      <source>Nothing was noted.</source>
      <translation>No se anotó nada.</translation>
    </message>
    <message>
      <source>Now cough three times, from where visitors stand. Heard: {count}</source>
      <translation>Ahora tosa tres veces, desde donde se ponen los visitantes. Oídas: {count}</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Número</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Observed share of positives</source>
      <translation>Proporción observada de positivos</translation>
    </message>
    <message>
      <source>Of</source>
      <translation>De</translation>
    </message>
    <message>
      <source>On other collections</source>
      <translation>En otras colecciones</translation>
    </message>
    <message>
      <source>On the latest {count} visits, the new model has AUC {new}, and the pinned one {pinned}. The difference is {lead}.</source>
      <translation>En las últimas {count} visitas, el modelo nuevo tiene un AUC de {new}, y el fijado {pinned}. La diferencia es {lead}.</translation>
    </message>
    <message>
      <source>Once more</source>
      <translation>Otra vez</translation>
    </message>
    <message>
      <source>One predicts “{first}”, and the other “{other}”.</source>
      <translation>Uno predice «{first}» y el otro «{other}».</translation>
    </message>
    <message>
      <source>One recording here means a visit, with whichever sounds one person gave that day, and one take of each.</source>
      <translation>Aquí una grabación equivale a una visita, con los sonidos que una persona aportó ese día y una toma de cada uno.</translation>
    </message>
    <message>
      <source>One to three weeks</source>
      <translation>De una a tres semanas</translation>
    </message>
    <message>
      <source>Only one of them knows these classes: {names}.</source>
      <translation>Solo uno de ellos conoce estas clases: {names}.</translation>
    </message>
    <message>
      <source>Only other people</source>
      <translation>Solo otras personas</translation>
    </message>
    <message>
      <source>Open a project</source>
      <translation>Abrir un proyecto</translation>
    </message>
    <message>
      <source>Open a recipe</source>
      <translation>Abrir una receta</translation>
    </message>
    <message>
      <source>Open a recording</source>
      <translation>Abrir una grabación</translation>
    </message>
    <message>
      <source>Open another project…</source>
      <translation>Abrir otro proyecto…</translation>
    </message>
    <message>
      <source>Opening</source>
      <translation>Abriendo</translation>
    </message>
    <message>
      <source>Order</source>
      <translation>Orden</translation>
    </message>
    <message>
      <source>Other recordings with a speaker id that {name} was trained on</source>
      <translation>Otras grabaciones con un identificador de persona con el que se entrenó {name}</translation>
    </message>
    <message>
      <source>Other rooms</source>
      <translation>Otras salas</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Desenlace</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>Atípicas</translation>
    </message>
    <message>
      <source>Outside the sound</source>
      <translation>Fuera del sonido</translation>
    </message>
    <message>
      <source>Over a desk</source>
      <translation>Sobre un escritorio</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>Vista general</translation>
    </message>
    <message>
      <source>Own model</source>
      <translation>Modelo propio</translation>
    </message>
    <message>
      <source>Pairs from the same {strata}, in ordinary rooms</source>
      <translation>Pares con el mismo valor de «{strata}», en salas corrientes</translation>
    </message>
    <message>
      <source>Part of the report is gone</source>
      <translation>Se ha eliminado parte del informe</translation>
    </message>
    <message>
      <source>Participant's code</source>
      <translation>Código del participante</translation>
    </message>
    <message>
      <source>People</source>
      <translation>Personas</translation>
    </message>
    <message>
      <source>People knew their own status when they answered, which may have coloured their answers.</source>
      <translation>Las personas conocían su estado al responder, lo que pudo influir en sus respuestas.</translation>
    </message>
    <message>
      <source>People learnt from</source>
      <translation>Personas para aprender</translation>
    </message>
    <message>
      <source>People who have different labels on one day, or with no date</source>
      <translation>Personas con etiquetas distintas el mismo día, o sin fecha</translation>
    </message>
    <message>
      <source>People with any symptom, same month</source>
      <translation>Personas con algún síntoma, mismo mes</translation>
    </message>
    <message>
      <source>Percent of those who answered</source>
      <translation>Porcentaje de quienes respondieron</translation>
    </message>
    <message>
      <source>Pitch</source>
      <translation>Tono</translation>
    </message>
    <message>
      <source>Pitch: median {median:.0f} Hz, mostly from {low:.0f} to {high:.0f} Hz</source>
      <translation>Tono: mediana de {median:.0f} Hz, en su mayoría de {low:.0f} a {high:.0f} Hz</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Reproducir</translation>
    </message>
    <message>
      <source>Played in</source>
      <translation>Condición</translation>
    </message>
    <message>
      <source>Point your phone’s camera at the pattern. It holds your advice, and needs no internet.</source>
      <translation>Apunte la cámara de su móvil al dibujo. Contiene sus consejos y no necesita internet.</translation>
    </message>
    <message>
      <source>Point {number} of {count}</source>
      <translation>Punto {number} de {count}</translation>
    </message>
    <message>
      <source>Positive</source>
      <translation>Positivo</translation>
    </message>
    <message>
      <source>Positive recordings</source>
      <translation>Grabaciones positivas</translation>
    </message>
    <message>
      <source>Positive, scored high</source>
      <translation>Positivas, puntuación alta</translation>
    </message>
    <message>
      <source>Positive, scored low</source>
      <translation>Positivas, puntuación baja</translation>
    </message>
    <message>
      <source>Predict</source>
      <translation>Predecir</translation>
    </message>
    <message>
      <source>Predicted from</source>
      <translation>Predicho a partir de</translation>
    </message>
    <message>
      <source>Predicted share of positives</source>
      <translation>Proporción prevista de positivos</translation>
    </message>
    <message>
      <source>Predictive values</source>
      <translation>Valores predictivos</translation>
    </message>
    <message>
      <source>Press Save to keep this check.</source>
      <translation>Guarde para conservar esta prueba.</translation>
    </message>
    <message>
      <source>Prevalence</source>
      <translation>Prevalencia</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>Imprimir</translation>
    </message>
    <message>
      <source>Printed on {day}.</source>
      <translation>Impreso el {day}.</translation>
    </message>
    <message>
      <source>Printer</source>
      <translation>Impresora</translation>
    </message>
    <message>
      <source>Probability given to a class</source>
      <translation>Probabilidad asignada a una clase</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progreso</translation>
    </message>
    <message>
      <source>Project</source>
      <translation>Proyecto</translation>
    </message>
    <message>
      <source>Project Coswara, IISc Bangalore (Sharma et al., Interspeech 2020), CC BY 4.0.</source>
      <translation>Proyecto Coswara, IISc Bangalore (Sharma et al., Interspeech 2020), CC BY 4.0.</translation>
    </message>
    <message>
      <source>Projects (*{project_suffix})</source>
      <translation>Proyectos (*{project_suffix})</translation>
    </message>
    <message>
      <source>Prompts</source>
      <translation>Indicaciones</translation>
    </message>
    <message>
      <source>Proposed coughs: {count:,}. Press A to accept one, or X to reject it.</source>
      <translation>Toses propuestas: {count:,}. Pulse A para aceptar una o X para rechazarla.</translation>
    </message>
    <message>
      <source>Protocol</source>
      <translation>Protocolo</translation>
    </message>
    <message>
      <source>Put all of a person's recordings in one split.</source>
      <translation>Ponga todas las grabaciones de una persona en una sola partición.</translation>
    </message>
    <message>
      <source>QR code</source>
      <translation>Código QR</translation>
    </message>
    <message>
      <source>Quality: clear.</source>
      <translation>Calidad: clara.</translation>
    </message>
    <message>
      <source>Quality: usable, with {flaws}.</source>
      <translation>Calidad: utilizable, con {flaws}.</translation>
    </message>
    <message>
      <source>ROC curve</source>
      <translation>Curva ROC</translation>
    </message>
    <message>
      <source>ROC curve with AUC {auc}</source>
      <translation>Curva ROC con AUC {auc}</translation>
    </message>
    <message>
      <source>ROC curves</source>
      <translation>Curvas ROC</translation>
    </message>
    <message>
      <source>Raises the score</source>
      <translation>Sube la puntuación</translation>
    </message>
    <message>
      <source>Rank correlation</source>
      <translation>Correlación de rangos</translation>
    </message>
    <message>
      <source>Re-encoded, quieter or trimmed copies of another recording</source>
      <translation>Copias recodificadas, más bajas o recortadas de otra grabación</translation>
    </message>
    <message>
      <source>Read aloud</source>
      <translation>Leer en voz alta</translation>
    </message>
    <message>
      <source>Read the questions and instructions aloud</source>
      <translation>Leer en voz alta las preguntas y las instrucciones</translation>
    </message>
    <message>
      <source>Read this aloud</source>
      <translation>Lea esto en voz alta</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>Lectura</translation>
    </message>
    <message>
      <source>Reading the files</source>
      <translation>Leyendo los archivos</translation>
    </message>
    <message>
      <source>Reading {name}</source>
      <translation>Leyendo {name}</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>Motivo</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Exhaustividad</translation>
    </message>
    <message>
      <source>Recipe</source>
      <translation>Receta</translation>
    </message>
    <message>
      <source>Recipes (*.toml)</source>
      <translation>Recetas (*.toml)</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>Grabar</translation>
    </message>
    <message>
      <source>Record again</source>
      <translation>Grabar de nuevo</translation>
    </message>
    <message>
      <source>Record again close to the microphone, in a quiet place with no talk, television or radio.</source>
      <translation>Grabe de nuevo cerca del micrófono, en un lugar tranquilo sin conversaciones, televisión ni radio.</translation>
    </message>
    <message>
      <source>Record at {lowest_rate:g} kHz or more, and not over a telephone line or a Bluetooth headset.</source>
      <translation>Grabe a {lowest_rate:g} kHz o más, y no por una línea telefónica ni con auriculares Bluetooth.</translation>
    </message>
    <message>
      <source>Record participants</source>
      <translation>Grabar participantes</translation>
    </message>
    <message>
      <source>Record participants…</source>
      <translation>Grabar participantes…</translation>
    </message>
    <message>
      <source>Record them again, if you can.</source>
      <translation>Grábelas de nuevo, si puede.</translation>
    </message>
    <message>
      <source>Record, cut and save both classes in the same way.</source>
      <translation>Grabe, corte y guarde ambas clases de la misma manera.</translation>
    </message>
    <message>
      <source>Record: {sound}</source>
      <translation>Grabar: {sound}</translation>
    </message>
    <message>
      <source>Recording</source>
      <translation>Grabación</translation>
    </message>
    <message>
      <source>Recording and playback need the PortAudio library. Install it (on Debian or Ubuntu: sudo apt install libportaudio2) and start Tussis again. You can still open a file.</source>
      <translation>Para grabar y reproducir hace falta la biblioteca PortAudio. Instálela (en Debian o Ubuntu: sudo apt install libportaudio2) y reinicie Tussis. Aun así puede abrir un archivo.</translation>
    </message>
    <message>
      <source>Recording {id}</source>
      <translation>Grabación {id}</translation>
    </message>
    <message>
      <source>Recordings</source>
      <translation>Grabaciones</translation>
    </message>
    <message>
      <source>Recordings are kept for {period}, so enough must come together in that time.</source>
      <translation>Las grabaciones se conservan {period}, así que hay que reunir suficientes en ese plazo.</translation>
    </message>
    <message>
      <source>Recordings have left the project, so make the map again.</source>
      <translation>Se han retirado grabaciones del proyecto, así que vuelva a crear el mapa.</translation>
    </message>
    <message>
      <source>Recordings in ordinary rooms</source>
      <translation>Grabaciones en salas corrientes</translation>
    </message>
    <message>
      <source>Recordings in which the sound “{sound}” is not heard</source>
      <translation>Grabaciones en las que no se oye el sonido «{sound}»</translation>
    </message>
    <message>
      <source>Recordings kept of {speaker}: {count}.</source>
      <translation>Grabaciones conservadas de {speaker}: {count}.</translation>
    </message>
    <message>
      <source>Recordings labelled: {count:,}.</source>
      <translation>Grabaciones etiquetadas: {count:,}.</translation>
    </message>
    <message>
      <source>Recordings of a class that fewer than five people have</source>
      <translation>Grabaciones de una clase que tienen menos de cinco personas</translation>
    </message>
    <message>
      <source>Recordings on the map: {count:,}.</source>
      <translation>Grabaciones en el mapa: {count:,}.</translation>
    </message>
    <message>
      <source>Recordings removed from the project: {count:,}. Audio files deleted: {deleted:,}. Their labels, regions, answers and consent are gone too, and the cache of features is emptied.</source>
      <translation>Grabaciones quitadas del proyecto: {count:,}. Archivos de audio borrados: {deleted:,}. También se han quitado sus etiquetas, regiones, respuestas y consentimiento, y se ha vaciado la caché de características.</translation>
    </message>
    <message>
      <source>Recordings searched: {count:,}. Coughs found: {coughs:,}.</source>
      <translation>Grabaciones examinadas: {count:,}. Toses halladas: {coughs:,}.</translation>
    </message>
    <message>
      <source>Recordings that appear with different labels</source>
      <translation>Grabaciones que aparecen con etiquetas distintas</translation>
    </message>
    <message>
      <source>Recordings that are gone: {count:,} ({names}).</source>
      <translation>Grabaciones que faltan: {count:,} ({names}).</translation>
    </message>
    <message>
      <source>Recordings that are too short</source>
      <translation>Grabaciones demasiado cortas</translation>
    </message>
    <message>
      <source>Recordings that at least two were sure of: {shared:,}. They disagree on {count:,}.</source>
      <translation>Grabaciones de las que al menos dos estaban seguros: {shared:,}. Discrepan en {count:,}.</translation>
    </message>
    <message>
      <source>Recordings that have changed: {count:,} ({names}).</source>
      <translation>Grabaciones que han cambiado: {count:,} ({names}).</translation>
    </message>
    <message>
      <source>Recordings that you have excluded</source>
      <translation>Grabaciones que usted ha excluido</translation>
    </message>
    <message>
      <source>Recordings that {name} was trained on</source>
      <translation>Grabaciones con las que se entrenó {name}</translation>
    </message>
    <message>
      <source>Recordings were played again in simulated conditions that training did not use. The rank correlation compares their scores with those as recorded, and the shift is that of the mean, in standard deviations. Both count the recordings that screening would refuse too.</source>
      <translation>Las grabaciones se reprodujeron en condiciones simuladas que el entrenamiento no usó. La correlación de rangos compara sus puntuaciones con las originales, y el desplazamiento es el de la media, en desviaciones típicas. Ambos cuentan también las grabaciones que el cribado rechazaría.</translation>
    </message>
    <message>
      <source>Recordings whose copy has another label: {count:,}.</source>
      <translation>Grabaciones cuya copia tiene otra etiqueta: {count:,}.</translation>
    </message>
    <message>
      <source>Recordings with a copy in another split</source>
      <translation>Grabaciones con una copia en otra partición</translation>
    </message>
    <message>
      <source>Recordings with a row: {count:,}.</source>
      <translation>Grabaciones con una fila: {count:,}.</translation>
    </message>
    <message>
      <source>Recordings written to {path}: {count}. The station cannot delete these copies: do so by the date in their table.</source>
      <translation>Grabaciones escritas en {path}: {count}. La estación no puede borrar estas copias: hágalo antes de la fecha que figura en su tabla.</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <source>Regions</source>
      <translation>Regiones</translation>
    </message>
    <message>
      <source>Regions (*.txt *.TextGrid *.eaf)</source>
      <translation>Regiones (*.txt *.TextGrid *.eaf)</translation>
    </message>
    <message>
      <source>Regions ({count:,})</source>
      <translation>Regiones ({count:,})</translation>
    </message>
    <message>
      <source>Regions added: {count:,}.</source>
      <translation>Regiones añadidas: {count:,}.</translation>
    </message>
    <message>
      <source>Regions: {tier}</source>
      <translation>Regiones: {tier}</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>Rechazar</translation>
    </message>
    <message>
      <source>Remoteness</source>
      <translation>Lejanía</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Remove the model</source>
      <translation>Quitar el modelo</translation>
    </message>
    <message>
      <source>Remove this from the diary? That cannot be undone.</source>
      <translation>¿Quitar esto del diario? No se puede deshacer.</translation>
    </message>
    <message>
      <source>Remove “{name}”?</source>
      <translation>¿Quitar «{name}»?</translation>
    </message>
    <message>
      <source>Rename an annotator</source>
      <translation>Renombrar a un anotador</translation>
    </message>
    <message>
      <source>Repeat</source>
      <translation>Repetir</translation>
    </message>
    <message>
      <source>Repeating</source>
      <translation>Repitiendo</translation>
    </message>
    <message>
      <source>Repeats run {number}</source>
      <translation>Repite la ejecución {number}</translation>
    </message>
    <message>
      <source>Replace the results that it contradicts</source>
      <translation>Sustituir los resultados que contradice</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <source>Report on several stations…</source>
      <translation>Informe de varias estaciones…</translation>
    </message>
    <message>
      <source>Reported symptoms: none.</source>
      <translation>Síntomas indicados: ninguno.</translation>
    </message>
    <message>
      <source>Reported symptoms: {listed}.</source>
      <translation>Síntomas indicados: {listed}.</translation>
    </message>
    <message>
      <source>Required</source>
      <translation>Obligatorio</translation>
    </message>
    <message>
      <source>Restore them from a backup, or save them in another format.</source>
      <translation>Restáurelos desde una copia de seguridad o guárdelos en otro formato.</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Resultados</translation>
    </message>
    <message>
      <source>Results imported: {count}.</source>
      <translation>Resultados importados: {count}.</translation>
    </message>
    <message>
      <source>Ridge regression on each cough in the first layers of Whisper and of the sound classifier, for calls and voice messages.</source>
      <translation>Regresión ridge sobre cada tos en las primeras capas de Whisper y del clasificador de sonidos, para llamadas y mensajes de voz.</translation>
    </message>
    <message>
      <source>Ridge regression on each cough's modulation features, fused with one on the sound classifier's layers.</source>
      <translation>Regresión ridge sobre los rasgos de modulación de cada tos, fusionada con otra sobre las capas del clasificador de sonidos.</translation>
    </message>
    <message>
      <source>Ridge regression on each cough's modulation features, fused with one on the sound classifier's layers. It does not use openSMILE.</source>
      <translation>Regresión ridge sobre los rasgos de modulación de cada tos, fusionada con otra sobre las capas del clasificador de sonidos. No usa openSMILE.</translation>
    </message>
    <message>
      <source>Ridge regression on each cough's spectrum and the sound classifier's layers, for calls and voice messages.</source>
      <translation>Regresión ridge sobre el espectro de cada tos y las capas del clasificador de sonidos, para llamadas y mensajes de voz.</translation>
    </message>
    <message>
      <source>Right of the dotted line, {first} is ahead. A bar is a paired 95% interval, and one that crosses the line leaves it open.</source>
      <translation>A la derecha de la línea de puntos, {first} va por delante. Cada barra es un intervalo pareado del 95 %, y una que cruza la línea lo deja sin decidir.</translation>
    </message>
    <message>
      <source>Right when it scores negative</source>
      <translation>Acierta con puntuación baja</translation>
    </message>
    <message>
      <source>Right when it scores positive</source>
      <translation>Acierta con puntuación alta</translation>
    </message>
    <message>
      <source>Rooms and microphones</source>
      <translation>Salas y micrófonos</translation>
    </message>
    <message>
      <source>Root mean square error</source>
      <translation>Raíz del error cuadrático medio</translation>
    </message>
    <message>
      <source>Rows of people who have withdrawn: {count:,} ({names}).</source>
      <translation>Filas de personas que se han retirado: {count:,} ({names}).</translation>
    </message>
    <message>
      <source>Rows that lie in no recording of the project: {count:,}.</source>
      <translation>Filas que no caen en ninguna grabación del proyecto: {count:,}.</translation>
    </message>
    <message>
      <source>Rows whose features are not usable</source>
      <translation>Filas con características inservibles</translation>
    </message>
    <message>
      <source>Rows with no clear label</source>
      <translation>Filas sin etiqueta clara</translation>
    </message>
    <message>
      <source>Rows with no recording: {count:,} ({names}).</source>
      <translation>Filas sin grabación: {count:,} ({names}).</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ejecución</translation>
    </message>
    <message>
      <source>Run `{command}` ({megabytes} MB), or `{command} --from FOLDER` if you have the file.</source>
      <translation>Ejecute `{command}` ({megabytes} MB), o `{command} --from CARPETA` si tiene el archivo.</translation>
    </message>
    <message>
      <source>Run the audit</source>
      <translation>Iniciar la revisión</translation>
    </message>
    <message>
      <source>Run without {names}.</source>
      <translation>Ejecutado sin {names}.</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Ejecuciones</translation>
    </message>
    <message>
      <source>Runs and models</source>
      <translation>Ejecuciones y modelos</translation>
    </message>
    <message>
      <source>Runs that left this person out, whose reports have lost the part that listed them:</source>
      <translation>Ejecuciones que dejaron fuera a esta persona, de cuyos informes se ha eliminado la parte que la mencionaba:</translation>
    </message>
    <message>
      <source>Runs that used this person, whose models are for you to train again or delete:</source>
      <translation>Ejecuciones que usaron a esta persona, cuyos modelos debe entrenar de nuevo o eliminar:</translation>
    </message>
    <message>
      <source>S&amp;kip</source>
      <translation>&amp;Omitir</translation>
    </message>
    <message>
      <source>Sa&amp;ve recording…</source>
      <translation>G&amp;uardar grabación…</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Save a &amp;copy…</source>
      <translation>&amp;Guardar una copia…</translation>
    </message>
    <message>
      <source>Save a copy of the model</source>
      <translation>Guardar una copia del modelo</translation>
    </message>
    <message>
      <source>Save as &amp;PDF…</source>
      <translation>Guardar como &amp;PDF…</translation>
    </message>
    <message>
      <source>Save the picture…</source>
      <translation>Guardar la imagen…</translation>
    </message>
    <message>
      <source>Save the recording</source>
      <translation>Guardar la grabación</translation>
    </message>
    <message>
      <source>Save the result</source>
      <translation>Guardar el resultado</translation>
    </message>
    <message>
      <source>Save the weekly report…</source>
      <translation>Guardar el informe semanal…</translation>
    </message>
    <message>
      <source>Saved as AAC</source>
      <translation>Guardado como AAC</translation>
    </message>
    <message>
      <source>Saved as {path}, beside its report. Click a cell of the matrix to hear its clips.</source>
      <translation>Guardado como {path}, junto a su informe. Pulse una celda de la matriz para oír sus grabaciones.</translation>
    </message>
    <message>
      <source>Saved as {path}.</source>
      <translation>Guardado como {path}.</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Guardado.</translation>
    </message>
    <message>
      <source>Saving</source>
      <translation>Guardando</translation>
    </message>
    <message>
      <source>Say how long you have been coughing.</source>
      <translation>Indique cuánto tiempo lleva tosiendo.</translation>
    </message>
    <message>
      <source>Say what each column holds.</source>
      <translation>Indique qué contiene cada columna.</translation>
    </message>
    <message>
      <source>Say what each label means.</source>
      <translation>Indique qué significa cada etiqueta.</translation>
    </message>
    <message>
      <source>Say what “{word}” means.</source>
      <translation>Indique qué significa «{word}».</translation>
    </message>
    <message>
      <source>Say “aah”</source>
      <translation>Diga «aaa»</translation>
    </message>
    <message>
      <source>Say “aah” for five seconds.</source>
      <translation>Diga «aaa» durante cinco segundos.</translation>
    </message>
    <message>
      <source>Scaling the features</source>
      <translation>Escalando las características</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <source>Score every recording</source>
      <translation>Puntuar todas las grabaciones</translation>
    </message>
    <message>
      <source>Scored</source>
      <translation>Puntuadas</translation>
    </message>
    <message>
      <source>Scored high</source>
      <translation>Valor alto</translation>
    </message>
    <message>
      <source>Scored low</source>
      <translation>Valor bajo</translation>
    </message>
    <message>
      <source>Scores are kept as suggestions, apart from people's labels. Annotate can order the list by them.</source>
      <translation>Las puntuaciones se guardan como sugerencias, aparte de las etiquetas de las personas. «Anotar» puede ordenar la lista por ellas.</translation>
    </message>
    <message>
      <source>Scores that were stored before the laboratory results were known.</source>
      <translation>Puntuaciones guardadas antes de conocerse los resultados de laboratorio.</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Puntuando</translation>
    </message>
    <message>
      <source>Scoring without each part</source>
      <translation>Puntuando sin cada parte</translation>
    </message>
    <message>
      <source>Screen now uses {name}.</source>
      <translation>El cribado usa ahora {name}.</translation>
    </message>
    <message>
      <source>Screening</source>
      <translation>Cribado</translation>
    </message>
    <message>
      <source>Screening visits, {first} to {last}</source>
      <translation>Visitas de cribado, de {first} a {last}</translation>
    </message>
    <message>
      <source>Screening, not a diagnosis. {name}: {chance}, against an assumed {before}.</source>
      <translation>Cribado, no un diagnóstico. {name}: {chance}, frente a un supuesto de {before}.</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <source>Search, or filter: {example}</source>
      <translation>Buscar o filtrar: {example}</translation>
    </message>
    <message>
      <source>Seconds</source>
      <translation>Segundos</translation>
    </message>
    <message>
      <source>Seconds heard: {count}.</source>
      <translation>Segundos oídos: {count}.</translation>
    </message>
    <message>
      <source>See the result</source>
      <translation>Ver el resultado</translation>
    </message>
    <message>
      <source>See your recordings on a map</source>
      <translation>Vea sus grabaciones en un mapa</translation>
    </message>
    <message>
      <source>Seek medical care now if you have trouble breathing, chest pain, blue lips or confusion, or cough blood. See a doctor if you get worse, or if a cough lasts three weeks.</source>
      <translation>Busque atención médica ahora si tiene dificultad para respirar, dolor de pecho, labios azules o confusión, o tose sangre. Vaya al médico si empeora o si una tos dura tres semanas.</translation>
    </message>
    <message>
      <source>Select all that are shown</source>
      <translation>Seleccionar todas las mostradas</translation>
    </message>
    <message>
      <source>Selected features: {name}</source>
      <translation>Características seleccionadas: {name}</translation>
    </message>
    <message>
      <source>Selection</source>
      <translation>Selección</translation>
    </message>
    <message>
      <source>Selection removed none: when no feature scores above 0, all are kept.</source>
      <translation>La selección no quitó ninguna: si ninguna característica supera 0, se conservan todas.</translation>
    </message>
    <message>
      <source>Sensitivity</source>
      <translation>Sensibilidad</translation>
    </message>
    <message>
      <source>Sent to the printer. Please take your slip with you.</source>
      <translation>Enviado a la impresora. Llévese su hoja.</translation>
    </message>
    <message>
      <source>Serious: the figures would mislead</source>
      <translation>Grave: las cifras serían engañosas</translation>
    </message>
    <message>
      <source>Set up the station</source>
      <translation>Configurar la estación</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Ajustes</translation>
    </message>
    <message>
      <source>Settings chosen by cross-validation within the training split, tested on the development split.</source>
      <translation>Ajustes elegidos por validación cruzada en la partición de entrenamiento y probados en la de desarrollo.</translation>
    </message>
    <message>
      <source>Settings chosen by cross-validation within the training split, tested on the test split.</source>
      <translation>Ajustes elegidos por validación cruzada en la partición de entrenamiento y probados en la de prueba.</translation>
    </message>
    <message>
      <source>Settings chosen on the development split, refitted on it and the training split, tested on the rest.</source>
      <translation>Ajustes elegidos en la partición de desarrollo, reajustados con ella y la de entrenamiento, y probados en el resto.</translation>
    </message>
    <message>
      <source>Settings searched inside each training fold: {settings_searched}.</source>
      <translation>Ajustes explorados en cada pliegue de entrenamiento: {settings_searched}.</translation>
    </message>
    <message>
      <source>Settings…</source>
      <translation>Ajustes…</translation>
    </message>
    <message>
      <source>Settle by majority</source>
      <translation>Resolver por mayoría</translation>
    </message>
    <message>
      <source>Settled as {label} by {name}</source>
      <translation>Resuelta como {label} por {name}</translation>
    </message>
    <message>
      <source>Settled: {count:,}. Still disputed, with no majority: {split:,}.</source>
      <translation>Resueltas: {count:,}. Aún en disputa, sin mayoría: {split:,}.</translation>
    </message>
    <message>
      <source>Several parts have the very same effect, as when the model passes over a whole cough without any one of them.</source>
      <translation>Varias partes tienen exactamente el mismo efecto, como cuando el modelo pasa por alto una tos entera sin cualquiera de ellas.</translation>
    </message>
    <message>
      <source>Several sheets could be the table. Which one is it?</source>
      <translation>Varias hojas podrían ser la tabla. ¿Cuál es?</translation>
    </message>
    <message>
      <source>Share of the recordings</source>
      <translation>Proporción de las grabaciones</translation>
    </message>
    <message>
      <source>Share that is right</source>
      <translation>Proporción de aciertos</translation>
    </message>
    <message>
      <source>Share that the 95% prediction interval holds</source>
      <translation>Proporción que abarca el intervalo de predicción del 95 %</translation>
    </message>
    <message>
      <source>Shift</source>
      <translation>Desplazamiento</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Mostrar</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Mostrar todas</translation>
    </message>
    <message>
      <source>Show the disagreements</source>
      <translation>Mostrar las discrepancias</translation>
    </message>
    <message>
      <source>Show them</source>
      <translation>Mostrarlas</translation>
    </message>
    <message>
      <source>Show them in Annotate</source>
      <translation>Mostrarlas en Anotar</translation>
    </message>
    <message>
      <source>Show what moves its score</source>
      <translation>Mostrar qué mueve su puntuación</translation>
    </message>
    <message>
      <source>Shown</source>
      <translation>Mostrado</translation>
    </message>
    <message>
      <source>Shuffled labels</source>
      <translation>Etiquetas barajadas</translation>
    </message>
    <message>
      <source>Silent recordings</source>
      <translation>Grabaciones en silencio</translation>
    </message>
    <message>
      <source>Similar</source>
      <translation>Parecidas</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Omitir</translation>
    </message>
    <message>
      <source>Skipped the recording</source>
      <translation>Omitieron la grabación</translation>
    </message>
    <message>
      <source>Smaller values of C converge sooner.</source>
      <translation>Los valores de C más pequeños convergen antes.</translation>
    </message>
    <message>
      <source>So that nobody can be singled out, a count below {smallest} is shown as &lt;{smallest} and left out of the plots, even if it is 0. Other counts are rounded to the nearest {smallest}, so they may not add up.</source>
      <translation>Para que no se pueda identificar a nadie, un recuento menor que {smallest} se muestra como &lt;{smallest} y se omite en los gráficos, aunque sea 0. Los demás se redondean al múltiplo de {smallest} más cercano, por lo que pueden no sumar el total.</translation>
    </message>
    <message>
      <source>Solid: {group}.</source>
      <translation>Continua: {group}.</translation>
    </message>
    <message>
      <source>Some fits were stopped before they had converged, so the model may be worse than its recipe can be.</source>
      <translation>Algunos ajustes se detuvieron antes de converger, así que el modelo puede ser peor de lo que permite su receta.</translation>
    </message>
    <message>
      <source>Some of it was changed again since, and is left as it is.</source>
      <translation>Una parte se ha vuelto a cambiar desde entonces y queda como está.</translation>
    </message>
    <message>
      <source>Some of its features are not numbers.</source>
      <translation>Algunas de sus características no son números.</translation>
    </message>
    <message>
      <source>Some rooms or microphones that it does not refuse move its scores, as the table of them shows.</source>
      <translation>Algunas salas o micrófonos que no rechaza mueven sus puntuaciones, como muestra su tabla.</translation>
    </message>
    <message>
      <source>Something went wrong inside Tussis: {error!r}</source>
      <translation>Algo falló dentro de Tussis: {error!r}</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Sonido</translation>
    </message>
    <message>
      <source>Sound check</source>
      <translation>Prueba de sonido</translation>
    </message>
    <message>
      <source>Space</source>
      <translation>Espacio</translation>
    </message>
    <message>
      <source>Spans that overlap one with another label</source>
      <translation>Tramos que se solapan con uno de otra etiqueta</translation>
    </message>
    <message>
      <source>Speaker ids that were also in its training name other people here</source>
      <translation>Los identificadores que también estaban en su entrenamiento nombran aquí a otras personas</translation>
    </message>
    <message>
      <source>Speakers in more than one split</source>
      <translation>Personas en más de una partición</translation>
    </message>
    <message>
      <source>Specificity</source>
      <translation>Especificidad</translation>
    </message>
    <message>
      <source>Specificity at 80% sensitivity</source>
      <translation>Especificidad con sensibilidad del 80 %</translation>
    </message>
    <message>
      <source>Spectrogram</source>
      <translation>Espectrograma</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Velocidad</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>Dividir</translation>
    </message>
    <message>
      <source>Spoken prompts</source>
      <translation>Avisos hablados</translation>
    </message>
    <message>
      <source>Spoken prompts need the program espeak-ng. Install it with: sudo apt install espeak-ng</source>
      <translation>Los avisos hablados necesitan el programa espeak-ng. Instálelo con: sudo apt install espeak-ng</translation>
    </message>
    <message>
      <source>Staff</source>
      <translation>Personal</translation>
    </message>
    <message>
      <source>Staff PIN</source>
      <translation>PIN del personal</translation>
    </message>
    <message>
      <source>Staff must be able to hear this from where they work.</source>
      <translation>El personal debe poder oír esto desde su puesto.</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Inicio</translation>
    </message>
    <message>
      <source>Start a d&amp;iary…</source>
      <translation>&amp;Empezar un diario…</translation>
    </message>
    <message>
      <source>Start a diary</source>
      <translation>Empezar un diario</translation>
    </message>
    <message>
      <source>Start a diary for someone else…</source>
      <translation>Empezar un diario para otra persona…</translation>
    </message>
    <message>
      <source>Start a&amp;gain</source>
      <translation>&amp;Empezar de nuevo</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>Empezar de nuevo</translation>
    </message>
    <message>
      <source>Start again only if you have none of these:</source>
      <translation>Empiece de nuevo solo si no tiene nada de esto:</translation>
    </message>
    <message>
      <source>Start at log-in, and again after a crash</source>
      <translation>Arrancar al iniciar sesión y tras un fallo</translation>
    </message>
    <message>
      <source>Start from a folder of recordings, with a subfolder for each class or without, or from a CSV, TSV or xlsx table that lists them. Then audit, label and train. Your files are never changed or moved.</source>
      <translation>Empiece con una carpeta de grabaciones, con o sin una subcarpeta por clase, o con una tabla CSV, TSV o xlsx que las enumere. Después revise, etiquete y entrene. Sus archivos nunca se modifican ni se mueven.</translation>
    </message>
    <message>
      <source>Starting the microphone…</source>
      <translation>Iniciando el micrófono…</translation>
    </message>
    <message>
      <source>Station</source>
      <translation>Estación</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Paso</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Paso {number} de {count}</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Detener</translation>
    </message>
    <message>
      <source>Stop &amp;listening</source>
      <translation>Dejar de &amp;escuchar</translation>
    </message>
    <message>
      <source>Stop &amp;recording</source>
      <translation>Detener &amp;grabación</translation>
    </message>
    <message>
      <source>Stop listening</source>
      <translation>Dejar de escuchar</translation>
    </message>
    <message>
      <source>Strongest parts</source>
      <translation>Partes que más influyen</translation>
    </message>
    <message>
      <source>Subgroups</source>
      <translation>Subgrupos</translation>
    </message>
    <message>
      <source>Suggestions from</source>
      <translation>Sugerencias de</translation>
    </message>
    <message>
      <source>Symptoms</source>
      <translation>Síntomas</translation>
    </message>
    <message>
      <source>Symptoms or a &amp;test…</source>
      <translation>Sín&amp;tomas o prueba…</translation>
    </message>
    <message>
      <source>Symptoms or a test</source>
      <translation>Síntomas o prueba</translation>
    </message>
    <message>
      <source>Symptoms, tests and screenings, as the person noted them</source>
      <translation>Síntomas, pruebas y cribados, según los anotó la persona</translation>
    </message>
    <message>
      <source>Tables (*.csv *.tsv *.txt *.xlsx)</source>
      <translation>Tablas (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
      <source>Tags cannot be checked. Choose a label of yes or no, classes or numbers above.</source>
      <translation>Las marcas no se pueden revisar. Elija arriba una etiqueta de sí o no, de clases o de números.</translation>
    </message>
    <message>
      <source>Tags that combine</source>
      <translation>Marcas combinables</translation>
    </message>
    <message>
      <source>Take a breath, start recording, and hold one steady “aah” in your normal voice for as long as is comfortable.</source>
      <translation>Tome aire, empiece a grabar y mantenga un «aaa» constante con su voz normal mientras le resulte cómodo.</translation>
    </message>
    <message>
      <source>Take it home</source>
      <translation>Para llevar a casa</translation>
    </message>
    <message>
      <source>Take them from a &amp;folder…</source>
      <translation>&amp;Tomarlas de una carpeta…</translation>
    </message>
    <message>
      <source>Talk 15 dB down</source>
      <translation>Conversación 15 dB por debajo</translation>
    </message>
    <message>
      <source>Talk 25 dB down</source>
      <translation>Conversación 25 dB por debajo</translation>
    </message>
    <message>
      <source>Talk 35 dB down</source>
      <translation>Conversación 35 dB por debajo</translation>
    </message>
    <message>
      <source>Tap Start. Then take a breath, and hold one steady “aah” for about five seconds.</source>
      <translation>Toque el botón de inicio. Luego tome aire y mantenga un «aaa» constante unos cinco segundos.</translation>
    </message>
    <message>
      <source>Tap Start. Then turn a little to the side, and give three strong coughs.</source>
      <translation>Toque el botón de inicio. Luego gírese un poco hacia un lado y tosa tres veces con fuerza.</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>Prueba</translation>
    </message>
    <message>
      <source>Test for {illness}: negative.</source>
      <translation>Prueba de {illness}: negativa.</translation>
    </message>
    <message>
      <source>Test for {illness}: positive.</source>
      <translation>Prueba de {illness}: positiva.</translation>
    </message>
    <message>
      <source>Test the alarm</source>
      <translation>Probar la alarma</translation>
    </message>
    <message>
      <source>Tested at this station, against visitors' later laboratory results.</source>
      <translation>Probado en esta estación, con los resultados de laboratorio posteriores de los visitantes.</translation>
    </message>
    <message>
      <source>Tested negative</source>
      <translation>Laboratorio: negativo</translation>
    </message>
    <message>
      <source>Tested on coughs from telephone calls and voice messages, of people with COVID-19 and people described as well.</source>
      <translation>Probado con toses de llamadas y mensajes de voz, de personas con COVID-19 y de personas que, según se indicó, se encontraban bien.</translation>
    </message>
    <message>
      <source>Tested on volunteers, most of them in India, who recorded themselves in 2020 and reported their own status.</source>
      <translation>Probado con personas voluntarias, la mayoría en la India, que se grabaron en 2020 y declararon su propio estado.</translation>
    </message>
    <message>
      <source>Tested on {count:d} people from “{table}”, with {positives:d} positive recordings.</source>
      <translation>Probado con {count:d} personas de «{table}», con {positives:d} grabaciones positivas.</translation>
    </message>
    <message>
      <source>Tested on {count:d} people from “{table}”.</source>
      <translation>Probado con {count:d} personas de «{table}».</translation>
    </message>
    <message>
      <source>Tested on {count:d} recordings from “{table}”, with {positives:d} positive recordings.</source>
      <translation>Probado con {count:d} grabaciones de «{table}», con {positives:d} grabaciones positivas.</translation>
    </message>
    <message>
      <source>Tested on {count:d} recordings from “{table}”.</source>
      <translation>Probado con {count:d} grabaciones de «{table}».</translation>
    </message>
    <message>
      <source>Tested on {people:,} volunteers from 2020 to 2022, most of them in India.</source>
      <translation>Probado con {people:,} personas voluntarias entre 2020 y 2022, la mayoría en la India.</translation>
    </message>
    <message>
      <source>Tested on {people:,} volunteers with at least one symptom from 2020 to 2022, most of them in India.</source>
      <translation>Probado con {people:,} personas voluntarias con al menos un síntoma entre 2020 y 2022, la mayoría en la India.</translation>
    </message>
    <message>
      <source>Tested positive</source>
      <translation>Laboratorio: positivo</translation>
    </message>
    <message>
      <source>That cannot be undone, because someone has used the label since.</source>
      <translation>No se puede deshacer, porque alguien ha usado la etiqueta desde entonces.</translation>
    </message>
    <message>
      <source>That did not work</source>
      <translation>No ha funcionado</translation>
    </message>
    <message>
      <source>That is enough to train on {earlier} and compare on {latest}.</source>
      <translation>Basta para entrenar con {earlier} y comparar con {latest}.</translation>
    </message>
    <message>
      <source>That is not the PIN.</source>
      <translation>Ese no es el PIN.</translation>
    </message>
    <message>
      <source>That is {rate:.1f} an hour.</source>
      <translation>Son {rate:.1f} por hora.</translation>
    </message>
    <message>
      <source>That may flatter it: see --strata.</source>
      <translation>Eso puede favorecerlo: véase --strata.</translation>
    </message>
    <message>
      <source>That overrules imported labels: {count:,}. Undo takes it back.</source>
      <translation>Eso anula etiquetas importadas: {count:,}. «Deshacer» lo revierte.</translation>
    </message>
    <message>
      <source>That sound could not be used. Come closer to the microphone, and try in a quiet moment.</source>
      <translation>No se pudo usar ese sonido. Acérquese al micrófono e inténtelo en un momento de silencio.</translation>
    </message>
    <message>
      <source>That time has not come yet.</source>
      <translation>Ese momento aún no ha llegado.</translation>
    </message>
    <message>
      <source>That was faint, so it may have been someone else. Come closer to the microphone.</source>
      <translation>Sonó débil, así que pudo ser otra persona. Acérquese al micrófono.</translation>
    </message>
    <message>
      <source>That was the last one.</source>
      <translation>Esa era la última.</translation>
    </message>
    <message>
      <source>That was too loud for the microphone. Move back a little.</source>
      <translation>Fue demasiado fuerte para el micrófono. Aléjese un poco.</translation>
    </message>
    <message>
      <source>That was too short. Keep it up for a few seconds.</source>
      <translation>Fue demasiado corto. Manténgalo unos segundos.</translation>
    </message>
    <message>
      <source>The 95% interval runs from {low} to {high}.</source>
      <translation>El intervalo del 95 % va de {low} a {high}.</translation>
    </message>
    <message>
      <source>The 95% intervals come from resampling people.</source>
      <translation>Los intervalos del 95 % proceden de remuestrear personas.</translation>
    </message>
    <message>
      <source>The 95% prediction interval holds the label</source>
      <translation>El intervalo de predicción del 95 % contiene la etiqueta</translation>
    </message>
    <message>
      <source>The AUC is controlled for: {name}.</source>
      <translation>El AUC está controlado por: {name}.</translation>
    </message>
    <message>
      <source>The AUC of {first} less that of {other} is {lead}.</source>
      <translation>El AUC de {first} menos el de {other} es {lead}.</translation>
    </message>
    <message>
      <source>The AUC was {together}. For the answers alone it was {alone}, on the same people.</source>
      <translation>El AUC fue {together}. Solo con las respuestas fue {alone}, en las mismas personas.</translation>
    </message>
    <message>
      <source>The North Wind and the Sun each claimed to be the stronger. While they argued, a traveller came along the road in a thick coat, and they agreed that whoever got the coat off him would win. The Wind blew with all his might, but every gust only made the man button it tighter, until at last the Wind gave up. Then the Sun came out and shone gently, and before long the traveller grew warm, smiled, and slipped the coat from his shoulders.</source>
      <translation>El viento del norte y el sol decían cada uno ser el más fuerte. Mientras discutían, llegó por el camino un viajero con un abrigo grueso, y acordaron que ganaría quien lograra quitárselo. El viento sopló con todas sus fuerzas, pero con cada ráfaga el hombre se lo abrochaba más, hasta que al fin el viento se rindió. Entonces salió el sol y brilló con suavidad, y al poco rato el viajero entró en calor, sonrió y dejó caer el abrigo de sus hombros.</translation>
    </message>
    <message>
      <source>The PIN must have at least {count} digits.</source>
      <translation>El PIN debe tener al menos {count} dígitos.</translation>
    </message>
    <message>
      <source>The analysis was cancelled.</source>
      <translation>El análisis se canceló.</translation>
    </message>
    <message>
      <source>The answers and the cough together</source>
      <translation>Las respuestas y la tos juntas</translation>
    </message>
    <message>
      <source>The audio is elsewhere…</source>
      <translation>El audio está en otro lugar…</translation>
    </message>
    <message>
      <source>The band is the 95% interval.</source>
      <translation>La banda es el intervalo del 95 %.</translation>
    </message>
    <message>
      <source>The brackets hold the 95% interval.</source>
      <translation>Entre paréntesis figura el intervalo del 95 %.</translation>
    </message>
    <message>
      <source>The checks for this illness were not measured together, so you see only the one whose accuracy is better proven. Follow the advice whatever it says.</source>
      <translation>Las pruebas de esta enfermedad no se evaluaron juntas, así que solo ve aquella cuya exactitud está mejor demostrada. Siga los consejos, diga lo que diga.</translation>
    </message>
    <message>
      <source>The chosen microphone ({name}) is not the one that the system offers.</source>
      <translation>El micrófono elegido ({name}) no es el que ofrece el sistema.</translation>
    </message>
    <message>
      <source>The class that it names is not shown to be much better than chance.</source>
      <translation>No se ha demostrado que la clase que nombra sea mucho mejor que el azar.</translation>
    </message>
    <message>
      <source>The class with the highest probability is the one that is named. The probabilities take each class to be as common as in training, and come from a calibration that never saw their recording. A slope of 1 is perfect, and there is none where a class is wholly apart from the rest.</source>
      <translation>Se nombra la clase con la probabilidad más alta. Las probabilidades suponen que cada clase es tan frecuente como en el entrenamiento, y proceden de una calibración que nunca vio su grabación. Una pendiente de 1 es perfecta, y no la hay cuando una clase está totalmente separada del resto.</translation>
    </message>
    <message>
      <source>The cold paper's SVM on eGeMAPS, for a table of vowel features at 48 kHz.</source>
      <translation>La SVM del artículo sobre el resfriado con eGeMAPS, para una tabla de características de vocales a 48 kHz.</translation>
    </message>
    <message>
      <source>The column “{column}” was not checked, because cell {cell} holds a formula with no stored value.</source>
      <translation>La columna «{column}» no se comprobó, porque la celda {cell} contiene una fórmula sin valor guardado.</translation>
    </message>
    <message>
      <source>The computer was too busy, and the recording has gaps. Record again.</source>
      <translation>El equipo estaba demasiado ocupado y la grabación tiene cortes. Grabe de nuevo.</translation>
    </message>
    <message>
      <source>The cough began on</source>
      <translation>La tos empezó el</translation>
    </message>
    <message>
      <source>The cough began on {day}. Days since then: {count}.</source>
      <translation>La tos empezó el {day}. Días desde entonces: {count}.</translation>
    </message>
    <message>
      <source>The cough is not shown to add anything to the answers.</source>
      <translation>No se ha demostrado que la tos añada nada a las respuestas.</translation>
    </message>
    <message>
      <source>The cough overloads the microphone. Turn its level down in the system's sound settings.</source>
      <translation>La tos satura el micrófono. Baje su nivel en los ajustes de sonido del sistema.</translation>
    </message>
    <message>
      <source>The coughs were counted by a program, from sound.</source>
      <translation>Las toses las contó un programa, a partir del sonido.</translation>
    </message>
    <message>
      <source>The covid19-cough dataset (github.com/covid19-cough/dataset), CC0.</source>
      <translation>El conjunto de datos covid19-cough (github.com/covid19-cough/dataset), CC0.</translation>
    </message>
    <message>
      <source>The data does not say who made each recording, so one person may lie on both sides of a split.</source>
      <translation>Los datos no dicen quién hizo cada grabación, así que una persona puede estar a ambos lados de una partición.</translation>
    </message>
    <message>
      <source>The data's own {count:d} folds, with settings chosen by cross-validation within each training part.</source>
      <translation>Los {count:d} pliegues propios de los datos, con ajustes elegidos por validación cruzada en cada parte de entrenamiento.</translation>
    </message>
    <message>
      <source>The dates under “{column}” can be read in more than one way, so they were not checked.</source>
      <translation>Las fechas de «{column}» admiten más de una lectura, así que no se comprobaron.</translation>
    </message>
    <message>
      <source>The day on which the cough began was not noted.</source>
      <translation>No se anotó el día en que empezó la tos.</translation>
    </message>
    <message>
      <source>The diary already held the rest of that time.</source>
      <translation>El diario ya contenía el resto de ese tiempo.</translation>
    </message>
    <message>
      <source>The diary already holds that time, so nothing was added.</source>
      <translation>El diario ya contiene ese tiempo, así que no se añadió nada.</translation>
    </message>
    <message>
      <source>The diary has no period with the number {number}.</source>
      <translation>El diario no tiene ningún periodo con el número {number}.</translation>
    </message>
    <message>
      <source>The diary keeps the times of the coughs, when it was listening, and the notes that you add. It never keeps any sound, and it stays on this computer. Nothing is stored until you start one.</source>
      <translation>El diario guarda las horas de las toses, cuándo estuvo escuchando y sus notas. Nunca guarda sonido, y se queda en este ordenador. No se guarda nada hasta que empiece uno.</translation>
    </message>
    <message>
      <source>The diary “{name}” is erased.</source>
      <translation>El diario «{name}» se ha borrado.</translation>
    </message>
    <message>
      <source>The disk that holds {folder} is full.</source>
      <translation>El disco que contiene {folder} está lleno.</translation>
    </message>
    <message>
      <source>The estimate is {value}, but it may well be anything from {low} to {high}. Such a range is right for about 95 people in 100.</source>
      <translation>La estimación es {value}, pero bien puede ser cualquier valor de {low} a {high}. Un rango así acierta en unas 95 de cada 100 personas.</translation>
    </message>
    <message>
      <source>The event F1 is {f1}.</source>
      <translation>El F1 por eventos es {f1}.</translation>
    </message>
    <message>
      <source>The file is not the one that was imported. Look for the moved recordings or, if you edited it, import it again.</source>
      <translation>El archivo no es el que se importó. Busque las grabaciones movidas o, si lo editó, impórtelo de nuevo.</translation>
    </message>
    <message>
      <source>The filter is not complete. An example is: {example}</source>
      <translation>El filtro está incompleto. Un ejemplo: {example}</translation>
    </message>
    <message>
      <source>The filter is too long.</source>
      <translation>El filtro es demasiado largo.</translation>
    </message>
    <message>
      <source>The folder {folder} has changed or is gone.</source>
      <translation>La carpeta {folder} ha cambiado o ya no existe.</translation>
    </message>
    <message>
      <source>The folder {folder} holds a participant who has withdrawn.</source>
      <translation>La carpeta {folder} contiene a un participante que se ha retirado.</translation>
    </message>
    <message>
      <source>The headline AUC counts only pairs from one {strata}, but the other figures may be flattered.</source>
      <translation>El AUC principal cuenta solo pares con el mismo valor de «{strata}», pero las demás cifras pueden estar favorecidas.</translation>
    </message>
    <message>
      <source>The headline counts only pairs from one {strata}.</source>
      <translation>La cifra principal cuenta solo pares con el mismo valor de «{strata}».</translation>
    </message>
    <message>
      <source>The imported label is locked as the reference. Yours is kept as an opinion, and changes nothing.</source>
      <translation>La etiqueta importada está bloqueada como referencia. La suya se guarda como opinión y no cambia nada.</translation>
    </message>
    <message>
      <source>The key {key} is taken. Choose another for “{name}”.</source>
      <translation>La tecla {key} está ocupada. Elija otra para «{name}».</translation>
    </message>
    <message>
      <source>The label in “{heading}” is called</source>
      <translation>La etiqueta de «{heading}» se llama</translation>
    </message>
    <message>
      <source>The labels have changed between them, for {count:,} of the recordings. Train again on today's labels.</source>
      <translation>Las etiquetas han cambiado entre ambos, en {count:,} de las grabaciones. Entrene de nuevo con las etiquetas actuales.</translation>
    </message>
    <message>
      <source>The microphone delivers only silence. Unmute it, and allow Tussis to use it in your system's privacy settings.</source>
      <translation>El micrófono solo capta silencio. Actívelo y permita que Tussis lo use en los ajustes de privacidad de su sistema.</translation>
    </message>
    <message>
      <source>The microphone does not answer.</source>
      <translation>El micrófono no responde.</translation>
    </message>
    <message>
      <source>The microphone does not answer. Check it, or open a file.</source>
      <translation>El micrófono no responde. Revíselo o abra un archivo.</translation>
    </message>
    <message>
      <source>The microphone gives too little treble. Use a wired one, not a Bluetooth headset.</source>
      <translation>El micrófono da pocos agudos. Use uno con cable, no unos auriculares Bluetooth.</translation>
    </message>
    <message>
      <source>The microphone hears nothing at all. The room is very quiet, or the microphone is muted.</source>
      <translation>El micrófono no oye nada. La sala es muy silenciosa o el micrófono está silenciado.</translation>
    </message>
    <message>
      <source>The microphone is muted, or may not be used.</source>
      <translation>El micrófono está silenciado o no hay permiso para usarlo.</translation>
    </message>
    <message>
      <source>The microphone is starting.</source>
      <translation>El micrófono se está iniciando.</translation>
    </message>
    <message>
      <source>The microphone is well placed. Leave it as it is.</source>
      <translation>El micrófono está bien colocado. Déjelo como está.</translation>
    </message>
    <message>
      <source>The microphone was unplugged or stopped answering. What it had recorded is kept.</source>
      <translation>El micrófono se desconectó o dejó de responder. Se conserva lo que había grabado.</translation>
    </message>
    <message>
      <source>The microphone “{microphone}” cannot be opened ({cause}). Close any program that is using it, or choose another.</source>
      <translation>No se puede abrir el micrófono «{microphone}» ({cause}). Cierre los programas que lo estén usando o elija otro.</translation>
    </message>
    <message>
      <source>The microphone “{microphone}” is not connected. Plug it in, or choose another.</source>
      <translation>El micrófono «{microphone}» no está conectado. Conéctelo o elija otro.</translation>
    </message>
    <message>
      <source>The microphone's level is low. Turn it up in the system's sound settings.</source>
      <translation>El nivel del micrófono es bajo. Súbalo en los ajustes de sonido del sistema.</translation>
    </message>
    <message>
      <source>The model is not shown to be better than guessing.</source>
      <translation>No se ha demostrado que el modelo sea mejor que el azar.</translation>
    </message>
    <message>
      <source>The model is trained, but the project could not keep all of it. {cause}</source>
      <translation>El modelo está entrenado, pero el proyecto no pudo guardarlo todo. {cause}</translation>
    </message>
    <message>
      <source>The model was not measured on this sound.</source>
      <translation>El modelo no se midió con este sonido.</translation>
    </message>
    <message>
      <source>The model was trained on this recording, and may simply remember it.</source>
      <translation>El modelo se entrenó con esta grabación y quizá simplemente la recuerda.</translation>
    </message>
    <message>
      <source>The model “{name}” is damaged: {cause}.</source>
      <translation>El modelo «{name}» está dañado: {cause}.</translation>
    </message>
    <message>
      <source>The model “{name}” is no longer pinned. Train again.</source>
      <translation>El modelo «{name}» ya no está fijado. Entrene de nuevo.</translation>
    </message>
    <message>
      <source>The model “{name}” uses openSMILE, which this site may not use.</source>
      <translation>El modelo «{name}» usa openSMILE, que este centro no puede usar.</translation>
    </message>
    <message>
      <source>The model “{name}” was trained on another version of the {title} features. Train it again.</source>
      <translation>El modelo «{name}» se entrenó con otra versión de las características {title}. Entrénelo de nuevo.</translation>
    </message>
    <message>
      <source>The model…</source>
      <translation>El modelo…</translation>
    </message>
    <message>
      <source>The negatives are described as healthy, so nothing shows that the model tells COVID-19 from flu or a cold.</source>
      <translation>Las personas del grupo de comparación se describen como no enfermas, así que nada demuestra que el modelo distinga la COVID-19 de la gripe o de un resfriado.</translation>
    </message>
    <message>
      <source>The new model is better.</source>
      <translation>El modelo nuevo es mejor.</translation>
    </message>
    <message>
      <source>The new model is not shown to be better, so the pinned one stays. Try again with more results.</source>
      <translation>No se ha demostrado que el modelo nuevo sea mejor, así que se mantiene el fijado. Vuelva a intentarlo con más resultados.</translation>
    </message>
    <message>
      <source>The participant has read this, and agrees</source>
      <translation>El participante ha leído esto y está de acuerdo</translation>
    </message>
    <message>
      <source>The participant's form</source>
      <translation>Formulario del participante</translation>
    </message>
    <message>
      <source>The printer does not answer.</source>
      <translation>La impresora no responde.</translation>
    </message>
    <message>
      <source>The project has a label “{name}” of another kind. Choose another name.</source>
      <translation>El proyecto tiene una etiqueta «{name}» de otro tipo. Elija otro nombre.</translation>
    </message>
    <message>
      <source>The project has recordings under this code already.</source>
      <translation>El proyecto ya tiene grabaciones con este código.</translation>
    </message>
    <message>
      <source>The publisher cut the positives off sooner after the cough. The model is not given that silence, but it can still hear a cough that was cut short, so these figures are likely too high.</source>
      <translation>Quien publicó los datos cortó antes las grabaciones positivas tras la tos. El modelo no recibe ese silencio, pero aun así puede oír una tos cortada, por lo que estas cifras son probablemente demasiado altas.</translation>
    </message>
    <message>
      <source>The recipe names one sound in two ways. Give each member its sound.</source>
      <translation>La receta nombra un sonido de dos maneras. Indique el sonido de cada miembro.</translation>
    </message>
    <message>
      <source>The recipe's “{part}” is for classes, and cannot learn a number. Choose a recipe without it, such as compare-svm.</source>
      <translation>«{part}» en la receta es para clases y no puede aprender un número. Elija una receta sin esa parte, como compare-svm.</translation>
    </message>
    <message>
      <source>The recording cannot be played: no speaker answered ({error}).</source>
      <translation>No se puede reproducir la grabación: ningún altavoz respondió ({error}).</translation>
    </message>
    <message>
      <source>The recording could not be analysed.</source>
      <translation>No se pudo analizar la grabación.</translation>
    </message>
    <message>
      <source>The recording has no region {number}.</source>
      <translation>La grabación no tiene la región {number}.</translation>
    </message>
    <message>
      <source>The recording has telephone quality, and lacks high frequencies that the model needs.</source>
      <translation>La grabación tiene calidad telefónica y le faltan frecuencias altas que el modelo necesita.</translation>
    </message>
    <message>
      <source>The recording holds nothing above {found:.1f} kHz, and the model needs {limit:.1f} kHz. Use the computer's own microphone or a wired one, not a telephone line or a Bluetooth headset.</source>
      <translation>La grabación no contiene nada por encima de {found:.1f} kHz, y el modelo necesita {limit:.1f} kHz. Use el micrófono del ordenador o uno con cable, no una línea telefónica ni auriculares Bluetooth.</translation>
    </message>
    <message>
      <source>The recording holds too little sound to be measured. Record again, closer to the microphone.</source>
      <translation>La grabación tiene muy poco sonido para medirla. Grabe de nuevo, más cerca del micrófono.</translation>
    </message>
    <message>
      <source>The recording is no longer in the project.</source>
      <translation>La grabación ya no está en el proyecto.</translation>
    </message>
    <message>
      <source>The recording is silent. Check that the right microphone is chosen and not muted, and move closer.</source>
      <translation>La grabación está en silencio. Compruebe que el micrófono elegido es el correcto y no está silenciado, y acérquese.</translation>
    </message>
    <message>
      <source>The recording is too loud: {share:.1%} of it is clipped. Move away from the microphone, or turn its input level down.</source>
      <translation>La grabación es demasiado fuerte: el {share:.1%} está saturado. Aléjese del micrófono o baje su nivel de entrada.</translation>
    </message>
    <message>
      <source>The recording is too short ({seconds:.2f} s). Record for a few seconds.</source>
      <translation>La grabación es demasiado corta ({seconds:.2f} s). Grabe durante unos segundos.</translation>
    </message>
    <message>
      <source>The recording of the visit {code} has just been deleted.</source>
      <translation>La grabación de la visita {code} se acaba de eliminar.</translation>
    </message>
    <message>
      <source>The recording passes the checks.</source>
      <translation>La grabación supera las comprobaciones.</translation>
    </message>
    <message>
      <source>The recording was sampled at {rate:g} kHz, and lacks high frequencies that the model needs.</source>
      <translation>La grabación se muestreó a {rate:g} kHz y le faltan frecuencias altas que el modelo necesita.</translation>
    </message>
    <message>
      <source>The recordings predate vaccination and every later variant of the virus.</source>
      <translation>Las grabaciones son anteriores a la vacunación y a todas las variantes posteriores del virus.</translation>
    </message>
    <message>
      <source>The report…</source>
      <translation>El informe…</translation>
    </message>
    <message>
      <source>The result from {parts}</source>
      <translation>El resultado de {parts}</translation>
    </message>
    <message>
      <source>The result is kept as run {number}.</source>
      <translation>El resultado se guarda como ejecución {number}.</translation>
    </message>
    <message>
      <source>The room echoes too much. Move the microphone to half its distance, or put up a curtain or a screen.</source>
      <translation>La sala tiene demasiado eco. Acerque el micrófono a la mitad de su distancia, o ponga una cortina o un biombo.</translation>
    </message>
    <message>
      <source>The room has not been checked.</source>
      <translation>No se ha comprobado la sala.</translation>
    </message>
    <message>
      <source>The room is at {room:.0f} dB, and the test cough at {cough:.0f} dB.</source>
      <translation>La sala está a {room:.0f} dB, y la tos de prueba a {cough:.0f} dB.</translation>
    </message>
    <message>
      <source>The room is too loud: {level:.0f} dB, where {limit} dB is the limit. Move the station, or turn the microphone's level down.</source>
      <translation>La sala es demasiado ruidosa: {level:.0f} dB, y el límite es {limit} dB. Traslade la estación o baje el nivel del micrófono.</translation>
    </message>
    <message>
      <source>The room is {lacking:.0f} dB too loud for a weak cough. Move the microphone towards the mouth, to {share:.0%} of its distance, or move the station away from the noise.</source>
      <translation>La sala es {lacking:.0f} dB demasiado ruidosa para una tos débil. Acerque el micrófono a la boca, al {share:.0%} de su distancia, o aleje la estación del ruido.</translation>
    </message>
    <message>
      <source>The room seems too loud. Switch off fans and music, or find a quieter place.</source>
      <translation>La sala parece demasiado ruidosa. Apague ventiladores y música, o busque un lugar más tranquilo.</translation>
    </message>
    <message>
      <source>The room was too loud for your sound. Come closer to the microphone.</source>
      <translation>Había demasiado ruido para su sonido. Acérquese al micrófono.</translation>
    </message>
    <message>
      <source>The saved model keeps {kept:,} of {offered:,} features.</source>
      <translation>El modelo guardado conserva {kept:,} de {offered:,} características.</translation>
    </message>
    <message>
      <source>The score is {score:.3g}.</source>
      <translation>La puntuación es {score:.3g}.</translation>
    </message>
    <message>
      <source>The sound dies away too slowly, as it does in a room that echoes. Move closer to the microphone, or to a smaller room with carpets or curtains.</source>
      <translation>El sonido tarda demasiado en apagarse, como en una sala con eco. Acérquese al micrófono o vaya a una sala más pequeña con alfombras o cortinas.</translation>
    </message>
    <message>
      <source>The sound in the recording is too short ({seconds:.2f} s). Keep it up for a few seconds.</source>
      <translation>El sonido de la grabación es demasiado corto ({seconds:.2f} s). Manténgalo unos segundos.</translation>
    </message>
    <message>
      <source>The sound system did not start ({error}). You can still open a file.</source>
      <translation>El sistema de sonido no se inició ({error}). Aun así puede abrir un archivo.</translation>
    </message>
    <message>
      <source>The speaker does not work, so nobody can hear this. Call out for help.</source>
      <translation>El altavoz no funciona, así que nadie puede oír esto. Pida ayuda en voz alta.</translation>
    </message>
    <message>
      <source>The station is not set up.</source>
      <translation>La estación no está configurada.</translation>
    </message>
    <message>
      <source>The station trains on its earlier kept recordings that have a laboratory result. It then compares the new model with the pinned one on the latest, which neither has seen. Visitors can be served meanwhile.</source>
      <translation>La estación entrena con sus grabaciones conservadas más antiguas que tienen resultado de laboratorio. Luego compara el modelo nuevo con el fijado en las más recientes, que ninguno ha visto. Mientras tanto se puede atender a los visitantes.</translation>
    </message>
    <message>
      <source>The strongest single part is {where}.</source>
      <translation>La parte que más influye va {where}.</translation>
    </message>
    <message>
      <source>The two PINs differ.</source>
      <translation>Los dos PIN no coinciden.</translation>
    </message>
    <message>
      <source>The two were tested together on Coswara's volunteers who gave both: {positives} with COVID-19 and {negatives} without, compared within each month.</source>
      <translation>Ambas se probaron juntas en los voluntarios de Coswara que dieron las dos: {positives} con COVID-19 y {negatives} sin ella, comparados dentro de cada mes.</translation>
    </message>
    <message>
      <source>The visit {code} is deleted.</source>
      <translation>Se eliminó la visita {code}.</translation>
    </message>
    <message>
      <source>The visits run from {first} to {last}. One of these days is wrong.</source>
      <translation>Las visitas van del {first} al {last}. Uno de estos días es incorrecto.</translation>
    </message>
    <message>
      <source>The weights of {title} have not been fetched. {how_to_fetch}</source>
      <translation>No se han descargado los pesos de {title}. {how_to_fetch}</translation>
    </message>
    <message>
      <source>Their recordings: {count:,}.</source>
      <translation>Sus grabaciones: {count:,}.</translation>
    </message>
    <message>
      <source>Then check again.</source>
      <translation>Luego repita la prueba.</translation>
    </message>
    <message>
      <source>There are no visits yet.</source>
      <translation>Aún no hay visitas.</translation>
    </message>
    <message>
      <source>There are too few kept recordings with a laboratory result.</source>
      <translation>Hay muy pocas grabaciones conservadas con resultado de laboratorio.</translation>
    </message>
    <message>
      <source>There is already a diary called “{name}”.</source>
      <translation>Ya hay un diario llamado «{name}».</translation>
    </message>
    <message>
      <source>There is no column “{name}”. There are: {names}.</source>
      <translation>No hay ninguna columna «{name}». Hay: {names}.</translation>
    </message>
    <message>
      <source>There is no visit with the code “{code}”.</source>
      <translation>No hay ninguna visita con el código «{code}».</translation>
    </message>
    <message>
      <source>There is too much noise: the background is {found:d} dB below the sound, and must be at least {limit:d} dB below. Switch off fans and music, move closer to the microphone, and leave a quiet moment before the sound.</source>
      <translation>Hay demasiado ruido: el fondo está {found:d} dB por debajo del sonido, y debe estar al menos {limit:d} dB por debajo. Apague ventiladores y música, acérquese al micrófono y deje un momento de silencio antes del sonido.</translation>
    </message>
    <message>
      <source>There was talk or an echo. Come closer, and wait for a quiet moment.</source>
      <translation>Había voces o eco. Acérquese y espere un momento de silencio.</translation>
    </message>
    <message>
      <source>There was too much echo. Come closer to the microphone.</source>
      <translation>Había demasiado eco. Acérquese al micrófono.</translation>
    </message>
    <message>
      <source>These are the true shares of the visitors who answered, rounded to the nearest 10 points where up to 20 answered, 5 points up to 100, and 1 point above that. A dash means too few with the symptom, or without.</source>
      <translation>Son los porcentajes reales de los visitantes que respondieron, redondeados a 10 puntos si respondieron hasta 20, a 5 puntos hasta 100 y a 1 punto si fueron más. Un guion significa que hay muy pocos con el síntoma, o sin él.</translation>
    </message>
    <message>
      <source>These features are not shown to predict this label: AUC {auc}. So the sound says nothing about which labels are wrong.</source>
      <translation>No se ha demostrado que estas características predigan esta etiqueta: AUC {auc}. Así que el sonido no dice nada sobre qué etiquetas son erróneas.</translation>
    </message>
    <message>
      <source>These figures count only visitors with a laboratory result, and compare only visitors of the same station. They need {count} positive and {count} negative results.</source>
      <translation>Estas cifras solo cuentan a los visitantes con resultado de laboratorio, y solo comparan a los de una misma estación. Necesitan {count} resultados positivos y {count} negativos.</translation>
    </message>
    <message>
      <source>These figures count only visitors with a laboratory result. If one band was tested far more often than another, the UAR and the calibration are biased.</source>
      <translation>Estas cifras cuentan solo a visitantes con resultado de laboratorio. Si en una franja se hicieron muchas más pruebas que en otra, el UAR y la calibración están sesgados.</translation>
    </message>
    <message>
      <source>These have the opposite result now ({count}): {codes}.</source>
      <translation>Estos tienen ahora el resultado contrario ({count}): {codes}.</translation>
    </message>
    <message>
      <source>These predict the label without the model, with this AUC: {items}.</source>
      <translation>Estos datos predicen la etiqueta sin el modelo, con este AUC: {items}.</translation>
    </message>
    <message>
      <source>They differ on “{name}” for {count:,} recordings, so one would lose labels.</source>
      <translation>Difieren en «{name}» en {count:,} grabaciones, así que se perderían etiquetas.</translation>
    </message>
    <message>
      <source>They stay in the project, but are left out of training and of the export.</source>
      <translation>Siguen en el proyecto, pero quedan fuera del entrenamiento y de la exportación.</translation>
    </message>
    <message>
      <source>This cough has lasted three weeks or more, so see a doctor.</source>
      <translation>Esta tos dura ya tres semanas o más, así que vaya al médico.</translation>
    </message>
    <message>
      <source>This day's entries</source>
      <translation>Entradas de este día</translation>
    </message>
    <message>
      <source>This deletes {run} from the project, with its report and its suggestions. A model that was saved or installed stays. It cannot be undone.</source>
      <translation>Esto elimina {run} del proyecto, con su informe y sus sugerencias. Un modelo guardado o instalado se conserva. No se puede deshacer.</translation>
    </message>
    <message>
      <source>This diary</source>
      <translation>Este diario</translation>
    </message>
    <message>
      <source>This does not sound like {needed}.</source>
      <translation>Esto no suena como {needed}.</translation>
    </message>
    <message>
      <source>This is borrowed from the bundled cough model.</source>
      <translation>Esto se ha tomado del modelo de tos incluido.</translation>
    </message>
    <message>
      <source>This is not a diagnosis, and it cannot rule anything out.</source>
      <translation>Esto no es un diagnóstico, y no puede descartar nada.</translation>
    </message>
    <message>
      <source>This is your code. Give it to the staff if you take a test, or want your visit deleted.</source>
      <translation>Este es su código. Déselo al personal si se hace una prueba o si quiere que se elimine su visita.</translation>
    </message>
    <message>
      <source>This model is not shown to be better than chance, so it gives everyone its study's mean.</source>
      <translation>No se ha demostrado que este modelo sea mejor que el azar, así que da a todos la media de su estudio.</translation>
    </message>
    <message>
      <source>This model is not shown to be better than chance, so it gives everyone the classes' usual shares.</source>
      <translation>No se ha demostrado que este modelo sea mejor que el azar, así que da a todos las proporciones habituales de las clases.</translation>
    </message>
    <message>
      <source>This model is not shown to be better than chance, so it leaves every likelihood at the prevalence.</source>
      <translation>No se ha demostrado que este modelo sea mejor que el azar, así que deja toda probabilidad igual a la prevalencia.</translation>
    </message>
    <message>
      <source>This model is not shown to be better than chance, so your recording changes nothing: {before} people are assumed to have {illness}, before this check and after it.</source>
      <translation>No se ha demostrado que este modelo sea mejor que el azar, así que su grabación no cambia nada: se supone que {before} personas tienen {illness}, antes y después de este chequeo.</translation>
    </message>
    <message>
      <source>This model is not shown to be better than chance, so your recording tells it nothing.</source>
      <translation>No se ha demostrado que este modelo sea mejor que el azar, así que su grabación no le dice nada.</translation>
    </message>
    <message>
      <source>This model needs pretrained weights from huggingface.co or a folder: {needs}.</source>
      <translation>Este modelo necesita pesos preentrenados de huggingface.co o de una carpeta: {needs}.</translation>
    </message>
    <message>
      <source>This needs openSMILE, which this copy of Tussis was built without.</source>
      <translation>Esto necesita openSMILE, que esta copia de Tussis no incluye.</translation>
    </message>
    <message>
      <source>This recording cannot be read.</source>
      <translation>No se puede leer esta grabación.</translation>
    </message>
    <message>
      <source>This region is by {name}. Accept it to get a copy that you can change.</source>
      <translation>Esta región es de {name}. Acéptela para obtener una copia que pueda cambiar.</translation>
    </message>
    <message>
      <source>This removes the participant's recordings, labels, regions, answers and consent from the project, deletes the audio that Tussis recorded of them, and empties the cache of features. It cannot be undone.</source>
      <translation>Esto quita del proyecto las grabaciones, etiquetas, regiones, respuestas y el consentimiento del participante, borra el audio que Tussis le grabó y vacía la caché de características. No se puede deshacer.</translation>
    </message>
    <message>
      <source>This result and its figures rest on: {parts}.</source>
      <translation>Este resultado y sus cifras se basan en: {parts}.</translation>
    </message>
    <message>
      <source>This run used a participant who has withdrawn. Their data and the report are gone from it, and it cannot be repeated. Train again, and delete this run.</source>
      <translation>Esta ejecución usó a un participante que se ha retirado. Sus datos y el informe se han eliminado de ella, y no se puede repetir. Entrene de nuevo y elimine esta ejecución.</translation>
    </message>
    <message>
      <source>This site holds an openSMILE licence from audEERING</source>
      <translation>Este centro tiene una licencia de openSMILE de audEERING</translation>
    </message>
    <message>
      <source>This site is doing non-commercial research</source>
      <translation>Este centro hace investigación no comercial</translation>
    </message>
    <message>
      <source>This sounds an alarm, and ends the check. If you do nothing, it sounds in a moment.</source>
      <translation>Esto hace sonar una alarma y termina la prueba. Si no hace nada, sonará en un momento.</translation>
    </message>
    <message>
      <source>This sounds like {heard}, not {needed}.</source>
      <translation>Esto suena como {heard}, no como {needed}.</translation>
    </message>
    <message>
      <source>This station listens to you and estimates how likely an illness is. It is not a medical device, it is often wrong, and it cannot rule anything out.</source>
      <translation>Esta estación le escucha y estima qué probabilidad hay de una enfermedad. No es un producto sanitario, se equivoca a menudo y no puede descartar nada.</translation>
    </message>
    <message>
      <source>This translation is machine-made, and may contain mistakes.</source>
      <translation>Esta traducción es automática y puede contener errores.</translation>
    </message>
    <message>
      <source>This was fitted on the collections above, which the model was not trained on.</source>
      <translation>Esto se ajustó con las colecciones de arriba, con las que no se entrenó el modelo.</translation>
    </message>
    <message>
      <source>Three weeks or more</source>
      <translation>Tres semanas o más</translation>
    </message>
    <message>
      <source>Tick a symptom, or choose a test's result.</source>
      <translation>Marque un síntoma o elija el resultado de una prueba.</translation>
    </message>
    <message>
      <source>Tick two or more, and compare them on the recordings that all of them held out. Each training adds a run to the list, and scoring the project adds a model.</source>
      <translation>Marque dos o más y compárelos con las grabaciones que todos reservaron. Cada entrenamiento añade una ejecución a la lista, y puntuar el proyecto añade un modelo.</translation>
    </message>
    <message>
      <source>Tier</source>
      <translation>Nivel</translation>
    </message>
    <message>
      <source>Tiredness</source>
      <translation>Cansancio</translation>
    </message>
    <message>
      <source>To check</source>
      <translation>Por comprobar</translation>
    </message>
    <message>
      <source>To compare a model, score the project with it first. Its condition must be a label of yes or no.</source>
      <translation>Para comparar un modelo, puntúe primero el proyecto con él. Su afección debe ser una etiqueta de sí o no.</translation>
    </message>
    <message>
      <source>To measure that model, use other people.</source>
      <translation>Para medir ese modelo, use a otras personas.</translation>
    </message>
    <message>
      <source>To merge two, give them the same name. To remove one, empty its name. A class can also be merged into “unsure”, and a tag into “no tags”.</source>
      <translation>Para fusionar dos, deles el mismo nombre. Para quitar una, vacíe su nombre. Una clase también puede fusionarse con «dudoso», y una marca con «sin marcas».</translation>
    </message>
    <message>
      <source>To see a change, listen on two days or nights through the same {hours} hours or more.</source>
      <translation>Para ver un cambio, escuche dos días o noches durante las mismas {hours} horas o más.</translation>
    </message>
    <message>
      <source>To split a region, first click where in it.</source>
      <translation>Para dividir una región, haga clic primero en el punto deseado.</translation>
    </message>
    <message>
      <source>Too few people of each class share a {strata} with the other class, so the figures are not controlled for it.</source>
      <translation>Muy pocas personas de cada clase comparten «{strata}» con la otra clase, así que las cifras no están controladas por ello.</translation>
    </message>
    <message>
      <source>Too loud: the sound is clipping. Move a little further away.</source>
      <translation>Demasiado fuerte: el sonido se satura. Aléjese un poco.</translation>
    </message>
    <message>
      <source>Too many wrong tries. Try again in {seconds} s.</source>
      <translation>Demasiados intentos fallidos. Vuelva a intentarlo en {seconds} s.</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>Entrenar</translation>
    </message>
    <message>
      <source>Train and compare</source>
      <translation>Entrenar y comparar</translation>
    </message>
    <message>
      <source>Trained</source>
      <translation>Entrenado</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Entrenando</translation>
    </message>
    <message>
      <source>Training leaves out 1 row for this.</source>
      <translation>El entrenamiento excluye 1 fila por ello.</translation>
    </message>
    <message>
      <source>Training leaves out {count} rows for this.</source>
      <translation>El entrenamiento excluye {count} filas por ello.</translation>
    </message>
    <message>
      <source>Training never uses both.</source>
      <translation>El entrenamiento nunca usa ambas.</translation>
    </message>
    <message>
      <source>Training refuses this, as it would flatter the figures.</source>
      <translation>El entrenamiento lo rechaza, porque inflaría las cifras.</translation>
    </message>
    <message>
      <source>Training takes roughly {time}, and less a second time.</source>
      <translation>El entrenamiento tarda aproximadamente {time}, y menos la segunda vez.</translation>
    </message>
    <message>
      <source>Training uses both. Check their labels.</source>
      <translation>El entrenamiento usa ambas. Revise sus etiquetas.</translation>
    </message>
    <message>
      <source>Training uses theirs.</source>
      <translation>El entrenamiento usa las de las personas.</translation>
    </message>
    <message>
      <source>Training uses them, but Screen would not.</source>
      <translation>El entrenamiento las usa, pero el cribado no lo haría.</translation>
    </message>
    <message>
      <source>Training uses them, so listen to them. The classifier can be wrong either way.</source>
      <translation>El entrenamiento las usa, así que escúchelas. El clasificador puede equivocarse en ambos sentidos.</translation>
    </message>
    <message>
      <source>Trains again with the recipe and the data as they were, and compares.</source>
      <translation>Entrena de nuevo con la receta y los datos de entonces, y compara.</translation>
    </message>
    <message>
      <source>Tried, but gave no usable sound</source>
      <translation>Lo intentaron sin dar un sonido utilizable</translation>
    </message>
    <message>
      <source>Trouble breathing</source>
      <translation>Dificultad para respirar</translation>
    </message>
    <message>
      <source>Trouble breathing can be serious. Seek medical care now, or call your emergency number.</source>
      <translation>La dificultad para respirar puede ser grave. Busque atención médica ahora o llame a su número de emergencias.</translation>
    </message>
    <message>
      <source>Turning down only the silence changes the score by {change:+.3g}.</source>
      <translation>Atenuar solo el silencio cambia la puntuación en {change:+.3g}.</translation>
    </message>
    <message>
      <source>Turning down only what lies above the sound's band changes the score by {change:+.3g}.</source>
      <translation>Atenuar solo lo que queda por encima de la banda del sonido cambia la puntuación en {change:+.3g}.</translation>
    </message>
    <message>
      <source>Tussis cannot keep this computer awake, so turn its sleep off.</source>
      <translation>Tussis no puede mantener despierto este ordenador, así que desactive la suspensión.</translation>
    </message>
    <message>
      <source>Tussis cannot see the tables that you imported, backups or other copies.</source>
      <translation>Tussis no ve las tablas que usted importó, ni las copias de seguridad u otras copias.</translation>
    </message>
    <message>
      <source>Tussis does not keep this list. Copy what you need of it.</source>
      <translation>Tussis no conserva esta lista. Copie lo que necesite.</translation>
    </message>
    <message>
      <source>Tussis is not a medical device.</source>
      <translation>Tussis no es un producto sanitario.</translation>
    </message>
    <message>
      <source>Tussis is recording or playing a sound, which does not belong in the diary.</source>
      <translation>Tussis está grabando o reproduciendo un sonido, que no corresponde al diario.</translation>
    </message>
    <message>
      <source>Tussis models (*{model_suffix})</source>
      <translation>Modelos de Tussis (*{model_suffix})</translation>
    </message>
    <message>
      <source>Tussis result, {time}</source>
      <translation>Resultado de Tussis, {time}</translation>
    </message>
    <message>
      <source>Type a code, or tap a visit</source>
      <translation>Escriba un código o toque una visita</translation>
    </message>
    <message>
      <source>UAR if the classes are taken to be equally common</source>
      <translation>UAR si las clases se suponen igual de frecuentes</translation>
    </message>
    <message>
      <source>UAR {uar}, where guessing gets {chance:.2f}. The classes' mean AUC is {auc}, where guessing gets 0.50, counting {group}.</source>
      <translation>UAR {uar}, y al azar sería {chance:.2f}. El AUC medio de las clases es {auc}, y al azar sería 0,50, contando {group}.</translation>
    </message>
    <message>
      <source>Unclear values</source>
      <translation>Valores dudosos</translation>
    </message>
    <message>
      <source>Under a week</source>
      <translation>Menos de una semana</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Unless it only restates the label, control for it or collect both classes alike.</source>
      <translation>Salvo que solo repita la etiqueta, controle por ello o recoja ambas clases por igual.</translation>
    </message>
    <message>
      <source>Unreadable {code}</source>
      <translation>Ilegible {code}</translation>
    </message>
    <message>
      <source>Use it all the same</source>
      <translation>Usarlo de todos modos</translation>
    </message>
    <message>
      <source>Use it in Screen</source>
      <translation>Usarlo en Cribado</translation>
    </message>
    <message>
      <source>Use the new model for visitors</source>
      <translation>Usar el modelo nuevo con los visitantes</translation>
    </message>
    <message>
      <source>Use the usual values</source>
      <translation>Usar los valores habituales</translation>
    </message>
    <message>
      <source>Use this site's calibration</source>
      <translation>Usar la calibración de este centro</translation>
    </message>
    <message>
      <source>Use your normal voice and pace.</source>
      <translation>Use su voz y su ritmo normales.</translation>
    </message>
    <message>
      <source>Uses openSMILE, which is licensed for research, teaching and personal use only, not for products.</source>
      <translation>Usa openSMILE, cuya licencia es solo para investigación, docencia y uso personal, no para productos.</translation>
    </message>
    <message>
      <source>Uses {network} weights ({licence}), trained on {data}.</source>
      <translation>Usa pesos de {network} ({licence}), entrenados con {data}.</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>Values under “{column}” that lie far from all others, and spoil the error and the concordance, are in these lines: {lines}.</source>
      <translation>Los valores de «{column}» que quedan lejos de todos los demás, y estropean el error y la concordancia, están en estas líneas: {lines}.</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Vista</translation>
    </message>
    <message>
      <source>Visit code</source>
      <translation>Código de visita</translation>
    </message>
    <message>
      <source>Visitors now get the new model. The old one can be chosen again in Settings.</source>
      <translation>Los visitantes reciben ahora el modelo nuevo. El anterior se puede volver a elegir en Ajustes.</translation>
    </message>
    <message>
      <source>Visitors now get this site's calibration and figures.</source>
      <translation>Los visitantes reciben ahora la calibración y las cifras de este centro.</translation>
    </message>
    <message>
      <source>Visits</source>
      <translation>Visitas</translation>
    </message>
    <message>
      <source>Visits on each day</source>
      <translation>Visitas por día</translation>
    </message>
    <message>
      <source>Visits on each day. Those that were not assessed are hatched.</source>
      <translation>Visitas de cada día. Las no evaluadas aparecen rayadas.</translation>
    </message>
    <message>
      <source>Visits that could not be written yet: {count}. Free some disk space before you close the kiosk.</source>
      <translation>Visitas que aún no se han podido escribir: {count}. Libere espacio en el disco antes de cerrar el quiosco.</translation>
    </message>
    <message>
      <source>Visits whose answer under “{column}” is absent, odd or far out, and counts as the average: {count:d}.</source>
      <translation>Visitas cuya respuesta en «{column}» falta, es ilegible o es extrema, y cuenta como la media: {count:d}.</translation>
    </message>
    <message>
      <source>Voice</source>
      <translation>Voz</translation>
    </message>
    <message>
      <source>Voice messages of the covid19-cough dataset</source>
      <translation>Mensajes de voz del conjunto covid19-cough</translation>
    </message>
    <message>
      <source>Voices or music reach the microphone. Move it towards the mouth, and point it away from the seats.</source>
      <translation>Al micrófono llegan voces o música. Acérquelo a la boca y apúntelo lejos de los asientos.</translation>
    </message>
    <message>
      <source>Was that you?</source>
      <translation>¿Ha sido usted?</translation>
    </message>
    <message>
      <source>Waveform</source>
      <translation>Forma de onda</translation>
    </message>
    <message>
      <source>Week</source>
      <translation>Semana</translation>
    </message>
    <message>
      <source>Week from</source>
      <translation>Semana del</translation>
    </message>
    <message>
      <source>What do these values mean?</source>
      <translation>¿Qué significan estos valores?</translation>
    </message>
    <message>
      <source>What it refuses</source>
      <translation>Lo que rechaza</translation>
    </message>
    <message>
      <source>What moves a score</source>
      <translation>Qué mueve una puntuación</translation>
    </message>
    <message>
      <source>What the participant is asked to do</source>
      <translation>Lo que se pide al participante</translation>
    </message>
    <message>
      <source>What to do next</source>
      <translation>Qué hacer ahora</translation>
    </message>
    <message>
      <source>What {heading} holds</source>
      <translation>Qué contiene {heading}</translation>
    </message>
    <message>
      <source>When did “{name}” begin? The recorder's app usually shows that.</source>
      <translation>¿Cuándo empezó «{name}»? La aplicación de grabación suele mostrarlo.</translation>
    </message>
    <message>
      <source>Which column holds the results?</source>
      <translation>¿Qué columna contiene los resultados?</translation>
    </message>
    <message>
      <source>Whole recordings</source>
      <translation>Grabaciones enteras</translation>
    </message>
    <message>
      <source>Whose diary</source>
      <translation>De quién es el diario</translation>
    </message>
    <message>
      <source>Whose diary is it? A nickname will do.</source>
      <translation>¿De quién es el diario? Basta un apodo.</translation>
    </message>
    <message>
      <source>Window length</source>
      <translation>Longitud de ventana</translation>
    </message>
    <message>
      <source>With a column of annotators, each label needs a name of its own.</source>
      <translation>Con una columna de anotadores, cada etiqueta necesita su propio nombre.</translation>
    </message>
    <message>
      <source>With and without each part</source>
      <translation>Con y sin cada parte</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <translation>Retirar</translation>
    </message>
    <message>
      <source>Withdraw a participant</source>
      <translation>Retirar a un participante</translation>
    </message>
    <message>
      <source>Withdraw a participant…</source>
      <translation>Retirar a un participante…</translation>
    </message>
    <message>
      <source>Withdrawing</source>
      <translation>Retirando</translation>
    </message>
    <message>
      <source>Without listening</source>
      <translation>Sin escuchar</translation>
    </message>
    <message>
      <source>Without one: {count:,} ({names}).</source>
      <translation>Sin fila: {count:,} ({names}).</translation>
    </message>
    <message>
      <source>Would recordings of more people help? Choose a recipe, and draw the curve. Tussis trains on ever more of your people, and tests on the others.</source>
      <translation>¿Ayudarían grabaciones de más personas? Elija una receta y trace la curva. Tussis entrena con cada vez más de sus personas y prueba con las demás.</translation>
    </message>
    <message>
      <source>Wrong labels</source>
      <translation>Mal etiquetadas</translation>
    </message>
    <message>
      <source>Wrote the audformat database {path}.</source>
      <translation>Se escribió la base de datos audformat {path}.</translation>
    </message>
    <message>
      <source>Wrote {names}.</source>
      <translation>Se escribió: {names}.</translation>
    </message>
    <message>
      <source>Wrote {path}.</source>
      <translation>Se escribió {path}.</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Sí</translation>
    </message>
    <message>
      <source>Yes or no</source>
      <translation>Sí o no</translation>
    </message>
    <message>
      <source>Yes, that was me</source>
      <translation>Sí, he sido yo</translation>
    </message>
    <message>
      <source>You are adjudicating: your choice settles the label.</source>
      <translation>Está arbitrando: su elección resuelve la etiqueta.</translation>
    </message>
    <message>
      <source>You can redo this step or skip it. You get your advice either way.</source>
      <translation>Puede repetir este paso u omitirlo. Recibirá sus consejos en cualquier caso.</translation>
    </message>
    <message>
      <source>You can skip this, but your answers say more about COVID-19 than a recording can.</source>
      <translation>Puede omitir esto, pero sus respuestas dicen más sobre la COVID-19 que una grabación.</translation>
    </message>
    <message>
      <source>You cough a few times, say “aah” and answer a few questions. Tussis then says what to do next, and how likely COVID-19 and a cold are. It is often wrong, so it cannot replace a test or a doctor. Nothing leaves this computer, and nothing is kept unless you ask.</source>
      <translation>Tose unas veces, dice «aah» y responde unas preguntas. Tussis le dice entonces qué hacer, y cuán probables son la COVID-19 y un resfriado. Se equivoca a menudo, y no sustituye a una prueba ni a un médico. Nada sale de este ordenador, y nada se guarda si no lo pide.</translation>
    </message>
    <message>
      <source>You noted a danger sign. Get help now, whatever the counts say.</source>
      <translation>Anotó un signo de alarma. Pida ayuda ahora, digan lo que digan los recuentos.</translation>
    </message>
    <message>
      <source>You reported symptoms, so take a COVID-19 test and keep away from other people, whatever the numbers say.</source>
      <translation>Indicó síntomas, así que hágase una prueba de COVID-19 y manténgase lejos de los demás, digan lo que digan las cifras.</translation>
    </message>
    <message>
      <source>You reported: {sign}. That can be an emergency.</source>
      <translation>Ha indicado: {sign}. Puede ser una emergencia.</translation>
    </message>
    <message>
      <source>You said that you have a cold. You know that better than a recording can, so there is no figure.</source>
      <translation>Indicó que tiene un resfriado. Usted lo sabe mejor que una grabación, así que no hay cifra.</translation>
    </message>
    <message>
      <source>You skipped this step.</source>
      <translation>Usted omitió este paso.</translation>
    </message>
    <message>
      <source>Your code: {code}</source>
      <translation>Su código: {code}</translation>
    </message>
    <message>
      <source>Your cough has lasted three weeks or more, so see a doctor. Meanwhile, take a COVID-19 test and keep away from other people.</source>
      <translation>Su tos dura ya tres semanas o más, así que vaya al médico. Mientras tanto, hágase una prueba de COVID-19 y manténgase lejos de los demás.</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Su nombre</translation>
    </message>
    <message>
      <source>Your own advice</source>
      <translation>Su propio consejo</translation>
    </message>
    <message>
      <source>Your own audio files, which are for you to delete:</source>
      <translation>Sus propios archivos de audio, que debe borrar usted:</translation>
    </message>
    <message>
      <source>Your recordings are not kept.</source>
      <translation>Sus grabaciones no se conservan.</translation>
    </message>
    <message>
      <source>Your result</source>
      <translation>Su resultado</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Acercar</translation>
    </message>
    <message>
      <source>Zoom in to see the pitch.</source>
      <translation>Acerque la vista para ver el tono.</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>Alejar</translation>
    </message>
    <message>
      <source>a cough</source>
      <translation>una tos</translation>
    </message>
    <message>
      <source>a held “aah”</source>
      <translation>un «aaa» sostenido</translation>
    </message>
    <message>
      <source>a member does not fit its features</source>
      <translation>un submodelo no encaja con sus características</translation>
    </message>
    <message>
      <source>a member gives no number</source>
      <translation>un submodelo no da ningún número</translation>
    </message>
    <message>
      <source>a member's graph cannot be read</source>
      <translation>el grafo de un submodelo no se puede leer</translation>
    </message>
    <message>
      <source>a member's graph does not run</source>
      <translation>el grafo de un submodelo no se puede ejecutar</translation>
    </message>
    <message>
      <source>a member's graph holds more than plain arithmetic</source>
      <translation>el grafo de un submodelo contiene algo más que simples cálculos</translation>
    </message>
    <message>
      <source>a member's graph refers to another file</source>
      <translation>el grafo de un submodelo remite a otro archivo</translation>
    </message>
    <message>
      <source>a number near {low:g} to {high:g}</source>
      <translation>un número cerca de {low:g} a {high:g}</translation>
    </message>
    <message>
      <source>abandoned</source>
      <translation>abandonada</translation>
    </message>
    <message>
      <source>about {people:,} in {scale:,}</source>
      <translation>aproximadamente {people:,} de cada {scale:,}</translation>
    </message>
    <message>
      <source>about {time} left</source>
      <translation>quedan aprox. {time}</translation>
    </message>
    <message>
      <source>age</source>
      <translation>edad</translation>
    </message>
    <message>
      <source>all</source>
      <translation>todas</translation>
    </message>
    <message>
      <source>all classes</source>
      <translation>todas las clases</translation>
    </message>
    <message>
      <source>all of this metadata</source>
      <translation>todos estos metadatos</translation>
    </message>
    <message>
      <source>annotator</source>
      <translation>anotador</translation>
    </message>
    <message>
      <source>another sound</source>
      <translation>otro sonido</translation>
    </message>
    <message>
      <source>any sound</source>
      <translation>cualquier sonido</translation>
    </message>
    <message>
      <source>assessed</source>
      <translation>evaluada</translation>
    </message>
    <message>
      <source>both labels</source>
      <translation>ambas etiquetas</translation>
    </message>
    <message>
      <source>bouts found</source>
      <translation>accesos hallados</translation>
    </message>
    <message>
      <source>breathing</source>
      <translation>respiración</translation>
    </message>
    <message>
      <source>by</source>
      <translation>por</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>cambiado</translation>
    </message>
    <message>
      <source>channel</source>
      <translation>canal</translation>
    </message>
    <message>
      <source>clipped</source>
      <translation>saturadas</translation>
    </message>
    <message>
      <source>cold symptoms</source>
      <translation>síntomas de resfriado</translation>
    </message>
    <message>
      <source>concordance</source>
      <translation>concordancia</translation>
    </message>
    <message>
      <source>conflict</source>
      <translation>conflicto</translation>
    </message>
    <message>
      <source>consent</source>
      <translation>consentimiento</translation>
    </message>
    <message>
      <source>copy</source>
      <translation>copia</translation>
    </message>
    <message>
      <source>copy differs</source>
      <translation>copia distinta</translation>
    </message>
    <message>
      <source>copy in two splits</source>
      <translation>copia en dos particiones</translation>
    </message>
    <message>
      <source>cough</source>
      <translation>tos</translation>
    </message>
    <message>
      <source>cough-diary</source>
      <translation>diario-de-tos</translation>
    </message>
    <message>
      <source>coughs found</source>
      <translation>toses halladas</translation>
    </message>
    <message>
      <source>coughs marked</source>
      <translation>toses marcadas</translation>
    </message>
    <message>
      <source>could not assess</source>
      <translation>no evaluable</translation>
    </message>
    <message>
      <source>danger sign</source>
      <translation>signo de alarma</translation>
    </message>
    <message>
      <source>danger signs</source>
      <translation>signos de alarma</translation>
    </message>
    <message>
      <source>date</source>
      <translation>fecha</translation>
    </message>
    <message>
      <source>day, if the visitor agrees</source>
      <translation>día, si la persona acepta</translation>
    </message>
    <message>
      <source>days, if the visitor agrees</source>
      <translation>días, si la persona acepta</translation>
    </message>
    <message>
      <source>declined</source>
      <translation>rechazada</translation>
    </message>
    <message>
      <source>disputed</source>
      <translation>en disputa</translation>
    </message>
    <message>
      <source>doubtful</source>
      <translation>sospechosa</translation>
    </message>
    <message>
      <source>duplicate</source>
      <translation>duplicado</translation>
    </message>
    <message>
      <source>duration</source>
      <translation>duración</translation>
    </message>
    <message>
      <source>end</source>
      <translation>fin</translation>
    </message>
    <message>
      <source>excluded</source>
      <translation>excluida</translation>
    </message>
    <message>
      <source>fewer than 1 in {scale:,}</source>
      <translation>menos de 1 de cada {scale:,}</translation>
    </message>
    <message>
      <source>file</source>
      <translation>archivo</translation>
    </message>
    <message>
      <source>gender</source>
      <translation>género</translation>
    </message>
    <message>
      <source>handled</source>
      <translation>resuelto</translation>
    </message>
    <message>
      <source>has the same id as line {line}. For several visits of a person, the sheet and the recordings both need a visit or a date.</source>
      <translation>tiene el mismo identificador que la línea {line}. Con varias visitas de una persona, tanto la hoja como las grabaciones necesitan una visita o una fecha.</translation>
    </message>
    <message>
      <source>ignore</source>
      <translation>ignorar</translation>
    </message>
    <message>
      <source>in use</source>
      <translation>en uso</translation>
    </message>
    <message>
      <source>inconclusive</source>
      <translation>no concluyente</translation>
    </message>
    <message>
      <source>it cannot be read as a {suffix} file: {error}</source>
      <translation>no se puede leer como archivo {suffix}: {error}</translation>
    </message>
    <message>
      <source>it has no audio track</source>
      <translation>no tiene pista de audio</translation>
    </message>
    <message>
      <source>it holds no audio</source>
      <translation>no contiene audio</translation>
    </message>
    <message>
      <source>it is a pipe or a device, not a file</source>
      <translation>es una tubería o un dispositivo, no un archivo</translation>
    </message>
    <message>
      <source>it is damaged, or not a supported kind of audio</source>
      <translation>está dañado o no es un tipo de audio admitido</translation>
    </message>
    <message>
      <source>it is several WAV files put end to end. Join them in an audio editor</source>
      <translation>son varios archivos WAV pegados uno tras otro. Únalos en un editor de audio</translation>
    </message>
    <message>
      <source>it is truncated, so part of the recording is missing. Copy or record it again</source>
      <translation>está truncado y falta parte de la grabación. Cópielo o grábelo de nuevo</translation>
    </message>
    <message>
      <source>it lacks the tensor {name}</source>
      <translation>le falta el tensor {name}</translation>
    </message>
    <message>
      <source>its channels hold more than the limit of {count:,} samples</source>
      <translation>sus canales superan el límite de {count:,} muestras</translation>
    </message>
    <message>
      <source>its checksum differs from the published file's</source>
      <translation>su suma de comprobación difiere de la del archivo publicado</translation>
    </message>
    <message>
      <source>its sample rate is outside the limits of {lowest} to {highest} kHz</source>
      <translation>su frecuencia de muestreo no está entre {lowest} y {highest} kHz</translation>
    </message>
    <message>
      <source>its sample rate or channels change part-way</source>
      <translation>su frecuencia de muestreo o sus canales cambian a la mitad</translation>
    </message>
    <message>
      <source>its tensor {name} has the shape {shape}, not {expected}</source>
      <translation>su tensor {name} tiene la forma {shape}, no {expected}</translation>
    </message>
    <message>
      <source>known speaker</source>
      <translation>persona conocida</translation>
    </message>
    <message>
      <source>label</source>
      <translation>etiqueta</translation>
    </message>
    <message>
      <source>length of cough</source>
      <translation>duración de la tos</translation>
    </message>
    <message>
      <source>lists the same recording as line {line}, with another label for {task}.</source>
      <translation>nombra la misma grabación que la línea {line}, con otra etiqueta para {task}.</translation>
    </message>
    <message>
      <source>little treble</source>
      <translation>pocos agudos</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>ausente</translation>
    </message>
    <message>
      <source>month</source>
      <translation>mes</translation>
    </message>
    <message>
      <source>names no speaker, so it cannot be joined with that person's other sounds.</source>
      <translation>no nombra a ninguna persona, así que no se puede unir con sus otros sonidos.</translation>
    </message>
    <message>
      <source>narrow band</source>
      <translation>banda estrecha</translation>
    </message>
    <message>
      <source>near duplicate</source>
      <translation>casi duplicado</translation>
    </message>
    <message>
      <source>negative</source>
      <translation>negativo</translation>
    </message>
    <message>
      <source>no tags</source>
      <translation>sin marcas</translation>
    </message>
    <message>
      <source>no value</source>
      <translation>sin valor</translation>
    </message>
    <message>
      <source>not fetched</source>
      <translation>sin descargar</translation>
    </message>
    <message>
      <source>not labelled by me</source>
      <translation>sin etiqueta mía</translation>
    </message>
    <message>
      <source>not measurable</source>
      <translation>no medible</translation>
    </message>
    <message>
      <source>not raised, which does not rule it out</source>
      <translation>no elevado, lo que no descarta la enfermedad</translation>
    </message>
    <message>
      <source>not shown to be better than chance</source>
      <translation>no se ha demostrado que sea mejor que el azar</translation>
    </message>
    <message>
      <source>note</source>
      <translation>nota</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>nada</translation>
    </message>
    <message>
      <source>openSMILE failed in {function}: {cause}</source>
      <translation>openSMILE falló en {function}: {cause}</translation>
    </message>
    <message>
      <source>other</source>
      <translation>otro</translation>
    </message>
    <message>
      <source>other class</source>
      <translation>otra clase</translation>
    </message>
    <message>
      <source>other voices</source>
      <translation>otras voces</translation>
    </message>
    <message>
      <source>over {people:,} in {scale:,}</source>
      <translation>más de {people:,} de cada {scale:,}</translation>
    </message>
    <message>
      <source>overlap</source>
      <translation>solapamiento</translation>
    </message>
    <message>
      <source>overlapping spans</source>
      <translation>tramos solapados</translation>
    </message>
    <message>
      <source>overruled</source>
      <translation>anulada</translation>
    </message>
    <message>
      <source>pairs from the same {strata}</source>
      <translation>pares con el mismo valor de «{strata}»</translation>
    </message>
    <message>
      <source>positive</source>
      <translation>positivo</translation>
    </message>
    <message>
      <source>proposed</source>
      <translation>propuesta</translation>
    </message>
    <message>
      <source>raised</source>
      <translation>elevado</translation>
    </message>
    <message>
      <source>rare class</source>
      <translation>clase poco frecuente</translation>
    </message>
    <message>
      <source>same person</source>
      <translation>misma persona</translation>
    </message>
    <message>
      <source>sample rate</source>
      <translation>frecuencia de muestreo</translation>
    </message>
    <message>
      <source>say whether “{word}” under “{column}” is positive, negative or neither. On the command line, use --positive, --negative or --unlabelled, or --kind for classes or numbers.</source>
      <translation>indique si «{word}» en «{column}» es positivo, negativo o ninguno de los dos. En la línea de comandos, use --positive, --negative o --unlabelled, o --kind para clases o números.</translation>
    </message>
    <message>
      <source>serious</source>
      <translation>grave</translation>
    </message>
    <message>
      <source>settled</source>
      <translation>resuelta</translation>
    </message>
    <message>
      <source>sex</source>
      <translation>sexo</translation>
    </message>
    <message>
      <source>shuffled labels</source>
      <translation>etiquetas barajadas</translation>
    </message>
    <message>
      <source>silence after the sound</source>
      <translation>silencio después del sonido</translation>
    </message>
    <message>
      <source>silence before the sound</source>
      <translation>silencio antes del sonido</translation>
    </message>
    <message>
      <source>silent</source>
      <translation>en silencio</translation>
    </message>
    <message>
      <source>some background noise</source>
      <translation>algo de ruido de fondo</translation>
    </message>
    <message>
      <source>some echo</source>
      <translation>algo de eco</translation>
    </message>
    <message>
      <source>sound</source>
      <translation>sonido</translation>
    </message>
    <message>
      <source>speaker</source>
      <translation>persona</translation>
    </message>
    <message>
      <source>speaker in two splits</source>
      <translation>persona en dos particiones</translation>
    </message>
    <message>
      <source>speaker “{speaker}” is in both the {first_split} and the {split} split. That would flatter the figures, so keep each person in one.</source>
      <translation>la persona «{speaker}» está en las particiones «{first_split}» y «{split}». Eso inflaría las cifras, así que deje a cada persona en una sola.</translation>
    </message>
    <message>
      <source>speaker “{speaker}” is on both sides of fold {number}.</source>
      <translation>la persona «{speaker}» está a ambos lados del pliegue {number}.</translation>
    </message>
    <message>
      <source>speech</source>
      <translation>habla</translation>
    </message>
    <message>
      <source>speech from the web</source>
      <translation>habla de la web</translation>
    </message>
    <message>
      <source>split</source>
      <translation>partición</translation>
    </message>
    <message>
      <source>start</source>
      <translation>inicio</translation>
    </message>
    <message>
      <source>suggestion</source>
      <translation>sugerencia</translation>
    </message>
    <message>
      <source>symptom answers</source>
      <translation>respuestas sobre síntomas</translation>
    </message>
    <message>
      <source>symptoms</source>
      <translation>síntomas</translation>
    </message>
    <message>
      <source>talk in the background</source>
      <translation>conversación de fondo</translation>
    </message>
    <message>
      <source>the code {code} has both results.</source>
      <translation>el código {code} tiene ambos resultados.</translation>
    </message>
    <message>
      <source>the data</source>
      <translation>el conjunto de datos</translation>
    </message>
    <message>
      <source>the dates under “{name}”, such as “{cell}”, could start or end with the year. Write them as 2020-08-31.</source>
      <translation>las fechas de «{name}», como «{cell}», podrían empezar o terminar por el año. Escríbalas como 2020-08-31.</translation>
    </message>
    <message>
      <source>the dates under “{name}”, such as “{cell}”, could start with the day or the month. Write them as 2020-08-31.</source>
      <translation>las fechas de «{name}», como «{cell}», podrían empezar por el día o por el mes. Escríbalas como 2020-08-31.</translation>
    </message>
    <message>
      <source>the file is empty</source>
      <translation>el archivo está vacío</translation>
    </message>
    <message>
      <source>the model, for comparison</source>
      <translation>el modelo, para comparar</translation>
    </message>
    <message>
      <source>the number</source>
      <translation>el número</translation>
    </message>
    <message>
      <source>the region has no start or no end, or ends before it starts.</source>
      <translation>la región no tiene inicio o fin, o termina antes de empezar.</translation>
    </message>
    <message>
      <source>the rest</source>
      <translation>del resto</translation>
    </message>
    <message>
      <source>the sound of YouTube videos</source>
      <translation>el sonido de vídeos de YouTube</translation>
    </message>
    <message>
      <source>the sound “{sound}”</source>
      <translation>el sonido «{sound}»</translation>
    </message>
    <message>
      <source>the span does not end after it starts.</source>
      <translation>el tramo no termina después de empezar.</translation>
    </message>
    <message>
      <source>the {name} part of fold {number}</source>
      <translation>la parte «{name}» del pliegue {number}</translation>
    </message>
    <message>
      <source>the {name} split</source>
      <translation>la partición «{name}»</translation>
    </message>
    <message>
      <source>to check</source>
      <translation>por comprobar</translation>
    </message>
    <message>
      <source>to review</source>
      <translation>por revisar</translation>
    </message>
    <message>
      <source>too few results</source>
      <translation>muy pocos resultados</translation>
    </message>
    <message>
      <source>too much echo</source>
      <translation>demasiado eco</translation>
    </message>
    <message>
      <source>too noisy</source>
      <translation>demasiado ruido</translation>
    </message>
    <message>
      <source>too short</source>
      <translation>demasiado corta</translation>
    </message>
    <message>
      <source>unlabelled</source>
      <translation>sin etiqueta</translation>
    </message>
    <message>
      <source>unread</source>
      <translation>sin leer</translation>
    </message>
    <message>
      <source>unreadable</source>
      <translation>ilegible</translation>
    </message>
    <message>
      <source>unsure</source>
      <translation>dudoso</translation>
    </message>
    <message>
      <source>visit</source>
      <translation>visita</translation>
    </message>
    <message>
      <source>vowel</source>
      <translation>vocal</translation>
    </message>
    <message>
      <source>vs. {name}</source>
      <translation>frente a {name}</translation>
    </message>
    <message>
      <source>with a note</source>
      <translation>con nota</translation>
    </message>
    <message>
      <source>{after} people with this result have {illness}, against an assumed {before} before this check.</source>
      <translation>{after} personas con este resultado tienen {illness}. Antes de este chequeo se suponían {before}.</translation>
    </message>
    <message>
      <source>{after}, usually {before}</source>
      <translation>{after}, normalmente {before}</translation>
    </message>
    <message>
      <source>{band}: {tested} of {visits} tested ({share:.0%})</source>
      <translation>{band}: {tested} de {visits} con prueba ({share:.0%})</translation>
    </message>
    <message>
      <source>{better} is better than each of the others.</source>
      <translation>{better} es mejor que cada uno de los demás.</translation>
    </message>
    <message>
      <source>{better} is better.</source>
      <translation>{better} es mejor.</translation>
    </message>
    <message>
      <source>{count:,} are skipped</source>
      <translation>{count:,} se omiten</translation>
    </message>
    <message>
      <source>{count:,} are skipped, because their participant has withdrawn</source>
      <translation>{count:,} se omiten, porque su participante se ha retirado</translation>
    </message>
    <message>
      <source>{count:,} are still missing.</source>
      <translation>Aún faltan {count:,}.</translation>
    </message>
    <message>
      <source>{count:,} cannot be found</source>
      <translation>no encontradas: {count:,}</translation>
    </message>
    <message>
      <source>{count:,} labels are withdrawn, because the table now leaves them blank</source>
      <translation>se retiran {count:,} etiquetas, porque la tabla ahora las deja vacías</translation>
    </message>
    <message>
      <source>{count:,} of those files have changed, so check their labels</source>
      <translation>{count:,} de esos archivos han cambiado, así que revise sus etiquetas</translation>
    </message>
    <message>
      <source>{count:,} other values</source>
      <translation>otros {count:,} valores</translation>
    </message>
    <message>
      <source>{count:,} people: AUC {auc}</source>
      <translation>{count:,} personas: AUC {auc}</translation>
    </message>
    <message>
      <source>{count:,} rows name no file</source>
      <translation>filas sin archivo: {count:,}</translation>
    </message>
    <message>
      <source>{count:,} rows repeat a file</source>
      <translation>{count:,} filas repiten un archivo</translation>
    </message>
    <message>
      <source>{count:,} were there already and are updated</source>
      <translation>ya existentes y actualizadas: {count:,}</translation>
    </message>
    <message>
      <source>{count:d} rows were left out: {items}.</source>
      <translation>Se excluyeron {count:d} filas: {items}.</translation>
    </message>
    <message>
      <source>{count} days</source>
      <translation>{count} días</translation>
    </message>
    <message>
      <source>{count} rows were left out, most like {name}: {reason}</source>
      <translation>Se excluyeron {count} filas, la mayoría como {name}: {reason}</translation>
    </message>
    <message>
      <source>{day} {month}</source>
      <translation>{day} {month}</translation>
    </message>
    <message>
      <source>{evening}, 18:00, to {day}, 18:00</source>
      <translation>{evening}, 18:00, a {day}, 18:00</translation>
    </message>
    <message>
      <source>{figure} against C</source>
      <translation>{figure} en función de C</translation>
    </message>
    <message>
      <source>{figure} on the inner validation data</source>
      <translation>{figure} en los datos de validación interna</translation>
    </message>
    <message>
      <source>{first} and {other} cannot be compared.</source>
      <translation>{first} y {other} no se pueden comparar.</translation>
    </message>
    <message>
      <source>{folder}: holds neither {file_name} nor {name}/{file_name}.</source>
      <translation>{folder}: no contiene ni {file_name} ni {name}/{file_name}.</translation>
    </message>
    <message>
      <source>{folder}: is not empty. Choose a new folder.</source>
      <translation>{folder}: no está vacía. Elija una carpeta nueva.</translation>
    </message>
    <message>
      <source>{found} of the first {count} files are in {audio}.</source>
      <translation>{found} de los primeros {count} archivos están en {audio}.</translation>
    </message>
    <message>
      <source>{group}, pairs from the same {strata}</source>
      <translation>{group}, pares con el mismo valor de «{strata}»</translation>
    </message>
    <message>
      <source>{hours:.0f} hours</source>
      <translation>{hours:.0f} horas</translation>
    </message>
    <message>
      <source>{kind} files (*{suffix})</source>
      <translation>Archivos {kind} (*{suffix})</translation>
    </message>
    <message>
      <source>{labelled}, taken for {named}</source>
      <translation>{labelled}, tomada por {named}</translation>
    </message>
    <message>
      <source>{label} (overrules {imported})</source>
      <translation>{label} (anula {imported})</translation>
    </message>
    <message>
      <source>{label} (settled)</source>
      <translation>{label} (resuelta)</translation>
    </message>
    <message>
      <source>{message} If it was moved, choose “Find moved recordings…” under Project.</source>
      <translation>{message} Si se movió, elija «Buscar grabaciones movidas…» en Proyecto.</translation>
    </message>
    <message>
      <source>{minutes:.0f} min</source>
      <translation>{minutes:.0f} min</translation>
    </message>
    <message>
      <source>{moved_to}: holds none of the project's missing recordings.{example}</source>
      <translation>{moved_to}: no contiene ninguna de las grabaciones que faltan en el proyecto.{example}</translation>
    </message>
    <message>
      <source>{name} (locked)</source>
      <translation>{name} (bloqueada)</translation>
    </message>
    <message>
      <source>{name} (rejected)</source>
      <translation>{name} (rechazada)</translation>
    </message>
    <message>
      <source>{name} (run {number})</source>
      <translation>{name} (ejecución {number})</translation>
    </message>
    <message>
      <source>{name} (to decide)</source>
      <translation>{name} (por decidir)</translation>
    </message>
    <message>
      <source>{name} ({auc:.2f})</source>
      <translation>{name} ({auc:.2f})</translation>
    </message>
    <message>
      <source>{name} ({count:d})</source>
      <translation>{name} ({count:d})</translation>
    </message>
    <message>
      <source>{name} above {value}</source>
      <translation>{name} por encima de {value}</translation>
    </message>
    <message>
      <source>{name} alone</source>
      <translation>solo {name}</translation>
    </message>
    <message>
      <source>{name} below {value}</source>
      <translation>{name} por debajo de {value}</translation>
    </message>
    <message>
      <source>{name} from {value}</source>
      <translation>{name} desde {value}</translation>
    </message>
    <message>
      <source>{name} is not {value}</source>
      <translation>{name} no es {value}</translation>
    </message>
    <message>
      <source>{name} is {value}</source>
      <translation>{name} es {value}</translation>
    </message>
    <message>
      <source>{name} scored {count:,} of {total:,} recordings, and refused or could not read the rest. It was trained on {seen:,} of them or their speakers.</source>
      <translation>{name} puntuó {count:,} de {total:,} grabaciones, y rechazó o no pudo leer el resto. Se entrenó con {seen:,} de ellas o con sus hablantes.</translation>
    </message>
    <message>
      <source>{name} up to {value}</source>
      <translation>{name} hasta {value}</translation>
    </message>
    <message>
      <source>{name}, as estimated</source>
      <translation>{name}, según la estimación</translation>
    </message>
    <message>
      <source>{name}, as labelled</source>
      <translation>{name}, según la etiqueta</translation>
    </message>
    <message>
      <source>{name}, by majority</source>
      <translation>{name}, por mayoría</translation>
    </message>
    <message>
      <source>{name}, from your symptoms alone</source>
      <translation>{name}, solo según sus síntomas</translation>
    </message>
    <message>
      <source>{name}: {count:,} rows</source>
      <translation>{name}: {count:,} filas</translation>
    </message>
    <message>
      <source>{one} or {other}</source>
      <translation>{one} o {other}</translation>
    </message>
    <message>
      <source>{origin}: is not the weights of {title} ({problem}).</source>
      <translation>{origin}: no son los pesos de {title} ({problem}).</translation>
    </message>
    <message>
      <source>{outcome} The project is {path}.</source>
      <translation>{outcome} El proyecto es {path}.</translation>
    </message>
    <message>
      <source>{path} exists already.</source>
      <translation>{path} ya existe.</translation>
    </message>
    <message>
      <source>{path}, line {line}: has {count} cells, but the header has {width}.</source>
      <translation>{path}, línea {line}: tiene {count} celdas, pero el encabezado tiene {width}.</translation>
    </message>
    <message>
      <source>{path}, line {line}: {cause}</source>
      <translation>{path}, línea {line}: {cause}</translation>
    </message>
    <message>
      <source>{path}, line {number}: should be a start, a tab, an end, a tab and a text.</source>
      <translation>{path}, línea {number}: debe tener un inicio, un tabulador, un final, un tabulador y un texto.</translation>
    </message>
    <message>
      <source>{path}: a map takes from {fewest} to {most:,} usable recordings, and this has {count:,}.</source>
      <translation>{path}: un mapa admite de {fewest} a {most:,} grabaciones utilizables, y aquí hay {count:,}.</translation>
    </message>
    <message>
      <source>{path}: a project's name must end in {project_suffix}.</source>
      <translation>{path}: el nombre de un proyecto debe terminar en {project_suffix}.</translation>
    </message>
    <message>
      <source>{path}: a sheet cannot hold so many rows. Export as CSV.</source>
      <translation>{path}: una hoja no admite tantas filas. Exporte como CSV.</translation>
    </message>
    <message>
      <source>{path}: cannot be read or changed ({error}).</source>
      <translation>{path}: no se puede leer ni modificar ({error}).</translation>
    </message>
    <message>
      <source>{path}: cannot be read: {cause}.</source>
      <translation>{path}: no se puede leer: {cause}.</translation>
    </message>
    <message>
      <source>{path}: cannot be used ({cause}). Correct it, or delete it.</source>
      <translation>{path}: no se puede usar ({cause}). Corríjalo o elimínelo.</translation>
    </message>
    <message>
      <source>{path}: cannot be written ({error}).</source>
      <translation>{path}: no se puede escribir ({error}).</translation>
    </message>
    <message>
      <source>{path}: cannot be written, because {folder} is not a folder that you may write to.</source>
      <translation>{path}: no se puede escribir, porque {folder} no es una carpeta en la que usted pueda escribir.</translation>
    </message>
    <message>
      <source>{path}: cell {cell} holds a formula with no stored value. Open the file in a spreadsheet program, and save it.</source>
      <translation>{path}: la celda {cell} contiene una fórmula sin valor guardado. Abra el archivo en una hoja de cálculo y guárdelo.</translation>
    </message>
    <message>
      <source>{path}: choose one column as the {role}, from {names}.</source>
      <translation>{path}: elija una sola columna como «{role}», entre {names}.</translation>
    </message>
    <message>
      <source>{path}: ends at {seconds:.1f} s, before the span does.</source>
      <translation>{path}: termina a los {seconds:.1f} s, antes que el tramo.</translation>
    </message>
    <message>
      <source>{path}: ends before all the regions that it promises.</source>
      <translation>{path}: termina antes de todas las regiones que anuncia.</translation>
    </message>
    <message>
      <source>{path}: exists already.</source>
      <translation>{path}: ya existe.</translation>
    </message>
    <message>
      <source>{path}: exists, and is not a model. Choose another name.</source>
      <translation>{path}: ya existe y no es un modelo. Elija otro nombre.</translation>
    </message>
    <message>
      <source>{path}: finding outliers takes recordings of at least {fewest} people, and this has {count}.</source>
      <translation>{path}: buscar valores atípicos requiere grabaciones de al menos {fewest} personas, y aquí hay {count}.</translation>
    </message>
    <message>
      <source>{path}: has a header but no rows.</source>
      <translation>{path}: tiene encabezado, pero ninguna fila.</translation>
    </message>
    <message>
      <source>{path}: has a line past the limit of {count:,} characters.</source>
      <translation>{path}: tiene una línea que supera el límite de {count:,} caracteres.</translation>
    </message>
    <message>
      <source>{path}: has a span of over {minutes:g} minutes.</source>
      <translation>{path}: tiene un tramo de más de {minutes:g} minutos.</translation>
    </message>
    <message>
      <source>{path}: has no column “{name}”. {listed}</source>
      <translation>{path}: no tiene la columna «{name}». {listed}</translation>
    </message>
    <message>
      <source>{path}: has no headings. Add a first row such as “code, covid”.</source>
      <translation>{path}: no tiene encabezados. Añada una primera fila como «code, covid».</translation>
    </message>
    <message>
      <source>{path}: has no participant “{speaker}”.</source>
      <translation>{path}: no tiene el participante «{speaker}».</translation>
    </message>
    <message>
      <source>{path}: has no run “{name}”.</source>
      <translation>{path}: no tiene ninguna ejecución «{name}».</translation>
    </message>
    <message>
      <source>{path}: has no such regions.</source>
      <translation>{path}: no tiene tales regiones.</translation>
    </message>
    <message>
      <source>{path}: has no such sheet. It shows: {names}.</source>
      <translation>{path}: no tiene esa hoja. Muestra: {names}.</translation>
    </message>
    <message>
      <source>{path}: has no “{wanted}” under “sound”, only {names}.</source>
      <translation>{path}: no tiene «{wanted}» en «sound», solo {names}.</translation>
    </message>
    <message>
      <source>{path}: has too few people for a learning curve, which must also learn from half of them.</source>
      <translation>{path}: tiene muy pocas personas para una curva de aprendizaje, que debe aprender también de la mitad de ellas.</translation>
    </message>
    <message>
      <source>{path}: has {count} columns called “{name}”. Rename all but one.</source>
      <translation>{path}: tiene {count} columnas llamadas «{name}». Cambie el nombre de todas menos una.</translation>
    </message>
    <message>
      <source>{path}: holds no .csv file.</source>
      <translation>{path}: no contiene ningún archivo .csv.</translation>
    </message>
    <message>
      <source>{path}: holds no audio files ({names}).</source>
      <translation>{path}: no contiene archivos de audio ({names}).</translation>
    </message>
    <message>
      <source>{path}: holds no code of a visit at this station.</source>
      <translation>{path}: no contiene ningún código de una visita de esta estación.</translation>
    </message>
    <message>
      <source>{path}: holds several sounds ({names}). Choose one, on the command line with --sound.</source>
      <translation>{path}: contiene varios sonidos ({names}). Elija uno, en la línea de comandos con --sound.</translation>
    </message>
    <message>
      <source>{path}: is a damaged model: {cause}.</source>
      <translation>{path}: es un modelo dañado: {cause}.</translation>
    </message>
    <message>
      <source>{path}: is a folder that cannot be read, or a link that leads nowhere.</source>
      <translation>{path}: es una carpeta que no se puede leer, o un enlace que no lleva a ninguna parte.</translation>
    </message>
    <message>
      <source>{path}: is a folder. Name a file to write.</source>
      <translation>{path}: es una carpeta. Indique un archivo en el que escribir.</translation>
    </message>
    <message>
      <source>{path}: is damaged ({problem}). {how_to_fetch}</source>
      <translation>{path}: está dañado ({problem}). {how_to_fetch}</translation>
    </message>
    <message>
      <source>{path}: is damaged, and was left as it is. Use a backup of it.</source>
      <translation>{path}: está dañado y no se ha modificado. Use una copia de seguridad.</translation>
    </message>
    <message>
      <source>{path}: is empty.</source>
      <translation>{path}: está vacío.</translation>
    </message>
    <message>
      <source>{path}: is larger than the limit of {megabytes} MB.</source>
      <translation>{path}: supera el límite de {megabytes} MB.</translation>
    </message>
    <message>
      <source>{path}: is longer than the limit of {hours:g} hours.</source>
      <translation>{path}: supera el límite de {hours:g} horas.</translation>
    </message>
    <message>
      <source>{path}: is longer than the limit of {minutes:g} minutes.</source>
      <translation>{path}: supera el límite de {minutes:g} minutos.</translation>
    </message>
    <message>
      <source>{path}: is not Audacity labels (.txt), a Praat TextGrid or an ELAN file (.eaf).</source>
      <translation>{path}: no es un archivo de etiquetas de Audacity (.txt), un TextGrid de Praat ni un archivo de ELAN (.eaf).</translation>
    </message>
    <message>
      <source>{path}: is not UTF-8 or UTF-16 text. In Praat, save it as a text file in one of them.</source>
      <translation>{path}: no es texto en UTF-8 ni UTF-16. En Praat, guárdelo como archivo de texto en una de las dos.</translation>
    </message>
    <message>
      <source>{path}: is not UTF-8 text. In a spreadsheet, save it as “CSV UTF-8”.</source>
      <translation>{path}: no es texto UTF-8. En la hoja de cálculo, guárdelo como «CSV UTF-8».</translation>
    </message>
    <message>
      <source>{path}: is not a TextGrid saved as text, or is damaged.</source>
      <translation>{path}: no es un TextGrid guardado como texto, o está dañado.</translation>
    </message>
    <message>
      <source>{path}: is not a Tussis model, or is damaged.</source>
      <translation>{path}: no es un modelo de Tussis, o está dañado.</translation>
    </message>
    <message>
      <source>{path}: is not a Tussis {kind} file.</source>
      <translation>{path}: no es un archivo de Tussis del tipo «{kind}».</translation>
    </message>
    <message>
      <source>{path}: is not a readable table. Look for a quote that is not closed.</source>
      <translation>{path}: no es una tabla legible. Busque unas comillas sin cerrar.</translation>
    </message>
    <message>
      <source>{path}: is not an ELAN file, or is damaged.</source>
      <translation>{path}: no es un archivo de ELAN, o está dañado.</translation>
    </message>
    <message>
      <source>{path}: is not an xlsx workbook, or is damaged.</source>
      <translation>{path}: no es un libro xlsx, o está dañado.</translation>
    </message>
    <message>
      <source>{path}: is not the model that was pinned.</source>
      <translation>{path}: no es el modelo que se fijó.</translation>
    </message>
    <message>
      <source>{path}: is not valid TOML: {error}.</source>
      <translation>{path}: no es TOML válido: {error}.</translation>
    </message>
    <message>
      <source>{path}: is one of the inputs. Choose another name for the output.</source>
      <translation>{path}: es una de las entradas. Elija otro nombre para la salida.</translation>
    </message>
    <message>
      <source>{path}: is past the limit of {rows:,} lines, {columns:,} columns or {cells:,} cells.</source>
      <translation>{path}: supera el límite de {rows:,} líneas, {columns:,} columnas o {cells:,} celdas.</translation>
    </message>
    <message>
      <source>{path}: is too long to be explained. The limit is {seconds} s.</source>
      <translation>{path}: es demasiado larga para explicarla. El límite es de {seconds} s.</translation>
    </message>
    <message>
      <source>{path}: names none of the project's recordings. Import them first.</source>
      <translation>{path}: no nombra ninguna grabación del proyecto. Impórtelas primero.</translation>
    </message>
    <message>
      <source>{path}: needs a column “sound” that is filled in every row.</source>
      <translation>{path}: necesita una columna «sound» rellenada en todas las filas.</translation>
    </message>
    <message>
      <source>{path}: needs the columns file, start and end.</source>
      <translation>{path}: necesita las columnas file, start y end.</translation>
    </message>
    <message>
      <source>{path}: no row fits a recording. An id must be a speaker of the project or stand in a file's name, and visits or dates must agree.</source>
      <translation>{path}: ninguna fila corresponde a una grabación. Un identificador debe ser una persona del proyecto o figurar en un nombre de archivo, y las visitas o fechas deben coincidir.</translation>
    </message>
    <message>
      <source>{path}: openSMILE cannot open this. Install Tussis in a folder with a plain name.</source>
      <translation>{path}: openSMILE no puede abrir esto. Instale Tussis en una carpeta con un nombre sencillo.</translation>
    </message>
    <message>
      <source>{path}: several runs fit: {names}. Give one's number.</source>
      <translation>{path}: coinciden varias ejecuciones: {names}. Indique el número de una.</translation>
    </message>
    <message>
      <source>{path}: several sheets could be the table: {names}. Hide the others, or on the command line name one with --sheet.</source>
      <translation>{path}: varias hojas podrían ser la tabla: {names}. Oculte las demás, o indique una con --sheet en la línea de comandos.</translation>
    </message>
    <message>
      <source>{path}: the name holds bytes that are not text. Rename it.</source>
      <translation>{path}: el nombre contiene bytes que no son texto. Cámbielo.</translation>
    </message>
    <message>
      <source>{path}: the name must end in {suffixes}.</source>
      <translation>{path}: el nombre debe terminar en {suffixes}.</translation>
    </message>
    <message>
      <source>{path}: the region “{label}” runs from {start:g} to {stop:g} s.</source>
      <translation>{path}: la región «{label}» va de {start:g} a {stop:g} s.</translation>
    </message>
    <message>
      <source>{path}: there is no such file.</source>
      <translation>{path}: ese archivo no existe.</translation>
    </message>
    <message>
      <source>{path}: too few people share an answer under “{name}”.</source>
      <translation>{path}: muy pocas personas comparten una respuesta en «{name}».</translation>
    </message>
    <message>
      <source>{path}: too few recordings were held out by all of them to compare them.</source>
      <translation>{path}: hay muy pocas grabaciones reservadas por todos para compararlos.</translation>
    </message>
    <message>
      <source>{path}: two columns would be called “{name}”, or one has no name.</source>
      <translation>{path}: dos columnas se llamarían «{name}», o una no tiene nombre.</translation>
    </message>
    <message>
      <source>{path}: unpacks to more than the limit of {gigabytes} GB.</source>
      <translation>{path}: descomprimido supera el límite de {gigabytes} GB.</translation>
    </message>
    <message>
      <source>{path}: unpacks to more than the limit of {megabytes} MB.</source>
      <translation>{path}: descomprimido supera el límite de {megabytes} MB.</translation>
    </message>
    <message>
      <source>{path}: was made by a newer version of Tussis. Update Tussis to open it.</source>
      <translation>{path}: se creó con una versión más reciente de Tussis. Actualice Tussis para abrirlo.</translation>
    </message>
    <message>
      <source>{path}: with that start, the recording would end in the future. Check when it began.</source>
      <translation>{path}: con ese inicio, la grabación terminaría en el futuro. Compruebe cuándo empezó.</translation>
    </message>
    <message>
      <source>{path}: would be replaced, but is not as Tussis wrote it. Move it, or choose another name.</source>
      <translation>{path}: se reemplazaría, pero no está como Tussis lo escribió. Muévalo o elija otro nombre.</translation>
    </message>
    <message>
      <source>{path}: {run} cannot be repeated. {cause}</source>
      <translation>{path}: {run} no se puede repetir. {cause}</translation>
    </message>
    <message>
      <source>{path}: {run} is damaged, or was made by a newer version of Tussis. Update Tussis, or delete the run.</source>
      <translation>{path}: {run} está dañada o se creó con una versión más reciente de Tussis. Actualice Tussis o elimine la ejecución.</translation>
    </message>
    <message>
      <source>{path}: “{label}” is not yes or no, so say what counts as positive: some of it but not all, such as “{example}”. On the command line, use --positive.</source>
      <translation>{path}: «{label}» no es sí o no. Indique qué cuenta como positivo: una parte, pero no todo, como «{example}». En la línea de comandos, use --positive.</translation>
    </message>
    <message>
      <source>{people:,} in {scale:,}</source>
      <translation>{people:,} de cada {scale:,}</translation>
    </message>
    <message>
      <source>{regions} by {name}</source>
      <translation>{regions} de {name}</translation>
    </message>
    <message>
      <source>{run} came out exactly as before: the same model file and held-out scores.</source>
      <translation>{run} dio exactamente lo mismo que antes: el mismo archivo de modelo y las mismas puntuaciones de las grabaciones reservadas.</translation>
    </message>
    <message>
      <source>{run} gave other held-out scores than before.</source>
      <translation>{run} dio a las grabaciones reservadas otras puntuaciones que antes.</translation>
    </message>
    <message>
      <source>{run} gave the same held-out scores, but another model file.</source>
      <translation>{run} dio las mismas puntuaciones de las grabaciones reservadas, pero otro archivo de modelo.</translation>
    </message>
    <message>
      <source>{score:+.2f} (trained on)</source>
      <translation>{score:+.2f} (usada al entrenar)</translation>
    </message>
    <message>
      <source>{share:.0%} right</source>
      <translation>{share:.0%} aciertos</translation>
    </message>
    <message>
      <source>{share:.0%} wrong</source>
      <translation>{share:.0%} errores</translation>
    </message>
    <message>
      <source>{sound}: {text}</source>
      <translation>{sound}: {text}</translation>
    </message>
    <message>
      <source>{stage}, refitting</source>
      <translation>{stage}, reajuste</translation>
    </message>
    <message>
      <source>{start:.2f} to {end:.2f} s, {low:g} to {high:g} kHz</source>
      <translation>de {start:.2f} a {end:.2f} s, de {low:g} a {high:g} kHz</translation>
    </message>
    <message>
      <source>{step}: no result</source>
      <translation>{step}: sin resultado</translation>
    </message>
    <message>
      <source>{step}: no result. That says nothing about your health.</source>
      <translation>{step}: sin resultado. Eso no dice nada sobre su salud.</translation>
    </message>
    <message>
      <source>{table}: fewer than {fewest_people} people of each class share a {strata} with the other class, so nothing could show that a model hears more than that.</source>
      <translation>{table}: menos de {fewest_people} personas de cada clase comparten un valor de «{strata}» con la otra clase, así que nada podría demostrar que un modelo oye algo más que eso.</translation>
    </message>
    <message>
      <source>{table}: its recordings cannot be read. Run the audit.</source>
      <translation>{table}: no se pueden leer sus grabaciones. Inicie la revisión.</translation>
    </message>
    <message>
      <source>{table}: the train split has nobody of the class “{name}”.</source>
      <translation>{table}: en la partición de entrenamiento nadie tiene la clase «{name}».</translation>
    </message>
    <message>
      <source>{table}: too few people gave {part} to fill every fold.</source>
      <translation>{table}: muy pocas personas aportaron {part} para llenar todos los pliegues.</translation>
    </message>
    <message>
      <source>{table}: {part} has {count} people. A number needs at least {needed}, and {fewest_people} of them must differ from the commonest value.{hint}</source>
      <translation>{table}: {part} tiene {count} personas. Un número necesita al menos {needed}, y {fewest_people} de ellas deben diferir del valor más frecuente.{hint}</translation>
    </message>
    <message>
      <source>{table}: {part} has {positives} positive and {negatives} negative people, but needs at least {fewest_people} of each.{hint}</source>
      <translation>{table}: {part} tiene {positives} personas positivas y {negatives} negativas, pero necesita al menos {fewest_people} de cada clase.{hint}</translation>
    </message>
    <message>
      <source>{table}: {part} needs two or more classes, with at least {fewest_people} people in each. It has: {counts}.{hint}</source>
      <translation>{table}: {part} necesita dos o más clases, con al menos {fewest_people} personas en cada una. Tiene: {counts}.{hint}</translation>
    </message>
    <message>
      <source>{target}. {title}: {recordings:,} recordings of {people:,} people, each scored by models that were not trained on it.</source>
      <translation>{target}. {title}: {recordings:,} grabaciones de {people:,} personas, cada una puntuada por modelos que no se entrenaron con ella.</translation>
    </message>
    <message>
      <source>{time}: the clocks were changed then, so that time came twice or not at all. Add its offset, as in {example}.</source>
      <translation>{time}: entonces se cambió la hora, así que ese momento ocurrió dos veces o ninguna. Añada su desfase, como en {example}.</translation>
    </message>
    <message>
      <source>{time}: the year cannot be right.</source>
      <translation>{time}: el año no puede ser correcto.</translation>
    </message>
    <message>
      <source>{title} is not on the Hugging Face hub. {how_to_fetch}</source>
      <translation>{title} no está en el hub de Hugging Face. {how_to_fetch}</translation>
    </message>
    <message>
      <source>{title}{count:,} of {total:,} recordings</source>
      <translation>{title}{count:,} de {total:,} grabaciones</translation>
    </message>
    <message>
      <source>{url}: cannot be downloaded ({cause}). {how_to_fetch}</source>
      <translation>{url}: no se puede descargar ({cause}). {how_to_fetch}</translation>
    </message>
    <message>
      <source>{usable:,} of {rows:,} rows are usable.</source>
      <translation>Se pueden usar {usable:,} de {rows:,} filas.</translation>
    </message>
    <message>
      <source>{usable:,} of {rows:,} rows are usable: {classes}.</source>
      <translation>Se pueden usar {usable:,} de {rows:,} filas: {classes}.</translation>
    </message>
    <message>
      <source>{used} of {count} recordings could be used.</source>
      <translation>Se pudieron usar {used} de {count} grabaciones.</translation>
    </message>
    <message>
      <source>{value:.1%} ({low:.1%} to {high:.1%})</source>
      <translation>{value:.1%} ({low:.1%} a {high:.1%})</translation>
    </message>
    <message>
      <source>{value:.2f} ({low:.2f} to {high:.2f})</source>
      <translation>{value:.2f} ({low:.2f} a {high:.2f})</translation>
    </message>
    <message>
      <source>{value} ({low} to {high})</source>
      <translation>{value} ({low} a {high})</translation>
    </message>
    <message>
      <source>“{cell}” under “{column}” is not clearly positive or negative. Correct it, or on the command line name the classes with --positive and --negative, or give --kind classes or --kind number. The values are {listing}.</source>
      <translation>«{cell}» en «{column}» no es claramente positivo ni negativo. Corríjalo o, en la línea de órdenes, indique las clases con --positive y --negative, o use --kind classes o --kind number. Los valores son {listing}.</translation>
    </message>
    <message>
      <source>“{cell}” under “{name}” is not a plain number such as 1234.5.</source>
      <translation>«{cell}» en «{name}» no es un número simple como 1234.5.</translation>
    </message>
    <message>
      <source>“{cell}” under “{name}” is not a time such as 12.5 or 1:02.5.</source>
      <translation>«{cell}» en «{name}» no es un tiempo como 12.5 o 1:02.5.</translation>
    </message>
    <message>
      <source>“{first}” and “{second}” do the same job. Choose one.</source>
      <translation>«{first}» y «{second}» hacen lo mismo. Elija uno.</translation>
    </message>
    <message>
      <source>“{name}” alone predicts the label within one {strata}, with AUC {strongest}.</source>
      <translation>«{name}» basta para predecir la etiqueta con el mismo valor de «{strata}», con AUC {strongest}.</translation>
    </message>
    <message>
      <source>“{name}” alone predicts the label, with AUC {strongest}.</source>
      <translation>«{name}» basta para predecir la etiqueta, con AUC {strongest}.</translation>
    </message>
    <message>
      <source>“{name}” cannot be one of the recipe's answers: it would give the label away.</source>
      <translation>«{name}» no puede ser una de las respuestas de la receta: delataría la etiqueta.</translation>
    </message>
    <message>
      <source>“{name}” could be {first} or {second}, which differ. Write its folder in the table.</source>
      <translation>«{name}» podría ser {first} o {second}, que son distintos. Escriba su carpeta en la tabla.</translation>
    </message>
    <message>
      <source>“{name}” has been renamed or removed meanwhile.</source>
      <translation>«{name}» se ha renombrado o quitado entretanto.</translation>
    </message>
    <message>
      <source>“{name}” has no imported values that could be the reference.</source>
      <translation>«{name}» no tiene valores importados que puedan ser la referencia.</translation>
    </message>
    <message>
      <source>“{name}” holds annotators' opinions, so it cannot be the reference.</source>
      <translation>«{name}» contiene opiniones de anotadores, así que no puede ser la referencia.</translation>
    </message>
    <message>
      <source>“{name}” is already a column of the results. Give the label, class or condition another name.</source>
      <translation>«{name}» ya es una columna de los resultados. Dé otro nombre a la etiqueta, a la clase o a la afección.</translation>
    </message>
    <message>
      <source>“{name}” is in use. To merge it, give it the name of another.</source>
      <translation>«{name}» está en uso. Para fusionarla, dele el nombre de otra.</translation>
    </message>
    <message>
      <source>“{name}” is locked as the reference. Unlock it first.</source>
      <translation>«{name}» está bloqueada como referencia. Desbloquéela primero.</translation>
    </message>
    <message>
      <source>“{name}” is not a column that can be edited.</source>
      <translation>«{name}» no es una columna que se pueda editar.</translation>
    </message>
    <message>
      <source>“{name}” is not a model of yes or no from one sound, which this needs.</source>
      <translation>«{name}» no es un modelo de sí o no para un solo sonido, como se necesita aquí.</translation>
    </message>
    <message>
      <source>“{name}” is not shown to be better than chance: its AUC is {auc}. Visitors may learn nothing from it.</source>
      <translation>No se ha demostrado que «{name}» sea mejor que el azar: su AUC es {auc}. Puede que los visitantes no aprendan nada de él.</translation>
    </message>
    <message>
      <source>“{name}” is the name of a bundled model. Train yours under another name.</source>
      <translation>«{name}» es el nombre de un modelo incluido. Entrene el suyo con otro nombre.</translation>
    </message>
    <message>
      <source>“{name}” needs an answer.</source>
      <translation>«{name}» necesita una respuesta.</translation>
    </message>
    <message>
      <source>“{name}” would have more than {count} classes or tags.</source>
      <translation>«{name}» tendría más de {count} clases o marcas.</translation>
    </message>
    <message>
      <source>“{one}” and “{other}” cannot be merged: {count:,} values of the same annotator would be lost.</source>
      <translation>«{one}» y «{other}» no se pueden fusionar: se perderían {count:,} valores de un mismo anotador.</translation>
    </message>
    <message>
      <source>“{text}” is no answer to “{name}”. Give {fitting}.</source>
      <translation>«{text}» no es una respuesta a «{name}». Indique {fitting}.</translation>
    </message>
    <message>
      <source>“{text}” is not a number, or a date such as 2020-08-31.</source>
      <translation>«{text}» no es un número ni una fecha como 2020-08-31.</translation>
    </message>
    <message>
      <source>“{text}” is not a plain number such as 1234.5.</source>
      <translation>«{text}» no es un número simple como 1234.5.</translation>
    </message>
    <message>
      <source>“{text}” is not one of: {names}.</source>
      <translation>«{text}» no es ninguno de: {names}.</translation>
    </message>
    <message>
      <source>“{wanted}” is not connected. Plug it in, or choose another microphone.</source>
      <translation>«{wanted}» no está conectado. Conéctelo o elija otro micrófono.</translation>
    </message>
    <message>
      <source>“{word}” under “{column}” is not a plain number. Correct it, or on the command line name it with --unlabelled.</source>
      <translation>«{word}» en «{column}» no es un número simple. Corríjalo o, en la línea de comandos, nómbrelo con --unlabelled.</translation>
    </message>
    <message>
      <source>“{word}” under “{column}” is not train, development or test.</source>
      <translation>«{word}» en «{column}» no es train, development ni test.</translation>
    </message>
    <message>
      <source>“{word}” under “{heading}” ({count:,} rows) means</source>
      <translation>«{word}» en «{heading}» ({count:,} filas) significa</translation>
    </message>
    <message>
      <source>▲ raises the score and ▼ lowers it, the more the larger it is. Hatching lies outside the sound. Click a part below to hear it alone.</source>
      <translation>▲ sube la puntuación y ▼ la baja, más cuanto mayor es. Lo rayado queda fuera del sonido. Haga clic abajo en una parte para oírla sola.</translation>
    </message>
    <message>
      <source>●  Listening for coughs, for “{name}”. No sound is kept.</source>
      <translation>●  Escuchando toses, para «{name}». No se guarda ningún sonido.</translation>
    </message>
    <message>
      <source>●  Recording. It stops by itself when it has heard enough.</source>
      <translation>●  Grabando. Se detiene sola cuando ha oído suficiente.</translation>
    </message>
    <message>
      <source>● Listening – Tussis</source>
      <translation>● Escuchando – Tussis</translation>
    </message>
    <message>
      <source>● Recording…</source>
      <translation>● Grabando…</translation>
    </message>
    <message>
      <source>✓  The recording ({seconds:.1f} s) can be used.</source>
      <translation>✓  La grabación ({seconds:.1f} s) se puede usar.</translation>
    </message>
    <message>
      <source>✓  The room seems quiet enough.</source>
      <translation>✓  La sala parece bastante silenciosa.</translation>
    </message>
    <message>
      <source>✓  “{name}” ({seconds:.1f} s) can be used.</source>
      <translation>✓  «{name}» ({seconds:.1f} s) se puede usar.</translation>
    </message>
  </context>
</TS>
