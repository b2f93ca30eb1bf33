## Only in a browser

no-thinker = Der Computergegner ist noch nicht ganz geladen. Er rechnet, sobald eine Verbindung besteht.
problem-needs-encryption = Im Browser erreicht diese Seite nur Server mit Verschlüsselung, deren Adresse mit wss:// beginnt. Öffne die Webseite dieses Servers oder nutze die App.
backup-browser = Backups
    .kept = Deine Spielstände liegen nur in diesem Browser und gehen verloren, wenn du seine Daten für diese Website löschst. Exportiere ein Backup, um eine Kopie zu behalten.
    .safari = Safari kann sie nach einer Woche ohne Besuch löschen, außer du fügst Millstone zum Home-Bildschirm hinzu.

## What the page says when the core cannot run

site-needs-script = Millstone braucht JavaScript, das in diesem Browser ausgeschaltet ist.
site-needs-assembly = Millstone braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist. Versuche es mit einem aktuellen Chrome, Firefox oder Safari.
site-not-loaded = Millstone konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.
site-not-started = Beim Start von Millstone ist ein Fehler aufgetreten. Gespeichertes bleibt unverändert. Versuche es später noch einmal.

## Where a browser has no share sheet, or keeps its clipboard shut

site-copied = Kopiert, bereit zum Einfügen
site-not-copied = Dieser Browser hat Millstone das Kopieren nicht erlaubt.
site-not-pasted = Dieser Browser hat Millstone das Einfügen nicht erlaubt. Füge den Text selbst in das Feld ein.
