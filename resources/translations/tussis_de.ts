<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <!-- Machine-made: a language model wrote these translations, and no native speaker has checked them. -->
  <context>
    <name>tussis</name>
    <message>
      <source>&amp;Add a model file…</source>
      <translation>Modelldatei &amp;hinzufügen…</translation>
    </message>
    <message>
      <source>&amp;Analyse</source>
      <translation>A&amp;nalysieren</translation>
    </message>
    <message>
      <source>&amp;Dataset</source>
      <translation>&amp;Datensatz</translation>
    </message>
    <message>
      <source>&amp;I have no cough</source>
      <translation>&amp;Ich habe keinen Husten</translation>
    </message>
    <message>
      <source>&amp;Keep in a diary…</source>
      <translation>&amp;Im Tagebuch behalten…</translation>
    </message>
    <message>
      <source>&amp;Listen</source>
      <translation>&amp;Zuhören</translation>
    </message>
    <message>
      <source>&amp;Models</source>
      <translation>&amp;Modelle</translation>
    </message>
    <message>
      <source>&amp;Next</source>
      <translation>&amp;Weiter</translation>
    </message>
    <message>
      <source>&amp;None of these: begin</source>
      <translation>&amp;Nichts davon: beginnen</translation>
    </message>
    <message>
      <source>&amp;Open a file…</source>
      <translation>Datei ö&amp;ffnen…</translation>
    </message>
    <message>
      <source>&amp;Open a project…</source>
      <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
      <source>&amp;Page for the doctor…</source>
      <translation>Seite für die &amp;Praxis…</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>Abs&amp;pielen</translation>
    </message>
    <message>
      <source>&amp;Record</source>
      <translation>&amp;Aufnehmen</translation>
    </message>
    <message>
      <source>&amp;Record again</source>
      <translation>Erneut &amp;aufnehmen</translation>
    </message>
    <message>
      <source>&amp;Record participants…</source>
      <translation>Teilnehmende au&amp;fnehmen…</translation>
    </message>
    <message>
      <source>&amp;Remove…</source>
      <translation>&amp;Entfernen…</translation>
    </message>
    <message>
      <source>&amp;Screen</source>
      <translation>&amp;Screening</translation>
    </message>
    <message>
      <source>&amp;Use in Screen</source>
      <translation>Im Screening &amp;verwenden</translation>
    </message>
    <message>
      <source>(automatic)</source>
      <translation>(automatisch)</translation>
    </message>
    <message>
      <source>(imported)</source>
      <translation>(importiert)</translation>
    </message>
    <message>
      <source>(nothing)</source>
      <translation>(nichts)</translation>
    </message>
    <message>
      <source>1 day</source>
      <translation>1 Tag</translation>
    </message>
    <message>
      <source>1 is full agreement. For alpha and kappa, 0 is no more than chance. The ranges are 95% intervals, and take in every value with fewer than 10 people. Two regions are one event if they start within 0.2 s, or share half of the time that they cover.</source>
      <translation>1 ist volle Übereinstimmung. Bei Alpha und Kappa ist 0 nicht mehr als Zufall. Die Spannen sind 95-%-Intervalle und umfassen bei weniger als 10 Personen jeden Wert. Zwei Bereiche sind ein Ereignis, wenn sie höchstens 0,2 s auseinander beginnen oder die Hälfte ihrer gesamten Zeit teilen.</translation>
    </message>
    <message>
      <source>1 − specificity</source>
      <translation>1 − Spezifität</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>95-%-Intervall</translation>
    </message>
    <message>
      <source>A bare room, from 2 m</source>
      <translation>Ein kahler Raum, aus 2 m</translation>
    </message>
    <message>
      <source>A class or a tag cannot be called “{name}”.</source>
      <translation>Eine Klasse oder ein Merkmal kann nicht „{name}“ heißen.</translation>
    </message>
    <message>
      <source>A cold</source>
      <translation>Erkältung</translation>
    </message>
    <message>
      <source>A cough</source>
      <translation>Husten</translation>
    </message>
    <message>
      <source>A cough check in two minutes</source>
      <translation>Ein Hustencheck in zwei Minuten</translation>
    </message>
    <message>
      <source>A fan 10 dB down</source>
      <translation>Ein Lüfter, 10 dB leiser</translation>
    </message>
    <message>
      <source>A fan 20 dB down</source>
      <translation>Ein Lüfter, 20 dB leiser</translation>
    </message>
    <message>
      <source>A fan 30 dB down</source>
      <translation>Ein Lüfter, 30 dB leiser</translation>
    </message>
    <message>
      <source>A hall, from 6 m</source>
      <translation>Eine Halle, aus 6 m</translation>
    </message>
    <message>
      <source>A higher one speaks for “{name}”.</source>
      <translation>Eine höhere spricht für „{name}“.</translation>
    </message>
    <message>
      <source>A label cannot be called “{name}”, because a column is.</source>
      <translation>Ein Label kann nicht „{name}“ heißen, weil eine Spalte so heißt.</translation>
    </message>
    <message>
      <source>A label column has too many different values. Is it the right one, and of the right kind?</source>
      <translation>Eine Label-Spalte hat zu viele verschiedene Werte. Ist es die richtige, und stimmt die Art?</translation>
    </message>
    <message>
      <source>A label column has too many different values. Is it the right one?</source>
      <translation>Eine Label-Spalte hat zu viele verschiedene Werte. Ist es die richtige?</translation>
    </message>
    <message>
      <source>A laptop's microphone</source>
      <translation>Das Mikrofon eines Laptops</translation>
    </message>
    <message>
      <source>A later day</source>
      <translation>Ein späterer Tag</translation>
    </message>
    <message>
      <source>A learning curve takes a recipe for one sound, with no questions. Choose another.</source>
      <translation>Eine Lernkurve braucht ein Rezept für ein einziges Geräusch, ohne Fragen. Wählen Sie ein anderes.</translation>
    </message>
    <message>
      <source>A living room</source>
      <translation>Ein Wohnzimmer</translation>
    </message>
    <message>
      <source>A model may hear that, not the illness.</source>
      <translation>Ein Modell hört vielleicht das und nicht die Krankheit.</translation>
    </message>
    <message>
      <source>A model named “{name}” is installed already. Remove that one first.</source>
      <translation>Ein Modell namens „{name}“ ist bereits installiert. Entfernen Sie es zuerst.</translation>
    </message>
    <message>
      <source>A muffled microphone</source>
      <translation>Ein dumpfes Mikrofon</translation>
    </message>
    <message>
      <source>A note on this recording</source>
      <translation>Eine Notiz zu dieser Aufnahme</translation>
    </message>
    <message>
      <source>A number</source>
      <translation>Eine Zahl</translation>
    </message>
    <message>
      <source>A number, then Enter</source>
      <translation>Eine Zahl, dann Eingabe</translation>
    </message>
    <message>
      <source>A participant has withdrawn</source>
      <translation>Eine Person hat widerrufen</translation>
    </message>
    <message>
      <source>A participant whom it left out has withdrawn since.</source>
      <translation>Eine Person, die dabei ausgelassen wurde, hat inzwischen widerrufen.</translation>
    </message>
    <message>
      <source>A participant whom this run left out has withdrawn, so the part of its report that listed them is gone.</source>
      <translation>Eine Person, die dieser Lauf ausgelassen hat, hat widerrufen. Der Teil seines Berichts, der sie aufführte, ist deshalb entfernt.</translation>
    </message>
    <message>
      <source>A protocol needs a consent text and a prompt.</source>
      <translation>Ein Protokoll braucht einen Einwilligungstext und eine Aufforderung.</translation>
    </message>
    <message>
      <source>A question cannot be called “{name}”, because a column is.</source>
      <translation>Eine Frage kann nicht „{name}“ heißen, weil eine Spalte so heißt.</translation>
    </message>
    <message>
      <source>A recipe file…</source>
      <translation>Eine Rezeptdatei…</translation>
    </message>
    <message>
      <source>A recording from {start} to {stop}. Coughs: {count:,}.</source>
      <translation>Eine Aufnahme von {start} bis {stop}. Hustenstöße: {count:,}.</translation>
    </message>
    <message>
      <source>A row whose first field is empty is left out.</source>
      <translation>Eine Zeile, deren erstes Feld leer ist, wird ausgelassen.</translation>
    </message>
    <message>
      <source>A score counts for {share:.0%} of what it does in the model's own study, and the interval includes how much collections differ. A kiosk can calibrate the model on its own laboratory results.</source>
      <translation>Ein Wert zählt {share:.0%} dessen, was er in der eigenen Studie des Modells zählt, und das Intervall schließt ein, wie stark sich Sammlungen unterscheiden. Eine Station kann das Modell an ihren eigenen Laborergebnissen kalibrieren.</translation>
    </message>
    <message>
      <source>A sore throat</source>
      <translation>Halsschmerzen</translation>
    </message>
    <message>
      <source>A voice or music in the background must be at least {talk:g} dB below the sound.</source>
      <translation>Stimmen oder Musik im Hintergrund müssen mindestens {talk:g} dB leiser sein als das Geräusch.</translation>
    </message>
    <message>
      <source>A voice or music sounds in the background. Switch off the television or the radio, wait until nobody talks, and record again.</source>
      <translation>Im Hintergrund ist eine Stimme oder Musik zu hören. Schalten Sie Fernseher oder Radio aus, warten Sie, bis niemand spricht, und nehmen Sie noch einmal auf.</translation>
    </message>
    <message>
      <source>A weak model: tested on volunteers, most of them in India, of whom nearly all with a cold also had COVID-19.</source>
      <translation>Ein schwaches Modell: geprüft an Freiwilligen, überwiegend in Indien, von denen fast alle Erkälteten auch COVID-19 hatten.</translation>
    </message>
    <message>
      <source>AUC by feature set, learner and reduction</source>
      <translation>AUC nach Merkmalssatz, Lernverfahren und Reduktion</translation>
    </message>
    <message>
      <source>AUC in other studies: {aucs}.</source>
      <translation>AUC in anderen Studien: {aucs}.</translation>
    </message>
    <message>
      <source>AUC on other people</source>
      <translation>AUC bei anderen Personen</translation>
    </message>
    <message>
      <source>AUC {auc}, UAR {uar}, counting {group}.</source>
      <translation>AUC {auc}, UAR {uar}; gezählt: {group}.</translation>
    </message>
    <message>
      <source>AUC {auc}, UAR {uar}.</source>
      <translation>AUC {auc}, UAR {uar}.</translation>
    </message>
    <message>
      <source>About {settings_tried} more were compared on the same people before this recipe was fixed, which flatters these figures somewhat.</source>
      <translation>Etwa {settings_tried} weitere wurden an denselben Personen verglichen, bevor dieses Rezept feststand, was diese Werte etwas schönt.</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Annehmen</translation>
    </message>
    <message>
      <source>Accept all</source>
      <translation>Alle annehmen</translation>
    </message>
    <message>
      <source>Accept what all agree on</source>
      <translation>Einstimmige annehmen</translation>
    </message>
    <message>
      <source>Accepted, because all agree: {count:,}. Regions left to decide: {left:,}.</source>
      <translation>Angenommen, weil alle übereinstimmen: {count:,}. Noch zu entscheidende Bereiche: {left:,}.</translation>
    </message>
    <message>
      <source>Accuracy here</source>
      <translation>Genauigkeit hier</translation>
    </message>
    <message>
      <source>Add a model</source>
      <translation>Modell hinzufügen</translation>
    </message>
    <message>
      <source>Add a recording</source>
      <translation>Aufnahme hinzufügen</translation>
    </message>
    <message>
      <source>Add a recording from a phone…</source>
      <translation>Aufnahme vom Handy hinzufügen…</translation>
    </message>
    <message>
      <source>Add a region for all in view</source>
      <translation>Bereich für alles Sichtbare hinzufügen</translation>
    </message>
    <message>
      <source>Add one</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <source>Added {added:,} recordings</source>
      <translation>{added:,} Aufnahmen hinzugefügt</translation>
    </message>
    <message>
      <source>Adding {name}</source>
      <translation>{name} wird hinzugefügt</translation>
    </message>
    <message>
      <source>Adjudicate</source>
      <translation>Schlichten</translation>
    </message>
    <message>
      <source>Adjudicate them</source>
      <translation>Diese schlichten</translation>
    </message>
    <message>
      <source>After your answers</source>
      <translation>Nach Ihren Antworten</translation>
    </message>
    <message>
      <source>After your cough</source>
      <translation>Nach Ihrem Husten</translation>
    </message>
    <message>
      <source>After your recording</source>
      <translation>Nach Ihrer Aufnahme</translation>
    </message>
    <message>
      <source>After your sounds</source>
      <translation>Nach Ihren Aufnahmen</translation>
    </message>
    <message>
      <source>After your sounds and answers</source>
      <translation>Nach Aufnahmen und Antworten</translation>
    </message>
    <message>
      <source>After your voice</source>
      <translation>Nach Ihrer Stimme</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>Übereinstimmung</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Alle Dateien (*)</translation>
    </message>
    <message>
      <source>All recordings</source>
      <translation>Alle Aufnahmen</translation>
    </message>
    <message>
      <source>All recordings of their speakers, later ones too, are left out of training and of the export.</source>
      <translation>Alle Aufnahmen dieser Personen, auch spätere, bleiben beim Training und im Export außen vor.</translation>
    </message>
    <message>
      <source>All recordings, each scored by a model that was trained without it.</source>
      <translation>Alle Aufnahmen, jede von einem Modell bewertet, das ohne sie trainiert wurde.</translation>
    </message>
    <message>
      <source>All stations</source>
      <translation>Alle Stationen</translation>
    </message>
    <message>
      <source>All their labels and regions move to the new name. If that is in use, the two become one.</source>
      <translation>Alle Labels und Bereiche dieser Person gehen auf den neuen Namen über. Ist er schon vergeben, werden beide zu einer.</translation>
    </message>
    <message>
      <source>All weeks</source>
      <translation>Alle Wochen</translation>
    </message>
    <message>
      <source>Alpha needs labels that vary.</source>
      <translation>Alpha braucht Labels, die sich unterscheiden.</translation>
    </message>
    <message>
      <source>An AUC above 0.9 from audio is a leak until shown otherwise.</source>
      <translation>Eine AUC über 0,9 aus Audio gilt bis zum Gegenbeweis als Datenleck.</translation>
    </message>
    <message>
      <source>An earlier day</source>
      <translation>Ein früherer Tag</translation>
    </message>
    <message>
      <source>An evaluation of it leaves them out.</source>
      <translation>Eine Auswertung dieses Modells lässt sie aus.</translation>
    </message>
    <message>
      <source>An ordinary room: a living room, a fan 30 dB down and a laptop</source>
      <translation>Ein gewöhnlicher Raum: Wohnzimmer, Lüfter 30 dB leiser und Laptop</translation>
    </message>
    <message>
      <source>Analysing</source>
      <translation>Analyse läuft</translation>
    </message>
    <message>
      <source>Analysing the {sound}</source>
      <translation>Analyse: {sound}</translation>
    </message>
    <message>
      <source>Analysing…</source>
      <translation>Analyse läuft…</translation>
    </message>
    <message>
      <source>Annotate</source>
      <translation>Annotieren</translation>
    </message>
    <message>
      <source>Another window is already listening for this diary.</source>
      <translation>Ein anderes Fenster hört schon für dieses Tagebuch zu.</translation>
    </message>
    <message>
      <source>Answered</source>
      <translation>Geantwortet</translation>
    </message>
    <message>
      <source>Any symptom</source>
      <translation>Irgendein Symptom</translation>
    </message>
    <message>
      <source>As estimated</source>
      <translation>Geschätzt</translation>
    </message>
    <message>
      <source>As four-sounds, and with seven symptoms from the table.</source>
      <translation>Wie four-sounds, und mit sieben Symptomen aus der Tabelle.</translation>
    </message>
    <message>
      <source>As imported</source>
      <translation>Wie importiert</translation>
    </message>
    <message>
      <source>As labelled</source>
      <translation>Laut Label</translation>
    </message>
    <message>
      <source>Assumed prevalence</source>
      <translation>Angenommene Prävalenz</translation>
    </message>
    <message>
      <source>Assumed prevalence of {title}</source>
      <translation>Angenommene Prävalenz: {title}</translation>
    </message>
    <message>
      <source>At a new site</source>
      <translation>An einem neuen Ort</translation>
    </message>
    <message>
      <source>At least {count} digits</source>
      <translation>Mindestens {count} Ziffern</translation>
    </message>
    <message>
      <source>At the same times of day, there were {now:.1f} an hour ({recent}), against {before:.1f} ({earlier}).</source>
      <translation>Zu denselben Tageszeiten waren es {now:.1f} pro Stunde ({recent}), gegenüber {before:.1f} ({earlier}).</translation>
    </message>
    <message>
      <source>At this site the model is not shown to be better than chance. Do not rely on it.</source>
      <translation>An diesem Standort ist nicht belegt, dass das Modell besser ist als der Zufall. Verlassen Sie sich nicht darauf.</translation>
    </message>
    <message>
      <source>At this site: AUC {auc}, UAR {uar}.</source>
      <translation>An diesem Standort: AUC {auc}, UAR {uar}.</translation>
    </message>
    <message>
      <source>Audio ({patterns})</source>
      <translation>Audiodateien ({patterns})</translation>
    </message>
    <message>
      <source>Audit</source>
      <translation>Prüfen</translation>
    </message>
    <message>
      <source>Audit: {kind}</source>
      <translation>Prüfung: {kind}</translation>
    </message>
    <message>
      <source>Auditing</source>
      <translation>Prüfung läuft</translation>
    </message>
    <message>
      <source>Automatic is the channel or the month, where enough people of both classes share one.</source>
      <translation>Automatisch heißt: Kanal oder Monat, sofern genug Personen beider Klassen einen gemeinsam haben.</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Back to visitors</source>
      <translation>Zurück zum Besucherbetrieb</translation>
    </message>
    <message>
      <source>Badly clipped recordings</source>
      <translation>Stark übersteuerte Aufnahmen</translation>
    </message>
    <message>
      <source>Before this check</source>
      <translation>Vor diesem Check</translation>
    </message>
    <message>
      <source>Before you start</source>
      <translation>Bevor Sie beginnen</translation>
    </message>
    <message>
      <source>Beside the answers, the cough counts for {share:.0%} of what it would alone.</source>
      <translation>Neben den Antworten zählt der Husten {share:.0%} dessen, was er allein zählen würde.</translation>
    </message>
    <message>
      <source>Blind</source>
      <translation>Verblindet</translation>
    </message>
    <message>
      <source>Blue or grey lips</source>
      <translation>Blaue oder graue Lippen</translation>
    </message>
    <message>
      <source>Breathe deeply</source>
      <translation>Atmen Sie tief</translation>
    </message>
    <message>
      <source>Breathing</source>
      <translation>Atmung</translation>
    </message>
    <message>
      <source>Brier score</source>
      <translation>Brier-Score</translation>
    </message>
    <message>
      <source>By</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>By their files' names: {count:,} ({names}).</source>
      <translation>Über ihre Dateinamen: {count:,} ({names}).</translation>
    </message>
    <message>
      <source>COUGHVID, against the healthy and the otherwise ill</source>
      <translation>COUGHVID, gegen Gesunde und anders Erkrankte</translation>
    </message>
    <message>
      <source>Calibrated on Coswara and on COUGHVID (Orlandic et al. 2021), both CC BY 4.0.</source>
      <translation>Kalibriert an Coswara und an COUGHVID (Orlandic et al. 2021), beide CC BY 4.0.</translation>
    </message>
    <message>
      <source>Calibrated on the covid19-cough dataset, CC0, and on COUGHVID (Orlandic et al. 2021), CC BY 4.0.</source>
      <translation>Kalibriert am Datensatz covid19-cough, CC0, und an COUGHVID (Orlandic et al. 2021), CC BY 4.0.</translation>
    </message>
    <message>
      <source>Calibration</source>
      <translation>Kalibrierung</translation>
    </message>
    <message>
      <source>Calibration slope</source>
      <translation>Kalibrierungssteigung</translation>
    </message>
    <message>
      <source>Call the staff</source>
      <translation>Personal rufen</translation>
    </message>
    <message>
      <source>Call your emergency number, such as 112 or 911, or have someone take you to an emergency department. Do not drive yourself, and do not stay alone.</source>
      <translation>Wählen Sie den Notruf, etwa 112, oder lassen Sie sich in eine Notaufnahme bringen. Fahren Sie nicht selbst, und bleiben Sie nicht allein.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Abgebrochen.</translation>
    </message>
    <message>
      <source>Cannot be read</source>
      <translation>Nicht lesbar</translation>
    </message>
    <message>
      <source>Capital letter</source>
      <translation>Großbuchstabe</translation>
    </message>
    <message>
      <source>Cells under “{column}” that could not be read and count as blank, with their lines: {cells}.</source>
      <translation>Zellen unter „{column}“, die nicht lesbar waren und als leer gelten, mit ihren Zeilen: {cells}.</translation>
    </message>
    <message>
      <source>Change the name, or when the cough began…</source>
      <translation>Name oder Beginn des Hustens ändern…</translation>
    </message>
    <message>
      <source>Check that the copies are not listed under different people.</source>
      <translation>Prüfen Sie, dass die Kopien nicht unter verschiedenen Personen stehen.</translation>
    </message>
    <message>
      <source>Check the labels</source>
      <translation>Labels prüfen</translation>
    </message>
    <message>
      <source>Check the roo&amp;m</source>
      <translation>Rau&amp;m prüfen</translation>
    </message>
    <message>
      <source>Checking</source>
      <translation>Wird geprüft</translation>
    </message>
    <message>
      <source>Checking the recordings</source>
      <translation>Aufnahmen werden geprüft</translation>
    </message>
    <message>
      <source>Chest pain</source>
      <translation>Schmerzen in der Brust</translation>
    </message>
    <message>
      <source>Choices, with commas between them</source>
      <translation>Antworten, durch Kommas getrennt</translation>
    </message>
    <message>
      <source>Choose</source>
      <translation>Auswählen</translation>
    </message>
    <message>
      <source>Choose Record, or drop an audio file here. Nothing is kept unless you save it.</source>
      <translation>Wählen Sie „Aufnehmen“ oder ziehen Sie eine Audiodatei hierher. Nichts wird aufbewahrt, außer Sie speichern es.</translation>
    </message>
    <message>
      <source>Choose a column, or type the name of a new one.</source>
      <translation>Wählen Sie eine Spalte, oder geben Sie den Namen einer neuen ein.</translation>
    </message>
    <message>
      <source>Choose a point to list the recordings that sound most like it.</source>
      <translation>Wählen Sie einen Punkt, um die Aufnahmen zu sehen, die ihm am ähnlichsten klingen.</translation>
    </message>
    <message>
      <source>Choose a recording and a model, and press Explain. Tussis turns down one part of the sound after another, and scores it again.</source>
      <translation>Wählen Sie eine Aufnahme und ein Modell, und drücken Sie Erklären. Tussis dämpft einen Teil des Geräuschs nach dem anderen und bewertet es erneut.</translation>
    </message>
    <message>
      <source>Choose an annotator, and give them another name.</source>
      <translation>Wählen Sie eine annotierende Person, und geben Sie ihr einen anderen Namen.</translation>
    </message>
    <message>
      <source>Choose at least one model.</source>
      <translation>Wählen Sie mindestens ein Modell.</translation>
    </message>
    <message>
      <source>Choose one</source>
      <translation>Bitte wählen</translation>
    </message>
    <message>
      <source>Choose the column that holds the results.</source>
      <translation>Wählen Sie die Spalte mit den Ergebnissen.</translation>
    </message>
    <message>
      <source>Choose the features, and make the map. Recordings that sound alike lie close together, so a microphone, a site or a month that has left its mark shows at a glance.</source>
      <translation>Wählen Sie die Merkmale, und erstellen Sie die Karte. Ähnlich klingende Aufnahmen liegen nah beieinander. So sehen Sie auf einen Blick, ob ein Mikrofon, ein Standort oder ein Monat Spuren hinterlassen hat.</translation>
    </message>
    <message>
      <source>Choose the folder that holds the stations’ exports</source>
      <translation>Ordner mit den Exporten der Stationen wählen</translation>
    </message>
    <message>
      <source>Choose the folder that the file names start from</source>
      <translation>Ordner wählen, von dem die Dateinamen ausgehen</translation>
    </message>
    <message>
      <source>Choose the folder with the weights</source>
      <translation>Ordner mit den Gewichten wählen</translation>
    </message>
    <message>
      <source>Choose the test whose rows count.</source>
      <translation>Wählen Sie den Test, dessen Zeilen zählen.</translation>
    </message>
    <message>
      <source>Choose two or more to compare.</source>
      <translation>Wählen Sie mindestens zwei zum Vergleichen.</translation>
    </message>
    <message>
      <source>Choose where the recordings are now</source>
      <translation>Wählen Sie, wo die Aufnahmen jetzt liegen</translation>
    </message>
    <message>
      <source>Chosen recordings: {count:,}</source>
      <translation>Gewählte Aufnahmen: {count:,}</translation>
    </message>
    <message>
      <source>Chosen setting</source>
      <translation>Gewählte Einstellung</translation>
    </message>
    <message>
      <source>Chosen: {count:,}</source>
      <translation>Gewählt: {count:,}</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Klasse</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Klassen</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Leeren</translation>
    </message>
    <message>
      <source>Click to listen, drag to lasso, and hold Ctrl to add. Shift+drag pans, and the wheel zooms.
Keys: arrows step, Space plays, Page Up and Page Down choose more or fewer, + and − zoom, Home shows all.</source>
      <translation>Klicken spielt ab, Ziehen umrandet, Strg fügt hinzu. Umschalt+Ziehen verschiebt, das Mausrad zoomt.
Tasten: Pfeile gehen weiter, Leertaste spielt ab, Bild auf und Bild ab wählen mehr oder weniger, + und − zoomen, Pos1 zeigt alles.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Close the kiosk</source>
      <translation>Kiosk beenden</translation>
    </message>
    <message>
      <source>Close the project</source>
      <translation>Projekt schließen</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Code</translation>
    </message>
    <message>
      <source>Cohen's kappa is {kappa}.</source>
      <translation>Cohens Kappa ist {kappa}.</translation>
    </message>
    <message>
      <source>Cold symptoms, from any cause</source>
      <translation>Erkältungssymptome, gleich welcher Ursache</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Farbe</translation>
    </message>
    <message>
      <source>Colour by</source>
      <translation>Färben nach</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Spalte</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Vergleichen</translation>
    </message>
    <message>
      <source>Comparing</source>
      <translation>Vergleich läuft</translation>
    </message>
    <message>
      <source>Comparing with the pinned model</source>
      <translation>Vergleich mit dem festgelegten Modell</translation>
    </message>
    <message>
      <source>Comparison</source>
      <translation>Vergleich</translation>
    </message>
    <message>
      <source>Concordance (Lin's)</source>
      <translation>Konkordanz (nach Lin)</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>Erkrankung</translation>
    </message>
    <message>
      <source>Condition: {title}. Input: {sound}.</source>
      <translation>Erkrankung: {title}. Eingabe: {sound}.</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>Konfusionsmatrix</translation>
    </message>
    <message>
      <source>Consent text</source>
      <translation>Einwilligungstext</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Contrast</source>
      <translation>Kontrast</translation>
    </message>
    <message>
      <source>Control for</source>
      <translation>Kontrollieren für</translation>
    </message>
    <message>
      <source>Control for it</source>
      <translation>Dafür kontrollieren</translation>
    </message>
    <message>
      <source>Correct the cells.</source>
      <translation>Korrigieren Sie die Zellen.</translation>
    </message>
    <message>
      <source>Correct the labels, or exclude the recordings.</source>
      <translation>Korrigieren Sie die Labels, oder schließen Sie die Aufnahmen aus.</translation>
    </message>
    <message>
      <source>Correct their spelling, merge the class with another, or collect more.</source>
      <translation>Korrigieren Sie die Schreibweise, führen Sie die Klasse mit einer anderen zusammen, oder sammeln Sie mehr.</translation>
    </message>
    <message>
      <source>Correlation (Pearson's)</source>
      <translation>Korrelation (nach Pearson)</translation>
    </message>
    <message>
      <source>Coswara, pairs from the same month</source>
      <translation>Coswara, Paare aus demselben Monat</translation>
    </message>
    <message>
      <source>Cough</source>
      <translation>Husten</translation>
    </message>
    <message>
      <source>Cough a few times</source>
      <translation>Husten Sie ein paar Mal</translation>
    </message>
    <message>
      <source>Cough check on {day}</source>
      <translation>Hustencheck am {day}</translation>
    </message>
    <message>
      <source>Cough diary: {name}</source>
      <translation>Hustentagebuch: {name}</translation>
    </message>
    <message>
      <source>Cough three times.</source>
      <translation>Husten Sie dreimal.</translation>
    </message>
    <message>
      <source>Cough, breathing, vowel and speech together, each by ComParE and a linear SVM.</source>
      <translation>Husten, Atmung, Vokal und Sprache zusammen, jeweils mit ComParE und einer linearen SVM.</translation>
    </message>
    <message>
      <source>Coughing blood</source>
      <translation>Bluthusten</translation>
    </message>
    <message>
      <source>Coughing for: {length}.</source>
      <translation>Dauer des Hustens: {length}.</translation>
    </message>
    <message>
      <source>Coughs an hour, day by day</source>
      <translation>Hustenstöße pro Stunde, Tag für Tag</translation>
    </message>
    <message>
      <source>Coughs heard: {count}.</source>
      <translation>Gehörte Hustenstöße: {count}.</translation>
    </message>
    <message>
      <source>Coughs in each hour</source>
      <translation>Hustenstöße in jeder Stunde</translation>
    </message>
    <message>
      <source>Coughs: {count:,}. Listened: {time}.</source>
      <translation>Hustenstöße: {count:,}. Zugehört: {time}.</translation>
    </message>
    <message>
      <source>Coughs: {count}</source>
      <translation>Hustenstöße: {count}</translation>
    </message>
    <message>
      <source>Count its coughs</source>
      <translation>Hustenstöße zählen</translation>
    </message>
    <message>
      <source>Counting</source>
      <translation>Zählen</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>Zahlen</translation>
    </message>
    <message>
      <source>Cross-validation with 5 folds, repeated 5 times.</source>
      <translation>Kreuzvalidierung mit 5 Folds, 5-mal wiederholt.</translation>
    </message>
    <message>
      <source>Cummins et al. 2017: ComParE with a linear SVM.</source>
      <translation>Cummins et al. 2017: ComParE mit einer linearen SVM.</translation>
    </message>
    <message>
      <source>Cummins et al. 2017: a bag of audio words from ComParE's descriptors and their deltas, and a linear SVM.</source>
      <translation>Cummins et al. 2017: ein Bag of Audio Words aus den ComParE-Deskriptoren und ihren Deltas, und eine lineare SVM.</translation>
    </message>
    <message>
      <source>Cummins et al. 2017: a bag of audio words without the voicing descriptors, in four groups, and a linear SVM.</source>
      <translation>Cummins et al. 2017: ein Bag of Audio Words ohne die Stimmhaftigkeitsdeskriptoren, in vier Gruppen, und eine lineare SVM.</translation>
    </message>
    <message>
      <source>Cummins et al. 2017: the ComParE features with the best gain ratio, and a linear SVM.</source>
      <translation>Cummins et al. 2017: die ComParE-Merkmale mit der besten Gain Ratio und eine lineare SVM.</translation>
    </message>
    <message>
      <source>Cummins et al. 2017: the ComParE features with the best information gain, and a linear SVM.</source>
      <translation>Cummins et al. 2017: die ComParE-Merkmale mit dem besten Informationsgewinn und eine lineare SVM.</translation>
    </message>
    <message>
      <source>Cutting off the silence at both ends changes the score by {change:+.3g}.</source>
      <translation>Wird die Stille an beiden Enden abgeschnitten, ändert sich die Bewertung um {change:+.3g}.</translation>
    </message>
    <message>
      <source>Cutting the spans</source>
      <translation>Abschnitte werden ausgeschnitten</translation>
    </message>
    <message>
      <source>Dashed: {group}.</source>
      <translation>Gestrichelt: {group}.</translation>
    </message>
    <message>
      <source>Data and licences</source>
      <translation>Daten und Lizenzen</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Tag</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Delete a run</source>
      <translation>Einen Lauf löschen</translation>
    </message>
    <message>
      <source>Delete the visit {code}? This cannot be undone.</source>
      <translation>Den Besuch {code} löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <source>Delete this visit</source>
      <translation>Diesen Besuch löschen</translation>
    </message>
    <message>
      <source>Deleted {run}.</source>
      <translation>{run} wurde gelöscht.</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Löschen…</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Einzelheiten</translation>
    </message>
    <message>
      <source>Details: {name}</source>
      <translation>Einzelheiten: {name}</translation>
    </message>
    <message>
      <source>Details…</source>
      <translation>Mehr…</translation>
    </message>
    <message>
      <source>DiCOVA 2021 baseline: a perceptron on MFCC frames with deltas, averaged over the clip.</source>
      <translation>DiCOVA-2021-Baseline: ein Perzeptron auf MFCC-Frames mit Deltas, über die Aufnahme gemittelt.</translation>
    </message>
    <message>
      <source>DiCOVA 2021 baseline: a random forest on MFCC frames with deltas, averaged over the clip.</source>
      <translation>DiCOVA-2021-Baseline: ein Random Forest auf MFCC-Frames mit Deltas, über die Aufnahme gemittelt.</translation>
    </message>
    <message>
      <source>DiCOVA 2021 baseline: logistic regression on MFCC frames with deltas, averaged over the clip.</source>
      <translation>DiCOVA-2021-Baseline: logistische Regression auf MFCC-Frames mit Deltas, über die Aufnahme gemittelt.</translation>
    </message>
    <message>
      <source>Diar&amp;y</source>
      <translation>Ta&amp;gebuch</translation>
    </message>
    <message>
      <source>Diarrhoea</source>
      <translation>Durchfall</translation>
    </message>
    <message>
      <source>Did not</source>
      <translation>Hatten es nicht</translation>
    </message>
    <message>
      <source>Difference in AUC</source>
      <translation>Unterschied der AUC</translation>
    </message>
    <message>
      <source>Disagreements</source>
      <translation>Uneinigkeiten</translation>
    </message>
    <message>
      <source>Disputed, and so left out of training: {count:,}</source>
      <translation>Strittig und daher nicht im Training: {count:,}</translation>
    </message>
    <message>
      <source>Disputes</source>
      <translation>Strittige Fälle</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>Abstand</translation>
    </message>
    <message>
      <source>Do not stay alone. If nobody comes, call your emergency number, such as 112 or 911.</source>
      <translation>Bleiben Sie nicht allein. Wenn niemand kommt, wählen Sie den Notruf, etwa 112 oder 911.</translation>
    </message>
    <message>
      <source>Do the sound check in Settings. Without it, the station has to guess how loud a visitor's cough is.</source>
      <translation>Machen Sie in den Einstellungen die Tonprobe. Ohne sie muss die Station raten, wie laut der Husten eines Besuchers ist.</translation>
    </message>
    <message>
      <source>Do you have any of these right now?</source>
      <translation>Trifft gerade etwas davon auf Sie zu?</translation>
    </message>
    <message>
      <source>Do you have any of these today?</source>
      <translation>Haben Sie heute eine dieser Beschwerden?</translation>
    </message>
    <message>
      <source>Do you need help now?</source>
      <translation>Brauchen Sie jetzt Hilfe?</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Done. Undo in Annotate takes it back. Run the audit again to see what is left.</source>
      <translation>Erledigt. „Rückgängig“ unter Annotieren nimmt es zurück. Prüfen Sie erneut, um zu sehen, was bleibt.</translation>
    </message>
    <message>
      <source>Dotted: a coin toss.</source>
      <translation>Gepunktet: ein Münzwurf.</translation>
    </message>
    <message>
      <source>Doubtful labels: {count:,}. The features predict this label with an AUC of only {auc}, so expect many of these to be right.</source>
      <translation>Zweifelhafte Labels: {count:,}. Die Merkmale sagen dieses Label nur mit einer AUC von {auc} vorher. Viele davon dürften also richtig sein.</translation>
    </message>
    <message>
      <source>Doubtful labels: {count:,}. The features predict this label with an AUC of {auc}. A right label can sound unusual too, so check each.</source>
      <translation>Zweifelhafte Labels: {count:,}. Die Merkmale sagen dieses Label mit einer AUC von {auc} vorher. Auch ein richtiges Label kann ungewöhnlich klingen, prüfen Sie daher jedes.</translation>
    </message>
    <message>
      <source>Download its &amp;networks</source>
      <translation>&amp;Netze herunterladen</translation>
    </message>
    <message>
      <source>Download {source} ({megabytes} MB), then run `{command} --from FOLDER`.</source>
      <translation>Laden Sie {source} ({megabytes} MB) herunter und führen Sie dann `{command} --from ORDNER` aus.</translation>
    </message>
    <message>
      <source>Draw the curve</source>
      <translation>Kurve zeichnen</translation>
    </message>
    <message>
      <source>Drop-outs</source>
      <translation>Abbrüche</translation>
    </message>
    <message>
      <source>Duplicates of another recording</source>
      <translation>Duplikate einer anderen Aufnahme</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>Each class against the rest</source>
      <translation>Jede Klasse gegen den Rest</translation>
    </message>
    <message>
      <source>Each class against the rest, on all recordings.</source>
      <translation>Jede Klasse gegen den Rest, auf allen Aufnahmen.</translation>
    </message>
    <message>
      <source>Each day runs from 18:00 on the evening before. A hatched day was listened to for under half an hour.</source>
      <translation>Jeder Tag beginnt um 18:00 am Vorabend. An schraffierten Tagen wurde unter einer halben Stunde zugehört.</translation>
    </message>
    <message>
      <source>Each member scores from 0 to 1, and 0.50 leans neither way. These are not your chances.</source>
      <translation>Jedes Teilmodell vergibt Werte von 0 bis 1, und 0,50 spricht für keine Seite. Das sind nicht Ihre Wahrscheinlichkeiten.</translation>
    </message>
    <message>
      <source>Each on its own, counting {group}.</source>
      <translation>Jedes für sich; gezählt: {group}.</translation>
    </message>
    <message>
      <source>Each point is a recording, of up to {count:,}, as estimated by a model that had not heard its speaker. A weak model rightly keeps its estimates near the mean. The interval has one width for everyone, so it holds 95% of all people, but fewer of those with extreme values.</source>
      <translation>Jeder Punkt ist eine von bis zu {count:,} Aufnahmen, geschätzt von einem Modell, das die Person nicht gehört hatte. Ein schwaches Modell hält seine Schätzungen zu Recht nahe am Mittelwert. Das Intervall ist für alle gleich breit; es erfasst also 95 % aller Personen, aber weniger von denen mit extremen Werten.</translation>
    </message>
    <message>
      <source>Each probability comes from a calibration that never saw its recording, with both classes weighted evenly. The Brier score is {score}; saying 50% to everyone scores 0.25.</source>
      <translation>Jede Wahrscheinlichkeit stammt aus einer Kalibrierung, die ihre Aufnahme nie gesehen hat; beide Klassen sind gleich gewichtet. Der Brier-Score ist {score}; wer allen 50 % sagt, erreicht 0,25.</translation>
    </message>
    <message>
      <source>Each recording gets the row of its speaker, whose id may stand in its file's name.</source>
      <translation>Jede Aufnahme erhält die Zeile ihrer Person, deren Kennung auch im Dateinamen stehen kann.</translation>
    </message>
    <message>
      <source>Each recording is the span of its file that the table gives in seconds, from a start to an end.</source>
      <translation>Jede Aufnahme ist der Abschnitt ihrer Datei, den die Tabelle in Sekunden angibt, von einem Anfang bis zu einem Ende.</translation>
    </message>
    <message>
      <source>Each row counts how often its recordings were taken for each class, which is numbered as the rows are.</source>
      <translation>Jede Zeile zählt, wie oft ihre Aufnahmen für jede Klasse gehalten wurden. Die Spalten sind wie die Zeilen nummeriert.</translation>
    </message>
    <message>
      <source>Each row is measured on the visits that have its parts, and uses no others.</source>
      <translation>Jede Zeile ist an den Besuchen gemessen, die ihre Teile haben, und nutzt keine anderen.</translation>
    </message>
    <message>
      <source>Each speaker's clips together</source>
      <translation>Aufnahmen jeder Person zusammen</translation>
    </message>
    <message>
      <source>Each training is kept in the project as a run, and its report appears here.</source>
      <translation>Jedes Training wird im Projekt als Lauf gespeichert, und sein Bericht erscheint hier.</translation>
    </message>
    <message>
      <source>Earlier notes that did not fit: {count}.</source>
      <translation>Frühere Notizen, die nicht auf die Seite passten: {count}.</translation>
    </message>
    <message>
      <source>Edit the protocol…</source>
      <translation>Protokoll bearbeiten…</translation>
    </message>
    <message>
      <source>Edit this tier…</source>
      <translation>Diese Ebene bearbeiten…</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>Bearbeiten…</translation>
    </message>
    <message>
      <source>End the visit</source>
      <translation>Besuch beenden</translation>
    </message>
    <message>
      <source>End this visit?</source>
      <translation>Diesen Besuch beenden?</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Erase this diary</source>
      <translation>Dieses Tagebuch löschen</translation>
    </message>
    <message>
      <source>Erase this diary…</source>
      <translation>Dieses Tagebuch löschen…</translation>
    </message>
    <message>
      <source>Erase “{name}”, with all its counts and notes? That cannot be undone. Files that you exported stay.</source>
      <translation>„{name}“ mit allen Zählungen und Notizen löschen? Das lässt sich nicht rückgängig machen. Exportierte Dateien bleiben.</translation>
    </message>
    <message>
      <source>Estimates against the truth</source>
      <translation>Schätzungen gegen die wahren Werte</translation>
    </message>
    <message>
      <source>Estimating the time…</source>
      <translation>Dauer wird geschätzt…</translation>
    </message>
    <message>
      <source>Even with {all:,} people to learn from, the AUC of {auc} is not shown to beat guessing, so this curve cannot say whether more would help.</source>
      <translation>Selbst mit {all:,} Personen zum Lernen ist nicht belegt, dass die AUC von {auc} besser ist als Raten. Diese Kurve kann daher nicht sagen, ob mehr helfen würden.</translation>
    </message>
    <message>
      <source>Even within one {strata}, so do: {items}.</source>
      <translation>Selbst bei gleichem Wert für „{strata}“ tun das: {items}.</translation>
    </message>
    <message>
      <source>Events</source>
      <translation>Ereignisse</translation>
    </message>
    <message>
      <source>Events that both of a pair marked: {matched:,}. Marked by only one: {unmatched:,}.</source>
      <translation>Von beiden eines Paars markierte Ereignisse: {matched:,}. Nur von einer Person markiert: {unmatched:,}.</translation>
    </message>
    <message>
      <source>Every figure starts from the prevalence: how many of the people around you are assumed to have the illness. Change it only if you know it, as from your health authority.</source>
      <translation>Jede Zahl geht von der Prävalenz aus: wie viele Menschen um Sie herum die Krankheit vermutlich haben. Ändern Sie sie nur, wenn Sie sie kennen, etwa vom Gesundheitsamt.</translation>
    </message>
    <message>
      <source>Every row</source>
      <translation>Alle Zeilen</translation>
    </message>
    <message>
      <source>Exclude</source>
      <translation>Ausschließen</translation>
    </message>
    <message>
      <source>Exclude the recordings…</source>
      <translation>Die Aufnahmen ausschließen…</translation>
    </message>
    <message>
      <source>Exclude their speakers…</source>
      <translation>Ihre Personen ausschließen…</translation>
    </message>
    <message>
      <source>Exclude them</source>
      <translation>Diese ausschließen</translation>
    </message>
    <message>
      <source>Excluded: {reason}</source>
      <translation>Ausgeschlossen: {reason}</translation>
    </message>
    <message>
      <source>Explain</source>
      <translation>Erklären</translation>
    </message>
    <message>
      <source>Explore</source>
      <translation>Erkunden</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportieren</translation>
    </message>
    <message>
      <source>Export all of it as xlsx…</source>
      <translation>Alles als xlsx exportieren…</translation>
    </message>
    <message>
      <source>Export as Audacity labels…</source>
      <translation>Als Audacity-Textmarken exportieren…</translation>
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation>Als CSV exportieren…</translation>
    </message>
    <message>
      <source>Export as ELAN file…</source>
      <translation>Als ELAN-Datei exportieren…</translation>
    </message>
    <message>
      <source>Export as Praat TextGrid…</source>
      <translation>Als Praat-TextGrid exportieren…</translation>
    </message>
    <message>
      <source>Export as audformat…</source>
      <translation>Als audformat exportieren…</translation>
    </message>
    <message>
      <source>Export as xlsx…</source>
      <translation>Als xlsx exportieren…</translation>
    </message>
    <message>
      <source>Export into</source>
      <translation>Exportieren nach</translation>
    </message>
    <message>
      <source>Export kept recordings…</source>
      <translation>Aufnahmen exportieren…</translation>
    </message>
    <message>
      <source>Export regions</source>
      <translation>Bereiche exportieren</translation>
    </message>
    <message>
      <source>Export the hours as CSV…</source>
      <translation>Die Stunden als CSV exportieren…</translation>
    </message>
    <message>
      <source>Export the visits…</source>
      <translation>Besuche exportieren…</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>Export läuft</translation>
    </message>
    <message>
      <source>Exports and reports that may hold this person:</source>
      <translation>Exporte und Berichte, die diese Person enthalten können:</translation>
    </message>
    <message>
      <source>Far from all other people's recordings: {count:,}. Listen before you exclude one, since unusual is not wrong.</source>
      <translation>Weit von den Aufnahmen aller anderen Personen entfernt: {count:,}. Hören Sie vor dem Ausschließen hinein, denn ungewöhnlich heißt nicht falsch.</translation>
    </message>
    <message>
      <source>Feature set</source>
      <translation>Merkmalssatz</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>Merkmale</translation>
    </message>
    <message>
      <source>Fetching</source>
      <translation>Wird geladen</translation>
    </message>
    <message>
      <source>Fetching {title}</source>
      <translation>{title} wird geladen</translation>
    </message>
    <message>
      <source>Fever</source>
      <translation>Fieber</translation>
    </message>
    <message>
      <source>Fewer coughs than before.</source>
      <translation>Weniger Husten als zuvor.</translation>
    </message>
    <message>
      <source>Fifths of the recordings, by score</source>
      <translation>Fünftel der Aufnahmen, nach Wert</translation>
    </message>
    <message>
      <source>Figures</source>
      <translation>Kennzahlen</translation>
    </message>
    <message>
      <source>Figures need {count} positive and {count} negative laboratory results.</source>
      <translation>Für Kennzahlen sind {count} positive und {count} negative Laborergebnisse nötig.</translation>
    </message>
    <message>
      <source>Files that are not the ones that were imported</source>
      <translation>Dateien, die nicht die importierten sind</translation>
    </message>
    <message>
      <source>Files that cannot be read</source>
      <translation>Nicht lesbare Dateien</translation>
    </message>
    <message>
      <source>Files with a problem: {count:,}.</source>
      <translation>Dateien mit einem Problem: {count:,}.</translation>
    </message>
    <message>
      <source>Fill in</source>
      <translation>Ausfüllen</translation>
    </message>
    <message>
      <source>Fill in a column…</source>
      <translation>Eine Spalte ausfüllen…</translation>
    </message>
    <message>
      <source>Final model</source>
      <translation>Endgültiges Modell</translation>
    </message>
    <message>
      <source>Find a quiet place away from other people. Hold the microphone about 20 cm from your mouth and a little to the side, then give three strong coughs.</source>
      <translation>Suchen Sie einen ruhigen Ort abseits von anderen Menschen. Halten Sie das Mikrofon etwa 20 cm vom Mund entfernt und etwas seitlich, und husten Sie dann dreimal kräftig.</translation>
    </message>
    <message>
      <source>Find coughs</source>
      <translation>Hustensuche</translation>
    </message>
    <message>
      <source>Find coughs in all recordings</source>
      <translation>Husten in allen Aufnahmen suchen</translation>
    </message>
    <message>
      <source>Find moved recordings…</source>
      <translation>Verschobene Aufnahmen suchen…</translation>
    </message>
    <message>
      <source>Find outliers</source>
      <translation>Ausreißer suchen</translation>
    </message>
    <message>
      <source>Find where they were moved to, or import them again.</source>
      <translation>Suchen Sie, wohin sie verschoben wurden, oder importieren Sie sie erneut.</translation>
    </message>
    <message>
      <source>Find where they were moved to.</source>
      <translation>Suchen Sie, wohin sie verschoben wurden.</translation>
    </message>
    <message>
      <source>Finding coughs</source>
      <translation>Husten wird gesucht</translation>
    </message>
    <message>
      <source>Finding neighbours</source>
      <translation>Nachbarn werden gesucht</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <source>Finds unusable files, duplicates, leaks, and whatever else gives the label away.</source>
      <translation>Findet unbrauchbare Dateien, Duplikate, Datenlecks und alles andere, was das Label verrät.</translation>
    </message>
    <message>
      <source>First answer the question about the licence.</source>
      <translation>Beantworten Sie zuerst die Frage zur Lizenz.</translation>
    </message>
    <message>
      <source>First name what you are labelling: choose “New label…” above.</source>
      <translation>Benennen Sie zuerst, was Sie labeln: Wählen Sie oben „Neues Label…“.</translation>
    </message>
    <message>
      <source>First: do you have any of these right now? If so, choose it.</source>
      <translation>Zuerst: Haben Sie gerade etwas davon? Dann wählen Sie es aus.</translation>
    </message>
    <message>
      <source>Flu</source>
      <translation>Grippe</translation>
    </message>
    <message>
      <source>For AUC and UAR, 0.50 is a coin toss and 1.00 is perfect. The brackets hold the 95% interval.</source>
      <translation>Bei AUC und UAR ist 0,50 ein Münzwurf und 1,00 perfekt. In Klammern steht das 95-%-Intervall.</translation>
    </message>
    <message>
      <source>For test results. Nobody's label then overrules them.</source>
      <translation>Für Testergebnisse. Kein Label einer Person überstimmt sie dann.</translation>
    </message>
    <message>
      <source>For the labels of the shared events, alpha is {alpha}.</source>
      <translation>Für die Labels der gemeinsamen Ereignisse ist Alpha {alpha}.</translation>
    </message>
    <message>
      <source>For your privacy, the visit ends in {seconds} s.</source>
      <translation>Zum Schutz Ihrer Daten endet der Besuch in {seconds} s.</translation>
    </message>
    <message>
      <source>Found {found:,} recordings again.</source>
      <translation>{found:,} Aufnahmen wiedergefunden.</translation>
    </message>
    <message>
      <source>From the search for the saved model. The best of these is optimistic, unlike the figures above.</source>
      <translation>Aus der Suche für das gespeicherte Modell. Der beste dieser Werte ist optimistisch, anders als die Kennzahlen oben.</translation>
    </message>
    <message>
      <source>Further questions</source>
      <translation>Weitere Fragen</translation>
    </message>
    <message>
      <source>Gain</source>
      <translation>Verstärkung</translation>
    </message>
    <message>
      <source>Get help now</source>
      <translation>Holen Sie sofort Hilfe</translation>
    </message>
    <message>
      <source>Give a reason.</source>
      <translation>Geben Sie einen Grund an.</translation>
    </message>
    <message>
      <source>Give columns the same name if each holds one annotator's opinions of one label.</source>
      <translation>Geben Sie Spalten denselben Namen, wenn jede die Urteile einer Person zu demselben Label enthält.</translation>
    </message>
    <message>
      <source>Give it a name.</source>
      <translation>Geben Sie einen Namen an.</translation>
    </message>
    <message>
      <source>Give the diary a name of up to {count} characters.</source>
      <translation>Geben Sie dem Tagebuch einen Namen mit bis zu {count} Zeichen.</translation>
    </message>
    <message>
      <source>Give the model a name of its own. {taken}</source>
      <translation>Geben Sie dem Modell einen eigenen Namen. {taken}</translation>
    </message>
    <message>
      <source>Give the participant a code. It should not be their name.</source>
      <translation>Geben Sie der Person einen Code. Es sollte nicht ihr Name sein.</translation>
    </message>
    <message>
      <source>Go back to the model's own</source>
      <translation>Zurück zu der des Modells</translation>
    </message>
    <message>
      <source>Go to this step</source>
      <translation>Zu diesem Schritt</translation>
    </message>
    <message>
      <source>Going by its study, {share} recordings with this result would be labelled “{name}”. It can choose only among its own classes, and rules none of them out.</source>
      <translation>Nach seiner Studie hätten {share} Aufnahmen mit diesem Ergebnis das Label „{name}“. Es kann nur zwischen seinen eigenen Klassen wählen und schließt keine davon aus.</translation>
    </message>
    <message>
      <source>Going from {half:,} to {all:,} people changed the AUC by only {gain}, so more of the same are unlikely to help this recipe much.</source>
      <translation>Der Schritt von {half:,} auf {all:,} Personen änderte die AUC nur um {gain}. Mehr vom Gleichen hilft diesem Rezept also wohl kaum.</translation>
    </message>
    <message>
      <source>Going from {half:,} to {all:,} people changed the AUC by {gain}, which is too uncertain to say whether more would help.</source>
      <translation>Der Schritt von {half:,} auf {all:,} Personen änderte die AUC um {gain}. Das ist zu unsicher, um zu sagen, ob mehr helfen würden.</translation>
    </message>
    <message>
      <source>Going from {half:,} to {all:,} people raised the AUC by {gain}, so more people would probably help, though the next doubling may bring less.</source>
      <translation>Der Schritt von {half:,} auf {all:,} Personen erhöhte die AUC um {gain}. Mehr Personen würden also wohl helfen, auch wenn die nächste Verdopplung weniger bringen kann.</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Gruppe</translation>
    </message>
    <message>
      <source>Guess</source>
      <translation>Vermutung</translation>
    </message>
    <message>
      <source>Guessing</source>
      <translation>Raten</translation>
    </message>
    <message>
      <source>Guessing the labels</source>
      <translation>Labels werden geschätzt</translation>
    </message>
    <message>
      <source>Had it</source>
      <translation>Hatten es</translation>
    </message>
    <message>
      <source>Handled by Tussis</source>
      <translation>Von Tussis erledigt</translation>
    </message>
    <message>
      <source>Held out by all</source>
      <translation>Von allen zurückgehalten</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Ausblenden</translation>
    </message>
    <message>
      <source>Hide or show the list</source>
      <translation>Liste aus- oder einblenden</translation>
    </message>
    <message>
      <source>Hides suggestions, other people's labels and regions, file names and all other columns.</source>
      <translation>Verbirgt Vorschläge, Labels und Bereiche anderer Personen, Dateinamen und alle übrigen Spalten.</translation>
    </message>
    <message>
      <source>Highest frequency</source>
      <translation>Höchste Frequenz</translation>
    </message>
    <message>
      <source>Highest pitch</source>
      <translation>Höchste Tonhöhe</translation>
    </message>
    <message>
      <source>Hold the microphone about 10 cm from your mouth, and breathe deeply in and out five times.</source>
      <translation>Halten Sie das Mikrofon etwa 10 cm vor den Mund, und atmen Sie fünfmal tief ein und aus.</translation>
    </message>
    <message>
      <source>Hours heard</source>
      <translation>Stunden gehört</translation>
    </message>
    <message>
      <source>How long have you been coughing?</source>
      <translation>Wie lange husten Sie schon?</translation>
    </message>
    <message>
      <source>How often it was that class</source>
      <translation>Wie oft es diese Klasse war</translation>
    </message>
    <message>
      <source>I agree</source>
      <translation>Ich stimme zu</translation>
    </message>
    <message>
      <source>I agree that these recordings and answers are kept for this study. I can withdraw at any time.</source>
      <translation>Ich willige ein, dass diese Aufnahmen und Antworten für diese Studie aufbewahrt werden. Ich kann das jederzeit widerrufen.</translation>
    </message>
    <message>
      <source>I chose that by mistake…</source>
      <translation>Das war ein Versehen…</translation>
    </message>
    <message>
      <source>I have none of these</source>
      <translation>Ich habe nichts davon</translation>
    </message>
    <message>
      <source>I have: {sign}</source>
      <translation>Ich habe: {sign}</translation>
    </message>
    <message>
      <source>I need help now</source>
      <translation>Ich brauche sofort Hilfe</translation>
    </message>
    <message>
      <source>If any of that was someone else, tap Redo.</source>
      <translation>Wenn etwas davon von jemand anderem kam, nehmen Sie noch einmal auf.</translation>
    </message>
    <message>
      <source>If it is open in another program, close it there.</source>
      <translation>Falls die Datei in einem anderen Programm geöffnet ist, schließen Sie sie dort.</translation>
    </message>
    <message>
      <source>If many give no usable sound, repeat the sound check during opening hours.</source>
      <translation>Wenn viele keinen brauchbaren Ton liefern, wiederholen Sie die Tonprobe während der Öffnungszeit.</translation>
    </message>
    <message>
      <source>If so, tap it. That calls the staff at once.</source>
      <translation>Wenn ja, tippen Sie darauf. Das ruft sofort das Personal.</translation>
    </message>
    <message>
      <source>If the imported labels are test results, lock them as the reference.</source>
      <translation>Wenn die importierten Labels Testergebnisse sind, sperren Sie sie als Referenz.</translation>
    </message>
    <message>
      <source>If the start and the end mean something else, rename one, or name it with --ignore.</source>
      <translation>Falls Anfang und Ende etwas anderes bedeuten, benennen Sie eine Spalte um oder nennen Sie sie mit --ignore.</translation>
    </message>
    <message>
      <source>If they were moved, look for the moved recordings first.</source>
      <translation>Falls sie verschoben wurden, suchen Sie zuerst die verschobenen Aufnahmen.</translation>
    </message>
    <message>
      <source>If you choose so below, your recordings are kept for {period}, for research and to improve this station. You get your result either way.</source>
      <translation>Wenn Sie es unten wählen, werden Ihre Aufnahmen {period} aufbewahrt, für die Forschung und um diese Station zu verbessern. Ihr Ergebnis erhalten Sie in jedem Fall.</translation>
    </message>
    <message>
      <source>If you have symptoms, or were close to someone who is ill, take a COVID-19 test whatever the numbers say.</source>
      <translation>Wenn Sie Symptome haben oder einer kranken Person nahe waren, machen Sie einen COVID-19-Test, egal was die Zahlen sagen.</translation>
    </message>
    <message>
      <source>If you have symptoms, take a COVID-19 test and keep away from other people.</source>
      <translation>Wenn Sie Symptome haben, machen Sie einen COVID-19-Test und halten Sie Abstand.</translation>
    </message>
    <message>
      <source>ImageNet, whose images are for non-commercial research</source>
      <translation>ImageNet, dessen Bilder der nichtkommerziellen Forschung vorbehalten sind</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importieren</translation>
    </message>
    <message>
      <source>Import a &amp;folder…</source>
      <translation>&amp;Ordner importieren…</translation>
    </message>
    <message>
      <source>Import a &amp;table…</source>
      <translation>&amp;Tabelle importieren…</translation>
    </message>
    <message>
      <source>Import a folder of recordings</source>
      <translation>Ordner mit Aufnahmen importieren</translation>
    </message>
    <message>
      <source>Import a folder…</source>
      <translation>Ordner importieren…</translation>
    </message>
    <message>
      <source>Import a table</source>
      <translation>Tabelle importieren</translation>
    </message>
    <message>
      <source>Import a table of regions…</source>
      <translation>Tabelle mit Bereichen importieren…</translation>
    </message>
    <message>
      <source>Import a table…</source>
      <translation>Tabelle importieren…</translation>
    </message>
    <message>
      <source>Import laboratory results…</source>
      <translation>Laborergebnisse importieren…</translation>
    </message>
    <message>
      <source>Import regions</source>
      <translation>Bereiche importieren</translation>
    </message>
    <message>
      <source>Import regions…</source>
      <translation>Bereiche importieren…</translation>
    </message>
    <message>
      <source>Import their labels or, unless the label is locked, give or settle them.</source>
      <translation>Importieren Sie ihre Labels oder, wenn das Label nicht gesperrt ist, vergeben oder schlichten Sie sie.</translation>
    </message>
    <message>
      <source>Importing</source>
      <translation>Import läuft</translation>
    </message>
    <message>
      <source>In its study, given one person with it and one without, this check picked the right one {times} times in 100. Guessing gets 50.</source>
      <translation>In seiner Studie fand dieser Check von zwei Personen, einer betroffenen und einer anderen, in {times} von 100 Fällen die richtige. Raten schafft 50.</translation>
    </message>
    <message>
      <source>In ordinary rooms it is not shown to be better than chance.</source>
      <translation>In gewöhnlichen Räumen ist nicht belegt, dass es besser ist als der Zufall.</translation>
    </message>
    <message>
      <source>In the setting of the model's own study, this score would mean {chance}. That does not apply elsewhere.</source>
      <translation>Unter den Bedingungen der eigenen Studie des Modells würde dieser Wert {chance} bedeuten. Anderswo gilt das nicht.</translation>
    </message>
    <message>
      <source>Include them again</source>
      <translation>Wieder einschließen</translation>
    </message>
    <message>
      <source>Intervals</source>
      <translation>Intervalle</translation>
    </message>
    <message>
      <source>Is the cough getting better?</source>
      <translation>Wird der Husten besser?</translation>
    </message>
    <message>
      <source>It counts everyone in the room, and can take a sneeze or a bark for a cough. Counts compare best from the same microphone in the same place.</source>
      <translation>Gezählt werden alle im Raum, und auch Niesen oder Bellen kann als Husten gelten. Am besten vergleichbar ist dasselbe Mikrofon am selben Ort.</translation>
    </message>
    <message>
      <source>It covers: {stations}.</source>
      <translation>Er umfasst: {stations}.</translation>
    </message>
    <message>
      <source>It goes on by itself when it can.</source>
      <translation>Es geht von selbst weiter, sobald es kann.</translation>
    </message>
    <message>
      <source>It hears cold symptoms whatever their cause. The subgroups give its figures among people with COVID-19.</source>
      <translation>Es hört Erkältungssymptome unabhängig von ihrer Ursache. Die Untergruppen zeigen seine Kennzahlen bei Menschen mit COVID-19.</translation>
    </message>
    <message>
      <source>It is not on the map.</source>
      <translation>Sie liegt nicht auf der Karte.</translation>
    </message>
    <message>
      <source>It is not shown to be better than guessing.</source>
      <translation>Es ist nicht belegt, dass er besser ist als Raten.</translation>
    </message>
    <message>
      <source>It is off by {error} on average, where giving everyone the median is off by {guessing}. The concordance is {concordance}, where guessing gets 0. Its AUC, the share of pairs that it puts in the right order, is {auc}, counting {group}.</source>
      <translation>Es liegt im Mittel um {error} daneben; der Median für alle läge um {guessing} daneben. Die Konkordanz ist {concordance}, Raten ergibt 0. Seine AUC, der Anteil der richtig geordneten Paare, ist {auc}; gezählt: {group}.</translation>
    </message>
    <message>
      <source>It is the estimate of “{name}”.</source>
      <translation>Sie ist die Schätzung für „{name}“.</translation>
    </message>
    <message>
      <source>It misses the label</source>
      <translation>Es verfehlt das Label</translation>
    </message>
    <message>
      <source>It needs at least {positives} more positive and {negatives} more negative.</source>
      <translation>Es fehlen noch mindestens {positives} positive und {negatives} negative.</translation>
    </message>
    <message>
      <source>It refuses a recording whose background is less than {noise:g} dB below the sound, whose sound takes over {echo:g} s to die away, or that holds nothing above {bandwidth:g} kHz.</source>
      <translation>Es lehnt eine Aufnahme ab, deren Hintergrund weniger als {noise:g} dB unter dem Laut liegt, deren Laut länger als {echo:g} s nachklingt oder die oberhalb von {bandwidth:g} kHz nichts enthält.</translation>
    </message>
    <message>
      <source>It should hold, for example, {path}.</source>
      <translation>Er sollte zum Beispiel {path} enthalten.</translation>
    </message>
    <message>
      <source>It still holds ids that differ only in zeros: {names}.</source>
      <translation>Es enthält noch Kennungen, die sich nur in Nullen unterscheiden: {names}.</translation>
    </message>
    <message>
      <source>It stores the day, your answers and your scores under a random code, without your name. Staff delete them if you give them the code. If you leave early, it counts only that someone left.</source>
      <translation>Sie speichert den Tag, Ihre Antworten und Ihre Werte unter einem zufälligen Code, ohne Ihren Namen. Das Personal löscht sie, wenn Sie ihm den Code nennen. Wenn Sie vorzeitig gehen, wird nur gezählt, dass jemand gegangen ist.</translation>
    </message>
    <message>
      <source>It takes two annotators.</source>
      <translation>Dafür braucht es zwei Annotierende.</translation>
    </message>
    <message>
      <source>It was not tried in other rooms, so nothing shows how far noise and echo move its scores.</source>
      <translation>Es wurde nicht in anderen Räumen erprobt; daher ist offen, wie stark Lärm und Hall seine Werte verschieben.</translation>
    </message>
    <message>
      <source>Its accuracy in another population is unproven.</source>
      <translation>Seine Genauigkeit in einer anderen Bevölkerung ist nicht belegt.</translation>
    </message>
    <message>
      <source>Its accuracy with another microphone or another population is unproven.</source>
      <translation>Seine Genauigkeit mit einem anderen Mikrofon oder in einer anderen Bevölkerung ist nicht belegt.</translation>
    </message>
    <message>
      <source>Its card says AUC {auc}, UAR {uar}.</source>
      <translation>Seine Modellkarte nennt AUC {auc}, UAR {uar}.</translation>
    </message>
    <message>
      <source>Its columns are: {names}</source>
      <translation>Die Spalten sind: {names}</translation>
    </message>
    <message>
      <source>Its data is the same, so Tussis, its libraries or the computer may have changed.</source>
      <translation>Die Daten sind dieselben, also haben sich vielleicht Tussis, seine Bibliotheken oder der Computer geändert.</translation>
    </message>
    <message>
      <source>Its error is not shown to be smaller than that of guessing.</source>
      <translation>Es ist nicht belegt, dass sein Fehler kleiner ist als beim Raten.</translation>
    </message>
    <message>
      <source>Its name in exports and reports</source>
      <translation>Ihr Name in Exporten und Berichten</translation>
    </message>
    <message>
      <source>Its scores are for the label “{condition}”.</source>
      <translation>Seine Werte gelten für das Label „{condition}“.</translation>
    </message>
    <message>
      <source>Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec</source>
      <translation>Jan. Feb. März Apr. Mai Juni Juli Aug. Sep. Okt. Nov. Dez.</translation>
    </message>
    <message>
      <source>Join a sheet of participants or visits…</source>
      <translation>Tabelle der Teilnehmenden oder Besuche verknüpfen…</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: LSTMs and SVMs with PCA 90% over 15 feature sets, fused by least squares.</source>
      <translation>Karas und Schuller 2021: LSTMs und SVMs mit PCA 90 % über 15 Merkmalssätze, fusioniert nach kleinsten Quadraten.</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: LSTMs over 15 feature sets, fused by least squares.</source>
      <translation>Karas und Schuller 2021: LSTMs über 15 Merkmalssätze, fusioniert nach kleinsten Quadraten.</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: LSTMs with PCA 90% and SVMs with PCA 90% over 15 feature sets, fused by least squares.</source>
      <translation>Karas und Schuller 2021: LSTMs mit PCA 90 % und SVMs mit PCA 90 % über 15 Merkmalssätze, fusioniert nach kleinsten Quadraten.</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: LSTMs with PCA 90% over 15 feature sets, fused by least squares.</source>
      <translation>Karas und Schuller 2021: LSTMs mit PCA 90 % über 15 Merkmalssätze, fusioniert nach kleinsten Quadraten.</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: LSTMs with PCA 95% over 15 feature sets, fused by least squares.</source>
      <translation>Karas und Schuller 2021: LSTMs mit PCA 95 % über 15 Merkmalssätze, fusioniert nach kleinsten Quadraten.</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: SVMs over 15 feature sets, fused by least squares.</source>
      <translation>Karas und Schuller 2021: SVMs über 15 Merkmalssätze, fusioniert nach kleinsten Quadraten.</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: SVMs with PCA 90% over 15 feature sets, fused by least squares.</source>
      <translation>Karas und Schuller 2021: SVMs mit PCA 90 % über 15 Merkmalssätze, fusioniert nach kleinsten Quadraten.</translation>
    </message>
    <message>
      <source>Karas and Schuller 2021: SVMs with PCA 95% over 15 feature sets, fused by least squares.</source>
      <translation>Karas und Schuller 2021: SVMs mit PCA 95 % über 15 Merkmalssätze, fusioniert nach kleinsten Quadraten.</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>Behalten</translation>
    </message>
    <message>
      <source>Keep it anyway</source>
      <translation>Trotzdem behalten</translation>
    </message>
    <message>
      <source>Keep my recordings</source>
      <translation>Meine Aufnahmen aufbewahren</translation>
    </message>
    <message>
      <source>Keep recordings</source>
      <translation>Aufnahmen aufbewahren</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>Behalten</translation>
    </message>
    <message>
      <source>Kept in “{name}”, without any sound.</source>
      <translation>In „{name}“ behalten, ohne Ton.</translation>
    </message>
    <message>
      <source>Kept recordings with a laboratory result: {count}.</source>
      <translation>Aufbewahrte Aufnahmen mit Laborergebnis: {count}.</translation>
    </message>
    <message>
      <source>Kernel ridge regression on the mean voice quality and resonances of a sustained vowel.</source>
      <translation>Kernel-Ridge-Regression auf der mittleren Stimmqualität und den Resonanzen eines gehaltenen Vokals.</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>Taste</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Art</translation>
    </message>
    <message>
      <source>Krippendorff's alpha is {alpha}.</source>
      <translation>Krippendorffs Alpha ist {alpha}.</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>Label</translation>
    </message>
    <message>
      <source>Labelled as</source>
      <translation>Label</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Labels</translation>
    </message>
    <message>
      <source>Labels that people gave in the place of imported ones</source>
      <translation>Labels, die Personen anstelle importierter vergeben haben</translation>
    </message>
    <message>
      <source>Labels that people gave in the place of other, imported ones: {count:d}.</source>
      <translation>Labels, die Personen anstelle anderer, importierter vergeben haben: {count:d}.</translation>
    </message>
    <message>
      <source>Laboratory</source>
      <translation>Labor</translation>
    </message>
    <message>
      <source>Laboratory results: {name}</source>
      <translation>Laborergebnisse: {name}</translation>
    </message>
    <message>
      <source>Laboratory results: {positives} positive, {negatives} negative.</source>
      <translation>Laborergebnisse: {positives} positiv, {negatives} negativ.</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Large text</source>
      <translation>Große Schrift</translation>
    </message>
    <message>
      <source>Laying out the map</source>
      <translation>Karte wird angeordnet</translation>
    </message>
    <message>
      <source>Learn from</source>
      <translation>Lernen aus</translation>
    </message>
    <message>
      <source>Learning curve</source>
      <translation>Lernkurve</translation>
    </message>
    <message>
      <source>Least certain first</source>
      <translation>Unsicherste zuerst</translation>
    </message>
    <message>
      <source>Leave Tussis listening through a night or a day, and it counts the coughs. After a few days you can see whether they are getting fewer, and print one page for your doctor.</source>
      <translation>Lassen Sie Tussis eine Nacht oder einen Tag lang zuhören, und es zählt die Hustenstöße. Nach einigen Tagen sehen Sie, ob es weniger werden, und können eine Seite für Ihre Arztpraxis drucken.</translation>
    </message>
    <message>
      <source>Leave empty to keep it</source>
      <translation>Leer lassen, um sie zu behalten</translation>
    </message>
    <message>
      <source>Left here</source>
      <translation>Hier gegangen</translation>
    </message>
    <message>
      <source>Left out: {kinds}.</source>
      <translation>Ausgelassen: {kinds}.</translation>
    </message>
    <message>
      <source>Legend</source>
      <translation>Legende</translation>
    </message>
    <message>
      <source>Length: {seconds:.1f} s.</source>
      <translation>Länge: {seconds:.1f} s.</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Pegel</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>Lizenz</translation>
    </message>
    <message>
      <source>Like you, all of them reported symptoms.</source>
      <translation>Wie Sie gaben alle Symptome an.</translation>
    </message>
    <message>
      <source>Likelihood</source>
      <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>Grenzen</translation>
    </message>
    <message>
      <source>Listen to them, and exclude those that are wrong.</source>
      <translation>Hören Sie sie an, und schließen Sie die falschen aus.</translation>
    </message>
    <message>
      <source>Listened from {start} to {stop}. Coughs: {count:,}.</source>
      <translation>Zugehört von {start} bis {stop}. Hustenstöße: {count:,}.</translation>
    </message>
    <message>
      <source>Listening to the room, and keeping nothing.</source>
      <translation>Der Raum wird gemessen, nichts wird gespeichert.</translation>
    </message>
    <message>
      <source>Listening to the room. Please keep quiet</source>
      <translation>Der Raum wird gemessen. Bitte leise sein</translation>
    </message>
    <message>
      <source>Lists the labels that other people's recordings speak against.</source>
      <translation>Zeigt die Labels, gegen die die Aufnahmen anderer Personen sprechen.</translation>
    </message>
    <message>
      <source>Lists the recordings that sound like nobody else's.</source>
      <translation>Zeigt die Aufnahmen, die wie die keiner anderen Person klingen.</translation>
    </message>
    <message>
      <source>Little of what it learnt is shown to hold outside its own study, so a recording moves your figure little.</source>
      <translation>Nur wenig von dem Gelernten gilt nachweislich außerhalb der eigenen Studie; daher ändert eine Aufnahme Ihre Zahl kaum.</translation>
    </message>
    <message>
      <source>Local prevalence</source>
      <translation>Örtliche Prävalenz</translation>
    </message>
    <message>
      <source>Lock as the reference</source>
      <translation>Als Referenz sperren</translation>
    </message>
    <message>
      <source>Lock the imported labels</source>
      <translation>Importierte Labels sperren</translation>
    </message>
    <message>
      <source>Lock the imported values as the reference</source>
      <translation>Importierte Werte als Referenz sperren</translation>
    </message>
    <message>
      <source>Log loss, where lower is better: {before} with the model's own calibration, and {after} with this site's, cross-validated. The gain is {gain}.</source>
      <translation>Log-Loss (niedriger ist besser): {before} mit der Kalibrierung des Modells und {after} mit der dieses Standorts, kreuzvalidiert. Der Gewinn beträgt {gain}.</translation>
    </message>
    <message>
      <source>Log the consent, and record</source>
      <translation>Einwilligung festhalten und aufnehmen</translation>
    </message>
    <message>
      <source>Logistic regression on nine yes-or-no answers, with no audio.</source>
      <translation>Logistische Regression auf neun Ja-Nein-Antworten, ohne Audio.</translation>
    </message>
    <message>
      <source>Look again</source>
      <translation>Erneut suchen</translation>
    </message>
    <message>
      <source>Look for what else differs.</source>
      <translation>Suchen Sie, was sich sonst noch unterscheidet.</translation>
    </message>
    <message>
      <source>Looking</source>
      <translation>Suche läuft</translation>
    </message>
    <message>
      <source>Looking for copies</source>
      <translation>Kopien werden gesucht</translation>
    </message>
    <message>
      <source>Looking…</source>
      <translation>Suche läuft…</translation>
    </message>
    <message>
      <source>Loop</source>
      <translation>Schleife</translation>
    </message>
    <message>
      <source>Loss of smell</source>
      <translation>Geruchsverlust</translation>
    </message>
    <message>
      <source>Lowers the score</source>
      <translation>Senkt die Bewertung</translation>
    </message>
    <message>
      <source>M&amp;ore</source>
      <translation>Me&amp;hr</translation>
    </message>
    <message>
      <source>Make a model from your own recordings</source>
      <translation>Erstellen Sie ein Modell aus eigenen Aufnahmen</translation>
    </message>
    <message>
      <source>Make the map</source>
      <translation>Karte erstellen</translation>
    </message>
    <message>
      <source>Make the sound as in the model's training data.</source>
      <translation>Machen Sie das Geräusch wie in den Trainingsdaten des Modells.</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Karte</translation>
    </message>
    <message>
      <source>Mean ROC curves of each class against the rest</source>
      <translation>Mittlere ROC-Kurven jeder Klasse gegen den Rest</translation>
    </message>
    <message>
      <source>Mean absolute error</source>
      <translation>Mittlerer absoluter Fehler</translation>
    </message>
    <message>
      <source>Mean probability given</source>
      <translation>Mittlere vergebene Wahrscheinlichkeit</translation>
    </message>
    <message>
      <source>Mean width of that interval</source>
      <translation>Mittlere Breite dieses Intervalls</translation>
    </message>
    <message>
      <source>Meaning of {word}</source>
      <translation>Bedeutung von {word}</translation>
    </message>
    <message>
      <source>Member</source>
      <translation>Teilmodell</translation>
    </message>
    <message>
      <source>Members</source>
      <translation>Teilmodelle</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Verbinden</translation>
    </message>
    <message>
      <source>Microphone</source>
      <translation>Mikrofon</translation>
    </message>
    <message>
      <source>Minutes added: {minutes:,.1f}. Coughs in them: {coughs:,}.</source>
      <translation>Hinzugefügte Minuten: {minutes:,.1f}. Hustenstöße darin: {coughs:,}.</translation>
    </message>
    <message>
      <source>Minutes with no signal, which count as not listening: {minutes:,.1f}.</source>
      <translation>Minuten ohne Signal, die als „nicht zugehört“ gelten: {minutes:,.1f}.</translation>
    </message>
    <message>
      <source>Missing files</source>
      <translation>Fehlende Dateien</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>Model card</source>
      <translation>Modellkarte</translation>
    </message>
    <message>
      <source>Model disagrees first</source>
      <translation>Widersprüche zuerst</translation>
    </message>
    <message>
      <source>Model name</source>
      <translation>Modellname</translation>
    </message>
    <message>
      <source>Model to score with</source>
      <translation>Modell zum Bewerten</translation>
    </message>
    <message>
      <source>Model: {name}.</source>
      <translation>Modell: {name}.</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelle</translation>
    </message>
    <message>
      <source>Models that were trained on this person, which are for you to train again or delete:</source>
      <translation>Modelle, die mit dieser Person trainiert wurden und die Sie neu trainieren oder löschen müssen:</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <source>More coughs than before.</source>
      <translation>Mehr Husten als zuvor.</translation>
    </message>
    <message>
      <source>Most like {name}</source>
      <translation>Am ähnlichsten zu {name}</translation>
    </message>
    <message>
      <source>Move them to training</source>
      <translation>Ins Training verschieben</translation>
    </message>
    <message>
      <source>Much of what moves it lies outside the sound, so the model may be hearing the room, the microphone or the cut.</source>
      <translation>Vieles, was sie bewegt, liegt außerhalb des Geräuschs. Das Modell hört also vielleicht den Raum, das Mikrofon oder den Schnitt.</translation>
    </message>
    <message>
      <source>Muscle pain</source>
      <translation>Muskelschmerzen</translation>
    </message>
    <message>
      <source>My diary</source>
      <translation>Mein Tagebuch</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Name for {heading}</source>
      <translation>Name für {heading}</translation>
    </message>
    <message>
      <source>Nearly all the negatives were healthy, so nothing shows that the model tells COVID-19 from flu or a cold.</source>
      <translation>Fast alle Vergleichspersonen hatten keine Erkrankung; nichts zeigt also, dass das Modell COVID-19 von Grippe oder Erkältung unterscheidet.</translation>
    </message>
    <message>
      <source>Need more time?</source>
      <translation>Brauchen Sie mehr Zeit?</translation>
    </message>
    <message>
      <source>Negative</source>
      <translation>Negativ</translation>
    </message>
    <message>
      <source>Negative recordings</source>
      <translation>Negative Aufnahmen</translation>
    </message>
    <message>
      <source>Negative, scored high</source>
      <translation>Negativ, hoch bewertet</translation>
    </message>
    <message>
      <source>Negative, scored low</source>
      <translation>Negativ, niedrig bewertet</translation>
    </message>
    <message>
      <source>Neither</source>
      <translation>Weder noch</translation>
    </message>
    <message>
      <source>Neither is shown to be better.</source>
      <translation>Keines ist nachweislich besser.</translation>
    </message>
    <message>
      <source>Neither: use only models without openSMILE</source>
      <translation>Weder noch: nur Modelle ohne openSMILE verwenden</translation>
    </message>
    <message>
      <source>Nested cross-validation with {outer:d} outer and up to {inner:d} inner folds, repeated {repeats:d} times.</source>
      <translation>Verschachtelte Kreuzvalidierung mit {outer:d} äußeren und bis zu {inner:d} inneren Folds, {repeats:d}-mal wiederholt.</translation>
    </message>
    <message>
      <source>Nested cross-validation with {outer:d} outer and up to {inner:d} inner folds.</source>
      <translation>Verschachtelte Kreuzvalidierung mit {outer:d} äußeren und bis zu {inner:d} inneren Folds.</translation>
    </message>
    <message>
      <source>Nested evaluation</source>
      <translation>Verschachtelte Auswertung</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>Nie</translation>
    </message>
    <message>
      <source>New confusion</source>
      <translation>Neue Verwirrtheit</translation>
    </message>
    <message>
      <source>New label…</source>
      <translation>Neues Label…</translation>
    </message>
    <message>
      <source>New tier…</source>
      <translation>Neue Ebene…</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Nein</translation>
    </message>
    <message>
      <source>No PIN is set. Run: tussis kiosk --reset-pin</source>
      <translation>Es ist keine PIN festgelegt. Führen Sie aus: tussis kiosk --reset-pin</translation>
    </message>
    <message>
      <source>No answer</source>
      <translation>Keine Angabe</translation>
    </message>
    <message>
      <source>No check for me</source>
      <translation>Kein Check für mich</translation>
    </message>
    <message>
      <source>No clear change: the difference could be chance.</source>
      <translation>Keine klare Änderung: Der Unterschied kann Zufall sein.</translation>
    </message>
    <message>
      <source>No consent of “{speaker}” to the present text is logged.</source>
      <translation>Zum aktuellen Text ist keine Einwilligung von „{speaker}“ festgehalten.</translation>
    </message>
    <message>
      <source>No cough stood out from the room, which is at {room:.0f} dB. Put the microphone within 30 cm of the mouth, turn its level up, and check again.</source>
      <translation>Kein Husten hob sich vom Raum ab, der bei {room:.0f} dB liegt. Bringen Sie das Mikrofon auf höchstens 30 cm an den Mund, erhöhen Sie seinen Pegel und prüfen Sie erneut.</translation>
    </message>
    <message>
      <source>No cough was heard.</source>
      <translation>Es war kein Husten zu hören.</translation>
    </message>
    <message>
      <source>No label is doubtful. The features predict this label with an AUC of {auc}.</source>
      <translation>Kein Label ist zweifelhaft. Die Merkmale sagen dieses Label mit einer AUC von {auc} vorher.</translation>
    </message>
    <message>
      <source>No listening is stored for this day.</source>
      <translation>Für diesen Tag ist kein Zuhören gespeichert.</translation>
    </message>
    <message>
      <source>No microphone was found. Plug one in, and look again.</source>
      <translation>Es wurde kein Mikrofon gefunden. Schließen Sie eines an und suchen Sie erneut.</translation>
    </message>
    <message>
      <source>No model asks for “{name}”. They ask for: {asked}.</source>
      <translation>Kein Modell fragt nach „{name}“. Gefragt wird nach: {asked}.</translation>
    </message>
    <message>
      <source>No model named “{name}” is installed. The bundled models cannot be removed.</source>
      <translation>Es ist kein Modell namens „{name}“ installiert. Die mitgelieferten Modelle lassen sich nicht entfernen.</translation>
    </message>
    <message>
      <source>No printer</source>
      <translation>Kein Drucker</translation>
    </message>
    <message>
      <source>No recording can tell how serious this is, so the check ends here.</source>
      <translation>Keine Aufnahme kann sagen, wie ernst das ist. Deshalb endet der Check hier.</translation>
    </message>
    <message>
      <source>No recording is shown. Change the filter, or add some.</source>
      <translation>Es wird keine Aufnahme angezeigt. Ändern Sie den Filter oder fügen Sie welche hinzu.</translation>
    </message>
    <message>
      <source>No recording stands out from the rest.</source>
      <translation>Keine Aufnahme fällt aus dem Rahmen.</translation>
    </message>
    <message>
      <source>No recording was marked by two of them.</source>
      <translation>Keine Aufnahme wurde von zweien markiert.</translation>
    </message>
    <message>
      <source>No recordings are kept now. Set a period under “Keep recordings” in Settings.</source>
      <translation>Zurzeit werden keine Aufnahmen aufbewahrt. Legen Sie in den Einstellungen eine Frist dafür fest.</translation>
    </message>
    <message>
      <source>No recordings are kept.</source>
      <translation>Es sind keine Aufnahmen aufbewahrt.</translation>
    </message>
    <message>
      <source>No region of yours follows this one within {seconds} s.</source>
      <translation>Innerhalb von {seconds} s folgt kein Bereich von Ihnen.</translation>
    </message>
    <message>
      <source>No result</source>
      <translation>Kein Ergebnis</translation>
    </message>
    <message>
      <source>No second collection of vowels with cold labels was at hand, so it has been tested on no other.</source>
      <translation>Eine zweite Sammlung von Vokalen mit Erkältungs-Labels lag nicht vor; es wurde daher an keiner anderen geprüft.</translation>
    </message>
    <message>
      <source>No single part moves it.</source>
      <translation>Kein einzelner Teil bewegt sie.</translation>
    </message>
    <message>
      <source>No steady “aah” was heard.</source>
      <translation>Es war kein gleichmäßiges „Aah“ zu hören.</translation>
    </message>
    <message>
      <source>No symptoms</source>
      <translation>Keine Symptome</translation>
    </message>
    <message>
      <source>No test</source>
      <translation>Kein Test</translation>
    </message>
    <message>
      <source>No value</source>
      <translation>Kein Wert</translation>
    </message>
    <message>
      <source>No visit has these codes ({count}): {codes}</source>
      <translation>Zu diesen Codes gibt es keinen Besuch ({count}): {codes}</translation>
    </message>
    <message>
      <source>No voice is heard here.</source>
      <translation>Hier ist keine Stimme zu hören.</translation>
    </message>
    <message>
      <source>No voice was heard in the recording. Use your normal voice, not a whisper.</source>
      <translation>In der Aufnahme war keine Stimme zu hören. Sprechen Sie mit normaler Stimme und flüstern Sie nicht.</translation>
    </message>
    <message>
      <source>No winner can be named. The figures of {names} may be too good: recordings that are now known to be of one person were not kept together in training and testing. Train or score again with today's speakers.</source>
      <translation>Es lässt sich kein Sieger nennen. Die Werte von {names} sind womöglich zu gut: Aufnahmen, die nach heutigem Stand von einer Person stammen, blieben beim Trainieren und Testen nicht zusammen. Trainieren oder bewerten Sie erneut mit den heutigen Sprechern.</translation>
    </message>
    <message>
      <source>Nobody was tested on these classes, so the figures leave them out: {names}.</source>
      <translation>An diesen Klassen wurde niemand geprüft, daher fehlen sie in den Kennzahlen: {names}.</translation>
    </message>
    <message>
      <source>Noises from ESC-10 (Piczak 2015), CC BY 3.0.</source>
      <translation>Geräusche aus ESC-10 (Piczak 2015), CC BY 3.0.</translation>
    </message>
    <message>
      <source>None found</source>
      <translation>Keines gefunden</translation>
    </message>
    <message>
      <source>None is shown to be better than all the others.</source>
      <translation>Keines ist nachweislich besser als alle anderen.</translation>
    </message>
    <message>
      <source>None of the models was made for the sound “{sound}”.</source>
      <translation>Keines der Modelle ist für das Geräusch „{sound}“ gemacht.</translation>
    </message>
    <message>
      <source>None of these</source>
      <translation>Nichts davon</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>Noch keines</translation>
    </message>
    <message>
      <source>Not counting just now.</source>
      <translation>Gerade wird nicht gezählt.</translation>
    </message>
    <message>
      <source>Not in this table</source>
      <translation>Nicht in dieser Tabelle</translation>
    </message>
    <message>
      <source>Not listening</source>
      <translation>Nicht zugehört</translation>
    </message>
    <message>
      <source>Not saved. {reason}</source>
      <translation>Nicht gespeichert. {reason}</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Notiz</translation>
    </message>
    <message>
      <source>Nothing above 4 kHz</source>
      <translation>Nichts über 4 kHz</translation>
    </message>
    <message>
      <source>Nothing above 5.5 kHz</source>
      <translation>Nichts über 5,5 kHz</translation>
    </message>
    <message>
      <source>Nothing above 8 kHz</source>
      <translation>Nichts über 8 kHz</translation>
    </message>
    <message>
      <source>Nothing is recorded until you tap Start.</source>
      <translation>Vor Ihrem Tipp auf die Starttaste wird nichts aufgenommen.</translation>
    </message>
    <message>
      <source>Nothing was found.</source>
      <translation>Es wurde nichts gefunden.</translation>
    </message>
    <message>
      <source>Nothing was heard.</source>
      <translation>Es war nichts zu hören.</translation>
    </message>
    <message>
      <source>Nothing was noted.</source>
      <translation>Es wurde nichts notiert.</translation>
    </message>
    <message>
      <source>Now cough three times, from where visitors stand. Heard: {count}</source>
      <translation>Husten Sie jetzt dreimal, dort, wo die Besucher stehen. Gehört: {count}</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Zahl</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Observed share of positives</source>
      <translation>Beobachteter Anteil Positiver</translation>
    </message>
    <message>
      <source>Of</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>On other collections</source>
      <translation>In anderen Datensammlungen</translation>
    </message>
    <message>
      <source>On the latest {count} visits, the new model has AUC {new}, and the pinned one {pinned}. The difference is {lead}.</source>
      <translation>Bei den letzten {count} Besuchen hat das neue Modell eine AUC von {new}, das festgelegte {pinned}. Der Unterschied ist {lead}.</translation>
    </message>
    <message>
      <source>Once more</source>
      <translation>Noch einmal</translation>
    </message>
    <message>
      <source>One predicts “{first}”, and the other “{other}”.</source>
      <translation>Das eine sagt „{first}“ vorher, das andere „{other}“.</translation>
    </message>
    <message>
      <source>One recording here means a visit, with whichever sounds one person gave that day, and one take of each.</source>
      <translation>Eine Aufnahme steht hier für einen Besuch, mit den Geräuschen, die eine Person an dem Tag abgegeben hat, und je einem Versuch.</translation>
    </message>
    <message>
      <source>One to three weeks</source>
      <translation>Eine bis drei Wochen</translation>
    </message>
    <message>
      <source>Only one of them knows these classes: {names}.</source>
      <translation>Nur eines davon kennt diese Klassen: {names}.</translation>
    </message>
    <message>
      <source>Only other people</source>
      <translation>Nur andere Personen</translation>
    </message>
    <message>
      <source>Open a project</source>
      <translation>Projekt öffnen</translation>
    </message>
    <message>
      <source>Open a recipe</source>
      <translation>Rezept öffnen</translation>
    </message>
    <message>
      <source>Open a recording</source>
      <translation>Aufnahme öffnen</translation>
    </message>
    <message>
      <source>Open another project…</source>
      <translation>Anderes Projekt öffnen…</translation>
    </message>
    <message>
      <source>Opening</source>
      <translation>Wird geöffnet</translation>
    </message>
    <message>
      <source>Order</source>
      <translation>Reihenfolge</translation>
    </message>
    <message>
      <source>Other recordings with a speaker id that {name} was trained on</source>
      <translation>Weitere Aufnahmen mit einer Personenkennung, mit der {name} trainiert wurde</translation>
    </message>
    <message>
      <source>Other rooms</source>
      <translation>Andere Räume</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Ausgang</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>Ausreißer</translation>
    </message>
    <message>
      <source>Outside the sound</source>
      <translation>Außerhalb des Geräuschs</translation>
    </message>
    <message>
      <source>Over a desk</source>
      <translation>Über einem Schreibtisch</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>Übersicht</translation>
    </message>
    <message>
      <source>Own model</source>
      <translation>Eigenes Modell</translation>
    </message>
    <message>
      <source>Pairs from the same {strata}, in ordinary rooms</source>
      <translation>Paare mit gleichem Wert für „{strata}“, in gewöhnlichen Räumen</translation>
    </message>
    <message>
      <source>Part of the report is gone</source>
      <translation>Ein Teil des Berichts ist entfernt</translation>
    </message>
    <message>
      <source>Participant's code</source>
      <translation>Code der Person</translation>
    </message>
    <message>
      <source>People</source>
      <translation>Personen</translation>
    </message>
    <message>
      <source>People knew their own status when they answered, which may have coloured their answers.</source>
      <translation>Die Personen kannten beim Antworten ihren Status, was ihre Antworten beeinflusst haben kann.</translation>
    </message>
    <message>
      <source>People learnt from</source>
      <translation>Personen zum Lernen</translation>
    </message>
    <message>
      <source>People who have different labels on one day, or with no date</source>
      <translation>Personen mit verschiedenen Labels am selben Tag oder ohne Datum</translation>
    </message>
    <message>
      <source>People with any symptom, same month</source>
      <translation>Personen mit mindestens einem Symptom, selber Monat</translation>
    </message>
    <message>
      <source>Percent of those who answered</source>
      <translation>Prozent derer, die geantwortet haben</translation>
    </message>
    <message>
      <source>Pitch</source>
      <translation>Tonhöhe</translation>
    </message>
    <message>
      <source>Pitch: median {median:.0f} Hz, mostly from {low:.0f} to {high:.0f} Hz</source>
      <translation>Tonhöhe: Median {median:.0f} Hz, meist von {low:.0f} bis {high:.0f} Hz</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Abspielen</translation>
    </message>
    <message>
      <source>Played in</source>
      <translation>Bedingung</translation>
    </message>
    <message>
      <source>Point your phone’s camera at the pattern. It holds your advice, and needs no internet.</source>
      <translation>Richten Sie die Kamera Ihres Handys auf das Muster. Es enthält Ihre Hinweise und braucht kein Internet.</translation>
    </message>
    <message>
      <source>Point {number} of {count}</source>
      <translation>Punkt {number} von {count}</translation>
    </message>
    <message>
      <source>Positive</source>
      <translation>Positiv</translation>
    </message>
    <message>
      <source>Positive recordings</source>
      <translation>Positive Aufnahmen</translation>
    </message>
    <message>
      <source>Positive, scored high</source>
      <translation>Positiv, hoch bewertet</translation>
    </message>
    <message>
      <source>Positive, scored low</source>
      <translation>Positiv, niedrig bewertet</translation>
    </message>
    <message>
      <source>Predict</source>
      <translation>Vorhersage</translation>
    </message>
    <message>
      <source>Predicted from</source>
      <translation>Vorhergesagt aus</translation>
    </message>
    <message>
      <source>Predicted share of positives</source>
      <translation>Vorhergesagter Anteil Positiver</translation>
    </message>
    <message>
      <source>Predictive values</source>
      <translation>Vorhersagewerte</translation>
    </message>
    <message>
      <source>Press Save to keep this check.</source>
      <translation>Speichern Sie, um diese Probe zu behalten.</translation>
    </message>
    <message>
      <source>Prevalence</source>
      <translation>Prävalenz</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vorschau</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>Drucken</translation>
    </message>
    <message>
      <source>Printed on {day}.</source>
      <translation>Gedruckt am {day}.</translation>
    </message>
    <message>
      <source>Printer</source>
      <translation>Drucker</translation>
    </message>
    <message>
      <source>Probability given to a class</source>
      <translation>Für eine Klasse vergebene Wahrscheinlichkeit</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Fortschritt</translation>
    </message>
    <message>
      <source>Project</source>
      <translation>Projekt</translation>
    </message>
    <message>
      <source>Project Coswara, IISc Bangalore (Sharma et al., Interspeech 2020), CC BY 4.0.</source>
      <translation>Projekt Coswara, IISc Bangalore (Sharma et al., Interspeech 2020), CC BY 4.0.</translation>
    </message>
    <message>
      <source>Projects (*{project_suffix})</source>
      <translation>Projekte (*{project_suffix})</translation>
    </message>
    <message>
      <source>Prompts</source>
      <translation>Aufforderungen</translation>
    </message>
    <message>
      <source>Proposed coughs: {count:,}. Press A to accept one, or X to reject it.</source>
      <translation>Vorgeschlagene Hustenstöße: {count:,}. A nimmt einen an, X lehnt ihn ab.</translation>
    </message>
    <message>
      <source>Protocol</source>
      <translation>Protokoll</translation>
    </message>
    <message>
      <source>Put all of a person's recordings in one split.</source>
      <translation>Legen Sie alle Aufnahmen einer Person in denselben Datenteil.</translation>
    </message>
    <message>
      <source>QR code</source>
      <translation>QR-Code</translation>
    </message>
    <message>
      <source>Quality: clear.</source>
      <translation>Qualität: klar.</translation>
    </message>
    <message>
      <source>Quality: usable, with {flaws}.</source>
      <translation>Qualität: brauchbar, mit {flaws}.</translation>
    </message>
    <message>
      <source>ROC curve</source>
      <translation>ROC-Kurve</translation>
    </message>
    <message>
      <source>ROC curve with AUC {auc}</source>
      <translation>ROC-Kurve mit AUC {auc}</translation>
    </message>
    <message>
      <source>ROC curves</source>
      <translation>ROC-Kurven</translation>
    </message>
    <message>
      <source>Raises the score</source>
      <translation>Erhöht die Bewertung</translation>
    </message>
    <message>
      <source>Rank correlation</source>
      <translation>Rangkorrelation</translation>
    </message>
    <message>
      <source>Re-encoded, quieter or trimmed copies of another recording</source>
      <translation>Neu kodierte, leisere oder gekürzte Kopien einer anderen Aufnahme</translation>
    </message>
    <message>
      <source>Read aloud</source>
      <translation>Vorlesen</translation>
    </message>
    <message>
      <source>Read the questions and instructions aloud</source>
      <translation>Fragen und Anweisungen vorlesen</translation>
    </message>
    <message>
      <source>Read this aloud</source>
      <translation>Lesen Sie dies laut vor</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>Vorlesen</translation>
    </message>
    <message>
      <source>Reading the files</source>
      <translation>Dateien werden gelesen</translation>
    </message>
    <message>
      <source>Reading {name}</source>
      <translation>{name} wird gelesen</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>Grund</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Trefferquote</translation>
    </message>
    <message>
      <source>Recipe</source>
      <translation>Rezept</translation>
    </message>
    <message>
      <source>Recipes (*.toml)</source>
      <translation>Rezepte (*.toml)</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>Aufnehmen</translation>
    </message>
    <message>
      <source>Record again</source>
      <translation>Neu aufnehmen</translation>
    </message>
    <message>
      <source>Record again close to the microphone, in a quiet place with no talk, television or radio.</source>
      <translation>Nehmen Sie erneut auf, nah am Mikrofon und an einem ruhigen Ort ohne Gespräche, Fernseher oder Radio.</translation>
    </message>
    <message>
      <source>Record at {lowest_rate:g} kHz or more, and not over a telephone line or a Bluetooth headset.</source>
      <translation>Nehmen Sie mit mindestens {lowest_rate:g} kHz auf, und nicht über eine Telefonleitung oder ein Bluetooth-Headset.</translation>
    </message>
    <message>
      <source>Record participants</source>
      <translation>Teilnehmende aufnehmen</translation>
    </message>
    <message>
      <source>Record participants…</source>
      <translation>Teilnehmende aufnehmen…</translation>
    </message>
    <message>
      <source>Record them again, if you can.</source>
      <translation>Nehmen Sie sie neu auf, wenn es geht.</translation>
    </message>
    <message>
      <source>Record, cut and save both classes in the same way.</source>
      <translation>Nehmen Sie beide Klassen gleich auf, und schneiden und speichern Sie sie gleich.</translation>
    </message>
    <message>
      <source>Record: {sound}</source>
      <translation>Aufnehmen: {sound}</translation>
    </message>
    <message>
      <source>Recording</source>
      <translation>Aufnahme</translation>
    </message>
    <message>
      <source>Recording and playback need the PortAudio library. Install it (on Debian or Ubuntu: sudo apt install libportaudio2) and start Tussis again. You can still open a file.</source>
      <translation>Aufnahme und Wiedergabe brauchen die Bibliothek PortAudio. Installieren Sie sie (unter Debian oder Ubuntu: sudo apt install libportaudio2) und starten Sie Tussis neu. Eine Datei können Sie trotzdem öffnen.</translation>
    </message>
    <message>
      <source>Recording {id}</source>
      <translation>Aufnahme {id}</translation>
    </message>
    <message>
      <source>Recordings</source>
      <translation>Aufnahmen</translation>
    </message>
    <message>
      <source>Recordings are kept for {period}, so enough must come together in that time.</source>
      <translation>Aufnahmen werden {period} aufbewahrt, daher müssen in dieser Zeit genug zusammenkommen.</translation>
    </message>
    <message>
      <source>Recordings have left the project, so make the map again.</source>
      <translation>Aufnahmen wurden aus dem Projekt entfernt. Erstellen Sie die Karte daher neu.</translation>
    </message>
    <message>
      <source>Recordings in ordinary rooms</source>
      <translation>Aufnahmen in gewöhnlichen Räumen</translation>
    </message>
    <message>
      <source>Recordings in which the sound “{sound}” is not heard</source>
      <translation>Aufnahmen, in denen das Geräusch „{sound}“ nicht zu hören ist</translation>
    </message>
    <message>
      <source>Recordings kept of {speaker}: {count}.</source>
      <translation>Behaltene Aufnahmen von {speaker}: {count}.</translation>
    </message>
    <message>
      <source>Recordings labelled: {count:,}.</source>
      <translation>Gelabelte Aufnahmen: {count:,}.</translation>
    </message>
    <message>
      <source>Recordings of a class that fewer than five people have</source>
      <translation>Aufnahmen einer Klasse, die weniger als fünf Personen haben</translation>
    </message>
    <message>
      <source>Recordings on the map: {count:,}.</source>
      <translation>Aufnahmen auf der Karte: {count:,}.</translation>
    </message>
    <message>
      <source>Recordings removed from the project: {count:,}. Audio files deleted: {deleted:,}. Their labels, regions, answers and consent are gone too, and the cache of features is emptied.</source>
      <translation>Aus dem Projekt entfernte Aufnahmen: {count:,}. Gelöschte Audiodateien: {deleted:,}. Auch ihre Labels, Bereiche, Antworten und die Einwilligung sind entfernt, und der Zwischenspeicher der Merkmale ist geleert.</translation>
    </message>
    <message>
      <source>Recordings searched: {count:,}. Coughs found: {coughs:,}.</source>
      <translation>Durchsuchte Aufnahmen: {count:,}. Gefundene Hustenstöße: {coughs:,}.</translation>
    </message>
    <message>
      <source>Recordings that appear with different labels</source>
      <translation>Aufnahmen, die mit verschiedenen Labels vorkommen</translation>
    </message>
    <message>
      <source>Recordings that are gone: {count:,} ({names}).</source>
      <translation>Fehlende Aufnahmen: {count:,} ({names}).</translation>
    </message>
    <message>
      <source>Recordings that are too short</source>
      <translation>Zu kurze Aufnahmen</translation>
    </message>
    <message>
      <source>Recordings that at least two were sure of: {shared:,}. They disagree on {count:,}.</source>
      <translation>Aufnahmen, bei denen mindestens zwei sicher waren: {shared:,}. Uneinig sind sie bei {count:,}.</translation>
    </message>
    <message>
      <source>Recordings that have changed: {count:,} ({names}).</source>
      <translation>Veränderte Aufnahmen: {count:,} ({names}).</translation>
    </message>
    <message>
      <source>Recordings that you have excluded</source>
      <translation>Aufnahmen, die Sie ausgeschlossen haben</translation>
    </message>
    <message>
      <source>Recordings that {name} was trained on</source>
      <translation>Aufnahmen, mit denen {name} trainiert wurde</translation>
    </message>
    <message>
      <source>Recordings were played again in simulated conditions that training did not use. The rank correlation compares their scores with those as recorded, and the shift is that of the mean, in standard deviations. Both count the recordings that screening would refuse too.</source>
      <translation>Aufnahmen wurden unter simulierten Bedingungen abgespielt, die das Training nicht verwendet hat. Die Rangkorrelation vergleicht ihre Werte mit denen der ursprünglichen Aufnahmen, und die Verschiebung ist die des Mittelwerts, in Standardabweichungen. Beide zählen auch die Aufnahmen, die das Screening ablehnen würde.</translation>
    </message>
    <message>
      <source>Recordings whose copy has another label: {count:,}.</source>
      <translation>Aufnahmen, deren Kopie ein anderes Label hat: {count:,}.</translation>
    </message>
    <message>
      <source>Recordings with a copy in another split</source>
      <translation>Aufnahmen mit einer Kopie in einer anderen Teilmenge</translation>
    </message>
    <message>
      <source>Recordings with a row: {count:,}.</source>
      <translation>Aufnahmen mit einer Zeile: {count:,}.</translation>
    </message>
    <message>
      <source>Recordings written to {path}: {count}. The station cannot delete these copies: do so by the date in their table.</source>
      <translation>Nach {path} geschriebene Aufnahmen: {count}. Die Station kann diese Kopien nicht löschen: Tun Sie das bis zu dem Datum in ihrer Tabelle.</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <source>Regions</source>
      <translation>Bereiche</translation>
    </message>
    <message>
      <source>Regions (*.txt *.TextGrid *.eaf)</source>
      <translation>Bereiche (*.txt *.TextGrid *.eaf)</translation>
    </message>
    <message>
      <source>Regions ({count:,})</source>
      <translation>Bereiche ({count:,})</translation>
    </message>
    <message>
      <source>Regions added: {count:,}.</source>
      <translation>Hinzugefügte Bereiche: {count:,}.</translation>
    </message>
    <message>
      <source>Regions: {tier}</source>
      <translation>Bereiche: {tier}</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>Ablehnen</translation>
    </message>
    <message>
      <source>Remoteness</source>
      <translation>Abgelegenheit</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Remove the model</source>
      <translation>Modell entfernen</translation>
    </message>
    <message>
      <source>Remove this from the diary? That cannot be undone.</source>
      <translation>Dies aus dem Tagebuch entfernen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <source>Remove “{name}”?</source>
      <translation>„{name}“ entfernen?</translation>
    </message>
    <message>
      <source>Rename an annotator</source>
      <translation>Annotierende Person umbenennen</translation>
    </message>
    <message>
      <source>Repeat</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <source>Repeating</source>
      <translation>Wiederholung läuft</translation>
    </message>
    <message>
      <source>Repeats run {number}</source>
      <translation>Wiederholt Lauf {number}</translation>
    </message>
    <message>
      <source>Replace the results that it contradicts</source>
      <translation>Widersprechende Ergebnisse ersetzen</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Bericht</translation>
    </message>
    <message>
      <source>Report on several stations…</source>
      <translation>Bericht über mehrere Stationen…</translation>
    </message>
    <message>
      <source>Reported symptoms: none.</source>
      <translation>Angegebene Symptome: keine.</translation>
    </message>
    <message>
      <source>Reported symptoms: {listed}.</source>
      <translation>Angegebene Symptome: {listed}.</translation>
    </message>
    <message>
      <source>Required</source>
      <translation>Pflichtfeld</translation>
    </message>
    <message>
      <source>Restore them from a backup, or save them in another format.</source>
      <translation>Stellen Sie sie aus einer Sicherung wieder her, oder speichern Sie sie in einem anderen Format.</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Ergebnisse</translation>
    </message>
    <message>
      <source>Results imported: {count}.</source>
      <translation>Importierte Ergebnisse: {count}.</translation>
    </message>
    <message>
      <source>Ridge regression on each cough in the first layers of Whisper and of the sound classifier, for calls and voice messages.</source>
      <translation>Ridge-Regression auf jedem Husten in den ersten Schichten von Whisper und des Geräuschklassifikators, für Anrufe und Sprachnachrichten.</translation>
    </message>
    <message>
      <source>Ridge regression on each cough's modulation features, fused with one on the sound classifier's layers.</source>
      <translation>Ridge-Regression auf den Modulationsmerkmalen jedes Hustens, vereint mit einer auf den Schichten des Geräuschklassifikators.</translation>
    </message>
    <message>
      <source>Ridge regression on each cough's modulation features, fused with one on the sound classifier's layers. It does not use openSMILE.</source>
      <translation>Ridge-Regression auf den Modulationsmerkmalen jedes Hustens, vereint mit einer auf den Schichten des Geräuschklassifikators. Es verwendet openSMILE nicht.</translation>
    </message>
    <message>
      <source>Ridge regression on each cough's spectrum and the sound classifier's layers, for calls and voice messages.</source>
      <translation>Ridge-Regression auf dem Spektrum jedes Hustens und den Schichten des Geräuschklassifikators, für Anrufe und Sprachnachrichten.</translation>
    </message>
    <message>
      <source>Right of the dotted line, {first} is ahead. A bar is a paired 95% interval, and one that crosses the line leaves it open.</source>
      <translation>Rechts der gepunkteten Linie liegt {first} vorn. Ein Balken ist ein gepaartes 95-%-Intervall, und einer, der die Linie kreuzt, lässt es offen.</translation>
    </message>
    <message>
      <source>Right when it scores negative</source>
      <translation>Richtig bei niedrigem Wert</translation>
    </message>
    <message>
      <source>Right when it scores positive</source>
      <translation>Richtig bei hohem Wert</translation>
    </message>
    <message>
      <source>Rooms and microphones</source>
      <translation>Räume und Mikrofone</translation>
    </message>
    <message>
      <source>Root mean square error</source>
      <translation>Wurzel des mittleren quadratischen Fehlers</translation>
    </message>
    <message>
      <source>Rows of people who have withdrawn: {count:,} ({names}).</source>
      <translation>Zeilen von Personen, die widerrufen haben: {count:,} ({names}).</translation>
    </message>
    <message>
      <source>Rows that lie in no recording of the project: {count:,}.</source>
      <translation>Zeilen, die in keiner Aufnahme des Projekts liegen: {count:,}.</translation>
    </message>
    <message>
      <source>Rows whose features are not usable</source>
      <translation>Zeilen mit unbrauchbaren Merkmalen</translation>
    </message>
    <message>
      <source>Rows with no clear label</source>
      <translation>Zeilen ohne eindeutiges Label</translation>
    </message>
    <message>
      <source>Rows with no recording: {count:,} ({names}).</source>
      <translation>Zeilen ohne Aufnahme: {count:,} ({names}).</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Lauf</translation>
    </message>
    <message>
      <source>Run `{command}` ({megabytes} MB), or `{command} --from FOLDER` if you have the file.</source>
      <translation>Führen Sie `{command}` aus ({megabytes} MB), oder `{command} --from ORDNER`, wenn Sie die Datei haben.</translation>
    </message>
    <message>
      <source>Run the audit</source>
      <translation>Prüfung starten</translation>
    </message>
    <message>
      <source>Run without {names}.</source>
      <translation>Ausgeführt ohne {names}.</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Läufe</translation>
    </message>
    <message>
      <source>Runs and models</source>
      <translation>Läufe und Modelle</translation>
    </message>
    <message>
      <source>Runs that left this person out, whose reports have lost the part that listed them:</source>
      <translation>Läufe, die diese Person ausgelassen haben und aus deren Berichten der Teil entfernt wurde, der sie aufführte:</translation>
    </message>
    <message>
      <source>Runs that used this person, whose models are for you to train again or delete:</source>
      <translation>Läufe, die diese Person verwendet haben und deren Modelle Sie neu trainieren oder löschen müssen:</translation>
    </message>
    <message>
      <source>S&amp;kip</source>
      <translation>Ü&amp;berspringen</translation>
    </message>
    <message>
      <source>Sa&amp;ve recording…</source>
      <translation>Aufnahme spei&amp;chern…</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Save a &amp;copy…</source>
      <translation>&amp;Kopie speichern…</translation>
    </message>
    <message>
      <source>Save a copy of the model</source>
      <translation>Kopie des Modells speichern</translation>
    </message>
    <message>
      <source>Save as &amp;PDF…</source>
      <translation>Als &amp;PDF speichern…</translation>
    </message>
    <message>
      <source>Save the picture…</source>
      <translation>Bild speichern…</translation>
    </message>
    <message>
      <source>Save the recording</source>
      <translation>Aufnahme speichern</translation>
    </message>
    <message>
      <source>Save the result</source>
      <translation>Ergebnis speichern</translation>
    </message>
    <message>
      <source>Save the weekly report…</source>
      <translation>Wochenbericht speichern…</translation>
    </message>
    <message>
      <source>Saved as AAC</source>
      <translation>Als AAC gespeichert</translation>
    </message>
    <message>
      <source>Saved as {path}, beside its report. Click a cell of the matrix to hear its clips.</source>
      <translation>Gespeichert als {path}, neben seinem Bericht. Klicken Sie auf eine Zelle der Matrix, um ihre Aufnahmen zu hören.</translation>
    </message>
    <message>
      <source>Saved as {path}.</source>
      <translation>Gespeichert als {path}.</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Gespeichert.</translation>
    </message>
    <message>
      <source>Saving</source>
      <translation>Wird gespeichert</translation>
    </message>
    <message>
      <source>Say how long you have been coughing.</source>
      <translation>Geben Sie an, wie lange Sie schon husten.</translation>
    </message>
    <message>
      <source>Say what each column holds.</source>
      <translation>Geben Sie an, was jede Spalte enthält.</translation>
    </message>
    <message>
      <source>Say what each label means.</source>
      <translation>Geben Sie an, was jedes Label bedeutet.</translation>
    </message>
    <message>
      <source>Say what “{word}” means.</source>
      <translation>Geben Sie an, was „{word}“ bedeutet.</translation>
    </message>
    <message>
      <source>Say “aah”</source>
      <translation>Sagen Sie „aah“</translation>
    </message>
    <message>
      <source>Say “aah” for five seconds.</source>
      <translation>Sagen Sie fünf Sekunden lang „aah“.</translation>
    </message>
    <message>
      <source>Scaling the features</source>
      <translation>Merkmale werden skaliert</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Bewertung</translation>
    </message>
    <message>
      <source>Score every recording</source>
      <translation>Jede Aufnahme bewerten</translation>
    </message>
    <message>
      <source>Scored</source>
      <translation>Bewertet</translation>
    </message>
    <message>
      <source>Scored high</source>
      <translation>Hoher Wert</translation>
    </message>
    <message>
      <source>Scored low</source>
      <translation>Niedriger Wert</translation>
    </message>
    <message>
      <source>Scores are kept as suggestions, apart from people's labels. Annotate can order the list by them.</source>
      <translation>Die Werte werden als Vorschläge gespeichert, getrennt von den Labels der Personen. „Annotieren“ kann die Liste danach ordnen.</translation>
    </message>
    <message>
      <source>Scores that were stored before the laboratory results were known.</source>
      <translation>Werte, die gespeichert wurden, bevor die Laborergebnisse bekannt waren.</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Bewertung läuft</translation>
    </message>
    <message>
      <source>Scoring without each part</source>
      <translation>Bewertung ohne die einzelnen Teile</translation>
    </message>
    <message>
      <source>Screen now uses {name}.</source>
      <translation>Das Screening verwendet jetzt {name}.</translation>
    </message>
    <message>
      <source>Screening</source>
      <translation>Screening</translation>
    </message>
    <message>
      <source>Screening visits, {first} to {last}</source>
      <translation>Screening-Besuche, {first} bis {last}</translation>
    </message>
    <message>
      <source>Screening, not a diagnosis. {name}: {chance}, against an assumed {before}.</source>
      <translation>Screening, keine Diagnose. {name}: {chance}, gegenüber angenommenen {before}.</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <source>Search, or filter: {example}</source>
      <translation>Suchen oder filtern: {example}</translation>
    </message>
    <message>
      <source>Seconds</source>
      <translation>Sekunden</translation>
    </message>
    <message>
      <source>Seconds heard: {count}.</source>
      <translation>Gehörte Sekunden: {count}.</translation>
    </message>
    <message>
      <source>See the result</source>
      <translation>Ergebnis ansehen</translation>
    </message>
    <message>
      <source>See your recordings on a map</source>
      <translation>Ihre Aufnahmen auf einer Karte</translation>
    </message>
    <message>
      <source>Seek medical care now if you have trouble breathing, chest pain, blue lips or confusion, or cough blood. See a doctor if you get worse, or if a cough lasts three weeks.</source>
      <translation>Holen Sie sofort ärztliche Hilfe bei Atemnot, Brustschmerzen, blauen Lippen, Verwirrtheit oder Bluthusten. Gehen Sie zum Arzt, wenn es schlimmer wird oder ein Husten drei Wochen dauert.</translation>
    </message>
    <message>
      <source>Select all that are shown</source>
      <translation>Alle angezeigten auswählen</translation>
    </message>
    <message>
      <source>Selected features: {name}</source>
      <translation>Ausgewählte Merkmale: {name}</translation>
    </message>
    <message>
      <source>Selection</source>
      <translation>Auswahl</translation>
    </message>
    <message>
      <source>Selection removed none: when no feature scores above 0, all are kept.</source>
      <translation>Die Auswahl hat keines entfernt: Liegt kein Merkmal über 0, bleiben alle erhalten.</translation>
    </message>
    <message>
      <source>Sensitivity</source>
      <translation>Sensitivität</translation>
    </message>
    <message>
      <source>Sent to the printer. Please take your slip with you.</source>
      <translation>An den Drucker gesendet. Bitte nehmen Sie Ihren Zettel mit.</translation>
    </message>
    <message>
      <source>Serious: the figures would mislead</source>
      <translation>Ernst: Die Kennzahlen würden täuschen</translation>
    </message>
    <message>
      <source>Set up the station</source>
      <translation>Station einrichten</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Settings chosen by cross-validation within the training split, tested on the development split.</source>
      <translation>Einstellungen per Kreuzvalidierung im Trainingsteil gewählt, am Entwicklungsteil geprüft.</translation>
    </message>
    <message>
      <source>Settings chosen by cross-validation within the training split, tested on the test split.</source>
      <translation>Einstellungen per Kreuzvalidierung im Trainingsteil gewählt, am Testteil geprüft.</translation>
    </message>
    <message>
      <source>Settings chosen on the development split, refitted on it and the training split, tested on the rest.</source>
      <translation>Einstellungen am Entwicklungsteil gewählt, mit ihm und dem Trainingsteil neu angepasst, am Rest geprüft.</translation>
    </message>
    <message>
      <source>Settings searched inside each training fold: {settings_searched}.</source>
      <translation>In jedem Trainings-Fold durchsuchte Einstellungen: {settings_searched}.</translation>
    </message>
    <message>
      <source>Settings…</source>
      <translation>Einstellungen…</translation>
    </message>
    <message>
      <source>Settle by majority</source>
      <translation>Nach Mehrheit entscheiden</translation>
    </message>
    <message>
      <source>Settled as {label} by {name}</source>
      <translation>Als {label} entschieden von {name}</translation>
    </message>
    <message>
      <source>Settled: {count:,}. Still disputed, with no majority: {split:,}.</source>
      <translation>Entschieden: {count:,}. Ohne Mehrheit weiter strittig: {split:,}.</translation>
    </message>
    <message>
      <source>Several parts have the very same effect, as when the model passes over a whole cough without any one of them.</source>
      <translation>Mehrere Teile wirken genau gleich, etwa weil das Modell ohne einen von ihnen einen ganzen Hustenstoß übergeht.</translation>
    </message>
    <message>
      <source>Several sheets could be the table. Which one is it?</source>
      <translation>Mehrere Blätter könnten die Tabelle sein. Welches ist es?</translation>
    </message>
    <message>
      <source>Share of the recordings</source>
      <translation>Anteil der Aufnahmen</translation>
    </message>
    <message>
      <source>Share that is right</source>
      <translation>Anteil richtiger Antworten</translation>
    </message>
    <message>
      <source>Share that the 95% prediction interval holds</source>
      <translation>Anteil, den das 95-%-Vorhersageintervall erfasst</translation>
    </message>
    <message>
      <source>Shift</source>
      <translation>Verschiebung</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Anzeigen</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Alle anzeigen</translation>
    </message>
    <message>
      <source>Show the disagreements</source>
      <translation>Abweichungen zeigen</translation>
    </message>
    <message>
      <source>Show them</source>
      <translation>Anzeigen</translation>
    </message>
    <message>
      <source>Show them in Annotate</source>
      <translation>Unter Annotieren zeigen</translation>
    </message>
    <message>
      <source>Show what moves its score</source>
      <translation>Zeigen, was ihre Bewertung bewegt</translation>
    </message>
    <message>
      <source>Shown</source>
      <translation>Angezeigt</translation>
    </message>
    <message>
      <source>Shuffled labels</source>
      <translation>Vertauschte Labels</translation>
    </message>
    <message>
      <source>Silent recordings</source>
      <translation>Stille Aufnahmen</translation>
    </message>
    <message>
      <source>Similar</source>
      <translation>Ähnliche</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Überspringen</translation>
    </message>
    <message>
      <source>Skipped the recording</source>
      <translation>Aufnahme übersprungen</translation>
    </message>
    <message>
      <source>Smaller values of C converge sooner.</source>
      <translation>Kleinere Werte von C konvergieren früher.</translation>
    </message>
    <message>
      <source>So that nobody can be singled out, a count below {smallest} is shown as &lt;{smallest} and left out of the plots, even if it is 0. Other counts are rounded to the nearest {smallest}, so they may not add up.</source>
      <translation>Damit niemand erkennbar ist, wird eine Zahl unter {smallest} als &lt;{smallest} gezeigt und in den Diagrammen weggelassen, auch wenn sie 0 ist. Andere Zahlen sind auf Vielfache von {smallest} gerundet und ergeben daher nicht immer die Summe.</translation>
    </message>
    <message>
      <source>Solid: {group}.</source>
      <translation>Durchgezogen: {group}.</translation>
    </message>
    <message>
      <source>Some fits were stopped before they had converged, so the model may be worse than its recipe can be.</source>
      <translation>Einige Anpassungen wurden vor der Konvergenz abgebrochen, daher kann das Modell schlechter sein, als sein Rezept erlaubt.</translation>
    </message>
    <message>
      <source>Some of it was changed again since, and is left as it is.</source>
      <translation>Ein Teil wurde seither erneut geändert und bleibt, wie er ist.</translation>
    </message>
    <message>
      <source>Some of its features are not numbers.</source>
      <translation>Einige ihrer Merkmale sind keine Zahlen.</translation>
    </message>
    <message>
      <source>Some rooms or microphones that it does not refuse move its scores, as the table of them shows.</source>
      <translation>Manche Räume oder Mikrofone, die es nicht ablehnt, verschieben seine Werte, wie die Tabelle dazu zeigt.</translation>
    </message>
    <message>
      <source>Something went wrong inside Tussis: {error!r}</source>
      <translation>In Tussis ist etwas schiefgegangen: {error!r}</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Geräusch</translation>
    </message>
    <message>
      <source>Sound check</source>
      <translation>Tonprobe</translation>
    </message>
    <message>
      <source>Space</source>
      <translation>Leertaste</translation>
    </message>
    <message>
      <source>Spans that overlap one with another label</source>
      <translation>Abschnitte, die einen mit einem anderen Label überlappen</translation>
    </message>
    <message>
      <source>Speaker ids that were also in its training name other people here</source>
      <translation>Personenkennungen, die auch im Training vorkamen, bezeichnen hier andere Personen</translation>
    </message>
    <message>
      <source>Speakers in more than one split</source>
      <translation>Personen in mehr als einem Datenteil</translation>
    </message>
    <message>
      <source>Specificity</source>
      <translation>Spezifität</translation>
    </message>
    <message>
      <source>Specificity at 80% sensitivity</source>
      <translation>Spezifität bei 80 % Sensitivität</translation>
    </message>
    <message>
      <source>Spectrogram</source>
      <translation>Spektrogramm</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>Teilen</translation>
    </message>
    <message>
      <source>Spoken prompts</source>
      <translation>Sprachansagen</translation>
    </message>
    <message>
      <source>Spoken prompts need the program espeak-ng. Install it with: sudo apt install espeak-ng</source>
      <translation>Sprachansagen brauchen das Programm espeak-ng. Installieren Sie es mit: sudo apt install espeak-ng</translation>
    </message>
    <message>
      <source>Staff</source>
      <translation>Personal</translation>
    </message>
    <message>
      <source>Staff PIN</source>
      <translation>Personal-PIN</translation>
    </message>
    <message>
      <source>Staff must be able to hear this from where they work.</source>
      <translation>Das Personal muss dies an seinem Arbeitsplatz hören können.</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Start</translation>
    </message>
    <message>
      <source>Start a d&amp;iary…</source>
      <translation>Tagebuch &amp;beginnen…</translation>
    </message>
    <message>
      <source>Start a diary</source>
      <translation>Tagebuch beginnen</translation>
    </message>
    <message>
      <source>Start a diary for someone else…</source>
      <translation>Tagebuch für eine andere Person beginnen…</translation>
    </message>
    <message>
      <source>Start a&amp;gain</source>
      <translation>&amp;Neu beginnen</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>Neu beginnen</translation>
    </message>
    <message>
      <source>Start again only if you have none of these:</source>
      <translation>Beginnen Sie nur dann neu, wenn Sie nichts davon haben:</translation>
    </message>
    <message>
      <source>Start at log-in, and again after a crash</source>
      <translation>Bei der Anmeldung und nach einem Absturz starten</translation>
    </message>
    <message>
      <source>Start from a folder of recordings, with a subfolder for each class or without, or from a CSV, TSV or xlsx table that lists them. Then audit, label and train. Your files are never changed or moved.</source>
      <translation>Beginnen Sie mit einem Ordner voller Aufnahmen, mit oder ohne Unterordner je Klasse, oder mit einer CSV-, TSV- oder xlsx-Tabelle, die sie auflistet. Dann prüfen, labeln und trainieren Sie. Ihre Dateien werden nie verändert oder verschoben.</translation>
    </message>
    <message>
      <source>Starting the microphone…</source>
      <translation>Das Mikrofon wird gestartet…</translation>
    </message>
    <message>
      <source>Station</source>
      <translation>Station</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Schritt</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Schritt {number} von {count}</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Stopp</translation>
    </message>
    <message>
      <source>Stop &amp;listening</source>
      <translation>&amp;Zuhören beenden</translation>
    </message>
    <message>
      <source>Stop &amp;recording</source>
      <translation>&amp;Aufnahme beenden</translation>
    </message>
    <message>
      <source>Stop listening</source>
      <translation>Zuhören beenden</translation>
    </message>
    <message>
      <source>Strongest parts</source>
      <translation>Stärkste Teile</translation>
    </message>
    <message>
      <source>Subgroups</source>
      <translation>Untergruppen</translation>
    </message>
    <message>
      <source>Suggestions from</source>
      <translation>Vorschläge von</translation>
    </message>
    <message>
      <source>Symptoms</source>
      <translation>Symptome</translation>
    </message>
    <message>
      <source>Symptoms or a &amp;test…</source>
      <translation>S&amp;ymptome oder Test…</translation>
    </message>
    <message>
      <source>Symptoms or a test</source>
      <translation>Symptome oder Test</translation>
    </message>
    <message>
      <source>Symptoms, tests and screenings, as the person noted them</source>
      <translation>Symptome, Tests und Screenings, wie von der Person notiert</translation>
    </message>
    <message>
      <source>Tables (*.csv *.tsv *.txt *.xlsx)</source>
      <translation>Tabellen (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
      <source>Tags cannot be checked. Choose a label of yes or no, classes or numbers above.</source>
      <translation>Ein Label aus Merkmalen lässt sich nicht prüfen. Wählen Sie oben eines mit Ja oder Nein, Klassen oder Zahlen.</translation>
    </message>
    <message>
      <source>Tags that combine</source>
      <translation>Kombinierbare Merkmale</translation>
    </message>
    <message>
      <source>Take a breath, start recording, and hold one steady “aah” in your normal voice for as long as is comfortable.</source>
      <translation>Holen Sie Luft, starten Sie die Aufnahme und halten Sie mit normaler Stimme ein gleichmäßiges „aah“, solange es Ihnen angenehm ist.</translation>
    </message>
    <message>
      <source>Take it home</source>
      <translation>Zum Mitnehmen</translation>
    </message>
    <message>
      <source>Take them from a &amp;folder…</source>
      <translation>Aus einem &amp;Ordner übernehmen…</translation>
    </message>
    <message>
      <source>Talk 15 dB down</source>
      <translation>Gespräch, 15 dB leiser</translation>
    </message>
    <message>
      <source>Talk 25 dB down</source>
      <translation>Gespräch, 25 dB leiser</translation>
    </message>
    <message>
      <source>Talk 35 dB down</source>
      <translation>Gespräch, 35 dB leiser</translation>
    </message>
    <message>
      <source>Tap Start. Then take a breath, and hold one steady “aah” for about five seconds.</source>
      <translation>Tippen Sie auf die Starttaste. Holen Sie dann Luft und halten Sie etwa fünf Sekunden ein gleichmäßiges „Aah“.</translation>
    </message>
    <message>
      <source>Tap Start. Then turn a little to the side, and give three strong coughs.</source>
      <translation>Tippen Sie auf die Starttaste. Drehen Sie sich dann etwas zur Seite und husten Sie dreimal kräftig.</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>Test</translation>
    </message>
    <message>
      <source>Test for {illness}: negative.</source>
      <translation>Test auf {illness}: negativ.</translation>
    </message>
    <message>
      <source>Test for {illness}: positive.</source>
      <translation>Test auf {illness}: positiv.</translation>
    </message>
    <message>
      <source>Test the alarm</source>
      <translation>Alarm testen</translation>
    </message>
    <message>
      <source>Tested at this station, against visitors' later laboratory results.</source>
      <translation>An dieser Station geprüft, anhand späterer Laborergebnisse der Besuchenden.</translation>
    </message>
    <message>
      <source>Tested negative</source>
      <translation>Labor: negativ</translation>
    </message>
    <message>
      <source>Tested on coughs from telephone calls and voice messages, of people with COVID-19 and people described as well.</source>
      <translation>Geprüft an Husten aus Anrufen und Sprachnachrichten, von Menschen mit COVID-19 und von Menschen, die als beschwerdefrei beschrieben wurden.</translation>
    </message>
    <message>
      <source>Tested on volunteers, most of them in India, who recorded themselves in 2020 and reported their own status.</source>
      <translation>Geprüft an Freiwilligen, überwiegend in Indien, die sich 2020 selbst aufnahmen und ihren Status selbst angaben.</translation>
    </message>
    <message>
      <source>Tested on {count:d} people from “{table}”, with {positives:d} positive recordings.</source>
      <translation>Geprüft an {count:d} Personen aus „{table}“, mit {positives:d} positiven Aufnahmen.</translation>
    </message>
    <message>
      <source>Tested on {count:d} people from “{table}”.</source>
      <translation>Geprüft an {count:d} Personen aus „{table}“.</translation>
    </message>
    <message>
      <source>Tested on {count:d} recordings from “{table}”, with {positives:d} positive recordings.</source>
      <translation>Geprüft an {count:d} Aufnahmen aus „{table}“, mit {positives:d} positiven Aufnahmen.</translation>
    </message>
    <message>
      <source>Tested on {count:d} recordings from “{table}”.</source>
      <translation>Geprüft an {count:d} Aufnahmen aus „{table}“.</translation>
    </message>
    <message>
      <source>Tested on {people:,} volunteers from 2020 to 2022, most of them in India.</source>
      <translation>Geprüft an {people:,} Freiwilligen von 2020 bis 2022, überwiegend in Indien.</translation>
    </message>
    <message>
      <source>Tested on {people:,} volunteers with at least one symptom from 2020 to 2022, most of them in India.</source>
      <translation>Geprüft an {people:,} Freiwilligen mit mindestens einem Symptom von 2020 bis 2022, überwiegend in Indien.</translation>
    </message>
    <message>
      <source>Tested positive</source>
      <translation>Labor: positiv</translation>
    </message>
    <message>
      <source>That cannot be undone, because someone has used the label since.</source>
      <translation>Das lässt sich nicht rückgängig machen, weil jemand das Label seither verwendet hat.</translation>
    </message>
    <message>
      <source>That did not work</source>
      <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
      <source>That is enough to train on {earlier} and compare on {latest}.</source>
      <translation>Das reicht, um mit {earlier} zu trainieren und mit {latest} zu vergleichen.</translation>
    </message>
    <message>
      <source>That is not the PIN.</source>
      <translation>Das ist nicht die PIN.</translation>
    </message>
    <message>
      <source>That is {rate:.1f} an hour.</source>
      <translation>Das sind {rate:.1f} pro Stunde.</translation>
    </message>
    <message>
      <source>That may flatter it: see --strata.</source>
      <translation>Das kann es besser aussehen lassen: siehe --strata.</translation>
    </message>
    <message>
      <source>That overrules imported labels: {count:,}. Undo takes it back.</source>
      <translation>Das überstimmt importierte Labels: {count:,}. „Rückgängig“ nimmt es zurück.</translation>
    </message>
    <message>
      <source>That sound could not be used. Come closer to the microphone, and try in a quiet moment.</source>
      <translation>Dieser Ton war nicht brauchbar. Kommen Sie näher an das Mikrofon und versuchen Sie es in einem ruhigen Moment.</translation>
    </message>
    <message>
      <source>That time has not come yet.</source>
      <translation>Dieser Zeitpunkt liegt in der Zukunft.</translation>
    </message>
    <message>
      <source>That was faint, so it may have been someone else. Come closer to the microphone.</source>
      <translation>Das war leise, vielleicht war es jemand anderes. Kommen Sie näher an das Mikrofon.</translation>
    </message>
    <message>
      <source>That was the last one.</source>
      <translation>Das war der letzte.</translation>
    </message>
    <message>
      <source>That was too loud for the microphone. Move back a little.</source>
      <translation>Das war zu laut für das Mikrofon. Gehen Sie etwas zurück.</translation>
    </message>
    <message>
      <source>That was too short. Keep it up for a few seconds.</source>
      <translation>Das war zu kurz. Halten Sie es einige Sekunden.</translation>
    </message>
    <message>
      <source>The 95% interval runs from {low} to {high}.</source>
      <translation>Das 95-%-Intervall reicht von {low} bis {high}.</translation>
    </message>
    <message>
      <source>The 95% intervals come from resampling people.</source>
      <translation>Die 95-%-Intervalle stammen aus einem Resampling der Personen.</translation>
    </message>
    <message>
      <source>The 95% prediction interval holds the label</source>
      <translation>Das 95-%-Vorhersageintervall erfasst das Label</translation>
    </message>
    <message>
      <source>The AUC is controlled for: {name}.</source>
      <translation>Die AUC ist kontrolliert für: {name}.</translation>
    </message>
    <message>
      <source>The AUC of {first} less that of {other} is {lead}.</source>
      <translation>Die AUC von {first} abzüglich der von {other} beträgt {lead}.</translation>
    </message>
    <message>
      <source>The AUC was {together}. For the answers alone it was {alone}, on the same people.</source>
      <translation>Die AUC war {together}. Für die Antworten allein war sie {alone}, bei denselben Personen.</translation>
    </message>
    <message>
      <source>The North Wind and the Sun each claimed to be the stronger. While they argued, a traveller came along the road in a thick coat, and they agreed that whoever got the coat off him would win. The Wind blew with all his might, but every gust only made the man button it tighter, until at last the Wind gave up. Then the Sun came out and shone gently, and before long the traveller grew warm, smiled, and slipped the coat from his shoulders.</source>
      <translation>Der Nordwind und die Sonne behaupteten beide, stärker zu sein. Während sie stritten, kam ein Wanderer in einem dicken Mantel des Weges, und sie einigten sich, dass gewinnen solle, wer ihm den Mantel auszöge. Der Wind blies mit aller Kraft, doch bei jeder Böe knöpfte der Mann ihn nur fester zu, bis der Wind schließlich aufgab. Dann kam die Sonne hervor und schien sanft, und bald wurde dem Wanderer warm, er lächelte und ließ den Mantel von den Schultern gleiten.</translation>
    </message>
    <message>
      <source>The PIN must have at least {count} digits.</source>
      <translation>Die PIN muss mindestens {count} Ziffern haben.</translation>
    </message>
    <message>
      <source>The analysis was cancelled.</source>
      <translation>Die Analyse wurde abgebrochen.</translation>
    </message>
    <message>
      <source>The answers and the cough together</source>
      <translation>Antworten und Husten zusammen</translation>
    </message>
    <message>
      <source>The audio is elsewhere…</source>
      <translation>Die Aufnahmen liegen woanders…</translation>
    </message>
    <message>
      <source>The band is the 95% interval.</source>
      <translation>Das Band ist das 95-%-Intervall.</translation>
    </message>
    <message>
      <source>The brackets hold the 95% interval.</source>
      <translation>In Klammern steht das 95-%-Intervall.</translation>
    </message>
    <message>
      <source>The checks for this illness were not measured together, so you see only the one whose accuracy is better proven. Follow the advice whatever it says.</source>
      <translation>Die Checks für diese Erkrankung wurden nicht gemeinsam geprüft. Daher sehen Sie nur den, dessen Genauigkeit besser belegt ist. Folgen Sie den Hinweisen, egal was er sagt.</translation>
    </message>
    <message>
      <source>The chosen microphone ({name}) is not the one that the system offers.</source>
      <translation>Das gewählte Mikrofon ({name}) ist nicht das, welches das System anbietet.</translation>
    </message>
    <message>
      <source>The class that it names is not shown to be much better than chance.</source>
      <translation>Es ist nicht belegt, dass die genannte Klasse viel besser ist als der Zufall.</translation>
    </message>
    <message>
      <source>The class with the highest probability is the one that is named. The probabilities take each class to be as common as in training, and come from a calibration that never saw their recording. A slope of 1 is perfect, and there is none where a class is wholly apart from the rest.</source>
      <translation>Genannt wird die Klasse mit der höchsten Wahrscheinlichkeit. Die Wahrscheinlichkeiten nehmen jede Klasse als so häufig an wie im Training und stammen aus einer Kalibrierung, die ihre Aufnahme nie gesehen hat. Eine Steigung von 1 ist perfekt; es gibt keine, wo eine Klasse ganz vom Rest getrennt ist.</translation>
    </message>
    <message>
      <source>The cold paper's SVM on eGeMAPS, for a table of vowel features at 48 kHz.</source>
      <translation>Die SVM der Erkältungsstudie auf eGeMAPS, für eine Tabelle von Vokalmerkmalen bei 48 kHz.</translation>
    </message>
    <message>
      <source>The column “{column}” was not checked, because cell {cell} holds a formula with no stored value.</source>
      <translation>Die Spalte „{column}“ wurde nicht geprüft, weil die Zelle {cell} eine Formel ohne gespeicherten Wert enthält.</translation>
    </message>
    <message>
      <source>The computer was too busy, and the recording has gaps. Record again.</source>
      <translation>Der Computer war überlastet, und die Aufnahme hat Lücken. Nehmen Sie noch einmal auf.</translation>
    </message>
    <message>
      <source>The cough began on</source>
      <translation>Der Husten begann am</translation>
    </message>
    <message>
      <source>The cough began on {day}. Days since then: {count}.</source>
      <translation>Der Husten begann am {day}. Tage seither: {count}.</translation>
    </message>
    <message>
      <source>The cough is not shown to add anything to the answers.</source>
      <translation>Es ist nicht belegt, dass der Husten den Antworten etwas hinzufügt.</translation>
    </message>
    <message>
      <source>The cough overloads the microphone. Turn its level down in the system's sound settings.</source>
      <translation>Der Husten übersteuert das Mikrofon. Senken Sie seinen Pegel in den Toneinstellungen des Systems.</translation>
    </message>
    <message>
      <source>The coughs were counted by a program, from sound.</source>
      <translation>Die Hustenstöße hat ein Programm anhand des Tons gezählt.</translation>
    </message>
    <message>
      <source>The covid19-cough dataset (github.com/covid19-cough/dataset), CC0.</source>
      <translation>Der Datensatz covid19-cough (github.com/covid19-cough/dataset), CC0.</translation>
    </message>
    <message>
      <source>The data does not say who made each recording, so one person may lie on both sides of a split.</source>
      <translation>Die Daten sagen nicht, von wem jede Aufnahme stammt; eine Person kann also auf beiden Seiten einer Aufteilung liegen.</translation>
    </message>
    <message>
      <source>The data's own {count:d} folds, with settings chosen by cross-validation within each training part.</source>
      <translation>Die {count:d} eigenen Folds der Daten, mit Einstellungen per Kreuzvalidierung in jedem Trainingsteil.</translation>
    </message>
    <message>
      <source>The dates under “{column}” can be read in more than one way, so they were not checked.</source>
      <translation>Die Daten unter „{column}“ sind mehrdeutig und wurden daher nicht geprüft.</translation>
    </message>
    <message>
      <source>The day on which the cough began was not noted.</source>
      <translation>Der Beginn des Hustens wurde nicht notiert.</translation>
    </message>
    <message>
      <source>The diary already held the rest of that time.</source>
      <translation>Den Rest dieser Zeit enthielt das Tagebuch schon.</translation>
    </message>
    <message>
      <source>The diary already holds that time, so nothing was added.</source>
      <translation>Das Tagebuch enthält diese Zeit schon, daher wurde nichts hinzugefügt.</translation>
    </message>
    <message>
      <source>The diary has no period with the number {number}.</source>
      <translation>Das Tagebuch hat keinen Zeitraum mit der Nummer {number}.</translation>
    </message>
    <message>
      <source>The diary keeps the times of the coughs, when it was listening, and the notes that you add. It never keeps any sound, and it stays on this computer. Nothing is stored until you start one.</source>
      <translation>Das Tagebuch behält die Zeiten der Hustenstöße, wann es zugehört hat, und Ihre Notizen. Es behält nie Ton und bleibt auf diesem Computer. Gespeichert wird erst, wenn Sie eines beginnen.</translation>
    </message>
    <message>
      <source>The diary “{name}” is erased.</source>
      <translation>Das Tagebuch „{name}“ ist gelöscht.</translation>
    </message>
    <message>
      <source>The disk that holds {folder} is full.</source>
      <translation>Der Datenträger mit {folder} ist voll.</translation>
    </message>
    <message>
      <source>The estimate is {value}, but it may well be anything from {low} to {high}. Such a range is right for about 95 people in 100.</source>
      <translation>Die Schätzung ist {value}, aber jeder Wert von {low} bis {high} ist gut möglich. Ein solcher Bereich stimmt bei etwa 95 von 100 Personen.</translation>
    </message>
    <message>
      <source>The event F1 is {f1}.</source>
      <translation>Der Ereignis-F1 ist {f1}.</translation>
    </message>
    <message>
      <source>The file is not the one that was imported. Look for the moved recordings or, if you edited it, import it again.</source>
      <translation>Die Datei ist nicht die importierte. Suchen Sie die verschobenen Aufnahmen, oder importieren Sie sie erneut, falls Sie sie bearbeitet haben.</translation>
    </message>
    <message>
      <source>The filter is not complete. An example is: {example}</source>
      <translation>Der Filter ist unvollständig. Ein Beispiel: {example}</translation>
    </message>
    <message>
      <source>The filter is too long.</source>
      <translation>Der Filter ist zu lang.</translation>
    </message>
    <message>
      <source>The folder {folder} has changed or is gone.</source>
      <translation>Der Ordner {folder} wurde verändert oder fehlt.</translation>
    </message>
    <message>
      <source>The folder {folder} holds a participant who has withdrawn.</source>
      <translation>Der Ordner {folder} enthält eine Person, die widerrufen hat.</translation>
    </message>
    <message>
      <source>The headline AUC counts only pairs from one {strata}, but the other figures may be flattered.</source>
      <translation>Die AUC der Hauptkennzahl zählt nur Paare mit gleichem Wert für „{strata}“, aber die anderen Kennzahlen können geschönt sein.</translation>
    </message>
    <message>
      <source>The headline counts only pairs from one {strata}.</source>
      <translation>Die Hauptkennzahl zählt nur Paare mit gleichem Wert für „{strata}“.</translation>
    </message>
    <message>
      <source>The imported label is locked as the reference. Yours is kept as an opinion, and changes nothing.</source>
      <translation>Das importierte Label ist als Referenz gesperrt. Ihres wird als Urteil gespeichert und ändert nichts.</translation>
    </message>
    <message>
      <source>The key {key} is taken. Choose another for “{name}”.</source>
      <translation>Die Taste {key} ist belegt. Wählen Sie für „{name}“ eine andere.</translation>
    </message>
    <message>
      <source>The label in “{heading}” is called</source>
      <translation>Das Label in „{heading}“ heißt</translation>
    </message>
    <message>
      <source>The labels have changed between them, for {count:,} of the recordings. Train again on today's labels.</source>
      <translation>Die Labels haben sich dazwischen geändert, bei {count:,} der Aufnahmen. Trainieren Sie erneut mit den heutigen Labels.</translation>
    </message>
    <message>
      <source>The microphone delivers only silence. Unmute it, and allow Tussis to use it in your system's privacy settings.</source>
      <translation>Das Mikrofon liefert nur Stille. Heben Sie die Stummschaltung auf und erlauben Sie Tussis in den Datenschutzeinstellungen Ihres Systems, es zu verwenden.</translation>
    </message>
    <message>
      <source>The microphone does not answer.</source>
      <translation>Das Mikrofon antwortet nicht.</translation>
    </message>
    <message>
      <source>The microphone does not answer. Check it, or open a file.</source>
      <translation>Das Mikrofon antwortet nicht. Prüfen Sie es, oder öffnen Sie eine Datei.</translation>
    </message>
    <message>
      <source>The microphone gives too little treble. Use a wired one, not a Bluetooth headset.</source>
      <translation>Das Mikrofon liefert zu wenig Höhen. Nehmen Sie eines mit Kabel, kein Bluetooth-Headset.</translation>
    </message>
    <message>
      <source>The microphone hears nothing at all. The room is very quiet, or the microphone is muted.</source>
      <translation>Das Mikrofon hört gar nichts. Der Raum ist sehr leise, oder das Mikrofon ist stummgeschaltet.</translation>
    </message>
    <message>
      <source>The microphone is muted, or may not be used.</source>
      <translation>Das Mikrofon ist stummgeschaltet oder darf nicht verwendet werden.</translation>
    </message>
    <message>
      <source>The microphone is starting.</source>
      <translation>Das Mikrofon startet.</translation>
    </message>
    <message>
      <source>The microphone is well placed. Leave it as it is.</source>
      <translation>Das Mikrofon steht gut. Lassen Sie es so.</translation>
    </message>
    <message>
      <source>The microphone was unplugged or stopped answering. What it had recorded is kept.</source>
      <translation>Das Mikrofon wurde getrennt oder antwortet nicht mehr. Das bisher Aufgenommene bleibt erhalten.</translation>
    </message>
    <message>
      <source>The microphone “{microphone}” cannot be opened ({cause}). Close any program that is using it, or choose another.</source>
      <translation>Das Mikrofon „{microphone}“ lässt sich nicht öffnen ({cause}). Schließen Sie Programme, die es verwenden, oder wählen Sie ein anderes.</translation>
    </message>
    <message>
      <source>The microphone “{microphone}” is not connected. Plug it in, or choose another.</source>
      <translation>Das Mikrofon „{microphone}“ ist nicht angeschlossen. Schließen Sie es an, oder wählen Sie ein anderes.</translation>
    </message>
    <message>
      <source>The microphone's level is low. Turn it up in the system's sound settings.</source>
      <translation>Der Pegel des Mikrofons ist niedrig. Erhöhen Sie ihn in den Toneinstellungen des Systems.</translation>
    </message>
    <message>
      <source>The model is not shown to be better than guessing.</source>
      <translation>Es ist nicht belegt, dass das Modell besser ist als Raten.</translation>
    </message>
    <message>
      <source>The model is trained, but the project could not keep all of it. {cause}</source>
      <translation>Das Modell ist trainiert, aber das Projekt konnte nicht alles davon speichern. {cause}</translation>
    </message>
    <message>
      <source>The model was not measured on this sound.</source>
      <translation>Das Modell wurde an diesem Geräusch nicht gemessen.</translation>
    </message>
    <message>
      <source>The model was trained on this recording, and may simply remember it.</source>
      <translation>Das Modell wurde mit dieser Aufnahme trainiert und erinnert sich vielleicht nur an sie.</translation>
    </message>
    <message>
      <source>The model “{name}” is damaged: {cause}.</source>
      <translation>Das Modell „{name}“ ist beschädigt: {cause}.</translation>
    </message>
    <message>
      <source>The model “{name}” is no longer pinned. Train again.</source>
      <translation>Das Modell „{name}“ ist nicht mehr festgelegt. Trainieren Sie erneut.</translation>
    </message>
    <message>
      <source>The model “{name}” uses openSMILE, which this site may not use.</source>
      <translation>Das Modell „{name}“ verwendet openSMILE, das dieser Standort nicht nutzen darf.</translation>
    </message>
    <message>
      <source>The model “{name}” was trained on another version of the {title} features. Train it again.</source>
      <translation>Das Modell „{name}“ wurde mit einer anderen Version der {title}-Merkmale trainiert. Trainieren Sie es erneut.</translation>
    </message>
    <message>
      <source>The model…</source>
      <translation>Das Modell…</translation>
    </message>
    <message>
      <source>The negatives are described as healthy, so nothing shows that the model tells COVID-19 from flu or a cold.</source>
      <translation>Die Vergleichspersonen werden als nicht erkrankt beschrieben; nichts zeigt also, dass das Modell COVID-19 von Grippe oder Erkältung unterscheidet.</translation>
    </message>
    <message>
      <source>The new model is better.</source>
      <translation>Das neue Modell ist besser.</translation>
    </message>
    <message>
      <source>The new model is not shown to be better, so the pinned one stays. Try again with more results.</source>
      <translation>Das neue Modell ist nicht nachweislich besser, daher bleibt das festgelegte. Versuchen Sie es mit mehr Ergebnissen erneut.</translation>
    </message>
    <message>
      <source>The participant has read this, and agrees</source>
      <translation>Die Person hat dies gelesen und willigt ein</translation>
    </message>
    <message>
      <source>The participant's form</source>
      <translation>Fragebogen für Teilnehmende</translation>
    </message>
    <message>
      <source>The printer does not answer.</source>
      <translation>Der Drucker antwortet nicht.</translation>
    </message>
    <message>
      <source>The project has a label “{name}” of another kind. Choose another name.</source>
      <translation>Das Projekt hat ein Label „{name}“ einer anderen Art. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>The project has recordings under this code already.</source>
      <translation>Das Projekt hat bereits Aufnahmen unter diesem Code.</translation>
    </message>
    <message>
      <source>The publisher cut the positives off sooner after the cough. The model is not given that silence, but it can still hear a cough that was cut short, so these figures are likely too high.</source>
      <translation>Der Herausgeber hat die positiven Aufnahmen früher nach dem Husten abgeschnitten. Das Modell bekommt diese Stille nicht, kann aber einen abgeschnittenen Husten trotzdem hören; diese Werte sind daher wahrscheinlich zu hoch.</translation>
    </message>
    <message>
      <source>The recipe names one sound in two ways. Give each member its sound.</source>
      <translation>Das Rezept nennt ein Geräusch auf zwei Arten. Geben Sie jedem Mitglied sein Geräusch.</translation>
    </message>
    <message>
      <source>The recipe's “{part}” is for classes, and cannot learn a number. Choose a recipe without it, such as compare-svm.</source>
      <translation>„{part}“ im Rezept ist für Klassen gedacht und kann keine Zahl lernen. Wählen Sie ein Rezept ohne diesen Teil, etwa compare-svm.</translation>
    </message>
    <message>
      <source>The recording cannot be played: no speaker answered ({error}).</source>
      <translation>Die Aufnahme kann nicht abgespielt werden: Kein Lautsprecher hat geantwortet ({error}).</translation>
    </message>
    <message>
      <source>The recording could not be analysed.</source>
      <translation>Die Aufnahme konnte nicht analysiert werden.</translation>
    </message>
    <message>
      <source>The recording has no region {number}.</source>
      <translation>Die Aufnahme hat keinen Bereich {number}.</translation>
    </message>
    <message>
      <source>The recording has telephone quality, and lacks high frequencies that the model needs.</source>
      <translation>Die Aufnahme hat Telefonqualität, und ihr fehlen hohe Frequenzen, die das Modell braucht.</translation>
    </message>
    <message>
      <source>The recording holds nothing above {found:.1f} kHz, and the model needs {limit:.1f} kHz. Use the computer's own microphone or a wired one, not a telephone line or a Bluetooth headset.</source>
      <translation>Die Aufnahme enthält nichts über {found:.1f} kHz, und das Modell braucht {limit:.1f} kHz. Verwenden Sie das eingebaute oder ein kabelgebundenes Mikrofon, keine Telefonleitung und kein Bluetooth-Headset.</translation>
    </message>
    <message>
      <source>The recording holds too little sound to be measured. Record again, closer to the microphone.</source>
      <translation>Die Aufnahme enthält zu wenig Ton für eine Messung. Nehmen Sie noch einmal auf, näher am Mikrofon.</translation>
    </message>
    <message>
      <source>The recording is no longer in the project.</source>
      <translation>Die Aufnahme ist nicht mehr im Projekt.</translation>
    </message>
    <message>
      <source>The recording is silent. Check that the right microphone is chosen and not muted, and move closer.</source>
      <translation>Die Aufnahme ist still. Prüfen Sie, ob das richtige Mikrofon gewählt und nicht stummgeschaltet ist, und gehen Sie näher heran.</translation>
    </message>
    <message>
      <source>The recording is too loud: {share:.1%} of it is clipped. Move away from the microphone, or turn its input level down.</source>
      <translation>Die Aufnahme ist zu laut: {share:.1%} davon sind übersteuert. Gehen Sie weiter vom Mikrofon weg, oder senken Sie seinen Eingangspegel.</translation>
    </message>
    <message>
      <source>The recording is too short ({seconds:.2f} s). Record for a few seconds.</source>
      <translation>Die Aufnahme ist zu kurz ({seconds:.2f} s). Nehmen Sie einige Sekunden lang auf.</translation>
    </message>
    <message>
      <source>The recording of the visit {code} has just been deleted.</source>
      <translation>Die Aufnahme des Besuchs {code} wurde soeben gelöscht.</translation>
    </message>
    <message>
      <source>The recording passes the checks.</source>
      <translation>Die Aufnahme besteht die Prüfungen.</translation>
    </message>
    <message>
      <source>The recording was sampled at {rate:g} kHz, and lacks high frequencies that the model needs.</source>
      <translation>Die Aufnahme wurde mit {rate:g} kHz abgetastet, und ihr fehlen hohe Frequenzen, die das Modell braucht.</translation>
    </message>
    <message>
      <source>The recordings predate vaccination and every later variant of the virus.</source>
      <translation>Die Aufnahmen stammen aus der Zeit vor der Impfung und vor allen späteren Virusvarianten.</translation>
    </message>
    <message>
      <source>The report…</source>
      <translation>Den Bericht…</translation>
    </message>
    <message>
      <source>The result from {parts}</source>
      <translation>Das Ergebnis aus {parts}</translation>
    </message>
    <message>
      <source>The result is kept as run {number}.</source>
      <translation>Das Ergebnis ist als Lauf {number} gespeichert.</translation>
    </message>
    <message>
      <source>The room echoes too much. Move the microphone to half its distance, or put up a curtain or a screen.</source>
      <translation>Der Raum hallt zu stark. Halbieren Sie den Abstand des Mikrofons, oder stellen Sie einen Vorhang oder eine Trennwand auf.</translation>
    </message>
    <message>
      <source>The room has not been checked.</source>
      <translation>Der Raum wurde nicht geprüft.</translation>
    </message>
    <message>
      <source>The room is at {room:.0f} dB, and the test cough at {cough:.0f} dB.</source>
      <translation>Der Raum liegt bei {room:.0f} dB, der Probehusten bei {cough:.0f} dB.</translation>
    </message>
    <message>
      <source>The room is too loud: {level:.0f} dB, where {limit} dB is the limit. Move the station, or turn the microphone's level down.</source>
      <translation>Der Raum ist zu laut: {level:.0f} dB, die Grenze liegt bei {limit} dB. Stellen Sie die Station um, oder senken Sie den Mikrofonpegel.</translation>
    </message>
    <message>
      <source>The room is {lacking:.0f} dB too loud for a weak cough. Move the microphone towards the mouth, to {share:.0%} of its distance, or move the station away from the noise.</source>
      <translation>Der Raum ist für einen schwachen Husten {lacking:.0f} dB zu laut. Bringen Sie das Mikrofon näher an den Mund, auf {share:.0%} seines Abstands, oder stellen Sie die Station weiter vom Lärm weg.</translation>
    </message>
    <message>
      <source>The room seems too loud. Switch off fans and music, or find a quieter place.</source>
      <translation>Der Raum scheint zu laut. Schalten Sie Lüfter und Musik aus, oder suchen Sie einen ruhigeren Ort.</translation>
    </message>
    <message>
      <source>The room was too loud for your sound. Come closer to the microphone.</source>
      <translation>Der Raum war für Ihren Ton zu laut. Kommen Sie näher an das Mikrofon.</translation>
    </message>
    <message>
      <source>The saved model keeps {kept:,} of {offered:,} features.</source>
      <translation>Das gespeicherte Modell behält {kept:,} von {offered:,} Merkmalen.</translation>
    </message>
    <message>
      <source>The score is {score:.3g}.</source>
      <translation>Die Bewertung ist {score:.3g}.</translation>
    </message>
    <message>
      <source>The sound dies away too slowly, as it does in a room that echoes. Move closer to the microphone, or to a smaller room with carpets or curtains.</source>
      <translation>Der Laut klingt zu lange nach, wie in einem hallenden Raum. Gehen Sie näher ans Mikrofon oder in einen kleineren Raum mit Teppich oder Vorhängen.</translation>
    </message>
    <message>
      <source>The sound in the recording is too short ({seconds:.2f} s). Keep it up for a few seconds.</source>
      <translation>Das Geräusch in der Aufnahme ist zu kurz ({seconds:.2f} s). Halten Sie es einige Sekunden lang.</translation>
    </message>
    <message>
      <source>The sound system did not start ({error}). You can still open a file.</source>
      <translation>Das Audiosystem ist nicht gestartet ({error}). Eine Datei können Sie trotzdem öffnen.</translation>
    </message>
    <message>
      <source>The speaker does not work, so nobody can hear this. Call out for help.</source>
      <translation>Der Lautsprecher funktioniert nicht, daher hört dies niemand. Rufen Sie laut um Hilfe.</translation>
    </message>
    <message>
      <source>The station is not set up.</source>
      <translation>Die Station ist nicht eingerichtet.</translation>
    </message>
    <message>
      <source>The station trains on its earlier kept recordings that have a laboratory result. It then compares the new model with the pinned one on the latest, which neither has seen. Visitors can be served meanwhile.</source>
      <translation>Die Station trainiert mit ihren früheren aufbewahrten Aufnahmen, die ein Laborergebnis haben. Dann vergleicht sie das neue Modell mit dem festgelegten an den neuesten, die keines von beiden kennt. Besucher können die Station währenddessen nutzen.</translation>
    </message>
    <message>
      <source>The strongest single part is {where}.</source>
      <translation>Der stärkste einzelne Teil: {where}.</translation>
    </message>
    <message>
      <source>The two PINs differ.</source>
      <translation>Die beiden PINs stimmen nicht überein.</translation>
    </message>
    <message>
      <source>The two were tested together on Coswara's volunteers who gave both: {positives} with COVID-19 and {negatives} without, compared within each month.</source>
      <translation>Beides wurde zusammen an Freiwilligen von Coswara geprüft, die beides abgaben: {positives} mit COVID-19 und {negatives} ohne, verglichen innerhalb jedes Monats.</translation>
    </message>
    <message>
      <source>The visit {code} is deleted.</source>
      <translation>Der Besuch {code} ist gelöscht.</translation>
    </message>
    <message>
      <source>The visits run from {first} to {last}. One of these days is wrong.</source>
      <translation>Die Besuche reichen vom {first} bis zum {last}. Einer dieser Tage ist falsch.</translation>
    </message>
    <message>
      <source>The weights of {title} have not been fetched. {how_to_fetch}</source>
      <translation>Die Gewichte von {title} wurden noch nicht geladen. {how_to_fetch}</translation>
    </message>
    <message>
      <source>Their recordings: {count:,}.</source>
      <translation>Aufnahmen dieser Person: {count:,}.</translation>
    </message>
    <message>
      <source>Then check again.</source>
      <translation>Prüfen Sie dann erneut.</translation>
    </message>
    <message>
      <source>There are no visits yet.</source>
      <translation>Es gibt noch keine Besuche.</translation>
    </message>
    <message>
      <source>There are too few kept recordings with a laboratory result.</source>
      <translation>Es gibt zu wenige aufbewahrte Aufnahmen mit Laborergebnis.</translation>
    </message>
    <message>
      <source>There is already a diary called “{name}”.</source>
      <translation>Es gibt schon ein Tagebuch namens „{name}“.</translation>
    </message>
    <message>
      <source>There is no column “{name}”. There are: {names}.</source>
      <translation>Es gibt keine Spalte „{name}“. Es gibt: {names}.</translation>
    </message>
    <message>
      <source>There is no visit with the code “{code}”.</source>
      <translation>Es gibt keinen Besuch mit dem Code „{code}“.</translation>
    </message>
    <message>
      <source>There is too much noise: the background is {found:d} dB below the sound, and must be at least {limit:d} dB below. Switch off fans and music, move closer to the microphone, and leave a quiet moment before the sound.</source>
      <translation>Es ist zu laut: Der Hintergrund liegt {found:d} dB unter dem Laut, muss aber mindestens {limit:d} dB darunter liegen. Schalten Sie Lüfter und Musik aus, gehen Sie näher ans Mikrofon, und lassen Sie vor dem Laut einen Moment Stille.</translation>
    </message>
    <message>
      <source>There was talk or an echo. Come closer, and wait for a quiet moment.</source>
      <translation>Es gab Stimmen oder Hall. Kommen Sie näher und warten Sie einen ruhigen Moment ab.</translation>
    </message>
    <message>
      <source>There was too much echo. Come closer to the microphone.</source>
      <translation>Es gab zu viel Hall. Kommen Sie näher an das Mikrofon.</translation>
    </message>
    <message>
      <source>These are the true shares of the visitors who answered, rounded to the nearest 10 points where up to 20 answered, 5 points up to 100, and 1 point above that. A dash means too few with the symptom, or without.</source>
      <translation>Dies sind die tatsächlichen Anteile der Besucher, die geantwortet haben. Bei bis zu 20 Antworten sind sie auf 10 Prozentpunkte gerundet, bei bis zu 100 auf 5 und darüber auf 1. Ein Strich bedeutet: zu wenige mit dem Symptom oder ohne es.</translation>
    </message>
    <message>
      <source>These features are not shown to predict this label: AUC {auc}. So the sound says nothing about which labels are wrong.</source>
      <translation>Es ist nicht belegt, dass diese Merkmale dieses Label vorhersagen: AUC {auc}. Der Klang sagt also nichts darüber, welche Labels falsch sind.</translation>
    </message>
    <message>
      <source>These figures count only visitors with a laboratory result, and compare only visitors of the same station. They need {count} positive and {count} negative results.</source>
      <translation>Diese Zahlen umfassen nur Besucher mit Laborergebnis und vergleichen nur Besucher derselben Station. Sie brauchen {count} positive und {count} negative Ergebnisse.</translation>
    </message>
    <message>
      <source>These figures count only visitors with a laboratory result. If one band was tested far more often than another, the UAR and the calibration are biased.</source>
      <translation>Diese Kennzahlen zählen nur Besuchende mit Laborergebnis. Wurde eine Ergebnisstufe weit häufiger getestet als eine andere, sind UAR und Kalibrierung verzerrt.</translation>
    </message>
    <message>
      <source>These have the opposite result now ({count}): {codes}.</source>
      <translation>Diese haben jetzt das gegenteilige Ergebnis ({count}): {codes}.</translation>
    </message>
    <message>
      <source>These predict the label without the model, with this AUC: {items}.</source>
      <translation>Diese Angaben sagen das Label ohne das Modell voraus, mit dieser AUC: {items}.</translation>
    </message>
    <message>
      <source>They differ on “{name}” for {count:,} recordings, so one would lose labels.</source>
      <translation>Sie weichen bei „{name}“ für {count:,} Aufnahmen voneinander ab, sodass Labels verloren gingen.</translation>
    </message>
    <message>
      <source>They stay in the project, but are left out of training and of the export.</source>
      <translation>Sie bleiben im Projekt, aber beim Training und im Export außen vor.</translation>
    </message>
    <message>
      <source>This cough has lasted three weeks or more, so see a doctor.</source>
      <translation>Dieser Husten dauert schon drei Wochen oder länger. Gehen Sie deshalb zum Arzt.</translation>
    </message>
    <message>
      <source>This day's entries</source>
      <translation>Einträge dieses Tages</translation>
    </message>
    <message>
      <source>This deletes {run} from the project, with its report and its suggestions. A model that was saved or installed stays. It cannot be undone.</source>
      <translation>Dies löscht {run} aus dem Projekt, samt Bericht und Vorschlägen. Ein gespeichertes oder installiertes Modell bleibt. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <source>This diary</source>
      <translation>Dieses Tagebuch</translation>
    </message>
    <message>
      <source>This does not sound like {needed}.</source>
      <translation>Das klingt nicht wie {needed}.</translation>
    </message>
    <message>
      <source>This is borrowed from the bundled cough model.</source>
      <translation>Dies ist vom mitgelieferten Hustenmodell übernommen.</translation>
    </message>
    <message>
      <source>This is not a diagnosis, and it cannot rule anything out.</source>
      <translation>Dies ist keine Diagnose und kann nichts ausschließen.</translation>
    </message>
    <message>
      <source>This is your code. Give it to the staff if you take a test, or want your visit deleted.</source>
      <translation>Das ist Ihr Code. Nennen Sie ihn dem Personal, wenn Sie einen Test machen oder Ihren Besuch löschen lassen möchten.</translation>
    </message>
    <message>
      <source>This model is not shown to be better than chance, so it gives everyone its study's mean.</source>
      <translation>Es ist nicht belegt, dass dieses Modell besser ist als der Zufall; es gibt daher allen den Mittelwert seiner Studie.</translation>
    </message>
    <message>
      <source>This model is not shown to be better than chance, so it gives everyone the classes' usual shares.</source>
      <translation>Es ist nicht belegt, dass dieses Modell besser ist als der Zufall; es gibt daher allen die üblichen Anteile der Klassen.</translation>
    </message>
    <message>
      <source>This model is not shown to be better than chance, so it leaves every likelihood at the prevalence.</source>
      <translation>Es ist nicht belegt, dass dieses Modell besser ist als der Zufall; es belässt daher jede Wahrscheinlichkeit bei der Prävalenz.</translation>
    </message>
    <message>
      <source>This model is not shown to be better than chance, so your recording changes nothing: {before} people are assumed to have {illness}, before this check and after it.</source>
      <translation>Es ist nicht belegt, dass dieses Modell besser ist als der Zufall. Ihre Aufnahme ändert daher nichts: Es wird angenommen, dass {before} Menschen {illness} haben, vor diesem Check wie danach.</translation>
    </message>
    <message>
      <source>This model is not shown to be better than chance, so your recording tells it nothing.</source>
      <translation>Es ist nicht belegt, dass dieses Modell besser ist als der Zufall; Ihre Aufnahme sagt ihm daher nichts.</translation>
    </message>
    <message>
      <source>This model needs pretrained weights from huggingface.co or a folder: {needs}.</source>
      <translation>Dieses Modell braucht vortrainierte Gewichte von huggingface.co oder aus einem Ordner: {needs}.</translation>
    </message>
    <message>
      <source>This needs openSMILE, which this copy of Tussis was built without.</source>
      <translation>Dafür ist openSMILE nötig, das in dieser Ausgabe von Tussis fehlt.</translation>
    </message>
    <message>
      <source>This recording cannot be read.</source>
      <translation>Diese Aufnahme kann nicht gelesen werden.</translation>
    </message>
    <message>
      <source>This region is by {name}. Accept it to get a copy that you can change.</source>
      <translation>Dieser Bereich ist von {name}. Nehmen Sie ihn an, um eine änderbare Kopie zu erhalten.</translation>
    </message>
    <message>
      <source>This removes the participant's recordings, labels, regions, answers and consent from the project, deletes the audio that Tussis recorded of them, and empties the cache of features. It cannot be undone.</source>
      <translation>Dies entfernt Aufnahmen, Labels, Bereiche, Antworten und Einwilligung der Person aus dem Projekt, löscht das Audio, das Tussis von ihr aufgenommen hat, und leert den Zwischenspeicher der Merkmale. Es lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <source>This result and its figures rest on: {parts}.</source>
      <translation>Dieses Ergebnis und seine Kennzahlen beruhen auf: {parts}.</translation>
    </message>
    <message>
      <source>This run used a participant who has withdrawn. Their data and the report are gone from it, and it cannot be repeated. Train again, and delete this run.</source>
      <translation>Dieser Lauf verwendete eine Person, die widerrufen hat. Ihre Daten und der Bericht sind daraus entfernt, und er lässt sich nicht wiederholen. Trainieren Sie erneut, und löschen Sie diesen Lauf.</translation>
    </message>
    <message>
      <source>This site holds an openSMILE licence from audEERING</source>
      <translation>Dieser Standort hat eine openSMILE-Lizenz von audEERING</translation>
    </message>
    <message>
      <source>This site is doing non-commercial research</source>
      <translation>Dieser Standort betreibt nichtkommerzielle Forschung</translation>
    </message>
    <message>
      <source>This sounds an alarm, and ends the check. If you do nothing, it sounds in a moment.</source>
      <translation>Das löst einen Alarm aus und beendet den Check. Wenn Sie nichts tun, ertönt er gleich.</translation>
    </message>
    <message>
      <source>This sounds like {heard}, not {needed}.</source>
      <translation>Das klingt wie {heard}, nicht wie {needed}.</translation>
    </message>
    <message>
      <source>This station listens to you and estimates how likely an illness is. It is not a medical device, it is often wrong, and it cannot rule anything out.</source>
      <translation>Diese Station hört Ihnen zu und schätzt, wie wahrscheinlich eine Erkrankung ist. Sie ist kein Medizinprodukt, irrt sich oft und kann nichts ausschließen.</translation>
    </message>
    <message>
      <source>This translation is machine-made, and may contain mistakes.</source>
      <translation>Diese Übersetzung ist maschinell erstellt und kann Fehler enthalten.</translation>
    </message>
    <message>
      <source>This was fitted on the collections above, which the model was not trained on.</source>
      <translation>Dies wurde an den obigen Sammlungen bestimmt, mit denen das Modell nicht trainiert wurde.</translation>
    </message>
    <message>
      <source>Three weeks or more</source>
      <translation>Drei Wochen oder länger</translation>
    </message>
    <message>
      <source>Tick a symptom, or choose a test's result.</source>
      <translation>Kreuzen Sie ein Symptom an, oder wählen Sie ein Testergebnis.</translation>
    </message>
    <message>
      <source>Tick two or more, and compare them on the recordings that all of them held out. Each training adds a run to the list, and scoring the project adds a model.</source>
      <translation>Kreuzen Sie mindestens zwei an, und vergleichen Sie sie an den Aufnahmen, die alle zurückgehalten haben. Jedes Training fügt der Liste einen Lauf hinzu, und das Bewerten des Projekts ein Modell.</translation>
    </message>
    <message>
      <source>Tier</source>
      <translation>Ebene</translation>
    </message>
    <message>
      <source>Tiredness</source>
      <translation>Müdigkeit</translation>
    </message>
    <message>
      <source>To check</source>
      <translation>Zu prüfen</translation>
    </message>
    <message>
      <source>To compare a model, score the project with it first. Its condition must be a label of yes or no.</source>
      <translation>Um ein Modell zu vergleichen, bewerten Sie zuerst das Projekt damit. Seine Erkrankung muss ein Ja-Nein-Label sein.</translation>
    </message>
    <message>
      <source>To measure that model, use other people.</source>
      <translation>Verwenden Sie andere Personen, um dieses Modell zu messen.</translation>
    </message>
    <message>
      <source>To merge two, give them the same name. To remove one, empty its name. A class can also be merged into “unsure”, and a tag into “no tags”.</source>
      <translation>Um zwei zusammenzuführen, geben Sie ihnen denselben Namen. Um eine zu entfernen, leeren Sie ihren Namen. Eine Klasse kann auch in „unsicher“ aufgehen, ein Merkmal in „keine Merkmale“.</translation>
    </message>
    <message>
      <source>To see a change, listen on two days or nights through the same {hours} hours or more.</source>
      <translation>Um eine Änderung zu sehen, hören Sie an zwei Tagen oder Nächten dieselben {hours} Stunden oder länger zu.</translation>
    </message>
    <message>
      <source>To split a region, first click where in it.</source>
      <translation>Um einen Bereich zu teilen, klicken Sie zuerst auf die Stelle darin.</translation>
    </message>
    <message>
      <source>Too few people of each class share a {strata} with the other class, so the figures are not controlled for it.</source>
      <translation>Zu wenige Personen jeder Klasse haben „{strata}“ mit der anderen Klasse gemeinsam, daher sind die Werte dafür nicht kontrolliert.</translation>
    </message>
    <message>
      <source>Too loud: the sound is clipping. Move a little further away.</source>
      <translation>Zu laut: Der Ton übersteuert. Gehen Sie etwas weiter weg.</translation>
    </message>
    <message>
      <source>Too many wrong tries. Try again in {seconds} s.</source>
      <translation>Zu viele Fehlversuche. Versuchen Sie es in {seconds} s erneut.</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>Trainieren</translation>
    </message>
    <message>
      <source>Train and compare</source>
      <translation>Trainieren und vergleichen</translation>
    </message>
    <message>
      <source>Trained</source>
      <translation>Trainiert</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Training läuft</translation>
    </message>
    <message>
      <source>Training leaves out 1 row for this.</source>
      <translation>Das Training lässt deshalb 1 Zeile aus.</translation>
    </message>
    <message>
      <source>Training leaves out {count} rows for this.</source>
      <translation>Das Training lässt deshalb {count} Zeilen aus.</translation>
    </message>
    <message>
      <source>Training never uses both.</source>
      <translation>Das Training verwendet nie beide.</translation>
    </message>
    <message>
      <source>Training refuses this, as it would flatter the figures.</source>
      <translation>Das Training lehnt dies ab, da es die Kennzahlen schönen würde.</translation>
    </message>
    <message>
      <source>Training takes roughly {time}, and less a second time.</source>
      <translation>Das Training dauert etwa {time}, beim zweiten Mal weniger.</translation>
    </message>
    <message>
      <source>Training uses both. Check their labels.</source>
      <translation>Das Training verwendet beides. Prüfen Sie ihre Labels.</translation>
    </message>
    <message>
      <source>Training uses theirs.</source>
      <translation>Das Training verwendet deren Labels.</translation>
    </message>
    <message>
      <source>Training uses them, but Screen would not.</source>
      <translation>Das Training verwendet sie, das Screening würde es nicht tun.</translation>
    </message>
    <message>
      <source>Training uses them, so listen to them. The classifier can be wrong either way.</source>
      <translation>Das Training verwendet sie, also hören Sie sie an. Der Klassifikator kann sich in beide Richtungen irren.</translation>
    </message>
    <message>
      <source>Trains again with the recipe and the data as they were, and compares.</source>
      <translation>Trainiert erneut mit dem damaligen Rezept und den damaligen Daten und vergleicht.</translation>
    </message>
    <message>
      <source>Tried, but gave no usable sound</source>
      <translation>Versucht, aber ohne brauchbaren Ton</translation>
    </message>
    <message>
      <source>Trouble breathing</source>
      <translation>Atemnot</translation>
    </message>
    <message>
      <source>Trouble breathing can be serious. Seek medical care now, or call your emergency number.</source>
      <translation>Atemnot kann ernst sein. Holen Sie sofort ärztliche Hilfe, oder wählen Sie den Notruf.</translation>
    </message>
    <message>
      <source>Turning down only the silence changes the score by {change:+.3g}.</source>
      <translation>Wird nur die Stille gedämpft, ändert sich die Bewertung um {change:+.3g}.</translation>
    </message>
    <message>
      <source>Turning down only what lies above the sound's band changes the score by {change:+.3g}.</source>
      <translation>Wird nur gedämpft, was über dem Frequenzband des Geräuschs liegt, ändert sich die Bewertung um {change:+.3g}.</translation>
    </message>
    <message>
      <source>Tussis cannot keep this computer awake, so turn its sleep off.</source>
      <translation>Tussis kann diesen Computer nicht wach halten. Schalten Sie seinen Ruhezustand aus.</translation>
    </message>
    <message>
      <source>Tussis cannot see the tables that you imported, backups or other copies.</source>
      <translation>Tussis sieht weder die Tabellen, die Sie importiert haben, noch Sicherungen oder andere Kopien.</translation>
    </message>
    <message>
      <source>Tussis does not keep this list. Copy what you need of it.</source>
      <translation>Tussis bewahrt diese Liste nicht auf. Kopieren Sie, was Sie davon brauchen.</translation>
    </message>
    <message>
      <source>Tussis is not a medical device.</source>
      <translation>Tussis ist kein Medizinprodukt.</translation>
    </message>
    <message>
      <source>Tussis is recording or playing a sound, which does not belong in the diary.</source>
      <translation>Tussis nimmt gerade auf oder spielt etwas ab, und das gehört nicht ins Tagebuch.</translation>
    </message>
    <message>
      <source>Tussis models (*{model_suffix})</source>
      <translation>Tussis-Modelle (*{model_suffix})</translation>
    </message>
    <message>
      <source>Tussis result, {time}</source>
      <translation>Tussis-Ergebnis, {time}</translation>
    </message>
    <message>
      <source>Type a code, or tap a visit</source>
      <translation>Code eingeben oder Besuch antippen</translation>
    </message>
    <message>
      <source>UAR if the classes are taken to be equally common</source>
      <translation>UAR, wenn die Klassen als gleich häufig gelten</translation>
    </message>
    <message>
      <source>UAR {uar}, where guessing gets {chance:.2f}. The classes' mean AUC is {auc}, where guessing gets 0.50, counting {group}.</source>
      <translation>UAR {uar}; Raten ergibt {chance:.2f}. Die mittlere AUC der Klassen ist {auc}, Raten ergibt 0,50; gezählt: {group}.</translation>
    </message>
    <message>
      <source>Unclear values</source>
      <translation>Unklare Werte</translation>
    </message>
    <message>
      <source>Under a week</source>
      <translation>Unter einer Woche</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Unless it only restates the label, control for it or collect both classes alike.</source>
      <translation>Sofern es das Label nicht nur wiederholt, kontrollieren Sie dafür oder erheben Sie beide Klassen gleich.</translation>
    </message>
    <message>
      <source>Unreadable {code}</source>
      <translation>Unlesbar {code}</translation>
    </message>
    <message>
      <source>Use it all the same</source>
      <translation>Trotzdem verwenden</translation>
    </message>
    <message>
      <source>Use it in Screen</source>
      <translation>Im Screening verwenden</translation>
    </message>
    <message>
      <source>Use the new model for visitors</source>
      <translation>Das neue Modell für Besucher verwenden</translation>
    </message>
    <message>
      <source>Use the usual values</source>
      <translation>Übliche Werte verwenden</translation>
    </message>
    <message>
      <source>Use this site's calibration</source>
      <translation>Kalibrierung dieses Standorts verwenden</translation>
    </message>
    <message>
      <source>Use your normal voice and pace.</source>
      <translation>Sprechen Sie mit normaler Stimme und in normalem Tempo.</translation>
    </message>
    <message>
      <source>Uses openSMILE, which is licensed for research, teaching and personal use only, not for products.</source>
      <translation>Verwendet openSMILE, das nur für Forschung, Lehre und privaten Gebrauch lizenziert ist, nicht für Produkte.</translation>
    </message>
    <message>
      <source>Uses {network} weights ({licence}), trained on {data}.</source>
      <translation>Verwendet Gewichte von {network} ({licence}), trainiert mit {data}.</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Values under “{column}” that lie far from all others, and spoil the error and the concordance, are in these lines: {lines}.</source>
      <translation>Werte unter „{column}“, die weit von allen anderen liegen und Fehler und Konkordanz verderben, stehen in diesen Zeilen: {lines}.</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Ansicht</translation>
    </message>
    <message>
      <source>Visit code</source>
      <translation>Besuchscode</translation>
    </message>
    <message>
      <source>Visitors now get the new model. The old one can be chosen again in Settings.</source>
      <translation>Besucher erhalten jetzt das neue Modell. Das alte lässt sich in den Einstellungen wieder wählen.</translation>
    </message>
    <message>
      <source>Visitors now get this site's calibration and figures.</source>
      <translation>Besuchende erhalten jetzt die Kalibrierung und die Kennzahlen dieses Standorts.</translation>
    </message>
    <message>
      <source>Visits</source>
      <translation>Besuche</translation>
    </message>
    <message>
      <source>Visits on each day</source>
      <translation>Besuche pro Tag</translation>
    </message>
    <message>
      <source>Visits on each day. Those that were not assessed are hatched.</source>
      <translation>Besuche pro Tag. Die nicht beurteilten sind schraffiert.</translation>
    </message>
    <message>
      <source>Visits that could not be written yet: {count}. Free some disk space before you close the kiosk.</source>
      <translation>Besuche, die noch nicht geschrieben werden konnten: {count}. Schaffen Sie Speicherplatz, bevor Sie den Kiosk schließen.</translation>
    </message>
    <message>
      <source>Visits whose answer under “{column}” is absent, odd or far out, and counts as the average: {count:d}.</source>
      <translation>Besuche, deren Antwort unter „{column}“ fehlt, unlesbar oder abwegig ist und als Durchschnitt zählt: {count:d}.</translation>
    </message>
    <message>
      <source>Voice</source>
      <translation>Stimme</translation>
    </message>
    <message>
      <source>Voice messages of the covid19-cough dataset</source>
      <translation>Sprachnachrichten des Datensatzes covid19-cough</translation>
    </message>
    <message>
      <source>Voices or music reach the microphone. Move it towards the mouth, and point it away from the seats.</source>
      <translation>Stimmen oder Musik erreichen das Mikrofon. Bringen Sie es näher an den Mund und richten Sie es von den Sitzplätzen weg.</translation>
    </message>
    <message>
      <source>Was that you?</source>
      <translation>Waren Sie das?</translation>
    </message>
    <message>
      <source>Waveform</source>
      <translation>Wellenform</translation>
    </message>
    <message>
      <source>Week</source>
      <translation>Woche</translation>
    </message>
    <message>
      <source>Week from</source>
      <translation>Woche ab</translation>
    </message>
    <message>
      <source>What do these values mean?</source>
      <translation>Was bedeuten diese Werte?</translation>
    </message>
    <message>
      <source>What it refuses</source>
      <translation>Was es ablehnt</translation>
    </message>
    <message>
      <source>What moves a score</source>
      <translation>Was eine Bewertung bewegt</translation>
    </message>
    <message>
      <source>What the participant is asked to do</source>
      <translation>Was die Person tun soll</translation>
    </message>
    <message>
      <source>What to do next</source>
      <translation>Was Sie jetzt tun sollten</translation>
    </message>
    <message>
      <source>What {heading} holds</source>
      <translation>Was {heading} enthält</translation>
    </message>
    <message>
      <source>When did “{name}” begin? The recorder's app usually shows that.</source>
      <translation>Wann begann „{name}“? Die Aufnahme-App zeigt das meist an.</translation>
    </message>
    <message>
      <source>Which column holds the results?</source>
      <translation>Welche Spalte enthält die Ergebnisse?</translation>
    </message>
    <message>
      <source>Whole recordings</source>
      <translation>Ganze Aufnahmen</translation>
    </message>
    <message>
      <source>Whose diary</source>
      <translation>Wessen Tagebuch</translation>
    </message>
    <message>
      <source>Whose diary is it? A nickname will do.</source>
      <translation>Wessen Tagebuch ist es? Ein Spitzname genügt.</translation>
    </message>
    <message>
      <source>Window length</source>
      <translation>Fensterlänge</translation>
    </message>
    <message>
      <source>With a column of annotators, each label needs a name of its own.</source>
      <translation>Mit einer Spalte für Annotierende braucht jedes Label einen eigenen Namen.</translation>
    </message>
    <message>
      <source>With and without each part</source>
      <translation>Mit und ohne jeden Teil</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <translation>Widerrufen</translation>
    </message>
    <message>
      <source>Withdraw a participant</source>
      <translation>Teilnahme widerrufen</translation>
    </message>
    <message>
      <source>Withdraw a participant…</source>
      <translation>Teilnahme widerrufen…</translation>
    </message>
    <message>
      <source>Withdrawing</source>
      <translation>Wird widerrufen</translation>
    </message>
    <message>
      <source>Without listening</source>
      <translation>Ohne Zuhören</translation>
    </message>
    <message>
      <source>Without one: {count:,} ({names}).</source>
      <translation>Ohne Zeile: {count:,} ({names}).</translation>
    </message>
    <message>
      <source>Would recordings of more people help? Choose a recipe, and draw the curve. Tussis trains on ever more of your people, and tests on the others.</source>
      <translation>Würden Aufnahmen von mehr Personen helfen? Wählen Sie ein Rezept, und zeichnen Sie die Kurve. Tussis trainiert mit immer mehr Ihrer Personen und prüft an den übrigen.</translation>
    </message>
    <message>
      <source>Wrong labels</source>
      <translation>Falsche Labels</translation>
    </message>
    <message>
      <source>Wrote the audformat database {path}.</source>
      <translation>Die audformat-Datenbank {path} wurde geschrieben.</translation>
    </message>
    <message>
      <source>Wrote {names}.</source>
      <translation>Geschrieben: {names}.</translation>
    </message>
    <message>
      <source>Wrote {path}.</source>
      <translation>{path} wurde geschrieben.</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Ja</translation>
    </message>
    <message>
      <source>Yes or no</source>
      <translation>Ja oder nein</translation>
    </message>
    <message>
      <source>Yes, that was me</source>
      <translation>Ja, das war ich</translation>
    </message>
    <message>
      <source>You are adjudicating: your choice settles the label.</source>
      <translation>Sie schlichten: Ihre Wahl entscheidet das Label.</translation>
    </message>
    <message>
      <source>You can redo this step or skip it. You get your advice either way.</source>
      <translation>Sie können diesen Schritt wiederholen oder überspringen. Ihre Hinweise erhalten Sie in jedem Fall.</translation>
    </message>
    <message>
      <source>You can skip this, but your answers say more about COVID-19 than a recording can.</source>
      <translation>Sie können das überspringen, aber Ihre Antworten sagen mehr über COVID-19 als eine Aufnahme.</translation>
    </message>
    <message>
      <source>You cough a few times, say “aah” and answer a few questions. Tussis then says what to do next, and how likely COVID-19 and a cold are. It is often wrong, so it cannot replace a test or a doctor. Nothing leaves this computer, and nothing is kept unless you ask.</source>
      <translation>Sie husten ein paar Mal, sagen „aah“ und beantworten einige Fragen. Dann sagt Tussis, was als Nächstes zu tun ist und wie wahrscheinlich COVID-19 und eine Erkältung sind. Es irrt oft und ersetzt weder Test noch Arzt. Nichts verlässt diesen Computer, und nichts wird ohne Ihren Wunsch behalten.</translation>
    </message>
    <message>
      <source>You noted a danger sign. Get help now, whatever the counts say.</source>
      <translation>Sie haben ein Warnzeichen notiert. Holen Sie sofort Hilfe, egal was die Zählung sagt.</translation>
    </message>
    <message>
      <source>You reported symptoms, so take a COVID-19 test and keep away from other people, whatever the numbers say.</source>
      <translation>Sie haben Symptome angegeben. Machen Sie deshalb einen COVID-19-Test und halten Sie Abstand, egal was die Zahlen sagen.</translation>
    </message>
    <message>
      <source>You reported: {sign}. That can be an emergency.</source>
      <translation>Sie haben angegeben: {sign}. Das kann ein Notfall sein.</translation>
    </message>
    <message>
      <source>You said that you have a cold. You know that better than a recording can, so there is no figure.</source>
      <translation>Sie haben angegeben, erkältet zu sein. Das wissen Sie besser als eine Aufnahme, daher gibt es keine Zahl.</translation>
    </message>
    <message>
      <source>You skipped this step.</source>
      <translation>Sie haben diesen Schritt übersprungen.</translation>
    </message>
    <message>
      <source>Your code: {code}</source>
      <translation>Ihr Code: {code}</translation>
    </message>
    <message>
      <source>Your cough has lasted three weeks or more, so see a doctor. Meanwhile, take a COVID-19 test and keep away from other people.</source>
      <translation>Ihr Husten dauert schon drei Wochen oder länger, gehen Sie deshalb zum Arzt. Machen Sie bis dahin einen COVID-19-Test und halten Sie Abstand zu anderen.</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Ihr Name</translation>
    </message>
    <message>
      <source>Your own advice</source>
      <translation>Ihr eigener Hinweis</translation>
    </message>
    <message>
      <source>Your own audio files, which are for you to delete:</source>
      <translation>Ihre eigenen Audiodateien, die Sie selbst löschen müssen:</translation>
    </message>
    <message>
      <source>Your recordings are not kept.</source>
      <translation>Ihre Aufnahmen werden nicht aufbewahrt.</translation>
    </message>
    <message>
      <source>Your result</source>
      <translation>Ihr Ergebnis</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Vergrößern</translation>
    </message>
    <message>
      <source>Zoom in to see the pitch.</source>
      <translation>Vergrößern Sie, um die Tonhöhe zu sehen.</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>Verkleinern</translation>
    </message>
    <message>
      <source>a cough</source>
      <translation>Husten</translation>
    </message>
    <message>
      <source>a held “aah”</source>
      <translation>ein gehaltenes „aah“</translation>
    </message>
    <message>
      <source>a member does not fit its features</source>
      <translation>Ein Teilmodell passt nicht zu seinen Merkmalen</translation>
    </message>
    <message>
      <source>a member gives no number</source>
      <translation>Ein Teilmodell liefert keine Zahl</translation>
    </message>
    <message>
      <source>a member's graph cannot be read</source>
      <translation>Der Graph eines Teilmodells lässt sich nicht lesen</translation>
    </message>
    <message>
      <source>a member's graph does not run</source>
      <translation>Der Graph eines Teilmodells lässt sich nicht ausführen</translation>
    </message>
    <message>
      <source>a member's graph holds more than plain arithmetic</source>
      <translation>Der Graph eines Teilmodells enthält mehr als reine Rechenschritte</translation>
    </message>
    <message>
      <source>a member's graph refers to another file</source>
      <translation>Der Graph eines Teilmodells verweist auf eine andere Datei</translation>
    </message>
    <message>
      <source>a number near {low:g} to {high:g}</source>
      <translation>eine Zahl um {low:g} bis {high:g}</translation>
    </message>
    <message>
      <source>abandoned</source>
      <translation>abgebrochen</translation>
    </message>
    <message>
      <source>about {people:,} in {scale:,}</source>
      <translation>etwa {people:,} von {scale:,}</translation>
    </message>
    <message>
      <source>about {time} left</source>
      <translation>noch etwa {time}</translation>
    </message>
    <message>
      <source>age</source>
      <translation>Alter</translation>
    </message>
    <message>
      <source>all</source>
      <translation>alle</translation>
    </message>
    <message>
      <source>all classes</source>
      <translation>alle Klassen</translation>
    </message>
    <message>
      <source>all of this metadata</source>
      <translation>alle diese Metadaten</translation>
    </message>
    <message>
      <source>annotator</source>
      <translation>annotierende Person</translation>
    </message>
    <message>
      <source>another sound</source>
      <translation>anderes Geräusch</translation>
    </message>
    <message>
      <source>any sound</source>
      <translation>beliebiges Geräusch</translation>
    </message>
    <message>
      <source>assessed</source>
      <translation>beurteilt</translation>
    </message>
    <message>
      <source>both labels</source>
      <translation>beide Labels</translation>
    </message>
    <message>
      <source>bouts found</source>
      <translation>gefundene Anfälle</translation>
    </message>
    <message>
      <source>breathing</source>
      <translation>Atmung</translation>
    </message>
    <message>
      <source>by</source>
      <translation>von</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>verändert</translation>
    </message>
    <message>
      <source>channel</source>
      <translation>Kanal</translation>
    </message>
    <message>
      <source>clipped</source>
      <translation>übersteuert</translation>
    </message>
    <message>
      <source>cold symptoms</source>
      <translation>Erkältungssymptome</translation>
    </message>
    <message>
      <source>concordance</source>
      <translation>Konkordanz</translation>
    </message>
    <message>
      <source>conflict</source>
      <translation>Widerspruch</translation>
    </message>
    <message>
      <source>consent</source>
      <translation>Einwilligung</translation>
    </message>
    <message>
      <source>copy</source>
      <translation>Kopie</translation>
    </message>
    <message>
      <source>copy differs</source>
      <translation>Kopie anders</translation>
    </message>
    <message>
      <source>copy in two splits</source>
      <translation>Kopie in zwei Teilmengen</translation>
    </message>
    <message>
      <source>cough</source>
      <translation>Husten</translation>
    </message>
    <message>
      <source>cough-diary</source>
      <translation>hustentagebuch</translation>
    </message>
    <message>
      <source>coughs found</source>
      <translation>gefundene Hustenstöße</translation>
    </message>
    <message>
      <source>coughs marked</source>
      <translation>markierte Hustenstöße</translation>
    </message>
    <message>
      <source>could not assess</source>
      <translation>nicht beurteilbar</translation>
    </message>
    <message>
      <source>danger sign</source>
      <translation>Warnzeichen</translation>
    </message>
    <message>
      <source>danger signs</source>
      <translation>Frage nach Warnzeichen</translation>
    </message>
    <message>
      <source>date</source>
      <translation>Datum</translation>
    </message>
    <message>
      <source>day, if the visitor agrees</source>
      <translation>Tag, wenn die Person zustimmt</translation>
    </message>
    <message>
      <source>days, if the visitor agrees</source>
      <translation>Tage, wenn die Person zustimmt</translation>
    </message>
    <message>
      <source>declined</source>
      <translation>abgelehnt</translation>
    </message>
    <message>
      <source>disputed</source>
      <translation>strittig</translation>
    </message>
    <message>
      <source>doubtful</source>
      <translation>zweifelhaft</translation>
    </message>
    <message>
      <source>duplicate</source>
      <translation>Duplikat</translation>
    </message>
    <message>
      <source>duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>end</source>
      <translation>Ende</translation>
    </message>
    <message>
      <source>excluded</source>
      <translation>ausgeschlossen</translation>
    </message>
    <message>
      <source>fewer than 1 in {scale:,}</source>
      <translation>weniger als 1 von {scale:,}</translation>
    </message>
    <message>
      <source>file</source>
      <translation>Datei</translation>
    </message>
    <message>
      <source>gender</source>
      <translation>Gender</translation>
    </message>
    <message>
      <source>handled</source>
      <translation>erledigt</translation>
    </message>
    <message>
      <source>has the same id as line {line}. For several visits of a person, the sheet and the recordings both need a visit or a date.</source>
      <translation>hat dieselbe Kennung wie Zeile {line}. Bei mehreren Besuchen einer Person brauchen die Tabelle und die Aufnahmen einen Besuch oder ein Datum.</translation>
    </message>
    <message>
      <source>ignore</source>
      <translation>ignorieren</translation>
    </message>
    <message>
      <source>in use</source>
      <translation>aktiv</translation>
    </message>
    <message>
      <source>inconclusive</source>
      <translation>nicht aussagekräftig</translation>
    </message>
    <message>
      <source>it cannot be read as a {suffix} file: {error}</source>
      <translation>sie lässt sich nicht als {suffix}-Datei lesen: {error}</translation>
    </message>
    <message>
      <source>it has no audio track</source>
      <translation>Die Datei hat keine Tonspur</translation>
    </message>
    <message>
      <source>it holds no audio</source>
      <translation>Die Datei enthält keinen Ton</translation>
    </message>
    <message>
      <source>it is a pipe or a device, not a file</source>
      <translation>Es ist eine Pipe oder ein Gerät, keine Datei</translation>
    </message>
    <message>
      <source>it is damaged, or not a supported kind of audio</source>
      <translation>die Datei ist beschädigt oder kein unterstütztes Audioformat</translation>
    </message>
    <message>
      <source>it is several WAV files put end to end. Join them in an audio editor</source>
      <translation>es sind mehrere aneinandergehängte WAV-Dateien. Verbinden Sie sie in einem Audio-Editor</translation>
    </message>
    <message>
      <source>it is truncated, so part of the recording is missing. Copy or record it again</source>
      <translation>Die Datei ist abgeschnitten, ein Teil der Aufnahme fehlt. Kopieren Sie sie erneut oder nehmen Sie neu auf</translation>
    </message>
    <message>
      <source>it lacks the tensor {name}</source>
      <translation>ihr fehlt der Tensor {name}</translation>
    </message>
    <message>
      <source>its channels hold more than the limit of {count:,} samples</source>
      <translation>Die Kanäle überschreiten die Grenze von {count:,} Abtastwerten</translation>
    </message>
    <message>
      <source>its checksum differs from the published file's</source>
      <translation>ihre Prüfsumme weicht von der der veröffentlichten Datei ab</translation>
    </message>
    <message>
      <source>its sample rate is outside the limits of {lowest} to {highest} kHz</source>
      <translation>Die Abtastrate liegt nicht zwischen {lowest} und {highest} kHz</translation>
    </message>
    <message>
      <source>its sample rate or channels change part-way</source>
      <translation>Abtastrate oder Kanäle wechseln mittendrin</translation>
    </message>
    <message>
      <source>its tensor {name} has the shape {shape}, not {expected}</source>
      <translation>ihr Tensor {name} hat die Form {shape}, nicht {expected}</translation>
    </message>
    <message>
      <source>known speaker</source>
      <translation>bekannte Person</translation>
    </message>
    <message>
      <source>label</source>
      <translation>Label</translation>
    </message>
    <message>
      <source>length of cough</source>
      <translation>Dauer des Hustens</translation>
    </message>
    <message>
      <source>lists the same recording as line {line}, with another label for {task}.</source>
      <translation>nennt dieselbe Aufnahme wie Zeile {line}, mit einem anderen Label für {task}.</translation>
    </message>
    <message>
      <source>little treble</source>
      <translation>wenig Höhen</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>fehlend</translation>
    </message>
    <message>
      <source>month</source>
      <translation>Monat</translation>
    </message>
    <message>
      <source>names no speaker, so it cannot be joined with that person's other sounds.</source>
      <translation>nennt keine Person und lässt sich daher nicht mit ihren anderen Geräuschen verbinden.</translation>
    </message>
    <message>
      <source>narrow band</source>
      <translation>schmalbandig</translation>
    </message>
    <message>
      <source>near duplicate</source>
      <translation>Beinahe-Duplikat</translation>
    </message>
    <message>
      <source>negative</source>
      <translation>negativ</translation>
    </message>
    <message>
      <source>no tags</source>
      <translation>keine Merkmale</translation>
    </message>
    <message>
      <source>no value</source>
      <translation>kein Wert</translation>
    </message>
    <message>
      <source>not fetched</source>
      <translation>nicht geladen</translation>
    </message>
    <message>
      <source>not labelled by me</source>
      <translation>ohne mein Label</translation>
    </message>
    <message>
      <source>not measurable</source>
      <translation>nicht messbar</translation>
    </message>
    <message>
      <source>not raised, which does not rule it out</source>
      <translation>nicht erhöht, was die Erkrankung nicht ausschließt</translation>
    </message>
    <message>
      <source>not shown to be better than chance</source>
      <translation>nicht nachweislich besser als der Zufall</translation>
    </message>
    <message>
      <source>note</source>
      <translation>Notiz</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>nichts</translation>
    </message>
    <message>
      <source>openSMILE failed in {function}: {cause}</source>
      <translation>openSMILE ist in {function} fehlgeschlagen: {cause}</translation>
    </message>
    <message>
      <source>other</source>
      <translation>Sonstiges</translation>
    </message>
    <message>
      <source>other class</source>
      <translation>andere Klasse</translation>
    </message>
    <message>
      <source>other voices</source>
      <translation>anderen Stimmen</translation>
    </message>
    <message>
      <source>over {people:,} in {scale:,}</source>
      <translation>mehr als {people:,} von {scale:,}</translation>
    </message>
    <message>
      <source>overlap</source>
      <translation>Überschneidung</translation>
    </message>
    <message>
      <source>overlapping spans</source>
      <translation>überlappende Abschnitte</translation>
    </message>
    <message>
      <source>overruled</source>
      <translation>überstimmt</translation>
    </message>
    <message>
      <source>pairs from the same {strata}</source>
      <translation>Paare mit gleichem Wert für „{strata}“</translation>
    </message>
    <message>
      <source>positive</source>
      <translation>positiv</translation>
    </message>
    <message>
      <source>proposed</source>
      <translation>vorgeschlagen</translation>
    </message>
    <message>
      <source>raised</source>
      <translation>erhöht</translation>
    </message>
    <message>
      <source>rare class</source>
      <translation>seltene Klasse</translation>
    </message>
    <message>
      <source>same person</source>
      <translation>dieselbe Person</translation>
    </message>
    <message>
      <source>sample rate</source>
      <translation>Abtastrate</translation>
    </message>
    <message>
      <source>say whether “{word}” under “{column}” is positive, negative or neither. On the command line, use --positive, --negative or --unlabelled, or --kind for classes or numbers.</source>
      <translation>geben Sie an, ob „{word}“ unter „{column}“ positiv, negativ oder keines von beiden ist. In der Kommandozeile verwenden Sie --positive, --negative oder --unlabelled, oder --kind für Klassen oder Zahlen.</translation>
    </message>
    <message>
      <source>serious</source>
      <translation>ernst</translation>
    </message>
    <message>
      <source>settled</source>
      <translation>entschieden</translation>
    </message>
    <message>
      <source>sex</source>
      <translation>Geschlecht</translation>
    </message>
    <message>
      <source>shuffled labels</source>
      <translation>vertauschte Labels</translation>
    </message>
    <message>
      <source>silence after the sound</source>
      <translation>Stille nach dem Geräusch</translation>
    </message>
    <message>
      <source>silence before the sound</source>
      <translation>Stille vor dem Geräusch</translation>
    </message>
    <message>
      <source>silent</source>
      <translation>still</translation>
    </message>
    <message>
      <source>some background noise</source>
      <translation>etwas Hintergrundgeräusch</translation>
    </message>
    <message>
      <source>some echo</source>
      <translation>etwas Hall</translation>
    </message>
    <message>
      <source>sound</source>
      <translation>Geräusch</translation>
    </message>
    <message>
      <source>speaker</source>
      <translation>Person</translation>
    </message>
    <message>
      <source>speaker in two splits</source>
      <translation>Person in zwei Datenteilen</translation>
    </message>
    <message>
      <source>speaker “{speaker}” is in both the {first_split} and the {split} split. That would flatter the figures, so keep each person in one.</source>
      <translation>die Person „{speaker}“ ist sowohl im Teil „{first_split}“ als auch im Teil „{split}“. Das würde die Kennzahlen schönen; lassen Sie jede Person in nur einem.</translation>
    </message>
    <message>
      <source>speaker “{speaker}” is on both sides of fold {number}.</source>
      <translation>die Person „{speaker}“ ist auf beiden Seiten von Fold {number}.</translation>
    </message>
    <message>
      <source>speech</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>speech from the web</source>
      <translation>Sprache aus dem Web</translation>
    </message>
    <message>
      <source>split</source>
      <translation>Datenteil</translation>
    </message>
    <message>
      <source>start</source>
      <translation>Anfang</translation>
    </message>
    <message>
      <source>suggestion</source>
      <translation>Vorschlag</translation>
    </message>
    <message>
      <source>symptom answers</source>
      <translation>Antworten zu Symptomen</translation>
    </message>
    <message>
      <source>symptoms</source>
      <translation>Symptome</translation>
    </message>
    <message>
      <source>talk in the background</source>
      <translation>Gespräch im Hintergrund</translation>
    </message>
    <message>
      <source>the code {code} has both results.</source>
      <translation>der Code {code} hat beide Ergebnisse.</translation>
    </message>
    <message>
      <source>the data</source>
      <translation>der Datensatz</translation>
    </message>
    <message>
      <source>the dates under “{name}”, such as “{cell}”, could start or end with the year. Write them as 2020-08-31.</source>
      <translation>die Daten unter „{name}“, etwa „{cell}“, könnten mit dem Jahr beginnen oder enden. Schreiben Sie sie als 2020-08-31.</translation>
    </message>
    <message>
      <source>the dates under “{name}”, such as “{cell}”, could start with the day or the month. Write them as 2020-08-31.</source>
      <translation>die Daten unter „{name}“, etwa „{cell}“, könnten mit dem Tag oder dem Monat beginnen. Schreiben Sie sie als 2020-08-31.</translation>
    </message>
    <message>
      <source>the file is empty</source>
      <translation>die Datei ist leer</translation>
    </message>
    <message>
      <source>the model, for comparison</source>
      <translation>das Modell, zum Vergleich</translation>
    </message>
    <message>
      <source>the number</source>
      <translation>die Zahl</translation>
    </message>
    <message>
      <source>the region has no start or no end, or ends before it starts.</source>
      <translation>der Bereich hat keinen Anfang oder kein Ende, oder er endet vor seinem Anfang.</translation>
    </message>
    <message>
      <source>the rest</source>
      <translation>übrige</translation>
    </message>
    <message>
      <source>the sound of YouTube videos</source>
      <translation>dem Ton von YouTube-Videos</translation>
    </message>
    <message>
      <source>the sound “{sound}”</source>
      <translation>das Geräusch „{sound}“</translation>
    </message>
    <message>
      <source>the span does not end after it starts.</source>
      <translation>der Abschnitt endet nicht nach seinem Anfang.</translation>
    </message>
    <message>
      <source>the {name} part of fold {number}</source>
      <translation>der Teil „{name}“ von Fold {number}</translation>
    </message>
    <message>
      <source>the {name} split</source>
      <translation>der Teil „{name}“</translation>
    </message>
    <message>
      <source>to check</source>
      <translation>zu prüfen</translation>
    </message>
    <message>
      <source>to review</source>
      <translation>zu sichten</translation>
    </message>
    <message>
      <source>too few results</source>
      <translation>zu wenige Ergebnisse</translation>
    </message>
    <message>
      <source>too much echo</source>
      <translation>zu viel Hall</translation>
    </message>
    <message>
      <source>too noisy</source>
      <translation>zu viel Lärm</translation>
    </message>
    <message>
      <source>too short</source>
      <translation>zu kurz</translation>
    </message>
    <message>
      <source>unlabelled</source>
      <translation>ohne Label</translation>
    </message>
    <message>
      <source>unread</source>
      <translation>nicht gelesen</translation>
    </message>
    <message>
      <source>unreadable</source>
      <translation>nicht lesbar</translation>
    </message>
    <message>
      <source>unsure</source>
      <translation>unsicher</translation>
    </message>
    <message>
      <source>visit</source>
      <translation>Besuch</translation>
    </message>
    <message>
      <source>vowel</source>
      <translation>Vokal</translation>
    </message>
    <message>
      <source>vs. {name}</source>
      <translation>gegen {name}</translation>
    </message>
    <message>
      <source>with a note</source>
      <translation>mit Notiz</translation>
    </message>
    <message>
      <source>{after} people with this result have {illness}, against an assumed {before} before this check.</source>
      <translation>{after} Menschen mit diesem Ergebnis haben {illness}. Vor diesem Check wurden {before} angenommen.</translation>
    </message>
    <message>
      <source>{after}, usually {before}</source>
      <translation>{after}, sonst {before}</translation>
    </message>
    <message>
      <source>{band}: {tested} of {visits} tested ({share:.0%})</source>
      <translation>{band}: {tested} von {visits} getestet ({share:.0%})</translation>
    </message>
    <message>
      <source>{better} is better than each of the others.</source>
      <translation>{better} ist besser als jedes der anderen.</translation>
    </message>
    <message>
      <source>{better} is better.</source>
      <translation>{better} ist besser.</translation>
    </message>
    <message>
      <source>{count:,} are skipped</source>
      <translation>{count:,} werden übersprungen</translation>
    </message>
    <message>
      <source>{count:,} are skipped, because their participant has withdrawn</source>
      <translation>{count:,} werden übersprungen, weil die Person widerrufen hat</translation>
    </message>
    <message>
      <source>{count:,} are still missing.</source>
      <translation>{count:,} fehlen noch.</translation>
    </message>
    <message>
      <source>{count:,} cannot be found</source>
      <translation>{count:,} nicht auffindbar</translation>
    </message>
    <message>
      <source>{count:,} labels are withdrawn, because the table now leaves them blank</source>
      <translation>{count:,} Labels sind zurückgezogen, weil die Tabelle sie jetzt leer lässt</translation>
    </message>
    <message>
      <source>{count:,} of those files have changed, so check their labels</source>
      <translation>{count:,} dieser Dateien haben sich geändert, prüfen Sie also ihre Labels</translation>
    </message>
    <message>
      <source>{count:,} other values</source>
      <translation>{count:,} weitere Werte</translation>
    </message>
    <message>
      <source>{count:,} people: AUC {auc}</source>
      <translation>{count:,} Personen: AUC {auc}</translation>
    </message>
    <message>
      <source>{count:,} rows name no file</source>
      <translation>{count:,} Zeilen nennen keine Datei</translation>
    </message>
    <message>
      <source>{count:,} rows repeat a file</source>
      <translation>{count:,} Zeilen wiederholen eine Datei</translation>
    </message>
    <message>
      <source>{count:,} were there already and are updated</source>
      <translation>{count:,} waren schon vorhanden und wurden aktualisiert</translation>
    </message>
    <message>
      <source>{count:d} rows were left out: {items}.</source>
      <translation>{count:d} Zeilen wurden ausgelassen: {items}.</translation>
    </message>
    <message>
      <source>{count} days</source>
      <translation>{count} Tage</translation>
    </message>
    <message>
      <source>{count} rows were left out, most like {name}: {reason}</source>
      <translation>{count} Zeilen wurden ausgelassen, die meisten wie {name}: {reason}</translation>
    </message>
    <message>
      <source>{day} {month}</source>
      <translation>{day}. {month}</translation>
    </message>
    <message>
      <source>{evening}, 18:00, to {day}, 18:00</source>
      <translation>{evening}, 18:00, bis {day}, 18:00</translation>
    </message>
    <message>
      <source>{figure} against C</source>
      <translation>{figure} in Abhängigkeit von C</translation>
    </message>
    <message>
      <source>{figure} on the inner validation data</source>
      <translation>{figure} auf den inneren Validierungsdaten</translation>
    </message>
    <message>
      <source>{first} and {other} cannot be compared.</source>
      <translation>{first} und {other} lassen sich nicht vergleichen.</translation>
    </message>
    <message>
      <source>{folder}: holds neither {file_name} nor {name}/{file_name}.</source>
      <translation>{folder}: enthält weder {file_name} noch {name}/{file_name}.</translation>
    </message>
    <message>
      <source>{folder}: is not empty. Choose a new folder.</source>
      <translation>{folder}: ist nicht leer. Wählen Sie einen neuen Ordner.</translation>
    </message>
    <message>
      <source>{found} of the first {count} files are in {audio}.</source>
      <translation>{found} der ersten {count} Dateien liegen in {audio}.</translation>
    </message>
    <message>
      <source>{group}, pairs from the same {strata}</source>
      <translation>{group}, Paare mit gleichem Wert für „{strata}“</translation>
    </message>
    <message>
      <source>{hours:.0f} hours</source>
      <translation>{hours:.0f} Stunden</translation>
    </message>
    <message>
      <source>{kind} files (*{suffix})</source>
      <translation>{kind}-Dateien (*{suffix})</translation>
    </message>
    <message>
      <source>{labelled}, taken for {named}</source>
      <translation>{labelled}, gehalten für {named}</translation>
    </message>
    <message>
      <source>{label} (overrules {imported})</source>
      <translation>{label} (überstimmt {imported})</translation>
    </message>
    <message>
      <source>{label} (settled)</source>
      <translation>{label} (entschieden)</translation>
    </message>
    <message>
      <source>{message} If it was moved, choose “Find moved recordings…” under Project.</source>
      <translation>{message} Falls sie verschoben wurde, wählen Sie unter Projekt „Verschobene Aufnahmen suchen…“.</translation>
    </message>
    <message>
      <source>{minutes:.0f} min</source>
      <translation>{minutes:.0f} Min.</translation>
    </message>
    <message>
      <source>{moved_to}: holds none of the project's missing recordings.{example}</source>
      <translation>{moved_to}: enthält keine der fehlenden Aufnahmen des Projekts.{example}</translation>
    </message>
    <message>
      <source>{name} (locked)</source>
      <translation>{name} (gesperrt)</translation>
    </message>
    <message>
      <source>{name} (rejected)</source>
      <translation>{name} (abgelehnt)</translation>
    </message>
    <message>
      <source>{name} (run {number})</source>
      <translation>{name} (Lauf {number})</translation>
    </message>
    <message>
      <source>{name} (to decide)</source>
      <translation>{name} (zu entscheiden)</translation>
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
      <translation>{name} über {value}</translation>
    </message>
    <message>
      <source>{name} alone</source>
      <translation>nur {name}</translation>
    </message>
    <message>
      <source>{name} below {value}</source>
      <translation>{name} unter {value}</translation>
    </message>
    <message>
      <source>{name} from {value}</source>
      <translation>{name} ab {value}</translation>
    </message>
    <message>
      <source>{name} is not {value}</source>
      <translation>{name} ist nicht {value}</translation>
    </message>
    <message>
      <source>{name} is {value}</source>
      <translation>{name} ist {value}</translation>
    </message>
    <message>
      <source>{name} scored {count:,} of {total:,} recordings, and refused or could not read the rest. It was trained on {seen:,} of them or their speakers.</source>
      <translation>{name} hat {count:,} von {total:,} Aufnahmen bewertet und die übrigen abgelehnt oder nicht lesen können. Mit {seen:,} davon oder deren Personen wurde es trainiert.</translation>
    </message>
    <message>
      <source>{name} up to {value}</source>
      <translation>{name} bis {value}</translation>
    </message>
    <message>
      <source>{name}, as estimated</source>
      <translation>{name}, geschätzt</translation>
    </message>
    <message>
      <source>{name}, as labelled</source>
      <translation>{name}, laut Label</translation>
    </message>
    <message>
      <source>{name}, by majority</source>
      <translation>{name}, nach Mehrheit</translation>
    </message>
    <message>
      <source>{name}, from your symptoms alone</source>
      <translation>{name}, allein nach Ihren Symptomen</translation>
    </message>
    <message>
      <source>{name}: {count:,} rows</source>
      <translation>{name}: {count:,} Zeilen</translation>
    </message>
    <message>
      <source>{one} or {other}</source>
      <translation>{one} oder {other}</translation>
    </message>
    <message>
      <source>{origin}: is not the weights of {title} ({problem}).</source>
      <translation>{origin}: enthält nicht die Gewichte von {title} ({problem}).</translation>
    </message>
    <message>
      <source>{outcome} The project is {path}.</source>
      <translation>{outcome} Das Projekt ist {path}.</translation>
    </message>
    <message>
      <source>{path} exists already.</source>
      <translation>{path} existiert bereits.</translation>
    </message>
    <message>
      <source>{path}, line {line}: has {count} cells, but the header has {width}.</source>
      <translation>{path}, Zeile {line}: hat {count} Zellen, die Kopfzeile aber {width}.</translation>
    </message>
    <message>
      <source>{path}, line {line}: {cause}</source>
      <translation>{path}, Zeile {line}: {cause}</translation>
    </message>
    <message>
      <source>{path}, line {number}: should be a start, a tab, an end, a tab and a text.</source>
      <translation>{path}, Zeile {number}: erwartet werden Anfang, Tabulator, Ende, Tabulator und Text.</translation>
    </message>
    <message>
      <source>{path}: a map takes from {fewest} to {most:,} usable recordings, and this has {count:,}.</source>
      <translation>{path}: Eine Karte braucht {fewest} bis {most:,} brauchbare Aufnahmen, hier sind es {count:,}.</translation>
    </message>
    <message>
      <source>{path}: a project's name must end in {project_suffix}.</source>
      <translation>{path}: Der Name eines Projekts muss auf {project_suffix} enden.</translation>
    </message>
    <message>
      <source>{path}: a sheet cannot hold so many rows. Export as CSV.</source>
      <translation>{path}: Ein Blatt fasst nicht so viele Zeilen. Exportieren Sie als CSV.</translation>
    </message>
    <message>
      <source>{path}: cannot be read or changed ({error}).</source>
      <translation>{path}: kann nicht gelesen oder geändert werden ({error}).</translation>
    </message>
    <message>
      <source>{path}: cannot be read: {cause}.</source>
      <translation>{path}: kann nicht gelesen werden: {cause}.</translation>
    </message>
    <message>
      <source>{path}: cannot be used ({cause}). Correct it, or delete it.</source>
      <translation>{path}: kann nicht verwendet werden ({cause}). Korrigieren oder löschen Sie die Datei.</translation>
    </message>
    <message>
      <source>{path}: cannot be written ({error}).</source>
      <translation>{path}: kann nicht geschrieben werden ({error}).</translation>
    </message>
    <message>
      <source>{path}: cannot be written, because {folder} is not a folder that you may write to.</source>
      <translation>{path}: kann nicht geschrieben werden, weil {folder} kein Ordner ist, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
      <source>{path}: cell {cell} holds a formula with no stored value. Open the file in a spreadsheet program, and save it.</source>
      <translation>{path}: Die Zelle {cell} enthält eine Formel ohne gespeicherten Wert. Öffnen Sie die Datei in einer Tabellenkalkulation und speichern Sie sie.</translation>
    </message>
    <message>
      <source>{path}: choose one column as the {role}, from {names}.</source>
      <translation>{path}: Wählen Sie genau eine Spalte als „{role}“, aus {names}.</translation>
    </message>
    <message>
      <source>{path}: ends at {seconds:.1f} s, before the span does.</source>
      <translation>{path}: endet bei {seconds:.1f} s, vor dem Ende des Abschnitts.</translation>
    </message>
    <message>
      <source>{path}: ends before all the regions that it promises.</source>
      <translation>{path}: endet vor dem letzten der angekündigten Bereiche.</translation>
    </message>
    <message>
      <source>{path}: exists already.</source>
      <translation>{path}: existiert bereits.</translation>
    </message>
    <message>
      <source>{path}: exists, and is not a model. Choose another name.</source>
      <translation>{path}: existiert bereits und ist kein Modell. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>{path}: finding outliers takes recordings of at least {fewest} people, and this has {count}.</source>
      <translation>{path}: Die Suche nach Ausreißern braucht Aufnahmen von mindestens {fewest} Personen, hier sind es {count}.</translation>
    </message>
    <message>
      <source>{path}: has a header but no rows.</source>
      <translation>{path}: hat eine Kopfzeile, aber keine Zeilen.</translation>
    </message>
    <message>
      <source>{path}: has a line past the limit of {count:,} characters.</source>
      <translation>{path}: hat eine Zeile über der Grenze von {count:,} Zeichen.</translation>
    </message>
    <message>
      <source>{path}: has a span of over {minutes:g} minutes.</source>
      <translation>{path}: hat einen Abschnitt von über {minutes:g} Minuten.</translation>
    </message>
    <message>
      <source>{path}: has no column “{name}”. {listed}</source>
      <translation>{path}: hat keine Spalte „{name}“. {listed}</translation>
    </message>
    <message>
      <source>{path}: has no headings. Add a first row such as “code, covid”.</source>
      <translation>{path}: hat keine Überschriften. Fügen Sie eine erste Zeile wie „code, covid“ ein.</translation>
    </message>
    <message>
      <source>{path}: has no participant “{speaker}”.</source>
      <translation>{path}: hat keine Person „{speaker}“.</translation>
    </message>
    <message>
      <source>{path}: has no run “{name}”.</source>
      <translation>{path}: hat keinen Lauf „{name}“.</translation>
    </message>
    <message>
      <source>{path}: has no such regions.</source>
      <translation>{path}: hat keine solchen Bereiche.</translation>
    </message>
    <message>
      <source>{path}: has no such sheet. It shows: {names}.</source>
      <translation>{path}: hat kein solches Blatt. Sichtbar sind: {names}.</translation>
    </message>
    <message>
      <source>{path}: has no “{wanted}” under “sound”, only {names}.</source>
      <translation>{path}: hat kein „{wanted}“ unter „sound“, nur {names}.</translation>
    </message>
    <message>
      <source>{path}: has too few people for a learning curve, which must also learn from half of them.</source>
      <translation>{path}: hat zu wenige Personen für eine Lernkurve, die auch aus der Hälfte von ihnen lernen muss.</translation>
    </message>
    <message>
      <source>{path}: has {count} columns called “{name}”. Rename all but one.</source>
      <translation>{path}: hat {count} Spalten namens „{name}“. Benennen Sie alle bis auf eine um.</translation>
    </message>
    <message>
      <source>{path}: holds no .csv file.</source>
      <translation>{path}: enthält keine .csv-Datei.</translation>
    </message>
    <message>
      <source>{path}: holds no audio files ({names}).</source>
      <translation>{path}: enthält keine Audiodateien ({names}).</translation>
    </message>
    <message>
      <source>{path}: holds no code of a visit at this station.</source>
      <translation>{path}: enthält keinen Code eines Besuchs an dieser Station.</translation>
    </message>
    <message>
      <source>{path}: holds several sounds ({names}). Choose one, on the command line with --sound.</source>
      <translation>{path}: enthält mehrere Geräusche ({names}). Wählen Sie eines, in der Befehlszeile mit --sound.</translation>
    </message>
    <message>
      <source>{path}: is a damaged model: {cause}.</source>
      <translation>{path}: ist ein beschädigtes Modell: {cause}.</translation>
    </message>
    <message>
      <source>{path}: is a folder that cannot be read, or a link that leads nowhere.</source>
      <translation>{path}: ist ein nicht lesbarer Ordner oder eine Verknüpfung ins Leere.</translation>
    </message>
    <message>
      <source>{path}: is a folder. Name a file to write.</source>
      <translation>{path}: ist ein Ordner. Nennen Sie eine Datei zum Schreiben.</translation>
    </message>
    <message>
      <source>{path}: is damaged ({problem}). {how_to_fetch}</source>
      <translation>{path}: ist beschädigt ({problem}). {how_to_fetch}</translation>
    </message>
    <message>
      <source>{path}: is damaged, and was left as it is. Use a backup of it.</source>
      <translation>{path}: ist beschädigt und wurde nicht verändert. Verwenden Sie eine Sicherungskopie.</translation>
    </message>
    <message>
      <source>{path}: is empty.</source>
      <translation>{path}: ist leer.</translation>
    </message>
    <message>
      <source>{path}: is larger than the limit of {megabytes} MB.</source>
      <translation>{path}: ist größer als die Grenze von {megabytes} MB.</translation>
    </message>
    <message>
      <source>{path}: is longer than the limit of {hours:g} hours.</source>
      <translation>{path}: ist länger als die Grenze von {hours:g} Stunden.</translation>
    </message>
    <message>
      <source>{path}: is longer than the limit of {minutes:g} minutes.</source>
      <translation>{path}: ist länger als die Grenze von {minutes:g} Minuten.</translation>
    </message>
    <message>
      <source>{path}: is not Audacity labels (.txt), a Praat TextGrid or an ELAN file (.eaf).</source>
      <translation>{path}: ist weder eine Audacity-Textmarkendatei (.txt) noch ein Praat-TextGrid oder eine ELAN-Datei (.eaf).</translation>
    </message>
    <message>
      <source>{path}: is not UTF-8 or UTF-16 text. In Praat, save it as a text file in one of them.</source>
      <translation>{path}: ist kein Text in UTF-8 oder UTF-16. Speichern Sie die Datei in Praat als Textdatei in einer dieser Kodierungen.</translation>
    </message>
    <message>
      <source>{path}: is not UTF-8 text. In a spreadsheet, save it as “CSV UTF-8”.</source>
      <translation>{path}: ist kein UTF-8-Text. Speichern Sie die Datei in der Tabellenkalkulation als „CSV UTF-8“.</translation>
    </message>
    <message>
      <source>{path}: is not a TextGrid saved as text, or is damaged.</source>
      <translation>{path}: ist kein als Text gespeichertes TextGrid oder ist beschädigt.</translation>
    </message>
    <message>
      <source>{path}: is not a Tussis model, or is damaged.</source>
      <translation>{path}: ist kein Tussis-Modell oder ist beschädigt.</translation>
    </message>
    <message>
      <source>{path}: is not a Tussis {kind} file.</source>
      <translation>{path}: ist keine Tussis-Datei der Art „{kind}“.</translation>
    </message>
    <message>
      <source>{path}: is not a readable table. Look for a quote that is not closed.</source>
      <translation>{path}: ist keine lesbare Tabelle. Suchen Sie nach einem nicht geschlossenen Anführungszeichen.</translation>
    </message>
    <message>
      <source>{path}: is not an ELAN file, or is damaged.</source>
      <translation>{path}: ist keine ELAN-Datei oder ist beschädigt.</translation>
    </message>
    <message>
      <source>{path}: is not an xlsx workbook, or is damaged.</source>
      <translation>{path}: ist keine xlsx-Arbeitsmappe oder ist beschädigt.</translation>
    </message>
    <message>
      <source>{path}: is not the model that was pinned.</source>
      <translation>{path}: ist nicht das festgelegte Modell.</translation>
    </message>
    <message>
      <source>{path}: is not valid TOML: {error}.</source>
      <translation>{path}: ist kein gültiges TOML: {error}.</translation>
    </message>
    <message>
      <source>{path}: is one of the inputs. Choose another name for the output.</source>
      <translation>{path}: ist eine der Eingaben. Wählen Sie einen anderen Namen für die Ausgabe.</translation>
    </message>
    <message>
      <source>{path}: is past the limit of {rows:,} lines, {columns:,} columns or {cells:,} cells.</source>
      <translation>{path}: überschreitet die Grenze von {rows:,} Zeilen, {columns:,} Spalten oder {cells:,} Zellen.</translation>
    </message>
    <message>
      <source>{path}: is too long to be explained. The limit is {seconds} s.</source>
      <translation>{path}: ist zu lang, um erklärt zu werden. Die Grenze liegt bei {seconds} s.</translation>
    </message>
    <message>
      <source>{path}: names none of the project's recordings. Import them first.</source>
      <translation>{path}: nennt keine Aufnahme des Projekts. Importieren Sie diese zuerst.</translation>
    </message>
    <message>
      <source>{path}: needs a column “sound” that is filled in every row.</source>
      <translation>{path}: braucht eine Spalte „sound“, die in jeder Zeile ausgefüllt ist.</translation>
    </message>
    <message>
      <source>{path}: needs the columns file, start and end.</source>
      <translation>{path}: braucht die Spalten file, start und end.</translation>
    </message>
    <message>
      <source>{path}: no row fits a recording. An id must be a speaker of the project or stand in a file's name, and visits or dates must agree.</source>
      <translation>{path}: Keine Zeile passt zu einer Aufnahme. Eine Kennung muss eine Person des Projekts sein oder in einem Dateinamen stehen, und Besuche oder Daten müssen übereinstimmen.</translation>
    </message>
    <message>
      <source>{path}: openSMILE cannot open this. Install Tussis in a folder with a plain name.</source>
      <translation>{path}: openSMILE kann dies nicht öffnen. Installieren Sie Tussis in einem Ordner mit einfachem Namen.</translation>
    </message>
    <message>
      <source>{path}: several runs fit: {names}. Give one's number.</source>
      <translation>{path}: mehrere Läufe passen: {names}. Geben Sie die Nummer eines Laufs an.</translation>
    </message>
    <message>
      <source>{path}: several sheets could be the table: {names}. Hide the others, or on the command line name one with --sheet.</source>
      <translation>{path}: Mehrere Blätter könnten die Tabelle sein: {names}. Blenden Sie die anderen aus, oder nennen Sie in der Befehlszeile eines mit --sheet.</translation>
    </message>
    <message>
      <source>{path}: the name holds bytes that are not text. Rename it.</source>
      <translation>{path}: Der Name enthält Bytes, die kein Text sind. Ändern Sie ihn.</translation>
    </message>
    <message>
      <source>{path}: the name must end in {suffixes}.</source>
      <translation>{path}: Der Name muss auf {suffixes} enden.</translation>
    </message>
    <message>
      <source>{path}: the region “{label}” runs from {start:g} to {stop:g} s.</source>
      <translation>{path}: Der Bereich „{label}“ reicht von {start:g} bis {stop:g} s.</translation>
    </message>
    <message>
      <source>{path}: there is no such file.</source>
      <translation>{path}: Diese Datei gibt es nicht.</translation>
    </message>
    <message>
      <source>{path}: too few people share an answer under “{name}”.</source>
      <translation>{path}: zu wenige Personen teilen eine Antwort unter „{name}“.</translation>
    </message>
    <message>
      <source>{path}: too few recordings were held out by all of them to compare them.</source>
      <translation>{path}: Für einen Vergleich wurden zu wenige Aufnahmen von allen zurückgehalten.</translation>
    </message>
    <message>
      <source>{path}: two columns would be called “{name}”, or one has no name.</source>
      <translation>{path}: Zwei Spalten würden „{name}“ heißen, oder eine hat keinen Namen.</translation>
    </message>
    <message>
      <source>{path}: unpacks to more than the limit of {gigabytes} GB.</source>
      <translation>{path}: ist entpackt größer als die Grenze von {gigabytes} GB.</translation>
    </message>
    <message>
      <source>{path}: unpacks to more than the limit of {megabytes} MB.</source>
      <translation>{path}: ist entpackt größer als die Grenze von {megabytes} MB.</translation>
    </message>
    <message>
      <source>{path}: was made by a newer version of Tussis. Update Tussis to open it.</source>
      <translation>{path}: stammt von einer neueren Version von Tussis. Aktualisieren Sie Tussis, um die Datei zu öffnen.</translation>
    </message>
    <message>
      <source>{path}: with that start, the recording would end in the future. Check when it began.</source>
      <translation>{path}: Mit diesem Beginn würde die Aufnahme in der Zukunft enden. Prüfen Sie, wann sie begann.</translation>
    </message>
    <message>
      <source>{path}: would be replaced, but is not as Tussis wrote it. Move it, or choose another name.</source>
      <translation>{path}: würde ersetzt, ist aber nicht so, wie Tussis die Datei geschrieben hat. Verschieben Sie sie, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>{path}: {run} cannot be repeated. {cause}</source>
      <translation>{path}: {run} lässt sich nicht wiederholen. {cause}</translation>
    </message>
    <message>
      <source>{path}: {run} is damaged, or was made by a newer version of Tussis. Update Tussis, or delete the run.</source>
      <translation>{path}: {run} ist beschädigt oder stammt von einer neueren Version von Tussis. Aktualisieren Sie Tussis, oder löschen Sie den Lauf.</translation>
    </message>
    <message>
      <source>{path}: “{label}” is not yes or no, so say what counts as positive: some of it but not all, such as “{example}”. On the command line, use --positive.</source>
      <translation>{path}: „{label}“ ist nicht ja oder nein. Geben Sie an, was als positiv gilt: ein Teil, aber nicht alles, etwa „{example}“. In der Kommandozeile verwenden Sie --positive.</translation>
    </message>
    <message>
      <source>{people:,} in {scale:,}</source>
      <translation>{people:,} von {scale:,}</translation>
    </message>
    <message>
      <source>{regions} by {name}</source>
      <translation>{regions} von {name}</translation>
    </message>
    <message>
      <source>{run} came out exactly as before: the same model file and held-out scores.</source>
      <translation>{run} ergab genau dasselbe wie zuvor: dieselbe Modelldatei und dieselben Werte der zurückgehaltenen Aufnahmen.</translation>
    </message>
    <message>
      <source>{run} gave other held-out scores than before.</source>
      <translation>{run} ergab für die zurückgehaltenen Aufnahmen andere Werte als zuvor.</translation>
    </message>
    <message>
      <source>{run} gave the same held-out scores, but another model file.</source>
      <translation>{run} ergab dieselben Werte der zurückgehaltenen Aufnahmen, aber eine andere Modelldatei.</translation>
    </message>
    <message>
      <source>{score:+.2f} (trained on)</source>
      <translation>{score:+.2f} (im Training)</translation>
    </message>
    <message>
      <source>{share:.0%} right</source>
      <translation>{share:.0%} richtig</translation>
    </message>
    <message>
      <source>{share:.0%} wrong</source>
      <translation>{share:.0%} falsch</translation>
    </message>
    <message>
      <source>{sound}: {text}</source>
      <translation>{sound}: {text}</translation>
    </message>
    <message>
      <source>{stage}, refitting</source>
      <translation>{stage}, erneute Anpassung</translation>
    </message>
    <message>
      <source>{start:.2f} to {end:.2f} s, {low:g} to {high:g} kHz</source>
      <translation>{start:.2f} bis {end:.2f} s, {low:g} bis {high:g} kHz</translation>
    </message>
    <message>
      <source>{step}: no result</source>
      <translation>{step}: kein Ergebnis</translation>
    </message>
    <message>
      <source>{step}: no result. That says nothing about your health.</source>
      <translation>{step}: kein Ergebnis. Das sagt nichts über Ihre Gesundheit aus.</translation>
    </message>
    <message>
      <source>{table}: fewer than {fewest_people} people of each class share a {strata} with the other class, so nothing could show that a model hears more than that.</source>
      <translation>{table}: Weniger als {fewest_people} Personen jeder Klasse teilen einen Wert für „{strata}“ mit der anderen Klasse; nichts könnte also zeigen, dass ein Modell mehr hört als das.</translation>
    </message>
    <message>
      <source>{table}: its recordings cannot be read. Run the audit.</source>
      <translation>{table}: Die Aufnahmen können nicht gelesen werden. Starten Sie die Prüfung.</translation>
    </message>
    <message>
      <source>{table}: the train split has nobody of the class “{name}”.</source>
      <translation>{table}: Im Trainingsteil hat niemand die Klasse „{name}“.</translation>
    </message>
    <message>
      <source>{table}: too few people gave {part} to fill every fold.</source>
      <translation>{table}: zu wenige Personen haben {part} abgegeben, um jeden Fold zu füllen.</translation>
    </message>
    <message>
      <source>{table}: {part} has {count} people. A number needs at least {needed}, and {fewest_people} of them must differ from the commonest value.{hint}</source>
      <translation>{table}: {part} hat {count} Personen. Eine Zahl braucht mindestens {needed}, und {fewest_people} davon müssen vom häufigsten Wert abweichen.{hint}</translation>
    </message>
    <message>
      <source>{table}: {part} has {positives} positive and {negatives} negative people, but needs at least {fewest_people} of each.{hint}</source>
      <translation>{table}: {part} hat {positives} positive und {negatives} negative Personen, braucht aber mindestens je {fewest_people}.{hint}</translation>
    </message>
    <message>
      <source>{table}: {part} needs two or more classes, with at least {fewest_people} people in each. It has: {counts}.{hint}</source>
      <translation>{table}: {part} braucht zwei oder mehr Klassen mit je mindestens {fewest_people} Personen. Vorhanden: {counts}.{hint}</translation>
    </message>
    <message>
      <source>{target}. {title}: {recordings:,} recordings of {people:,} people, each scored by models that were not trained on it.</source>
      <translation>{target}. {title}: {recordings:,} Aufnahmen von {people:,} Personen, jede von Modellen bewertet, die nicht mit ihr trainiert wurden.</translation>
    </message>
    <message>
      <source>{time}: the clocks were changed then, so that time came twice or not at all. Add its offset, as in {example}.</source>
      <translation>{time}: Da wurden die Uhren umgestellt, diese Zeit gab es also zweimal oder gar nicht. Ergänzen Sie den Versatz, wie in {example}.</translation>
    </message>
    <message>
      <source>{time}: the year cannot be right.</source>
      <translation>{time}: Das Jahr kann nicht stimmen.</translation>
    </message>
    <message>
      <source>{title} is not on the Hugging Face hub. {how_to_fetch}</source>
      <translation>{title} liegt nicht auf dem Hugging Face Hub. {how_to_fetch}</translation>
    </message>
    <message>
      <source>{title}{count:,} of {total:,} recordings</source>
      <translation>{title}{count:,} von {total:,} Aufnahmen</translation>
    </message>
    <message>
      <source>{url}: cannot be downloaded ({cause}). {how_to_fetch}</source>
      <translation>{url}: kann nicht heruntergeladen werden ({cause}). {how_to_fetch}</translation>
    </message>
    <message>
      <source>{usable:,} of {rows:,} rows are usable.</source>
      <translation>{usable:,} von {rows:,} Zeilen sind verwendbar.</translation>
    </message>
    <message>
      <source>{usable:,} of {rows:,} rows are usable: {classes}.</source>
      <translation>{usable:,} von {rows:,} Zeilen sind verwendbar: {classes}.</translation>
    </message>
    <message>
      <source>{used} of {count} recordings could be used.</source>
      <translation>{used} von {count} Aufnahmen waren verwendbar.</translation>
    </message>
    <message>
      <source>{value:.1%} ({low:.1%} to {high:.1%})</source>
      <translation>{value:.1%} ({low:.1%} bis {high:.1%})</translation>
    </message>
    <message>
      <source>{value:.2f} ({low:.2f} to {high:.2f})</source>
      <translation>{value:.2f} ({low:.2f} bis {high:.2f})</translation>
    </message>
    <message>
      <source>{value} ({low} to {high})</source>
      <translation>{value} ({low} bis {high})</translation>
    </message>
    <message>
      <source>“{cell}” under “{column}” is not clearly positive or negative. Correct it, or on the command line name the classes with --positive and --negative, or give --kind classes or --kind number. The values are {listing}.</source>
      <translation>„{cell}“ unter „{column}“ ist nicht eindeutig positiv oder negativ. Korrigieren Sie es, oder benennen Sie die Klassen auf der Kommandozeile mit --positive und --negative, oder geben Sie --kind classes oder --kind number an. Die Werte sind {listing}.</translation>
    </message>
    <message>
      <source>“{cell}” under “{name}” is not a plain number such as 1234.5.</source>
      <translation>„{cell}“ unter „{name}“ ist keine einfache Zahl wie 1234.5.</translation>
    </message>
    <message>
      <source>“{cell}” under “{name}” is not a time such as 12.5 or 1:02.5.</source>
      <translation>„{cell}“ unter „{name}“ ist keine Zeit wie 12.5 oder 1:02.5.</translation>
    </message>
    <message>
      <source>“{first}” and “{second}” do the same job. Choose one.</source>
      <translation>„{first}“ und „{second}“ erfüllen dieselbe Aufgabe. Wählen Sie eines.</translation>
    </message>
    <message>
      <source>“{name}” alone predicts the label within one {strata}, with AUC {strongest}.</source>
      <translation>„{name}“ allein sagt das Label bei gleichem Wert für „{strata}“ voraus, mit AUC {strongest}.</translation>
    </message>
    <message>
      <source>“{name}” alone predicts the label, with AUC {strongest}.</source>
      <translation>„{name}“ allein sagt das Label voraus, mit AUC {strongest}.</translation>
    </message>
    <message>
      <source>“{name}” cannot be one of the recipe's answers: it would give the label away.</source>
      <translation>„{name}“ kann keine Antwort des Rezepts sein: Es würde das Label verraten.</translation>
    </message>
    <message>
      <source>“{name}” could be {first} or {second}, which differ. Write its folder in the table.</source>
      <translation>„{name}“ könnte {first} oder {second} sein, die sich unterscheiden. Schreiben Sie den Ordner in die Tabelle.</translation>
    </message>
    <message>
      <source>“{name}” has been renamed or removed meanwhile.</source>
      <translation>„{name}“ wurde inzwischen umbenannt oder entfernt.</translation>
    </message>
    <message>
      <source>“{name}” has no imported values that could be the reference.</source>
      <translation>„{name}“ hat keine importierten Werte, die die Referenz sein könnten.</translation>
    </message>
    <message>
      <source>“{name}” holds annotators' opinions, so it cannot be the reference.</source>
      <translation>„{name}“ enthält Urteile von Annotierenden und kann daher nicht die Referenz sein.</translation>
    </message>
    <message>
      <source>“{name}” is already a column of the results. Give the label, class or condition another name.</source>
      <translation>„{name}“ ist bereits eine Spalte der Ergebnisse. Geben Sie dem Label, der Klasse oder der Erkrankung einen anderen Namen.</translation>
    </message>
    <message>
      <source>“{name}” is in use. To merge it, give it the name of another.</source>
      <translation>„{name}“ wird verwendet. Zum Zusammenführen geben Sie den Namen einer anderen Klasse an.</translation>
    </message>
    <message>
      <source>“{name}” is locked as the reference. Unlock it first.</source>
      <translation>„{name}“ ist als Referenz gesperrt. Entsperren Sie es zuerst.</translation>
    </message>
    <message>
      <source>“{name}” is not a column that can be edited.</source>
      <translation>„{name}“ ist keine Spalte, die sich bearbeiten lässt.</translation>
    </message>
    <message>
      <source>“{name}” is not a model of yes or no from one sound, which this needs.</source>
      <translation>„{name}“ ist kein Ja-Nein-Modell für ein einzelnes Geräusch, wie es hier nötig ist.</translation>
    </message>
    <message>
      <source>“{name}” is not shown to be better than chance: its AUC is {auc}. Visitors may learn nothing from it.</source>
      <translation>„{name}“ ist nicht nachweislich besser als der Zufall: Seine AUC ist {auc}. Besucher erfahren daraus womöglich nichts.</translation>
    </message>
    <message>
      <source>“{name}” is the name of a bundled model. Train yours under another name.</source>
      <translation>„{name}“ ist der Name eines mitgelieferten Modells. Trainieren Sie Ihres unter einem anderen Namen.</translation>
    </message>
    <message>
      <source>“{name}” needs an answer.</source>
      <translation>„{name}“ braucht eine Antwort.</translation>
    </message>
    <message>
      <source>“{name}” would have more than {count} classes or tags.</source>
      <translation>„{name}“ hätte mehr als {count} Klassen oder Merkmale.</translation>
    </message>
    <message>
      <source>“{one}” and “{other}” cannot be merged: {count:,} values of the same annotator would be lost.</source>
      <translation>„{one}“ und „{other}“ lassen sich nicht zusammenführen: {count:,} Werte derselben Person gingen verloren.</translation>
    </message>
    <message>
      <source>“{text}” is no answer to “{name}”. Give {fitting}.</source>
      <translation>„{text}“ ist keine Antwort auf „{name}“. Geben Sie {fitting} an.</translation>
    </message>
    <message>
      <source>“{text}” is not a number, or a date such as 2020-08-31.</source>
      <translation>„{text}“ ist weder eine Zahl noch ein Datum wie 2020-08-31.</translation>
    </message>
    <message>
      <source>“{text}” is not a plain number such as 1234.5.</source>
      <translation>„{text}“ ist keine einfache Zahl wie 1234.5.</translation>
    </message>
    <message>
      <source>“{text}” is not one of: {names}.</source>
      <translation>„{text}“ gehört nicht zu: {names}.</translation>
    </message>
    <message>
      <source>“{wanted}” is not connected. Plug it in, or choose another microphone.</source>
      <translation>„{wanted}“ ist nicht angeschlossen. Schließen Sie es an, oder wählen Sie ein anderes Mikrofon.</translation>
    </message>
    <message>
      <source>“{word}” under “{column}” is not a plain number. Correct it, or on the command line name it with --unlabelled.</source>
      <translation>„{word}“ unter „{column}“ ist keine einfache Zahl. Korrigieren Sie es, oder nennen Sie es in der Kommandozeile mit --unlabelled.</translation>
    </message>
    <message>
      <source>“{word}” under “{column}” is not train, development or test.</source>
      <translation>„{word}“ unter „{column}“ ist nicht train, development oder test.</translation>
    </message>
    <message>
      <source>“{word}” under “{heading}” ({count:,} rows) means</source>
      <translation>„{word}“ unter „{heading}“ ({count:,} Zeilen) bedeutet</translation>
    </message>
    <message>
      <source>▲ raises the score and ▼ lowers it, the more the larger it is. Hatching lies outside the sound. Click a part below to hear it alone.</source>
      <translation>▲ erhöht die Bewertung und ▼ senkt sie, je größer, desto stärker. Schraffiertes liegt außerhalb des Geräuschs. Klicken Sie unten auf einen Teil, um ihn allein zu hören.</translation>
    </message>
    <message>
      <source>●  Listening for coughs, for “{name}”. No sound is kept.</source>
      <translation>●  Hört auf Husten, für „{name}“. Es wird kein Ton behalten.</translation>
    </message>
    <message>
      <source>●  Recording. It stops by itself when it has heard enough.</source>
      <translation>●  Aufnahme läuft. Sie endet von selbst, wenn genug zu hören war.</translation>
    </message>
    <message>
      <source>● Listening – Tussis</source>
      <translation>● Hört zu – Tussis</translation>
    </message>
    <message>
      <source>● Recording…</source>
      <translation>● Aufnahme läuft…</translation>
    </message>
    <message>
      <source>✓  The recording ({seconds:.1f} s) can be used.</source>
      <translation>✓  Die Aufnahme ({seconds:.1f} s) ist verwendbar.</translation>
    </message>
    <message>
      <source>✓  The room seems quiet enough.</source>
      <translation>✓  Der Raum scheint leise genug.</translation>
    </message>
    <message>
      <source>✓  “{name}” ({seconds:.1f} s) can be used.</source>
      <translation>✓  „{name}“ ({seconds:.1f} s) ist verwendbar.</translation>
    </message>
  </context>
</TS>
