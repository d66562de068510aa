<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>Tr</name>
    <message>
        <source>Too few arguments. See --help.</source>
        <translation>Zu wenige Argumente. Siehe --help.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;. See --help.</source>
        <translation>Unerwartetes Argument „%1“. Siehe --help.</translation>
    </message>
    <message>
        <source>Unknown time zone &quot;%1&quot;. Use a name such as Europe/Berlin.</source>
        <translation>Unbekannte Zeitzone „%1“. Verwenden Sie einen Namen wie Europe/Berlin.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write it as 2026-07-14T18:45, in the cluster&apos;s time.</source>
        <translation>„%1“ ist keine Zeitangabe. Schreiben Sie 2026-07-14T18:45, in Clusterzeit.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path mapping. Write it as FROM=TO.</source>
        <translation>„%1“ ist keine Pfadzuordnung. Schreiben Sie VON=NACH.</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>%1 kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>FILE...</source>
        <translation>DATEI...</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>List the entries that are active at a time.</source>
        <translation>Listet die Einträge auf, die zu einem Zeitpunkt gelten.</translation>
    </message>
    <message>
        <source>FILE SECTION NAME KEY=VALUE...</source>
        <translation>DATEI ABSCHNITT NAME SCHLÜSSEL=WERT...</translation>
    </message>
    <message>
        <source>Change values and save. KEY= clears a key.</source>
        <translation>Ändert Werte und speichert. SCHLÜSSEL= entfernt einen Schlüssel.</translation>
    </message>
    <message>
        <source>Checks, reads and edits the lsb.resources file of an IBM LSF cluster.</source>
        <translation>Prüft, liest und bearbeitet die Datei lsb.resources eines Clusters mit IBM LSF.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine; 1 errors found, edit refused or files differ; 2 bad usage or unreadable input.</source>
        <translation>Exit-Status: 0 in Ordnung; 1 Fehler gefunden, Änderung abgelehnt oder Dateien verschieden; 2 falscher Aufruf oder unlesbare Eingabe.</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>One of the commands above, with its arguments.</source>
        <translation>Einer der Befehle oben, mit seinen Argumenten.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Ein JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>The cluster&apos;s time, such as 2026-07-14T18:45. Default: now.</source>
        <translation>Die Clusterzeit, etwa 2026-07-14T18:45. Standard: jetzt.</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>ZEIT</translation>
    </message>
    <message>
        <source>The cluster&apos;s time zone, such as Europe/Berlin.</source>
        <translation>Die Zeitzone des Clusters, etwa Europe/Berlin.</translation>
    </message>
    <message>
        <source>ZONE</source>
        <translation>ZONE</translation>
    </message>
    <message>
        <source>Where included paths lie on this machine. May be repeated.</source>
        <translation>Wo eingebundene Pfade auf diesem Rechner liegen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>FROM=TO</source>
        <translation>VON=NACH</translation>
    </message>
    <message>
        <source>No command given. See --help.</source>
        <translation>Kein Befehl angegeben. Siehe --help.</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;. See --help.</source>
        <translation>Unbekannter Befehl „%1“. Siehe --help.</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>%1 kennt --%2 nicht.</translation>
    </message>
    <message>
        <source>There is no %1 named %2 at line %3.</source>
        <translation>In Zeile %3 gibt es keinen %1-Eintrag namens %2.</translation>
    </message>
    <message>
        <source>There is no %1 named %2.</source>
        <translation>Es gibt keinen %1-Eintrag namens %2.</translation>
    </message>
    <message>
        <source>Several entries match (%1). Pick one with --line.</source>
        <translation>Mehrere Einträge passen (%1). Wählen Sie einen mit --line.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE.</source>
        <translation>„%1“ hat nicht die Form SCHLÜSSEL=WERT.</translation>
    </message>
    <message>
        <source>%1 has no key %2.</source>
        <translation>%1 hat keinen Schlüssel %2.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>The value of %1 is not UTF-8.</source>
        <translation>Der Wert von %1 ist kein UTF-8.</translation>
    </message>
    <message>
        <source>%1 is required and cannot be cleared.</source>
        <translation>%1 ist eine Pflichtangabe und kann nicht entfernt werden.</translation>
    </message>
    <message>
        <source>--line takes a line number, not &quot;%1&quot;.</source>
        <translation>--line erwartet eine Zeilennummer, nicht „%1“.</translation>
    </message>
    <message>
        <source>There is no kind of section named %1.</source>
        <translation>Es gibt keine Abschnittsart namens %1.</translation>
    </message>
    <message>
        <source>%1 (ignored by LSF)</source>
        <translation>%1 (von LSF ignoriert)</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>The language of all messages.</source>
        <translation>Die Sprache aller Ausgaben.</translation>
    </message>
    <message>
        <source>--lang takes one of %1.</source>
        <translation>--lang erwartet einen dieser Werte: %1.</translation>
    </message>
    <message>
        <source>Cannot make a copy of the example. %1</source>
        <translation>Das Beispiel kann nicht kopiert werden. %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite it</source>
        <translation>Über&amp;schreiben</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>There are unsaved changes in %1.</source>
        <translation>In %1 gibt es ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Edits the lsb.resources file of an IBM LSF cluster.</source>
        <translation>Bearbeitet die Datei lsb.resources eines Clusters mit IBM LSF.</translation>
    </message>
    <message>
        <source>Put the cursor on this line.</source>
        <translation>Den Cursor in diese Zeile setzen.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Log in with ssh -X, or use the command line:
  %1 --help</source>
        <translation>Es gibt kein Display für ein Fenster. Melden Sie sich mit ssh -X an oder nutzen Sie die Kommandozeile:
  %1 --help</translation>
    </message>
    <message>
        <source>E&amp;ntry</source>
        <translation>&amp;Eintrag</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Wei&amp;tersuchen</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>Rü&amp;ckwärts suchen</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Go to line…</source>
        <translation>&amp;Gehe zu Zeile…</translation>
    </message>
    <message>
        <source>Toggle co&amp;mment</source>
        <translation>Ko&amp;mmentar umschalten</translation>
    </message>
    <message>
        <source>Complete the &amp;word</source>
        <translation>Wort &amp;vervollständigen</translation>
    </message>
    <message>
        <source>&amp;Quick fix…</source>
        <translation>K&amp;orrektur…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Find an &amp;entry</source>
        <translation>&amp;Eintrag suchen</translation>
    </message>
    <message>
        <source>Go to the &amp;text</source>
        <translation>Zum &amp;Text</translation>
    </message>
    <message>
        <source>Next p&amp;ane</source>
        <translation>Nächster &amp;Bereich</translation>
    </message>
    <message>
        <source>P&amp;revious pane</source>
        <translation>Vorheriger Berei&amp;ch</translation>
    </message>
    <message>
        <source>&amp;Next finding</source>
        <translation>&amp;Nächster Befund</translation>
    </message>
    <message>
        <source>&amp;Previous finding</source>
        <translation>&amp;Vorheriger Befund</translation>
    </message>
    <message>
        <source>&amp;Fold or unfold</source>
        <translation>Ein- oder aus&amp;klappen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About lsbedit</source>
        <translation>Über &amp;lsbedit</translation>
    </message>
    <message>
        <source>About lsbedit</source>
        <translation>Über lsbedit</translation>
    </message>
    <message>
        <source>lsbedit %1 edits the lsb.resources file of IBM LSF clusters.

Its findings follow IBM&apos;s reference and our own assumptions; none was checked on a real cluster. Run badmin ckconfig before you reconfigure.

Free software under the MIT licence. Not affiliated with IBM.</source>
        <translation>lsbedit %1 bearbeitet die Datei lsb.resources von Clustern mit IBM LSF.

Die Befunde beruhen auf der Referenz von IBM und unseren eigenen Annahmen; keiner wurde auf einem echten Cluster geprüft. Führen Sie badmin ckconfig aus, bevor Sie neu konfigurieren.

Freie Software unter der MIT-Lizenz. Es besteht keine Verbindung zu IBM.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Show the file as</source>
        <translation>Datei anzeigen als</translation>
    </message>
    <message>
        <source>How the bytes are shown and typed. Switching changes nothing in the file.</source>
        <translation>Wie die Bytes angezeigt und eingegeben werden. Das Umschalten ändert nichts an der Datei.</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>%1: %2 Default: %3.</source>
        <translation>%1: %2 Standard: %3.</translation>
    </message>
    <message>
        <source>%1 except %2</source>
        <translation>%1 außer %2</translation>
    </message>
    <message>
        <source>%1 in queue %2</source>
        <translation>%1 in der Queue %2</translation>
    </message>
    <message>
        <source>%1 across the queues %2</source>
        <translation>%1 in den Queues %2</translation>
    </message>
    <message>
        <source>%1 in each of the queues %2</source>
        <translation>%1 in jeder der Queues %2</translation>
    </message>
    <message>
        <source>%1 across all queues</source>
        <translation>%1 in allen Queues</translation>
    </message>
    <message>
        <source>%1 in each queue</source>
        <translation>%1 in jeder Queue</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 across %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 on each host of %2</source>
        <translation>%1 auf jedem Host von %2</translation>
    </message>
    <message>
        <source>%1 across all hosts</source>
        <translation>%1 auf allen Hosts</translation>
    </message>
    <message>
        <source>%1 on each host</source>
        <translation>%1 auf jedem Host</translation>
    </message>
    <message>
        <source>%1 for project %2</source>
        <translation>%1 für das Projekt %2</translation>
    </message>
    <message>
        <source>%1 across the projects %2</source>
        <translation>%1 für die Projekte %2</translation>
    </message>
    <message>
        <source>%1 for each of the projects %2</source>
        <translation>%1 für jedes der Projekte %2</translation>
    </message>
    <message>
        <source>%1 across all projects</source>
        <translation>%1 für alle Projekte</translation>
    </message>
    <message>
        <source>%1 for each project</source>
        <translation>%1 für jedes Projekt</translation>
    </message>
    <message>
        <source>%1 for licence project %2</source>
        <translation>%1 für das Lizenzprojekt %2</translation>
    </message>
    <message>
        <source>%1 across the licence projects %2</source>
        <translation>%1 für die Lizenzprojekte %2</translation>
    </message>
    <message>
        <source>%1 for each of the licence projects %2</source>
        <translation>%1 für jedes der Lizenzprojekte %2</translation>
    </message>
    <message>
        <source>%1 across all licence projects</source>
        <translation>%1 für alle Lizenzprojekte</translation>
    </message>
    <message>
        <source>%1 for each licence project</source>
        <translation>%1 für jedes Lizenzprojekt</translation>
    </message>
    <message>
        <source>%1 with application %2</source>
        <translation>%1 mit der Anwendung %2</translation>
    </message>
    <message>
        <source>%1 across the applications %2</source>
        <translation>%1 mit den Anwendungen %2</translation>
    </message>
    <message>
        <source>%1 with each of the applications %2</source>
        <translation>%1 mit jeder der Anwendungen %2</translation>
    </message>
    <message>
        <source>%1 across all applications</source>
        <translation>%1 mit allen Anwendungen</translation>
    </message>
    <message>
        <source>%1 with each application</source>
        <translation>%1 mit jeder Anwendung</translation>
    </message>
    <message>
        <source>Each user</source>
        <translation>Jeder Benutzer</translation>
    </message>
    <message>
        <source>All users</source>
        <translation>Alle Benutzer</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>an amount to a service class</comment>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>all hosts</source>
        <comment>after &apos;on&apos; or &apos;of&apos;</comment>
        <translation>allen Hosts</translation>
    </message>
    <message>
        <source>%1 where %2</source>
        <translation>%1 mit dem Filter %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a statement and its time</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>all hosts</source>
        <translation>alle Hosts</translation>
    </message>
    <message>
        <source>all remaining hosts</source>
        <translation>alle übrigen Hosts</translation>
    </message>
    <message>
        <source>as many slots as there are CPUs</source>
        <translation>so viele Slots wie CPUs</translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s)</source>
        <translation>
            <numerusform>%n Slot</numerusform>
            <numerusform>%n Slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s)</source>
        <translation>
            <numerusform>%n Job</numerusform>
            <numerusform>%n Jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 Speicher</translation>
    </message>
    <message>
        <source>%1 of swap space</source>
        <translation>%1 Swap</translation>
    </message>
    <message>
        <source>%1 of temporary space</source>
        <translation>%1 Platz in /tmp</translation>
    </message>
    <message>
        <source>one slot per CPU</source>
        <translation>1 Slot pro CPU</translation>
    </message>
    <message>
        <source>%1 slots per CPU</source>
        <translation>%1 Slots pro CPU</translation>
    </message>
    <message numerus="yes">
        <source>%n pending job(s) per scheduling cycle</source>
        <translation>
            <numerusform>%n wartender Job pro Scheduling-Zyklus</numerusform>
            <numerusform>%n wartende Jobs pro Scheduling-Zyklus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host(s)</source>
        <translation>
            <numerusform>%n Host</numerusform>
            <numerusform>%n Hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n package(s)</source>
        <translation>
            <numerusform>%n Paket</numerusform>
            <numerusform>%n Pakete</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n licence(s)</source>
        <translation>
            <numerusform>%n Lizenz</numerusform>
            <numerusform>%n Lizenzen</numerusform>
        </translation>
    </message>
    <message>
        <source>The loan policies cannot be read.</source>
        <translation>Die Ausleihregeln sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Idle guarantees are not lent to other jobs.</source>
        <translation>Ungenutzte Garantien werden nicht an andere Jobs verliehen.</translation>
    </message>
    <message>
        <source>Jobs from %1 may borrow idle guarantees.</source>
        <translation>Jobs aus %1 dürfen ungenutzte Garantien ausleihen.</translation>
    </message>
    <message>
        <source>any queue</source>
        <translation>jeder Queue</translation>
    </message>
    <message>
        <source>They may run for at most %1.</source>
        <translation>Diese Jobs dürfen höchstens %1 laufen.</translation>
    </message>
    <message>
        <source>A buffer of %1 stays idle.</source>
        <translation>Eine Reserve von %1 bleibt frei.</translation>
    </message>
    <message>
        <source>That does not hold for %1.</source>
        <translation>Das gilt nicht für %1.</translation>
    </message>
    <message>
        <source>Lending stops while jobs with a guarantee wait.</source>
        <translation>Solange Jobs mit Garantie warten, wird nichts verliehen.</translation>
    </message>
    <message numerus="yes">
        <source>%n more branch(es) below.</source>
        <translation>
            <numerusform>%n weiterer Zweig steht unten.</numerusform>
            <numerusform>%n weitere Zweige stehen unten.</numerusform>
        </translation>
    </message>
    <message>
        <source>all week</source>
        <translation>die ganze Woche</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>daily %1 to %2</source>
        <translation>täglich von %1 bis %2 Uhr</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>at all other times</source>
        <translation>zu den übrigen Zeiten</translation>
    </message>
    <message>
        <source>while %1 holds</source>
        <translation>solange %1 gilt</translation>
    </message>
    <message>
        <source>%1, and within that %2</source>
        <translation>%1, und darin %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiterer</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>The entry is no longer in the file.</source>
        <translation>Der Eintrag steht nicht mehr in der Datei.</translation>
    </message>
    <message>
        <source>Cannot save %1. It is one of the other open files.</source>
        <translation>%1 kann nicht gespeichert werden: Diese Datei ist hier bereits geöffnet.</translation>
    </message>
    <message>
        <source>That comment is no longer there.</source>
        <translation>Diesen Kommentar gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>A value cannot hold a line break or a NUL.</source>
        <translation>Ein Wert darf weder einen Zeilenumbruch noch NUL enthalten.</translation>
    </message>
    <message>
        <source>This #if block is incomplete, or crosses a section or a file. Edit it in the text.</source>
        <translation>Dieser #if-Block ist unvollständig oder reicht über eine Abschnitts- oder Dateigrenze. Bearbeiten Sie ihn im Text.</translation>
    </message>
    <message>
        <source>This is not a condition. Combine time(…) with !, &amp;&amp; and ||, as in time(8-18) &amp;&amp; !time(12-13).</source>
        <translation>Das ist keine Bedingung. Verknüpfen Sie time(…) mit !, &amp;&amp; und ||, etwa time(8-18) &amp;&amp; !time(12-13).</translation>
    </message>
    <message>
        <source>#else has no condition of its own: it holds when the branches before it do not.</source>
        <translation>#else hat keine eigene Bedingung: Es gilt, wenn die Zweige davor nicht gelten.</translation>
    </message>
    <message>
        <source>This section begins and ends in different files. Edit it in the text.</source>
        <translation>Dieser Abschnitt beginnt und endet in verschiedenen Dateien. Bearbeiten Sie ihn im Text.</translation>
    </message>
    <message>
        <source>An #if block crosses the Begin or End of this section. Edit it in the text.</source>
        <translation>Ein #if-Block reicht über Begin oder End dieses Abschnitts. Bearbeiten Sie ihn im Text.</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Change to &quot;%1&quot;</source>
        <translation>In „%1“ ändern</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Zeichen entfernen</translation>
    </message>
    <message>
        <source>Use plain characters</source>
        <translation>Einfache Zeichen verwenden</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot;</source>
        <translation>„%1“ ergänzen</translation>
    </message>
    <message>
        <source>Remove the backslash</source>
        <translation>Backslash entfernen</translation>
    </message>
    <message>
        <source>Add #endif after line %1</source>
        <translation>#endif nach Zeile %1 ergänzen</translation>
    </message>
    <message>
        <source>Make (%1) the cell of %2</source>
        <translation>(%1) zur Zelle von %2 machen</translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation>Zum Kommentar machen</translation>
    </message>
    <message>
        <source>Convert the line ends to LF</source>
        <translation>Zeilenenden in LF umwandeln</translation>
    </message>
    <message>
        <source>Change HOSTS to PER_HOST</source>
        <translation>HOSTS in PER_HOST ändern</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>In %1 umbenennen</translation>
    </message>
    <message>
        <source>Move it above %1</source>
        <translation>Vor %1 verschieben</translation>
    </message>
    <message>
        <source>The column %1 cannot be added, because some rows of this table could not be read.</source>
        <translation>Die Spalte %1 lässt sich nicht ergänzen, weil einige Zeilen dieser Tabelle nicht gelesen werden konnten.</translation>
    </message>
    <message>
        <source>The column %1 cannot be added while a row of this table does not fit its header.</source>
        <translation>Die Spalte %1 lässt sich nicht ergänzen, solange eine Zeile dieser Tabelle nicht zur Kopfzeile passt.</translation>
    </message>
    <message>
        <source>The column %1 cannot be added, because some of these lines also belong to another header or table.</source>
        <translation>Die Spalte %1 lässt sich nicht ergänzen, weil einige dieser Zeilen auch zu einer anderen Kopfzeile oder Tabelle gehören.</translation>
    </message>
    <message>
        <source>This file is not a text file.</source>
        <translation>Diese Datei ist keine Textdatei.</translation>
    </message>
    <message>
        <source>Rows can be added only to a table.</source>
        <translation>Zeilen lassen sich nur in Tabellen hinzufügen.</translation>
    </message>
    <message>
        <source>This table has several headers. Choose the row after which the new one goes.</source>
        <translation>Diese Tabelle hat mehrere Kopfzeilen. Wählen Sie die Zeile, hinter der die neue stehen soll.</translation>
    </message>
    <message>
        <source>The entry is already at the edge of its file, table or #if branch.</source>
        <translation>Der Eintrag steht schon am Anfang oder Ende seiner Datei, seiner Tabelle oder seines #if-Zweigs.</translation>
    </message>
    <message>
        <source>The two entries are not in the same file and #if branch.</source>
        <translation>Die beiden Einträge stehen nicht in derselben Datei und demselben #if-Zweig.</translation>
    </message>
    <message>
        <source>%1 has several values in this entry. Pick one by its line.</source>
        <translation>%1 hat in diesem Eintrag mehrere Werte. Geben Sie die Zeile des gewünschten Werts an.</translation>
    </message>
    <message>
        <source>A value cannot hold #: LSF would take the rest of the line for a comment.</source>
        <translation>Ein Wert darf kein # enthalten: LSF hielte den Rest der Zeile für einen Kommentar.</translation>
    </message>
    <message>
        <source>A word cannot end in a backslash: at the end of a line, LSF would join the next one to it.</source>
        <translation>Ein Wort darf nicht auf einen Backslash enden: Am Zeilenende würde LSF die nächste Zeile anhängen.</translation>
    </message>
    <message>
        <source>The parentheses in a table cell must come in pairs.</source>
        <translation>Die Klammern in einer Tabellenzelle müssen paarweise stehen.</translation>
    </message>
    <message>
        <source>This entry is commented out, so LSF does not read it.</source>
        <translation>Dieser Eintrag ist auskommentiert, LSF liest ihn also nicht.</translation>
    </message>
    <message>
        <source>lsbedit does not know this section. Edit it in the text.</source>
        <translation>lsbedit kennt diesen Abschnitt nicht. Bearbeiten Sie ihn im Text.</translation>
    </message>
    <message>
        <source>The cells of this row do not fit its header. Fix it in the text first.</source>
        <translation>Die Zellen dieser Zeile passen nicht zur Kopfzeile. Korrigieren Sie das zuerst im Text.</translation>
    </message>
    <message>
        <source>Choose a row of this table.</source>
        <translation>Wählen Sie eine Zeile dieser Tabelle.</translation>
    </message>
    <message>
        <source>Ignored by LSF</source>
        <translation>Von LSF ignoriert</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Commented out</source>
        <translation>Auskommentiert</translation>
    </message>
    <message>
        <source>Worst finding: %1</source>
        <translation>Schwerster Befund: %1</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>So its %1 has no effect either.</source>
        <translation>Damit ist auch %1 wirkungslos.</translation>
    </message>
    <message>
        <source>LSF may drop the whole table with this row.</source>
        <translation>Mit dieser Zeile verwirft LSF womöglich die ganze Tabelle.</translation>
    </message>
    <message>
        <source>Whether this happens depends on the cluster&apos;s time zone and the season.</source>
        <translation>Ob das eintritt, hängt von der Zeitzone des Clusters und der Jahreszeit ab.</translation>
    </message>
    <message>
        <source>special space</source>
        <translation>besonderes Leerzeichen</translation>
    </message>
    <message>
        <source>invisible character</source>
        <translation>unsichtbares Zeichen</translation>
    </message>
    <message>
        <source>typographic dash</source>
        <translation>typografischer Strich</translation>
    </message>
    <message>
        <source>typographic quotation mark</source>
        <translation>typografisches Anführungszeichen</translation>
    </message>
    <message>
        <source>no-break space</source>
        <translation>geschütztes Leerzeichen</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>This %2 section has no End, so LSF may read the next section as part of it.</source>
        <translation>Dieser %2-Abschnitt hat kein End, daher liest LSF den nächsten Abschnitt womöglich als Teil davon.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not end the section, so LSF may read the next section as part of it.</source>
        <translation>„%1“ beendet den Abschnitt nicht, daher liest LSF den nächsten Abschnitt womöglich als Teil davon.</translation>
    </message>
    <message>
        <source>A backslash joins &quot;End %2&quot; to this line, so the section never ends.</source>
        <translation>Ein Backslash hängt „End %2“ an diese Zeile an, daher endet der Abschnitt nie.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not match &quot;Begin %2&quot;. It still ends the section.</source>
        <translation>„%1“ passt nicht zu „Begin %2“. Der Abschnitt endet trotzdem hier.</translation>
    </message>
    <message>
        <source>This line is not of the form KEY = value, so LSF cannot read it.</source>
        <translation>Diese Zeile hat nicht die Form SCHLÜSSEL = Wert, daher kann LSF sie nicht lesen.</translation>
    </message>
    <message>
        <source>%1 has no value, so LSF cannot use this line.</source>
        <translation>%1 hat keinen Wert, daher kann LSF diese Zeile nicht verwenden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; marks an empty cell in a table, and LSF may reject it here. Leave the line out instead.</source>
        <translation>„%1“ steht in Tabellen für eine leere Zelle; hier lehnt LSF es womöglich ab. Lassen Sie die Zeile weg.</translation>
    </message>
    <message>
        <source>This first line names no column, so LSF cannot read the table.</source>
        <translation>Diese erste Zeile nennt keine Spalte, daher kann LSF die Tabelle nicht lesen.</translation>
    </message>
    <message>
        <source>This row has too few cells (%1 of %2), so LSF cannot read it. Write - for an empty cell.</source>
        <translation>Diese Zeile hat zu wenige Zellen (%1 von %2), daher kann LSF sie nicht lesen. Schreiben Sie - für eine leere Zelle.</translation>
    </message>
    <message>
        <source>This row has too many cells (%1 instead of %2), so LSF cannot read it. Several names in one cell need parentheses.</source>
        <translation>Diese Zeile hat zu viele Zellen (%1 statt %2), daher kann LSF sie nicht lesen. Mehrere Namen in einer Zelle brauchen Klammern.</translation>
    </message>
    <message>
        <source>This ( is never closed, so LSF cannot tell the cells of the row apart.</source>
        <translation>Diese ( wird nie geschlossen, daher kann LSF die Zellen der Zeile nicht trennen.</translation>
    </message>
    <message>
        <source>The reference shows %1 only in the other form (table or KEY = value lines), so LSF may not read it.</source>
        <translation>Die Referenz zeigt %1 nur in der anderen Form (Tabelle oder Zeilen mit SCHLÜSSEL = Wert). LSF liest den Abschnitt daher womöglich nicht.</translation>
    </message>
    <message>
        <source>The file starts with a byte-order mark, which can hide the first section from LSF.</source>
        <translation>Die Datei beginnt mit einer Byte Order Mark (BOM), die den ersten Abschnitt vor LSF verbergen kann.</translation>
    </message>
    <message>
        <source>This text is not UTF-8. It does no harm here; ISO-8859-1 in the status bar may show it properly.</source>
        <translation>Dieser Text ist kein UTF-8. Das schadet hier nicht; mit ISO-8859-1 in der Statusleiste erscheint er vielleicht richtig.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a template placeholder, so it was not checked. LSF would take it literally.</source>
        <translation>„%1“ ist ein Platzhalter aus einer Vorlage und wurde nicht geprüft. LSF würde ihn wörtlich nehmen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is OpenLava or volclava syntax, which IBM LSF does not read that way.</source>
        <translation>„%1“ ist Syntax von OpenLava oder volclava, die IBM LSF so nicht versteht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is OpenLava or volclava syntax. IBM LSF needs a plain number, with #if time() for times.</source>
        <translation>„%1“ ist Syntax von OpenLava oder volclava. IBM LSF braucht eine einfache Zahl, und für Zeiten #if time().</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;, so this comment silences nothing.</source>
        <translation>Es gibt keine Regel „%1“, daher unterdrückt dieser Kommentar nichts.</translation>
    </message>
    <message>
        <source>This #if has no #endif, so LSF may reject the whole file.</source>
        <translation>Zu diesem #if fehlt das #endif, daher lehnt LSF womöglich die ganze Datei ab.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no #if, so LSF may reject the whole file.</source>
        <translation>Zu „%1“ fehlt das #if, daher lehnt LSF womöglich die ganze Datei ab.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; follows the #else of its block, so LSF may reject the whole file.</source>
        <translation>„%1“ folgt auf das #else seines Blocks, daher lehnt LSF womöglich die ganze Datei ab.</translation>
    </message>
    <message>
        <source>The text after the directive in &quot;%1&quot; is not a condition. Use #elif for one, or # for a comment.</source>
        <translation>Der Text hinter der Direktive in „%1“ ist keine Bedingung. Verwenden Sie #elif für eine Bedingung oder # für einen Kommentar.</translation>
    </message>
    <message>
        <source>LSF cannot read &quot;%1&quot; as a condition such as time(8:00-18:00). If it is a comment, put a blank after the #.</source>
        <translation>LSF kann „%1“ nicht als Bedingung wie time(8:00-18:00) lesen. Soll es ein Kommentar sein, setzen Sie ein Leerzeichen hinter das #.</translation>
    </message>
    <message>
        <source>This #if block holds only one of a section&apos;s Begin and End, so that section can be edited only as text.</source>
        <translation>Dieser #if-Block enthält von einem Abschnitt nur Begin oder nur End; der Abschnitt lässt sich daher nur als Text bearbeiten.</translation>
    </message>
    <message>
        <source>This branch is never active, so LSF never reads its lines.</source>
        <translation>Dieser Zweig greift zu keiner Zeit, LSF liest seine Zeilen also nie.</translation>
    </message>
    <message>
        <source>This branch is active for under 10 minutes at a time. LSF looks every 10 minutes and may miss it.</source>
        <translation>Dieser Zweig gilt jeweils weniger als 10 Minuten. LSF prüft alle 10 Minuten und kann ihn verpassen.</translation>
    </message>
    <message>
        <source>LSF cannot read &quot;%1&quot; as a time window. Write 8-18, 8:00-18:00 or 1:8:00-5:18:00.</source>
        <translation>LSF kann „%1“ nicht als Zeitfenster lesen. Schreiben Sie 8-18, 8:00-18:00 oder 1:8:00-5:18:00.</translation>
    </message>
    <message>
        <source>LSF rejects the time %1: days run from 0 to 6, hours from 0 to 23 and minutes from 0 to 59.</source>
        <translation>LSF lehnt die Zeit %1 ab: Tage gehen von 0 bis 6, Stunden von 0 bis 23 und Minuten von 0 bis 59.</translation>
    </message>
    <message>
        <source>LSF rejects the window %1, because its two ends are not written in the same form.</source>
        <translation>LSF lehnt das Zeitfenster %1 ab, weil Anfang und Ende nicht dieselbe Form haben.</translation>
    </message>
    <message>
        <source>LSF rejects the window &quot;%1&quot;, because it has blanks around its hyphen.</source>
        <translation>LSF lehnt das Zeitfenster „%1“ ab, weil am Bindestrich Leerzeichen stehen.</translation>
    </message>
    <message>
        <source>LSF rejects this list: %1 has no time zone, while other windows have one.</source>
        <translation>LSF lehnt diese Liste ab: %1 hat keine Zeitzone, andere Zeitfenster aber schon.</translation>
    </message>
    <message>
        <source>LSF rejects this list, because the windows %1 and %2 overlap.</source>
        <translation>LSF lehnt diese Liste ab, weil sich die Zeitfenster %1 und %2 überschneiden.</translation>
    </message>
    <message>
        <source>The window %1 ends before it begins on the same day. LSF either rejects it or keeps it open nearly all week.</source>
        <translation>Das Zeitfenster %1 endet am selben Tag vor seinem Anfang. LSF lehnt es entweder ab oder hält es fast die ganze Woche offen.</translation>
    </message>
    <message>
        <source>In %1, day 7 is Sunday, the same as day 0.</source>
        <translation>In %1 ist Tag 7 der Sonntag, genau wie Tag 0.</translation>
    </message>
    <message>
        <source>timeWindow() is not part of this value&apos;s syntax, and LSF may reject it. Write the windows alone.</source>
        <translation>timeWindow() gehört nicht zur Syntax dieses Werts, und LSF lehnt es womöglich ab. Schreiben Sie nur die Zeitfenster.</translation>
    </message>
    <message>
        <source>lsbedit does not know the time zone %1, and reads the window in cluster time.</source>
        <translation>lsbedit kennt die Zeitzone %1 nicht und liest das Zeitfenster in Clusterzeit.</translation>
    </message>
    <message>
        <source>#INCLUDE needs one path in double quotes, so LSF includes nothing here.</source>
        <translation>#INCLUDE braucht genau einen Pfad in doppelten Anführungszeichen, daher bindet LSF hier nichts ein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read on this machine, so its content was not checked. %2</source>
        <translation>„%1“ ist auf diesem Rechner nicht lesbar, der Inhalt wurde also nicht geprüft. %2</translation>
    </message>
    <message>
        <source>lsbedit looks for &quot;%1&quot; beside the including file. LSF may look elsewhere; an absolute path is safe.</source>
        <translation>lsbedit sucht „%1“ neben der einbindenden Datei. LSF sucht womöglich anderswo; sicher ist ein absoluter Pfad.</translation>
    </message>
    <message>
        <source>LSF rejects this name: it has %1 characters, and %2 are allowed.</source>
        <translation>LSF lehnt diesen Namen ab: Er hat %1 Zeichen, erlaubt sind %2.</translation>
    </message>
    <message>
        <source>LSF rejects the name &quot;%1&quot;: only ASCII letters, digits and %2 are allowed.</source>
        <translation>LSF lehnt den Namen „%1“ ab: Erlaubt sind nur ASCII-Buchstaben, Ziffern und %2.</translation>
    </message>
    <message>
        <source>LSF cannot read &quot;%1&quot;: %2 takes %3.</source>
        <translation>LSF kann „%1“ nicht lesen: %2 erwartet %3.</translation>
    </message>
    <message>
        <source>LSF counts %1 in %2 and may not read the unit in &quot;%3&quot;. Write a plain number.</source>
        <translation>LSF misst %1 in %2 und liest die Einheit in „%3“ womöglich nicht. Schreiben Sie nur die Zahl.</translation>
    </message>
    <message>
        <source>%1 is more than a host has, so this limits nothing.</source>
        <translation>%1 ist mehr, als ein Host hat, und begrenzt daher nichts.</translation>
    </message>
    <message>
        <source>%1 is over 2147483647, and may overflow in LSF.</source>
        <translation>%1 ist größer als 2147483647 und kann in LSF überlaufen.</translation>
    </message>
    <message>
        <source>LSF cannot read &quot;%1&quot;: %2 takes one of %3.</source>
        <translation>LSF kann „%1“ nicht lesen: %2 erwartet einen der Werte %3.</translation>
    </message>
    <message>
        <source>LSF cannot read &quot;%1&quot;: this key takes pairs such as [name,4].</source>
        <translation>LSF kann „%1“ nicht lesen: Dieser Schlüssel erwartet Paare wie [name,4].</translation>
    </message>
    <message>
        <source>LSF needs parentheses around the resources in a table cell.</source>
        <translation>In einer Tabellenzelle braucht LSF Klammern um die Ressourcen.</translation>
    </message>
    <message>
        <source>LSF rejects the resource name &quot;%1&quot;, because it holds the character %2.</source>
        <translation>LSF lehnt den Ressourcennamen „%1“ ab, weil er das Zeichen %2 enthält.</translation>
    </message>
    <message>
        <source>The hyphen in the resource name &quot;%1&quot; needs LSF 10.1 Fix Pack 16 or later.</source>
        <translation>Der Bindestrich im Ressourcennamen „%1“ setzt LSF 10.1 Fix Pack 16 oder neuer voraus.</translation>
    </message>
    <message>
        <source>LSF rejects this project name: it is longer than 511 characters.</source>
        <translation>LSF lehnt diesen Projektnamen ab: Er ist länger als 511 Zeichen.</translation>
    </message>
    <message>
        <source>This list only excludes, so it may match nothing. Start it with &quot;all&quot;.</source>
        <translation>Diese Liste enthält nur Ausschlüsse und erfasst daher womöglich nichts. Stellen Sie „all“ voran.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; excludes nothing: ~ needs a blank before it and its name directly after it.</source>
        <translation>„%1“ schließt nichts aus: Vor ~ gehört ein Leerzeichen, direkt dahinter der Name.</translation>
    </message>
    <message>
        <source>%1 is an old key. Current versions of LSF use %2.</source>
        <translation>%1 ist ein veralteter Schlüssel. Aktuelle LSF-Versionen verwenden %2.</translation>
    </message>
    <message>
        <source>LSF ignores this entry, because it has no %1.</source>
        <translation>LSF ignoriert diesen Eintrag, weil %1 fehlt.</translation>
    </message>
    <message>
        <source>LSF ignores this entry at the times of the week when it has no %1.</source>
        <translation>LSF ignoriert diesen Eintrag zu den Zeiten der Woche, in denen %1 fehlt.</translation>
    </message>
    <message>
        <source>The name %1 is used twice, so LSF may keep only one of the two entries.</source>
        <translation>Der Name %1 kommt zweimal vor, daher behält LSF womöglich nur einen der beiden Einträge.</translation>
    </message>
    <message>
        <source>LSF rejects an empty Limit section.</source>
        <translation>LSF lehnt einen leeren Limit-Abschnitt ab.</translation>
    </message>
    <message>
        <source>This table has no rows, so it sets nothing.</source>
        <translation>Diese Tabelle hat keine Zeilen und legt daher nichts fest.</translation>
    </message>
    <message>
        <source>%1 and %2 differ only in case. LSF may take them for one name and ignore this limit.</source>
        <translation>%1 und %2 unterscheiden sich nur in der Groß- und Kleinschreibung. LSF hält sie womöglich für denselben Namen und ignoriert dieses Limit.</translation>
    </message>
    <message>
        <source>LSF ignores this limit, because it caps nothing. Give it a resource such as SLOTS, JOBS or MEM.</source>
        <translation>LSF ignoriert dieses Limit, weil es nichts begrenzt. Ergänzen Sie eine Ressource wie SLOTS, JOBS oder MEM.</translation>
    </message>
    <message>
        <source>At some times of the week this limit has no resource, and caps nothing.</source>
        <translation>Zu manchen Zeiten der Woche hat dieses Limit keine Ressource und begrenzt nichts.</translation>
    </message>
    <message>
        <source>This limit names no users, queues, hosts, projects or applications, so it holds for the whole cluster.</source>
        <translation>Dieses Limit nennt keine Benutzer, Queues, Hosts, Projekte oder Anwendungen und gilt daher für den ganzen Cluster.</translation>
    </message>
    <message>
        <source>LSF does not allow %1 and %2 in one limit, and may ignore it. Keep one of them.</source>
        <translation>LSF erlaubt %1 und %2 nicht im selben Limit und ignoriert es womöglich. Behalten Sie nur einen der beiden Schlüssel.</translation>
    </message>
    <message>
        <source>The reference forbids %1 and %2 in one section, so LSF may ignore this table although no row fills both.</source>
        <translation>Die Referenz verbietet %1 und %2 im selben Abschnitt, daher ignoriert LSF diese Tabelle womöglich, obwohl keine Zeile beide füllt.</translation>
    </message>
    <message>
        <source>LSF ignores this whole limit: %1 in percent needs PER_HOST, and no HOSTS.</source>
        <translation>LSF ignoriert das ganze Limit: %1 in Prozent geht nur mit PER_HOST, nicht mit HOSTS.</translation>
    </message>
    <message>
        <source>LSF ignores this whole limit: SLOTS_PER_PROCESSOR needs PER_HOST, and no HOSTS.</source>
        <translation>LSF ignoriert das ganze Limit: SLOTS_PER_PROCESSOR geht nur mit PER_HOST, nicht mit HOSTS.</translation>
    </message>
    <message>
        <source>%1 does not work for &quot;all&quot; or a group that contains it, so it has no effect here.</source>
        <translation>%1 funktioniert nicht mit „all“ oder einer Gruppe, die es enthält, und ist hier wirkungslos.</translation>
    </message>
    <message>
        <source>%1 works only for users and queues. LSF ignores it beside %2.</source>
        <translation>%1 gilt nur für Benutzer und Queues. Zusammen mit %2 ignoriert LSF den Wert.</translation>
    </message>
    <message>
        <source>The reference does not list %1 as working with INELIGIBLE=Y, so waiting jobs may stay eligible.</source>
        <translation>Die Referenz nennt %1 nicht als kompatibel mit INELIGIBLE=Y, daher bleiben wartende Jobs womöglich startberechtigt.</translation>
    </message>
    <message>
        <source>%1 can never be reached: a tighter limit (%2) covers the same jobs with %3, and the tightest wins.</source>
        <translation>%1 wird nie erreicht: Ein strengeres Limit (%2) erfasst dieselben Jobs mit %3, und das strengste greift.</translation>
    </message>
    <message>
        <source>LSF ignores this pool: TYPE must be slots, hosts, resource[name] or package[slots=1:mem=1000], not &quot;%1&quot;.</source>
        <translation>LSF ignoriert diesen Pool: TYPE muss slots, hosts, resource[name] oder package[slots=1:mem=1000] sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>LSF ignores this pool: &quot;%1&quot; is not a share such as [class,10] or [class,25%].</source>
        <translation>LSF ignoriert diesen Pool: „%1“ ist kein Anteil wie [klasse,10] oder [klasse,25%].</translation>
    </message>
    <message>
        <source>LSF ignores this pool: the share of %1 is over 100%.</source>
        <translation>LSF ignoriert diesen Pool: Der Anteil von %1 liegt über 100 %.</translation>
    </message>
    <message>
        <source>The reference shows only whole percentages, so LSF may cut off or reject %1.</source>
        <translation>Die Referenz zeigt nur ganze Prozentwerte, daher schneidet LSF bei %1 womöglich die Nachkommastellen ab oder lehnt den Wert ab.</translation>
    </message>
    <message>
        <source>The service class %1 has two shares in this pool, and LSF may keep only one.</source>
        <translation>Die Serviceklasse %1 hat in diesem Pool zwei Anteile, und LSF behält womöglich nur einen.</translation>
    </message>
    <message>
        <source>The shares total more than 100%. That is legal, but the pool cannot meet them all at once.</source>
        <translation>Die Anteile ergeben mehr als 100 %. Das ist erlaubt, aber der Pool kann nicht alle zugleich erfüllen.</translation>
    </message>
    <message>
        <source>LSF cannot read &quot;%1&quot;. Loan policies are QUEUES[names], CLOSE_ON_DEMAND, DURATION[minutes] and IDLE_BUFFER[amount], each at most once.</source>
        <translation>LSF kann „%1“ nicht lesen. Ausleihregeln sind QUEUES[Namen], CLOSE_ON_DEMAND, DURATION[Minuten] und IDLE_BUFFER[Menge], jede höchstens einmal.</translation>
    </message>
    <message>
        <source>LSF lends nothing from this pool, because LOAN_POLICIES has no QUEUES[names].</source>
        <translation>LSF verleiht aus diesem Pool nichts, weil in LOAN_POLICIES die Angabe QUEUES[Namen] fehlt.</translation>
    </message>
    <message>
        <source>RETAIN is deprecated since LSF 10.1 Fix Pack 10. IDLE_BUFFER takes its place.</source>
        <translation>RETAIN ist seit LSF 10.1 Fix Pack 10 veraltet. An seine Stelle tritt IDLE_BUFFER.</translation>
    </message>
    <message>
        <source>%1 is no longer in the reference, and LSF may ignore it.</source>
        <translation>%1 steht nicht mehr in der Referenz, und LSF ignoriert es womöglich.</translation>
    </message>
    <message>
        <source>%1 changes while hosts run, but RES_SELECT is meant for fixed attributes.</source>
        <translation>%1 ändert sich im laufenden Betrieb, RES_SELECT ist aber für feste Eigenschaften gedacht.</translation>
    </message>
    <message>
        <source>Without USERS, every user may make these reservations.</source>
        <translation>Ohne USERS darf jeder Benutzer diese Reservierungen anlegen.</translation>
    </message>
    <message>
        <source>LSF cannot exclude remote hosts, and rejects &quot;%1&quot;.</source>
        <translation>LSF kann Remote-Hosts nicht ausschließen und lehnt „%1“ ab.</translation>
    </message>
    <message>
        <source>LSF needs a unique name for each power policy, and %1 is used twice.</source>
        <translation>LSF braucht für jede Energierichtlinie einen eindeutigen Namen, und %1 kommt zweimal vor.</translation>
    </message>
    <message>
        <source>LSF allows a host in one power policy only, but %1 is also in %2.</source>
        <translation>LSF erlaubt einen Host nur in einer Energierichtlinie, aber %1 steht auch in %2.</translation>
    </message>
    <message>
        <source>Without HOSTS, this policy covers all hosts that no other policy names, except management hosts.</source>
        <translation>Ohne HOSTS gilt diese Richtlinie für alle Hosts, die keine andere nennt, außer den Management-Hosts.</translation>
    </message>
    <message>
        <source>Without TIME_WINDOW, this policy is in force all week.</source>
        <translation>Ohne TIME_WINDOW gilt diese Richtlinie die ganze Woche.</translation>
    </message>
    <message>
        <source>%1 has no effect without a TIME_WINDOW.</source>
        <translation>%1 ist ohne TIME_WINDOW wirkungslos.</translation>
    </message>
    <message>
        <source>%1 counts minutes, and %2 minutes are longer than the time window.</source>
        <translation>%1 wird in Minuten angegeben, und %2 Minuten sind länger als das Zeitfenster.</translation>
    </message>
    <message>
        <source>a whole number of 0 or more, or !</source>
        <translation>eine ganze Zahl ab 0 oder „!“ für die CPU-Anzahl</translation>
    </message>
    <message>
        <source>a number of 0 or more, such as 2 or 0.5, or !</source>
        <translation>eine Zahl ab 0 (mit Punkt statt Komma) oder !</translation>
    </message>
    <message>
        <source>a whole number of 0 or more, or a whole percentage</source>
        <translation>eine ganze Zahl ab 0 oder einen ganzen Prozentwert</translation>
    </message>
    <message>
        <source>a whole number of minutes</source>
        <translation>eine ganze Zahl von Minuten</translation>
    </message>
    <message>
        <source>a whole number of 0 or more</source>
        <translation>eine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Caps what a set of jobs may use at once. Every limit that matches a job holds, so the tightest wins.</source>
        <translation>Begrenzt, was eine Gruppe von Jobs gleichzeitig nutzen darf. Jedes passende Limit gilt, also greift das strengste.</translation>
    </message>
    <message>
        <source>Guarantee pool</source>
        <translation>Garantiepool</translation>
    </message>
    <message>
        <source>Keeps slots, hosts, packages or licences free for service classes. A host joins the first pool that accepts it.</source>
        <translation>Hält Slots, Hosts, Pakete oder Lizenzen für Serviceklassen frei. Jeder Host gehört zum ersten Pool, zu dem er passt.</translation>
    </message>
    <message>
        <source>Reservation right</source>
        <translation>Reservierungsrecht</translation>
    </message>
    <message>
        <source>Lets users make advance reservations. It reserves nothing by itself.</source>
        <translation>Erlaubt Benutzern, Advance Reservations anzulegen. Der Eintrag selbst reserviert nichts.</translation>
    </message>
    <message>
        <source>Reservation usage</source>
        <translation>Ressourcenzählung</translation>
    </message>
    <message>
        <source>Says for each resource whether a job&apos;s request counts per job, per host or per task.</source>
        <translation>Legt je Ressource fest, ob die Anforderung eines Jobs pro Job, pro Host oder pro Task zählt.</translation>
    </message>
    <message>
        <source>Power policy</source>
        <translation>Energierichtlinie</translation>
    </message>
    <message>
        <source>Suspends idle hosts during a time window to save energy.</source>
        <translation>Versetzt freie Hosts in einem Zeitfenster in den Ruhezustand, um Energie zu sparen.</translation>
    </message>
    <message>
        <source>Host export</source>
        <translation>Host-Export</translation>
    </message>
    <message>
        <source>Leases hosts to other clusters. The values of this older section are not checked.</source>
        <translation>Verleiht Hosts an andere Cluster. Die Werte dieses älteren Abschnitts werden nicht geprüft.</translation>
    </message>
    <message>
        <source>Resource export</source>
        <translation>Ressourcen-Export</translation>
    </message>
    <message>
        <source>Leases a shared resource to other clusters. The values of this older section are not checked.</source>
        <translation>Verleiht eine Shared Resource an andere Cluster. Die Werte dieses älteren Abschnitts werden nicht geprüft.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>kein Limit</translation>
    </message>
    <message>
        <source>required</source>
        <translation>Pflichtangabe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
    <message>
        <source>Licence projects</source>
        <translation>Lizenzprojekte</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>Time windows</source>
        <translation>Zeitfenster</translation>
    </message>
    <message>
        <source>all users</source>
        <translation>alle Benutzer</translation>
    </message>
    <message>
        <source>all queues</source>
        <translation>alle Queues</translation>
    </message>
    <message>
        <source>all projects</source>
        <translation>alle Projekte</translation>
    </message>
    <message>
        <source>any application</source>
        <translation>jede Anwendung</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>What blimits calls this limit: up to 40 letters, digits, _ and -. A table row may go without.</source>
        <translation>Der Name des Limits in blimits: bis zu 40 Buchstaben, Ziffern, _ und -. In Tabellen darf er fehlen.</translation>
    </message>
    <message>
        <source>These users and user groups share one counter.</source>
        <translation>Die Menge gilt für diese Benutzer und Gruppen gemeinsam.</translation>
    </message>
    <message>
        <source>Each of these users, and each member of these groups, gets the full amount.</source>
        <translation>Die Menge gilt einzeln für jeden dieser Benutzer und jedes Mitglied dieser Gruppen.</translation>
    </message>
    <message>
        <source>The jobs in these queues share one counter.</source>
        <translation>Die Menge gilt für diese Queues gemeinsam.</translation>
    </message>
    <message>
        <source>Each of these queues gets the full amount.</source>
        <translation>Die Menge gilt einzeln für jede dieser Queues.</translation>
    </message>
    <message>
        <source>These hosts and host groups share one counter.</source>
        <translation>Die Menge gilt für diese Hosts und Hostgruppen gemeinsam.</translation>
    </message>
    <message>
        <source>The amount holds on each of these hosts, and on each member of these groups.</source>
        <translation>Die Menge gilt einzeln für jeden dieser Hosts und jedes Mitglied dieser Gruppen.</translation>
    </message>
    <message>
        <source>The jobs of these projects (bsub -P) share one counter.</source>
        <translation>Die Menge gilt für diese Projekte (bsub -P) gemeinsam.</translation>
    </message>
    <message>
        <source>Each of these projects (bsub -P) gets the full amount.</source>
        <translation>Die Menge gilt einzeln für jedes dieser Projekte (bsub -P).</translation>
    </message>
    <message>
        <source>The jobs of these License Scheduler projects (bsub -Lp) share one counter.</source>
        <translation>Die Menge gilt für diese Projekte des License Scheduler (bsub -Lp) gemeinsam.</translation>
    </message>
    <message>
        <source>Each of these License Scheduler projects (bsub -Lp) gets the full amount.</source>
        <translation>Die Menge gilt einzeln für jedes dieser Projekte des License Scheduler (bsub -Lp).</translation>
    </message>
    <message>
        <source>The jobs with these application profiles (bsub -app) share one counter.</source>
        <translation>Die Menge gilt für diese Anwendungsprofile (bsub -app) gemeinsam.</translation>
    </message>
    <message>
        <source>Each of these application profiles (bsub -app) gets the full amount.</source>
        <translation>Die Menge gilt einzeln für jedes dieser Anwendungsprofile (bsub -app).</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Slots</translation>
    </message>
    <message>
        <source>Job slots in use at once. 0 lets no job start; ! is as many as the host has CPUs.</source>
        <translation>Gleichzeitig belegte Job-Slots. 0 lässt keinen Job starten; ! steht für die CPU-Anzahl des Hosts.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Jobs that run, are suspended or hold reserved slots, however many slots each takes.</source>
        <translation>Jobs, die laufen, angehalten sind oder Slots reserviert haben, egal wie viele Slots jeder belegt.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Memory that the jobs declare in rusage. A percentage is of each host&apos;s memory and needs PER_HOST.</source>
        <translation>Speicher, den die Jobs in rusage angeben. Ein Prozentwert bezieht sich auf den Speicher des jeweiligen Hosts und braucht PER_HOST.</translation>
    </message>
    <message>
        <source>Swap space</source>
        <translation>Swap</translation>
    </message>
    <message>
        <source>Swap space that the jobs declare in rusage. A percentage needs PER_HOST.</source>
        <translation>Swap, den die Jobs in rusage angeben. Ein Prozentwert braucht PER_HOST.</translation>
    </message>
    <message>
        <source>Temporary space</source>
        <translation>Platz in /tmp</translation>
    </message>
    <message>
        <source>Space in /tmp that the jobs declare in rusage. A percentage needs PER_HOST.</source>
        <translation>Platz in /tmp, den die Jobs in rusage angeben. Ein Prozentwert braucht PER_HOST.</translation>
    </message>
    <message>
        <source>Slots per CPU</source>
        <translation>Slots pro CPU</translation>
    </message>
    <message>
        <source>Multiplied by each host&apos;s CPUs and rounded up, so fractions work. Needs PER_HOST.</source>
        <translation>Wird mit den CPUs jedes Hosts multipliziert und aufgerundet, Bruchteile sind also möglich. Braucht PER_HOST.</translation>
    </message>
    <message>
        <source>Shared resources</source>
        <translation>Shared Resources</translation>
    </message>
    <message>
        <source>Your own numeric resources, such as licences, as far as jobs declare them in rusage.</source>
        <translation>Selbst definierte numerische Ressourcen wie Lizenzen oder GPUs, soweit Jobs sie in rusage angeben.</translation>
    </message>
    <message>
        <source>Jobs per cycle</source>
        <translation>Jobs pro Zyklus</translation>
    </message>
    <message>
        <source>Pending jobs that the scheduler looks at in one cycle. Works only for named users and queues.</source>
        <translation>So viele wartende Jobs prüft der Scheduler pro Zyklus. Gilt nur für namentlich genannte Benutzer und Queues.</translation>
    </message>
    <message>
        <source>Jobs per cycle (old)</source>
        <translation>Jobs pro Zyklus (alt)</translation>
    </message>
    <message>
        <source>The old name of ELIGIBLE_PEND_JOBS.</source>
        <translation>Der alte Name von ELIGIBLE_PEND_JOBS.</translation>
    </message>
    <message>
        <source>Licences (old)</source>
        <translation>Lizenzen (alt)</translation>
    </message>
    <message>
        <source>An old key. RESOURCE does the same today.</source>
        <translation>Ein veralteter Schlüssel. Heute leistet RESOURCE dasselbe.</translation>
    </message>
    <message>
        <source>Wait as ineligible</source>
        <translation>Wartende Jobs als nicht startberechtigt werten</translation>
    </message>
    <message>
        <source>A job that this limit holds back counts as ineligible, and gains no priority while it waits.</source>
        <translation>Ein Job, den dieses Limit zurückhält, gilt als nicht startberechtigt (ineligible) und gewinnt beim Warten keine Priorität.</translation>
    </message>
    <message>
        <source>What bresources calls this pool.</source>
        <translation>Der Name des Pools in bresources.</translation>
    </message>
    <message>
        <source>The unit of the pool: slots, whole hosts, packages of slots and memory on one host, or a licence.</source>
        <translation>Die Einheit des Pools: Slots, ganze Hosts, Pakete aus Slots und Speicher auf einem Host oder eine Lizenz.</translation>
    </message>
    <message>
        <source>The hosts and host groups of the pool. Without it, the pool leaves no host to later pools.</source>
        <translation>Die Hosts und Hostgruppen des Pools. Ohne Angabe lässt der Pool nachfolgenden Pools keinen Host übrig.</translation>
    </message>
    <message>
        <source>Host filter</source>
        <translation>Hostfilter</translation>
    </message>
    <message>
        <source>A selection string that narrows the hosts by fixed attributes, such as type==X86_64.</source>
        <translation>Ein Auswahlausdruck, der die Hosts nach festen Eigenschaften einschränkt, etwa type==X86_64.</translation>
    </message>
    <message>
        <source>no filter</source>
        <translation>kein Filter</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>What each service class is guaranteed, as a number or a percentage. What rounding leaves over goes to the first ones.</source>
        <translation>Die Garantie jeder Serviceklasse, als Zahl oder in Prozent. Der Rundungsrest wird von oben nach unten verteilt.</translation>
    </message>
    <message>
        <source>Lending</source>
        <translation>Ausleihe</translation>
    </message>
    <message>
        <source>Which queues may borrow guaranteed resources while they are idle. A queue with ! is exempt from run time and buffer.</source>
        <translation>Diese Queues dürfen ungenutzte Garantien ausleihen. Für eine Queue mit ! gelten Höchstlaufzeit und Reserve nicht.</translation>
    </message>
    <message>
        <source>no lending</source>
        <translation>keine Ausleihe</translation>
    </message>
    <message>
        <source>Administrators</source>
        <translation>Administratoren</translation>
    </message>
    <message>
        <source>Users and groups who may change this pool with bconf.</source>
        <translation>Benutzer und Gruppen, die diesen Pool mit bconf ändern dürfen.</translation>
    </message>
    <message>
        <source>cluster administrators only</source>
        <translation>nur Cluster-Administratoren</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Free text that bresources shows.</source>
        <translation>Freier Text, den bresources anzeigt.</translation>
    </message>
    <message>
        <source>Slots per host (old)</source>
        <translation>Slots pro Host (alt)</translation>
    </message>
    <message>
        <source>An old key that capped the slots which each host gives to the pool.</source>
        <translation>Ein veralteter Schlüssel, der begrenzte, wie viele Slots jeder Host zum Pool beiträgt.</translation>
    </message>
    <message>
        <source>The name of this right: up to 40 letters, digits, _ and -.</source>
        <translation>Der Name dieses Rechts: bis zu 40 Buchstaben, Ziffern, _ und -.</translation>
    </message>
    <message>
        <source>Who may reserve with brsvadd. Administrators always may.</source>
        <translation>Diese Benutzer dürfen mit brsvadd reservieren. Administratoren dürfen es immer.</translation>
    </message>
    <message>
        <source>What they may reserve. allremote and all@cluster mean hosts leased from other clusters.</source>
        <translation>Diese Hosts dürfen reserviert werden. allremote und all@cluster stehen für Hosts, die von anderen Clustern geliehen sind.</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>One of your own numeric resources, or mem, swp or tmp.</source>
        <translation>Eine Ihrer eigenen numerischen Ressourcen oder mem, swp oder tmp.</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Zählweise</translation>
    </message>
    <message>
        <source>Whether the requested amount is taken once per job, on each host, or for each task.</source>
        <translation>Legt fest, ob die angeforderte Menge einmal pro Job, auf jedem Host oder für jeden Task belegt wird.</translation>
    </message>
    <message>
        <source>the cluster&apos;s default</source>
        <translation>Standard des Clusters</translation>
    </message>
    <message>
        <source>Hold while pending</source>
        <translation>Vorab reservieren</translation>
    </message>
    <message>
        <source>A pending job keeps this resource while it waits for others. Its queue needs RESOURCE_RESERVE.</source>
        <translation>Ein wartender Job behält diese Ressource, während er auf andere wartet. Seine Queue braucht RESOURCE_RESERVE.</translation>
    </message>
    <message>
        <source>A unique name of up to 60 letters, digits, _, - and full stops.</source>
        <translation>Ein eindeutiger Name aus bis zu 60 Buchstaben, Ziffern, _, - und Punkten.</translation>
    </message>
    <message>
        <source>Hosts, groups, partitions or compute units to suspend. A host can be in one policy only.</source>
        <translation>Hosts, Gruppen, Partitionen oder Compute Units, die ruhen dürfen. Ein Host darf nur in einer Richtlinie stehen.</translation>
    </message>
    <message>
        <source>Idle for at least</source>
        <translation>Ruhezustand nach</translation>
    </message>
    <message>
        <source>Minutes, not seconds, that a host must be idle before it is suspended. Needs a time window.</source>
        <translation>So viele Minuten muss ein Host frei sein, bevor er in den Ruhezustand geht. Wirkt nur mit einem Zeitfenster.</translation>
    </message>
    <message>
        <source>Time between changes</source>
        <translation>Mindestzeit je Zustand</translation>
    </message>
    <message>
        <source>Minutes, not seconds, that must pass between two changes of a host&apos;s power state. Needs a time window.</source>
        <translation>So viele Minuten müssen zwischen Ausschalten und Einschalten eines Hosts liegen. Wirkt nur mit einem Zeitfenster.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>#if blocks or parentheses are nested deeper than the limit of %1 levels.</source>
        <translation>#if-Blöcke oder Klammern sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>%1 (table)</source>
        <translation>%1 (Tabelle)</translation>
    </message>
    <message>
        <source>%1 (no name)</source>
        <translation>%1 (ohne Namen)</translation>
    </message>
    <message>
        <source>(row without a name)</source>
        <translation>(Zeile ohne Namen)</translation>
    </message>
    <message>
        <source>#INCLUDE is nested deeper than the limit of %1 levels.</source>
        <translation>#INCLUDE ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>The file or its folder does not exist.</source>
        <translation>Die Datei oder ihr Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>Permission denied.</source>
        <translation>Keine Berechtigung.</translation>
    </message>
    <message>
        <source>The file system is read-only.</source>
        <translation>Das Dateisystem ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Das ist ein Ordner.</translation>
    </message>
    <message>
        <source>It is a device or a pipe, not a file.</source>
        <translation>Das ist ein Gerät oder eine Pipe, keine Datei.</translation>
    </message>
    <message>
        <source>The disk is full, or your quota is used up.</source>
        <translation>Der Datenträger ist voll oder Ihre Quota ist erschöpft.</translation>
    </message>
    <message>
        <source>The size is over the limit of %1 MiB, each inclusion counted.</source>
        <translation>Die Datei ist samt Einbindungen größer als die erlaubten %1 MiB.</translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <translation>Das System meldet: %1.</translation>
    </message>
    <message>
        <source>Cannot save %1. The file is read-only: you have no permission to write it.</source>
        <translation>%1 kann nicht gespeichert werden. Die Datei ist schreibgeschützt: Ihnen fehlt die Berechtigung zum Schreiben.</translation>
    </message>
    <message>
        <source>Cannot save %1. %2</source>
        <translation>%1 kann nicht gespeichert werden. %2</translation>
    </message>
    <message>
        <source>%1 was changed on disk in the meantime, and was not overwritten.</source>
        <translation>%1 wurde inzwischen auf dem Datenträger geändert und deshalb nicht überschrieben.</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>Kein Treffer für diesen Filter.</translation>
    </message>
    <message>
        <source>ISO-8859-1 has no such character. Switch to UTF-8 in the status bar to type it.</source>
        <translation>Dieses Zeichen gibt es in ISO-8859-1 nicht. Schalten Sie in der Statusleiste auf UTF-8 um.</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 erwartet %2.</translation>
    </message>
    <message>
        <source>&amp;Widen the entry</source>
        <translation>Eintrag aus&amp;weiten</translation>
    </message>
    <message>
        <source>&amp;Delete the entry</source>
        <translation>Eintrag &amp;löschen</translation>
    </message>
    <message>
        <source>Delete entry</source>
        <translation>Eintrag löschen</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Comment above the entry</source>
        <translation>Kommentar über dem Eintrag</translation>
    </message>
    <message>
        <source>&amp;Comment</source>
        <translation>&amp;Kommentar</translation>
    </message>
    <message>
        <source>Comment in %1</source>
        <translation>Kommentar in %1</translation>
    </message>
    <message>
        <source>Edit comment</source>
        <translation>Kommentar bearbeiten</translation>
    </message>
    <message>
        <source>Holds %1.</source>
        <translation>Gilt %1.</translation>
    </message>
    <message>
        <source>That branch is no longer there.</source>
        <translation>Diesen Zweig gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>Set a value first.</source>
        <translation>Setzen Sie zuerst einen Wert.</translation>
    </message>
    <message>
        <source>Add branch</source>
        <translation>Zweig hinzufügen</translation>
    </message>
    <message>
        <source>not set (%1)</source>
        <translation>nicht gesetzt (%1)</translation>
    </message>
    <message>
        <source>yes (Y)</source>
        <translation>ja (Y)</translation>
    </message>
    <message>
        <source>no (N)</source>
        <translation>nein (N)</translation>
    </message>
    <message>
        <source>once per job (PER_JOB)</source>
        <translation>einmal pro Job (PER_JOB)</translation>
    </message>
    <message>
        <source>on each host (PER_HOST)</source>
        <translation>auf jedem Host (PER_HOST)</translation>
    </message>
    <message>
        <source>for each task (PER_TASK)</source>
        <translation>für jeden Task (PER_TASK)</translation>
    </message>
    <message>
        <source>&amp;Limit</source>
        <translation>&amp;Limit</translation>
    </message>
    <message>
        <source>&amp;Table of limits</source>
        <translation>&amp;Tabelle mit Limits</translation>
    </message>
    <message>
        <source>&amp;Guarantee pool</source>
        <translation>&amp;Garantiepool</translation>
    </message>
    <message>
        <source>&amp;Reservation right</source>
        <translation>&amp;Reservierungsrecht</translation>
    </message>
    <message>
        <source>Reservation &amp;usage</source>
        <translation>Ressourcen&amp;zählung</translation>
    </message>
    <message>
        <source>&amp;Power policy</source>
        <translation>&amp;Energierichtlinie</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;row</source>
        <translation>&amp;Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate entry</source>
        <translation>Eintrag duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Move u&amp;p</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move entry</source>
        <translation>Eintrag verschieben</translation>
    </message>
    <message>
        <source>Move dow&amp;n</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Uncomment</source>
        <translation>Einkommentieren</translation>
    </message>
    <message>
        <source>Comment out</source>
        <translation>Auskommentieren</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Un&amp;comment</source>
        <translation>Ein&amp;kommentieren</translation>
    </message>
    <message>
        <source>&amp;Comment out</source>
        <translation>Aus&amp;kommentieren</translation>
    </message>
    <message>
        <source>Also set, and editable in the text:</source>
        <translation>Außerdem gesetzt und im Text zu bearbeiten:</translation>
    </message>
    <message>
        <source>LSF ignores this limit.</source>
        <translation>LSF ignoriert dieses Limit.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Exclude or include</source>
        <translation>&amp;Ausschließen oder einbeziehen</translation>
    </message>
    <message>
        <source>&amp;Exempt, or end the exemption</source>
        <translation>&amp;Befreiung von Höchstlaufzeit und Reserve umschalten</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Add a service class</source>
        <translation>Serviceklasse hinzufügen</translation>
    </message>
    <message>
        <source>Add a resource</source>
        <translation>Ressource hinzufügen</translation>
    </message>
    <message>
        <source>Service class</source>
        <translation>Serviceklasse</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Each row needs a name and a whole number.</source>
        <translation>Geben Sie in jeder Zeile einen Namen und eine ganze Zahl an.</translation>
    </message>
    <message>
        <source>A name cannot hold blanks, commas or brackets.</source>
        <translation>Ein Name darf keine Leerzeichen, Kommas oder eckigen Klammern enthalten.</translation>
    </message>
    <message>
        <source>slots</source>
        <translation>Slots</translation>
    </message>
    <message>
        <source>whole hosts</source>
        <translation>ganze Hosts</translation>
    </message>
    <message>
        <source>packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Name of the licence</source>
        <translation>Name der Lizenz</translation>
    </message>
    <message>
        <source>Slots per package</source>
        <translation>Slots pro Paket</translation>
    </message>
    <message>
        <source>Memory per package</source>
        <translation>Speicher pro Paket</translation>
    </message>
    <message>
        <source>Give the name of one licence.</source>
        <translation>Geben Sie den Namen genau einer Lizenz an.</translation>
    </message>
    <message>
        <source>A package needs a whole number of slots, of memory or of both.</source>
        <translation>Ein Paket braucht eine ganze Zahl für Slots, für Speicher oder für beides.</translation>
    </message>
    <message>
        <source>Longest run time in minutes</source>
        <translation>Höchstlaufzeit in Minuten</translation>
    </message>
    <message>
        <source>Keep idle (number or %)</source>
        <translation>Reserve (Zahl oder %)</translation>
    </message>
    <message>
        <source>queues that may borrow</source>
        <translation>Queues, die ausleihen dürfen</translation>
    </message>
    <message>
        <source>The run time is whole minutes, the buffer a whole number or up to 100%, and queue names have no brackets.</source>
        <translation>Geben Sie die Höchstlaufzeit in ganzen Minuten an, die Reserve als ganze Zahl oder mit höchstens 100 %. Queue-Namen dürfen keine eckigen Klammern enthalten.</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>How %1 are counted</source>
        <translation>Zählweise für %1</translation>
    </message>
    <message>
        <source>together</source>
        <translation>gemeinsam</translation>
    </message>
    <message>
        <source>each</source>
        <translation>einzeln</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>cluster time</source>
        <translation>Clusterzeit</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Not written to the file. %1</source>
        <translation>Nicht in die Datei geschrieben. %1</translation>
    </message>
    <message>
        <source>That finding is no longer there.</source>
        <translation>Dieser Befund besteht nicht mehr.</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Datei %1 suchen</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Datei suchen…</translation>
    </message>
    <message>
        <source>Show the other place</source>
        <translation>Andere Stelle zeigen</translation>
    </message>
    <message>
        <source>Allow it here</source>
        <translation>Hier zulassen</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>%1 zulassen</translation>
    </message>
    <message>
        <source>No findings to show.</source>
        <translation>Keine Befunde anzuzeigen.</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>All c&amp;olumns</source>
        <translation>Alle &amp;Spalten</translation>
    </message>
    <message>
        <source>C&amp;lear the cell</source>
        <translation>Zelle l&amp;eeren</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß- und Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Whole words only</source>
        <translation>Nur ganze Wörter</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Suche schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Kein Treffer.</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation>
            <numerusform>%n Treffer ersetzt.</numerusform>
            <numerusform>%n Treffer ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Delete text</source>
        <translation>Text löschen</translation>
    </message>
    <message>
        <source>Insert text</source>
        <translation>Text einfügen</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>Text der Datei</translation>
    </message>
    <message>
        <source>F6 leaves the text.</source>
        <translation>F6 verlässt den Text.</translation>
    </message>
    <message>
        <source>Toggle comment</source>
        <translation>Kommentar umschalten</translation>
    </message>
    <message>
        <source>There is no quick fix for this line.</source>
        <translation>Für diese Zeile gibt es keine Korrektur.</translation>
    </message>
    <message>
        <source>A byte or character that cannot be shown. It stays in the file as it is.</source>
        <translation>Ein Byte oder Zeichen, das sich nicht anzeigen lässt. Es bleibt unverändert in der Datei.</translation>
    </message>
    <message>
        <source>Open the included file</source>
        <translation>Eingebundene Datei öffnen</translation>
    </message>
    <message>
        <source>File on display</source>
        <translation>Angezeigte Datei</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>Zeile:</translation>
    </message>
    <message>
        <source>Write a time of day as 8 or 8:30.</source>
        <translation>Geben Sie die Uhrzeit als 8 oder 8:30 ein.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>idle hosts sleep</source>
        <translation>freie Hosts ruhen</translation>
    </message>
    <message>
        <source>may reserve</source>
        <translation>Reservieren erlaubt</translation>
    </message>
    <message>
        <source>suspends %1</source>
        <translation>Ruhezustand für %1</translation>
    </message>
    <message>
        <source>%1 may reserve</source>
        <translation>reservierbar für %1</translation>
    </message>
    <message>
        <source>ignored by LSF</source>
        <translation>von LSF ignoriert</translation>
    </message>
    <message>
        <source>active</source>
        <translation>aktiv</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>These times cannot be changed here. Edit them in the form or the text.</source>
        <translation>Diese Zeiten lassen sich hier nicht ändern. Bearbeiten Sie sie im Formular oder im Text.</translation>
    </message>
    <message>
        <source>The cluster&apos;s time zone</source>
        <translation>Die Zeitzone des Clusters</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export the week as PNG or PDF</source>
        <translation>Die Woche als PNG oder PDF exportieren</translation>
    </message>
    <message>
        <source>Nothing changes.</source>
        <translation>Keine Wechsel.</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>%1 (with unsaved changes)</source>
        <translation>%1 (mit ungespeicherten Änderungen)</translation>
    </message>
    <message>
        <source>%1 (filtered)</source>
        <translation>%1 (gefiltert)</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>There are too many entries for one image. Filter them, or export a PDF.</source>
        <translation>Für ein Bild sind es zu viele Einträge. Filtern Sie oder exportieren Sie ein PDF.</translation>
    </message>
    <message>
        <source>LSF evaluates #if every 10 minutes, so a change can come that much late. We assume that a zone abbreviation is one fixed offset all year, and that a window&apos;s end is not part of it.</source>
        <translation>LSF wertet #if nur alle 10 Minuten aus, Wechsel können sich also verzögern. Wir nehmen an, dass ein Zeitzonenkürzel ganzjährig fest ist und das Ende eines Zeitfensters nicht mehr dazugehört.</translation>
    </message>
    <message>
        <source>The clocks change this week.</source>
        <translation>In dieser Woche wird die Uhr umgestellt.</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>The arrow keys choose a block. The context menu lists the keys that change it.</source>
        <translation>Wählen Sie mit den Pfeiltasten einen Zeitraum. Die Tasten zum Ändern stehen im Kontextmenü.</translation>
    </message>
    <message>
        <source>Show the finding</source>
        <translation>Befund zeigen</translation>
    </message>
    <message>
        <source>15 minutes earlier</source>
        <translation>15 Minuten früher</translation>
    </message>
    <message>
        <source>15 minutes later</source>
        <translation>15 Minuten später</translation>
    </message>
    <message>
        <source>A day earlier</source>
        <translation>Einen Tag früher</translation>
    </message>
    <message>
        <source>A day later</source>
        <translation>Einen Tag später</translation>
    </message>
    <message>
        <source>Begin earlier</source>
        <translation>Früher beginnen</translation>
    </message>
    <message>
        <source>Begin later</source>
        <translation>Später beginnen</translation>
    </message>
    <message>
        <source>End earlier</source>
        <translation>Früher enden</translation>
    </message>
    <message>
        <source>End later</source>
        <translation>Später enden</translation>
    </message>
    <message>
        <source>Add an hour at the chosen moment</source>
        <translation>Eine Stunde zum gewählten Zeitpunkt hinzufügen</translation>
    </message>
    <message>
        <source>Remove only this day</source>
        <translation>Nur diesen Tag entfernen</translation>
    </message>
    <message>
        <source>Weekday</source>
        <translation>Wochentag</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>distribute needs the pool&apos;s size: --size N.</source>
        <translation>distribute braucht die Größe des Pools: --size N.</translation>
    </message>
    <message>
        <source>--size takes a whole number from 0 to %1, not &quot;%2&quot;.</source>
        <translation>--size erwartet eine ganze Zahl von 0 bis %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>Guaranteed: %1 of %2.</source>
        <translation>Garantiert: %1 von %2.</translation>
    </message>
    <message>
        <source>Overcommitted by %1.</source>
        <translation>Um %1 überbucht.</translation>
    </message>
    <message>
        <source>--size N DISTRIBUTION</source>
        <translation>--size N DISTRIBUTION</translation>
    </message>
    <message>
        <source>Work out what each service class gets of a pool.</source>
        <translation>Berechnet, was jede Serviceklasse von einem Pool bekommt.</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>There are no shares. Write them as [class,10] or [class,25%].</source>
        <translation>Es gibt keine Anteile. Schreiben Sie sie als [klasse,10] oder [klasse,25%].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a share such as [class,10] or [class,25%].</source>
        <translation>„%1“ ist kein Anteil wie [klasse,10] oder [klasse,25%].</translation>
    </message>
    <message>
        <source>The share of %1 is over 100%.</source>
        <translation>Der Anteil von %1 liegt über 100 %.</translation>
    </message>
    <message>
        <source>The share of %1 is too large.</source>
        <translation>Der Anteil von %1 ist zu groß.</translation>
    </message>
    <message>
        <source>Each class gets its fixed number, %1 in all.</source>
        <translation>Jede Klasse bekommt ihre feste Zahl, zusammen %1.</translation>
    </message>
    <message>
        <source>1. Each percentage is rounded down: %1.</source>
        <translation>1. Jeder Prozentanteil wird abgerundet: %1.</translation>
    </message>
    <message>
        <source>2. Together they are due %1 × %2 → %3, which leaves a remainder of %4.</source>
        <translation>2. Zusammen stehen ihnen %1 × %2 → %3 zu, es bleibt ein Rest von %4.</translation>
    </message>
    <message>
        <source>3. It goes one each to the first percentages, in the order written: %1.</source>
        <translation>3. Er wird einzeln von oben nach unten verteilt: %1.</translation>
    </message>
    <message>
        <source>Our assumption: IBM does not say how numbers and percentages mix. We take percentages of the whole pool.</source>
        <translation>Unsere Annahme: IBM sagt nicht, wie Zahlen und Prozente zusammenwirken. Wir beziehen Prozente auf den ganzen Pool.</translation>
    </message>
    <message>
        <source>Our assumption: IBM does not say what happens to guarantees beyond the pool&apos;s size. We do not scale them down.</source>
        <translation>Unsere Annahme: IBM sagt nicht, was mit Garantien über die Poolgröße hinaus geschieht. Wir kürzen sie nicht.</translation>
    </message>
    <message>
        <source>Our assumption: LSF reads the fraction in a percentage.</source>
        <translation>Unsere Annahme: LSF liest die Nachkommastellen eines Prozentwerts.</translation>
    </message>
    <message>
        <source>The share cannot move there.</source>
        <translation>Dorthin lässt sich der Anteil nicht verschieben.</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Alles kopieren</translation>
    </message>
    <message>
        <source>The pool as a bar</source>
        <translation>Der Pool als Balken</translation>
    </message>
    <message>
        <source>This is the size that you entered. It is kept in your settings, not in the file.</source>
        <translation>Diese Größe haben Sie eingegeben. Sie steht in Ihren Einstellungen, nicht in der Datei.</translation>
    </message>
    <message>
        <source>Our assumption: packages are counted on each host, and then added up.</source>
        <translation>Unsere Annahme: Pakete werden auf jedem Host gezählt und dann addiert.</translation>
    </message>
    <message>
        <source>Add a guarantee pool</source>
        <translation>Garantiepool hinzufügen</translation>
    </message>
    <message>
        <source>Reorder shares</source>
        <translation>Anteile umordnen</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>licences (%1)</source>
        <translation>Lizenzen (%1)</translation>
    </message>
    <message>
        <source>packages (%1)</source>
        <translation>Pakete (%1)</translation>
    </message>
    <message>
        <source>Slots each</source>
        <translation>Slots je Host</translation>
    </message>
    <message>
        <source>Memory each</source>
        <translation>Speicher je Host</translation>
    </message>
    <message>
        <source>%1 was changed on disk and has been reloaded.</source>
        <translation>%1 wurde auf dem Datenträger geändert und neu geladen.</translation>
    </message>
    <message>
        <source>Restore the previous version</source>
        <translation>Vorherige Version wiederherstellen</translation>
    </message>
    <message>
        <source>This is the version from before the last save. Save to put it back on disk.</source>
        <translation>Das ist die Version vor dem letzten Speichern. Speichern Sie, um sie zurückzuschreiben.</translation>
    </message>
    <message>
        <source>lsbedit has no earlier version of %1.</source>
        <translation>lsbedit hat keine frühere Version von %1.</translation>
    </message>
    <message>
        <source>Restore the &amp;version before the last save</source>
        <translation>&amp;Version vor dem letzten Speichern wiederherstellen</translation>
    </message>
    <message>
        <source>Read-only: %1. You can edit, but only save under another name.</source>
        <translation>Schreibgeschützt: %1. Änderungen lassen sich nur unter einem anderen Namen speichern.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>%1 was changed on disk, and you have unsaved edits.</source>
        <translation>%1 wurde auf dem Datenträger geändert, und Sie haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine Fassung behalten</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Saving creates it again.</source>
        <translation>%1 liegt nicht mehr auf dem Datenträger. Speichern legt die Datei neu an.</translation>
    </message>
    <message>
        <source>There are unsaved edits to %1 from %2.</source>
        <translation>Es gibt ungespeicherte Änderungen an %1 vom %2.</translation>
    </message>
    <message>
        <source>Restore them</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Copy the commands that make LSF read the file</source>
        <translation>Die Befehle kopieren, mit denen LSF die Datei einliest</translation>
    </message>
    <message numerus="yes">
        <source>Saved with %n error(s).</source>
        <translation>
            <numerusform>Mit %n Fehler gespeichert.</numerusform>
            <numerusform>Mit %n Fehlern gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved. To apply it:</source>
        <translation>Gespeichert. Zum Aktivieren:</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 neu laden</translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash: %1 cannot be written.</source>
        <translation>Nach einem Absturz wären ungespeicherte Änderungen verloren: In %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Restore the draft</source>
        <translation>Entwurf wiederherstellen</translation>
    </message>
    <message>
        <source>No line end</source>
        <translation>Kein Zeilenende</translation>
    </message>
    <message>
        <source>No line differs.</source>
        <translation>Keine geänderten Zeilen.</translation>
    </message>
    <message>
        <source>Review changes</source>
        <translation>Änderungen prüfen</translation>
    </message>
    <message>
        <source>Changed lines</source>
        <translation>Geänderte Zeilen</translation>
    </message>
    <message>
        <source>--cluster takes a folder, and %1 is none.</source>
        <translation>--cluster erwartet einen Ordner, und %1 ist keiner.</translation>
    </message>
    <message>
        <source>List the limits on a job. Each of its options may be left out.</source>
        <translation>Listet die Limits für einen Job auf. Alle Angaben zum Job sind optional.</translation>
    </message>
    <message>
        <source>OLD NEW</source>
        <translation>ALT NEU</translation>
    </message>
    <message>
        <source>List the changes of meaning. Layout and comments do not count.</source>
        <translation>Listet die inhaltlichen Änderungen auf. Layout und Kommentare zählen nicht.</translation>
    </message>
    <message>
        <source>Where the rest of the configuration is. Default: found from the file&apos;s folder.</source>
        <translation>Wo die übrige Konfiguration liegt. Standard: vom Ordner der Datei aus gesucht.</translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>ORDNER</translation>
    </message>
    <message>
        <source>Do not read the rest of the configuration.</source>
        <translation>Die übrige Konfiguration nicht lesen.</translation>
    </message>
    <message>
        <source>C&amp;luster files…</source>
        <translation>Clus&amp;terdateien…</translation>
    </message>
    <message>
        <source>Open the copy</source>
        <translation>Kopie öffnen</translation>
    </message>
    <message>
        <source>The rest of the cluster&apos;s configuration</source>
        <translation>Die übrige Konfiguration des Clusters</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>No cluster</source>
        <translation>Kein Cluster</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>No other file of the cluster was read, so names are not checked. Click to choose their folder.</source>
        <translation>Es wurde keine weitere Datei des Clusters gelesen, Namen werden also nicht geprüft. Klicken Sie, um den Ordner zu wählen.</translation>
    </message>
    <message>
        <source>MB assumed</source>
        <translation>MB angenommen</translation>
    </message>
    <message>
        <source>&amp;Find the cluster from the file&apos;s folder</source>
        <translation>Cluster vom Ordner der Datei aus &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Choose the cluster&apos;s folder…</source>
        <translation>Ordner des Clusters &amp;wählen…</translation>
    </message>
    <message>
        <source>The cluster&apos;s conf folder</source>
        <translation>Der Ordner conf des Clusters</translation>
    </message>
    <message>
        <source>Read &amp;no other files</source>
        <translation>&amp;Keine weiteren Dateien lesen</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>a host range is malformed, or past the limit of a million names</source>
        <translation>ein Hostbereich ist fehlerhaft oder umfasst mehr als die erlaubte Million Namen</translation>
    </message>
    <message>
        <source>It is not active at this time.</source>
        <translation>Zu dieser Zeit inaktiv.</translation>
    </message>
    <message>
        <source>It caps nothing at this time.</source>
        <translation>Begrenzt zu dieser Zeit nichts.</translation>
    </message>
    <message>
        <source>%1 is in %2.</source>
        <translation>%1 gehört zu %2.</translation>
    </message>
    <message>
        <source>~%2 excludes %1.</source>
        <translation>~%2 schließt %1 aus.</translation>
    </message>
    <message>
        <source>applies</source>
        <translation>trifft zu</translation>
    </message>
    <message>
        <source>does not apply</source>
        <translation>trifft nicht zu</translation>
    </message>
    <message>
        <source>cannot tell</source>
        <translation>unklar</translation>
    </message>
    <message>
        <source>Some of its lines were not read.</source>
        <translation>Einige Zeilen des Limits wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>It holds for the whole cluster.</source>
        <translation>Gilt für den ganzen Cluster.</translation>
    </message>
    <message>
        <source>personal</source>
        <translation>einzeln</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>gemeinsam</translation>
    </message>
    <message>
        <source>Possibly: %1</source>
        <translation>Möglicherweise: %1</translation>
    </message>
    <message>
        <source>The file has errors, so LSF may read it differently.</source>
        <translation>Die Datei hat Fehler, LSF liest sie also womöglich anders.</translation>
    </message>
    <message>
        <source>in another time zone or season</source>
        <translation>in einer anderen Zeitzone oder Jahreszeit</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>(nicht gesetzt)</translation>
    </message>
    <message>
        <source>The order of pools changes from %1 to %2</source>
        <translation>Die Reihenfolge der Pools ändert sich von %1 zu %2</translation>
    </message>
    <message>
        <source>members that no file lists</source>
        <translation>nicht aufgeführte Mitglieder</translation>
    </message>
    <message>
        <source>The group %1 holds: %2</source>
        <translation>Die Gruppe %1 enthält: %2</translation>
    </message>
    <message>
        <source>no members</source>
        <translation>keine Mitglieder</translation>
    </message>
    <message>
        <source>&quot;closed&quot; does not tell a full host from one that was shut. Run bhosts with -w.</source>
        <translation>Bei „closed“ ist unklar, ob ein Host voll oder gesperrt ist. Rufen Sie bhosts mit -w auf.</translation>
    </message>
    <message numerus="yes">
        <source>Counted from %n host(s) and their MXJ in the cluster&apos;s files.</source>
        <translation>
            <numerusform>Ermittelt aus dem MXJ-Wert von %n Host in den Clusterdateien.</numerusform>
            <numerusform>Ermittelt aus den MXJ-Werten von %n Hosts in den Clusterdateien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The slots of %n host(s) are not known.</source>
        <translation>
            <numerusform>Die Slots von %n Host sind unbekannt.</numerusform>
            <numerusform>Die Slots von %n Hosts sind unbekannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not certain which hosts an earlier pool takes.</source>
        <translation>Es ist unklar, welche Hosts ein Pool weiter oben belegt.</translation>
    </message>
    <message>
        <source>A group is filled by a script or was not read, so the pool may be larger.</source>
        <translation>Eine Gruppe wird von einem Skript gefüllt oder wurde nicht gelesen, der Pool kann also größer sein.</translation>
    </message>
    <message>
        <source>The hosts&apos; memory is not known, so there may be fewer packages.</source>
        <translation>Der Speicher der Hosts ist unbekannt, es können also weniger Pakete sein.</translation>
    </message>
    <message>
        <source>lsb.queues has no queue %1, so this name matches no job.</source>
        <translation>In lsb.queues gibt es keine Queue %1, dieser Name passt also auf keinen Job.</translation>
    </message>
    <message>
        <source>%1 is not a host or host group in the cluster&apos;s files. Unless it joins dynamically, this name matches nothing.</source>
        <translation>%1 ist in den Clusterdateien weder Host noch Hostgruppe. Sofern der Host nicht dynamisch hinzukommt, passt dieser Name auf nichts.</translation>
    </message>
    <message>
        <source>lsb.applications has no profile %1, so this name matches no job.</source>
        <translation>In lsb.applications gibt es kein Profil %1, dieser Name passt also auf keinen Job.</translation>
    </message>
    <message>
        <source>lsf.shared has no resource %1, so this may have no effect.</source>
        <translation>In lsf.shared gibt es keine Ressource %1. Die Angabe hat daher vermutlich keine Wirkung.</translation>
    </message>
    <message>
        <source>lsb.serviceclasses has no class %1, so no job can use this share.</source>
        <translation>In lsb.serviceclasses gibt es keine Klasse %1, kein Job kann diesen Anteil also nutzen.</translation>
    </message>
    <message>
        <source>The service class %1 lacks GOALS=[GUARANTEE], so its jobs cannot use this share.</source>
        <translation>Der Serviceklasse %1 fehlt GOALS=[GUARANTEE], ihre Jobs können diesen Anteil also nicht nutzen.</translation>
    </message>
    <message>
        <source>%1 is not a numeric resource, so LSF cannot reserve it.</source>
        <translation>%1 ist keine numerische Ressource, LSF kann sie also nicht reservieren.</translation>
    </message>
    <message>
        <source>%1 is a management host, which must not be suspended.</source>
        <translation>%1 ist ein Management-Host und darf nicht in den Ruhezustand gehen.</translation>
    </message>
    <message>
        <source>The group %1 holds remote hosts, and LSF does not accept such a group here.</source>
        <translation>Die Gruppe %1 enthält Remote-Hosts, und eine solche Gruppe nimmt LSF hier nicht an.</translation>
    </message>
    <message>
        <source>Edits to this file have no effect: after bconf, LSF reads its copy %1 instead.</source>
        <translation>Änderungen an dieser Datei bleiben wirkungslos: Seit dem Aufruf von bconf liest LSF die Kopie %1.</translation>
    </message>
    <message>
        <source>Use the counted size</source>
        <translation>Gezählte Größe verwenden</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Licence project</source>
        <translation>Lizenzprojekt</translation>
    </message>
    <message>
        <source>A user, host, group, queue or other name</source>
        <translation>Benutzer, Host, Gruppe, Queue oder anderer Name</translation>
    </message>
    <message>
        <source>Find uses</source>
        <translation>Verwendungen suchen</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Steht dort als</translation>
    </message>
    <message>
        <source>%1 (group)</source>
        <translation>%1 (Gruppe)</translation>
    </message>
    <message>
        <source>If %4 is one user and not a group, %1 can never be reached: a tighter limit (%2) covers the same jobs with %3.</source>
        <translation>Falls %4 ein einzelner Benutzer und keine Gruppe ist, wird %1 nie erreicht: Ein strengeres Limit (%2) erfasst dieselben Jobs mit %3.</translation>
    </message>
    <message>
        <source>%1 is set at %2, where the entry has another name. Pick a branch with --line.</source>
        <translation>%1 ist bei %2 gesetzt, wo der Eintrag anders heißt. Wählen Sie mit --line einen Zweig.</translation>
    </message>
    <message>
        <source>An included file was not read, and may hold further limits.</source>
        <translation>Eine eingebundene Datei wurde nicht gelesen und kann weitere Limits enthalten.</translation>
    </message>
    <message>
        <source>Gone, or no longer faulty: %1</source>
        <translation>Entfernt oder nicht mehr fehlerhaft: %1</translation>
    </message>
    <message>
        <source>%1 (unless an earlier branch holds)</source>
        <translation>%1 (sofern kein früherer Zweig gilt)</translation>
    </message>
    <message>
        <source>This section is a table in only some of its #if branches. Edit it in the text.</source>
        <translation>Dieser Abschnitt ist nur in einem Teil seiner #if-Zweige eine Tabelle. Bearbeiten Sie ihn im Text.</translation>
    </message>
    <message>
        <source>With this change, %1 holds for %2, instead of %3.</source>
        <translation>Mit dieser Änderung gilt %1 für %2 statt für %3.</translation>
    </message>
    <message>
        <source>With this change, %1 also takes the hosts that its filter keeps out.</source>
        <translation>Mit dieser Änderung belegt %1 auch die Hosts, die der Filter bisher ausschließt.</translation>
    </message>
    <message>
        <source>With this change, %1 has one shared counter for %2, instead of one each.</source>
        <translation>Mit dieser Änderung zählt %1 für %2 gemeinsam statt einzeln.</translation>
    </message>
    <message>
        <source>With this change, %1 also holds at these times: %2.</source>
        <translation>Mit dieser Änderung gilt %1 auch zu diesen Zeiten: %2.</translation>
    </message>
    <message>
        <source>With this change, %1 no longer holds at these times: %2.</source>
        <translation>Mit dieser Änderung gilt %1 zu diesen Zeiten nicht mehr: %2.</translation>
    </message>
    <message>
        <source>With this change, %1 loses the values that it has at other times.</source>
        <translation>Mit dieser Änderung verliert %1 die Werte, die zu anderen Zeiten gelten.</translation>
    </message>
    <message>
        <source>LSF reads this line for several entries, so the change also hits %1.</source>
        <translation>LSF liest diese Zeile für mehrere Einträge. Die Änderung betrifft deshalb auch %1.</translation>
    </message>
    <message>
        <source>This change would break the structure of the file. %1</source>
        <translation>Diese Änderung würde den Aufbau der Datei zerstören. %1</translation>
    </message>
    <message>
        <source>This would not remove the finding. Edit it in the text.</source>
        <translation>Das würde den Befund nicht beheben. Bearbeiten Sie die Stelle im Text.</translation>
    </message>
    <message>
        <source>This change would touch the same text twice. Edit it in the text.</source>
        <translation>Diese Änderung würde dieselbe Stelle zweimal treffen. Bearbeiten Sie sie im Text.</translation>
    </message>
    <message>
        <source>The result would not read back as it was meant. Edit it in the text.</source>
        <translation>Das Ergebnis würde anders gelesen als gemeint. Bearbeiten Sie die Stelle im Text.</translation>
    </message>
    <message>
        <source>The value of %1 would not read back as given. To clear a key, leave it empty.</source>
        <translation>Der Wert von %1 würde anders gelesen als angegeben. Um einen Schlüssel zu entfernen, lassen Sie ihn leer.</translation>
    </message>
    <message>
        <source>This would also change %1, which was not meant. Edit it in the text.</source>
        <translation>Das würde ungewollt auch %1 ändern. Bearbeiten Sie die Stelle im Text.</translation>
    </message>
    <message>
        <source>direction-changing character</source>
        <translation>Steuerzeichen für die Schreibrichtung</translation>
    </message>
    <message>
        <source>full-width character</source>
        <translation>Zeichen in doppelter Breite</translation>
    </message>
    <message>
        <source>Change &amp;anyway</source>
        <translation>&amp;Trotzdem ändern</translation>
    </message>
    <message>
        <source>LSF ignores this pool, so it guarantees nothing.</source>
        <translation>LSF ignoriert diesen Pool, er garantiert also nichts.</translation>
    </message>
    <message>
        <source>Several entries with the same keys, one in each row.</source>
        <translation>Mehrere Einträge mit denselben Schlüsseln, einer je Zeile.</translation>
    </message>
    <message>
        <source>LSF ignores this entry.</source>
        <translation>LSF ignoriert diesen Eintrag.</translation>
    </message>
    <message>
        <source>LSF ignores this entry at some times of the week.</source>
        <translation>LSF ignoriert diesen Eintrag zu manchen Zeiten der Woche.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Cannot write the output. %1</source>
        <translation>Die Ausgabe kann nicht geschrieben werden. %1</translation>
    </message>
    <message>
        <source>%1 has changed again. Nothing was merged.</source>
        <translation>%1 wurde erneut geändert. Nichts wurde zusammengeführt.</translation>
    </message>
    <message>
        <source>Both changes are in the editor now. Review them, and save.</source>
        <translation>Beide Änderungen stehen jetzt im Editor. Prüfen und speichern Sie sie.</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message>
        <source>This input cannot be written to the file:</source>
        <translation>Diese Eingabe lässt sich nicht in die Datei schreiben:</translation>
    </message>
    <message>
        <source>Save &amp;without it</source>
        <translation>&amp;Ohne die Eingabe speichern</translation>
    </message>
    <message>
        <source>&amp;Discard it</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Keep the file as it is</source>
        <translation>Datei so lassen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>%1 can no longer be read, so what you see may be out of date. %2</source>
        <translation>%1 lässt sich nicht mehr lesen, die Anzeige kann also veraltet sein. %2</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Its name, or that of a folder above it, is not UTF-8. Rename it.</source>
        <translation>Der Name der Datei oder eines übergeordneten Ordners ist nicht in UTF-8 kodiert. Ändern Sie den Namen.</translation>
    </message>
    <message>
        <source>Another program has locked it. Try again in a moment.</source>
        <translation>Ein anderes Programm hat die Datei gesperrt. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>A save of %1 was cut off, so the file may be damaged. Its content from before is kept in %2 until you restore or delete it.</source>
        <translation>Das Speichern von %1 wurde unterbrochen, die Datei kann beschädigt sein. Der vorherige Inhalt bleibt in %2, bis Sie ihn wiederherstellen oder löschen.</translation>
    </message>
    <message>
        <source>Its headers and rows make more entries than the limit of %L1.</source>
        <translation>Kopfzeilen und Zeilen ergeben mehr als die erlaubten %L1 Einträge.</translation>
    </message>
    <message>
        <source>It has more lines than the limit of %L1, each inclusion counted.</source>
        <translation>Die Datei hat samt Einbindungen mehr als die erlaubten %L1 Zeilen.</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>%1 zusammenführen</translation>
    </message>
    <message>
        <source>%1 was not saved, because lsbedit could not open it again. %2</source>
        <translation>%1 wurde nicht gespeichert, weil lsbedit die Datei nicht wieder öffnen könnte. %2</translation>
    </message>
    <message>
        <source>What you typed for %1 was not written to the file.</source>
        <translation>Ihre Eingabe für %1 wurde nicht in die Datei geschrieben.</translation>
    </message>
    <message>
        <source>Your lines</source>
        <translation>Meine Zeilen</translation>
    </message>
    <message>
        <source>The lines on disk</source>
        <translation>Die Zeilen auf dem Datenträger</translation>
    </message>
    <message>
        <source>Merge the changes</source>
        <translation>Änderungen zusammenführen</translation>
    </message>
    <message>
        <source>Keep &amp;yours</source>
        <translation>&amp;Meine behalten</translation>
    </message>
    <message>
        <source>Take &amp;these</source>
        <translation>&amp;Diese übernehmen</translation>
    </message>
    <message>
        <source>Deleted on this side</source>
        <translation>Auf dieser Seite gelöscht</translation>
    </message>
    <message>
        <source>Conflict %1 of %2, at line %3. All other changes of both sides are kept.</source>
        <translation>Konflikt %1 von %2, in Zeile %3. Alle anderen Änderungen beider Seiten bleiben erhalten.</translation>
    </message>
    <message>
        <source>Merge the windows</source>
        <translation>Zeitfenster zusammenfassen</translation>
    </message>
    <message>
        <source>read in part: at %1 there is %2</source>
        <translation>nur teilweise gelesen: bei %1 steht %2</translation>
    </message>
    <message>
        <source>text outside a section</source>
        <translation>Text außerhalb eines Abschnitts</translation>
    </message>
    <message>
        <source>an #INCLUDE that was not read</source>
        <translation>ein nicht gelesenes #INCLUDE</translation>
    </message>
    <message>
        <source>a template placeholder</source>
        <translation>ein Platzhalter einer Vorlage</translation>
    </message>
    <message>
        <source>a parenthesis that is never closed</source>
        <translation>eine nie geschlossene Klammer</translation>
    </message>
    <message>
        <source>a merge conflict</source>
        <translation>ein Konflikt beim Zusammenführen</translation>
    </message>
    <message>
        <source>a table without the column %1</source>
        <translation>eine Tabelle ohne die Spalte %1</translation>
    </message>
    <message>
        <source>past a limit on size or nesting</source>
        <translation>zu groß oder zu tief verschachtelt</translation>
    </message>
    <message>
        <source>Not all of lsb.queues, lsb.users and lsb.hosts were read, and their slot limits may hold as well.</source>
        <translation>lsb.queues, lsb.users und lsb.hosts wurden nicht alle gelesen; auch ihre Slot-Limits können gelten.</translation>
    </message>
    <message>
        <source>Name the queue, user and host to see all caps of the other files.</source>
        <translation>Geben Sie Queue, Benutzer und Host an, um alle Limits der anderen Dateien zu sehen.</translation>
    </message>
    <message>
        <source>Memory is assumed to be counted in MB.</source>
        <translation>Für Speicher wird MB als Einheit angenommen.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>ersetzt</translation>
    </message>
    <message>
        <source>%1 has the same scope, and holds in its place.</source>
        <translation>%1 hat denselben Geltungsbereich und gilt an seiner Stelle.</translation>
    </message>
    <message>
        <source>The files do not settle whether this row is the one for the job.</source>
        <translation>Aus den Dateien geht nicht hervor, ob diese Zeile für den Job gilt.</translation>
    </message>
    <message>
        <source>A looser limit has the same counter. IBM does not say which of the two holds.</source>
        <translation>Ein Limit mit demselben Zähler erlaubt mehr. Welcher Wert gilt, ist nicht dokumentiert.</translation>
    </message>
    <message>
        <source>It holds beside the limits of this file.</source>
        <translation>Gilt zusätzlich zu den Limits dieser Datei.</translation>
    </message>
    <message>
        <source>The cluster has no queue %1.</source>
        <translation>Der Cluster hat keine Queue %1.</translation>
    </message>
    <message>
        <source>The cluster has no application profile %1.</source>
        <translation>Der Cluster hat kein Anwendungsprofil %1.</translation>
    </message>
    <message>
        <source>Several hosts begin with %1.</source>
        <translation>Mehrere Hosts beginnen mit %1.</translation>
    </message>
    <message>
        <source>The cluster&apos;s files list no host %1.</source>
        <translation>Die Dateien des Clusters nennen keinen Host %1.</translation>
    </message>
    <message>
        <source>Cannot tell: a limit that was not fully read may apply.</source>
        <translation>Unklar: Ein nicht vollständig gelesenes Limit könnte gelten.</translation>
    </message>
    <message>
        <source>No limit that was read applies.</source>
        <translation>Keines der gelesenen Limits gilt.</translation>
    </message>
    <message>
        <source>Found no hosts. Give the output of bhosts -w -X or lshosts -w with its header line.</source>
        <translation>Keine Hosts gefunden. Geben Sie die Ausgabe von bhosts -w -X oder lshosts -w samt Kopfzeile an.</translation>
    </message>
    <message>
        <source>This line does not fit its header: %1</source>
        <translation>Diese Zeile passt nicht zu ihrer Kopfzeile: %1</translation>
    </message>
    <message>
        <source>%1 is a condensed group, whose hosts are not listed. Run bhosts with -X.</source>
        <translation>%1 ist eine zusammengefasste Gruppe, deren Hosts nicht aufgeführt sind. Rufen Sie bhosts mit -X auf.</translation>
    </message>
    <message>
        <source>%2 may cover only some of the group %1.</source>
        <translation>%2 erfasst womöglich nur einen Teil der Gruppe %1.</translation>
    </message>
    <message>
        <source>In this pool (%1): %2</source>
        <translation>In diesem Pool (%1): %2</translation>
    </message>
    <message>
        <source>Lost to an earlier pool (%1): %2</source>
        <translation>Schon in einem früheren Pool (%1): %2</translation>
    </message>
    <message>
        <source>In no pool (%1): %2</source>
        <translation>In keinem Pool (%1): %2</translation>
    </message>
    <message numerus="yes">
        <source>Counted from %n host(s) in the output of bhosts or lshosts.</source>
        <translation>
            <numerusform>Gezählt aus %n Host in der Ausgabe von bhosts oder lshosts.</numerusform>
            <numerusform>Gezählt aus %n Hosts in der Ausgabe von bhosts oder lshosts.</numerusform>
        </translation>
    </message>
    <message>
        <source>RES_SELECT cannot be evaluated for some hosts, so the pool may be smaller.</source>
        <translation>RES_SELECT lässt sich für manche Hosts nicht auswerten, der Pool kann also kleiner sein.</translation>
    </message>
    <message>
        <source>IBM&apos;s reference for this file</source>
        <translation>die Referenz von IBM zu dieser Datei</translation>
    </message>
    <message>
        <source>another IBM manual</source>
        <translation>ein anderes Handbuch von IBM</translation>
    </message>
    <message>
        <source>LSF&apos;s open relatives</source>
        <translation>die quelloffenen Verwandten von LSF</translation>
    </message>
    <message>
        <source>our judgement</source>
        <translation>unsere Einschätzung</translation>
    </message>
    <message>
        <source>This End has no Begin, so LSF probably does not read the lines above it as a section.</source>
        <translation>Zu diesem End gibt es kein Begin, LSF liest die Zeilen darüber also vermutlich nicht als Abschnitt.</translation>
    </message>
    <message>
        <source>LSF probably skips this text, because it stands outside any section.</source>
        <translation>LSF überspringt diesen Text vermutlich, weil er außerhalb jedes Abschnitts steht.</translation>
    </message>
    <message>
        <source>The section opens, but LSF probably loses &quot;%1&quot;. It needs a line of its own.</source>
        <translation>Der Abschnitt beginnt, aber „%1“ geht in LSF vermutlich verloren. Der Text braucht eine eigene Zeile.</translation>
    </message>
    <message>
        <source>This is an unresolved merge conflict. Only its first side was checked.</source>
        <translation>Hier steht ein ungelöster Konflikt aus der Versionsverwaltung. Nur seine erste Seite wurde geprüft.</translation>
    </message>
    <message>
        <source>LSF knows no section &quot;%1&quot; and probably skips all of it.</source>
        <translation>LSF kennt keinen Abschnitt „%1“ und überspringt ihn vermutlich ganz.</translation>
    </message>
    <message>
        <source>LSF probably reads &quot;%1&quot; as part of %2. Each key needs a line of its own, with no backslash before it.</source>
        <translation>LSF liest „%1“ vermutlich als Teil von %2. Jeder Schlüssel braucht eine eigene Zeile, ohne Backslash davor.</translation>
    </message>
    <message>
        <source>%1 is set twice at the same time. LSF probably takes the last value.</source>
        <translation>%1 ist zur selben Zeit zweimal gesetzt. LSF nimmt vermutlich den letzten Wert.</translation>
    </message>
    <message>
        <source>A section holds either KEY = value lines or a table. This one began in the other form, so LSF may misread what starts here.</source>
        <translation>Ein Abschnitt enthält entweder Zeilen der Form SCHLÜSSEL = Wert oder eine Tabelle. Hier wechselt die Form, LSF liest das Folgende also womöglich falsch.</translation>
    </message>
    <message>
        <source>A table has only one header, so LSF probably reads this line as a row. Other columns need a section of their own.</source>
        <translation>Eine Tabelle hat nur eine Kopfzeile, LSF liest diese also vermutlich als gewöhnliche Zeile. Andere Spalten brauchen einen eigenen Abschnitt.</translation>
    </message>
    <message>
        <source>At some times of the week no header is active, and LSF may then take this row for the header.</source>
        <translation>Zu manchen Zeiten der Woche ist keine Kopfzeile aktiv, und LSF hält dann womöglich diese Zeile dafür.</translation>
    </message>
    <message>
        <source>The column %1 stands twice in the header, so LSF may not read the table.</source>
        <translation>Die Spalte %1 steht zweimal in der Kopfzeile, LSF liest die Tabelle also womöglich nicht.</translation>
    </message>
    <message>
        <source>LSF probably takes this %2 (%1) for part of a word. It usually comes from a web page or a word processor.</source>
        <translation>LSF hält dieses Zeichen (%2, %1) vermutlich für einen Teil eines Worts. Meist stammt es von einer Webseite oder aus einer Textverarbeitung.</translation>
    </message>
    <message>
        <source>The file holds NUL bytes: it is UTF-16 or no text at all, and LSF may not read it. Save it as UTF-8.</source>
        <translation>Die Datei enthält NUL-Bytes: Sie ist UTF-16 oder gar kein Text, und LSF liest sie womöglich nicht. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>The lines end in a lone CR, as on an old Mac, so LSF probably reads them as one line.</source>
        <translation>Die Zeilen enden mit einem einzelnen CR wie auf einem alten Mac, LSF liest sie also vermutlich als eine Zeile.</translation>
    </message>
    <message>
        <source>LSF probably takes this for a comment, which has no effect. The directive is written &quot;%1&quot;.</source>
        <translation>LSF hält das vermutlich für einen Kommentar ohne Wirkung. Richtig heißt die Direktive „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks its #. Each directive of the block needs one.</source>
        <translation>Bei „%1“ fehlt das #. Jede Direktive des Blocks braucht eines.</translation>
    </message>
    <message>
        <source>The window %1 ends when it begins, so it is probably never open.</source>
        <translation>Das Zeitfenster %1 endet, wenn es beginnt, und ist daher vermutlich nie offen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; includes itself, directly or through other files, so LSF may never get to its end.</source>
        <translation>„%1“ bindet sich selbst ein, direkt oder über andere Dateien, LSF kommt also womöglich nie an ihr Ende.</translation>
    </message>
    <message>
        <source>LSF separates names with blanks, and probably takes the comma in &quot;%1&quot; for part of a name.</source>
        <translation>LSF trennt Namen mit Leerzeichen und hält das Komma in „%1“ vermutlich für einen Teil eines Namens.</translation>
    </message>
    <message>
        <source>LSF probably takes &quot;%1&quot; for a name, punctuation included, which matches nothing.</source>
        <translation>LSF hält „%1“ samt Satzzeichen vermutlich für einen Namen, der auf nichts passt.</translation>
    </message>
    <message>
        <source>LSF probably takes &quot;%1&quot; for a name. The keyword is &quot;all&quot;, in lower case.</source>
        <translation>LSF hält „%1“ vermutlich für einen Namen. Das Schlüsselwort ist „all“, in Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>%2 takes names, so LSF probably reads %1 as a name and not as an amount.</source>
        <translation>%2 erwartet Namen, LSF liest %1 also vermutlich als Namen und nicht als Menge.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning in other LSF files. Here it is a plain name, and probably matches nothing.</source>
        <translation>„%1“ hat in anderen LSF-Dateien eine Bedeutung. Hier ist es ein bloßer Name und passt vermutlich auf nichts.</translation>
    </message>
    <message>
        <source>%1 is both listed and excluded. The exclusion probably wins.</source>
        <translation>%1 ist zugleich genannt und ausgeschlossen. Vermutlich gilt der Ausschluss.</translation>
    </message>
    <message>
        <source>The resource %1 has two amounts here, and LSF may keep only one.</source>
        <translation>Die Ressource %1 hat hier zwei Mengen, und LSF behält womöglich nur eine.</translation>
    </message>
    <message>
        <source>%1 is built in, not numeric or not consumable, so this may cap nothing.</source>
        <translation>%1 ist eingebaut, nicht numerisch oder nicht verbrauchbar; das begrenzt also womöglich nichts.</translation>
    </message>
    <message>
        <source>LSF probably ignores this whole limit, because an earlier one is also named %1.</source>
        <translation>LSF ignoriert vermutlich dieses ganze Limit, weil ein früheres ebenfalls %1 heißt.</translation>
    </message>
    <message>
        <source>The brackets of RES_SELECT do not match, so LSF may reject it.</source>
        <translation>Die Klammern in RES_SELECT passen nicht zusammen, daher lehnt LSF den Ausdruck womöglich ab.</translation>
    </message>
    <message>
        <source>A package of no slots and no memory guarantees nothing.</source>
        <translation>Ein Paket ohne Slots und ohne Speicher garantiert nichts.</translation>
    </message>
    <message>
        <source>This pool gets no hosts: earlier pools, such as %1, take them all.</source>
        <translation>Dieser Pool bekommt keine Hosts: Sie gehören alle schon zu früheren Pools wie %1.</translation>
    </message>
    <message>
        <source>PER_SLOT is probably the old name of PER_TASK.</source>
        <translation>PER_SLOT ist vermutlich der alte Name von PER_TASK.</translation>
    </message>
    <message>
        <source>LSF cannot reserve %1. Of the built-in resources, only mem, swp and tmp work here.</source>
        <translation>LSF kann %1 nicht reservieren. Von den eingebauten Ressourcen gehen hier nur mem, swp und tmp.</translation>
    </message>
    <message>
        <source>The resource %1 has two rows, and LSF may use only one of them.</source>
        <translation>Die Ressource %1 hat zwei Zeilen, und LSF verwendet womöglich nur eine davon.</translation>
    </message>
    <message>
        <source>With RESERVE=Y, %1 should probably have METHOD -.</source>
        <translation>Mit RESERVE=Y sollte %1 vermutlich METHOD - haben.</translation>
    </message>
    <message>
        <source>No file lists a user or group %1, so this may match nobody.</source>
        <translation>Keine Datei nennt einen Benutzer oder eine Gruppe %1; das passt also womöglich auf niemanden.</translation>
    </message>
    <message>
        <source>%1 (uncertain)</source>
        <translation>%1 (unsicher)</translation>
    </message>
    <message>
        <source>The output of bhosts -w -X, of lshosts -w, or of both</source>
        <translation>Die Ausgabe von bhosts -w -X, von lshosts -w oder von beiden</translation>
    </message>
    <message>
        <source>Read the output of bhosts or lshosts from a file</source>
        <translation>Die Ausgabe von bhosts oder lshosts aus einer Datei lesen</translation>
    </message>
    <message>
        <source>The output of bhosts -w -X, of lshosts -w, or of both. Leave it empty to count from MXJ again.</source>
        <translation>Die Ausgabe von bhosts -w -X, von lshosts -w oder von beiden. Leer lassen, um wieder nach MXJ zu zählen.</translation>
    </message>
    <message>
        <source>Basis: %1</source>
        <translation>Grundlage: %1</translation>
    </message>
    <message>
        <source>About this rule…</source>
        <translation>Über diese Regel…</translation>
    </message>
    <message>
        <source>The rule %1</source>
        <translation>Die Regel %1</translation>
    </message>
    <message>
        <source>Basis: %1. No rule was checked on a real cluster.</source>
        <translation>Grundlage: %1. Keine Regel wurde an einem echten Cluster geprüft.</translation>
    </message>
    <message>
        <source>An example that the rule reports</source>
        <translation>Das meldet die Regel</translation>
    </message>
    <message>
        <source>One that it does not</source>
        <translation>So ist es richtig</translation>
    </message>
    <message>
        <source>not read, because its lines end in a lone CR</source>
        <translation>nicht gelesen, weil ihre Zeilen mit einem einzelnen CR enden</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>The file to open. Without one, the start page offers some.</source>
        <translation>Die zu öffnende Datei. Ohne Angabe erscheint die Startseite.</translation>
    </message>
    <message>
        <source>Close the &amp;window</source>
        <translation>Fenster s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Keine Änderungen</translation>
    </message>
    <message numerus="yes">
        <source>Review %n change(s)</source>
        <translation>
            <numerusform>%n Änderung prüfen</numerusform>
            <numerusform>%n Änderungen prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>This is an example to try things on. Your changes go to a scratch copy.</source>
        <translation>Dies ist ein Beispiel zum Ausprobieren. Ihre Änderungen landen in einer temporären Kopie.</translation>
    </message>
    <message>
        <source>Open your own file…</source>
        <translation>Eigene Datei öffnen…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>Neue Datei</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>This machine&apos;s cluster</source>
        <translation>Cluster dieses Rechners</translation>
    </message>
    <message>
        <source>&amp;Show the text</source>
        <translation>Text an&amp;zeigen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>This cell can be changed only in the form.</source>
        <translation>Ändern Sie diese Zelle im Formular.</translation>
    </message>
    <message>
        <source>Give one value for each of these, or - for none: %1</source>
        <translation>Geben Sie für jeden dieser Schlüssel einen Wert an, oder - für keinen: %1</translation>
    </message>
    <message>
        <source>Slots for each user</source>
        <translation>Slots pro Benutzer</translation>
    </message>
    <message>
        <source>A group&apos;s total</source>
        <translation>Kontingent einer Gruppe</translation>
    </message>
    <message>
        <source>GPUs for each user</source>
        <translation>GPUs pro Benutzer</translation>
    </message>
    <message>
        <source>Licences for each project</source>
        <translation>Lizenzen pro Projekt</translation>
    </message>
    <message>
        <source>Memory on each host</source>
        <translation>Speicher pro Host</translation>
    </message>
    <message>
        <source>Close hosts to jobs</source>
        <translation>Hosts für Jobs sperren</translation>
    </message>
    <message>
        <source>Let hosts sleep at night</source>
        <translation>Hosts nachts ruhen lassen</translation>
    </message>
    <message>
        <source>The clipboard holds no section from Begin to End.</source>
        <translation>Die Zwischenablage enthält keinen Abschnitt von Begin bis End.</translation>
    </message>
    <message>
        <source>after %1 idle</source>
        <translation>nach %1 Leerlauf</translation>
    </message>
    <message>
        <source>each user</source>
        <translation>je Benutzer</translation>
    </message>
    <message>
        <source>users</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>each queue</source>
        <translation>je Queue</translation>
    </message>
    <message>
        <source>queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>each host</source>
        <translation>je Host</translation>
    </message>
    <message>
        <source>hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>each project</source>
        <translation>je Projekt</translation>
    </message>
    <message>
        <source>projects</source>
        <translation>Projekte</translation>
    </message>
    <message>
        <source>each licence project</source>
        <translation>je Lizenzprojekt</translation>
    </message>
    <message>
        <source>licence projects</source>
        <translation>Lizenzprojekte</translation>
    </message>
    <message>
        <source>each application</source>
        <translation>je Anwendung</translation>
    </message>
    <message>
        <source>applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabelle: %1</translation>
    </message>
    <message>
        <source>Enter a user.</source>
        <translation>Geben Sie einen Benutzer an.</translation>
    </message>
    <message>
        <source>Enter a queue.</source>
        <translation>Geben Sie eine Queue an.</translation>
    </message>
    <message>
        <source>Enter a host.</source>
        <translation>Geben Sie einen Host an.</translation>
    </message>
    <message>
        <source>Enter a project.</source>
        <translation>Geben Sie ein Projekt an.</translation>
    </message>
    <message>
        <source>Enter a licence project.</source>
        <translation>Geben Sie ein Lizenzprojekt an.</translation>
    </message>
    <message>
        <source>Enter an application.</source>
        <translation>Geben Sie eine Anwendung an.</translation>
    </message>
    <message>
        <source>%1: renamed to %2</source>
        <translation>%1: umbenannt in %2</translation>
    </message>
    <message>
        <source>any user</source>
        <translation>Benutzern</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Working days</source>
        <translation>Mo–Fr tagsüber</translation>
    </message>
    <message>
        <source>Nights</source>
        <translation>Nachts</translation>
    </message>
    <message>
        <source>Weekend</source>
        <translation>Wochenende</translation>
    </message>
    <message>
        <source>Nights and weekend</source>
        <translation>Nachts und Wochenende</translation>
    </message>
    <message>
        <source>Remove period</source>
        <translation>Zeitraum entfernen</translation>
    </message>
    <message>
        <source>Resize period</source>
        <translation>Zeitraum ändern</translation>
    </message>
    <message>
        <source>Split period</source>
        <translation>Zeitraum aufteilen</translation>
    </message>
    <message>
        <source>Move period</source>
        <translation>Zeitraum verschieben</translation>
    </message>
    <message>
        <source>These times follow from others. Double-click to edit the schedule.</source>
        <translation>Diese Zeiten ergeben sich aus anderen. Ein Doppelklick öffnet den Zeitplan.</translation>
    </message>
    <message>
        <source>Add period</source>
        <translation>Zeitraum hinzufügen</translation>
    </message>
    <message>
        <source>Edit the schedule…</source>
        <translation>Zeitplan bearbeiten…</translation>
    </message>
    <message>
        <source>Split into single days</source>
        <translation>In einzelne Tage aufteilen</translation>
    </message>
    <message>
        <source>Fold or unfold</source>
        <translation>Ein- oder ausklappen</translation>
    </message>
    <message>
        <source>not active</source>
        <translation>derzeit inaktiv</translation>
    </message>
    <message>
        <source>The pool&apos;s hosts</source>
        <translation>Hosts des Pools</translation>
    </message>
    <message>
        <source>%1 (example)</source>
        <translation>%1 (Beispielwert)</translation>
    </message>
    <message>
        <source>Sum: %1. Size of the pool: %2.</source>
        <translation>Summe: %1. Poolgröße: %2.</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, begrenzt durch %2</translation>
    </message>
    <message>
        <source>The queue does not take this job</source>
        <translation>Die Queue nimmt diesen Job nicht an</translation>
    </message>
    <message>
        <source>perhaps %1</source>
        <translation>eventuell %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more limit(s) may apply.</source>
        <translation>
            <numerusform>%n weiteres Limit könnte gelten.</numerusform>
            <numerusform>%n weitere Limits könnten gelten.</numerusform>
        </translation>
    </message>
    <message>
        <source>one for each CPU</source>
        <translation>einer pro CPU</translation>
    </message>
    <message>
        <source>Purpose, contact, ticket number</source>
        <translation>Zweck, Ansprechperson, Ticketnummer</translation>
    </message>
    <message>
        <source>Give i&amp;t a schedule…</source>
        <translation>Zeit&amp;plan festlegen…</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>Kop&amp;ieren</translation>
    </message>
    <message>
        <source>Pa&amp;ste</source>
        <translation>Ein&amp;fügen</translation>
    </message>
    <message>
        <source>Paste entries</source>
        <translation>Einträge einfügen</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>an amount</source>
        <translation>eine Menge</translation>
    </message>
    <message>
        <source>Still needed: %1.</source>
        <translation>Bitte noch angeben: %1.</translation>
    </message>
    <message>
        <source>Actions for this entry</source>
        <translation>Aktionen für diesen Eintrag</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>What would you like to set up?</source>
        <translation>Was möchten Sie einrichten?</translation>
    </message>
    <message>
        <source>Usual tasks</source>
        <translation>Häufige Aufgaben</translation>
    </message>
    <message>
        <source>Empty entries</source>
        <translation>Leere Einträge</translation>
    </message>
    <message>
        <source>This entry has no finding to fix.</source>
        <translation>Zu diesem Eintrag gibt es keinen Befund.</translation>
    </message>
    <message>
        <source>Type or paste names and press Enter. ~name excludes one.</source>
        <translation>Geben oder fügen Sie Namen ein und drücken Sie die Eingabetaste. ~name nimmt einen Namen aus.</translation>
    </message>
    <message>
        <source>Type or paste names and press Enter. !name exempts one from run time and buffer.</source>
        <translation>Geben oder fügen Sie Namen ein und drücken Sie die Eingabetaste. !name befreit eine Queue von Höchstlaufzeit und Reserve.</translation>
    </message>
    <message>
        <source>30% or 4</source>
        <translation>30% oder 4</translation>
    </message>
    <message>
        <source>Do not lend while guaranteed jobs wait</source>
        <translation>Nicht verleihen, solange Jobs mit Garantie warten</translation>
    </message>
    <message>
        <source>What the entry means</source>
        <translation>Bedeutung des Eintrags</translation>
    </message>
    <message>
        <source>LSF expression</source>
        <translation>LSF-Ausdruck</translation>
    </message>
    <message>
        <source>Name, value or comment</source>
        <translation>Name, Wert oder Kommentar</translation>
    </message>
    <message>
        <source>No entries yet.</source>
        <translation>Noch keine Einträge.</translation>
    </message>
    <message>
        <source>Show or hide the list of findings</source>
        <translation>Befunde ein- oder ausblenden</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Keine Befunde</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Holds &amp;outside these times</source>
        <translation>Gilt &amp;außerhalb dieser Zeiten</translation>
    </message>
    <message>
        <source>A schedule that the file already has</source>
        <translation>Zeitplan aus der Datei übernehmen</translation>
    </message>
    <message>
        <source>Choose at least one day.</source>
        <translation>Wählen Sie mindestens einen Tag.</translation>
    </message>
    <message>
        <source>&amp;Change the schedule…</source>
        <translation>&amp;Zeitplan ändern…</translation>
    </message>
    <message>
        <source>&amp;Add another value for other times…</source>
        <translation>&amp;Weiteren Wert für andere Zeiten hinzufügen…</translation>
    </message>
    <message>
        <source>Add a value for all &amp;other times</source>
        <translation>Wert für die ü&amp;brigen Zeiten hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove the schedule: keep this value, comment out the others</source>
        <translation>Zeitplan &amp;entfernen: diesen Wert behalten, die anderen auskommentieren</translation>
    </message>
    <message>
        <source>Remove this period</source>
        <translation>Diesen Zeitraum entfernen</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Zone, LSF expression</source>
        <translation>Zeitzone, LSF-Ausdruck</translation>
    </message>
    <message>
        <source>Add a period</source>
        <translation>Zeitraum hinzufügen</translation>
    </message>
    <message>
        <source>Sort &amp;by this column</source>
        <translation>Nach dieser Spalte &amp;sortieren</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Limits by key</source>
        <translation>Limits nach Schlüsseln</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>An example value: enter the real size, or give the output of bhosts or lshosts.</source>
        <translation>Beispielwert: Geben Sie die echte Größe oder die Ausgabe von bhosts oder lshosts an.</translation>
    </message>
    <message>
        <source>A reservation must lie within these times.</source>
        <translation>Eine Reservierung muss innerhalb dieser Zeiten liegen.</translation>
    </message>
    <message>
        <source>When idle hosts may be suspended.</source>
        <translation>In diesen Zeiten dürfen freie Hosts in den Ruhezustand gehen.</translation>
    </message>
    <message>
        <source>Remove schedule</source>
        <translation>Zeitplan entfernen</translation>
    </message>
    <message>
        <source>Change schedule</source>
        <translation>Zeitplan ändern</translation>
    </message>
    <message>
        <source>Add schedule</source>
        <translation>Zeitplan festlegen</translation>
    </message>
    <message>
        <source>Its host.</source>
        <translation>Sein Host.</translation>
    </message>
    <message>
        <source>Its project.</source>
        <translation>Sein Projekt.</translation>
    </message>
    <message>
        <source>Its application profile.</source>
        <translation>Sein Anwendungsprofil.</translation>
    </message>
    <message>
        <source>Its licence project.</source>
        <translation>Sein Lizenzprojekt.</translation>
    </message>
    <message>
        <source>The size of the pool.</source>
        <translation>Die Größe des Pools.</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>Auch bei Warnungen fehlschlagen.</translation>
    </message>
    <message>
        <source>Pick an unnamed row (NAME -) or one #if branch.</source>
        <translation>Eine namenlose Zeile (NAME -) oder einen #if-Zweig wählen.</translation>
    </message>
    <message>
        <source>Also change the other entries that have the line.</source>
        <translation>Auch die anderen Einträge ändern, zu denen die Zeile gehört.</translation>
    </message>
    <message>
        <source>Print a unified diff, and write nothing.</source>
        <translation>Die Änderungen als Patch ausgeben und nichts schreiben.</translation>
    </message>
    <message>
        <source>Put new entries behind this one. For a sheet, only its table counts.</source>
        <translation>Neue Einträge hinter diesen setzen. Beim Import zählt nur seine Tabelle.</translation>
    </message>
    <message>
        <source>Add a limit for each row that fits none.</source>
        <translation>Für jede Zeile ohne passendes Limit eines anlegen.</translation>
    </message>
    <message>
        <source>Delete the entries in which nobody would be left.</source>
        <translation>Einträge löschen, in denen niemand übrig bliebe.</translation>
    </message>
    <message>
        <source>Fix the findings of this rule. May be repeated.</source>
        <translation>Die Befunde dieser Regel korrigieren. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>COMMAND --help lists a command&apos;s own options, with an example.</source>
        <translation>BEFEHL --help zeigt die Optionen eines Befehls und ein Beispiel.</translation>
    </message>
    <message>
        <source>FILE SECTION KEY=VALUE...</source>
        <translation>DATEI ABSCHNITT SCHLÜSSEL=WERT...</translation>
    </message>
    <message>
        <source>Add an entry.</source>
        <translation>Fügt einen Eintrag hinzu.</translation>
    </message>
    <message>
        <source>FILE SECTION NAME...</source>
        <translation>DATEI ABSCHNITT NAME...</translation>
    </message>
    <message>
        <source>Remove entries with their comments.</source>
        <translation>Entfernt Einträge samt ihren Kommentaren.</translation>
    </message>
    <message>
        <source>FILE KIND OLD NEW</source>
        <translation>DATEI ART ALT NEU</translation>
    </message>
    <message>
        <source>Rename a user, queue, host, project, app, lic-project, resource or class.</source>
        <translation>Benennt einen Namen der Art user, queue, host, project, app, lic-project, resource oder class um.</translation>
    </message>
    <message>
        <source>FILE KIND NAME</source>
        <translation>DATEI ART NAME</translation>
    </message>
    <message>
        <source>Take a name out of every list, without widening an entry.</source>
        <translation>Entfernt einen Namen aus allen Listen, ohne einen Eintrag auszuweiten.</translation>
    </message>
    <message>
        <source>Print the limits as CSV.</source>
        <translation>Gibt die Limits als CSV aus.</translation>
    </message>
    <message>
        <source>FILE SHEET</source>
        <translation>DATEI TABELLENBLATT</translation>
    </message>
    <message>
        <source>Apply the fixes that have one choice. Default: only those of spelling.</source>
        <translation>Wendet eindeutige Korrekturen an. Standard: nur Korrekturen der Schreibweise.</translation>
    </message>
    <message>
        <source>There is no kind of name %1. Use one of %2.</source>
        <translation>Es gibt keine Namensart %1. Möglich sind %2.</translation>
    </message>
    <message>
        <source>No entry uses %1 as a name of this kind.</source>
        <translation>Kein Eintrag verwendet %1 als Namen dieser Art.</translation>
    </message>
    <message>
        <source>Nobody would be left. Add --delete-emptied to delete the entry.</source>
        <translation>Es bliebe niemand übrig. Mit --delete-emptied wird der Eintrag gelöscht.</translation>
    </message>
    <message>
        <source>It fits no limit. Add --add if it is meant as a new one.</source>
        <translation>Kein Limit passt. Geben Sie --add an, um ein neues anzulegen.</translation>
    </message>
    <message>
        <source>There is no rule %1.</source>
        <translation>Es gibt keine Regel %1.</translation>
    </message>
    <message>
        <source>This command needs a file; it cannot edit standard input.</source>
        <translation>Dieser Befehl braucht eine Datei und kann die Standardeingabe nicht bearbeiten.</translation>
    </message>
    <message>
        <source>&amp;Import a sheet…</source>
        <translation>Tabellenblatt &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a sheet from the clip&amp;board…</source>
        <translation>Tabellenblatt &amp;aus der Zwischenablage importieren…</translation>
    </message>
    <message>
        <source>E&amp;xport the limits as CSV…</source>
        <translation>Limits als CSV e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Find use&amp;s, rename, retire…</source>
        <translation>Namen suchen, umbenennen, überall ent&amp;fernen…</translation>
    </message>
    <message numerus="yes">
        <source>Change %n more with the same times…</source>
        <translation>
            <numerusform>%n weiteren Eintrag mit denselben Zeiten anpassen…</numerusform>
            <numerusform>%n weitere Einträge mit denselben Zeiten anpassen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory in %1</source>
        <translation>Speicher in %1</translation>
    </message>
    <message>
        <source>%1 may have a separator of thousands or decimals. Write the number without it.</source>
        <translation>Bei %1 ist unklar, ob das Zeichen Tausender oder Nachkommastellen trennt. Schreiben Sie die Zahl ohne Trennzeichen.</translation>
    </message>
    <message>
        <source>(new)</source>
        <translation>(neu)</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) without one clear fix stay.</source>
        <translation>
            <numerusform>%n Befund ohne eindeutige Korrektur bleibt bestehen.</numerusform>
            <numerusform>%n Befunde ohne eindeutige Korrektur bleiben bestehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still to do: %1 also stands in %2.</source>
        <translation>Noch zu erledigen: %1 steht auch in %2.</translation>
    </message>
    <message>
        <source>Nothing would be left of %1 at these times. Edit this branch in the form.</source>
        <translation>Zu diesen Zeiten bliebe %1 leer. Bearbeiten Sie den Zweig im Formular.</translation>
    </message>
    <message>
        <source>(deleted, since nothing is left)</source>
        <translation>(gelöscht, da nichts übrig bleibt)</translation>
    </message>
    <message>
        <source>%1 is a group, so the entries would hold for more than they do.</source>
        <translation>%1 ist eine Gruppe. Die Einträge würden dadurch ausgeweitet.</translation>
    </message>
    <message>
        <source>Give one name, without blanks or punctuation, and not the word for all.</source>
        <translation>Geben Sie genau einen Namen an, ohne Leer- oder Satzzeichen. „all“ ist kein Name.</translation>
    </message>
    <message>
        <source>%1 already names %2.</source>
        <translation>%2 steht bereits in %1.</translation>
    </message>
    <message>
        <source>There already is a %1 named %2.</source>
        <translation>Es gibt bereits einen %1-Eintrag namens %2.</translation>
    </message>
    <message>
        <source>one row for %1, and a copy for all other times</source>
        <translation>eine Zeile für %1 und eine Kopie für die übrigen Zeiten</translation>
    </message>
    <message>
        <source>holds only %1</source>
        <translation>gilt nur %1</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>(gelöscht)</translation>
    </message>
    <message>
        <source>a copy</source>
        <translation>eine Kopie</translation>
    </message>
    <message>
        <source>a copy with %1 for %2</source>
        <translation>eine Kopie mit %1 statt %2</translation>
    </message>
    <message>
        <source>Row %1: two columns stand for %2.</source>
        <translation>Zeile %1: Zwei Spalten stehen für %2.</translation>
    </message>
    <message>
        <source>No row is a header. One must name NAME or a consumer such as PROJECTS, and a key such as SLOTS.</source>
        <translation>Keine Kopfzeile gefunden. Sie muss NAME oder einen Schlüssel wie PROJECTS nennen, dazu einen wie SLOTS.</translation>
    </message>
    <message>
        <source>It has more cells than the header. A number may hold the separator.</source>
        <translation>Die Zeile hat mehr Zellen als die Kopfzeile. Vielleicht enthält eine Zahl das Trennzeichen.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1 takes %2, not %3.</source>
        <translation>%1 erwartet %2, nicht %3.</translation>
    </message>
    <message>
        <source>It fits several limits: %1.</source>
        <translation>Mehrere Limits passen: %1.</translation>
    </message>
    <message>
        <source>Row %1 gives %2 another value.</source>
        <translation>Zeile %1 nennt für %2 einen anderen Wert.</translation>
    </message>
    <message>
        <source>%1 of %2 depends on the time. Change it in the form.</source>
        <translation>%1 von %2 hängt von der Zeit ab. Ändern Sie den Wert im Formular.</translation>
    </message>
    <message>
        <source>Row %1 is taken for a sum, and skipped.</source>
        <translation>Zeile %1 gilt als Summe und wird übersprungen.</translation>
    </message>
    <message>
        <source>It names no limit and no consumer.</source>
        <translation>Die Zeile nennt weder ein Limit noch, für wen es gilt.</translation>
    </message>
    <message>
        <source>It repeats row %1.</source>
        <translation>Wiederholt Zeile %1.</translation>
    </message>
    <message>
        <source>These columns name no key, and are skipped: %1.</source>
        <translation>Diese Spalten nennen keinen Schlüssel und werden übersprungen: %1.</translation>
    </message>
    <message>
        <source>The sheet lacks these limits, which stay as they are: %1.</source>
        <translation>Diese Limits fehlen im Tabellenblatt und bleiben unverändert: %1.</translation>
    </message>
    <message>
        <source>Only sections of limits can become rows.</source>
        <translation>Nur Limit-Abschnitte lassen sich in Zeilen umwandeln.</translation>
    </message>
    <message>
        <source>It has times, includes or faults of its own, which a row cannot have.</source>
        <translation>Der Abschnitt hat eigene Zeiten, Einbindungen oder Fehler und passt in keine Zeile.</translation>
    </message>
    <message>
        <source>Only a row with a name can become a section.</source>
        <translation>Nur eine Zeile mit Namen lässt sich in einen Abschnitt umwandeln.</translation>
    </message>
    <message>
        <source>It has times or faults of its own. Edit it in the text.</source>
        <translation>Die Zeile hat eigene Zeiten oder Fehler. Bearbeiten Sie sie im Text.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) aligned</source>
        <translation>
            <numerusform>%n Zeile ausgerichtet</numerusform>
            <numerusform>%n Zeilen ausgerichtet</numerusform>
        </translation>
    </message>
    <message>
        <source>One table cannot count both together and each.</source>
        <translation>Eine Tabelle kann nicht zugleich gemeinsam und einzeln zählen.</translation>
    </message>
    <message numerus="yes">
        <source>a table of %n row(s)</source>
        <translation>
            <numerusform>eine Tabelle mit %n Zeile</numerusform>
            <numerusform>eine Tabelle mit %n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>a section of its own</source>
        <translation>ein eigener Abschnitt</translation>
    </message>
    <message>
        <source>User or group</source>
        <translation>Benutzer oder Gruppe</translation>
    </message>
    <message>
        <source>Host or group</source>
        <translation>Host oder Gruppe</translation>
    </message>
    <message>
        <source>The file has changed in the meantime. Look at the list again.</source>
        <translation>Die Datei hat sich inzwischen geändert. Prüfen Sie die Liste noch einmal.</translation>
    </message>
    <message>
        <source>The new value, or - to clear it</source>
        <translation>Neuer Wert, oder - zum Entfernen</translation>
    </message>
    <message>
        <source>Set a value</source>
        <translation>Wert setzen</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>all amounts</source>
        <translation>alle Mengen</translation>
    </message>
    <message>
        <source>Change by</source>
        <translation>Ändern um</translation>
    </message>
    <message>
        <source>to a multiple of</source>
        <translation>auf ein Vielfaches von</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rundung</translation>
    </message>
    <message>
        <source>to the nearest</source>
        <translation>kaufmännisch</translation>
    </message>
    <message>
        <source>up</source>
        <translation>aufrunden</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abrunden</translation>
    </message>
    <message>
        <source>Scale amounts</source>
        <translation>Mengen prozentual ändern</translation>
    </message>
    <message>
        <source>When should the selected entries hold?</source>
        <translation>Wann sollen die ausgewählten Einträge gelten?</translation>
    </message>
    <message>
        <source>A name in the originals</source>
        <translation>Zu ersetzender Name</translation>
    </message>
    <message>
        <source>Leave it empty for plain copies</source>
        <translation>Für einfache Kopien leer lassen</translation>
    </message>
    <message>
        <source>Duplicate entries</source>
        <translation>Einträge duplizieren</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Retire %1</source>
        <translation>%1 überall entfernen</translation>
    </message>
    <message>
        <source>Entries that name nothing else are deleted only if you tick them.</source>
        <translation>Einträge, die sonst nichts nennen, werden nur gelöscht, wenn Sie sie ankreuzen.</translation>
    </message>
    <message>
        <source>Fix all of %1</source>
        <translation>Alle Befunde der Regel %1 korrigieren</translation>
    </message>
    <message>
        <source>Import a sheet</source>
        <translation>Tabellenblatt importieren</translation>
    </message>
    <message>
        <source>Look for the limits</source>
        <translation>Limits suchen</translation>
    </message>
    <message>
        <source>in the whole file</source>
        <translation>in der ganzen Datei</translation>
    </message>
    <message>
        <source>in the selected table</source>
        <translation>in der ausgewählten Tabelle</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) without a limit: tick what is meant as a new one.</source>
        <translation>
            <numerusform>Zu %n Zeile gibt es noch kein Limit: Kreuzen Sie sie an, um eines anzulegen.</numerusform>
            <numerusform>Zu %n Zeilen gibt es noch kein Limit: Kreuzen Sie an, was neu angelegt werden soll.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the limits</source>
        <translation>Limits exportieren</translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation>Es würde sich nichts ändern.</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Note for each entry, such as a ticket number</source>
        <translation>Kommentar für jeden Eintrag, etwa eine Ticketnummer</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n change(s) ticked</source>
        <translation>
            <numerusform>%1 von %n Änderung ausgewählt</numerusform>
            <numerusform>%1 von %n Änderungen ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Kind of name</source>
        <translation>Art des Namens</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Re&amp;tire…</source>
        <translation>Überall &amp;entfernen…</translation>
    </message>
    <message>
        <source>Delete entries</source>
        <translation>Einträge löschen</translation>
    </message>
    <message>
        <source>Set a &amp;value…</source>
        <translation>&amp;Wert setzen…</translation>
    </message>
    <message>
        <source>Scal&amp;e by a percentage…</source>
        <translation>Prozen&amp;tual ändern…</translation>
    </message>
    <message>
        <source>Duplicate for anot&amp;her name…</source>
        <translation>Für a&amp;nderen Namen duplizieren…</translation>
    </message>
    <message>
        <source>T&amp;idy</source>
        <translation>&amp;Aufräumen</translation>
    </message>
    <message>
        <source>Align the table</source>
        <translation>Tabelle ausrichten</translation>
    </message>
    <message>
        <source>Turn sections into a table</source>
        <translation>Abschnitte in eine Tabelle umwandeln</translation>
    </message>
    <message>
        <source>Turn rows into sections</source>
        <translation>Zeilen in Abschnitte umwandeln</translation>
    </message>
    <message>
        <source>For all of them</source>
        <translation>Für alle zugleich</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Aufräumen</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are selected</source>
        <translation>
            <numerusform>%n Eintrag ausgewählt</numerusform>
            <numerusform>%n Einträge ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>minutes of run time</source>
        <translation>Minuten Höchstlaufzeit</translation>
    </message>
    <message>
        <source>kept in reserve</source>
        <translation>als Reserve</translation>
    </message>
    <message>
        <source>Fix all of this kind…</source>
        <translation>Alle dieser Art korrigieren…</translation>
    </message>
    <message>
        <source>When should it hold?</source>
        <translation>Wann soll das gelten?</translation>
    </message>
    <message>
        <source>%1 gets one value for these times, and one for all others.</source>
        <translation>Wann soll für %1 ein anderer Wert gelten?</translation>
    </message>
    <message>
        <source>The row will hold at these times, and a copy of it at all others.</source>
        <translation>Die Zeile gilt dann zu diesen Zeiten und eine Kopie zu den übrigen.</translation>
    </message>
    <message>
        <source>When should the further value hold?</source>
        <translation>Wann soll der weitere Wert gelten?</translation>
    </message>
    <message>
        <source>Sum without amounts that depend on the time: %1</source>
        <translation>Summe ohne zeitabhängige Mengen: %1</translation>
    </message>
    <message>
        <source>Sum: %1</source>
        <translation>Summe: %1</translation>
    </message>
    <message>
        <source>Copy the cells</source>
        <translation>Zellen kopieren</translation>
    </message>
    <message>
        <source>Paste into the cells</source>
        <translation>In Zellen einfügen</translation>
    </message>
    <message>
        <source>Clear the cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>The clipboard has more rows or columns than there are from here on.</source>
        <translation>Die Zwischenablage hat mehr Zeilen oder Spalten, als ab hier vorhanden sind.</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Where to replace all</source>
        <translation>Wo alles ersetzt wird</translation>
    </message>
    <message>
        <source>in this file</source>
        <translation>in dieser Datei</translation>
    </message>
    <message>
        <source>in the selection</source>
        <translation>in der Auswahl</translation>
    </message>
    <message>
        <source>in included files too</source>
        <translation>auch in eingebundenen Dateien</translation>
    </message>
    <message>
        <source>This is no regular expression: %1</source>
        <translation>Ungültiger regulärer Ausdruck: %1</translation>
    </message>
    <message>
        <source>%1 has no ceilings. Name a key such as SLOTS, or a shared resource.</source>
        <translation>Für %1 gibt es keine Obergrenzen. Nennen Sie einen Schlüssel wie SLOTS oder eine Shared Resource.</translation>
    </message>
    <message>
        <source>No limit names the resource %1.</source>
        <translation>Kein Limit nennt die Ressource %1.</translation>
    </message>
    <message>
        <source>Choose one of --%1 and --%2.</source>
        <translation>Wählen Sie entweder --%1 oder --%2.</translation>
    </message>
    <message>
        <source>KINDS</source>
        <translation>ARTEN</translation>
    </message>
    <message>
        <source>A key or a shared resource. Default: SLOTS.</source>
        <translation>Ein Schlüssel oder eine Shared Resource. Standard: SLOTS.</translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation>CSV ausgeben.</translation>
    </message>
    <message>
        <source>Print SARIF 2.1.0.</source>
        <translation>SARIF 2.1.0 ausgeben.</translation>
    </message>
    <message>
        <source>List the most that each user may use in each queue.</source>
        <translation>Listet auf, wie viel jeder Benutzer in jeder Queue höchstens nutzen darf.</translation>
    </message>
    <message>
        <source>--by takes user, queue, host, project, app and lic-project, each once, and not &quot;%1&quot;.</source>
        <translation>--by erwartet user, queue, host, project, app und lic-project, jeweils einmal, aber nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 is in no git repository.</source>
        <translation>%1 liegt in keinem Git-Repository.</translation>
    </message>
    <message>
        <source>The repository in %1 has no revision &quot;%2&quot;.</source>
        <translation>Das Repository in %1 hat keine Revision „%2“.</translation>
    </message>
    <message>
        <source>every user</source>
        <translation>jeder Benutzer</translation>
    </message>
    <message>
        <source>every queue</source>
        <translation>allen Queues</translation>
    </message>
    <message>
        <source>every host</source>
        <translation>allen Hosts</translation>
    </message>
    <message>
        <source>%1 (without %2)</source>
        <translation>%1 (ohne %2)</translation>
    </message>
    <message>
        <source>all users together</source>
        <translation>alle Benutzer gemeinsam</translation>
    </message>
    <message numerus="yes">
        <source>(%n user(s))</source>
        <translation>
            <numerusform>(%n Benutzer)</numerusform>
            <numerusform>(%n Benutzer)</numerusform>
        </translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>alle anderen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>barred</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>no longer %1</source>
        <translation>nicht mehr %1</translation>
    </message>
    <message>
        <source>now also %1</source>
        <translation>jetzt auch %1</translation>
    </message>
    <message>
        <source>It can be changed only in the text.</source>
        <translation>Es lässt sich nur im Text ändern.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Both sides read %1 from the same place, so no earlier state of it is known.</source>
        <translation>Beide Seiten lesen %1 von derselben Stelle, daher ist kein früherer Stand davon bekannt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no date, so this entry will never be reported as expired. Write it as 2027-03-31.</source>
        <translation>„%1“ ist kein Datum, daher wird dieser Eintrag nie als abgelaufen gemeldet. Schreiben Sie es wie 2027-03-31.</translation>
    </message>
    <message>
        <source>This entry was meant to hold until %1. LSF keeps it until you remove it.</source>
        <translation>Dieser Eintrag sollte bis %1 gelten. LSF behält ihn, bis Sie ihn entfernen.</translation>
    </message>
    <message>
        <source>No ceiling, but %1, %2</source>
        <translation>Keine Obergrenze, aber %1, %2</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>The file&apos;s encoding lacks a character of the reason.</source>
        <translation>Der Grund enthält ein Zeichen, das die Kodierung der Datei nicht kennt.</translation>
    </message>
    <message>
        <source>Who may use what</source>
        <translation>Wer darf wie viel</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>Explain this cell</source>
        <translation>Diese Zelle erklären</translation>
    </message>
    <message>
        <source>Fold or unfold the group</source>
        <translation>Gruppe ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>the saved file</source>
        <translation>der gespeicherten Datei</translation>
    </message>
    <message>
        <source>git HEAD</source>
        <translation>Git HEAD</translation>
    </message>
    <message>
        <source>a git revision</source>
        <translation>einer Git-Revision</translation>
    </message>
    <message>
        <source>another file</source>
        <translation>einer anderen Datei</translation>
    </message>
    <message>
        <source>Revision or file</source>
        <translation>Revision oder Datei</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Save patch</source>
        <translation>Patch speichern</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Name what to compare with.</source>
        <translation>Geben Sie an, womit verglichen werden soll.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Give either --json or --sarif.</source>
        <translation>Geben Sie entweder --json oder --sarif an.</translation>
    </message>
    <message>
        <source>Report what is wrong; with --rev, only what is new. - is standard input.</source>
        <translation>Meldet Befunde, mit --rev nur die neuen. - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>Row %1 fits no limit and gives no amount, and is skipped.</source>
        <translation>Zeile %1 passt zu keinem Limit, nennt keine Menge und wird übersprungen.</translation>
    </message>
    <message>
        <source>The cluster&apos;s unit of memory, such as GB, where lsf.conf was not found.</source>
        <translation>Die Speichereinheit des Clusters, etwa GB, wenn lsf.conf nicht gefunden wurde.</translation>
    </message>
    <message>
        <source>UNIT</source>
        <translation>EINHEIT</translation>
    </message>
    <message>
        <source>Check each lsb.resources of the repository that reads one of the files.</source>
        <translation>Jede lsb.resources des Repositorys prüfen, die eine der Dateien liest.</translation>
    </message>
    <message>
        <source>WORD</source>
        <translation>WORT</translation>
    </message>
    <message>
        <source>The sheet of a workbook. Default: the only one with a header that fits.</source>
        <translation>Das Tabellenblatt einer Arbeitsmappe. Standard: das einzige mit passender Kopfzeile.</translation>
    </message>
    <message>
        <source>Set values from a sheet: .xlsx, .ods, CSV or TSV.</source>
        <translation>Übernimmt Werte aus einem Tabellenblatt: .xlsx, .ods, CSV oder TSV.</translation>
    </message>
    <message>
        <source>Nothing was changed. Add %1 if that is meant.</source>
        <translation>Nichts wurde geändert. Geben Sie %1 an, wenn das gewollt ist.</translation>
    </message>
    <message>
        <source>--allow takes one of %1, not &quot;%2&quot;.</source>
        <translation>--allow erwartet eines von %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 holds for only a part of the year. Name the cluster&apos;s place, such as %2.</source>
        <translation>%1 gilt nur für einen Teil des Jahres. Nennen Sie den Ort des Clusters, etwa %2.</translation>
    </message>
    <message>
        <source>--unit takes KB, MB, GB, TB, PB or EB, not &quot;%1&quot;.</source>
        <translation>--unit erwartet KB, MB, GB, TB, PB oder EB, nicht „%1“.</translation>
    </message>
    <message>
        <source>lsf.conf counts memory in %1, which --unit contradicts.</source>
        <translation>Laut lsf.conf wird Speicher in %1 gezählt; --unit widerspricht dem.</translation>
    </message>
    <message>
        <source>%1 Basis: %2. lsbedit&apos;s manual has an example under %3 in rules.md.</source>
        <translation>%1 Grundlage: %2. Ein Beispiel steht im Handbuch von lsbedit, in rules.md unter %3.</translation>
    </message>
    <message>
        <source>This concerns a file outside the repository, which is not quoted here. Run check without --sarif to read it.</source>
        <translation>Das betrifft eine Datei außerhalb des Repositorys, die hier nicht zitiert wird. Ohne --sarif zeigt check den Befund.</translation>
    </message>
    <message>
        <source>The unit in which the cluster counts memory: LSF_UNIT_FOR_LIMITS</source>
        <translation>Die Einheit, in der der Cluster Speicher zählt: LSF_UNIT_FOR_LIMITS</translation>
    </message>
    <message>
        <source>lsf.conf sets the unit</source>
        <translation>lsf.conf legt die Einheit fest</translation>
    </message>
    <message>
        <source>The cluster counts memory in</source>
        <translation>Der Cluster zählt Speicher in</translation>
    </message>
    <message>
        <source>Row %1 opens a quote that never closes, and so swallows the rows below it.</source>
        <translation>In Zeile %1 wird ein Anführungszeichen nicht geschlossen; es verschluckt die Zeilen darunter.</translation>
    </message>
    <message>
        <source>A save of %1 was cut off halfway, and cannot be taken back from here. Whoever began it can do so by opening the file. Or check these files, and delete %2.</source>
        <translation>Das Speichern von %1 wurde mittendrin abgebrochen und lässt sich von hier aus nicht zurücknehmen. Wer es begonnen hat, muss dazu nur die Datei öffnen. Oder prüfen Sie diese Dateien und löschen Sie %2.</translation>
    </message>
    <message>
        <source>A save of %1 was cut off halfway, and has been taken back.</source>
        <translation>Das Speichern von %1 wurde mittendrin abgebrochen und ist jetzt zurückgenommen.</translation>
    </message>
    <message>
        <source>%1 was left by a later release of lsbedit. Open the file with that.</source>
        <translation>%1 stammt von einer neueren Version von lsbedit. Öffnen Sie die Datei mit dieser.</translation>
    </message>
    <message>
        <source>Cannot save %1. It needs a safe copy first, and none could be made in %2.</source>
        <translation>%1 lässt sich nicht speichern: In %2 konnte die nötige Sicherungskopie nicht angelegt werden.</translation>
    </message>
    <message>
        <source>%1 was made, and could not be removed again.</source>
        <translation>%1 wurde angelegt und ließ sich nicht wieder entfernen.</translation>
    </message>
    <message>
        <source>%1 may be damaged. Its previous content is in %2.</source>
        <translation>%1 ist möglicherweise beschädigt. Der vorherige Inhalt liegt in %2.</translation>
    </message>
    <message>
        <source>This is an old .xls file, or a workbook with a password. Save it as .xlsx without one.</source>
        <translation>Das ist eine alte .xls-Datei oder eine Arbeitsmappe mit Passwort. Speichern Sie sie als .xlsx ohne Passwort.</translation>
    </message>
    <message>
        <source>This archive is no workbook. Give an .xlsx, .ods or CSV file.</source>
        <translation>Dieses Archiv ist keine Arbeitsmappe. Geben Sie eine Datei im Format .xlsx, .ods oder CSV an.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut off. Save it again.</source>
        <translation>Die Arbeitsmappe ist beschädigt oder unvollständig. Speichern Sie sie noch einmal.</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of %1 MiB.</source>
        <translation>Die Arbeitsmappe ist entpackt größer als die erlaubten %1 MiB.</translation>
    </message>
    <message>
        <source>The workbook has more cells than the limit of %L1.</source>
        <translation>Die Arbeitsmappe hat mehr als die erlaubten %L1 Zellen.</translation>
    </message>
    <message>
        <source>Only lsf.conf tells the unit of TMP, so nothing is converted. Give the plain number.</source>
        <translation>Die Einheit von TMP steht nur in lsf.conf, daher wird nichts umgerechnet. Geben Sie die reine Zahl an.</translation>
    </message>
    <message>
        <source>The cluster&apos;s unit of memory is not known, so nothing is converted. Name it with --unit, or in the status bar.</source>
        <translation>Die Speichereinheit des Clusters ist unbekannt, daher wird nichts umgerechnet. Geben Sie sie mit --unit oder in der Statusleiste an.</translation>
    </message>
    <message>
        <source>%1 is no whole number of %2 that LSF can hold.</source>
        <translation>%1 ergibt in %2 keine ganze Zahl, die LSF verarbeiten kann.</translation>
    </message>
    <message>
        <source>A dash with a blank beside it may mean 0 or none. Write 0, or a bare dash.</source>
        <translation>Ein Strich mit Leerzeichen daneben kann 0 oder „kein Wert“ bedeuten. Schreiben Sie 0 oder nur den Strich.</translation>
    </message>
    <message>
        <source>These fixes keep bringing up new findings, so nothing was changed. Apply them one by one.</source>
        <translation>Diese Korrekturen führen immer wieder zu neuen Befunden, daher wurde nichts geändert. Wenden Sie sie einzeln an.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more like these.</source>
        <translation>
            <numerusform>Und %n weiterer Fall dieser Art.</numerusform>
            <numerusform>Und %n weitere Fälle dieser Art.</numerusform>
        </translation>
    </message>
    <message>
        <source>This change lies in the managed block at %1, and will be overwritten by the tool that writes it.</source>
        <translation>Diese Änderung liegt im automatisch verwalteten Block ab %1 und wird beim nächsten Lauf des Werkzeugs überschrieben.</translation>
    </message>
    <message>
        <source>With this change, %1 has an error: %2</source>
        <translation>Mit dieser Änderung hat %1 einen Fehler: %2</translation>
    </message>
    <message>
        <source>With this change, LSF ignores %1.</source>
        <translation>Mit dieser Änderung ignoriert LSF %1.</translation>
    </message>
    <message>
        <source>With this change, LSF ignores %1 of %2.</source>
        <translation>Mit dieser Änderung ignoriert LSF %1 in %2.</translation>
    </message>
    <message>
        <source>With this change, %1 stays excluded from %2, and loses the limit that held in its place.</source>
        <translation>Mit dieser Änderung bleibt %1 von %2 ausgenommen und verliert das Limit, das stattdessen galt.</translation>
    </message>
    <message>
        <source>The file that is included at %1 was not read, and may use the name too.</source>
        <translation>Die bei %1 eingebundene Datei wurde nicht gelesen und könnte den Namen ebenfalls enthalten.</translation>
    </message>
    <message>
        <source>%1 no longer excludes %2, and so holds for %2 too.</source>
        <translation>%1 nimmt %2 nicht mehr aus und gilt damit auch für %2.</translation>
    </message>
    <message>
        <source>The file already uses %1, so the entries for %2 would hold for it too.</source>
        <translation>%1 kommt in der Datei schon vor; die Einträge für %2 würden dann auch dafür gelten.</translation>
    </message>
    <message>
        <source>%1 is empty, so the new entry holds for %2.</source>
        <translation>%1 ist leer, daher gilt der neue Eintrag für %2.</translation>
    </message>
    <message>
        <source>This is no text. Save the sheet as .xlsx, or as CSV in UTF-8.</source>
        <translation>Das ist kein Text. Speichern Sie das Tabellenblatt als .xlsx oder als CSV in UTF-8.</translation>
    </message>
    <message>
        <source>Several sheets have a header that fits: %1. Pick one with --sheet.</source>
        <translation>Mehrere Tabellenblätter haben eine passende Kopfzeile: %1. Wählen Sie eines mit --sheet.</translation>
    </message>
    <message>
        <source>Only a workbook has sheets to pick from.</source>
        <translation>Nur eine Arbeitsmappe hat Tabellenblätter zur Auswahl.</translation>
    </message>
    <message>
        <source>There is no sheet %1, only %2.</source>
        <translation>Es gibt kein Tabellenblatt %1, nur %2.</translation>
    </message>
    <message>
        <source>The export lacks the limits of %1, which was not read.</source>
        <translation>Im Export fehlen die Limits aus %1, weil die Datei nicht gelesen wurde.</translation>
    </message>
    <message>
        <source>The export lacks the row at %1, which does not fit its header.</source>
        <translation>Im Export fehlt die Zeile bei %1, weil sie nicht zur Kopfzeile passt.</translation>
    </message>
    <message>
        <source>Only a bare dash clears %1, and this one has blanks beside it.</source>
        <translation>Nur ein einzelner Strich leert %1; neben diesem stehen Leerzeichen.</translation>
    </message>
    <message>
        <source>Row %1 names no consumer, so its limit holds for the whole cluster.</source>
        <translation>Zeile %1 nennt keinen Geltungsbereich, daher gilt ihr Limit für den ganzen Cluster.</translation>
    </message>
    <message>
        <source>an unknown unit</source>
        <translation>einer unbekannten Einheit</translation>
    </message>
    <message>
        <source>%1 of %2 was counted in %3, and counts in %4 here. The number %5 is not converted.</source>
        <translation>%1 von %2 war in %3 angegeben und zählt hier in %4. Die Zahl %5 wird nicht umgerechnet.</translation>
    </message>
    <message>
        <source>%1 could not be taken from the revision, so a change in it cannot be told.</source>
        <translation>%1 ließ sich nicht aus der Revision holen; ob sich darin etwas geändert hat, ist unklar.</translation>
    </message>
    <message>
        <source>not read, because it holds several clusters. Choose the configdir of one as the cluster&apos;s folder</source>
        <translation>nicht gelesen, weil darin mehrere Cluster liegen. Wählen Sie als Ordner des Clusters eines der configdir-Verzeichnisse</translation>
    </message>
    <message>
        <source>This step brought in a change that somebody else made on disk. If you undo it and save, that change is lost.</source>
        <translation>Dieser Schritt hat eine Änderung übernommen, die jemand anderes an der Datei gemacht hat. Wenn Sie ihn rückgängig machen und speichern, geht sie verloren.</translation>
    </message>
    <message>
        <source>&amp;Undo it anyway</source>
        <translation>&amp;Trotzdem rückgängig machen</translation>
    </message>
    <message>
        <source>Sheets (*.xlsx *.ods *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Arbeitsmappen und CSV (*.xlsx *.ods *.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Tabellenblatt</translation>
    </message>
    <message>
        <source>Name the queues that may borrow, or all. Without them nothing is lent.</source>
        <translation>Nennen Sie die Queues, die leihen dürfen, oder all. Ohne Queues wird nichts verliehen.</translation>
    </message>
    <message>
        <source>%1 is in scientific format, which may have cut digits off. Give the workbook itself, or plain numbers.</source>
        <translation>%1 steht im wissenschaftlichen Format, dem Ziffern fehlen können. Geben Sie die Arbeitsmappe selbst an oder reine Zahlen.</translation>
    </message>
    <message>
        <source>Say of each change whether it is tighter or looser, for whom and when.</source>
        <translation>Sagt zu jeder Änderung, ob sie strenger oder lockerer ist, für wen und wann.</translation>
    </message>
    <message>
        <source>other limits</source>
        <translation>andere Limits</translation>
    </message>
    <message>
        <source>Then held by %1.</source>
        <translation>Künftig begrenzt durch %1.</translation>
    </message>
    <message>
        <source>No effect: only its name changes.</source>
        <translation>Ohne Wirkung: Nur der Name ändert sich.</translation>
    </message>
    <message>
        <source>Cannot tell: some of its lines were not understood.</source>
        <translation>Unklar: Einige Zeilen wurden nicht verstanden.</translation>
    </message>
    <message>
        <source>No effect: no amount that is in force changes.</source>
        <translation>Ohne Wirkung: Kein geltender Wert ändert sich.</translation>
    </message>
    <message>
        <source>No effect: it holds for no job that can run.</source>
        <translation>Ohne Wirkung: Betrifft keinen Job, der laufen kann.</translation>
    </message>
    <message>
        <source>No effect: its jobs can reach only %1, because of %2.</source>
        <translation>Ohne Wirkung: Die Jobs erreichen wegen %2 ohnehin nur %1.</translation>
    </message>
    <message>
        <source>tighter</source>
        <translation>strenger</translation>
    </message>
    <message>
        <source>tighter and looser</source>
        <translation>teils strenger und teils lockerer</translation>
    </message>
    <message>
        <source>looser</source>
        <translation>lockerer</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>without effect</source>
        <translation>ohne Wirkung</translation>
    </message>
    <message>
        <source>Nothing changes. Layout and comments do not count.</source>
        <translation>Nichts ändert sich. Layout und Kommentare zählen nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s): %1</source>
        <translation>
            <numerusform>%n Änderung: %1</numerusform>
            <numerusform>%n Änderungen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The files do not settle who is in %1. It takes a group that lists its members at all times, and stands above those that use it.</source>
        <translation>Aus den Dateien geht nicht hervor, wer zu %1 gehört. Dazu muss die Gruppe ihre Mitglieder zu allen Zeiten aufführen und vor den Gruppen stehen, die sie verwenden.</translation>
    </message>
    <message>
        <source>%1 is a pattern, which LSF may not expand in a limit. Spell it out to settle that.</source>
        <translation>%1 ist ein Muster, das LSF in einem Limit vielleicht nicht auflöst. Schreiben Sie die Hosts aus, um sicherzugehen.</translation>
    </message>
    <message>
        <source>%1 is a UNIX group, whose members no file lists.</source>
        <translation>%1 ist eine UNIX-Gruppe, deren Mitglieder in keiner Datei stehen.</translation>
    </message>
    <message>
        <source>%1 may be a group in a file that was not read.</source>
        <translation>%1 könnte eine Gruppe aus einer nicht gelesenen Datei sein.</translation>
    </message>
    <message>
        <source>The value of %1 cannot be read.</source>
        <translation>Der Wert von %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>%1 covers all.</source>
        <translation>%1 umfasst alle.</translation>
    </message>
    <message>
        <source>%1 names %2.</source>
        <translation>%1 nennt %2.</translation>
    </message>
    <message>
        <source>With ENFORCE_ONE_UG_LIMITS, %1 can choose another group with bsub -G.</source>
        <translation>Mit ENFORCE_ONE_UG_LIMITS kann %1 per bsub -G eine andere Gruppe wählen.</translation>
    </message>
    <message>
        <source>%1 does not cover %2.</source>
        <translation>%1 umfasst %2 nicht.</translation>
    </message>
    <message>
        <source>%1 may cover %2 only in part.</source>
        <translation>%1 umfasst %2 vielleicht nur zum Teil.</translation>
    </message>
    <message>
        <source>No job starts at this time, because of %1 (%2).</source>
        <translation>Wegen %1 (%2) startet zu dieser Zeit kein Job.</translation>
    </message>
    <message>
        <source>This user has no share in %1 (%2).</source>
        <translation>Dieser Benutzer hat keinen Anteil in %1 (%2).</translation>
    </message>
    <message>
        <source>Unread line</source>
        <translation>Nicht gelesene Zeile</translation>
    </message>
    <message>
        <source>Unread file</source>
        <translation>Nicht gelesene Datei</translation>
    </message>
    <message numerus="yes">
        <source>%n new finding(s)</source>
        <translation>
            <numerusform>%n neuer Befund</numerusform>
            <numerusform>%n neue Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Order of pools</source>
        <translation>Reihenfolge der Pools</translation>
    </message>
    <message>
        <source>No effect: each pool keeps its hosts.</source>
        <translation>Ohne Wirkung: Jeder Pool behält seine Hosts.</translation>
    </message>
    <message>
        <source>No effect: only its name or its description changes.</source>
        <translation>Ohne Wirkung: Nur Name oder Beschreibung ändern sich.</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>other members</source>
        <translation>andere Mitglieder</translation>
    </message>
    <message>
        <source>Owners of %1</source>
        <translation>Berechtigte von %1</translation>
    </message>
    <message>
        <source>The pool</source>
        <translation>Der Pool</translation>
    </message>
    <message>
        <source>Raise %1 to %2</source>
        <translation>%1 auf %2 anheben</translation>
    </message>
    <message>
        <source>Lower the share of %1 to %2</source>
        <translation>Anteil von %1 auf %2 senken</translation>
    </message>
    <message>
        <source>This is so %1.</source>
        <comment>some times</comment>
        <translation>Das gilt %1.</translation>
    </message>
    <message>
        <source>%1 names several time zones. lsbedit takes it for the cluster&apos;s own if that goes by this name, and else for %2; LSF may take another.</source>
        <translation>%1 bezeichnet mehrere Zeitzonen. lsbedit nimmt die des Clusters an, wenn sie so heißt, und sonst %2; LSF nimmt vielleicht eine andere.</translation>
    </message>
    <message>
        <source>LSF may not expand the range %1: IBM does not list lsb.resources among the files that take ranges.</source>
        <translation>LSF löst den Bereich %1 vielleicht nicht auf: IBM nennt lsb.resources nicht unter den Dateien, die Bereiche erlauben.</translation>
    </message>
    <message>
        <source>LSF may enforce no limit at all, because lsb.modules does not load schmod_limit.</source>
        <translation>LSF setzt vielleicht gar kein Limit durch, weil lsb.modules schmod_limit nicht lädt.</translation>
    </message>
    <message>
        <source>%1 for the group %2</source>
        <translation>%1 für die Gruppe %2</translation>
    </message>
    <message>
        <source>LSF may not take its unit. Write a plain number to settle that.</source>
        <translation>LSF versteht die Einheit vielleicht nicht. Schreiben Sie eine reine Zahl, um sicherzugehen.</translation>
    </message>
    <message>
        <source>It may not hold until lsb.modules loads schmod_limit.</source>
        <translation>Es gilt vielleicht erst, wenn lsb.modules schmod_limit lädt.</translation>
    </message>
    <message>
        <source>%1 is defined twice, and the first probably holds. Remove one to settle that.</source>
        <translation>%1 ist zweimal definiert; vermutlich gilt die erste Definition. Entfernen Sie eine, um sicherzugehen.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a key and its file</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>This hangs on the cluster&apos;s time zone, which is taken to be this machine&apos;s. Name the zone to be sure.</source>
        <translation>Das hängt von der Zeitzone des Clusters ab; angenommen ist die dieses Rechners. Geben Sie die Zeitzone an, um sicherzugehen.</translation>
    </message>
    <message>
        <source>each user in %1</source>
        <translation>jeder Benutzer in %1</translation>
    </message>
    <message>
        <source>%1 together</source>
        <translation>%1 gemeinsam</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Counted for</source>
        <translation>Gezählt für</translation>
    </message>
    <message>
        <source>group together</source>
        <translation>Gruppe gemeinsam</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Als P&amp;DF speichern…</translation>
    </message>
    <message>
        <source>Effects of the changes</source>
        <translation>Wirkung der Änderungen</translation>
    </message>
    <message>
        <source>The output of bjobs, for current use. - is standard input.</source>
        <translation>Die Ausgabe von bjobs, für die aktuelle Belegung. - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>JOBS</source>
        <translation>JOBS</translation>
    </message>
    <message>
        <source>A pending job of that listing, in place of its names.</source>
        <translation>Ein wartender Job aus dieser Jobliste, anstelle seiner Namen.</translation>
    </message>
    <message>
        <source>Print Markdown.</source>
        <translation>Markdown ausgeben.</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>DATUM</translation>
    </message>
    <message>
        <source>FILE JOBS</source>
        <translation>DATEI JOBS</translation>
    </message>
    <message>
        <source>Say how full each counter is, by the output of bjobs.</source>
        <translation>Zeigt anhand der Ausgabe von bjobs, wie weit jeder Zähler belegt ist.</translation>
    </message>
    <message>
        <source>FILE SECTION NAME</source>
        <translation>DATEI ABSCHNITT NAME</translation>
    </message>
    <message>
        <source>List the commits that changed an entry&apos;s meaning.</source>
        <translation>Listet die Commits auf, die einen Eintrag inhaltlich geändert haben.</translation>
    </message>
    <message>
        <source>Print one HTML page for the cluster&apos;s users, or for one of them.</source>
        <translation>Gibt eine HTML-Seite für alle Benutzer des Clusters oder für einen einzelnen aus.</translation>
    </message>
    <message>
        <source>--job needs --jobs.</source>
        <translation>--job braucht --jobs.</translation>
    </message>
    <message>
        <source>The listing has no pending job %1.</source>
        <translation>In der Jobliste wartet kein Job %1.</translation>
    </message>
    <message>
        <source>Current use is by a listing that is %1.</source>
        <translation>Die Belegung stammt aus einer Jobliste, die %1 ist.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Current &amp;use</source>
        <translation>Aktuelle Be&amp;legung</translation>
    </message>
    <message>
        <source>&amp;Paste the output of bjobs</source>
        <translation>Ausgabe von bjobs &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Open it from a file…</source>
        <translation>Aus einer Datei &amp;laden…</translation>
    </message>
    <message>
        <source>&amp;Copy the bjobs command</source>
        <translation>bjobs-Befehl &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Forget the listing</source>
        <translation>Jobliste &amp;verwerfen</translation>
    </message>
    <message>
        <source>Open the output of bjobs</source>
        <translation>Ausgabe von bjobs öffnen</translation>
    </message>
    <message>
        <source>Reading the jobs…</source>
        <translation>Jobs werden gelesen…</translation>
    </message>
    <message>
        <source>Current use</source>
        <translation>Belegung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln running job(s), %1</source>
        <translation>
            <numerusform>%Ln laufender Job, %1</numerusform>
            <numerusform>%Ln laufende Jobs, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>With the output of bjobs, lsbedit shows how full each limit is. It is not stored.</source>
        <translation>Mit der Ausgabe von bjobs zeigt lsbedit, wie weit jedes Limit belegt ist. Sie wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Page for the cluster&apos;s users…</source>
        <translation>Inf&amp;oseite für die Benutzer…</translation>
    </message>
    <message>
        <source>Your slots</source>
        <translation>Ihre Slots</translation>
    </message>
    <message>
        <source>The most slots that your running jobs may hold at once.</source>
        <translation>So viele Slots dürfen Ihre laufenden Jobs höchstens gleichzeitig belegen.</translation>
    </message>
    <message>
        <source>Guarantees</source>
        <translation>Garantien</translation>
    </message>
    <message>
        <source>Reservation rights</source>
        <translation>Reservierungsrechte</translation>
    </message>
    <message>
        <source>Sleeping hosts</source>
        <translation>Ruhende Hosts</translation>
    </message>
    <message>
        <source>Rules for single users are not on this page. Ask the administrators for your own page.</source>
        <translation>Regeln für einzelne Benutzer stehen nicht auf dieser Seite. Ihre persönliche Seite erhalten Sie von den Administratoren.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Slots by group</source>
        <translation>Slots je Gruppe</translation>
    </message>
    <message>
        <source>Group together</source>
        <translation>Gruppe gemeinsam</translation>
    </message>
    <message>
        <source>shared with others</source>
        <translation>mit anderen geteilt</translation>
    </message>
    <message>
        <source>The service class %1 is guaranteed %2 of %3, %4.</source>
        <translation>Der Serviceklasse %1 sind %4 %2 aus %3 garantiert.</translation>
    </message>
    <message>
        <source>Reservations on %1 are open to %2, %3.</source>
        <translation>%2: Reservierungen auf %1 sind %3 erlaubt.</translation>
    </message>
    <message>
        <source>Idle hosts among %1 go to sleep, %2.</source>
        <translation>Freie Hosts (%1) gehen %2 in den Ruhezustand.</translation>
    </message>
    <message>
        <source>They do so after %1 without a job.</source>
        <translation>Er beginnt nach %1 ohne Job.</translation>
    </message>
    <message>
        <source>What %1 may use</source>
        <translation>Was %1 nutzen darf</translation>
    </message>
    <message>
        <source>As of %1. Times are those of the cluster&apos;s clocks.</source>
        <translation>Stand: %1. Alle Zeiten sind Ortszeit des Clusters.</translation>
    </message>
    <message>
        <source>A personal page is for one user. Groups are on the page for all.</source>
        <translation>Eine persönliche Seite gilt für einen Benutzer. Gruppen stehen auf der Seite für alle.</translation>
    </message>
    <message>
        <source>%1 is guaranteed %2, and cannot use %3 of them</source>
        <translation>Für %1 sind %2 garantiert, davon %3 nicht nutzbar</translation>
    </message>
    <message>
        <source>Over it at once: %1.</source>
        <translation>Schon jetzt über dem neuen Wert: %1.</translation>
    </message>
    <message>
        <source>Full: %1</source>
        <translation>Voll: %1</translation>
    </message>
    <message>
        <source>Most: %1</source>
        <translation>Maximum: %1</translation>
    </message>
    <message>
        <source>Restore the old values</source>
        <translation>Alte Werte wiederherstellen</translation>
    </message>
    <message>
        <source>The schedule of %1 has changed, which an end date cannot take back. Save that first.</source>
        <translation>Der Zeitplan von %1 wurde geändert, und das kann ein Enddatum nicht zurücknehmen. Speichern Sie diese Änderung zuerst.</translation>
    </message>
    <message>
        <source>%1 is removed, which an end date cannot take back.</source>
        <translation>%1 wird entfernt, und das kann ein Enddatum nicht zurücknehmen.</translation>
    </message>
    <message numerus="yes">
        <source>Changes at %1, where %n other(s) change at %2.</source>
        <translation>
            <numerusform>Wechselt um %1, %n anderer dagegen um %2.</numerusform>
            <numerusform>Wechselt um %1, %n andere dagegen um %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 overlap %2.</source>
        <translation>%1 überschneiden sich %2.</translation>
    </message>
    <message>
        <source>The clone is shallow, so older commits are missing.</source>
        <translation>Der Klon ist unvollständig, daher fehlen ältere Commits.</translation>
    </message>
    <message>
        <source>git cannot give the files of commit %1, so older changes are missing.</source>
        <translation>Git kann die Dateien des Commits %1 nicht liefern, daher fehlen ältere Änderungen.</translation>
    </message>
    <message>
        <source>Until %1, then %2 = %3 again.</source>
        <translation>Bis %1, danach wieder %2 = %3.</translation>
    </message>
    <message>
        <source>Until %1, then the whole entry is to go.</source>
        <translation>Bis %1, danach soll der ganze Eintrag entfallen.</translation>
    </message>
    <message>
        <source>This change was meant to hold until %1. LSF keeps it until you restore %2.</source>
        <translation>Diese Änderung war bis %1 befristet. In LSF gilt sie weiter, bis Sie %2 wiederherstellen.</translation>
    </message>
    <message>
        <source>The listing is cut off, so jobs are missing.</source>
        <translation>Die Jobliste ist abgeschnitten, daher fehlen Jobs.</translation>
    </message>
    <message>
        <source>The listing was printed without -w, which cuts names short.</source>
        <translation>Die Jobliste wurde ohne -w ausgegeben, daher sind Namen gekürzt.</translation>
    </message>
    <message>
        <source>This is not a listing of bjobs in a form that lsbedit reads.</source>
        <translation>Das ist keine Ausgabe von bjobs in einer Form, die lsbedit liest.</translation>
    </message>
    <message>
        <source>A listing may have up to %L1 jobs and %2 MiB.</source>
        <translation>Eine Jobliste darf höchstens %L1 Jobs und %2 MiB umfassen.</translation>
    </message>
    <message>
        <source>The listing lacks the field %1.</source>
        <translation>In der Jobliste fehlt das Feld %1.</translation>
    </message>
    <message>
        <source>The hosts of job %1 cannot be read.</source>
        <translation>Die Hosts des Jobs %1 sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Give the whole output of:
%1</source>
        <translation>Nötig ist die vollständige Ausgabe von:
%1</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) old</source>
        <translation>
            <numerusform>%n Minute alt</numerusform>
            <numerusform>%n Minuten alt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) old</source>
        <translation>
            <numerusform>%n Stunde alt</numerusform>
            <numerusform>%n Stunden alt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) old</source>
        <translation>
            <numerusform>%n Tag alt</numerusform>
            <numerusform>%n Tage alt</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot tell, of %1</source>
        <translation>unbekannt, von %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>in use</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>at least %1 of %2</source>
        <translation>mindestens %1 von %2</translation>
    </message>
    <message>
        <source>no jobs</source>
        <translation>keine Jobs</translation>
    </message>
    <message>
        <source>not in a listing</source>
        <translation>nicht in der Jobliste</translation>
    </message>
    <message>
        <source>A listing shows only slots and jobs: no memory, no licences, and no slots that are reserved for pending jobs.</source>
        <translation>Eine Jobliste zeigt nur Slots und Jobs: keinen Speicher, keine Lizenzen und keine Slots, die für wartende Jobs reserviert sind.</translation>
    </message>
    <message>
        <source>Names may be cut short, unless it was printed with -w.</source>
        <translation>Ohne -w können Namen gekürzt sein.</translation>
    </message>
    <message>
        <source>All its running jobs are those of %1. Was -u all given?</source>
        <translation>Alle laufenden Jobs darin gehören %1. Fehlte -u all?</translation>
    </message>
    <message>
        <source>Only until</source>
        <translation>Befristet bis</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Vorheriger Wechsel</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Nächster Wechsel</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiterer</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>all</source>
        <comment>everybody</comment>
        <translation>alle</translation>
    </message>
    <message>
        <source>Pinned in your settings, so it does not follow the pool&apos;s hosts. Counted, it is %1.</source>
        <translation>In Ihren Einstellungen festgelegt, folgt also nicht den Hosts des Pools. Gezählt sind es %1.</translation>
    </message>
    <message>
        <source>%1 (pinned; counted %L2)</source>
        <translation>%1 (festgelegt; gezählt %L2)</translation>
    </message>
    <message>
        <source>Make it permanent</source>
        <translation>Dauerhaft machen</translation>
    </message>
    <message>
        <source>Remove the end date</source>
        <translation>Enddatum entfernen</translation>
    </message>
    <message>
        <source>End date</source>
        <translation>Enddatum</translation>
    </message>
    <message>
        <source>The date is for what you have changed in this entry since it was saved or, without a change, for the whole entry. LSF knows nothing of it: from the next day on, lsbedit warns and offers to take it back.</source>
        <translation>Das Datum gilt für alles, was Sie seit dem Speichern an diesem Eintrag geändert haben, sonst für den ganzen Eintrag. LSF kennt es nicht: Ab dem Folgetag warnt lsbedit und bietet an, die Änderung zurückzunehmen.</translation>
    </message>
    <message>
        <source>Set an end date</source>
        <translation>Enddatum setzen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>This is still needed.</source>
        <translation>Diese Angabe fehlt noch.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>vorher %1</translation>
    </message>
    <message>
        <source>was not set</source>
        <translation>vorher nicht gesetzt</translation>
    </message>
    <message>
        <source>Page for the cluster&apos;s users</source>
        <translation>Infoseite für die Benutzer</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>&amp;Für</translation>
    </message>
    <message>
        <source>Save as &amp;HTML…</source>
        <translation>Als &amp;HTML speichern…</translation>
    </message>
    <message>
        <source>Save as &amp;Markdown…</source>
        <translation>Als &amp;Markdown speichern…</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Endet</translation>
    </message>
    <message>
        <source>Exclude %1 from %2</source>
        <translation>%1 von %2 ausnehmen</translation>
    </message>
    <message>
        <source>Limits on you and your groups</source>
        <translation>Limits für Sie und Ihre Gruppen</translation>
    </message>
    <message>
        <source>%1: the limit of %2 is meant to hold until %3.</source>
        <translation>%1: Das Limit (%2) ist befristet bis %3.</translation>
    </message>
    <message>
        <source>Gap in the times of %1: no amount %2.</source>
        <translation>Lücke bei %1: %2 gilt kein Wert.</translation>
    </message>
    <message>
        <source>inactive</source>
        <translation>inaktiv</translation>
    </message>
    <message>
        <source>always</source>
        <comment>at all hours of the week</comment>
        <translation>rund um die Uhr</translation>
    </message>
    <message>
        <source>The page includes your unsaved changes.</source>
        <translation>Die Seite enthält Ihre ungespeicherten Änderungen.</translation>
    </message>
    <message>
        <source>This change decides whether %1 holds in place of %2.</source>
        <translation>Von dieser Änderung hängt ab, ob %1 anstelle von %2 gilt.</translation>
    </message>
    <message>
        <source>No file names the user %1.</source>
        <translation>Der Benutzer %1 steht in keiner Datei.</translation>
    </message>
    <message>
        <source>%1 is guaranteed %L2 %6, but its owners can use only %L3 because of %4, so %L5 can lie idle unless they are lent.</source>
        <translation>Für %1 sind %L2 %6 garantiert, doch die Berechtigten können wegen %4 nur %L3 nutzen. %L5 bleiben ungenutzt, soweit sie nicht verliehen werden.</translation>
    </message>
    <message>
        <source>A question mark follows an amount that is not certain.</source>
        <translation>Ein Wert mit Fragezeichen ist nicht sicher.</translation>
    </message>
    <message>
        <source>%1 (uncertain: it may be up to %2)</source>
        <translation>%1 (unsicher: womöglich bis zu %2)</translation>
    </message>
    <message>
        <source>Its hosts or its type change with the time. This is the count for those that stand first.</source>
        <translation>Seine Hosts oder sein Typ wechseln mit der Uhrzeit. Gezählt ist, was zuerst dasteht.</translation>
    </message>
    <message>
        <source>%1 lifts a tighter cap: it has the same scope as %3 (%2), and replaces that.</source>
        <translation>%1 hebt ein strengeres Limit auf: Der Eintrag hat denselben Geltungsbereich wie %3 (%2) und tritt an dessen Stelle.</translation>
    </message>
    <message>
        <source>%1 counts the same as the tighter %3 (%2). IBM does not say which of the two holds.</source>
        <translation>%1 überschneidet sich mit dem strengeren %3 (%2). Welcher Wert gilt, ist nicht dokumentiert.</translation>
    </message>
    <message>
        <source>Cannot tell for %1: in one version it is the number of CPUs, which no file tells.</source>
        <translation>Unklar für %1: In einer der Versionen gilt die Zahl der CPUs, und die steht in keiner Datei.</translation>
    </message>
    <message>
        <source>Cannot tell what these changes do: %1.</source>
        <translation>Unklar, was diese Änderungen bewirken: %1.</translation>
    </message>
    <message>
        <source>This begins when the clocks change.</source>
        <translation>Das gilt ab der nächsten Zeitumstellung.</translation>
    </message>
    <message>
        <source>No ceiling moves, but other pending jobs may count as ineligible.</source>
        <translation>Keine Obergrenze ändert sich, aber andere wartende Jobs können als nicht startberechtigt gelten.</translation>
    </message>
    <message>
        <source>Cannot tell: no ceiling moves here, but other clusters use up the same counter.</source>
        <translation>Unklar: Hier ändert sich keine Obergrenze, aber andere Cluster belegen denselben Zähler.</translation>
    </message>
    <message>
        <source>No effect: its lists hold the same as before.</source>
        <translation>Ohne Wirkung: Die Listen umfassen dasselbe wie vorher.</translation>
    </message>
    <message>
        <source>an #if block that is not whole</source>
        <translation>ein unvollständiger #if-Block</translation>
    </message>
    <message>
        <source>%2 covers only some of the group %1.</source>
        <translation>%2 erfasst nur einen Teil der Gruppe %1.</translation>
    </message>
    <message>
        <source>It counts only some of these jobs.</source>
        <translation>Es zählt nur einen Teil dieser Jobs.</translation>
    </message>
    <message>
        <source>On only some of these jobs: %1.</source>
        <translation>Nur für einen Teil dieser Jobs: %1.</translation>
    </message>
    <message>
        <source>Times of pools</source>
        <translation>Zeiten der Pools</translation>
    </message>
    <message>
        <source>Cannot tell: the pools have more than %1 different schedules, and only that many were counted.</source>
        <translation>Unklar: Die Pools haben mehr als %1 verschiedene Zeitpläne, und nur so viele wurden ausgewertet.</translation>
    </message>
    <message>
        <source>barred by %1</source>
        <translation>gesperrt durch %1</translation>
    </message>
    <message>
        <source>%1 has no cluster files, so those of %2 are taken for both.</source>
        <translation>Zu %1 gibt es keine Clusterdateien, daher gelten die von %2 für beide.</translation>
    </message>
    <message>
        <source>The time for which pools and their owners&apos; limits are shown</source>
        <translation>Der Zeitpunkt, für den die Pools und die Limits ihrer Berechtigten gezeigt werden</translation>
    </message>
    <message>
        <source>This pool does not hold at the chosen time.</source>
        <translation>Dieser Pool gilt zum gewählten Zeitpunkt nicht.</translation>
    </message>
    <message>
        <source>Cannot tell: the limits overlap so much that its ceilings were not worked out.</source>
        <translation>Unklar: Die Limits überschneiden sich so stark, dass die Obergrenzen nicht berechnet wurden.</translation>
    </message>
    <message>
        <source>The limits overlap so much that this share and those after it were not held against them. Their owners may be unable to use them in full.</source>
        <translation>Die Limits überschneiden sich so stark, dass dieser Anteil und die folgenden nicht mit ihnen abgeglichen wurden. Die Berechtigten können sie womöglich nicht ganz nutzen.</translation>
    </message>
    <message>
        <source>%1 (only an upper bound: the limits overlap too much to work it out)</source>
        <translation>%1 (vielleicht weniger: Für die genaue Rechnung überschneiden sich die Limits zu stark)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Reading the cluster&apos;s files…</source>
        <translation>Clusterdateien werden gelesen…</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>The preview ends here. The saved page is complete.</source>
        <translation>Die Vorschau endet hier. Die gespeicherte Seite ist vollständig.</translation>
    </message>
    <message>
        <source>%1, by each host&apos;s MXJ in lsb.hosts</source>
        <translation>%1, begrenzt durch MXJ des jeweiligen Hosts in lsb.hosts</translation>
    </message>
    <message>
        <source>A save of %1 was cut off halfway, so these files may not fit together. The next edit takes it back, and so does: lsbedit %2</source>
        <translation>Das Speichern von %1 wurde mittendrin abgebrochen, daher passen diese Dateien womöglich nicht zusammen. Die nächste Änderung nimmt es zurück, ebenso der Aufruf: lsbedit %2</translation>
    </message>
    <message>
        <source>git is not installed, so no earlier version can be read.</source>
        <translation>Git ist nicht installiert, daher lässt sich keine frühere Fassung lesen.</translation>
    </message>
    <message>
        <source>git cannot open the repository of %1: %2</source>
        <translation>Git kann das Repository von %1 nicht öffnen: %2</translation>
    </message>
    <message>
        <source>git cannot list the commits: %1</source>
        <translation>Git kann die Commits nicht auflisten: %1</translation>
    </message>
    <message>
        <source>git stores %1 through a filter, which lsbedit does not run unasked. So changes from commit %2 back are missing.</source>
        <translation>Git speichert %1 über einen Filter, den lsbedit nicht ungefragt ausführt. Daher fehlen die Änderungen von Commit %2 und davor.</translation>
    </message>
    <message>
        <source>Overrule a refusal: errors, widening, managed, unread or merging. May be repeated.</source>
        <translation>Eine Ablehnung aufheben: errors, widening, managed, unread oder merging. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>This workbook has a password. Save it without one.</source>
        <translation>Diese Arbeitsmappe hat ein Passwort. Speichern Sie sie ohne Passwort.</translation>
    </message>
    <message>
        <source>Cell %1 shows a date or a time.</source>
        <translation>Zelle %1 zeigt ein Datum oder eine Uhrzeit.</translation>
    </message>
    <message>
        <source>The formula in cell %1 has not been calculated. Open the workbook in a spreadsheet program, recalculate it, and save it.</source>
        <translation>Die Formel in Zelle %1 wurde nicht berechnet. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation, lassen Sie sie neu berechnen und speichern Sie sie.</translation>
    </message>
    <message>
        <source>The format of cell %1 shows another number than the cell holds. Give it a plain format.</source>
        <translation>Das Format von Zelle %1 zeigt eine andere Zahl, als die Zelle enthält. Geben Sie ihr ein einfaches Format.</translation>
    </message>
    <message>
        <source>Cell %1 is struck out. Clear it, or take the line away.</source>
        <translation>Zelle %1 ist durchgestrichen. Leeren Sie sie oder heben Sie das Durchstreichen auf.</translation>
    </message>
    <message>
        <source>Cell %1 has raised or lowered text, such as the mark of a footnote. Remove that.</source>
        <translation>Zelle %1 enthält hoch- oder tiefgestellten Text, etwa ein Fußnotenzeichen. Entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>Cell %1 has %2 in place of a value.</source>
        <translation>In Zelle %1 steht %2 statt eines Werts.</translation>
    </message>
    <message>
        <source>The workbook&apos;s XML is nested deeper than the limit of %1.</source>
        <translation>Das XML der Arbeitsmappe ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>This is a binary .xlsb workbook. Save it as .xlsx.</source>
        <translation>Das ist eine binäre Arbeitsmappe (.xlsb). Speichern Sie sie als .xlsx.</translation>
    </message>
    <message>
        <source>Column %1 is hidden, although %2 tells which limit a row is about. Show it, or delete it.</source>
        <translation>Spalte %1 ist ausgeblendet, obwohl %2 bestimmt, zu welchem Limit eine Zeile gehört. Blenden Sie die Spalte ein oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>Hidden rows are left out: %1.</source>
        <translation>Ausgeblendete Zeilen bleiben außer Acht: %1.</translation>
    </message>
    <message>
        <source>Hidden columns are left out: %1.</source>
        <translation>Ausgeblendete Spalten bleiben außer Acht: %1.</translation>
    </message>
    <message>
        <source>The rows are those of the sheet %1.</source>
        <translation>Die Zeilen stammen aus dem Blatt %1.</translation>
    </message>
    <message>
        <source>Only a hidden sheet has a header that fits: %1. Show it, or pick it with --sheet.</source>
        <translation>Nur ein ausgeblendetes Blatt hat eine passende Kopfzeile: %1. Blenden Sie es ein oder wählen Sie es mit --sheet.</translation>
    </message>
    <message>
        <source>All columns with amounts are hidden: %1. Show those that are meant.</source>
        <translation>Alle Spalten mit Mengen sind ausgeblendet: %1. Blenden Sie die gemeinten ein.</translation>
    </message>
    <message>
        <source>The last day of the change, such as 2027-03-31. After it, fix --rule expired takes it back. With never, a value that had a last day becomes permanent.</source>
        <translation>Der letzte Tag der Änderung, etwa 2027-03-31. Danach nimmt fix --rule expired sie zurück. Mit never gilt ein bisher befristeter Wert dauerhaft.</translation>
    </message>
    <message>
        <source>--until DATE or --until never</source>
        <translation>--until DATUM oder --until never</translation>
    </message>
    <message>
        <source>--until takes a date such as 2027-03-31 or the word never, not &quot;%1&quot;.</source>
        <translation>--until erwartet ein Datum wie 2027-03-31 oder das Wort never, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 covers all the hosts that the job may use.</source>
        <translation>%1 umfasst alle Hosts, die der Job nutzen darf.</translation>
    </message>
    <message>
        <source>The queue bars this user by its USERS (%1). The cluster&apos;s administrators may submit all the same.</source>
        <translation>Die Queue sperrt diesen Benutzer über USERS (%1). Die Administratoren des Clusters dürfen trotzdem Jobs abschicken.</translation>
    </message>
    <message>
        <source>The queue bars this host by its HOSTS (%1).</source>
        <translation>Die Queue schließt diesen Host über HOSTS aus (%1).</translation>
    </message>
    <message>
        <source>Starts at %1 at the earliest</source>
        <translation>Startet frühestens um %1</translation>
    </message>
    <message>
        <source>Starts on %1 at the earliest</source>
        <translation>Startet frühestens am %1</translation>
    </message>
    <message>
        <source>A name that no file lists is taken for one user, and not for a UNIX group: %1.</source>
        <translation>Ein Name, den keine Datei nennt, gilt als einzelner Benutzer und nicht als UNIX-Gruppe: %1.</translation>
    </message>
    <message>
        <source>The queue %1 runs jobs in other clusters, whose hosts and limits are not known here.</source>
        <translation>Die Queue %1 führt Jobs in anderen Clustern aus, deren Hosts und Limits hier nicht bekannt sind.</translation>
    </message>
    <message>
        <source>%1 wanted, %2 free on all its hosts</source>
        <translation>%1 nötig, auf allen Hosts des Jobs zusammen %2 frei</translation>
    </message>
    <message>
        <source>%1 wanted, %2 free</source>
        <translation>%1 nötig, %2 frei</translation>
    </message>
    <message>
        <source>No counter of slots or jobs holds this job back.</source>
        <translation>Kein Zähler für Slots oder Jobs hält diesen Job auf.</translation>
    </message>
    <message>
        <source>Cannot tell whether a counter holds this job back.</source>
        <translation>Ob ein Zähler diesen Job aufhält, lässt sich nicht sagen.</translation>
    </message>
    <message>
        <source>Too little is free: %1</source>
        <translation>Zu wenig frei: %1</translation>
    </message>
    <message>
        <source>LSF&apos;s own reason: %1</source>
        <translation>Begründung von LSF: %1</translation>
    </message>
    <message>
        <source>The listing does not give the job&apos;s size, so it is taken to need one slot.</source>
        <translation>Die Jobliste nennt die Größe des Jobs nicht. Angenommen wird ein Slot.</translation>
    </message>
    <message>
        <source>The listing does not tell the use of %1.</source>
        <translation>Die Belegung von %1 geht aus der Jobliste nicht hervor.</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, nach dem %2</translation>
    </message>
    <message>
        <source>Nothing would be left of the value that is to come back. Change that end date or make the entry permanent first.</source>
        <translation>Von dem Wert, der wieder gelten soll, bliebe nichts übrig. Ändern Sie zuerst das Enddatum oder heben Sie die Befristung auf.</translation>
    </message>
    <message>
        <source>Nothing would be left of %1 until its end date. Give it its old value or make it permanent first.</source>
        <translation>Von %1 bliebe bis zum Enddatum nichts übrig. Tragen Sie zuerst den alten Wert ein oder heben Sie die Befristung auf.</translation>
    </message>
    <message>
        <source>%1 has a value that is meant to end: after %2, %3 is to come back. Does %4 end too?</source>
        <translation>%1 hat einen befristeten Wert: Nach dem %2 soll wieder %3 gelten. Ist auch %4 befristet?</translation>
    </message>
    <message>
        <source>%1 stands twice in %2, so an end date could not tell which is meant.</source>
        <translation>%1 steht zweimal in %2. Ein Enddatum wäre daher nicht eindeutig.</translation>
    </message>
    <message>
        <source>LSF reads %1 under headers that differ, so an end date could not tell which key is meant.</source>
        <translation>LSF liest %1 unter verschiedenen Kopfzeilen. Ein Enddatum wäre daher nicht eindeutig.</translation>
    </message>
    <message>
        <source>%2 has been changed since it got its end date, and so stays after %1.</source>
        <translation>%2 wurde seit der Befristung geändert und bleibt daher auch nach dem %1.</translation>
    </message>
    <message>
        <source>Until %1, then %2 is to go again.</source>
        <translation>Bis %1, danach soll %2 wieder entfallen.</translation>
    </message>
    <message>
        <source>%2 was meant to hold until %1. It has been changed since, so %3 is not restored.</source>
        <translation>%2 sollte bis %1 gelten. Der Wert wurde seitdem geändert, daher wird %3 nicht wiederhergestellt.</translation>
    </message>
    <message>
        <source>This one lacks projects or applications. The JSON form has them.</source>
        <translation>Dieser fehlen Projekte oder Anwendungen. Die JSON-Form enthält sie.</translation>
    </message>
    <message>
        <source>It has the group %1 in place of its hosts. With -X, bjobs names them.</source>
        <translation>Sie nennt die Gruppe %1 statt ihrer Hosts. Mit -X nennt bjobs die Hosts.</translation>
    </message>
    <message>
        <source>With this SECURE_JOB_INFO_LEVEL, it has other users&apos; jobs only if an administrator made it.</source>
        <translation>Bei diesem SECURE_JOB_INFO_LEVEL enthält sie die Jobs anderer Benutzer nur, wenn ein Administrator sie erstellt hat.</translation>
    </message>
    <message>
        <source>LSF detects the host&apos;s type or model, so the files do not settle which row holds. Name both in lsf.cluster to settle that.</source>
        <translation>LSF ermittelt Typ oder Modell des Hosts selbst. Welche Zeile gilt, steht daher erst fest, wenn lsf.cluster beides nennt.</translation>
    </message>
    <message>
        <source>&amp;Remove the exclusion too</source>
        <translation>Auch den Ausschluss &amp;entfernen</translation>
    </message>
    <message>
        <source>It &amp;ends on the same day</source>
        <translation>Bis zum selben &amp;Tag</translation>
    </message>
    <message>
        <source>It is &amp;permanent</source>
        <translation>&amp;Dauerhaft</translation>
    </message>
    <message>
        <source>% of each host</source>
        <translation>% jedes Hosts</translation>
    </message>
    <message>
        <source>Click a date to see what that commit changed.</source>
        <translation>Ein Klick auf ein Datum zeigt, was dieser Commit geändert hat.</translation>
    </message>
    <message>
        <source>A branch, a tag, HEAD~3 or OLD..NEW</source>
        <translation>Ein Branch, ein Tag, HEAD~3 oder ALT..NEU</translation>
    </message>
    <message>
        <source>The listing&apos;s JSON has a mistake in its line %1.</source>
        <translation>Das JSON der Jobliste hat in Zeile %1 einen Fehler.</translation>
    </message>
    <message>
        <source>The kinds of consumer to ask for, or group. Default: user,queue.</source>
        <translation>Wonach aufgeschlüsselt wird, auch group. Standard: user,queue.</translation>
    </message>
    <message numerus="yes">
        <source>The Review has %n more row(s).</source>
        <translation>
            <numerusform>Die Prüfung zeigt %n weitere Zeile.</numerusform>
            <numerusform>Die Prüfung zeigt %n weitere Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Limits keep %1 from using all of its %2, %3.</source>
        <translation>%1 kann die garantierten %2 wegen der Limits %3 nicht ganz nutzen.</translation>
    </message>
    <message>
        <source>Of its %2, limits let %1 use only %4, %3.</source>
        <translation>Von den garantierten %2 kann %1 wegen der Limits %3 nur %4 nutzen.</translation>
    </message>
    <message>
        <source>Lower the shares of %1 to %2 in all</source>
        <translation>Anteile von %1 auf zusammen %2 senken</translation>
    </message>
    <message>
        <source>%1 takes turns with %3 (%2), and between the two neither holds.</source>
        <translation>%1 wechselt sich mit %3 (%2) ab, und dazwischen gilt keiner der beiden Werte.</translation>
    </message>
    <message>
        <source>%1 is guaranteed %L2 %6 in all its pools together, but its owners can use only %L3 because of %4, so %L5 can lie idle unless they are lent.</source>
        <translation>Für %1 sind in allen Pools zusammen %L2 %6 garantiert, doch die Berechtigten können wegen %4 nur %L3 nutzen. %L5 bleiben ungenutzt, soweit sie nicht verliehen werden.</translation>
    </message>
    <message>
        <source>On %3. Sum: %1. Size of the pool: %2.</source>
        <translation>Stand %3. Summe: %1. Größe des Pools: %2.</translation>
    </message>
    <message>
        <source>Leave out a section of the page, such as projects. May be repeated.</source>
        <translation>Lässt einen Abschnitt der Seite weg, etwa projects. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>SECTION</source>
        <translation>ABSCHNITT</translation>
    </message>
    <message>
        <source>A file of plain text for the top of the page, such as whom to ask.</source>
        <translation>Eine Textdatei für den Anfang der Seite, etwa mit den Ansprechpartnern.</translation>
    </message>
    <message>
        <source>--without takes one of %1, not &quot;%2&quot;.</source>
        <translation>--without erwartet einen der Werte %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>Further limits on groups</source>
        <translation>Weitere Limits für Gruppen</translation>
    </message>
    <message>
        <source>If you are in these groups</source>
        <translation>Falls Sie zu diesen Gruppen gehören</translation>
    </message>
    <message>
        <source>Limits on everybody</source>
        <translation>Limits für alle</translation>
    </message>
    <message>
        <source>The most slots that one user&apos;s running jobs may hold at once, unless a group below has other amounts.</source>
        <translation>So viele Slots dürfen die laufenden Jobs eines Benutzers höchstens gleichzeitig belegen, sofern unten für seine Gruppe nichts anderes steht.</translation>
    </message>
    <message>
        <source>Totals over all queues. In one queue, a member gets the lower of that total and the queue&apos;s amount above, unless the last column names the queue.</source>
        <translation>Die Werte gelten für alle Queues zusammen. In einer einzelnen Queue gilt für ein Mitglied zusätzlich der Wert aus der Tabelle oben, es sei denn, die letzte Spalte nennt die Queue.</translation>
    </message>
    <message>
        <source>As of %1. Times are in the zone %2.</source>
        <translation>Stand: %1. Die Uhrzeiten gelten in der Zeitzone %2.</translation>
    </message>
    <message>
        <source>All its jobs together</source>
        <translation>Alle Jobs zusammen</translation>
    </message>
    <message>
        <source>All queues together</source>
        <translation>Alle Queues zusammen</translation>
    </message>
    <message>
        <source>Each member</source>
        <translation>Je Mitglied</translation>
    </message>
    <message>
        <source>Each member, where a queue differs</source>
        <translation>Je Mitglied in abweichenden Queues</translation>
    </message>
    <message>
        <source>see your own page</source>
        <translation>siehe eigene Seite</translation>
    </message>
    <message>
        <source>what its members add up to</source>
        <translation>so viel wie die Mitglieder zusammen</translation>
    </message>
    <message>
        <source>closed</source>
        <comment>a queue</comment>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>Idle compute hosts that no other rule here names go to sleep, %1.</source>
        <translation>Freie Hosts, die Jobs ausführen und die keine andere Regel hier nennt, gehen %1 in den Ruhezustand.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>The limit then caps the whole cluster.</source>
        <translation>Das Limit begrenzt dann den ganzen Cluster.</translation>
    </message>
    <message>
        <source>The limit then holds for %1.</source>
        <translation>Das Limit gilt dann für %1.</translation>
    </message>
    <message>
        <source>%1 is not a key of %2 that lsbedit knows. Unless a fix pack added it, LSF skips it.</source>
        <translation>lsbedit kennt in %2 keinen Schlüssel %1. Falls er nicht aus einem Fix Pack stammt, überspringt LSF ihn.</translation>
    </message>
    <message>
        <source>%1–%2 %3 to %4</source>
        <comment>the same hours on some days</comment>
        <translation>%1–%2 von %3 bis %4 Uhr</translation>
    </message>
    <message>
        <source>except %1</source>
        <comment>all week but for a short time</comment>
        <translation>außer %1</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message numerus="yes">
        <source>The cluster gains %n host(s): %1.</source>
        <translation>
            <numerusform>Der Cluster erhält %n Host: %1.</numerusform>
            <numerusform>Der Cluster erhält %n Hosts: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cluster loses %n host(s): %1.</source>
        <translation>
            <numerusform>Der Cluster verliert %n Host: %1.</numerusform>
            <numerusform>Der Cluster verliert %n Hosts: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The group %1 is removed.</source>
        <translation>Die Gruppe %1 entfällt.</translation>
    </message>
    <message>
        <source>%1 is a new group of %2.</source>
        <translation>Die Gruppe %1 ist neu. Mitglieder: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 join(s) %2.</source>
        <translation>
            <numerusform>%1 kommt zu %2 hinzu.</numerusform>
            <numerusform>%1 kommen zu %2 hinzu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leave(s) %2.</source>
        <translation>
            <numerusform>%1 verlässt %2.</numerusform>
            <numerusform>%1 verlassen %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The queue %1 is new.</source>
        <translation>Die Queue %1 ist neu.</translation>
    </message>
    <message>
        <source>The queue %1 is removed.</source>
        <translation>Die Queue %1 entfällt.</translation>
    </message>
    <message>
        <source>%1 of %2: %3.</source>
        <translation>%1 von %2: %3.</translation>
    </message>
    <message>
        <source>Unit of memory</source>
        <translation>Speichereinheit</translation>
    </message>
    <message>
        <source>Memory is counted in %1 instead of %2.</source>
        <translation>Speicher wird in %1 statt in %2 gezählt.</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (uncertain: there may be no limit)</source>
        <translation>%1 (unsicher: vielleicht gilt kein Limit)</translation>
    </message>
    <message>
        <source>%1 %2 to %3</source>
        <comment>a key and its two values</comment>
        <translation>%1 von %2 auf %3</translation>
    </message>
    <message>
        <source>added to %1 (%2)</source>
        <translation>zu %1 hinzugefügt (%2)</translation>
    </message>
    <message>
        <source>removed from %1 (%2)</source>
        <translation>aus %1 entfernt (%2)</translation>
    </message>
    <message>
        <source>LSF would now ignore this entry</source>
        <translation>LSF würde diesen Eintrag jetzt ignorieren</translation>
    </message>
    <message>
        <source>LSF would no longer ignore this entry</source>
        <translation>LSF würde diesen Eintrag nicht mehr ignorieren</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <comment>values and their time</comment>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>It now also holds %1.</source>
        <translation>Der Eintrag gilt jetzt auch %1.</translation>
    </message>
    <message>
        <source>It no longer holds %1.</source>
        <translation>Der Eintrag gilt %1 nicht mehr.</translation>
    </message>
    <message>
        <source>Renamed from %1.</source>
        <translation>Hieß bisher %1.</translation>
    </message>
    <message>
        <source>LSF now ignores it, %1.</source>
        <translation>LSF ignoriert den Eintrag jetzt %1.</translation>
    </message>
    <message>
        <source>LSF no longer ignores it, %1.</source>
        <translation>LSF ignoriert den Eintrag %1 nicht mehr.</translation>
    </message>
    <message>
        <source>New.</source>
        <translation>Neu.</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>Entfernt.</translation>
    </message>
    <message>
        <source>Removed. It said: %1</source>
        <translation>Entfernt. Bisher galt: %1</translation>
    </message>
    <message>
        <source>Unknown key %1</source>
        <translation>Unbekannter Schlüssel %1</translation>
    </message>
    <message>
        <source>Its description is new.</source>
        <translation>Die Beschreibung ist geändert.</translation>
    </message>
    <message>
        <source>It lends on other terms, %1.</source>
        <translation>Der Pool verleiht %1 zu anderen Bedingungen.</translation>
    </message>
    <message>
        <source>%1: counted one by one instead of together, %2.</source>
        <translation>%1 werden %2 einzeln statt gemeinsam gezählt.</translation>
    </message>
    <message>
        <source>%1: counted together instead of one by one, %2.</source>
        <translation>%1 werden %2 gemeinsam statt einzeln gezählt.</translation>
    </message>
    <message>
        <source>%1: %2 added, %3.</source>
        <translation>%1: %2 %3 hinzugefügt.</translation>
    </message>
    <message>
        <source>%1: %2 removed, %3.</source>
        <translation>%1: %2 %3 entfernt.</translation>
    </message>
    <message>
        <source>%1: %2 excluded, %3.</source>
        <translation>%1: %2 %3 ausgenommen.</translation>
    </message>
    <message>
        <source>%1: %2 no longer excluded, %3.</source>
        <translation>%1: %2 %3 nicht mehr ausgenommen.</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no share</comment>
        <translation>keiner</translation>
    </message>
    <message>
        <source>Share of %1</source>
        <translation>Anteil von %1</translation>
    </message>
    <message>
        <source>If %1 belongs to %2, %3 no longer holds for %1, %4.</source>
        <translation>Falls %1 zu %2 gehört, gilt %3 %4 nicht mehr für %1.</translation>
    </message>
    <message>
        <source>If %1 belongs to %2, %3 now holds for %1, %4.</source>
        <translation>Falls %1 zu %2 gehört, gilt für %1 jetzt %4 %3.</translation>
    </message>
    <message>
        <source>If %1 belongs to %2, %3 now holds for %1 in place of %4, %5.</source>
        <translation>Falls %1 zu %2 gehört, gilt für %1 jetzt %5 %3 statt %4.</translation>
    </message>
    <message>
        <source>No effect: its jobs can reach only %1 anyway, because of %2.</source>
        <translation>Ohne Wirkung: Wegen %2 erreichen die Jobs ohnehin nur %1.</translation>
    </message>
    <message>
        <source>It now holds jobs that %1 held before.</source>
        <translation>Das Limit begrenzt jetzt Jobs, für die bisher %1 galt.</translation>
    </message>
    <message>
        <source>The guarantee of %1 grows, %2.</source>
        <translation>Die Garantie von %1 steigt %2.</translation>
    </message>
    <message>
        <source>The guarantee of %1 falls, %2.</source>
        <translation>Die Garantie von %1 sinkt %2.</translation>
    </message>
    <message>
        <source>The guarantee of %1 grows by %2, %3.</source>
        <translation>Die Garantie von %1 steigt %3 um %2.</translation>
    </message>
    <message>
        <source>The guarantee of %1 falls by %2, %3.</source>
        <translation>Die Garantie von %1 sinkt %3 um %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 now belong(s) to %2, %3.</source>
        <translation>
            <numerusform>%1 gehört jetzt %3 zu %2.</numerusform>
            <numerusform>%1 gehören jetzt %3 zu %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 no longer belong(s) to %2, %3.</source>
        <translation>
            <numerusform>%1 gehört %3 nicht mehr zu %2.</numerusform>
            <numerusform>%1 gehören %3 nicht mehr zu %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) from %2 to %3, %4.</source>
        <translation>
            <numerusform>%1 wechselt %4 von %2 zu %3.</numerusform>
            <numerusform>%1 wechseln %4 von %2 zu %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may now reserve %2, %3.</source>
        <translation>
            <numerusform>%1 darf jetzt %3 %2 reservieren.</numerusform>
            <numerusform>%1 dürfen jetzt %3 %2 reservieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may no longer reserve %2, %3.</source>
        <translation>
            <numerusform>%1 darf %2 %3 nicht mehr reservieren.</numerusform>
            <numerusform>%1 dürfen %2 %3 nicht mehr reservieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>A job of 16 tasks on 2 hosts that asks for one %1 takes %2, not %3, %4.</source>
        <translation>Fordert ein Job mit 16 Tasks auf 2 Hosts einmal %1 an, belegt er %4 %2 statt %3.</translation>
    </message>
    <message>
        <source>No limit caps %1.</source>
        <translation>Kein Limit begrenzt %1.</translation>
    </message>
    <message>
        <source>That counts towards %1.</source>
        <translation>Betroffene Limits: %1.</translation>
    </message>
    <message>
        <source>Where two pools want the same hosts or licences, the earlier one gets them.</source>
        <translation>Beanspruchen zwei Pools dieselben Hosts oder Lizenzen, erhält sie der vordere.</translation>
    </message>
    <message>
        <source>No effect: %1 holds in its place.</source>
        <translation>Ohne Wirkung: Stattdessen gilt %1.</translation>
    </message>
    <message>
        <source>No effect: a limit holds in its place.</source>
        <translation>Ohne Wirkung: Stattdessen gilt ein Limit.</translation>
    </message>
    <message>
        <source>No effect: everybody can use as much as before.</source>
        <translation>Ohne Wirkung: Alle können so viel belegen wie bisher.</translation>
    </message>
    <message>
        <source>Cannot tell what that does.</source>
        <translation>Die Wirkung ist unklar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 now share(s) %2 with the others.</source>
        <translation>
            <numerusform>%1 teilt sich jetzt %2 mit den anderen.</numerusform>
            <numerusform>%1 teilen sich jetzt %2 mit den anderen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 no longer count(s) towards %2.</source>
        <translation>
            <numerusform>%1 zählt nicht mehr bei %2 mit.</numerusform>
            <numerusform>%1 zählen nicht mehr bei %2 mit.</numerusform>
        </translation>
    </message>
    <message>
        <source>queue %1</source>
        <translation>Queue %1</translation>
    </message>
    <message>
        <source>queues %1 together</source>
        <translation>Queues %1 gemeinsam</translation>
    </message>
    <message>
        <source>each of the queues %1</source>
        <translation>jede der Queues %1</translation>
    </message>
    <message>
        <source>each host of %1</source>
        <translation>jeder Host aus %1</translation>
    </message>
    <message>
        <source>project %1</source>
        <translation>Projekt %1</translation>
    </message>
    <message>
        <source>projects %1 together</source>
        <translation>Projekte %1 gemeinsam</translation>
    </message>
    <message>
        <source>each of the projects %1</source>
        <translation>jedes der Projekte %1</translation>
    </message>
    <message>
        <source>licence project %1</source>
        <translation>Lizenzprojekt %1</translation>
    </message>
    <message>
        <source>licence projects %1 together</source>
        <translation>Lizenzprojekte %1 gemeinsam</translation>
    </message>
    <message>
        <source>each of the licence projects %1</source>
        <translation>jedes der Lizenzprojekte %1</translation>
    </message>
    <message>
        <source>all licence projects</source>
        <translation>alle Lizenzprojekte</translation>
    </message>
    <message>
        <source>application %1</source>
        <translation>Anwendung %1</translation>
    </message>
    <message>
        <source>applications %1 together</source>
        <translation>Anwendungen %1 gemeinsam</translation>
    </message>
    <message>
        <source>each of the applications %1</source>
        <translation>jede der Anwendungen %1</translation>
    </message>
    <message>
        <source>all applications</source>
        <translation>alle Anwendungen</translation>
    </message>
    <message>
        <source>groups whose members no file lists</source>
        <translation>Gruppen mit unbekannten Mitgliedern</translation>
    </message>
    <message>
        <source>the whole cluster</source>
        <translation>der ganze Cluster</translation>
    </message>
    <message>
        <source>Owners no longer wait for what was lent, %1.</source>
        <translation>Berechtigte warten %1 nicht mehr auf Verliehenes.</translation>
    </message>
    <message>
        <source>Owners may now wait any time for what was lent, %1.</source>
        <translation>Berechtigte warten jetzt %1 unter Umständen beliebig lange auf Verliehenes.</translation>
    </message>
    <message>
        <source>Owners may now wait %1 for what was lent, %2.</source>
        <translation>Berechtigte warten jetzt %2 bis zu %1 auf Verliehenes.</translation>
    </message>
    <message>
        <source>Owners now wait at most %1 for what was lent, %2.</source>
        <translation>Berechtigte warten jetzt %2 höchstens %1 auf Verliehenes.</translation>
    </message>
    <message>
        <source>Owners may wait %1 for what was lent, not %2, %3.</source>
        <translation>Berechtigte warten %3 bis zu %1 statt %2 auf Verliehenes.</translation>
    </message>
    <message>
        <source>Jobs from %1 may borrow what is idle.</source>
        <translation>Jobs aus %1 dürfen Ungenutztes ausleihen.</translation>
    </message>
    <message>
        <source>Jobs from %1 that run for at most %2 may borrow what is idle.</source>
        <translation>Jobs aus %1, die höchstens %2 laufen, dürfen Ungenutztes ausleihen.</translation>
    </message>
    <message>
        <source>Jobs from %1 may no longer borrow, %2.</source>
        <translation>Jobs aus %1 dürfen %2 nichts mehr ausleihen.</translation>
    </message>
    <message>
        <source>The buffer that stays idle for the owners is %1, not %2, %3.</source>
        <translation>Als Puffer für die Berechtigten bleiben %3 %1 statt %2 frei.</translation>
    </message>
    <message>
        <source>Lending now stops while an owner waits, %1.</source>
        <translation>Der Pool verleiht %1 nichts mehr, solange ein Berechtigter wartet.</translation>
    </message>
    <message>
        <source>Lending no longer stops while an owner waits, %1.</source>
        <translation>Der Pool verleiht jetzt %1 auch dann, wenn ein Berechtigter wartet.</translation>
    </message>
    <message>
        <source>The terms of a loan now hold for all queues, %1.</source>
        <translation>Laufzeit und Puffer gelten jetzt %1 für alle Queues.</translation>
    </message>
    <message>
        <source>The terms of a loan now hold for all queues but %1, %2.</source>
        <translation>Laufzeit und Puffer gelten jetzt %2 für alle Queues außer %1.</translation>
    </message>
    <message>
        <source>The old amount is uncertain.</source>
        <translation>Der alte Wert ist unsicher.</translation>
    </message>
    <message>
        <source>Uncertain: not all members or lines are known.</source>
        <translation>Unsicher: Nicht alle Mitglieder oder Zeilen sind bekannt.</translation>
    </message>
    <message>
        <source>Uncertain: LSF may not heed %1.</source>
        <translation>Unsicher: Vielleicht beachtet LSF %1 nicht.</translation>
    </message>
    <message>
        <source>Only if no limit on a group with unknown members holds these jobs.</source>
        <translation>Nur falls für diese Jobs kein Limit einer Gruppe gilt, deren Mitglieder unbekannt sind.</translation>
    </message>
    <message>
        <source>Only if LSF does not heed %1.</source>
        <translation>Nur falls LSF %1 nicht beachtet.</translation>
    </message>
    <message>
        <source>unknown</source>
        <comment>a size</comment>
        <translation>unbekannt</translation>
    </message>
    <message numerus="yes">
        <source>%n person(s)</source>
        <translation>
            <numerusform>%n Person</numerusform>
            <numerusform>%n Personen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queue(s)</source>
        <translation>
            <numerusform>%n Queue</numerusform>
            <numerusform>%n Queues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n application(s)</source>
        <translation>
            <numerusform>%n Anwendung</numerusform>
            <numerusform>%n Anwendungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n project(s)</source>
        <translation>
            <numerusform>%n Projekt</numerusform>
            <numerusform>%n Projekte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and all that had no limit</source>
        <translation>%1 sowie alle, die bisher kein Limit hatten</translation>
    </message>
    <message numerus="yes">
        <source>%1 in the queue(s) %2</source>
        <translation>
            <numerusform>%1 in der Queue %2</numerusform>
            <numerusform>%1 in den Queues %2</numerusform>
        </translation>
    </message>
    <message>
        <source>users</source>
        <comment>some of them</comment>
        <translation>Benutzer</translation>
    </message>
    <message numerus="yes">
        <source>the jobs of %n limit(s)</source>
        <translation>
            <numerusform>die Jobs von %n Limit</numerusform>
            <numerusform>die Jobs von %n Limits</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 per user</source>
        <translation>%1 pro Benutzer</translation>
    </message>
    <message>
        <source>the whole pool</source>
        <translation>der Pool insgesamt</translation>
    </message>
    <message>
        <source>all of %1</source>
        <translation>%1 insgesamt</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a class and its pool</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>The pool&apos;s size is uncertain.</source>
        <translation>Die Größe des Pools ist unsicher.</translation>
    </message>
    <message>
        <source>%1 of more hosts</source>
        <translation>%1 von mehr Hosts</translation>
    </message>
    <message>
        <source>%1 of fewer hosts</source>
        <translation>%1 von weniger Hosts</translation>
    </message>
    <message>
        <source>No effect if LSF heeds %1.</source>
        <translation>Ohne Wirkung, falls LSF %1 beachtet.</translation>
    </message>
    <message>
        <source>Partly less and partly more for %1.</source>
        <translation>Teils eingeschränkt, teils mehr Spielraum: %1.</translation>
    </message>
    <message>
        <source>It may mean less for %1.</source>
        <translation>Möglicherweise eingeschränkt: %1.</translation>
    </message>
    <message>
        <source>Less for %1.</source>
        <translation>Eingeschränkt: %1.</translation>
    </message>
    <message>
        <source>It may mean more for %1.</source>
        <translation>Möglicherweise mehr Spielraum: %1.</translation>
    </message>
    <message>
        <source>More for %1.</source>
        <translation>Mehr Spielraum: %1.</translation>
    </message>
    <message>
        <source>job</source>
        <comment>behind &apos;No&apos;</comment>
        <translation>Job</translation>
    </message>
    <message>
        <source>job of %1</source>
        <comment>behind &apos;No&apos;</comment>
        <translation>Job von %1</translation>
    </message>
    <message>
        <source>No %1 may start, %2.</source>
        <translation>Gesperrt ist %2 jeder %1.</translation>
    </message>
    <message>
        <source>%1 may use at most %2, %3.</source>
        <translation>%1 darf %3 höchstens %2 belegen.</translation>
    </message>
    <message>
        <source>%1 may together use at most %2, %3.</source>
        <translation>%1 dürfen %3 zusammen höchstens %2 belegen.</translation>
    </message>
    <message>
        <source>The jobs of %1 may together use at most %2, %3.</source>
        <translation>Die Jobs von %1 dürfen %3 zusammen höchstens %2 belegen.</translation>
    </message>
    <message>
        <source>Each member of %1 may use at most %2, %3.</source>
        <translation>Jedes Mitglied von %1 darf %3 höchstens %2 belegen.</translation>
    </message>
    <message>
        <source>This sets no limit, %1.</source>
        <translation>Dieser Eintrag begrenzt %1 nichts.</translation>
    </message>
    <message>
        <source>This pool guarantees nothing yet, %1.</source>
        <translation>Dieser Pool garantiert %1 noch nichts.</translation>
    </message>
    <message>
        <source>Of the slots on %1, this pool guarantees %2, %3.</source>
        <translation>Von den Slots auf %1 garantiert dieser Pool %3 %2.</translation>
    </message>
    <message>
        <source>Of %1, counted in whole hosts, this pool guarantees %2, %3.</source>
        <translation>Von %1, in ganzen Hosts gezählt, garantiert dieser Pool %3 %2.</translation>
    </message>
    <message>
        <source>Of the packages on %1, this pool guarantees %2, %3.</source>
        <translation>Von den Paketen auf %1 garantiert dieser Pool %3 %2.</translation>
    </message>
    <message>
        <source>Of the %1 licences, this pool guarantees %2, %3.</source>
        <translation>Von den Lizenzen für %1 garantiert dieser Pool %3 %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may reserve %2, %3.</source>
        <translation>
            <numerusform>%1 darf %2 %3 reservieren.</numerusform>
            <numerusform>%1 dürfen %2 %3 reservieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>LSF suspends %1 when idle, %2.</source>
        <translation>LSF versetzt %1 %2 bei Leerlauf in den Ruhezustand.</translation>
    </message>
    <message>
        <source>LSF suspends %1 after %2 of idling, %3.</source>
        <translation>LSF versetzt %1 %3 nach %2 Leerlauf in den Ruhezustand.</translation>
    </message>
    <message>
        <source>A request for %1 counts once per job, %2.</source>
        <translation>Eine Anforderung von %1 zählt %2 einmal pro Job.</translation>
    </message>
    <message>
        <source>A request for %1 counts on each host of a job, %2.</source>
        <translation>Eine Anforderung von %1 zählt %2 auf jedem Host eines Jobs.</translation>
    </message>
    <message>
        <source>A request for %1 counts for each task of a job, %2.</source>
        <translation>Eine Anforderung von %1 zählt %2 für jeden Task eines Jobs.</translation>
    </message>
    <message>
        <source>A request for %1 counts as the cluster&apos;s default says, %2.</source>
        <translation>Eine Anforderung von %1 zählt %2 nach der Voreinstellung des Clusters.</translation>
    </message>
    <message>
        <source>A pending job holds on to %1.</source>
        <translation>Ein wartender Job hält %1 fest.</translation>
    </message>
    <message>
        <source>This page is incomplete: without lsb.users, nothing tells groups from persons, so limits on such names are left out.</source>
        <translation>Diese Seite ist unvollständig: Ohne lsb.users lassen sich Gruppen nicht von Personen unterscheiden. Limits für solche Namen fehlen deshalb.</translation>
    </message>
    <message>
        <source>By %1, %2 is open to %3 instead of %4.</source>
        <translation>Laut %1 ist %2 offen für %3 statt für %4.</translation>
    </message>
    <message>
        <source>each queue</source>
        <comment>as a subject</comment>
        <translation>jede Queue</translation>
    </message>
    <message>
        <source>each host</source>
        <comment>as a subject</comment>
        <translation>jeder Host</translation>
    </message>
    <message>
        <source>each project</source>
        <comment>as a subject</comment>
        <translation>jedes Projekt</translation>
    </message>
    <message>
        <source>each licence project</source>
        <comment>as a subject</comment>
        <translation>jedes Lizenzprojekt</translation>
    </message>
    <message>
        <source>each application</source>
        <comment>as a subject</comment>
        <translation>jede Anwendung</translation>
    </message>
    <message numerus="yes">
        <source>The Review has %n row(s) on it.</source>
        <translation>
            <numerusform>Die Prüfung zeigt dazu %n Zeile.</numerusform>
            <numerusform>Die Prüfung zeigt dazu %n Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may use, per user, at most %2, %3.</source>
        <translation>%1 darf %3 pro Benutzer höchstens %2 belegen.</translation>
    </message>
    <message>
        <source>Each user in %1 may use at most %2, %3.</source>
        <translation>Jeder Benutzer aus %1 darf %3 höchstens %2 belegen.</translation>
    </message>
    <message>
        <source>For more, write to the cluster&apos;s administrators.</source>
        <translation>Wer mehr braucht, schreibt an die Administratoren.</translation>
    </message>
    <message>
        <source>Whom to ask</source>
        <translation>Ansprechpartner</translation>
    </message>
    <message>
        <source>Whom to &amp;ask</source>
        <translation>&amp;Ansprechpartner</translation>
    </message>
    <message>
        <source>Cannot tell: it has changed, and was not read whole (%1).</source>
        <translation>Unklar: Die Datei hat sich geändert und wurde nicht ganz gelesen (%1).</translation>
    </message>
    <message>
        <source>each user</source>
        <comment>as a subject</comment>
        <translation>jeder Benutzer</translation>
    </message>
    <message>
        <source>The members of some groups are not known. Whoever belongs to one is held by its limits as well.</source>
        <translation>Die Mitglieder einiger Gruppen sind unbekannt. Wer zu einer davon gehört, für den gelten auch deren Limits.</translation>
    </message>
    <message>
        <source>By %1, the jobs of %2 run on %3 instead of %4.</source>
        <translation>Laut %1 laufen die Jobs von %2 auf %3 statt auf %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 now administer(s) the cluster, so no queue&apos;s USERS bars them.</source>
        <translation>
            <numerusform>%1 verwaltet jetzt den Cluster und ist damit von USERS der Queues ausgenommen.</numerusform>
            <numerusform>%1 verwalten jetzt den Cluster und sind damit von USERS der Queues ausgenommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 no longer administer(s) the cluster.</source>
        <translation>
            <numerusform>%1 verwaltet den Cluster nicht mehr.</numerusform>
            <numerusform>%1 verwalten den Cluster nicht mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has/have another model, type or resource.</source>
        <translation>
            <numerusform>Bei %1 ändern sich Modell, Typ oder Ressourcen.</numerusform>
            <numerusform>Bei %1 ändern sich Modell, Typ oder Ressourcen.</numerusform>
        </translation>
    </message>
    <message>
        <source>outside %1</source>
        <comment>at all times but these</comment>
        <translation>außerhalb von %1</translation>
    </message>
    <message>
        <source>It is written as before, but a change elsewhere gives it another meaning.</source>
        <translation>Der Eintrag ist unverändert, bedeutet aber wegen einer Änderung an anderer Stelle etwas anderes.</translation>
    </message>
    <message>
        <source>LSF cannot read its row.</source>
        <translation>LSF kann die Zeile nicht lesen.</translation>
    </message>
    <message>
        <source>A row that LSF could not read is gone.</source>
        <translation>Eine Zeile, die LSF nicht lesen konnte, entfällt.</translation>
    </message>
    <message>
        <source>The numbers in %1 mean another amount of memory.</source>
        <translation>Die Zahlen in %1 bedeuten damit eine andere Menge Speicher.</translation>
    </message>
    <message>
        <source>The filter of %1 may now take other hosts.</source>
        <translation>Der Hostfilter von %1 wählt jetzt vielleicht andere Hosts aus.</translation>
    </message>
    <message>
        <source>Cannot tell: in one version a section does not end as it should, and LSF may read other entries there.</source>
        <translation>Unklar: In einer der Fassungen endet ein Abschnitt nicht richtig. LSF liest dort vielleicht andere Einträge.</translation>
    </message>
    <message>
        <source>the hosts&apos; size (MXJ)</source>
        <translation>die Größe der Hosts (MXJ)</translation>
    </message>
    <message>
        <source>Only if LSF has not heeded %1 so far.</source>
        <translation>Nur falls LSF %1 bisher nicht beachtet hat.</translation>
    </message>
    <message>
        <source>Cannot tell what becomes of the rules on these names: only one version tells the groups.</source>
        <translation>Unklar, was aus den Regeln für diese Namen wird: Nur eine der Fassungen nennt die Gruppen.</translation>
    </message>
    <message>
        <source>The ACCESS_CONTROL of %1 is changed.</source>
        <translation>ACCESS_CONTROL von %1 ist geändert.</translation>
    </message>
    <message>
        <source>Now faulty, or not readable here: %1</source>
        <translation>Jetzt fehlerhaft oder hier nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Another entry now has the same name.</source>
        <translation>Ein weiterer Eintrag hat jetzt denselben Namen.</translation>
    </message>
    <message>
        <source>Another entry of the same name is gone.</source>
        <translation>Ein weiterer Eintrag mit demselben Namen entfällt.</translation>
    </message>
    <message>
        <source>LSF ignores the one in line %1: %2</source>
        <translation>Den Eintrag in Zeile %1 ignoriert LSF: %2</translation>
    </message>
    <message>
        <source>The one in line %1 holds: %2</source>
        <translation>Der Eintrag in Zeile %1 gilt: %2</translation>
    </message>
    <message>
        <source>It now lends what is idle, %1.</source>
        <translation>Der Pool verleiht jetzt %1 Ungenutztes.</translation>
    </message>
    <message>
        <source>It no longer lends, %1.</source>
        <translation>Der Pool verleiht %1 nichts mehr.</translation>
    </message>
    <message>
        <source>Limits can keep %1 to %2 of the %3 that it is guaranteed.</source>
        <translation>Wegen der Limits kann %1 zumindest zeitweise nur %2 der garantierten %3 nutzen.</translation>
    </message>
    <message>
        <source>The right to reserve %2, %3, is new for %1.</source>
        <translation>Das Recht, %2 %3 zu reservieren, ist neu für %1.</translation>
    </message>
    <message>
        <source>Whether %1 gains or loses depends on the pool&apos;s size, which no file tells.</source>
        <translation>Ob %1 gewinnt oder verliert, hängt von der Größe des Pools ab, die keine Datei nennt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 lose(s) the guarantee of %2.</source>
        <translation>
            <numerusform>%1 verliert die Garantie von %2.</numerusform>
            <numerusform>%1 verlieren die Garantie von %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now share(s) the guarantee of %2.</source>
        <translation>
            <numerusform>%1 nutzt jetzt die Garantie von %2 mit.</numerusform>
            <numerusform>%1 nutzen jetzt die Garantie von %2 mit.</numerusform>
        </translation>
    </message>
    <message>
        <source>From now on: %1</source>
        <translation>Künftig gilt: %1</translation>
    </message>
    <message>
        <source>Borrowing is new for jobs from %1, %2.</source>
        <translation>Neu ausleihen dürfen %2 Jobs aus %1.</translation>
    </message>
    <message>
        <source>%2: less for %1.</source>
        <translation>%2 eingeschränkt: %1.</translation>
    </message>
    <message>
        <source>%2: more for %1.</source>
        <translation>%2 mit mehr Spielraum: %1.</translation>
    </message>
    <message>
        <source>Another row is now on the same jobs.</source>
        <translation>Eine weitere Zeile gilt jetzt für dieselben Jobs.</translation>
    </message>
    <message>
        <source>Another row on the same jobs is gone.</source>
        <translation>Eine weitere Zeile für dieselben Jobs entfällt.</translation>
    </message>
    <message>
        <source>Review &amp;changes</source>
        <translation>Än&amp;derungen prüfen</translation>
    </message>
    <message>
        <source>Start a new file with a task</source>
        <translation>Eine neue Datei mit einer Aufgabe beginnen</translation>
    </message>
    <message>
        <source>Show the findin&amp;gs</source>
        <translation>Befunde zei&amp;gen</translation>
    </message>
    <message>
        <source>no limit %1</source>
        <translation>kein Limit %1</translation>
    </message>
    <message>
        <source>overlap %1</source>
        <translation>Überschneidung %1</translation>
    </message>
    <message>
        <source>Gap in the times of %1: only what %2 allows at other times holds %3.</source>
        <translation>Lücke in den Zeiten von %1: %3 gilt nur, was %2 zu den übrigen Zeiten erlaubt.</translation>
    </message>
    <message>
        <source>between the schedules %1</source>
        <translation>zwischen den Zeitplänen %1</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>User groups</source>
        <translation>Benutzergruppen</translation>
    </message>
    <message>
        <source>Row %1 fits several limits. Tick the one that is meant.</source>
        <translation>Zeile %1 passt zu mehreren Limits. Wählen Sie das gemeinte aus.</translation>
    </message>
    <message>
        <source>Nobody may use more than a number of slots at once.</source>
        <translation>Niemand darf mehr als eine bestimmte Zahl von Slots zugleich nutzen.</translation>
    </message>
    <message>
        <source>The members of a group share a number of slots.</source>
        <translation>Die Mitglieder einer Gruppe teilen sich eine Zahl von Slots.</translation>
    </message>
    <message>
        <source>Nobody may use more than a number of GPUs at once.</source>
        <translation>Niemand darf mehr als eine bestimmte Zahl von GPUs zugleich nutzen.</translation>
    </message>
    <message>
        <source>No project may take more than a number of one licence.</source>
        <translation>Kein Projekt darf von einer Lizenz mehr als eine bestimmte Zahl nehmen.</translation>
    </message>
    <message>
        <source>Count a licence once for each job</source>
        <translation>Eine Lizenz einmal pro Job zählen</translation>
    </message>
    <message>
        <source>A job takes what it asks for once, however many tasks it has.</source>
        <translation>Ein Job nimmt nur einmal, was er anfordert, egal wie viele Tasks er hat.</translation>
    </message>
    <message>
        <source>Jobs may reserve only a part of each host&apos;s memory.</source>
        <translation>Jobs dürfen nur einen Teil des Speichers jedes Hosts reservieren.</translation>
    </message>
    <message>
        <source>No new job starts on these hosts.</source>
        <translation>Auf diesen Hosts startet kein neuer Job.</translation>
    </message>
    <message>
        <source>Idle hosts are suspended from 20:00 to 06:00.</source>
        <translation>Freie Hosts ruhen von 20:00 bis 06:00.</translation>
    </message>
    <message>
        <source>That share is no longer there.</source>
        <translation>Diesen Anteil gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>Section without End</source>
        <translation>Abschnitt ohne End</translation>
    </message>
    <message>
        <source>Misspelt End</source>
        <translation>End falsch geschrieben</translation>
    </message>
    <message>
        <source>End joined to the line before</source>
        <translation>End hängt an der Zeile davor</translation>
    </message>
    <message>
        <source>End without Begin</source>
        <translation>End ohne Begin</translation>
    </message>
    <message>
        <source>End with another name</source>
        <translation>End mit anderem Namen</translation>
    </message>
    <message>
        <source>Text outside a section</source>
        <translation>Text außerhalb eines Abschnitts</translation>
    </message>
    <message>
        <source>Text behind Begin</source>
        <translation>Text hinter Begin</translation>
    </message>
    <message>
        <source>Merge conflict</source>
        <translation>Konflikt beim Zusammenführen</translation>
    </message>
    <message>
        <source>Unknown section</source>
        <translation>Unbekannter Abschnitt</translation>
    </message>
    <message>
        <source>Unknown key</source>
        <translation>Unbekannter Schlüssel</translation>
    </message>
    <message>
        <source>Key inside another value</source>
        <translation>Schlüssel in einem anderen Wert</translation>
    </message>
    <message>
        <source>Line without =</source>
        <translation>Zeile ohne =</translation>
    </message>
    <message>
        <source>Key without a value</source>
        <translation>Schlüssel ohne Wert</translation>
    </message>
    <message>
        <source>Dash outside a table</source>
        <translation>Strich außerhalb einer Tabelle</translation>
    </message>
    <message>
        <source>Key set twice</source>
        <translation>Schlüssel doppelt gesetzt</translation>
    </message>
    <message>
        <source>Table and keys mixed</source>
        <translation>Tabelle und Schlüssel gemischt</translation>
    </message>
    <message>
        <source>Table without a header</source>
        <translation>Tabelle ohne Kopfzeile</translation>
    </message>
    <message>
        <source>Second header</source>
        <translation>Zweite Kopfzeile</translation>
    </message>
    <message>
        <source>Row without a header at times</source>
        <translation>Zeile zeitweise ohne Kopfzeile</translation>
    </message>
    <message>
        <source>Too few cells</source>
        <translation>Zu wenige Zellen</translation>
    </message>
    <message>
        <source>Too many cells</source>
        <translation>Zu viele Zellen</translation>
    </message>
    <message>
        <source>Parenthesis not closed</source>
        <translation>Klammer nicht geschlossen</translation>
    </message>
    <message>
        <source>Column stands twice</source>
        <translation>Spalte doppelt</translation>
    </message>
    <message>
        <source>Section in an unusual form</source>
        <translation>Abschnitt in unüblicher Form</translation>
    </message>
    <message>
        <source>Byte-order mark</source>
        <translation>Byte-Order-Mark</translation>
    </message>
    <message>
        <source>Typographic character</source>
        <translation>Typografisches Zeichen</translation>
    </message>
    <message>
        <source>File is no text</source>
        <translation>Datei ist kein Text</translation>
    </message>
    <message>
        <source>Lines end in CR</source>
        <translation>Zeilen enden mit CR</translation>
    </message>
    <message>
        <source>Text is not UTF-8</source>
        <translation>Text ist kein UTF-8</translation>
    </message>
    <message>
        <source>Template placeholder</source>
        <translation>Platzhalter einer Vorlage</translation>
    </message>
    <message>
        <source>Syntax of another scheduler</source>
        <translation>Syntax eines anderen Schedulers</translation>
    </message>
    <message>
        <source>Value of another scheduler</source>
        <translation>Wert eines anderen Schedulers</translation>
    </message>
    <message>
        <source>Comment looks like a directive</source>
        <translation>Kommentar sieht wie eine Direktive aus</translation>
    </message>
    <message>
        <source>Unknown rule in a comment</source>
        <translation>Unbekannte Regel im Kommentar</translation>
    </message>
    <message>
        <source>Unreadable end date</source>
        <translation>Enddatum nicht lesbar</translation>
    </message>
    <message>
        <source>End date has passed</source>
        <translation>Enddatum überschritten</translation>
    </message>
    <message>
        <source>#if without #endif</source>
        <translation>#if ohne #endif</translation>
    </message>
    <message>
        <source>Directive without #if</source>
        <translation>Direktive ohne #if</translation>
    </message>
    <message>
        <source>Branch behind #else</source>
        <translation>Zweig hinter #else</translation>
    </message>
    <message>
        <source>Text behind a directive</source>
        <translation>Text hinter einer Direktive</translation>
    </message>
    <message>
        <source>Directive without #</source>
        <translation>Direktive ohne #</translation>
    </message>
    <message>
        <source>Unreadable condition</source>
        <translation>Bedingung nicht lesbar</translation>
    </message>
    <message>
        <source>#if block crosses a section</source>
        <translation>#if-Block kreuzt einen Abschnitt</translation>
    </message>
    <message>
        <source>Branch is never active</source>
        <translation>Zweig ist nie aktiv</translation>
    </message>
    <message>
        <source>Branch is too short</source>
        <translation>Zweig ist zu kurz</translation>
    </message>
    <message>
        <source>Unreadable time window</source>
        <translation>Zeitfenster nicht lesbar</translation>
    </message>
    <message>
        <source>Time out of range</source>
        <translation>Zeit außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>Ends of a window differ in form</source>
        <translation>Zeitfenster in zwei Formen</translation>
    </message>
    <message>
        <source>Blanks in a time window</source>
        <translation>Leerzeichen im Zeitfenster</translation>
    </message>
    <message>
        <source>Window without a zone</source>
        <translation>Zeitfenster ohne Zeitzone</translation>
    </message>
    <message>
        <source>Time windows overlap</source>
        <translation>Zeitfenster überschneiden sich</translation>
    </message>
    <message>
        <source>Window is never open</source>
        <translation>Zeitfenster ist nie offen</translation>
    </message>
    <message>
        <source>Window ends before it begins</source>
        <translation>Zeitfenster endet vor dem Beginn</translation>
    </message>
    <message>
        <source>Day 7 is Sunday</source>
        <translation>Tag 7 ist Sonntag</translation>
    </message>
    <message>
        <source>timeWindow() in a value</source>
        <translation>timeWindow() im Wert</translation>
    </message>
    <message>
        <source>Unknown time zone</source>
        <translation>Unbekannte Zeitzone</translation>
    </message>
    <message>
        <source>Ambiguous time zone</source>
        <translation>Mehrdeutige Zeitzone</translation>
    </message>
    <message>
        <source>Malformed #INCLUDE</source>
        <translation>Fehlerhaftes #INCLUDE</translation>
    </message>
    <message>
        <source>Included file not read</source>
        <translation>Eingebundene Datei nicht gelesen</translation>
    </message>
    <message>
        <source>File includes itself</source>
        <translation>Datei bindet sich selbst ein</translation>
    </message>
    <message>
        <source>Relative path in #INCLUDE</source>
        <translation>Relativer Pfad in #INCLUDE</translation>
    </message>
    <message>
        <source>Name is too long</source>
        <translation>Name ist zu lang</translation>
    </message>
    <message>
        <source>Illegal character in a name</source>
        <translation>Unzulässiges Zeichen im Namen</translation>
    </message>
    <message>
        <source>Unreadable number</source>
        <translation>Zahl nicht lesbar</translation>
    </message>
    <message>
        <source>Unit behind a number</source>
        <translation>Einheit hinter einer Zahl</translation>
    </message>
    <message>
        <source>More than 100 percent</source>
        <translation>Mehr als 100 Prozent</translation>
    </message>
    <message>
        <source>Number is too large</source>
        <translation>Zahl ist zu groß</translation>
    </message>
    <message>
        <source>Unknown choice</source>
        <translation>Unbekannte Auswahl</translation>
    </message>
    <message>
        <source>Unreadable list of resources</source>
        <translation>Ressourcenliste nicht lesbar</translation>
    </message>
    <message>
        <source>Resources without parentheses</source>
        <translation>Ressourcen ohne Klammern</translation>
    </message>
    <message>
        <source>Illegal character in a resource</source>
        <translation>Unzulässiges Zeichen in einer Ressource</translation>
    </message>
    <message>
        <source>Hyphen in a resource</source>
        <translation>Bindestrich in einer Ressource</translation>
    </message>
    <message>
        <source>Project name is too long</source>
        <translation>Projektname ist zu lang</translation>
    </message>
    <message>
        <source>List only excludes</source>
        <translation>Liste schließt nur aus</translation>
    </message>
    <message>
        <source>Comma in a list</source>
        <translation>Komma in einer Liste</translation>
    </message>
    <message>
        <source>Misplaced ~</source>
        <translation>~ an falscher Stelle</translation>
    </message>
    <message>
        <source>Punctuation in a name</source>
        <translation>Satzzeichen im Namen</translation>
    </message>
    <message>
        <source>Keyword in capitals</source>
        <translation>Schlüsselwort in Großbuchstaben</translation>
    </message>
    <message>
        <source>Number in place of a name</source>
        <translation>Zahl statt eines Namens</translation>
    </message>
    <message>
        <source>Keyword of another file</source>
        <translation>Schlüsselwort einer anderen Datei</translation>
    </message>
    <message>
        <source>Both listed and excluded</source>
        <translation>Zugleich genannt und ausgeschlossen</translation>
    </message>
    <message>
        <source>Resource stands twice</source>
        <translation>Ressource doppelt</translation>
    </message>
    <message>
        <source>Resource cannot be counted</source>
        <translation>Ressource nicht zählbar</translation>
    </message>
    <message>
        <source>Old key</source>
        <translation>Alter Schlüssel</translation>
    </message>
    <message>
        <source>Required key is missing</source>
        <translation>Nötiger Schlüssel fehlt</translation>
    </message>
    <message>
        <source>Required key is missing at times</source>
        <translation>Nötiger Schlüssel fehlt zeitweise</translation>
    </message>
    <message>
        <source>Name is used twice</source>
        <translation>Name doppelt vergeben</translation>
    </message>
    <message>
        <source>Empty limit</source>
        <translation>Leeres Limit</translation>
    </message>
    <message>
        <source>Table without rows</source>
        <translation>Tabelle ohne Zeilen</translation>
    </message>
    <message>
        <source>Two limits of one name</source>
        <translation>Zwei Limits gleichen Namens</translation>
    </message>
    <message>
        <source>Names differ only in case</source>
        <translation>Namen nur in der Schreibung verschieden</translation>
    </message>
    <message>
        <source>Limit without an amount</source>
        <translation>Limit ohne Menge</translation>
    </message>
    <message>
        <source>Limit without an amount at times</source>
        <translation>Limit zeitweise ohne Menge</translation>
    </message>
    <message>
        <source>Limit on the whole cluster</source>
        <translation>Limit für den ganzen Cluster</translation>
    </message>
    <message>
        <source>Both together and each</source>
        <translation>Zugleich gemeinsam und einzeln</translation>
    </message>
    <message>
        <source>Columns for both together and each</source>
        <translation>Spalten für gemeinsam und einzeln</translation>
    </message>
    <message>
        <source>Percentage without PER_HOST</source>
        <translation>Prozent ohne PER_HOST</translation>
    </message>
    <message>
        <source>Slots per CPU without PER_HOST</source>
        <translation>Slots pro CPU ohne PER_HOST</translation>
    </message>
    <message>
        <source>Jobs per cycle for everybody</source>
        <translation>Jobs pro Zyklus für alle</translation>
    </message>
    <message>
        <source>Jobs per cycle beside another key</source>
        <translation>Jobs pro Zyklus neben anderem Schlüssel</translation>
    </message>
    <message>
        <source>INELIGIBLE may not work</source>
        <translation>INELIGIBLE wirkt womöglich nicht</translation>
    </message>
    <message>
        <source>Amount is never reached</source>
        <translation>Menge wird nie erreicht</translation>
    </message>
    <message>
        <source>Amount may never be reached</source>
        <translation>Menge wird womöglich nie erreicht</translation>
    </message>
    <message>
        <source>Gap between two schedules</source>
        <translation>Lücke zwischen zwei Zeitplänen</translation>
    </message>
    <message>
        <source>Limit lifts a tighter one</source>
        <translation>Limit hebt ein strengeres auf</translation>
    </message>
    <message>
        <source>Limit may lift a tighter one</source>
        <translation>Limit hebt womöglich ein strengeres auf</translation>
    </message>
    <message>
        <source>Range of hosts</source>
        <translation>Bereich von Hosts</translation>
    </message>
    <message>
        <source>Unreadable type of pool</source>
        <translation>Typ des Pools nicht lesbar</translation>
    </message>
    <message>
        <source>Unreadable share</source>
        <translation>Anteil nicht lesbar</translation>
    </message>
    <message>
        <source>Share over 100 percent</source>
        <translation>Anteil über 100 Prozent</translation>
    </message>
    <message>
        <source>Fraction in a percentage</source>
        <translation>Prozent mit Nachkommastellen</translation>
    </message>
    <message>
        <source>Class has two shares</source>
        <translation>Klasse hat zwei Anteile</translation>
    </message>
    <message>
        <source>Shares total over 100 percent</source>
        <translation>Anteile zusammen über 100 Prozent</translation>
    </message>
    <message>
        <source>Unreadable lending</source>
        <translation>Ausleihe nicht lesbar</translation>
    </message>
    <message>
        <source>Lending without queues</source>
        <translation>Ausleihe ohne Queues</translation>
    </message>
    <message>
        <source>RETAIN is deprecated</source>
        <translation>RETAIN ist veraltet</translation>
    </message>
    <message>
        <source>Obsolete key</source>
        <translation>Veralteter Schlüssel</translation>
    </message>
    <message>
        <source>Host filter on a changing value</source>
        <translation>Hostfilter mit veränderlichem Wert</translation>
    </message>
    <message>
        <source>Brackets of a host filter</source>
        <translation>Klammern eines Hostfilters</translation>
    </message>
    <message>
        <source>Empty package</source>
        <translation>Leeres Paket</translation>
    </message>
    <message>
        <source>Pool gets no hosts</source>
        <translation>Pool erhält keine Hosts</translation>
    </message>
    <message>
        <source>Guarantee cannot be used in full</source>
        <translation>Garantie nicht voll nutzbar</translation>
    </message>
    <message>
        <source>Guarantees not checked</source>
        <translation>Garantien nicht geprüft</translation>
    </message>
    <message>
        <source>Everybody may reserve</source>
        <translation>Alle dürfen reservieren</translation>
    </message>
    <message>
        <source>Remote hosts excluded</source>
        <translation>Entfernte Hosts ausgeschlossen</translation>
    </message>
    <message>
        <source>Old way of counting</source>
        <translation>Alte Zählweise</translation>
    </message>
    <message>
        <source>Resource cannot be reserved</source>
        <translation>Ressource nicht reservierbar</translation>
    </message>
    <message>
        <source>Resource has two rows</source>
        <translation>Ressource hat zwei Zeilen</translation>
    </message>
    <message>
        <source>METHOD beside RESERVE</source>
        <translation>METHOD neben RESERVE</translation>
    </message>
    <message>
        <source>Two policies of one name</source>
        <translation>Zwei Richtlinien gleichen Namens</translation>
    </message>
    <message>
        <source>Host in two policies</source>
        <translation>Host in zwei Richtlinien</translation>
    </message>
    <message>
        <source>Policy for all remaining hosts</source>
        <translation>Richtlinie für alle übrigen Hosts</translation>
    </message>
    <message>
        <source>Policy holds all week</source>
        <translation>Richtlinie gilt die ganze Woche</translation>
    </message>
    <message>
        <source>Minutes without a time window</source>
        <translation>Minuten ohne Zeitfenster</translation>
    </message>
    <message>
        <source>Minutes exceed the time window</source>
        <translation>Minuten länger als das Zeitfenster</translation>
    </message>
    <message>
        <source>Unknown queue</source>
        <translation>Unbekannte Queue</translation>
    </message>
    <message>
        <source>Unknown host</source>
        <translation>Unbekannter Host</translation>
    </message>
    <message>
        <source>Unknown application</source>
        <translation>Unbekannte Anwendung</translation>
    </message>
    <message>
        <source>Unknown resource</source>
        <translation>Unbekannte Ressource</translation>
    </message>
    <message>
        <source>Unknown service class</source>
        <translation>Unbekannte Serviceklasse</translation>
    </message>
    <message>
        <source>Unknown user or group</source>
        <translation>Benutzer oder Gruppe unbekannt</translation>
    </message>
    <message>
        <source>Class without a guarantee</source>
        <translation>Klasse ohne Garantie</translation>
    </message>
    <message>
        <source>Resource is not numeric</source>
        <translation>Ressource ist nicht numerisch</translation>
    </message>
    <message>
        <source>Management host in a policy</source>
        <translation>Management-Host in einer Richtlinie</translation>
    </message>
    <message>
        <source>Group of remote hosts</source>
        <translation>Gruppe entfernter Hosts</translation>
    </message>
    <message>
        <source>LSF reads a copy</source>
        <translation>LSF liest eine Kopie</translation>
    </message>
    <message>
        <source>Module for limits not loaded</source>
        <translation>Modul für Limits nicht geladen</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>the format of a date, with the name of the month</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Overcommitted by %3: the shares come to %1, and the pool has %2.</source>
        <translation>Um %3 überbucht: Die Anteile ergeben %1, der Pool hat %2.</translation>
    </message>
    <message>
        <source>The whole pool is guaranteed: %1.</source>
        <translation>Der ganze Pool ist garantiert: %1.</translation>
    </message>
    <message>
        <source>The pool has %2. %1 of them are guaranteed, and %3 are not.</source>
        <translation>Der Pool hat %2. Davon sind %1 garantiert, %3 nicht.</translation>
    </message>
    <message>
        <source>Rounding leaves nothing over.</source>
        <translation>Beim Runden bleibt nichts übrig.</translation>
    </message>
    <message>
        <source>Rounding leaves %1, for %2, whose percentage stands first.</source>
        <translation>Der Rest vom Runden (%1) geht an %2, denn dieser Prozentanteil steht vorn.</translation>
    </message>
    <message>
        <source>Rounding leaves %1, one each for %2, whose percentages stand first.</source>
        <translation>Der Rest vom Runden (%1) geht reihum an %2, denn diese Prozentanteile stehen vorn.</translation>
    </message>
    <message>
        <source>By %1, the jobs of %2 run on %3.</source>
        <translation>Laut %1 laufen die Jobs von %2 auf %3.</translation>
    </message>
    <message>
        <source>By %1, %2 is open to %3.</source>
        <translation>Laut %1 ist %2 offen für %3.</translation>
    </message>
    <message>
        <source>sleep</source>
        <comment>what the hosts of a power policy do</comment>
        <translation>ruhen</translation>
    </message>
    <message numerus="yes">
        <source>%n share(s)</source>
        <translation>
            <numerusform>%n Anteil</numerusform>
            <numerusform>%n Anteile</numerusform>
        </translation>
    </message>
    <message>
        <source>the entry ends after %1</source>
        <translation>der Eintrag endet nach dem %1</translation>
    </message>
    <message>
        <source>%1: only until %2</source>
        <translation>%1: nur bis %2</translation>
    </message>
    <message>
        <source>%1: %2 again after %3</source>
        <translation>%1: nach dem %3 wieder %2</translation>
    </message>
    <message>
        <source>Owners keep a buffer of %1, not %2, %3, so borrowers get less.</source>
        <translation>Die Berechtigten behalten %3 eine Reserve von %1 statt %2, also wird weniger verliehen.</translation>
    </message>
    <message>
        <source>Owners keep a buffer of only %1, not %2, %3, so borrowers get more.</source>
        <translation>Die Berechtigten behalten %3 nur eine Reserve von %1 statt %2, also wird mehr verliehen.</translation>
    </message>
    <message>
        <source>No job may borrow any more, %1.</source>
        <translation>Kein Job darf %1 mehr ausleihen.</translation>
    </message>
    <message>
        <source>no percentage</source>
        <translation>kein Prozentsatz</translation>
    </message>
    <message>
        <source>no fixed amount</source>
        <translation>keine feste Menge</translation>
    </message>
    <message>
        <source>The total of the old members, and that of the new.</source>
        <translation>Die Summe der bisherigen Mitglieder und die der neuen.</translation>
    </message>
    <message>
        <source>These amounts are uncertain.</source>
        <translation>Diese Mengen sind unsicher.</translation>
    </message>
    <message>
        <source>Whether that is more or less depends on the size of each host.</source>
        <translation>Ob das mehr oder weniger ist, hängt von der Größe jedes Hosts ab.</translation>
    </message>
    <message>
        <source>What stands in the column %1?</source>
        <translation>Was steht in der Spalte %1?</translation>
    </message>
    <message>
        <source>More for one user, for a while</source>
        <translation>Mehr für einen Benutzer, befristet</translation>
    </message>
    <message>
        <source>Enter a user and an amount to see the limits in the way.</source>
        <translation>Geben Sie Benutzer und Menge ein, um zu sehen, welche Limits im Weg stehen.</translation>
    </message>
    <message>
        <source>Choose a date</source>
        <translation>Datum wählen</translation>
    </message>
    <message>
        <source>Ceiling of</source>
        <translation>Obergrenze für</translation>
    </message>
    <message>
        <source>user, queue…</source>
        <translation>Benutzer, Queue…</translation>
    </message>
    <message>
        <source>Time on display</source>
        <translation>Gezeigte Zeit</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Changes at the cursor</source>
        <translation>Wechsel am Cursor</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Repeat Mon–Fri</source>
        <translation>Mo–Fr wiederholen</translation>
    </message>
    <message>
        <source>Repeat every day</source>
        <translation>Täglich wiederholen</translation>
    </message>
    <message>
        <source>‹ earlier</source>
        <translation>‹ früher</translation>
    </message>
    <message>
        <source>later ›</source>
        <translation>später ›</translation>
    </message>
    <message>
        <source>Changes on %1</source>
        <translation>Wechsel: %1</translation>
    </message>
    <message>
        <source>Next changes on %1</source>
        <translation>Die nächsten Wechsel: %1</translation>
    </message>
    <message>
        <source>Drag an edge to change its time, or on a row to add a period.</source>
        <translation>Ziehen Sie eine Kante, um ihre Zeit zu ändern, oder über eine Zeile für einen neuen Zeitraum.</translation>
    </message>
    <message>
        <source>With Ctrl, a drag changes only one day.</source>
        <translation>Mit Strg ändert sich nur ein Tag.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>the format of a date</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>d</source>
        <comment>the format of a day of the month</comment>
        <translation>d.</translation>
    </message>
    <message>
        <source>New limit</source>
        <translation>Neues Limit</translation>
    </message>
    <message>
        <source>shown: %1</source>
        <translation>gezeigt: %1</translation>
    </message>
    <message>
        <source>%1, all week</source>
        <translation>%1, die ganze Woche</translation>
    </message>
    <message>
        <source>Drag here across the hours in which it is to hold.</source>
        <translation>Ziehen Sie hier über die Stunden, in denen es gelten soll.</translation>
    </message>
    <message>
        <source>Repeat from Monday to Friday</source>
        <translation>Von Montag bis Freitag wiederholen</translation>
    </message>
    <message>
        <source>New limit for the nights</source>
        <translation>Neues Limit für die Nächte</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>the heading of a column</comment>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>In short</source>
        <translation>Kurz gesagt</translation>
    </message>
    <message>
        <source>user</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>licence project</source>
        <translation>Lizenzprojekt</translation>
    </message>
    <message>
        <source>job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Take it as: %1</source>
        <translation>Auffassen als: %1</translation>
    </message>
    <message>
        <source>group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Each class in all pools</source>
        <translation>Jede Klasse in allen Pools</translation>
    </message>
    <message>
        <source>No guarantee pool yet</source>
        <translation>Noch kein Garantiepool</translation>
    </message>
    <message>
        <source>Hosts…</source>
        <translation>Hosts…</translation>
    </message>
    <message>
        <source>The pool&apos;s hosts, and the output of bhosts or lshosts</source>
        <translation>Die Hosts des Pools und die Ausgabe von bhosts oder lshosts</translation>
    </message>
    <message>
        <source>Add or remove a class…</source>
        <translation>Klasse hinzufügen oder entfernen…</translation>
    </message>
    <message>
        <source>Change the lending…</source>
        <translation>Ausleihe ändern…</translation>
    </message>
    <message>
        <source>Change shares</source>
        <translation>Anteile ändern</translation>
    </message>
    <message>
        <source>pool %1 of %2</source>
        <translation>Pool %1 von %2</translation>
    </message>
    <message>
        <source>Drag a row to change the order.</source>
        <translation>Ziehen Sie eine Zeile, um die Reihenfolge zu ändern.</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Datei hinzufügen…</translation>
    </message>
    <message>
        <source>%1 not guaranteed</source>
        <translation>%1 nicht garantiert</translation>
    </message>
    <message>
        <source>all</source>
        <comment>all of a share</comment>
        <translation>alle</translation>
    </message>
    <message>
        <source>%1 can lie idle, because of %2</source>
        <translation>%1 können wegen %2 ungenutzt bleiben</translation>
    </message>
    <message>
        <source>%1 can lie idle in its pools, because of %2</source>
        <translation>%1 können in ihren Pools wegen %2 ungenutzt bleiben</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>Guaranteed</source>
        <translation>Garantiert</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>Rounded down</source>
        <translation>Abgerundet</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Reihum</translation>
    </message>
    <message>
        <source>Gets</source>
        <translation>Erhält</translation>
    </message>
    <message>
        <source>Owners can use</source>
        <translation>Davon nutzbar</translation>
    </message>
    <message>
        <source>%1 (size not known)</source>
        <translation>%1 (Größe unbekannt)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>Nutzbar</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message numerus="yes">
        <source>%1, counted from %n host(s)</source>
        <translation>
            <numerusform>%1, gezählt auf %n Host</numerusform>
            <numerusform>%1, gezählt auf %n Hosts</numerusform>
        </translation>
    </message>
    <message>
        <source>What holds these jobs</source>
        <translation>Was diese Jobs begrenzt</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>Warum er wartet</translation>
    </message>
    <message>
        <source>Held by %1.</source>
        <translation>Begrenzt durch %1.</translation>
    </message>
    <message>
        <source>The most that these jobs can use together, on %1</source>
        <translation>So viel können diese Jobs zusammen höchstens nutzen, am %1</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zählt</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message numerus="yes">
        <source>%Ln limit(s) that do not apply</source>
        <translation>
            <numerusform>%Ln Limit, das nicht gilt</numerusform>
            <numerusform>%Ln Limits, die nicht gelten</numerusform>
        </translation>
    </message>
    <message>
        <source>Whose jobs</source>
        <translation>Wessen Jobs</translation>
    </message>
    <message>
        <source>user, group, queue, host, project or job</source>
        <translation>Benutzer, Gruppe, Queue, Host, Projekt oder Job</translation>
    </message>
    <message>
        <source>Give more…</source>
        <translation>Mehr geben…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pending job(s)</source>
        <translation>
            <numerusform>%Ln wartender Job</numerusform>
            <numerusform>%Ln wartende Jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns: %1</source>
        <translation>Spalten: %1</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Einheit von %1</translation>
    </message>
    <message>
        <source>Set a date…</source>
        <translation>Datum festlegen…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Lifts the limits that are in one user&apos;s way, until a day that you choose.</source>
        <translation>Hebt die Limits an, die einem Benutzer im Weg stehen, bis zu einem Tag Ihrer Wahl.</translation>
    </message>
    <message>
        <source>Narrow: %1…</source>
        <translation>Eingrenzen: %1…</translation>
    </message>
    <message>
        <source>Add: %1…</source>
        <translation>Hinzufügen: %1…</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Wie viel</translation>
    </message>
    <message>
        <source>This limit</source>
        <translation>Dieses Limit</translation>
    </message>
    <message>
        <source>except…</source>
        <translation>außer…</translation>
    </message>
    <message>
        <source>except</source>
        <translation>außer</translation>
    </message>
    <message>
        <source>Give %1 a schedule…</source>
        <translation>Zeitplan für %1 anlegen…</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Shares vary</source>
        <translation>Anteile wechseln</translation>
    </message>
    <message>
        <source>Amount varies</source>
        <translation>Menge wechselt</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Gilt</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Only at some times</source>
        <translation>Nur zeitweise</translation>
    </message>
    <message>
        <source>off</source>
        <comment>an entry that is commented out</comment>
        <translation>aus</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s)</source>
        <translation>
            <numerusform>%Ln Befund</numerusform>
            <numerusform>%Ln Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix all…</source>
        <translation>Alle korrigieren…</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Wirkungen</translation>
    </message>
    <message>
        <source>Copy for a ticket</source>
        <translation>Für ein Ticket kopieren</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The Review is on the clipboard.</source>
        <translation>Die Prüfung liegt in der Zwischenablage.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) to %1</source>
        <translation>
            <numerusform>%Ln Änderung an %1</numerusform>
            <numerusform>%Ln Änderungen an %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole entry will hold only at these times.</source>
        <translation>Der ganze Eintrag gilt dann nur zu diesen Zeiten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln Eintrag</numerusform>
            <numerusform>%Ln Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>End dates that are near or past: %1</source>
        <translation>Enddaten, die nahe oder vorbei sind: %1</translation>
    </message>
    <message>
        <source>The slots of these limits, added up. Jobs that count in several are counted several times.</source>
        <translation>Die Slots dieser Limits, zusammengezählt. Jobs, die in mehreren zählen, sind mehrfach enthalten.</translation>
    </message>
    <message>
        <source>These numbers are for an example size. Enter the pool&apos;s real size above.</source>
        <translation>Diese Zahlen gelten für eine Beispielgröße. Geben Sie oben die wirkliche Größe des Pools ein.</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other limit(s) hold only some of these jobs.</source>
        <translation>
            <numerusform>%Ln anderes Limit gilt nur für einen Teil dieser Jobs.</numerusform>
            <numerusform>%Ln andere Limits gelten nur für einen Teil dieser Jobs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a cell to see why it holds. An empty one is barred, and one with a marked corner differs by time or member.</source>
        <translation>Klicken Sie auf eine Zelle, um den Grund zu sehen. Eine leere ist gesperrt, und eine mit markierter Ecke wechselt je nach Zeit oder Mitglied.</translation>
    </message>
    <message>
        <source>Until now, the cluster&apos;s unknown default said how %1 counts, %2.</source>
        <translation>Bisher wurde %1 %2 nach der Voreinstellung des Clusters gezählt, die nicht bekannt ist.</translation>
    </message>
    <message>
        <source>From now on, the cluster&apos;s unknown default says how %1 counts, %2.</source>
        <translation>Künftig wird %1 %2 nach der Voreinstellung des Clusters gezählt, die nicht bekannt ist.</translation>
    </message>
    <message>
        <source>The user whose jobs, page or grant it is.</source>
        <translation>Der Benutzer, um dessen Jobs, Seite oder Sonderkontingent es geht.</translation>
    </message>
    <message>
        <source>The queue of the jobs.</source>
        <translation>Die Queue der Jobs.</translation>
    </message>
    <message>
        <source>Also raise the shared limits in the way, until the same day.</source>
        <translation>Auch die gemeinsamen Limits anheben, die im Weg sind, bis zum selben Tag.</translation>
    </message>
    <message>
        <source>A group that the user is in, where no file tells that. May be repeated.</source>
        <translation>Eine Gruppe des Benutzers, wo keine Datei das sagt. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>GROUP</source>
        <translation>GRUPPE</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>FILE --user U KEY=AMOUNT --until DATE</source>
        <translation>DATEI --user U SCHLÜSSEL=MENGE --until DATUM</translation>
    </message>
    <message>
        <source>Let one user have more until a day, and leave all others their own amounts.</source>
        <translation>Gibt einem Benutzer bis zu einem Tag mehr. Alle anderen behalten ihre eigenen Mengen.</translation>
    </message>
    <message>
        <source>FILE --user U</source>
        <translation>DATEI --user U</translation>
    </message>
    <message>
        <source>End a user&apos;s grants now.</source>
        <translation>Beendet die Sonderkontingente eines Benutzers sofort.</translation>
    </message>
    <message>
        <source>Delete the limits that never bind, and exclusions that exclude nobody.</source>
        <translation>Löscht Limits, die nie greifen, und Ausschlüsse, die niemanden ausschließen.</translation>
    </message>
    <message>
        <source>%1 may be out of date, and stays. %2</source>
        <translation>%1 ist vielleicht veraltet und bleibt. %2</translation>
    </message>
    <message>
        <source>Nothing was found to clean up.</source>
        <translation>Es gibt nichts aufzuräumen.</translation>
    </message>
    <message>
        <source>Proved: together, these changes move no ceiling, for any job at any minute of the week.</source>
        <translation>Bewiesen: Zusammen verschieben diese Änderungen keine Obergrenze, für keinen Job und zu keiner Minute der Woche.</translation>
    </message>
    <message>
        <source>Name the user with --user.</source>
        <translation>Nennen Sie den Benutzer mit --user.</translation>
    </message>
    <message>
        <source>Add --member-of GROUP for each that the user is in.</source>
        <translation>Geben Sie --member-of GRUPPE für jede an, in der der Benutzer ist.</translation>
    </message>
    <message>
        <source>A grant needs its last day, as in --until 2027-03-31.</source>
        <translation>Ein Sonderkontingent braucht seinen letzten Tag, etwa --until 2027-03-31.</translation>
    </message>
    <message>
        <source>That day has passed.</source>
        <translation>Dieser Tag ist vorbei.</translation>
    </message>
    <message>
        <source>Cle&amp;an up…</source>
        <translation>A&amp;ufräumen…</translation>
    </message>
    <message>
        <source>It has an end date, or a grant has changed it.</source>
        <translation>Es hat ein Enddatum, oder ein Sonderkontingent hat es geändert.</translation>
    </message>
    <message>
        <source>It may hold in place of a tighter cap of another file.</source>
        <translation>Es gilt vielleicht anstelle einer engeren Grenze aus einer anderen Datei.</translation>
    </message>
    <message>
        <source>Its INELIGIBLE may still decide how a job pends.</source>
        <translation>Sein INELIGIBLE kann weiter bestimmen, wie ein Job wartet.</translation>
    </message>
    <message>
        <source>It shares its lines with other entries, or takes some from another file.</source>
        <translation>Es teilt seine Zeilen mit anderen Einträgen oder holt einige aus einer anderen Datei.</translation>
    </message>
    <message>
        <source>It holds for no job.</source>
        <translation>Es gilt für keinen Job.</translation>
    </message>
    <message>
        <source>None of its jobs can run, by %1.</source>
        <translation>Keiner seiner Jobs kann laufen, wegen %1.</translation>
    </message>
    <message>
        <source>The others allow at most %1, by %2.</source>
        <translation>Die anderen erlauben höchstens %1, begrenzt durch %2.</translation>
    </message>
    <message>
        <source>Nothing changes for LSF.</source>
        <translation>Für LSF ändert sich nichts.</translation>
    </message>
    <message>
        <source>%1 never binds, but stays. %2</source>
        <translation>%1 greift nie, bleibt aber. %2</translation>
    </message>
    <message>
        <source>The limits overlap too much to examine them all. More may never bind.</source>
        <translation>Die Limits überlappen sich zu stark, um alle zu prüfen. Weitere greifen vielleicht nie.</translation>
    </message>
    <message>
        <source>%1 has no members.</source>
        <translation>%1 hat keine Mitglieder.</translation>
    </message>
    <message>
        <source>The cluster has no %1.</source>
        <translation>Im Cluster gibt es %1 nicht.</translation>
    </message>
    <message>
        <source>The rest of the list holds nothing of %1 anyway.</source>
        <translation>Der Rest der Liste enthält ohnehin nichts von %1.</translation>
    </message>
    <message>
        <source>ends after %1</source>
        <translation>endet nach dem %1</translation>
    </message>
    <message>
        <source>no end date</source>
        <translation>kein Enddatum</translation>
    </message>
    <message>
        <source>Its comment says: %1</source>
        <translation>Sein Kommentar sagt: %1</translation>
    </message>
    <message>
        <source>End this grant first.</source>
        <translation>Beenden Sie zuerst dieses Sonderkontingent.</translation>
    </message>
    <message>
        <source>An expectation has no end date.</source>
        <translation>Eine Erwartung hat kein Enddatum.</translation>
    </message>
    <message>
        <source>(ended)</source>
        <translation>(beendet)</translation>
    </message>
    <message>
        <source>End the grant</source>
        <translation>Sonderkontingent beenden</translation>
    </message>
    <message>
        <source>No edit of this file can mend it: the ceiling stays at %1, by %2.</source>
        <translation>Keine Änderung dieser Datei kann sie erfüllen: Die Obergrenze bleibt bei %1, begrenzt durch %2.</translation>
    </message>
    <message>
        <source>No edit was found that mends it.</source>
        <translation>Es wurde keine Änderung gefunden, die sie erfüllt.</translation>
    </message>
    <message>
        <source>This change breaks the expectation %1. %2</source>
        <translation>Diese Änderung verletzt die Erwartung %1. %2</translation>
    </message>
    <message>
        <source>Holds %1 to the new amount.</source>
        <translation>Begrenzt %1 auf die neue Menge.</translation>
    </message>
    <message>
        <source>Keeps the old amount outside queue %1.</source>
        <translation>Behält außerhalb der Queue %1 die alte Menge bei.</translation>
    </message>
    <message>
        <source>Holds in place of a cap in another file.</source>
        <translation>Gilt anstelle einer Grenze aus einer anderen Datei.</translation>
    </message>
    <message>
        <source>Keeps the amount of that cap for all other users.</source>
        <translation>Behält die Menge dieser Grenze für alle anderen Benutzer bei.</translation>
    </message>
    <message>
        <source>It has an end date of its own, %1. Change that in its form first.</source>
        <translation>Es hat ein eigenes Enddatum, %1. Ändern Sie das zuerst in seinem Formular.</translation>
    </message>
    <message>
        <source>It belongs to the same user&apos;s grant of %1. Extend or end that first.</source>
        <translation>Es gehört zu einem Sonderkontingent desselben Benutzers: %1. Verlängern oder beenden Sie das zuerst.</translation>
    </message>
    <message>
        <source>Nothing is in the way: %1 may use that much already.</source>
        <translation>Nichts ist im Weg: %1 darf schon so viel nutzen.</translation>
    </message>
    <message>
        <source>There is no such queue.</source>
        <translation>Diese Queue gibt es nicht.</translation>
    </message>
    <message>
        <source>It keeps these jobs out. Change it at %1.</source>
        <translation>Das sperrt diese Jobs aus. Ändern Sie es in %1.</translation>
    </message>
    <message>
        <source>It lets no such job start.</source>
        <translation>Es lässt keinen solchen Job starten.</translation>
    </message>
    <message>
        <source>A grant does not lift this cap. Change it at %1.</source>
        <translation>Ein Sonderkontingent hebt diese Grenze nicht auf. Ändern Sie sie in %1.</translation>
    </message>
    <message>
        <source>To raise it would lift %1, which is shared. Change that at %2.</source>
        <translation>Es anzuheben, würde die gemeinsame Grenze %1 aufheben. Ändern Sie diese in %2.</translation>
    </message>
    <message>
        <source>The limits overlap too much to work out what is in the way.</source>
        <translation>Die Limits überlappen sich zu stark, um zu ermitteln, was im Weg ist.</translation>
    </message>
    <message>
        <source>A grant can give %1 up to %2.</source>
        <translation>Mit einem Sonderkontingent erreicht %1 höchstens %2.</translation>
    </message>
    <message>
        <source>It allows %1, and is shared with others.</source>
        <translation>Es erlaubt %1 und gilt gemeinsam mit anderen.</translation>
    </message>
    <message>
        <source>Also in the way, and lifted for this user alone: %1.</source>
        <translation>Ebenfalls im Weg und nur für diesen Benutzer aufgehoben: %1.</translation>
    </message>
    <message>
        <source>These limits cannot be lifted for one user. Change them in their forms: %1.</source>
        <translation>Diese Limits lassen sich nicht für einen Benutzer aufheben. Ändern Sie sie in ihren Formularen: %1.</translation>
    </message>
    <message>
        <source>For %1 the ceiling becomes %2.</source>
        <translation>Für %1 steigt die Obergrenze auf %2.</translation>
    </message>
    <message>
        <source>For %1 the ceiling becomes %2 at the times when it is lower.</source>
        <translation>Für %1 steigt die Obergrenze auf %2, zu den Zeiten, in denen sie niedriger ist.</translation>
    </message>
    <message>
        <source>No file tells whether %1 is in %2. This takes the answer to be no.</source>
        <translation>Keine Datei sagt, ob %1 zu %2 gehört. Angenommen wird: nein.</translation>
    </message>
    <message>
        <source>A grant is for one user. Give a login name, and no group.</source>
        <translation>Ein Sonderkontingent gilt für einen Benutzer. Nennen Sie einen Benutzernamen und keine Gruppe.</translation>
    </message>
    <message>
        <source>A grant is for one queue, or for all. Give one name, or none.</source>
        <translation>Ein Sonderkontingent gilt für eine Queue oder für alle. Nennen Sie einen Namen oder keinen.</translation>
    </message>
    <message>
        <source>A grant is of slots, jobs, an amount of memory or one of your own resources.</source>
        <translation>Ein Sonderkontingent umfasst Slots, Jobs, eine Menge Speicher oder eine Ihrer eigenen Ressourcen.</translation>
    </message>
    <message>
        <source>The amount must be a whole number from 1 to %1.</source>
        <translation>Die Menge muss eine ganze Zahl von 1 bis %1 sein.</translation>
    </message>
    <message>
        <source>Another grant of this user rests on the one that this would replace. End them first.</source>
        <translation>Ein anderes Sonderkontingent dieses Benutzers beruht auf dem, das ersetzt würde. Beenden Sie zuerst beide.</translation>
    </message>
    <message>
        <source>%1 has no grant.</source>
        <translation>%1 hat kein Sonderkontingent.</translation>
    </message>
    <message>
        <source>It is in the way, and leaves the user out.</source>
        <translation>Es ist im Weg und nimmt den Benutzer aus.</translation>
    </message>
    <message>
        <source>It is in the way, and is raised until the same day.</source>
        <translation>Es ist im Weg und wird bis zum selben Tag angehoben.</translation>
    </message>
    <message>
        <source>An expectation is a comment already. Delete it, or change what it says.</source>
        <translation>Eine Erwartung ist schon ein Kommentar. Löschen Sie sie, oder ändern Sie ihre Aussage.</translation>
    </message>
    <message>
        <source>An expectation has its times in its form.</source>
        <translation>Die Zeiten einer Erwartung stehen in ihrem Formular.</translation>
    </message>
    <message>
        <source>An expectation counts slots, jobs, an amount of memory or one of your own resources.</source>
        <translation>Eine Erwartung zählt Slots, Jobs, eine Menge Speicher oder eine Ihrer eigenen Ressourcen.</translation>
    </message>
    <message>
        <source>Nothing limits these jobs, so there is no amount to keep. Add an expectation with the one that you mean.</source>
        <translation>Nichts begrenzt diese Jobs, also gibt es keine Menge festzuhalten. Fügen Sie eine Erwartung mit der gemeinten Menge hinzu.</translation>
    </message>
    <message>
        <source>This expectation is not understood. Fix it in the text first.</source>
        <translation>Diese Erwartung ist nicht lesbar. Korrigieren Sie sie zuerst im Text.</translation>
    </message>
    <message>
        <source>No file knows such a resource.</source>
        <translation>Keine Datei kennt eine solche Ressource.</translation>
    </message>
    <message>
        <source>%1, per user</source>
        <translation>%1, je Benutzer</translation>
    </message>
    <message>
        <source>a user whom no file names</source>
        <translation>ein Benutzer, den keine Datei nennt</translation>
    </message>
    <message>
        <source>(one that no file names)</source>
        <translation>(in keiner Datei genannt)</translation>
    </message>
    <message>
        <source>That rests on the hosts&apos; MXJ in lsb.hosts.</source>
        <translation>Das beruht auf MXJ der Hosts in lsb.hosts.</translation>
    </message>
    <message>
        <source>%1 has no such name.</source>
        <translation>%1 kennt diesen Namen nicht.</translation>
    </message>
    <message>
        <source>That rests on %1.</source>
        <translation>Das beruht auf %1.</translation>
    </message>
    <message>
        <source>For %1 there is no limit, %2, but the ceiling must be at most %3.</source>
        <translation>%1: Es gibt kein Limit, %2, doch die Obergrenze darf höchstens %3 betragen.</translation>
    </message>
    <message>
        <source>For %1 the ceiling is %2, %3, but it must be at least %4.</source>
        <translation>%1: Die Obergrenze beträgt %2, %3, muss aber mindestens %4 betragen.</translation>
    </message>
    <message>
        <source>For %1 the ceiling is %2, %3, but it must be at most %4.</source>
        <translation>%1: Die Obergrenze beträgt %2, %3, darf aber höchstens %4 betragen.</translation>
    </message>
    <message>
        <source>It hangs on who is in %1. A list of the members in %2 would settle it.</source>
        <translation>Das hängt davon ab, wer zu %1 gehört. Eine Liste der Mitglieder in %2 würde es klären.</translation>
    </message>
    <message>
        <source>It hangs on %1, which was not read or gives no number. A readable number there would settle it.</source>
        <translation>Das hängt von %1 ab, was nicht gelesen wurde oder keine Zahl nennt. Eine lesbare Zahl dort würde es klären.</translation>
    </message>
    <message>
        <source>It hangs on whether %1 holds for these jobs.</source>
        <translation>Das hängt davon ab, ob %1 für diese Jobs gilt.</translation>
    </message>
    <message>
        <source>Its members, named one by one, would settle it.</source>
        <translation>Einzeln genannte Mitglieder würden es klären.</translation>
    </message>
    <message>
        <source>It hangs on the cluster&apos;s time zone. Windows that all have the same zone, or none, would settle it.</source>
        <translation>Das hängt von der Zeitzone des Clusters ab. Zeitfenster, die alle dieselbe Zone oder keine haben, würden es klären.</translation>
    </message>
    <message>
        <source>The limits overlap too much to work it out. An expectation about fewer jobs may be settled.</source>
        <translation>Die Limits überlappen sich zu stark, um das zu ermitteln. Eine Erwartung über weniger Jobs lässt sich vielleicht klären.</translation>
    </message>
    <message>
        <source>%1: at least %2</source>
        <translation>%1: mindestens %2</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1: höchstens %2</translation>
    </message>
    <message>
        <source>For %1 the ceiling must be at least %2, %3.</source>
        <translation>%1: Die Obergrenze muss mindestens %2 betragen, %3.</translation>
    </message>
    <message>
        <source>For %1 the ceiling must be at most %2, %3.</source>
        <translation>%1: Die Obergrenze darf höchstens %2 betragen, %3.</translation>
    </message>
    <message>
        <source>This comment of a grant is not understood, so what it marks will never be taken back. It begins like grant ada SLOTS=60 until 2027-03-31.</source>
        <translation>Dieser Kommentar eines Sonderkontingents ist nicht lesbar. Was er markiert, wird daher nie zurückgenommen. Er beginnt wie grant ada SLOTS=60 until 2027-03-31.</translation>
    </message>
    <message>
        <source>The grant of %3 to %2 was meant to hold until %1. LSF keeps it until you end it.</source>
        <translation>Das Sonderkontingent von %3 für %2 sollte bis %1 gelten. LSF behält es, bis Sie es beenden.</translation>
    </message>
    <message>
        <source>Unreadable expectation</source>
        <translation>Unlesbare Erwartung</translation>
    </message>
    <message>
        <source>This expectation guards nothing, because &quot;%1&quot; is not understood. %2</source>
        <translation>Diese Erwartung sichert nichts, weil „%1“ nicht verstanden wird. %2</translation>
    </message>
    <message>
        <source>Expectation is broken</source>
        <translation>Erwartung ist verletzt</translation>
    </message>
    <message>
        <source>Expectation is not proved</source>
        <translation>Erwartung ist nicht bewiesen</translation>
    </message>
    <message>
        <source>This expectation may not hold. %1</source>
        <translation>Diese Erwartung ist vielleicht nicht erfüllt. %1</translation>
    </message>
    <message>
        <source>Whether the limits must let these jobs get the amount, or must keep them from getting more.</source>
        <translation>Ob die Limits diesen Jobs die Menge lassen müssen oder ihnen mehr verwehren müssen.</translation>
    </message>
    <message>
        <source>A whole number. Memory counts in the cluster&apos;s unit.</source>
        <translation>Eine ganze Zahl. Speicher zählt in der Einheit des Clusters.</translation>
    </message>
    <message>
        <source>SLOTS, JOBS, MEM, SWP, TMP or one of your own resources.</source>
        <translation>SLOTS, JOBS, MEM, SWP, TMP oder eine Ihrer eigenen Ressourcen.</translation>
    </message>
    <message>
        <source>When it must hold.</source>
        <translation>Wann sie erfüllt sein muss.</translation>
    </message>
    <message>
        <source>Who has asked for it, or the ticket.</source>
        <translation>Wer sie verlangt hat, oder das Ticket.</translation>
    </message>
    <message>
        <source>can always reach</source>
        <translation>erreichen immer</translation>
    </message>
    <message>
        <source>can never exceed</source>
        <translation>überschreiten nie</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>Erwartung</translation>
    </message>
    <message>
        <source>Says what must hold. LSF takes it for a comment; lsbedit proves it after each change.</source>
        <translation>Sagt, was gelten muss. Für LSF ist sie ein Kommentar; lsbedit beweist sie nach jeder Änderung.</translation>
    </message>
    <message>
        <source>E&amp;xpectation</source>
        <translation>Er&amp;wartung</translation>
    </message>
    <message>
        <source>It needs a resource, &gt;= or &lt;= and an amount, as in USERS=sta SLOTS &gt;= 1600.</source>
        <translation>Sie braucht eine Ressource, &gt;= oder &lt;= und eine Menge, wie in USERS=sta SLOTS &gt;= 1600.</translation>
    </message>
    <message>
        <source>It begins with our name, a colon and the word expect.</source>
        <translation>Sie beginnt mit unserem Namen, einem Doppelpunkt und dem Wort expect.</translation>
    </message>
    <message>
        <source>Before &gt;= or &lt;= stands SLOTS, JOBS, MEM, SWP, TMP or the name of a resource.</source>
        <translation>Vor &gt;= oder &lt;= steht SLOTS, JOBS, MEM, SWP, TMP oder der Name einer Ressource.</translation>
    </message>
    <message>
        <source>Consumers are written as in a limit, such as USERS=sta or PER_QUEUE=(all ~long).</source>
        <translation>Verbraucher stehen wie in einem Limit, etwa USERS=sta oder PER_QUEUE=(all ~long).</translation>
    </message>
    <message>
        <source>Each kind of consumer may stand once.</source>
        <translation>Jede Art von Verbraucher darf einmal vorkommen.</translation>
    </message>
    <message>
        <source>A consumer takes one name, or several in parentheses.</source>
        <translation>Ein Verbraucher hat einen Namen oder mehrere in Klammern.</translation>
    </message>
    <message>
        <source>Write &gt;= for at least, and &lt;= for at most.</source>
        <translation>Schreiben Sie &gt;= für mindestens und &lt;= für höchstens.</translation>
    </message>
    <message>
        <source>The amount is a whole number, without separators or a unit.</source>
        <translation>Die Menge ist eine ganze Zahl, ohne Trennzeichen und Einheit.</translation>
    </message>
    <message>
        <source>Only times may follow the amount, as in during 18:00-8:00, and a remark behind a #.</source>
        <translation>Auf die Menge dürfen nur Zeiten folgen, wie in during 18:00-8:00, und eine Bemerkung hinter einem #.</translation>
    </message>
    <message>
        <source>Times are written as in TIME_WINDOW, such as 18:00-8:00 or 5:18:00-1:8:00.</source>
        <translation>Zeiten stehen wie in TIME_WINDOW, etwa 18:00-8:00 oder 5:18:00-1:8:00.</translation>
    </message>
    <message>
        <source>It needs a line of its own.</source>
        <translation>Sie braucht eine eigene Zeile.</translation>
    </message>
    <message>
        <source>Ended. It was for %1.</source>
        <translation>Beendet. Es umfasste %1.</translation>
    </message>
    <message>
        <source>holds</source>
        <comment>an expectation</comment>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>unproved</source>
        <translation>unbewiesen</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>verletzt</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>unlesbar</translation>
    </message>
    <message>
        <source>Grant for %1</source>
        <translation>Sonderkontingent für %1</translation>
    </message>
    <message>
        <source>%1 until %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 in queue %2 until %3</source>
        <translation>%1 in der Queue %2 bis %3</translation>
    </message>
    <message>
        <source>%1, but its limits have been changed since</source>
        <translation>%1, doch seine Limits wurden seither geändert</translation>
    </message>
    <message>
        <source>The expectation %1 is gone.</source>
        <translation>Die Erwartung %1 ist entfernt.</translation>
    </message>
    <message>
        <source>The expectation %1 now holds.</source>
        <translation>Die Erwartung %1 ist jetzt erfüllt.</translation>
    </message>
    <message>
        <source>The expectation %1 is new, and holds.</source>
        <translation>Die Erwartung %1 ist neu und erfüllt.</translation>
    </message>
    <message>
        <source>The expectation %1 is new, and cannot be proved.</source>
        <translation>Die Erwartung %1 ist neu und lässt sich nicht beweisen.</translation>
    </message>
    <message>
        <source>The expectation %1 can now be neither proved nor refuted.</source>
        <translation>Die Erwartung %1 lässt sich jetzt weder beweisen noch widerlegen.</translation>
    </message>
    <message>
        <source>The expectation %1 is new, and broken.</source>
        <translation>Die Erwartung %1 ist neu und verletzt.</translation>
    </message>
    <message>
        <source>The expectation %1 is now broken.</source>
        <translation>Die Erwartung %1 ist jetzt verletzt.</translation>
    </message>
    <message>
        <source>The expectation %1 is not understood, and guards nothing.</source>
        <translation>Die Erwartung %1 ist nicht lesbar und sichert nichts.</translation>
    </message>
    <message>
        <source>%1: %2, and no longer until %3.</source>
        <translation>%1: %2 und nicht mehr bis %3.</translation>
    </message>
    <message>
        <source>That holds.</source>
        <translation>Das ist erfüllt.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>No file lists the hosts</source>
        <translation>Keine Datei nennt die Hosts</translation>
    </message>
    <message numerus="yes">
        <source>%Ln host(s)</source>
        <translation>
            <numerusform>%Ln Host</numerusform>
            <numerusform>%Ln Hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of unknown size</source>
        <translation>
            <numerusform>%Ln mit unbekannter Größe</numerusform>
            <numerusform>%Ln mit unbekannter Größe</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% in use</source>
        <translation>%1 % belegt</translation>
    </message>
    <message>
        <source>The MXJ of all hosts that run jobs, added up.</source>
        <translation>Die Summe von MXJ aller Hosts, auf denen Jobs laufen.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no quotas</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>No group has a total of its own</source>
        <translation>Keine Gruppe hat eine eigene Summe</translation>
    </message>
    <message>
        <source>%1 has none</source>
        <translation>%1 hat keine</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) have none</source>
        <translation>
            <numerusform>%Ln Gruppe hat keine</numerusform>
            <numerusform>%Ln Gruppen haben keine</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of the cluster</source>
        <translation>%1 % des Clusters</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln Gruppe</numerusform>
            <numerusform>%Ln Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>The slots that each group may use in all queues together, as of now, added up.</source>
        <translation>Die Summe der Slots, die jede Gruppe jetzt in allen Queues zusammen nutzen darf.</translation>
    </message>
    <message>
        <source>Without a quota: %1.</source>
        <translation>Ohne Quote: %1.</translation>
    </message>
    <message>
        <source>No slots</source>
        <translation>Keine Slots</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no guarantees</comment>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Only hosts or licences</source>
        <translation>Nur Hosts oder Lizenzen</translation>
    </message>
    <message>
        <source>No pool holds now</source>
        <translation>Jetzt gilt kein Pool</translation>
    </message>
    <message>
        <source>%1 can use %2 of %3, by %4.</source>
        <translation>%1 kann %2 von %3 nutzen, begrenzt durch %4.</translation>
    </message>
    <message>
        <source>No file tells the pools&apos; sizes</source>
        <translation>Keine Datei nennt die Größe der Pools</translation>
    </message>
    <message>
        <source>%1 cannot be used</source>
        <translation>%1 davon nicht nutzbar</translation>
    </message>
    <message>
        <source>The limits allow all of it</source>
        <translation>Die Limits erlauben alles davon</translation>
    </message>
    <message>
        <source>Cannot tell whether all can be used</source>
        <translation>Unklar, ob alles nutzbar ist</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <comment>of a counter</comment>
        <translation>%1 belegt %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) wait</source>
        <translation>
            <numerusform>%Ln Job wartet</numerusform>
            <numerusform>%Ln Jobs warten</numerusform>
        </translation>
    </message>
    <message>
        <source>never binds</source>
        <translation>greift nie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln limit(s)</source>
        <translation>
            <numerusform>%Ln Limit</numerusform>
            <numerusform>%Ln Limits</numerusform>
        </translation>
    </message>
    <message>
        <source>The limits of which it is proved that the other caps keep their jobs within them at every minute.</source>
        <translation>Die Limits, für die bewiesen ist, dass die anderen Grenzen ihre Jobs zu jeder Minute darunter halten.</translation>
    </message>
    <message>
        <source>Make the expectation hold</source>
        <translation>Erwartung erfüllen</translation>
    </message>
    <message>
        <source>Looking for the fewest edits…</source>
        <translation>Die wenigsten Änderungen werden gesucht…</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Proved: together, the ticked changes move no ceiling, for any job at any minute of the week.</source>
        <translation>Bewiesen: Zusammen verschieben die gewählten Änderungen keine Obergrenze, für keinen Job und zu keiner Minute der Woche.</translation>
    </message>
    <message>
        <source>Looking for what never binds…</source>
        <translation>Es wird gesucht, was nie greift…</translation>
    </message>
    <message>
        <source>Raise the shared limits in the way until the same day</source>
        <translation>Gemeinsame Limits, die im Weg sind, bis zum selben Tag anheben</translation>
    </message>
    <message>
        <source>all queues together</source>
        <translation>alle Queues zusammen</translation>
    </message>
    <message>
        <source>Reason, such as a ticket</source>
        <translation>Grund, etwa ein Ticket</translation>
    </message>
    <message>
        <source>Is the user in</source>
        <translation>Ist der Benutzer in</translation>
    </message>
    <message>
        <source>Shared limits are in the way. To raise them gives more to all who share them.</source>
        <translation>Gemeinsame Limits sind im Weg. Wer sie anhebt, gibt allen mehr, die sie teilen.</translation>
    </message>
    <message>
        <source>After the last day, lsbedit warns. LSF keeps the grant until you end it.</source>
        <translation>Nach dem letzten Tag warnt lsbedit. LSF behält das Sonderkontingent, bis Sie es beenden.</translation>
    </message>
    <message>
        <source>That grant is no longer there.</source>
        <translation>Dieses Sonderkontingent gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>Extend…</source>
        <translation>Verlängern…</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Jetzt beenden</translation>
    </message>
    <message>
        <source>Extend the grant</source>
        <translation>Sonderkontingent verlängern</translation>
    </message>
    <message>
        <source>Keep it so</source>
        <translation>So festhalten</translation>
    </message>
    <message>
        <source>Adds an expectation, which guards this ceiling against later changes.</source>
        <translation>Fügt eine Erwartung hinzu, die diese Obergrenze gegen spätere Änderungen sichert.</translation>
    </message>
    <message>
        <source>Never &amp;less than now</source>
        <translation>Nie &amp;weniger als jetzt</translation>
    </message>
    <message>
        <source>Never &amp;more than now</source>
        <translation>Nie &amp;mehr als jetzt</translation>
    </message>
    <message>
        <source>with its grant</source>
        <translation>mit seinem Sonderkontingent</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>Erwartungen</translation>
    </message>
    <message>
        <source>Clean up…</source>
        <translation>Aufräumen…</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Korrigieren…</translation>
    </message>
    <message>
        <source>Changes to %1</source>
        <translation>Änderungen an %1</translation>
    </message>
    <message numerus="yes">
        <source>%n expectation(s) broken</source>
        <translation>
            <numerusform>%n Erwartung verletzt</numerusform>
            <numerusform>%n Erwartungen verletzt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expectation(s) mended</source>
        <translation>
            <numerusform>%n Erwartung wieder erfüllt</numerusform>
            <numerusform>%n Erwartungen wieder erfüllt</numerusform>
        </translation>
    </message>
    <message>
        <source>Group quotas</source>
        <translation>Gruppenquoten</translation>
    </message>
    <message>
        <source>Never bind</source>
        <translation>Greifen nie</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Without it, LSF would heed another limit of the same name.</source>
        <translation>Ohne es würde LSF ein anderes Limit gleichen Namens beachten.</translation>
    </message>
    <message>
        <source>These jobs</source>
        <translation>Diese Jobs</translation>
    </message>
    <message>
        <source>These stay, since they may bind at other times or with another amount: %1.</source>
        <translation>Diese bleiben, weil sie zu anderen Zeiten oder mit einer anderen Menge greifen können: %1.</translation>
    </message>
    <message>
        <source>Expectation broken. %1</source>
        <translation>Erwartung verletzt. %1</translation>
    </message>
    <message>
        <source>The other version is the state at this git revision.</source>
        <translation>Die andere Fassung ist der Stand dieser Git-Revision.</translation>
    </message>
    <message>
        <source>The other version is this file.</source>
        <translation>Die andere Fassung ist diese Datei.</translation>
    </message>
    <message>
        <source>Print the change record, as one HTML page.</source>
        <translation>Das Änderungsprotokoll als eine HTML-Seite ausgeben.</translation>
    </message>
    <message>
        <source>The ticket that the record names.</source>
        <translation>Das Ticket, das im Protokoll steht.</translation>
    </message>
    <message>
        <source>The author that the record names. Default: you.</source>
        <translation>Der Autor, der im Protokoll steht. Vorgabe: Sie selbst.</translation>
    </message>
    <message>
        <source>Why the change is made.</source>
        <translation>Der Grund der Änderung.</translation>
    </message>
    <message>
        <source>FILE SECTION NAME... --from OTHER</source>
        <translation>DATEI ABSCHNITT NAME... --from ANDERE</translation>
    </message>
    <message>
        <source>Make entries mean what they do in another file or revision.</source>
        <translation>Einträge so übernehmen, wie sie in einer anderen Datei oder Revision gelten.</translation>
    </message>
    <message>
        <source>Name the other version with either --from or --rev.</source>
        <translation>Nennen Sie die andere Fassung entweder mit --from oder mit --rev.</translation>
    </message>
    <message>
        <source>git revision %1</source>
        <translation>Git-Revision %1</translation>
    </message>
    <message>
        <source>Choose one of %1 and %2.</source>
        <translation>Wählen Sie entweder %1 oder %2.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 braucht %2.</translation>
    </message>
    <message>
        <source>Go to the def&amp;inition or include</source>
        <translation>Zur Def&amp;inition oder eingebundenen Datei</translation>
    </message>
    <message>
        <source>(old value)</source>
        <translation>(alter Wert)</translation>
    </message>
    <message>
        <source>(new value)</source>
        <translation>(neuer Wert)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Ticket</translation>
    </message>
    <message>
        <source>somebody may use less</source>
        <translation>jemand darf weniger nutzen</translation>
    </message>
    <message>
        <source>somebody may use more</source>
        <translation>jemand darf mehr nutzen</translation>
    </message>
    <message>
        <source>some may use less, and some more</source>
        <translation>manche dürfen weniger nutzen, andere mehr</translation>
    </message>
    <message>
        <source>it works otherwise, and is neither more nor less</source>
        <translation>es wirkt anders, aber weder als Mehr noch als Weniger</translation>
    </message>
    <message>
        <source>the files do not settle what it does</source>
        <translation>die Dateien lassen die Wirkung offen</translation>
    </message>
    <message>
        <source>everybody may use what they did</source>
        <translation>alle dürfen so viel nutzen wie bisher</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Change record</source>
        <translation>Änderungsprotokoll</translation>
    </message>
    <message>
        <source>Expectations and grants</source>
        <translation>Erwartungen und Sonderkontingente</translation>
    </message>
    <message>
        <source>What this record cannot tell</source>
        <translation>Was dieses Protokoll offenlässt</translation>
    </message>
    <message>
        <source>A comment would be lost.</source>
        <translation>Ein Kommentar ginge verloren.</translation>
    </message>
    <message>
        <source>In %1, this change cannot be told from the others. Edit it in the text.</source>
        <translation>In %1 lässt sich diese Änderung nicht von den anderen trennen. Bearbeiten Sie den Text.</translation>
    </message>
    <message>
        <source>This would replace a part of a grant. End the grant first.</source>
        <translation>Das würde einen Teil eines Sonderkontingents ersetzen. Beenden Sie es zuerst.</translation>
    </message>
    <message>
        <source>This change cannot be told from the others. Edit it in the text.</source>
        <translation>Diese Änderung lässt sich nicht von den anderen trennen. Bearbeiten Sie den Text.</translation>
    </message>
    <message>
        <source>%1 has been changed since, and would lose that change.</source>
        <translation>%1 wurde seitdem erneut geändert. Diese spätere Änderung ginge verloren.</translation>
    </message>
    <message>
        <source>The row at %1 does not fit its header, so it cannot be taken.</source>
        <translation>Die Zeile bei %1 passt nicht zu ihrer Kopfzeile und lässt sich deshalb nicht übernehmen.</translation>
    </message>
    <message>
        <source>These lines of the cluster&apos;s other files have been changed since. Edit them in the text.</source>
        <translation>Diese Zeilen in den anderen Dateien des Clusters wurden seitdem geändert. Bearbeiten Sie den Text.</translation>
    </message>
    <message>
        <source>Neither version has a %1 named %2.</source>
        <translation>Keine der beiden Fassungen hat einen Eintrag %2 der Art %1.</translation>
    </message>
    <message>
        <source>the file in the editor</source>
        <translation>Stand im Editor</translation>
    </message>
    <message>
        <source>Note the ticket</source>
        <translation>Ticket vermerken</translation>
    </message>
    <message>
        <source>There is nothing to take: the two versions agree in this, or it lies in no line that can be moved.</source>
        <translation>Es gibt nichts zu übernehmen: Beide Fassungen stimmen darin überein, oder es steht in keiner Zeile, die sich übertragen lässt.</translation>
    </message>
    <message>
        <source>(by hand)</source>
        <translation>(von Hand)</translation>
    </message>
    <message numerus="yes">
        <source>Rename and Retire leave %n line(s) for you to change. A click leads to each.</source>
        <translation>
            <numerusform>Beim Umbenennen und Entfernen müssen Sie %n Zeile selbst ändern. Ein Klick führt dorthin.</numerusform>
            <numerusform>Beim Umbenennen und Entfernen müssen Sie %n Zeilen selbst ändern. Ein Klick führt jeweils dorthin.</numerusform>
        </translation>
    </message>
    <message>
        <source>This file already has %1, with other values.</source>
        <translation>Diese Datei enthält %1 bereits, mit anderen Werten.</translation>
    </message>
    <message>
        <source>&amp;Keep both</source>
        <translation>&amp;Beide behalten</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Take a change back</source>
        <translation>Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>The change is taken back. Undo brings it again.</source>
        <translation>Die Änderung ist zurückgenommen. Mit „Rückgängig“ kommt sie wieder.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>It is noted at each changed entry when you save, or make the record.</source>
        <translation>Es wird an jedem geänderten Eintrag vermerkt, wenn Sie speichern oder das Protokoll erstellen.</translation>
    </message>
    <message>
        <source>Save as &amp;PDF…</source>
        <translation>Als &amp;PDF speichern…</translation>
    </message>
    <message>
        <source>Save the &amp;lines as a patch…</source>
        <translation>&amp;Zeilen als Patch speichern…</translation>
    </message>
    <message>
        <source>Compare the other way round, to bring changes into this file</source>
        <translation>Andersherum vergleichen, um Änderungen in diese Datei zu übernehmen</translation>
    </message>
    <message>
        <source>The other way round</source>
        <translation>Andersherum</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n change(s) into this file</source>
        <translation>
            <numerusform>%n Änderung übernehmen</numerusform>
            <numerusform>%n Änderungen übernehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring changes in</source>
        <translation>Änderungen übernehmen</translation>
    </message>
    <message>
        <source>The changes are in this file now, and not yet saved.</source>
        <translation>Die Änderungen stehen jetzt in dieser Datei und sind noch nicht gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) to choose from</source>
        <translation>
            <numerusform>%Ln Änderung zur Auswahl</numerusform>
            <numerusform>%Ln Änderungen zur Auswahl</numerusform>
        </translation>
    </message>
    <message>
        <source>Here is no name that a file of the cluster defines, and no include that can be read.</source>
        <translation>Hier steht weder ein Name, den eine Datei des Clusters definiert, noch eine lesbare eingebundene Datei.</translation>
    </message>
    <message>
        <source>Go to the definition</source>
        <translation>Zur Definition</translation>
    </message>
    <message>
        <source>lsbedit reads names and slot limits from this file. It does not check it as LSF would.</source>
        <translation>lsbedit liest aus dieser Datei Namen und Slot-Limits, prüft sie aber nicht so, wie LSF es tut.</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>the file as last saved</source>
        <translation>zuletzt gespeicherter Stand</translation>
    </message>
    <message>
        <source>no fixed number</source>
        <translation>keine feste Zahl</translation>
    </message>
    <message>
        <source>%1 gets a row of its own, without a fixed limit.</source>
        <translation>%1 erhält eine eigene Zeile ohne festes Limit.</translation>
    </message>
    <message>
        <source>The row of %1, which had no fixed limit, is removed.</source>
        <translation>Die Zeile von %1, die kein festes Limit enthielt, entfällt.</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle ankreuzen</translation>
    </message>
</context>
</TS>
