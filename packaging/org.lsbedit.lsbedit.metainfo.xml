<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.lsbedit.lsbedit</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>lsbedit</name>
  <summary>Edit the limits, guarantees and policies of an LSF cluster</summary>
  <summary xml:lang="de">Limits, Garantien und Richtlinien eines LSF-Clusters bearbeiten</summary>
  <description>
    <p>An editor for the lsb.resources file of IBM LSF, with forms, live validation, a week calendar and a preview of guarantee pools. It changes only the bytes that you ask it to change.</p>
    <p xml:lang="de">Ein Editor für die Datei lsb.resources von IBM LSF, mit Formularen, laufender Prüfung, Wochenkalender und einer Vorschau der Garantiepools. Er ändert nur die Bytes, die Sie ändern wollen.</p>
  </description>
  <launchable type="desktop-id">lsbedit.desktop</launchable>
  <provides>
    <binary>lsbedit</binary>
    <binary>lsbedit-cli</binary>
    <mediatype>text/x-lsb-resources</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="3.0.0" date="2027-01-04"/>
    <release version="2.0.0" date="2026-12-29"/>
    <release version="1.1.0" date="2026-12-27"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
