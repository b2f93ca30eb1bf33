## Saves

saving = Speichern …
saved = Gespeichert
not-saved = Nicht gespeichert
trouble-damaged-dara = Ein Spielstand war beschädigt: deine laufende Dara-Partie. Er wurde beiseitegelegt.
trouble-damaged-morris = Ein Spielstand war beschädigt: deine laufende Mühle-Partie. Er wurde beiseitegelegt.
trouble-damaged-tryout = Ein Spielstand war beschädigt: die Stellung, die du ausprobiert hast. Er wurde beiseitegelegt.
trouble-damaged-analysis = Deine Analyse war beschädigt. Sie wurde beiseitegelegt, und das Analysebrett beginnt leer.
trouble-damaged-place = Deine gemerkte Stelle in der Analyse war beschädigt und wurde beiseitegelegt. Die Analyse öffnet sich bei ihrer letzten Änderung.
trouble-damaged-history = Eine Partie in deinem Verlauf war beschädigt. Sie wurde beiseitegelegt und wird nicht mehr angezeigt.
trouble-damaged-progress = Dein Fortschritt in den Studien war beschädigt und wurde beiseitegelegt. Importierst du ein Backup, kommen dessen Sterne zurück.
trouble-damaged-attempts = Die Züge deiner angefangenen Studien waren beschädigt und wurden beiseitegelegt. Diese Studien beginnen von vorn.
trouble-damaged-training = Deine Wertungen und Übungen waren beschädigt und wurden beiseitegelegt. Importierst du ein Backup, kommen sie zurück.
trouble-damaged-preferences = Deine Einstellungen waren beschädigt. Sie wurden beiseitegelegt und zurückgesetzt.
trouble-damaged-online = Deine Angaben zu Server und Raum waren beschädigt. Sie wurden beiseitegelegt und zurückgesetzt.
trouble-damaged-seat = Die Daten zu deinem Platz in einem Online-Raum waren beschädigt und wurden beiseitegelegt. Dieses Gerät kann dem Raum nicht wieder beitreten.
trouble-newer = Ein Spielstand stammt aus einer neueren Version von Millstone. Er bleibt unberührt: Aktualisiere die App, um ihn zu öffnen.
trouble-newer-in-the-way = Das ließ sich nicht speichern, weil es einen Spielstand aus einer neueren Version von Millstone ersetzen würde. Aktualisiere die App.
trouble-not-read = Ein Spielstand ließ sich nicht lesen. Er bleibt, wie er ist.
trouble-disk-full = Der Gerätespeicher ist voll, daher ließ sich das nicht speichern. Du kannst weiterspielen. Gib Speicherplatz frei, dann speichert der nächste Zug alles.
trouble-not-written = Das ließ sich nicht speichern. Du kannst weiterspielen, und frühere Spielstände bleiben unberührt.
trouble-refused = Dieser Browser lässt Millstone nicht speichern. Du kannst weiterspielen, aber beim Schließen der Seite geht alles verloren, außer du exportierst unter „Einstellungen“ ein Backup.
trouble-more = { $count ->
    [one] Es folgt noch eine Meldung.
   *[other] Es folgen noch { $count } Meldungen.
}
fault = Millstone ist nach einem Fehler zur Startseite zurückgekehrt. Gespeichertes bleibt unverändert.
shut-out = Schon geöffnet
shut-out-detail = Millstone ist schon in einem anderen Fenster geöffnet, und nur eines kann jeweils deine Spielstände nutzen. Schließe das andere und versuche es erneut.
try-again = Erneut versuchen
shut-out-tab = Millstone ist in einem anderen Tab oder Fenster geöffnet, und deine Spielstände lassen sich nur an einer Stelle zugleich nutzen. Du kannst hier weitermachen, mit allem, was dort gespeichert wurde.
use-this-tab = Hier weitermachen

## The backup file

backup-open = Backup
backup = Backup
    .export = Eine Datei enthält deinen Fortschritt in den Studien, deine Einstellungen und Partien. Exportiere sie, um eine Kopie zu behalten oder auf ein anderes Gerät umzuziehen.
    .import = Beim Import werden die Einstellungen des Backups übernommen, und seine Partien und Sterne kommen zu deinen hinzu. Keine Partie wird entfernt und kein Ergebnis verschlechtert.
backup-how = So geht’s
backup-export = Exportieren
backup-import = Importieren
backup-working = Einen Moment …
backup-exported = Exportiert
backup-imported = Importiert
backup-failed = Das hat nicht geklappt
backup-file-saved = Das Backup liegt in der eben gespeicherten Datei.
backup-partial = Das Backup liegt in der eben gespeicherten Datei, ist aber unvollständig: Einige Spielstände ließen sich nicht lesen.
backup-new-games = Neue Partien: { $count }.
backup-updated-games = Aktualisierte Partien: { $count }.
backup-displaced = { $count ->
    [one] Die laufende Partie aus dem Backup liegt in deinem Verlauf, weil hier schon eine andere läuft.
   *[other] Die laufenden Partien aus dem Backup liegen in deinem Verlauf, weil hier schon andere laufen.
}
backup-analyses = Neue oder aktualisierte Analysen: { $count }.
backup-better-results = Verbesserte Studienergebnisse: { $count }.
backup-attempts = Studien zum Fortsetzen: { $count }.
backup-training = Deine Wertungen und Übungen wurden aktualisiert.
backup-settings = Jetzt gelten die Einstellungen des Backups.
backup-nothing-new = Alle Partien und Studienergebnisse aus dem Backup waren schon vorhanden.
backup-unsaved = Das Backup wurde übernommen, aber nicht alles ließ sich speichern. Behalte die Datei und importiere sie erneut, sobald das Speichern wieder geht.
backup-file-not-saved = Die Datei ließ sich nicht schreiben. Versuche einen anderen Speicherort.
backup-file-not-opened = Die Datei ließ sich nicht öffnen.
backup-empty = Die Datei ist leer.
backup-too-large = Die Datei ist größer als { $most } MiB, und so groß ist kein Backup.
backup-is-record = Das ist die Notation einer einzelnen Partie, kein Backup. Wähle unter „Analyse“ den Punkt „Notation öffnen“.
backup-foreign = Das ist kein Backup von Millstone. Suche eine Datei, deren Name mit millstone-backup beginnt.
backup-newer = Dieses Backup stammt aus einer neueren Version von Millstone. Aktualisiere die App, um es zu importieren.
backup-cut-short = Das Backup ist unvollständig, daher wurde nichts importiert. Kopiere die Datei noch einmal.
backup-damaged = Das Backup ist in Zeile { $line }, Spalte { $column } beschädigt, daher wurde nichts importiert.
backup-damaged-record = Eine Notation oder Analyse im Backup ist beschädigt, daher wurde nichts importiert.
backup-too-much = Deine Partien ergeben mehr als die { $most } MiB, die ein Backup fasst. Lösche zuerst einige aus dem Verlauf.
backup-history-not-read = Der Verlauf ließ sich nicht lesen, daher wurde nichts geändert.
backup-fault = In Millstone ist ein Fehler aufgetreten, und nichts wurde geändert.

## What the history holds

history-record = Importierte Notation
history-analysis = Analyse
history-players = { $white } gegen { $black }
from-a-position = Aus einer Stellung
continue-tryout = Weiter ausprobieren
ask-resume = Diese Partie fortsetzen?
    .detail = Deine laufende Partie kommt in den Verlauf.
ask-delete-analysis = Diese Analyse löschen?
