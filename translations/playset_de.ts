<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>playset::ActionTable</name>
    <message>
        <source>New Scene</source>
        <translation>Neue Szene</translation>
    </message>
    <message>
        <source>New Cutout…</source>
        <translation>Neues Cutout…</translation>
    </message>
    <message>
        <source>New Clip Library</source>
        <translation>Neue Clip-Bibliothek</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Import .riganim…</source>
        <translation>.riganim importieren…</translation>
    </message>
    <message>
        <source>Open Sample Character</source>
        <translation>Beispielfigur öffnen</translation>
    </message>
    <message>
        <source>Open Sample Scene</source>
        <translation>Beispielszene öffnen</translation>
    </message>
    <message>
        <source>Open Sample Path</source>
        <translation>Beispielpfad öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save All</source>
        <translation>Alles speichern</translation>
    </message>
    <message>
        <source>Embed in Scene</source>
        <translation>In Szene einbetten</translation>
    </message>
    <message>
        <source>Save as File…</source>
        <translation>Als Datei speichern…</translation>
    </message>
    <message>
        <source>Export for an Engine…</source>
        <translation>Für eine Engine exportieren…</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>Erneut exportieren</translation>
    </message>
    <message>
        <source>Export Pictures or Video…</source>
        <translation>Bilder oder Video exportieren…</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>Packen…</translation>
    </message>
    <message>
        <source>Locate Missing File…</source>
        <translation>Fehlende Datei suchen…</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find a Command…</source>
        <translation>Befehl suchen…</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>Auswahl einpassen</translation>
    </message>
    <message>
        <source>Follow Character</source>
        <translation>Figur folgen</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Perspektive</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>2D Stage</source>
        <translation>2D-Bühne</translation>
    </message>
    <message>
        <source>Look Through Camera</source>
        <translation>Durch Kamera sehen</translation>
    </message>
    <message>
        <source>Grid and Shadow</source>
        <translation>Raster und Schatten</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>X-Ray Skeleton</source>
        <translation>Skelett im Vordergrund</translation>
    </message>
    <message>
        <source>Deforming Bones Only</source>
        <translation>Nur verformende Knochen</translation>
    </message>
    <message>
        <source>Root Motion Path</source>
        <translation>Root-Motion-Pfad</translation>
    </message>
    <message>
        <source>Hide Mesh</source>
        <translation>Mesh ausblenden</translation>
    </message>
    <message>
        <source>Isolate Mesh</source>
        <translation>Mesh isolieren</translation>
    </message>
    <message>
        <source>Show All Meshes</source>
        <translation>Alle Meshes zeigen</translation>
    </message>
    <message>
        <source>Source Page</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Vorheriger Tab</translation>
    </message>
    <message>
        <source>Next Panel</source>
        <translation>Nächster Bereich</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>Helles Farbschema</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Add from File…</source>
        <translation>Aus Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Add Group</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Add Light</source>
        <translation>Licht hinzufügen</translation>
    </message>
    <message>
        <source>Add Camera</source>
        <translation>Kamera hinzufügen</translation>
    </message>
    <message>
        <source>Add Action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Local Axes</source>
        <translation>Lokale Achsen</translation>
    </message>
    <message>
        <source>Snap Transforms</source>
        <translation>Transformationen einrasten</translation>
    </message>
    <message>
        <source>Capture as Prefab</source>
        <translation>Als Prefab erfassen</translation>
    </message>
    <message>
        <source>Expand Prefab</source>
        <translation>Prefab auflösen</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>Prefab bearbeiten</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>Form hinzufügen</translation>
    </message>
    <message>
        <source>Add Motion</source>
        <translation>Bewegung hinzufügen</translation>
    </message>
    <message>
        <source>Edit Path</source>
        <translation>Pfad bearbeiten</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Zeichenstift</translation>
    </message>
    <message>
        <source>Insert Points</source>
        <translation>Punkte einfügen</translation>
    </message>
    <message>
        <source>Make Corner</source>
        <translation>Zur Ecke machen</translation>
    </message>
    <message>
        <source>Make Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Reverse Path</source>
        <translation>Pfad umkehren</translation>
    </message>
    <message>
        <source>Import SVG Path…</source>
        <translation>SVG-Pfad importieren…</translation>
    </message>
    <message>
        <source>Snap to Points</source>
        <translation>An Punkten einrasten</translation>
    </message>
    <message>
        <source>Draw Stroke With Follower</source>
        <translation>Kontur mitzeichnen</translation>
    </message>
    <message>
        <source>Match Pace</source>
        <translation>Tempo angleichen</translation>
    </message>
    <message>
        <source>Save Timing As…</source>
        <translation>Timing speichern als…</translation>
    </message>
    <message>
        <source>Animation Set</source>
        <translation>Animationsset</translation>
    </message>
    <message>
        <source>Edit Animation Set</source>
        <translation>Animationsset bearbeiten</translation>
    </message>
    <message>
        <source>New Clip</source>
        <translation>Neuer Clip</translation>
    </message>
    <message>
        <source>Edit as Clip</source>
        <translation>Als Clip bearbeiten</translation>
    </message>
    <message>
        <source>Change Model…</source>
        <translation>Modell wechseln…</translation>
    </message>
    <message>
        <source>Use as Root Motion Bone</source>
        <translation>Als Root-Motion-Knochen verwenden</translation>
    </message>
    <message>
        <source>Add Clips…</source>
        <translation>Clips hinzufügen…</translation>
    </message>
    <message>
        <source>Remove Clips</source>
        <translation>Clips entfernen</translation>
    </message>
    <message>
        <source>Keep Only Selected Clips</source>
        <translation>Nur ausgewählte Clips behalten</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation>Event hinzufügen</translation>
    </message>
    <message>
        <source>Copy Events to Clips…</source>
        <translation>Events in Clips kopieren…</translation>
    </message>
    <message>
        <source>Play clip</source>
        <translation>Clip abspielen</translation>
    </message>
    <message>
        <source>Preview Transition</source>
        <translation>Übergang ansehen</translation>
    </message>
    <message>
        <source>Auto-Key</source>
        <translation>Auto-Key</translation>
    </message>
    <message>
        <source>Key Selected</source>
        <translation>Key für Auswahl</translation>
    </message>
    <message>
        <source>Key Changed</source>
        <translation>Key für Geändertes</translation>
    </message>
    <message>
        <source>Key All</source>
        <translation>Key für alles</translation>
    </message>
    <message>
        <source>Delete All Keys of Selection</source>
        <translation>Alle Keys der Auswahl löschen</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation>Pose zurücksetzen</translation>
    </message>
    <message>
        <source>Copy Pose</source>
        <translation>Pose kopieren</translation>
    </message>
    <message>
        <source>Paste Mirrored</source>
        <translation>Gespiegelt einfügen</translation>
    </message>
    <message>
        <source>Local Space</source>
        <translation>Lokaler Raum</translation>
    </message>
    <message>
        <source>Parent Space</source>
        <translation>Elternraum</translation>
    </message>
    <message>
        <source>World Space</source>
        <translation>Globaler Raum</translation>
    </message>
    <message>
        <source>Add IK Chain</source>
        <translation>IK-Kette hinzufügen</translation>
    </message>
    <message>
        <source>Pin Hand or Foot</source>
        <translation>Hand oder Fuß fixieren</translation>
    </message>
    <message>
        <source>Release Pin</source>
        <translation>Fixierung lösen</translation>
    </message>
    <message>
        <source>Onion Skins</source>
        <translation>Onion Skins</translation>
    </message>
    <message>
        <source>Motion Trail</source>
        <translation>Bewegungsbahn</translation>
    </message>
    <message>
        <source>Layer Preview</source>
        <translation>Ebenenvorschau</translation>
    </message>
    <message>
        <source>Clear Mask</source>
        <translation>Maske leeren</translation>
    </message>
    <message>
        <source>Add Layer to Scene</source>
        <translation>Ebene zur Szene hinzufügen</translation>
    </message>
    <message>
        <source>Add Object</source>
        <translation>Objekt hinzufügen</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>Teil hinzufügen</translation>
    </message>
    <message>
        <source>Add Attached Prop</source>
        <translation>Requisit anhängen</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>Marker hinzufügen</translation>
    </message>
    <message>
        <source>Choose Model File…</source>
        <translation>Modelldatei wählen…</translation>
    </message>
    <message>
        <source>Delete These Keys</source>
        <translation>Diese Keys löschen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation>Ease In</translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation>Ease Out</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Kubisch</translation>
    </message>
    <message>
        <source>Monotone</source>
        <translation>Monoton</translation>
    </message>
    <message>
        <source>Automatic Tangents</source>
        <translation>Automatische Tangenten</translation>
    </message>
    <message>
        <source>Flat Tangents</source>
        <translation>Flache Tangenten</translation>
    </message>
    <message>
        <source>Align Tangents</source>
        <translation>Tangenten ausrichten</translation>
    </message>
    <message>
        <source>Break Tangents</source>
        <translation>Tangenten brechen</translation>
    </message>
    <message>
        <source>Scale About Playhead</source>
        <translation>Um Abspielkopf skalieren</translation>
    </message>
    <message>
        <source>Reverse Keys</source>
        <translation>Keys umkehren</translation>
    </message>
    <message>
        <source>Move Keys to Whole Frames</source>
        <translation>Keys auf ganze Frames setzen</translation>
    </message>
    <message>
        <source>Separate Axes</source>
        <translation>Achsen trennen</translation>
    </message>
    <message>
        <source>Insert Time…</source>
        <translation>Zeit einfügen…</translation>
    </message>
    <message>
        <source>Remove Time…</source>
        <translation>Zeit entfernen…</translation>
    </message>
    <message>
        <source>Normalise Curves</source>
        <translation>Kurven normalisieren</translation>
    </message>
    <message>
        <source>Edit Cutout</source>
        <translation>Cutout bearbeiten</translation>
    </message>
    <message>
        <source>Setup Mode</source>
        <translation>Setup-Modus</translation>
    </message>
    <message>
        <source>Animate Mode</source>
        <translation>Animationsmodus</translation>
    </message>
    <message>
        <source>Draw Bones</source>
        <translation>Knochen zeichnen</translation>
    </message>
    <message>
        <source>Place Pivot</source>
        <translation>Drehpunkt setzen</translation>
    </message>
    <message>
        <source>Add Art…</source>
        <translation>Grafik hinzufügen…</translation>
    </message>
    <message>
        <source>Add Slot</source>
        <translation>Slot hinzufügen</translation>
    </message>
    <message>
        <source>Add Skin</source>
        <translation>Skin hinzufügen</translation>
    </message>
    <message>
        <source>Add Swap Set</source>
        <translation>Wechselset hinzufügen</translation>
    </message>
    <message>
        <source>Add Animation</source>
        <translation>Neue Animation</translation>
    </message>
    <message>
        <source>Add Breath</source>
        <translation>Atmen hinzufügen</translation>
    </message>
    <message>
        <source>Add Blink</source>
        <translation>Blinzeln hinzufügen</translation>
    </message>
    <message>
        <source>Add Sine Track</source>
        <translation>Sinusspur hinzufügen</translation>
    </message>
    <message>
        <source>Bake to Keys</source>
        <translation>Zu Keys backen</translation>
    </message>
    <message>
        <source>Load Lip-Sync…</source>
        <translation>Lippensync laden…</translation>
    </message>
    <message>
        <source>Load Sound…</source>
        <translation>Ton laden…</translation>
    </message>
    <message>
        <source>Save Lip-Sync</source>
        <translation>Lippensync speichern</translation>
    </message>
    <message>
        <source>Close Lip-Sync</source>
        <translation>Lippensync schließen</translation>
    </message>
    <message>
        <source>Add Clip Files…</source>
        <translation>Clip-Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Cut Into Clips…</source>
        <translation>In Clips schneiden…</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Add Mirrored Copy</source>
        <translation>Gespiegelte Kopie</translation>
    </message>
    <message>
        <source>Find Loop</source>
        <translation>Loop finden</translation>
    </message>
    <message>
        <source>Bone Map</source>
        <translation>Knochenzuordnung</translation>
    </message>
    <message>
        <source>Show Before</source>
        <translation>Vorher zeigen</translation>
    </message>
    <message>
        <source>Motion Checks</source>
        <translation>Bewegungsprüfung</translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation>Fußabdrücke</translation>
    </message>
    <message>
        <source>Add Footsteps</source>
        <translation>Schritt-Events setzen</translation>
    </message>
    <message>
        <source>Add to Set…</source>
        <translation>Zu Set hinzufügen…</translation>
    </message>
    <message>
        <source>Edit Library</source>
        <translation>Bibliothek bearbeiten</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Abspielen oder Pause</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Mute Sound</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Go to Start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Vorheriger Frame</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Nächster Frame</translation>
    </message>
    <message>
        <source>Previous Key</source>
        <translation>Vorheriger Key</translation>
    </message>
    <message>
        <source>Next Key</source>
        <translation>Nächster Key</translation>
    </message>
    <message>
        <source>Start Loop Here</source>
        <translation>Loop hier beginnen</translation>
    </message>
    <message>
        <source>End Loop Here</source>
        <translation>Loop hier beenden</translation>
    </message>
    <message>
        <source>Clear Loop Range</source>
        <translation>Loop-Bereich aufheben</translation>
    </message>
    <message>
        <source>Snap to Frames</source>
        <translation>An Frames einrasten</translation>
    </message>
    <message>
        <source>Ruler in Seconds</source>
        <translation>Lineal in Sekunden</translation>
    </message>
    <message>
        <source>Fit Timeline</source>
        <translation>Zeitleiste einpassen</translation>
    </message>
    <message>
        <source>Help on This Control</source>
        <translation>Hilfe zu diesem Element</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>About Playset</source>
        <translation>Über Playset</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Scene</source>
        <translation>&amp;Szene</translation>
    </message>
    <message>
        <source>Pa&amp;th</source>
        <translation>&amp;Pfad</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>A&amp;nimation</translation>
    </message>
    <message>
        <source>P&amp;ose</source>
        <translation>P&amp;ose</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Keys</translation>
    </message>
    <message>
        <source>&amp;Cutout</source>
        <translation>C&amp;utout</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>Bib&amp;liothek</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Hil&amp;fe</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
</context>
<context>
    <name>playset::Actions</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>playset::ArtDialog</name>
    <message>
        <source>Proposed parts</source>
        <translation>Vorgeschlagene Teile</translation>
    </message>
    <message>
        <source>Double-click a name to change it. Untick what to leave out.</source>
        <translation>Ein Doppelklick ändert einen Namen. Was kein Häkchen hat, entfällt.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>Attachment</translation>
    </message>
    <message>
        <source>Swap set</source>
        <translation>Wechselset</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Drawings that share a slot take each other&apos;s place. Double-click a name to change it.</source>
        <translation>Zeichnungen im selben Slot wechseln sich ab. Ein Doppelklick ändert einen Namen.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Use the ticked drawings</source>
        <translation>Die angehakten Zeichnungen verwenden</translation>
    </message>
</context>
<context>
    <name>playset::ArtImport</name>
    <message>
        <source>Drawings</source>
        <translation>Zeichnungen</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 drawings.</source>
        <translation>„%1“ enthält mehr als %2 Zeichnungen.</translation>
    </message>
    <message>
        <source>“%1” holds no SVG, PNG, JPEG or WebP file.</source>
        <translation>„%1“ enthält keine SVG-, PNG-, JPEG- oder WebP-Datei.</translation>
    </message>
    <message>
        <source>The character is saved as %1.</source>
        <translation>Die Figur wird als %1 gespeichert.</translation>
    </message>
    <message>
        <source>The drawings are copied to %1.</source>
        <translation>Die Zeichnungen werden nach %1 kopiert.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>New Cutout from Art</source>
        <translation>Neues Cutout aus Grafiken</translation>
    </message>
    <message>
        <source>Add Art</source>
        <translation>Grafik hinzufügen</translation>
    </message>
    <message>
        <source>Reading the drawings…</source>
        <translation>Die Zeichnungen werden gelesen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>playset::AssetsPanel</name>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Models and sets appear here when you open them.</source>
        <translation>Geöffnete Modelle und Sets erscheinen hier.</translation>
    </message>
    <message>
        <source>Rename Asset</source>
        <translation>Asset umbenennen</translation>
    </message>
    <message>
        <source>Remove Asset</source>
        <translation>Asset entfernen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Add to Scene</source>
        <translation>Zur Szene hinzufügen</translation>
    </message>
    <message>
        <source>Search assets</source>
        <translation>Assets suchen</translation>
    </message>
    <message>
        <source>Filter assets</source>
        <translation>Assets filtern</translation>
    </message>
    <message>
        <source>Show only some kinds of asset</source>
        <translation>Nur bestimmte Arten von Assets zeigen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>not in scene</source>
        <translation>nicht in Szene</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>unlesbar</translation>
    </message>
    <message>
        <source>embedded</source>
        <translation>eingebettet</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>ungespeichert</translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s)</source>
        <translation>
            <numerusform>%n Clip</numerusform>
            <numerusform>%n Clips</numerusform>
        </translation>
    </message>
    <message>
        <source>Clip library</source>
        <translation>Clip-Bibliothek</translation>
    </message>
    <message>
        <source>Used by %1</source>
        <translation>Verwendet von %1</translation>
    </message>
    <message>
        <source>Used by %1 in %2</source>
        <translation>Verwendet von %1 in %2</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
</context>
<context>
    <name>playset::AxisCompass</name>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Click an axis to look along it, or beside one for perspective.</source>
        <translation>Ein Klick auf eine Achse blickt an ihr entlang, ein Klick daneben zeigt die Perspektive.</translation>
    </message>
</context>
<context>
    <name>playset::BoneMapPage</name>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Bone map</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Reset to Automatic</source>
        <translation>Automatisch zuordnen</translation>
    </message>
    <message>
        <source>Drops your corrections to this skeleton&apos;s map.</source>
        <translation>Verwirft Ihre Korrekturen an der Zuordnung dieses Skeletts.</translation>
    </message>
    <message>
        <source>Reset Bone Map</source>
        <translation>Zuordnung zurücksetzen</translation>
    </message>
    <message>
        <source>The bone that is this part of the body.</source>
        <translation>Der Knochen, der diesem Körperteil entspricht.</translation>
    </message>
    <message>
        <source>The model is not loaded. See Problems.</source>
        <translation>Das Modell ist nicht geladen. Siehe „Probleme“.</translation>
    </message>
    <message>
        <source>It has every bone that retargeting needs.</source>
        <translation>Alle Knochen für das Retargeting sind vorhanden.</translation>
    </message>
    <message>
        <source>Missing for retargeting: %1. Choose them below, or right-click a bone in the viewport.</source>
        <translation>Für das Retargeting fehlen: %1. Wählen Sie sie unten, oder per Rechtsklick auf einen Knochen im Viewport.</translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation>%1 zuordnen</translation>
    </message>
</context>
<context>
    <name>playset::ChecksTable</name>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>Motion checks</source>
        <translation>Bewegungsprüfung</translation>
    </message>
    <message>
        <source>Each clip&apos;s loop seam, speed and foot slide appear here.</source>
        <translation>Loop-Naht, Tempo und Fußrutschen jedes Clips erscheinen hier.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Loop seam</source>
        <translation>Loop-Naht</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>Foot slide</source>
        <translation>Fußrutschen</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Click a heading to sort by it.</source>
        <translation>Ein Klick auf eine Überschrift sortiert danach.</translation>
    </message>
    <message>
        <source>The farthest that a joint jumps from the last pose to the first.</source>
        <translation>Der weiteste Sprung eines Gelenks von der letzten Pose zur ersten.</translation>
    </message>
    <message>
        <source>Over the ground. For a clip in place, the speed at which its feet would stand still.</source>
        <translation>Über dem Boden. Bei einem Clip auf der Stelle das Tempo, bei dem die Füße stillstünden.</translation>
    </message>
    <message>
        <source>How many times a foot is planted.</source>
        <translation>Wie oft ein Fuß aufsetzt.</translation>
    </message>
    <message>
        <source>The farthest that a planted foot moves.</source>
        <translation>Die weiteste Strecke, die ein aufgesetzter Fuß rutscht.</translation>
    </message>
    <message>
        <source>Adds the step that mends the finding.</source>
        <translation>Fügt den Schritt hinzu, der den Befund behebt.</translation>
    </message>
    <message>
        <source>It loops, so its seam counts.</source>
        <translation>Er läuft als Loop, also zählt seine Naht.</translation>
    </message>
    <message>
        <source>It does not loop, so any seam is fine.</source>
        <translation>Er läuft nicht als Loop, also ist jede Naht in Ordnung.</translation>
    </message>
    <message numerus="yes">
        <source>%n loop(s) with a seam.</source>
        <translation>
            <numerusform>%n Loop mit Naht.</numerusform>
            <numerusform>%n Loops mit Naht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s) with sliding feet.</source>
        <translation>
            <numerusform>%n Clip mit rutschenden Füßen.</numerusform>
            <numerusform>%n Clips mit rutschenden Füßen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with a seam of %2.</source>
        <translation>%1, mit einer Naht von %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n contact(s), sliding up to %1.</source>
        <translation>
            <numerusform>%n Kontakt, Rutschen bis %1.</numerusform>
            <numerusform>%n Kontakte, Rutschen bis %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>playset::ClipFlow</name>
    <message>
        <source>New Clip</source>
        <translation>Neuer Clip</translation>
    </message>
    <message>
        <source>“%1” has no clips to edit.</source>
        <translation>„%1“ hat keine Clips zum Bearbeiten.</translation>
    </message>
    <message>
        <source>Edit as Clip</source>
        <translation>Als Clip bearbeiten</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>This is “%1” as it was before Extract Root, since “%2” itself has no root bone.</source>
        <translation>Dies ist „%1“ vor „Root extrahieren“, da „%2“ selbst keinen Root-Knochen hat.</translation>
    </message>
    <message>
        <source>Which model is “%1” for?</source>
        <translation>Für welches Modell ist „%1“?</translation>
    </message>
    <message>
        <source>Its bones are matched by name.</source>
        <translation>Die Knochen werden nach Namen zugeordnet.</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Import .riganim</source>
        <translation>.riganim importieren</translation>
    </message>
    <message>
        <source>“%1” could not be imported. Problems says why.</source>
        <translation>„%1“ konnte nicht importiert werden. Der Grund steht unter „Probleme“.</translation>
    </message>
    <message numerus="yes">
        <source>%n bone(s) did not match: %1. Relink them in the Inspector.</source>
        <translation>
            <numerusform>%n Knochen passte nicht: %1. Verknüpfen Sie ihn im Inspektor neu.</numerusform>
            <numerusform>%n Knochen passten nicht: %1. Verknüpfen Sie sie im Inspektor neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Imported “%1”, which has no keys.</source>
        <translation>„%1“ importiert. Der Clip hat keine Keys.</translation>
    </message>
    <message>
        <source>Imported “%1”. Every bone matched.</source>
        <translation>„%1“ importiert. Alle Knochen passten.</translation>
    </message>
    <message>
        <source>Marionette clips</source>
        <translation>Marionette-Clips</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>That file is not a model.</source>
        <translation>Diese Datei ist kein Modell.</translation>
    </message>
</context>
<context>
    <name>playset::ClipOutliner</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>The bones appear here once the model is loaded and the errors in Problems are mended.</source>
        <translation>Die Knochen erscheinen hier, sobald das Modell geladen ist und die Fehler unter „Probleme“ behoben sind.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add an object, a part, a prop, IK, a light or a camera</source>
        <translation>Objekt, Teil, Requisit, IK, Licht oder Kamera hinzufügen</translation>
    </message>
    <message>
        <source>In the mask, through a bone above it</source>
        <translation>In der Maske, durch einen Knochen darüber</translation>
    </message>
    <message>
        <source>Tick to put this bone, and all beneath it, in the mask</source>
        <translation>Ein Häkchen nimmt diesen Knochen und alle darunter in die Maske auf</translation>
    </message>
    <message>
        <source>Changed, but not keyed</source>
        <translation>Geändert, aber ohne Key</translation>
    </message>
    <message>
        <source>This clip drives it</source>
        <translation>Dieser Clip steuert ihn</translation>
    </message>
    <message>
        <source>Keyed, but outside the mask</source>
        <translation>Hat Keys, liegt aber außerhalb der Maske</translation>
    </message>
</context>
<context>
    <name>playset::ClipTab</name>
    <message>
        <source>Set Key</source>
        <translation>Key setzen</translation>
    </message>
    <message>
        <source>Key Changed</source>
        <translation>Key für Geändertes</translation>
    </message>
    <message>
        <source>Key All</source>
        <translation>Key für alles</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation>Pose zurücksetzen</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>Keys löschen</translation>
    </message>
    <message>
        <source>Separate Axes</source>
        <translation>Achsen trennen</translation>
    </message>
    <message>
        <source>Paste Mirrored</source>
        <translation>Gespiegelt einfügen</translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translation>Pose einfügen</translation>
    </message>
    <message>
        <source>The copied pose changes nothing here.</source>
        <translation>Die kopierte Pose ändert hier nichts.</translation>
    </message>
    <message numerus="yes">
        <source>Copied the pose of %n bone(s).</source>
        <translation>
            <numerusform>Pose von %n Knochen kopiert.</numerusform>
            <numerusform>Pose von %n Knochen kopiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n key(s).</source>
        <translation>
            <numerusform>%n Key kopiert.</numerusform>
            <numerusform>%n Keys kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>Keys einfügen</translation>
    </message>
    <message>
        <source>Duplicate Keys</source>
        <translation>Keys duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Layer preview</source>
        <translation>Ebenenvorschau</translation>
    </message>
    <message>
        <source>Every keyed bone. Tick bones in the Outliner to narrow it.</source>
        <translation>Alle Knochen mit Keys. Häkchen im Outliner grenzen das ein.</translation>
    </message>
    <message numerus="yes">
        <source>%n missing name(s)</source>
        <translation>
            <numerusform>%n fehlender Name</numerusform>
            <numerusform>%n fehlende Namen</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Relink</source>
        <translation>Neu verknüpfen</translation>
    </message>
    <message>
        <source>Faulty track of %1</source>
        <translation>Fehlerhafte Spur von %1</translation>
    </message>
    <message>
        <source>Mend it on the Source page, or delete it.</source>
        <translation>Korrigieren Sie sie im Quelltext, oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>Delete This Track</source>
        <translation>Diese Spur löschen</translation>
    </message>
    <message>
        <source>Delete Track</source>
        <translation>Spur löschen</translation>
    </message>
    <message>
        <source>Onion skins</source>
        <translation>Onion Skins</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Click a bone in the viewport or the Outliner to pose it.</source>
        <translation>Klicken Sie im Viewport oder Outliner auf einen Knochen, um ihn zu posieren.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message numerus="yes">
        <source>%1 frame(s) · %2</source>
        <translation>
            <numerusform>%1 Frame · %2</numerusform>
            <numerusform>%1 Frames · %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pole</source>
        <translation>Pol von %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>The model&apos;s own clips</source>
        <translation>Die Clips des Modells</translation>
    </message>
    <message>
        <source>Convert Rotation</source>
        <translation>Rotation umwandeln</translation>
    </message>
    <message>
        <source>Blend Toward Key</source>
        <translation>Zum Key überblenden</translation>
    </message>
    <message>
        <source>Pose of %1 selected</source>
        <translation>Pose von %1 ausgewählten</translation>
    </message>
    <message>
        <source>Quaternion</source>
        <translation>Quaternion</translation>
    </message>
    <message>
        <source>Morphs</source>
        <translation>Morphs</translation>
    </message>
    <message>
        <source>Add IK Chain</source>
        <translation>IK-Kette hinzufügen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fixieren</translation>
    </message>
    <message>
        <source>Release Pin</source>
        <translation>Fixierung lösen</translation>
    </message>
    <message>
        <source>Add Object</source>
        <translation>Objekt hinzufügen</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>Teil hinzufügen</translation>
    </message>
    <message>
        <source>Add Attached Prop</source>
        <translation>Requisit anhängen</translation>
    </message>
    <message>
        <source>Add Light</source>
        <translation>Licht hinzufügen</translation>
    </message>
    <message>
        <source>Add Camera</source>
        <translation>Kamera hinzufügen</translation>
    </message>
    <message>
        <source>That file is not a model.</source>
        <translation>Diese Datei ist kein Modell.</translation>
    </message>
    <message>
        <source>Choose Model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Change Model</source>
        <translation>Modell wechseln</translation>
    </message>
    <message>
        <source>The scene has no character with this clip&apos;s model. Add one, and try again.</source>
        <translation>Die Szene hat keine Figur mit dem Modell dieses Clips. Fügen Sie eine hinzu und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This clip is embedded in another file. Save it as a file of its own first.</source>
        <translation>Dieser Clip ist in eine andere Datei eingebettet. Speichern Sie ihn zuerst als eigene Datei.</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Attached prop</source>
        <translation>Angehängtes Requisit</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>IK chain</source>
        <translation>IK-Kette</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Bends %1 and %2</source>
        <translation>Beugt %1 und %2</translation>
    </message>
    <message>
        <source>Pose of “%1”</source>
        <translation>Pose von „%1“</translation>
    </message>
</context>
<context>
    <name>playset::ClipTimeline</name>
    <message>
        <source>Morph %1</source>
        <translation>Morph %1</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Requisiten</translation>
    </message>
    <message>
        <source>Click a bone and turn it, or press %1, to set the first key</source>
        <translation>Für den ersten Key einen Knochen anklicken und drehen, oder %1 drücken</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>Keys löschen</translation>
    </message>
    <message>
        <source>Insert Time</source>
        <translation>Zeit einfügen</translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation>Zeit entfernen</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>Marker hinzufügen</translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translation>Marker umbenennen</translation>
    </message>
</context>
<context>
    <name>playset::ClipView</name>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Looking through “%1”. Orbit to leave.</source>
        <translation>Blick durch „%1“. Drehen der Ansicht beendet ihn.</translation>
    </message>
    <message>
        <source>◇ This pose is not keyed. %1 keys what has changed.</source>
        <translation>◇ Diese Pose hat keinen Key. %1 setzt Keys für alles Geänderte.</translation>
    </message>
    <message>
        <source>IK bends this bone. Move the chain&apos;s target or pole, or lower its influence.</source>
        <translation>IK beugt diesen Knochen. Verschieben Sie Ziel oder Pol der Kette, oder senken Sie ihren Einfluss.</translation>
    </message>
    <message>
        <source>◇ The pose on frame %1 is not keyed. Posing here drops it.</source>
        <translation>◇ Die Pose auf Frame %1 hat keinen Key. Posieren an dieser Stelle verwirft sie.</translation>
    </message>
</context>
<context>
    <name>playset::Clips</name>
    <message numerus="yes">
        <source>%1 of %n clip(s)</source>
        <translation>
            <numerusform>%1 von %n Clip</numerusform>
            <numerusform>%1 von %n Clips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s)</source>
        <translation>
            <numerusform>%n Clip</numerusform>
            <numerusform>%n Clips</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 selected</source>
        <translation>%1, %2 ausgewählt</translation>
    </message>
</context>
<context>
    <name>playset::CommandPalette</name>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>No command that can run now has that name.</source>
        <translation>Kein Befehl, der jetzt möglich ist, heißt so.</translation>
    </message>
</context>
<context>
    <name>playset::Contacts</name>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>No foot is planted in this clip</source>
        <translation>In diesem Clip setzt kein Fuß auf</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
</context>
<context>
    <name>playset::Controls</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>playset::Core</name>
    <message>
        <source>%1 needs a length in metres, 0 or more.</source>
        <translation>%1 braucht eine Länge in Metern, 0 oder mehr.</translation>
    </message>
    <message>
        <source>Seam (m)</source>
        <translation>Naht (m)</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation>Tempo (m/s)</translation>
    </message>
    <message>
        <source>Slide (m)</source>
        <translation>Rutsch (m)</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>This needs a model, a clip library or an animation set.</source>
        <translation>Dafür ist ein Modell, eine Clip-Bibliothek oder ein Animationsset nötig.</translation>
    </message>
    <message>
        <source>“%1”: %2 A library&apos;s “%3” step mends that.</source>
        <translation>„%1“: %2 Der Schritt „%3“ einer Bibliothek behebt das.</translation>
    </message>
    <message>
        <source>Measure the loop seam, ground speed and foot slide of every clip</source>
        <translation>Loop-Naht, Bodentempo und Fußrutschen jedes Clips messen</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>Fail if a loop&apos;s seam is wider, in metres</source>
        <translation>Fehlschlagen, wenn die Naht eines Loops breiter ist, in Metern</translation>
    </message>
    <message>
        <source>Fail if a planted foot slides further, in metres</source>
        <translation>Fehlschlagen, wenn ein aufgesetzter Fuß weiter rutscht, in Metern</translation>
    </message>
    <message>
        <source>%1 needs a number such as 0.5, not “%2”.</source>
        <translation>%1 braucht eine Zahl wie 0.5, nicht „%2“.</translation>
    </message>
    <message>
        <source>The input uses this file, so it is not written over.</source>
        <translation>Die Eingabe verwendet diese Datei, daher wird sie nicht überschrieben.</translation>
    </message>
    <message>
        <source>This file is part of the model “%1”.</source>
        <translation>Diese Datei gehört zum Modell „%1“.</translation>
    </message>
    <message>
        <source>Give --clip or --clip-index, but not both.</source>
        <translation>Geben Sie --clip oder --clip-index an, aber nicht beides.</translation>
    </message>
    <message>
        <source>--clip-index needs a whole number, 0 or more.</source>
        <translation>--clip-index braucht eine ganze Zahl, 0 oder mehr.</translation>
    </message>
    <message>
        <source>There is no clip %1: the file has %2, counted from 0.</source>
        <translation>Es gibt keinen Clip %1: Die Datei hat %2, gezählt ab 0.</translation>
    </message>
    <message>
        <source>The set has no alias “%1”. %2</source>
        <translation>Das Set hat keinen Alias „%1“. %2</translation>
    </message>
    <message>
        <source>This needs a model, an animation set or a rig clip, but the file is a scene.</source>
        <translation>Dafür ist ein Modell, ein Animationsset oder ein Rig-Clip nötig, aber die Datei ist eine Szene.</translation>
    </message>
    <message>
        <source>A rig clip is one clip, and takes no other.</source>
        <translation>Ein Rig-Clip ist ein einzelner Clip und nimmt keinen weiteren an.</translation>
    </message>
    <message>
        <source>Playset, an animation editor for game characters.</source>
        <translation>Playset, ein Animationseditor für Spielfiguren.</translation>
    </message>
    <message>
        <source>Open the editor, with these files</source>
        <translation>Den Editor mit diesen Dateien öffnen</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>Commands, which need no display:</source>
        <translation>Befehle, die keinen Bildschirm brauchen:</translation>
    </message>
    <message>
        <source>“playset COMMAND --help” lists a command&apos;s options.</source>
        <translation>„playset BEFEHL --help“ listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input or failed output, 2 wrong usage.</source>
        <translation>Exit-Status: 0 fertig, 1 fehlerhafte Eingabe oder gescheiterte Ausgabe, 2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>There is no option “%1”. %2</source>
        <translation>Es gibt keine Option „%1“. %2</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 nimmt keinen Wert an.</translation>
    </message>
    <message>
        <source>%1 needs a value: %2.</source>
        <translation>%1 braucht einen Wert: %2.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>This command takes only options, not “%1”.</source>
        <translation>Dieser Befehl nimmt nur Optionen an, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Only one %1 can be given; “%2” is one too many.</source>
        <translation>%1 ist nur einmal erlaubt; „%2“ ist zu viel.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>There is no command “%1”. %2</source>
        <translation>Es gibt keinen Befehl „%1“. %2</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>In die Standardausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The clip, or in a set the alias; without one, the rest pose</source>
        <translation>Der Clip, in einem Set der Alias; ohne Angabe die Ruhepose</translation>
    </message>
    <message>
        <source>The clip by its place, counted from 0</source>
        <translation>Der Clip nach seiner Position, gezählt ab 0</translation>
    </message>
    <message>
        <source>The time; 0 unless given</source>
        <translation>Die Zeit; ohne Angabe 0</translation>
    </message>
    <message>
        <source>Make an animation set that maps every clip of a model</source>
        <translation>Ein Animationsset mit allen Clips eines Modells erstellen</translation>
    </message>
    <message>
        <source>The .animset to write</source>
        <translation>Die zu schreibende .animset-Datei</translation>
    </message>
    <message>
        <source>Make a complete cutout character, with its art</source>
        <translation>Eine vollständige Cutout-Figur samt Grafiken erstellen</translation>
    </message>
    <message>
        <source>The folder to fill; it is made if need be</source>
        <translation>Der Zielordner; er wird bei Bedarf angelegt</translation>
    </message>
    <message>
        <source>List the clips and nodes of a model or a cutout</source>
        <translation>Die Clips und Knoten eines Modells oder Cutouts auflisten</translation>
    </message>
    <message>
        <source>Report every problem of the files and their dependencies</source>
        <translation>Alle Probleme der Dateien und ihrer Abhängigkeiten melden</translation>
    </message>
    <message>
        <source>Print one pose as JSON</source>
        <translation>Eine Pose als JSON ausgeben</translation>
    </message>
    <message>
        <source>Play a scene and print its state after each step, as JSON Lines</source>
        <translation>Eine Szene abspielen und nach jedem Schritt ihren Zustand als JSON Lines ausgeben</translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation>Wann Schluss ist</translation>
    </message>
    <message>
        <source>The length of a step</source>
        <translation>Die Länge eines Schritts</translation>
    </message>
    <message>
        <source>Include every node of every model and cutout</source>
        <translation>Alle Knoten aller Modelle und Cutouts einbeziehen</translation>
    </message>
    <message>
        <source>Copy a file and all it depends on to a folder that can be moved</source>
        <translation>Eine Datei samt Abhängigkeiten in einen verschiebbaren Ordner kopieren</translation>
    </message>
    <message>
        <source>Clips: %1</source>
        <translation>Clips: %1</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1: %2 s</translation>
    </message>
    <message>
        <source>%1: %2 s, cannot play</source>
        <translation>%1: %2 s, nicht abspielbar</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>Knoten: %1</translation>
    </message>
    <message>
        <source>(the character)</source>
        <translation>(die Figur)</translation>
    </message>
    <message>
        <source>%1 needs a number that is 0 or more.</source>
        <translation>%1 braucht eine Zahl, die 0 oder größer ist.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The name of an exported model must end in “.glb”.</source>
        <translation>Der Name eines exportierten Modells muss auf „.glb“ enden.</translation>
    </message>
    <message>
        <source>%1: %2 bytes</source>
        <translation>%1: %2 Byte</translation>
    </message>
    <message>
        <source>Keys: %1. Largest error: %2 mm.</source>
        <translation>Keys: %1. Größter Fehler: %2 mm.</translation>
    </message>
    <message>
        <source>Write a model, library, set, rig clip or 3D scene as a GLB for engines</source>
        <translation>Modell, Bibliothek, Set, Rig-Clip oder 3D-Szene als GLB für Engines schreiben</translation>
    </message>
    <message>
        <source>The .glb to write; its sidecar goes beside it</source>
        <translation>Die zu schreibende .glb-Datei; ihre Begleitdatei kommt daneben</translation>
    </message>
    <message>
        <source>Leave out meshes, materials and textures</source>
        <translation>Meshes, Materialien und Texturen weglassen</translation>
    </message>
    <message>
        <source>Write one file for each clip, such as hero@walk.glb</source>
        <translation>Für jeden Clip eine Datei schreiben, etwa hero@walk.glb</translation>
    </message>
    <message>
        <source>Leave out keys while nothing moves further than this</source>
        <translation>Keys weglassen, solange nichts weiter abweicht als dies</translation>
    </message>
    <message>
        <source>End the names of looping clips in “-loop”, for Godot</source>
        <translation>Namen von Loop-Clips auf „-loop“ enden lassen, für Godot</translation>
    </message>
    <message>
        <source>Where a scene&apos;s animation ends</source>
        <translation>Wo die Animation einer Szene endet</translation>
    </message>
    <message>
        <source>Print the sizes and the largest error, and write nothing</source>
        <translation>Die Größen und den größten Fehler ausgeben, aber nichts schreiben</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 s, %3 frames at %4 a second</source>
        <comment>%1: %2 s, %3 frame at %4 a second</comment>
        <translation>
            <numerusform>%1: %2 s, %3 Frame bei %4 pro Sekunde</numerusform>
            <numerusform>%1: %2 s, %3 Frames bei %4 pro Sekunde</numerusform>
        </translation>
    </message>
    <message>
        <source>(node %1)</source>
        <translation>(Knoten %1)</translation>
    </message>
    <message>
        <source>%1 (mesh)</source>
        <translation>%1 (Mesh)</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
    <message>
        <source>A set is made from a model, and this is none.</source>
        <translation>Ein Set entsteht aus einem Modell, und dies ist keines.</translation>
    </message>
    <message>
        <source>The model has no clip that a set could play.</source>
        <translation>Das Modell hat keinen Clip, den ein Set abspielen könnte.</translation>
    </message>
    <message>
        <source>It has errors, which “playset validate” lists.</source>
        <translation>Die Datei hat Fehler, die „playset validate“ auflistet.</translation>
    </message>
    <message>
        <source>“%1” is left out. %2</source>
        <translation>„%1“ wird ausgelassen. %2</translation>
    </message>
    <message>
        <source>A library is made from a model, and this is none.</source>
        <translation>Eine Bibliothek entsteht aus einem Modell, und dies ist keines.</translation>
    </message>
    <message>
        <source>Make a clip library of a model&apos;s clips, and those of the files and folders after it</source>
        <translation>Eine Clip-Bibliothek aus den Clips eines Modells und der folgenden Dateien und Ordner erstellen</translation>
    </message>
    <message>
        <source>The .animlib to write</source>
        <translation>Die zu schreibende .animlib-Datei</translation>
    </message>
    <message>
        <source>--size needs a width and a height from 1 to %1, such as 1280x720, not “%2”.</source>
        <translation>--size braucht eine Breite und eine Höhe von 1 bis %1, etwa 1280x720, nicht „%2“.</translation>
    </message>
    <message>
        <source>A sprite sheet must be a .png file, not “%1”.</source>
        <translation>Ein Spritesheet muss eine .png-Datei sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The output must be a .png, .gif, .mp4 or .webm file, not “%1”.</source>
        <translation>Die Ausgabe muss eine .png-, .gif-, .mp4- oder .webm-Datei sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>Give --time, or --from and --to, but not both.</source>
        <translation>Geben Sie --time an, oder --from und --to, aber nicht beides.</translation>
    </message>
    <message>
        <source>One picture cannot hold a range. Add --sheet, or number the frames: f%04d.png.</source>
        <translation>Ein einzelnes Bild fasst keinen Bereich. Ergänzen Sie --sheet, oder nummerieren Sie die Frames: f%04d.png.</translation>
    </message>
    <message>
        <source>--to must be later than --from. For one moment, give --time.</source>
        <translation>--to muss nach --from liegen. Für einen einzelnen Moment geben Sie --time an.</translation>
    </message>
    <message>
        <source>--background needs a colour such as ffe0c0, not “%1”.</source>
        <translation>--background braucht eine Farbe wie ffe0c0, nicht „%1“.</translation>
    </message>
    <message>
        <source>Only a cutout can play a second animation.</source>
        <translation>Nur ein Cutout kann eine zweite Animation abspielen.</translation>
    </message>
    <message>
        <source>A scene plays its timeline, and takes no clip.</source>
        <translation>Eine Szene spielt ihre Zeitleiste ab und nimmt keinen Clip an.</translation>
    </message>
    <message>
        <source>Without --clip, nothing moves. The clips are %1.</source>
        <translation>Ohne --clip bewegt sich nichts. Die Clips sind: %1.</translation>
    </message>
    <message>
        <source>Draw a model, a clip, a cutout or a scene to pictures or video</source>
        <translation>Ein Modell, einen Clip, ein Cutout oder eine Szene als Bilder oder Video rendern</translation>
    </message>
    <message>
        <source>A cutout&apos;s second animation, such as a blink</source>
        <translation>Die zweite Animation eines Cutouts, etwa ein Blinzeln</translation>
    </message>
    <message>
        <source>One moment; 0 for a single picture unless given</source>
        <translation>Ein Moment; für ein einzelnes Bild ohne Angabe 0</translation>
    </message>
    <message>
        <source>The start of a range; 0 unless given</source>
        <translation>Der Anfang eines Bereichs; ohne Angabe 0</translation>
    </message>
    <message>
        <source>Its end, which is left out; that of the clip or scene unless given</source>
        <translation>Sein Ende, das nicht dazugehört; ohne Angabe das des Clips oder der Szene</translation>
    </message>
    <message>
        <source>Frames a second; 30 unless given, or 25 for a GIF</source>
        <translation>Frames pro Sekunde; ohne Angabe 30, für ein GIF 25</translation>
    </message>
    <message>
        <source>Of a frame, in pixels; 1280x720 unless given, or 256x256 in a sheet</source>
        <translation>Eines Frames, in Pixeln; ohne Angabe 1280x720, im Spritesheet 256x256</translation>
    </message>
    <message>
        <source>Leave the background clear</source>
        <translation>Den Hintergrund transparent lassen</translation>
    </message>
    <message>
        <source>Give the background this colour</source>
        <translation>Dem Hintergrund diese Farbe geben</translation>
    </message>
    <message>
        <source>Put the frames in one PNG, with a JSON atlas beside it</source>
        <translation>Die Frames in ein PNG legen, mit einem JSON-Atlas daneben</translation>
    </message>
    <message>
        <source>Make a sheet of a 3D clip from 4, 8 or 16 directions</source>
        <translation>Ein Spritesheet eines 3D-Clips aus 4, 8 oder 16 Richtungen erstellen</translation>
    </message>
    <message>
        <source>Where the camera stands: 0 in front, 90 to the character&apos;s left</source>
        <translation>Wo die Kamera steht: 0 vorn, 90 zur Linken der Figur</translation>
    </message>
    <message>
        <source>How far above the horizon it is</source>
        <translation>Wie hoch sie über dem Horizont steht</translation>
    </message>
    <message>
        <source>A .png, numbered ones such as f%04d.png, a .gif, an .mp4 or a .webm</source>
        <translation>Eine .png-Datei, nummerierte wie f%04d.png, oder .gif, .mp4 oder .webm</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>--until must be from 0 to 1e15 seconds.</source>
        <translation>--until muss zwischen 0 und 1e15 Sekunden liegen.</translation>
    </message>
    <message>
        <source>--step must be more than 0.</source>
        <translation>--step muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>Only a scene can be traced, and this is none.</source>
        <translation>Nur eine Szene lässt sich protokollieren, und dies ist keine.</translation>
    </message>
    <message>
        <source>The editor needs a display. “playset --help” lists the commands that do not.</source>
        <translation>Der Editor braucht einen Bildschirm. „playset --help“ listet die Befehle auf, die keinen brauchen.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Fraction of clip</source>
        <translation>Anteil am Clip</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Extrahieren</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message numerus="yes">
        <source>Its clip “%1” has %2 frames, but the set&apos;s has %3.</source>
        <comment>Its clip “%1” has %2 frame, but the set&apos;s has %3.</comment>
        <translation>
            <numerusform>Sein Clip „%1“ hat %2 Frame, der des Sets aber %3.</numerusform>
            <numerusform>Sein Clip „%1“ hat %2 Frames, der des Sets aber %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its clip “%1” animates other nodes than the set&apos;s does: %2.</source>
        <translation>Sein Clip „%1“ animiert andere Knoten als der des Sets: %2.</translation>
    </message>
    <message>
        <source>The set does not fit this model. %1</source>
        <translation>Das Set passt nicht zu diesem Modell. %1</translation>
    </message>
    <message>
        <source>It has no single animated bone “%1” for root motion.</source>
        <translation>Es hat keinen eindeutigen animierten Knochen „%1“ für Root Motion.</translation>
    </message>
    <message>
        <source>%1 clips are called “%2”, so a set cannot tell them apart. They are left out.</source>
        <translation>%1 Clips heißen „%2“, daher kann ein Set sie nicht unterscheiden. Sie werden ausgelassen.</translation>
    </message>
    <message>
        <source>A set holds %1 clips at most. Left out: %2.</source>
        <translation>Ein Set fasst höchstens %1 Clips. Ausgelassen: %2.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The model whose clips this set plays.</source>
        <translation>Das Modell, dessen Clips dieses Set abspielt.</translation>
    </message>
    <message>
        <source>Alias</source>
        <translation>Alias</translation>
    </message>
    <message>
        <source>The name that games and scenes play this clip by.</source>
        <translation>Der Name, unter dem Spiele und Szenen diesen Clip abspielen.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The clip in the model.</source>
        <translation>Der Clip im Modell.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>What happens at the end of the clip.</source>
        <translation>Was am Ende des Clips geschieht.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Frames per sixtieth of a second. Below 0, the clip plays backward.</source>
        <translation>Frames pro Sechzigstelsekunde. Unter 0 läuft der Clip rückwärts.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>The length of the crossfade into this clip, in sixtieths of a second.</source>
        <translation>Die Länge der Überblendung in diesen Clip, in Sechzigstelsekunden.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the game is told when the clip reaches this event.</source>
        <translation>Was dem Spiel gemeldet wird, wenn der Clip dieses Event erreicht.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Where the event lies in the clip, in its unit.</source>
        <translation>Wo das Event im Clip liegt, in seiner Einheit.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>A fraction keeps its place when the clip is exported again with another length.</source>
        <translation>Ein Anteil behält seine Stelle, wenn der Clip mit anderer Länge neu exportiert wird.</translation>
    </message>
    <message>
        <source>Apply moves the character. Extract keeps it in place and tells the game how far it went.</source>
        <translation>„Anwenden“ bewegt die Figur. „Extrahieren“ hält sie auf der Stelle und meldet dem Spiel die Strecke.</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>The bone that carries the travel.</source>
        <translation>Der Knochen, der die Fortbewegung trägt.</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertikal</translation>
    </message>
    <message>
        <source>Take the bone&apos;s rise and fall too, as for climbing.</source>
        <translation>Auch das Auf und Ab des Knochens übernehmen, etwa zum Klettern.</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Take the bone&apos;s turning too.</source>
        <translation>Auch die Drehung des Knochens übernehmen.</translation>
    </message>
    <message>
        <source>The event “%1” is at %2, but a normalized time is from 0 to 1.</source>
        <translation>Das Event „%1“ liegt bei %2, aber eine normalisierte Zeit reicht von 0 bis 1.</translation>
    </message>
    <message>
        <source>The event “%1” is at frame %2, but the clip “%3” ends at frame %4.</source>
        <translation>Das Event „%1“ liegt auf Frame %2, aber der Clip „%3“ endet bei Frame %4.</translation>
    </message>
    <message>
        <source>A set needs at least one clip.</source>
        <translation>Ein Set braucht mindestens einen Clip.</translation>
    </message>
    <message>
        <source>The set has %1 clips, but the limit is %2.</source>
        <translation>Das Set hat %1 Clips, erlaubt sind aber nur %2.</translation>
    </message>
    <message>
        <source>The set has %1 events, but the limit is %2.</source>
        <translation>Das Set hat %1 Events, erlaubt sind aber nur %2.</translation>
    </message>
    <message>
        <source>Root motion “none” takes no “%1”. Remove it, or set the mode to “extract” or “apply”.</source>
        <translation>Root Motion „none“ nimmt kein „%1“ an. Entfernen Sie es, oder setzen Sie den Modus auf „extract“ oder „apply“.</translation>
    </message>
    <message>
        <source>Root motion “%1” needs the bone that travels.</source>
        <translation>Root Motion „%1“ braucht den Knochen, der sich fortbewegt.</translation>
    </message>
    <message>
        <source>The alias “%1” is used twice. Rename one.</source>
        <translation>Der Alias „%1“ kommt zweimal vor. Benennen Sie einen um.</translation>
    </message>
    <message>
        <source>“%1” has %2 events, but the limit for a clip is %3.</source>
        <translation>„%1“ hat %2 Events, erlaubt sind pro Clip aber nur %3.</translation>
    </message>
    <message>
        <source>The clip “%1” is already played as “%2”. A clip can have one alias only.</source>
        <translation>Der Clip „%1“ wird schon als „%2“ abgespielt. Ein Clip kann nur einen Alias haben.</translation>
    </message>
    <message>
        <source>No clip has a track for the bone “%1”. Choose a bone that is animated.</source>
        <translation>Kein Clip hat eine Spur für den Knochen „%1“. Wählen Sie einen animierten Knochen.</translation>
    </message>
    <message>
        <source>Animation set</source>
        <translation>Animationsset</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Rig clip</source>
        <translation>Rig-Clip</translation>
    </message>
    <message>
        <source>Cutout</source>
        <translation>Cutout</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>The file has version %1, from a newer Playset; this one reads version %2, and will not overwrite it. Update Playset to open it.</source>
        <translation>Die Datei hat Version %1 und stammt aus einem neueren Playset; dieses liest Version %2 und überschreibt sie nicht. Aktualisieren Sie Playset, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>the path of a file</source>
        <translation>der Pfad einer Datei</translation>
    </message>
    <message>
        <source>An asset has a “path” or a “definition”, but not both.</source>
        <translation>Ein Asset hat „path“ oder „definition“, aber nicht beides.</translation>
    </message>
    <message>
        <source>An asset of kind “%1” cannot be embedded. Give its “path”.</source>
        <translation>Ein Asset der Art „%1“ lässt sich nicht einbetten. Geben Sie „path“ an.</translation>
    </message>
    <message>
        <source>Playset cannot open the format “%1”. %2</source>
        <translation>Playset kann das Format „%1“ nicht öffnen. %2</translation>
    </message>
    <message>
        <source>This is not a Playset file: it needs a “format”, one of %1.</source>
        <translation>Dies ist keine Playset-Datei: Sie braucht „format“ mit einem der Werte %1.</translation>
    </message>
    <message>
        <source>the number %1</source>
        <translation>die Zahl %1</translation>
    </message>
    <message>
        <source>an object, in braces</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>The runtime library reads no %1 files. “playset pack” turns them into files that it reads.</source>
        <translation>Die Laufzeitbibliothek liest keine %1-Dateien. „playset pack“ wandelt sie in Dateien um, die sie liest.</translation>
    </message>
    <message>
        <source>There is not enough memory to read the file.</source>
        <translation>Der Arbeitsspeicher reicht nicht, um die Datei zu lesen.</translation>
    </message>
    <message>
        <source>Loading was cancelled.</source>
        <translation>Das Laden wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The sound “%1” is not a file.</source>
        <translation>Der Ton „%1“ ist keine Datei.</translation>
    </message>
    <message>
        <source>The file “%1” is not a drawing.</source>
        <translation>Die Datei „%1“ ist keine Zeichnung.</translation>
    </message>
    <message>
        <source>The file “%1” holds no mouth cues.</source>
        <translation>Die Datei „%1“ enthält keine Mund-Cues.</translation>
    </message>
    <message>
        <source>The asset “%1” is not a model or a rig clip.</source>
        <translation>Das Asset „%1“ ist weder ein Modell noch ein Rig-Clip.</translation>
    </message>
    <message>
        <source>The file of “%1” is a drawing, a cue file or a sound.</source>
        <translation>Die Datei von „%1“ ist eine Zeichnung, eine Cue-Datei oder ein Ton.</translation>
    </message>
    <message>
        <source>The asset “%1” is listed as “%2”, but its file is of kind “%3”.</source>
        <translation>Das Asset „%1“ ist als „%2“ eingetragen, seine Datei ist aber von der Art „%3“.</translation>
    </message>
    <message>
        <source>The files depend on each other in a cycle: %1.</source>
        <translation>Die Dateien hängen im Kreis voneinander ab: %1.</translation>
    </message>
    <message>
        <source>Prefabs are nested deeper than the limit of %1.</source>
        <translation>Prefabs sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a colour such as “#ffcc88”</source>
        <translation>eine Farbe wie „#ffcc88“</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>a list of %1 numbers that each fit 32 bits</source>
        <translation>eine Liste von %1 Zahlen, die je in 32 Bit passen</translation>
    </message>
    <message>
        <source>a quaternion of 4 numbers: x, y, z, w</source>
        <translation>ein Quaternion aus 4 Zahlen: x, y, z, w</translation>
    </message>
    <message>
        <source>“%1” must be %2, not %3.</source>
        <translation>Für „%1“ erwartet wird %2, nicht %3.</translation>
    </message>
    <message>
        <source>“%1” is required. It must be %2.</source>
        <translation>„%1“ fehlt. Erwartet wird %2.</translation>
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
        <source>“%1” is %2, but must be at least %3.</source>
        <translation>„%1“ ist %2, muss aber mindestens %3 sein.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be from %3 to %4.</source>
        <translation>„%1“ ist %2, muss aber zwischen %3 und %4 liegen.</translation>
    </message>
    <message>
        <source>“%1” must not be empty.</source>
        <translation>„%1“ darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The file “%1” cannot be read: %2.</source>
        <translation>Die Datei „%1“ lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>“%1” is a URL, and Playset never fetches one. Download the file and give its path.</source>
        <translation>„%1“ ist eine URL, und Playset ruft nie eine ab. Laden Sie die Datei herunter und geben Sie ihren Pfad an.</translation>
    </message>
    <message>
        <source>The file “%1” does not exist.</source>
        <translation>Die Datei „%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>“%1” was found as “%2”. Correct the letter case, which other programs may not forgive.</source>
        <translation>„%1“ wurde als „%2“ gefunden. Korrigieren Sie die Groß- und Kleinschreibung, denn andere Programme sind womöglich strenger.</translation>
    </message>
    <message>
        <source>it is a folder or a device, not a file</source>
        <translation>Es ist ein Ordner oder ein Gerät, keine Datei</translation>
    </message>
    <message>
        <source>The file “%1” is larger than the limit of %2 MiB.</source>
        <translation>Die Datei „%1“ ist größer als die erlaubten %2 MiB.</translation>
    </message>
    <message>
        <source>the number is too large</source>
        <translation>Die Zahl ist zu groß</translation>
    </message>
    <message>
        <source>the text is not in UTF-8; save the file in that encoding</source>
        <translation>Der Text ist nicht in UTF-8; speichern Sie die Datei in dieser Kodierung</translation>
    </message>
    <message>
        <source>a closing quote is missing</source>
        <translation>Ein schließendes Anführungszeichen fehlt</translation>
    </message>
    <message>
        <source>a closing quote is missing, or a line break or tab stands between quotes</source>
        <translation>Ein schließendes Anführungszeichen fehlt, oder ein Zeilenumbruch oder Tabulator steht in Anführungszeichen</translation>
    </message>
    <message>
        <source>this escape is not allowed; write a backslash itself twice</source>
        <translation>Diese Escape-Sequenz ist nicht erlaubt; ein Backslash selbst wird doppelt geschrieben</translation>
    </message>
    <message>
        <source>the number needs a digit here</source>
        <translation>Die Zahl braucht hier eine Ziffer</translation>
    </message>
    <message>
        <source>the comment is not opened or closed properly</source>
        <translation>Der Kommentar ist nicht richtig geöffnet oder geschlossen</translation>
    </message>
    <message>
        <source>a word needs double quotes, unless it is true, false or null</source>
        <translation>Ein Wort braucht doppelte Anführungszeichen, außer true, false und null</translation>
    </message>
    <message>
        <source>the text ends before all its brackets are closed</source>
        <translation>Der Text endet, bevor alle Klammern geschlossen sind</translation>
    </message>
    <message>
        <source>a key in double quotes belongs here</source>
        <translation>Hierher gehört ein Schlüssel in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a colon belongs here</source>
        <translation>Hierher gehört ein Doppelpunkt</translation>
    </message>
    <message>
        <source>a comma or a closing brace belongs here</source>
        <translation>Hierher gehört ein Komma oder eine schließende geschweifte Klammer</translation>
    </message>
    <message>
        <source>a comma or a closing square bracket belongs here</source>
        <translation>Hierher gehört ein Komma oder eine schließende eckige Klammer</translation>
    </message>
    <message>
        <source>more text follows the end</source>
        <translation>Nach dem Ende folgt weiterer Text</translation>
    </message>
    <message>
        <source>a value belongs here</source>
        <translation>Hierher gehört ein Wert</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of %1 levels.</source>
        <translation>Das JSON ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>a NUL byte, which no text file holds</source>
        <translation>Ein NUL-Byte, das in keiner Textdatei vorkommt</translation>
    </message>
    <message>
        <source>The file has comments. They are read, but saving drops them.</source>
        <translation>Die Datei hat Kommentare. Sie werden gelesen, gehen beim Speichern aber verloren.</translation>
    </message>
    <message>
        <source>The key “%1” is given twice. Remove one.</source>
        <translation>Der Schlüssel „%1“ kommt zweimal vor. Entfernen Sie einen.</translation>
    </message>
    <message>
        <source>An object, in braces, belongs here, not %1.</source>
        <translation>Hierher gehört ein Objekt in geschweiften Klammern, nicht %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 mehr</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>Did you mean “%1”? Known names: %2.</source>
        <translation>Meinten Sie „%1“? Bekannte Namen: %2.</translation>
    </message>
    <message>
        <source>Known names: %1.</source>
        <translation>Bekannte Namen: %1.</translation>
    </message>
    <message>
        <source>The field “%1” is unknown here; it is kept, and has no effect. %2</source>
        <translation>Das Feld „%1“ ist hier unbekannt; es bleibt erhalten und hat keine Wirkung. %2</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>Die Datei oder der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>Die Berechtigung fehlt</translation>
    </message>
    <message>
        <source>a file stands where its path needs a folder</source>
        <translation>Wo der Pfad einen Ordner braucht, liegt eine Datei</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>Es ist ein Ordner</translation>
    </message>
    <message>
        <source>something of that name exists</source>
        <translation>Etwas mit diesem Namen existiert schon</translation>
    </message>
    <message>
        <source>a folder of that name exists</source>
        <translation>Ein Ordner mit diesem Namen existiert schon</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>Der Datenträger ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the file is too large</source>
        <translation>Die Datei ist zu groß</translation>
    </message>
    <message>
        <source>the name is too long</source>
        <translation>Der Name ist zu lang</translation>
    </message>
    <message>
        <source>its symbolic links form a cycle</source>
        <translation>Die symbolischen Links bilden einen Kreis</translation>
    </message>
    <message>
        <source>too many files are open</source>
        <translation>Zu viele Dateien sind geöffnet</translation>
    </message>
    <message>
        <source>the device has failed</source>
        <translation>Das Gerät meldet einen Fehler</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Loop</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>Pingpong</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translation>Ease In</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translation>Ease Out</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Kubisch</translation>
    </message>
    <message>
        <source>Monotone</source>
        <translation>Monoton</translation>
    </message>
    <message>
        <source>Entry %1 of “%2” is %3, but must be a finite number that fits 32 bits.</source>
        <translation>Eintrag %1 von „%2“ ist %3, muss aber eine endliche Zahl sein, die in 32 Bit passt.</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>eine Liste von Zahlen</translation>
    </message>
    <message>
        <source>The track has %1 keys, but the limit is %2.</source>
        <translation>Die Spur hat %1 Keys, erlaubt sind aber nur %2.</translation>
    </message>
    <message>
        <source>Frame %1 is repeated at entry %2. Frames must ascend.</source>
        <translation>Frame %1 wiederholt sich bei Eintrag %2. Frames müssen aufsteigen.</translation>
    </message>
    <message>
        <source>Frame %1, at entry %2, comes after frame %3. Frames must ascend.</source>
        <translation>Frame %1, bei Eintrag %2, steht nach Frame %3. Frames müssen aufsteigen.</translation>
    </message>
    <message numerus="yes">
        <source>“values” has %n numbers, but needs %1: %2 for each frame.</source>
        <comment>“values” has 1 number, but needs %1: %2 for each frame.</comment>
        <translation>
            <numerusform>„values“ hat %n Zahl, braucht aber %1: %2 für jeden Frame.</numerusform>
            <numerusform>„values“ hat %n Zahlen, braucht aber %1: %2 für jeden Frame.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rotation at frame %1 is all zeros. None is 0, 0, 0, 1.</source>
        <translation>Die Rotation auf Frame %1 besteht nur aus Nullen. Keine Rotation ist 0, 0, 0, 1.</translation>
    </message>
    <message numerus="yes">
        <source>“interpolation” has %n names, but needs one name, or a list of %1: one for each frame.</source>
        <comment>“interpolation” is a list of 1 name, but needs the name alone, or a list of %1: one for each frame.</comment>
        <translation>
            <numerusform>„interpolation“ ist eine Liste mit %n Namen, braucht aber den Namen allein oder eine Liste mit %1: einem für jeden Frame.</numerusform>
            <numerusform>„interpolation“ hat %n Namen, braucht aber einen Namen oder eine Liste mit %1: einem für jeden Frame.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“tangents” has %n numbers, but needs %1: the incoming, then the outgoing, slopes of each key.</source>
        <comment>“tangents” has 1 number, but needs %1: the incoming, then the outgoing, slopes of each key.</comment>
        <translation>
            <numerusform>„tangents“ hat %n Zahl, braucht aber %1: die eingehenden, dann die ausgehenden Steigungen jedes Keys.</numerusform>
            <numerusform>„tangents“ hat %n Zahlen, braucht aber %1: die eingehenden, dann die ausgehenden Steigungen jedes Keys.</numerusform>
        </translation>
    </message>
    <message>
        <source>a list of this track&apos;s keys, counted from 0</source>
        <translation>eine Liste von Keys dieser Spur, gezählt ab 0</translation>
    </message>
    <message>
        <source>Euler XYZ</source>
        <translation>Euler XYZ</translation>
    </message>
    <message>
        <source>Euler XZY</source>
        <translation>Euler XZY</translation>
    </message>
    <message>
        <source>Euler YXZ</source>
        <translation>Euler YXZ</translation>
    </message>
    <message>
        <source>Euler YZX</source>
        <translation>Euler YZX</translation>
    </message>
    <message>
        <source>Euler ZXY</source>
        <translation>Euler ZXY</translation>
    </message>
    <message>
        <source>Euler ZYX</source>
        <translation>Euler ZYX</translation>
    </message>
    <message>
        <source>“%1” needs a slot and an attachment name.</source>
        <translation>„%1“ braucht einen Slot und einen Attachment-Namen.</translation>
    </message>
    <message>
        <source>The slot “%1” cannot have “.” or “/” in its name.</source>
        <translation>Der Name des Slots „%1“ darf weder „.“ noch „/“ enthalten.</translation>
    </message>
    <message>
        <source>The slot “%1” has two attachments called “%2”.</source>
        <translation>Der Slot „%1“ hat zwei Attachments namens „%2“.</translation>
    </message>
    <message>
        <source>Tick at least one drawing.</source>
        <translation>Haken Sie mindestens eine Zeichnung an.</translation>
    </message>
    <message>
        <source>Every 4 seconds</source>
        <translation>Alle 4 Sekunden</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Along the bones</source>
        <translation>Nach Knochen</translation>
    </message>
    <message>
        <source>What the character is called.</source>
        <translation>Wie die Figur heißt.</translation>
    </message>
    <message>
        <source>View box</source>
        <translation>Viewbox</translation>
    </message>
    <message>
        <source>Left, top, width and height of the drawing area. Its height is 345 pixels on the stage.</source>
        <translation>Links, oben, Breite und Höhe der Zeichenfläche. Auf der Bühne ist sie 345 Pixel hoch.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>The point that sits on the entity&apos;s position. Without one, it is the middle of the bones.</source>
        <translation>Der Punkt, der auf der Position der Entität liegt. Ohne Angabe ist es die Mitte der Knochen.</translation>
    </message>
    <message>
        <source>Nesting</source>
        <translation>Hierarchie</translation>
    </message>
    <message>
        <source>Whether a limb carries the limbs below it along.</source>
        <translation>Ob ein Glied die Glieder unter sich mitnimmt.</translation>
    </message>
    <message>
        <source>Rest rotation</source>
        <translation>Ruherotation</translation>
    </message>
    <message>
        <source>Apply each bone&apos;s own rotation and scale.</source>
        <translation>Die eigene Rotation und Skalierung jedes Knochens anwenden.</translation>
    </message>
    <message>
        <source>Face overlay</source>
        <translation>Gesichts-Overlay</translation>
    </message>
    <message>
        <source>Draw eyes, brows and mouth over the head. Turn it off if the head&apos;s drawing has a face.</source>
        <translation>Augen, Brauen und Mund über den Kopf zeichnen. Schalten Sie es aus, wenn die Zeichnung des Kopfes ein Gesicht hat.</translation>
    </message>
    <message>
        <source>A slot of the same name on this bone is what its tracks move.</source>
        <translation>Seine Spuren bewegen den gleichnamigen Slot auf diesem Knochen.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Eltern</translation>
    </message>
    <message>
        <source>The bone that this one is placed from.</source>
        <translation>Der Knochen, von dem aus dieser platziert wird.</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Clockwise, at rest.</source>
        <translation>Im Uhrzeigersinn, in Ruhe.</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Scale X</source>
        <translation>Skalierung X</translation>
    </message>
    <message>
        <source>Scale Y</source>
        <translation>Skalierung Y</translation>
    </message>
    <message>
        <source>What skins and tracks call this slot.</source>
        <translation>Wie Skins und Spuren diesen Slot nennen.</translation>
    </message>
    <message>
        <source>The bone that the slot sits on.</source>
        <translation>Der Knochen, auf dem der Slot sitzt.</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Higher numbers are painted later, in front.</source>
        <translation>Höhere Zahlen werden später gezeichnet, also weiter vorn.</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>Attachment</translation>
    </message>
    <message>
        <source>The drawing shown at rest. Without one, it is the slot&apos;s first.</source>
        <translation>Die Zeichnung, die in Ruhe zu sehen ist. Ohne Angabe ist es die erste des Slots.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>An SVG, PNG, JPEG or WebP file.</source>
        <translation>Eine SVG-, PNG-, JPEG- oder WebP-Datei.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>The point that the drawing turns about, in fractions from its top left.</source>
        <translation>Der Punkt, um den sich die Zeichnung dreht, in Anteilen ab ihrer linken oberen Ecke.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The drawing keeps its proportions. With no size given, it has its own.</source>
        <translation>Die Zeichnung behält ihre Proportionen. Ohne Größenangabe hat sie ihre eigene.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>With a width too, the drawing fits inside both.</source>
        <translation>Ist auch eine Breite angegeben, wird die Zeichnung in beides eingepasst.</translation>
    </message>
    <message>
        <source>The skin called “default” is drawn, or else the first.</source>
        <translation>Gezeichnet wird der Skin namens „default“, sonst der erste.</translation>
    </message>
    <message>
        <source>Lip-sync uses the set “viseme”, and blinks use “eyelid”.</source>
        <translation>Lippensync verwendet das Set „viseme“, Blinzeln das Set „eyelid“.</translation>
    </message>
    <message>
        <source>What games and scenes play this animation by.</source>
        <translation>Der Name, unter dem Spiele und Szenen diese Animation abspielen.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>The length of one pass.</source>
        <translation>Die Länge eines Durchlaufs.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Start over at the end, unless the play says otherwise.</source>
        <translation>Am Ende von vorn beginnen, sofern beim Abspielen nichts anderes angegeben ist.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A property of a bone, or the attachment of a slot.</source>
        <translation>Eine Eigenschaft eines Knochens oder das Attachment eines Slots.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>A wave, keys that hold, or keys that run into each other.</source>
        <translation>Eine Welle, Keys, die halten, oder Keys, die ineinander übergehen.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>How far the wave swings from rest, each way.</source>
        <translation>Wie weit die Welle aus der Ruhelage zu jeder Seite ausschlägt.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>How far into its cycle the wave starts.</source>
        <translation>An welcher Stelle ihres Zyklus die Welle beginnt.</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>The length of one cycle. Without one, it is the animation&apos;s duration.</source>
        <translation>Die Länge eines Zyklus. Ohne Angabe ist es die Dauer der Animation.</translation>
    </message>
    <message>
        <source>A breath moves the bone “torso”, or else “root”, and there is neither.</source>
        <translation>Atmen bewegt den Knochen „torso“ oder sonst „root“, und es gibt keinen von beiden.</translation>
    </message>
    <message>
        <source>A blink needs the swap set “eyelid”, with the keys OPEN and CLOSED.</source>
        <translation>Blinzeln braucht das Wechselset „eyelid“ mit den Schlüsseln OPEN und CLOSED.</translation>
    </message>
    <message>
        <source>A blink needs a slot that has the attachments “%1” and “%2”.</source>
        <translation>Blinzeln braucht einen Slot mit den Attachments „%1“ und „%2“.</translation>
    </message>
    <message>
        <source>Every property of the bone “%1” has a track already.</source>
        <translation>Jede Eigenschaft des Knochens „%1“ hat schon eine Spur.</translation>
    </message>
    <message>
        <source>The cue&apos;s times must be from 0 to %1 seconds.</source>
        <translation>Die Zeiten des Cues müssen zwischen 0 und %1 Sekunden liegen.</translation>
    </message>
    <message>
        <source>The cue ends at %1 s, before it starts at %2 s.</source>
        <translation>Der Cue endet bei %1 s, vor seinem Anfang bei %2 s.</translation>
    </message>
    <message>
        <source>The cue starts at %1 s, but the one above it at %2 s. Times must ascend.</source>
        <translation>Der Cue beginnt bei %1 s, der darüber aber bei %2 s. Zeiten müssen aufsteigen.</translation>
    </message>
    <message>
        <source>The character “%1” draws no slot that has the mouths of its set “viseme”, so all cues are dropped. Check that “face_overlay” is on, and that the skin has them.</source>
        <translation>Die Figur „%1“ zeichnet keinen Slot mit den Mündern ihres Sets „viseme“, daher entfallen alle Cues. Prüfen Sie, ob „face_overlay“ an ist und der Skin sie enthält.</translation>
    </message>
    <message>
        <source>The character “%1” has no art for the mouth shapes %2 in its set “viseme”, so those cues are dropped.</source>
        <translation>Die Figur „%1“ hat in ihrem Set „viseme“ keine Grafik für die Mundformen %2, daher entfallen diese Cues.</translation>
    </message>
    <message>
        <source>A: closed, as in M</source>
        <translation>A: geschlossen, wie bei M</translation>
    </message>
    <message>
        <source>B: teeth together, as in S</source>
        <translation>B: Zähne zu, wie bei S</translation>
    </message>
    <message>
        <source>C: open, as in “men”</source>
        <translation>C: offen, wie in „Bett“</translation>
    </message>
    <message>
        <source>D: wide, as in “father”</source>
        <translation>D: weit, wie in „Vater“</translation>
    </message>
    <message>
        <source>E: rounded, as in “off”</source>
        <translation>E: rund, wie in „offen“</translation>
    </message>
    <message>
        <source>F: puckered, as in “you”</source>
        <translation>F: gespitzt, wie in „du“</translation>
    </message>
    <message>
        <source>G: teeth on lip, as in F</source>
        <translation>G: Zähne auf Lippe, wie bei F</translation>
    </message>
    <message>
        <source>H: tongue up, as in L</source>
        <translation>H: Zunge oben, wie bei L</translation>
    </message>
    <message>
        <source>X: at rest</source>
        <translation>X: in Ruhe</translation>
    </message>
    <message>
        <source>The character has version %1, which is newer than the %2 that this Playset reads. It will not be overwritten. Update Playset to open it.</source>
        <translation>Die Figur hat Version %1, dieses Playset liest aber nur bis %2. Sie wird nicht überschrieben. Aktualisieren Sie Playset, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>A name must not be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
    <message>
        <source>The name of a bone or slot cannot have “.” or “/”, which tracks and node paths are split at.</source>
        <translation>Der Name eines Knochens oder Slots darf weder „.“ noch „/“ enthalten, denn dort werden Spuren und Knotenpfade getrennt.</translation>
    </message>
    <message>
        <source>A character keeps at least one bone, slot, skin and animation: an empty list in its file would stand for the default one.</source>
        <translation>Eine Figur behält mindestens einen Knochen, einen Slot, einen Skin und eine Animation: Eine leere Liste in ihrer Datei stünde für die Standardliste.</translation>
    </message>
    <message>
        <source>Change Target to “%1”</source>
        <translation>Ziel in „%1“ ändern</translation>
    </message>
    <message>
        <source>Make It a Step Track</source>
        <translation>Zur Stufenspur machen</translation>
    </message>
    <message>
        <source>Remove the Empty Track</source>
        <translation>Leere Spur entfernen</translation>
    </message>
    <message>
        <source>Make a Swap Set of These Attachments</source>
        <translation>Wechselset daraus erstellen</translation>
    </message>
    <message>
        <source>Turn Face Overlay On</source>
        <translation>Gesichts-Overlay einschalten</translation>
    </message>
    <message>
        <source>the name of an attachment</source>
        <translation>der Name eines Attachments</translation>
    </message>
    <message>
        <source>a list of [seconds, value] pairs whose numbers fit 32 bits</source>
        <translation>eine Liste von Paaren [Sekunden, Wert], deren Zahlen in 32 Bit passen</translation>
    </message>
    <message>
        <source>a version such as “0.3.0”</source>
        <translation>eine Version wie „0.3.0“</translation>
    </message>
    <message>
        <source>The bone “%1” is not declared. %2</source>
        <translation>Der Knochen „%1“ ist nicht deklariert. %2</translation>
    </message>
    <message>
        <source>The bone “%1” has no primary slot, so there is nothing to move. A bone track moves the slot that is on the bone and has its name.</source>
        <translation>Der Knochen „%1“ hat keinen Hauptslot, also gibt es nichts zu bewegen. Eine Knochenspur bewegt den Slot, der auf dem Knochen sitzt und seinen Namen trägt.</translation>
    </message>
    <message>
        <source>A bone has no property “%1”. %2</source>
        <translation>Ein Knochen hat keine Eigenschaft „%1“. %2</translation>
    </message>
    <message>
        <source>A frame of “%1” is not a number, as all of a bone&apos;s must be.</source>
        <translation>Ein Frame von „%1“ ist keine Zahl, bei einem Knochen müssen aber alle Zahlen sein.</translation>
    </message>
    <message>
        <source>The skin has no attachment “%1” for the slot “%2”. %3</source>
        <translation>Der Skin hat kein Attachment „%1“ für den Slot „%2“. %3</translation>
    </message>
    <message>
        <source>The attachment “%1” of the slot “%2” has no art. %3</source>
        <translation>Das Attachment „%1“ des Slots „%2“ hat keine Grafik. %3</translation>
    </message>
    <message>
        <source>No swap set holds all that the slot “%1” shows: %2.</source>
        <translation>Kein Wechselset enthält alles, was der Slot „%1“ zeigt: %2.</translation>
    </message>
    <message>
        <source>The swap sets %1 each hold all that the slot “%2” shows: %3. Only one may.</source>
        <translation>Die Wechselsets %1 enthalten jeweils alles, was der Slot „%2“ zeigt: %3. Das darf nur eines.</translation>
    </message>
    <message>
        <source>A sine cannot choose the attachment of the slot “%1”. Make the type “step”.</source>
        <translation>Ein Sinus kann das Attachment des Slots „%1“ nicht wählen. Setzen Sie den Typ auf „step“.</translation>
    </message>
    <message>
        <source>A frame of the slot “%1” is not a string: each must name an attachment.</source>
        <translation>Ein Frame des Slots „%1“ ist kein Text: Jeder muss ein Attachment nennen.</translation>
    </message>
    <message>
        <source>The track of the slot “%1” has no frames.</source>
        <translation>Die Spur des Slots „%1“ hat keine Frames.</translation>
    </message>
    <message>
        <source>The target “%1” is neither “bone:NAME.PROPERTY” nor “slot:NAME.attachment”.</source>
        <translation>Das Ziel „%1“ ist weder „bone:NAME.EIGENSCHAFT“ noch „slot:NAME.attachment“.</translation>
    </message>
    <message>
        <source>The character has no animation “%1”. %2</source>
        <translation>Die Figur hat keine Animation „%1“. %2</translation>
    </message>
    <message>
        <source>There is a bone “%1” already.</source>
        <translation>Es gibt schon einen Knochen „%1“.</translation>
    </message>
    <message>
        <source>Put the slot “%1” on a bone that exists first.</source>
        <translation>Setzen Sie den Slot „%1“ zuerst auf einen vorhandenen Knochen.</translation>
    </message>
    <message>
        <source>The bone “%1” cannot hang from itself, or from a bone below it.</source>
        <translation>Der Knochen „%1“ kann weder an sich selbst noch an einem Knochen unter ihm hängen.</translation>
    </message>
    <message>
        <source>The slot “%1” is not built: %2</source>
        <translation>Der Slot „%1“ wird nicht aufgebaut: %2</translation>
    </message>
    <message>
        <source>its bone “%1” is not declared. %2</source>
        <translation>Sein Knochen „%1“ ist nicht deklariert. %2</translation>
    </message>
    <message>
        <source>“face_overlay” is false, which says that the head&apos;s drawing has the face.</source>
        <translation>„face_overlay“ ist false, das Gesicht steckt also in der Zeichnung des Kopfes.</translation>
    </message>
    <message>
        <source>the skin “%1” has no attachments for it.</source>
        <translation>Der Skin „%1“ hat keine Attachments für ihn.</translation>
    </message>
    <message>
        <source>its attachment “%1” has no art. %2</source>
        <translation>Sein Attachment „%1“ hat keine Grafik. %2</translation>
    </message>
    <message>
        <source>The slot “%1” is not declared. %2</source>
        <translation>Der Slot „%1“ ist nicht deklariert. %2</translation>
    </message>
    <message>
        <source>The slot “%1” is not built, because it lies under “%2”. %3</source>
        <translation>Der Slot „%1“ wird nicht aufgebaut, weil er unter „%2“ liegt. %3</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>The list has %1 entries, but the limit is %2.</source>
        <translation>Die Liste hat %1 Einträge, erlaubt sind aber nur %2.</translation>
    </message>
    <message>
        <source>Another bone is called “%1” too.</source>
        <translation>Ein anderer Knochen heißt ebenfalls „%1“.</translation>
    </message>
    <message>
        <source>The parent “%1” of the bone “%2” is not declared. %3</source>
        <translation>Der Elternknochen „%1“ des Knochens „%2“ ist nicht deklariert. %3</translation>
    </message>
    <message>
        <source>The bones&apos; parents form a cycle: %1.</source>
        <translation>Die Elternknochen bilden einen Kreis: %1.</translation>
    </message>
    <message>
        <source>Another slot is called “%1” too.</source>
        <translation>Ein anderer Slot heißt ebenfalls „%1“.</translation>
    </message>
    <message>
        <source>The slot “%1” has no attachment “%2”, and shows its first. %3</source>
        <translation>Der Slot „%1“ hat kein Attachment „%2“ und zeigt sein erstes. %3</translation>
    </message>
    <message>
        <source>The view box&apos;s height is %1, but must be at least %2.</source>
        <translation>Die Höhe der Viewbox ist %1, muss aber mindestens %2 sein.</translation>
    </message>
    <message>
        <source>A clip has more keys than the limit of %1.</source>
        <translation>Ein Clip hat mehr Keys als die erlaubten %1.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Packing was cancelled.</source>
        <translation>Das Packen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The tolerance of key reduction must be 0 or more.</source>
        <translation>Die Toleranz der Key-Reduktion muss 0 oder größer sein.</translation>
    </message>
    <message>
        <source>A scene cannot end before time 0.</source>
        <translation>Eine Szene kann nicht vor der Zeit 0 enden.</translation>
    </message>
    <message>
        <source>The export has no file name.</source>
        <translation>Der Export hat keinen Dateinamen.</translation>
    </message>
    <message>
        <source>There is not enough memory for the export.</source>
        <translation>Der Arbeitsspeicher reicht nicht für den Export.</translation>
    </message>
    <message>
        <source>The export is larger than the 4 GiB that a GLB file can have.</source>
        <translation>Der Export ist größer als die 4 GiB, die eine GLB-Datei haben kann.</translation>
    </message>
    <message>
        <source>The file to export is no longer open.</source>
        <translation>Die zu exportierende Datei ist nicht mehr geöffnet.</translation>
    </message>
    <message>
        <source>A GLB is made from a model, a library, a set, a rig clip or a 3D scene. A cutout is exported as pictures or video.</source>
        <translation>Ein GLB entsteht aus einem Modell, einer Bibliothek, einem Set, einem Rig-Clip oder einer 3D-Szene. Ein Cutout wird als Bilder oder Video exportiert.</translation>
    </message>
    <message>
        <source>“%1” changed during the export. Export again.</source>
        <translation>„%1“ hat sich während des Exports geändert. Exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>Among other models, “%1” keeps these extensions only in its materials: %2.</source>
        <translation>Zusammen mit anderen Modellen behält „%1“ diese Erweiterungen nur in seinen Materialien: %2.</translation>
    </message>
    <message>
        <source>Morphs need their meshes, so their keys are left out of %1.</source>
        <translation>Morphs brauchen ihre Meshes, daher fehlen ihre Keys in %1.</translation>
    </message>
    <message>
        <source>“%1” already exists, and a new character replaces nothing. Choose another folder.</source>
        <translation>„%1“ existiert schon, und eine neue Figur ersetzt nichts. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>“%1” is one of the files being packed. Choose another folder.</source>
        <translation>„%1“ ist eine der Dateien, die gepackt werden. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>„%1“ existiert schon.</translation>
    </message>
    <message>
        <source>The file to pack is no longer open.</source>
        <translation>Die zu packende Datei ist nicht mehr geöffnet.</translation>
    </message>
    <message>
        <source>The drawing links to “%1”, whose name another file of the pack has. Rename one.</source>
        <translation>Die Zeichnung verweist auf „%1“, doch so heißt schon eine andere Datei des Pakets. Benennen Sie eine um.</translation>
    </message>
    <message>
        <source>glTF has no ambient light, so “%1” is left out.</source>
        <translation>glTF kennt kein Umgebungslicht, daher wird „%1“ ausgelassen.</translation>
    </message>
    <message>
        <source>The scene has nothing in 3D. A 2D stage is exported as pictures or video.</source>
        <translation>Die Szene enthält nichts in 3D. Eine 2D-Bühne wird als Bilder oder Video exportiert.</translation>
    </message>
    <message>
        <source>The model has %1 nodes, but the limit is %2.</source>
        <translation>Das Modell hat %1 Knoten, erlaubt sind aber nur %2.</translation>
    </message>
    <message>
        <source>The animation lasts %1 s, but at most %2 s are baked to keys.</source>
        <translation>Die Animation dauert %1 s, aber höchstens %2 s werden zu Keys gebacken.</translation>
    </message>
    <message>
        <source>glTF cannot animate opacity or a field of view, so that of “%1” stays as it starts.</source>
        <translation>glTF kann weder Deckkraft noch Sichtfeld animieren, daher bleibt es für „%1“ beim Anfangswert.</translation>
    </message>
    <message>
        <source>The 2D stage is left out. It is exported as pictures or video.</source>
        <translation>Die 2D-Bühne wird ausgelassen. Sie wird als Bilder oder Video exportiert.</translation>
    </message>
    <message>
        <source>“%1” is one of the export&apos;s own sources. Choose another name.</source>
        <translation>„%1“ ist eine der Quellen dieses Exports. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2.</source>
        <translation>„%1“ konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>5121, 5123 or 5125, since these are indices</source>
        <translation>5121, 5123 oder 5125, da es Indizes sind</translation>
    </message>
    <message>
        <source>5120, 5121, 5122, 5123, 5125 or 5126</source>
        <translation>5120, 5121, 5122, 5123, 5125 oder 5126</translation>
    </message>
    <message>
        <source>SCALAR, VEC2, VEC3, VEC4 or MAT4</source>
        <translation>SCALAR, VEC2, VEC3, VEC4 oder MAT4</translation>
    </message>
    <message numerus="yes">
        <source>%n elements reach to byte %1, but their buffer view ends at byte %2.</source>
        <comment>1 element reaches to byte %1, but its buffer view ends at byte %2.</comment>
        <translation>
            <numerusform>%n Element reicht bis Byte %1, seine Buffer View endet aber bei Byte %2.</numerusform>
            <numerusform>%n Elemente reichen bis Byte %1, ihre Buffer View endet aber bei Byte %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sparse index is %1, but the accessor has only %n elements.</source>
        <comment>A sparse index is %1, but the accessor has only 1 element.</comment>
        <translation>
            <numerusform>Ein Sparse-Index ist %1, der Accessor hat aber nur %n Element.</numerusform>
            <numerusform>Ein Sparse-Index ist %1, der Accessor hat aber nur %n Elemente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” needs elements of %n numbers, but its accessor has elements of %2.</source>
        <comment>“%1” needs elements of 1 number, but its accessor has elements of %2.</comment>
        <translation>
            <numerusform>„%1“ braucht Elemente aus %n Zahl, sein Accessor hat aber Elemente aus %2.</numerusform>
            <numerusform>„%1“ braucht Elemente aus %n Zahlen, sein Accessor hat aber Elemente aus %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” holds a value that is infinite or not a number.</source>
        <translation>„%1“ enthält einen Wert, der unendlich oder keine Zahl ist.</translation>
    </message>
    <message>
        <source>The channel animates “%1”, and is ignored. Translation, rotation, scale and weights are played.</source>
        <translation>Der Kanal animiert „%1“ und wird ignoriert. Abgespielt werden Verschiebung, Rotation, Skalierung und Gewichte.</translation>
    </message>
    <message>
        <source>LINEAR, STEP or CUBICSPLINE</source>
        <translation>LINEAR, STEP oder CUBICSPLINE</translation>
    </message>
    <message>
        <source>The channel animates the weights of “%1”, which has no morph targets, and is ignored.</source>
        <translation>Der Kanal animiert die Gewichte von „%1“, das keine Morph-Ziele hat, und wird ignoriert.</translation>
    </message>
    <message>
        <source>The sampler has no keys.</source>
        <translation>Der Sampler hat keine Keys.</translation>
    </message>
    <message>
        <source>The key times do not ascend.</source>
        <translation>Die Key-Zeiten steigen nicht auf.</translation>
    </message>
    <message>
        <source>With this sampler&apos;s %1 keys, the clip has more than the limit of %2.</source>
        <translation>Mit den %1 Keys dieses Samplers hat der Clip mehr als die erlaubten %2.</translation>
    </message>
    <message numerus="yes">
        <source>The sampler&apos;s key times need %n values, but it has %1.</source>
        <comment>The sampler&apos;s key time needs 1 value, but it has %1.</comment>
        <translation>
            <numerusform>Die Key-Zeit des Samplers braucht %n Wert, er hat aber %1.</numerusform>
            <numerusform>Die Key-Zeiten des Samplers brauchen %n Werte, er hat aber %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The Draco data are damaged: %1</source>
        <translation>Die Draco-Daten sind beschädigt: %1</translation>
    </message>
    <message>
        <source>The Draco data do not hold the attribute “%1”.</source>
        <translation>Die Draco-Daten enthalten das Attribut „%1“ nicht.</translation>
    </message>
    <message>
        <source>“%1” refers to entry %2 of a list that has %3, counted from 0.</source>
        <translation>„%1“ verweist auf Eintrag %2 einer Liste der Länge %3, gezählt ab 0.</translation>
    </message>
    <message>
        <source>a list of numbers that each fit 32 bits</source>
        <translation>eine Liste von Zahlen, die je in 32 Bit passen</translation>
    </message>
    <message>
        <source>a whole number, 0 or more</source>
        <translation>eine ganze Zahl, 0 oder mehr</translation>
    </message>
    <message>
        <source>The file is cut short: it has %1 of its %2 bytes. Copy it again.</source>
        <translation>Die Datei ist abgeschnitten: Sie hat %1 ihrer %2 Byte. Kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file is glTF version %1, but only version 2 is read.</source>
        <translation>Die Datei hat die glTF-Version %1, gelesen wird aber nur Version 2.</translation>
    </message>
    <message>
        <source>The GLB file has no JSON chunk.</source>
        <translation>Die GLB-Datei hat keinen JSON-Chunk.</translation>
    </message>
    <message>
        <source>The extension “%1” is ignored, so the model may look different.</source>
        <translation>Die Erweiterung „%1“ wird ignoriert, daher kann das Modell anders aussehen.</translation>
    </message>
    <message>
        <source>The model needs the extension “%1”, which Playset does not read.</source>
        <translation>Das Modell braucht die Erweiterung „%1“, die Playset nicht liest.</translation>
    </message>
    <message>
        <source>This is not a glTF file: it has no “asset”.</source>
        <translation>Dies ist keine glTF-Datei: Ihr fehlt „asset“.</translation>
    </message>
    <message>
        <source>This is not a GLB file: it does not start with “glTF”.</source>
        <translation>Dies ist keine GLB-Datei: Sie beginnt nicht mit „glTF“.</translation>
    </message>
    <message>
        <source>There is not enough memory for what the model claims to hold.</source>
        <translation>Der Arbeitsspeicher reicht nicht für das, was das Modell angeblich enthält.</translation>
    </message>
    <message>
        <source>The model is damaged: %1</source>
        <translation>Das Modell ist beschädigt: %1</translation>
    </message>
    <message>
        <source>The texture is not a PNG, JPEG or WebP image.</source>
        <translation>Die Textur ist kein PNG-, JPEG- oder WebP-Bild.</translation>
    </message>
    <message>
        <source>The texture is %1 × %2 pixels, but a side may have %3 at most.</source>
        <translation>Die Textur hat %1 × %2 Pixel, eine Seite darf aber höchstens %3 haben.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n elements, but needs %2: one for each vertex.</source>
        <comment>“%1” has 1 element, but needs %2: one for each vertex.</comment>
        <translation>
            <numerusform>„%1“ hat %n Element, braucht aber %2: eines für jeden Vertex.</numerusform>
            <numerusform>„%1“ hat %n Elemente, braucht aber %2: eines für jeden Vertex.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An index is %1, but there are only %n vertices.</source>
        <comment>An index is %1, but there is only 1 vertex.</comment>
        <translation>
            <numerusform>Ein Index ist %1, es gibt aber nur %n Vertex.</numerusform>
            <numerusform>Ein Index ist %1, es gibt aber nur %n Vertices.</numerusform>
        </translation>
    </message>
    <message>
        <source>meshopt has no mode “%1” with filter “%2” for %3 elements of %4 bytes.</source>
        <translation>meshopt hat keinen Modus „%1“ mit dem Filter „%2“ für %3 Elemente zu je %4 Byte.</translation>
    </message>
    <message>
        <source>The meshopt data are damaged, or of a newer version than can be read here.</source>
        <translation>Die meshopt-Daten sind beschädigt oder neuer, als hier gelesen werden kann.</translation>
    </message>
    <message numerus="yes">
        <source>The skin has %1 joints, but only %n inverse bind matrices.</source>
        <comment>The skin has %1 joints, but only 1 inverse bind matrix.</comment>
        <translation>
            <numerusform>Der Skin hat %1 Gelenke, aber nur %n inverse Bind-Matrix.</numerusform>
            <numerusform>Der Skin hat %1 Gelenke, aber nur %n inverse Bind-Matrizen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Node %1 has more than one parent.</source>
        <translation>Knoten %1 hat mehr als einen Elternknoten.</translation>
    </message>
    <message>
        <source>Node %1, “%2”, is its own ancestor: the nodes&apos; children form a cycle.</source>
        <translation>Knoten %1, „%2“, ist sein eigener Vorfahr: Die Kindknoten bilden einen Kreis.</translation>
    </message>
    <message>
        <source>The mesh is weighted to joint %1, but the skin has only %2.</source>
        <translation>Das Mesh ist auf Gelenk %1 gewichtet, der Skin hat aber nur %2.</translation>
    </message>
    <message>
        <source>The data URI is not valid base64.</source>
        <translation>Die Data-URI ist kein gültiges Base64.</translation>
    </message>
    <message>
        <source>The model&apos;s data unpack to more than the limit of %1 GiB.</source>
        <translation>Die Daten des Modells ergeben entpackt mehr als die erlaubten %1 GiB.</translation>
    </message>
    <message>
        <source>The accessors without data claim more than %1 MiB, the limit for a file of this size.</source>
        <translation>Die Accessoren ohne Daten beanspruchen mehr als %1 MiB, die Grenze für eine Datei dieser Größe.</translation>
    </message>
    <message>
        <source>The buffer should hold %1 bytes, but has only %2. Its file is cut short.</source>
        <translation>Der Buffer sollte %1 Byte enthalten, hat aber nur %2. Seine Datei ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The view ends at byte %1, past the end of its buffer, which has %2 bytes.</source>
        <translation>Die View endet bei Byte %1, hinter dem Ende ihres Buffers, der %2 Byte hat.</translation>
    </message>
    <message>
        <source>The file is damaged, or in a form that is not read: %1</source>
        <translation>Die Datei ist beschädigt oder liegt in einer Form vor, die nicht gelesen wird: %1</translation>
    </message>
    <message>
        <source>Reading the file takes more memory than there is, or than the limit of %1 MiB for its size. It is probably damaged.</source>
        <translation>Das Lesen der Datei braucht mehr Arbeitsspeicher als vorhanden oder als die für ihre Größe erlaubten %1 MiB. Sie ist vermutlich beschädigt.</translation>
    </message>
    <message>
        <source>Reading the file takes longer than the limit of %1 s for its size. It is probably damaged.</source>
        <translation>Das Lesen der Datei dauert länger als die für ihre Größe erlaubten %1 s. Sie ist vermutlich beschädigt.</translation>
    </message>
    <message>
        <source>The model has more nodes than the limit of %1.</source>
        <translation>Das Modell hat mehr Knoten als die erlaubten %1.</translation>
    </message>
    <message>
        <source>A side of the picture has more pixels than the limit of %1.</source>
        <translation>Eine Seite des Bildes hat mehr Pixel als die erlaubten %1.</translation>
    </message>
    <message>
        <source>The file is damaged: reading it crashed the importer. Export it again.</source>
        <translation>Die Datei ist beschädigt: Beim Lesen ist der Importer abgestürzt. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The importer “%1” could not be started: %2. It belongs beside Playset.</source>
        <translation>Der Importer „%1“ konnte nicht gestartet werden: %2. Er gehört neben Playset.</translation>
    </message>
    <message>
        <source>This is not a B3D file: it does not start with “BB3D”.</source>
        <translation>Dies ist keine B3D-Datei: Sie beginnt nicht mit „BB3D“.</translation>
    </message>
    <message>
        <source>This is not an MD2 file: it does not start with “IDP2”.</source>
        <translation>Dies ist keine MD2-Datei: Sie beginnt nicht mit „IDP2“.</translation>
    </message>
    <message>
        <source>The file is MD2 version %1, but only version 8 is read.</source>
        <translation>Die Datei hat die MD2-Version %1, gelesen wird aber nur Version 8.</translation>
    </message>
    <message>
        <source>The model has no frames, or no triangles.</source>
        <translation>Das Modell hat keine Frames oder keine Dreiecke.</translation>
    </message>
    <message>
        <source>A frame has %1 bytes, which cannot hold %2 vertices.</source>
        <translation>Ein Frame hat %1 Byte, das reicht nicht für %2 Vertices.</translation>
    </message>
    <message>
        <source>%1 frames of %2 triangles unpack to more than the limit of %3 MiB.</source>
        <translation>%1 Frames mit %2 Dreiecken ergeben entpackt mehr als die erlaubten %3 MiB.</translation>
    </message>
    <message>
        <source>Triangle %1 names a vertex that the model lacks.</source>
        <translation>Dreieck %1 nennt einen Vertex, den das Modell nicht hat.</translation>
    </message>
    <message>
        <source>Frame %1 has a size or a place that is no number.</source>
        <translation>Frame %1 hat eine Größe oder Position, die keine Zahl ist.</translation>
    </message>
    <message>
        <source>The name “%1” is used twice, so this one is now “%2”.</source>
        <translation>Der Name „%1“ kommt zweimal vor, daher lautet dieser jetzt „%2“.</translation>
    </message>
    <message>
        <source>The model “%1” cannot be read. Choose one for “%2”.</source>
        <translation>Das Modell „%1“ lässt sich nicht lesen. Wählen Sie eines für „%2“.</translation>
    </message>
    <message>
        <source>“%1” no longer follows the bone “%2”: only a prop without parts or keys can.</source>
        <translation>„%1“ folgt dem Knochen „%2“ nicht mehr: Das kann nur ein Requisit ohne Teile und Keys.</translation>
    </message>
    <message>
        <source>“%1” cannot follow “%2”: the parts would follow each other in a cycle.</source>
        <translation>„%1“ kann „%2“ nicht folgen: Die Teile würden einander im Kreis folgen.</translation>
    </message>
    <message>
        <source>“%1” has no part “%2”, so “%3” follows nothing.</source>
        <translation>„%1“ hat kein Teil „%2“, daher folgt „%3“ keinem.</translation>
    </message>
    <message>
        <source>“ZFar” must be more than “ZNear”.</source>
        <translation>„ZFar“ muss größer als „ZNear“ sein.</translation>
    </message>
    <message>
        <source>Morph events are left out. Key the morph weights in their place.</source>
        <translation>Morph-Events werden ausgelassen. Setzen Sie stattdessen Keys für die Morph-Gewichte.</translation>
    </message>
    <message>
        <source>This is no .riganim clip: it has no “BoneTracks”.</source>
        <translation>Dies ist kein .riganim-Clip: Ihm fehlt „BoneTracks“.</translation>
    </message>
    <message>
        <source>This must be an object in curly brackets, not %1.</source>
        <translation>Dies muss ein Objekt in geschweiften Klammern sein, nicht %1.</translation>
    </message>
    <message>
        <source>three finite numbers such as “1,0,2.5”</source>
        <translation>eine Folge von drei endlichen Zahlen wie „1,0,2.5“</translation>
    </message>
    <message>
        <source>three angles such as “0,90,0”, or a quaternion such as “0,0,0,1”</source>
        <translation>eine Folge von drei Winkeln wie „0,90,0“ oder ein Quaternion wie „0,0,0,1“</translation>
    </message>
    <message>
        <source>A rotation cannot be all zeros. None is “0,0,0,1”.</source>
        <translation>Eine Rotation kann nicht nur aus Nullen bestehen. Keine Rotation ist „0,0,0,1“.</translation>
    </message>
    <message>
        <source>a finite number, or three such as “1,1,2”</source>
        <translation>eine endliche Zahl, oder drei wie „1,1,2“</translation>
    </message>
    <message>
        <source>a colour such as “1,0.8,0.5,1”</source>
        <translation>eine Farbe wie „1,0.8,0.5,1“</translation>
    </message>
    <message>
        <source>The keys of “%1” are out of order, and have been sorted.</source>
        <translation>Die Keys von „%1“ waren ungeordnet und wurden sortiert.</translation>
    </message>
    <message>
        <source>“%1” has another key on frame %2, which takes the place of this one.</source>
        <translation>„%1“ hat auf Frame %2 einen weiteren Key, der diesen ersetzt.</translation>
    </message>
    <message>
        <source>No bone of the model matches “%1”. It is kept, and can be relinked.</source>
        <translation>Kein Knochen des Modells passt zu „%1“. Die Spur bleibt erhalten und lässt sich neu verknüpfen.</translation>
    </message>
    <message>
        <source>Only bones and parts can be keyed, so the %1 track of “%2” is left out.</source>
        <translation>Nur Knochen und Teile können Keys haben, daher wird die %1-Spur von „%2“ ausgelassen.</translation>
    </message>
    <message>
        <source>A track without a name is left out.</source>
        <translation>Eine Spur ohne Namen wird ausgelassen.</translation>
    </message>
    <message>
        <source>“%1” has a later track, which takes the place of this one.</source>
        <translation>„%1“ hat eine spätere Spur, die diese ersetzt.</translation>
    </message>
    <message>
        <source>The clip was keyed on a skeleton of other proportions; compare %1. The model keeps its own bone lengths. Rotations are as keyed, so check bones whose axes differ.</source>
        <translation>Der Clip wurde auf einem Skelett mit anderen Proportionen animiert; vergleichen Sie %1. Das Modell behält seine Knochenlängen. Rotationen bleiben wie gesetzt, prüfen Sie also Knochen mit abweichenden Achsen.</translation>
    </message>
    <message>
        <source>The file is cut short: a brace is never closed. Copy it again.</source>
        <translation>Die Datei ist abgeschnitten: Eine geschweifte Klammer wird nie geschlossen. Kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>This is not a BVH file: it does not start with “HIERARCHY”.</source>
        <translation>Dies ist keine BVH-Datei: Sie beginnt nicht mit „HIERARCHY“.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends before “Frame Time”. Copy it again.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet vor „Frame Time“. Kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file has %1 frames, but “Frames” says %2. The rest are left out.</source>
        <translation>Die Datei hat %1 Frames, „Frames“ nennt aber %2. Der Rest wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1 frames of %2 channels need %3 numbers, but the file has %4. It is cut short, or “Frames” is wrong.</source>
        <translation>%1 Frames mit %2 Kanälen brauchen %3 Zahlen, die Datei hat aber %4. Sie ist abgeschnitten, oder „Frames“ ist falsch.</translation>
    </message>
    <message>
        <source>The texture “%1” is left out. %2</source>
        <translation>Die Textur „%1“ wird ausgelassen. %2</translation>
    </message>
    <message>
        <source>It was not found. Put it beside the model.</source>
        <translation>Sie wurde nicht gefunden. Legen Sie sie neben das Modell.</translation>
    </message>
    <message>
        <source>It is not a sound PNG, JPEG, WebP, TGA, BMP, PCX, GIF or PSD picture.</source>
        <translation>Sie ist kein intaktes PNG-, JPEG-, WebP-, TGA-, BMP-, PCX-, GIF- oder PSD-Bild.</translation>
    </message>
    <message>
        <source>The frame rate must be more than 0.</source>
        <translation>Die Bildrate muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>Line %1 needs a name and two frames, such as “walk 10-40”.</source>
        <translation>Zeile %1 braucht einen Namen und zwei Frames, etwa „walk 10-40“.</translation>
    </message>
    <message>
        <source>Line %1: “%2” must end after it starts.</source>
        <translation>Zeile %1: „%2“ muss nach seinem Anfang enden.</translation>
    </message>
    <message>
        <source>Line %1: “%2” leaves the take, which has the frames %3 to %4.</source>
        <translation>Zeile %1: „%2“ ragt aus dem Take heraus, der die Frames %3 bis %4 hat.</translation>
    </message>
    <message>
        <source>%1 s to %2 s</source>
        <translation>%1 s bis %2 s</translation>
    </message>
    <message>
        <source>from %1 s</source>
        <translation>ab %1 s</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Retime</source>
        <translation>Dauer ändern</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Close Loop</source>
        <translation>Loop schließen</translation>
    </message>
    <message>
        <source>Extract Root</source>
        <translation>Root extrahieren</translation>
    </message>
    <message>
        <source>In Place</source>
        <translation>Auf der Stelle</translation>
    </message>
    <message>
        <source>Lock Feet</source>
        <translation>Füße fixieren</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>Keys reduzieren</translation>
    </message>
    <message>
        <source>The character that all the clips are for.</source>
        <translation>Die Figur, für die alle Clips bestimmt sind.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Resizes the model and its clips: 0.01 for one in centimetres.</source>
        <translation>Skaliert das Modell und seine Clips: 0,01 für eines in Zentimetern.</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Root</translation>
    </message>
    <message>
        <source>The node that Extract Root moves travel to.</source>
        <translation>Der Knoten, auf den „Root extrahieren“ die Fortbewegung überträgt.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>The frames in a second, as sets count speeds and events.</source>
        <translation>Die Frames pro Sekunde, in denen Sets Tempo und Events zählen.</translation>
    </message>
    <message>
        <source>What sets and engines call this clip.</source>
        <translation>Wie Sets und Engines diesen Clip nennen.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The model or rig clip that the motion comes from.</source>
        <translation>Das Modell oder der Rig-Clip, aus dem die Bewegung stammt.</translation>
    </message>
    <message>
        <source>The clip in that file, if it has several.</source>
        <translation>Der Clip in dieser Datei, falls sie mehrere hat.</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Take</translation>
    </message>
    <message>
        <source>Which of several clips with that name, counted from 0.</source>
        <translation>Welcher von mehreren Clips dieses Namens, gezählt ab 0.</translation>
    </message>
    <message>
        <source>What this step does to the clip.</source>
        <translation>Was dieser Schritt mit dem Clip macht.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>A step that is off keeps its settings, and does nothing.</source>
        <translation>Ein ausgeschalteter Schritt behält seine Einstellungen und tut nichts.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Where the part to keep starts.</source>
        <translation>Wo der Teil beginnt, der bleibt.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Where the part to keep ends.</source>
        <translation>Wo der Teil endet, der bleibt.</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Multiplies the duration: 2 is twice as long, and half as fast.</source>
        <translation>Multipliziert die Dauer: 2 ist doppelt so lang und halb so schnell.</translation>
    </message>
    <message>
        <source>Move the bone&apos;s rise and fall to the root too.</source>
        <translation>Auch das Auf und Ab des Knochens auf den Root übertragen.</translation>
    </message>
    <message>
        <source>Move the bone&apos;s turning to the root too.</source>
        <translation>Auch die Drehung des Knochens auf den Root übertragen.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>How far any joint may end up from where it was.</source>
        <translation>Wie weit ein Gelenk höchstens von seiner bisherigen Lage abweichen darf.</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>The file whose skeleton this map describes.</source>
        <translation>Die Datei, deren Skelett diese Zuordnung beschreibt.</translation>
    </message>
    <message>
        <source>The loop pops: a joint ends %1 cm from where it starts, and the limit is %2 cm.</source>
        <translation>Der Loop springt: Ein Gelenk endet %1 cm von seinem Anfang entfernt, erlaubt sind %2 cm.</translation>
    </message>
    <message>
        <source>A planted foot slides %1 cm, and the limit is %2 cm.</source>
        <translation>Ein aufgesetzter Fuß rutscht %1 cm, erlaubt sind %2 cm.</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>Hüfte</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Wirbelsäule</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Brust</translation>
    </message>
    <message>
        <source>Upper chest</source>
        <translation>Obere Brust</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>Hals</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>thigh</source>
        <translation>Oberschenkel</translation>
    </message>
    <message>
        <source>shin</source>
        <translation>Schienbein</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>toes</source>
        <translation>Zehen</translation>
    </message>
    <message>
        <source>shoulder</source>
        <translation>Schulter</translation>
    </message>
    <message>
        <source>upper arm</source>
        <translation>Oberarm</translation>
    </message>
    <message>
        <source>forearm</source>
        <translation>Unterarm</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>thumb %1</source>
        <translation>Daumen %1</translation>
    </message>
    <message>
        <source>index finger %1</source>
        <translation>Zeigefinger %1</translation>
    </message>
    <message>
        <source>middle finger %1</source>
        <translation>Mittelfinger %1</translation>
    </message>
    <message>
        <source>ring finger %1</source>
        <translation>Ringfinger %1</translation>
    </message>
    <message>
        <source>little finger %1</source>
        <translation>Kleiner Finger %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 R</translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation>%1 L</translation>
    </message>
    <message>
        <source>Keeps a range of the clip.</source>
        <translation>Behält einen Bereich des Clips.</translation>
    </message>
    <message>
        <source>Makes the clip longer or shorter.</source>
        <translation>Macht den Clip länger oder kürzer.</translation>
    </message>
    <message>
        <source>Plays the clip backward.</source>
        <translation>Spielt den Clip rückwärts ab.</translation>
    </message>
    <message>
        <source>Exchanges left and right.</source>
        <translation>Vertauscht links und rechts.</translation>
    </message>
    <message>
        <source>Makes the last pose flow into the first.</source>
        <translation>Lässt die letzte Pose in die erste übergehen.</translation>
    </message>
    <message>
        <source>Moves a bone&apos;s travel to the root, where engines look for it.</source>
        <translation>Überträgt die Fortbewegung eines Knochens auf den Root, wo Engines sie erwarten.</translation>
    </message>
    <message>
        <source>Removes the travel, and keeps the sway.</source>
        <translation>Entfernt die Fortbewegung und behält das Schwanken.</translation>
    </message>
    <message>
        <source>Holds each foot still while it is planted.</source>
        <translation>Hält jeden Fuß still, solange er aufgesetzt ist.</translation>
    </message>
    <message>
        <source>Drops the keys that make no visible difference.</source>
        <translation>Verwirft die Keys, die keinen sichtbaren Unterschied machen.</translation>
    </message>
    <message>
        <source>The clip cannot be brought to this model. A bone of one of the two has no length, or is scaled to nothing.</source>
        <translation>Der Clip lässt sich nicht auf dieses Modell übertragen. Bei einem von beiden hat ein Knochen keine Länge oder ist auf null skaliert.</translation>
    </message>
    <message>
        <source>There is not enough memory to compute this clip.</source>
        <translation>Der Arbeitsspeicher reicht nicht, um diesen Clip zu berechnen.</translation>
    </message>
    <message>
        <source>The slice ends at %1 s, but must end after its start, %2 s.</source>
        <translation>Der Ausschnitt endet bei %1 s, muss aber nach seinem Anfang bei %2 s enden.</translation>
    </message>
    <message>
        <source>“%1” has no clip.</source>
        <translation>„%1“ hat keinen Clip.</translation>
    </message>
    <message>
        <source>“source” is required, since “%1” has %2 clips: %3.</source>
        <translation>„source“ ist nötig, da „%1“ %2 Clips hat: %3.</translation>
    </message>
    <message>
        <source>“%1” has no clip “%2”. %3</source>
        <translation>„%1“ hat keinen Clip „%2“. %3</translation>
    </message>
    <message>
        <source>“%1” has %2 clips called “%3”. Say which with “take”.</source>
        <translation>„%1“ hat %2 Clips namens „%3“. Geben Sie mit „take“ an, welcher gemeint ist.</translation>
    </message>
    <message>
        <source>“take” is %1, but must be a whole number from 0 to %2.</source>
        <translation>„take“ ist %1, muss aber eine ganze Zahl von 0 bis %2 sein.</translation>
    </message>
    <message>
        <source>Another clip is called “%1”.</source>
        <translation>Ein anderer Clip heißt „%1“.</translation>
    </message>
    <message>
        <source>The asset “%1” is not a model.</source>
        <translation>Das Asset „%1“ ist kein Modell.</translation>
    </message>
    <message>
        <source>“%1” is given for two parts of the body.</source>
        <translation>„%1“ ist für zwei Körperteile angegeben.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>“%1” has a bone map already.</source>
        <translation>„%1“ hat schon eine Knochenzuordnung.</translation>
    </message>
    <message>
        <source>These bones are missing from the map of “%1”: %2.</source>
        <translation>In der Zuordnung von „%1“ fehlen diese Knochen: %2.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>“%1” has another skeleton than the model, and cannot be retargeted. %2</source>
        <translation>„%1“ hat ein anderes Skelett als das Modell, und das Retargeting ist nicht möglich. %2</translation>
    </message>
    <message>
        <source>The slice starts at %1 s, but the clip that it is given lasts only %2 s.</source>
        <translation>Der Ausschnitt beginnt bei %1 s, der Clip, den er erhält, dauert aber nur %2 s.</translation>
    </message>
    <message>
        <source>The slice ends at %1 s, but the clip that it is given lasts only %2 s.</source>
        <translation>Der Ausschnitt endet bei %1 s, der Clip, den er erhält, dauert aber nur %2 s.</translation>
    </message>
    <message>
        <source>“%1” is not beneath the library&apos;s root, “%2”, so that cannot carry its travel. Choose another bone or another root.</source>
        <translation>„%1“ liegt nicht unter dem Root der Bibliothek, „%2“, daher kann dieser die Fortbewegung nicht tragen. Wählen Sie einen anderen Knochen oder einen anderen Root.</translation>
    </message>
    <message>
        <source>No feet were found in the model. Give a foot, a shin and a thigh in its bone map.</source>
        <translation>Im Modell wurden keine Füße gefunden. Geben Sie in seiner Knochenzuordnung Fuß, Schienbein und Oberschenkel an.</translation>
    </message>
    <message>
        <source>This step would make more keys than the limit of %1 in a clip. Slice the clip first.</source>
        <translation>Dieser Schritt ergäbe mehr Keys als die pro Clip erlaubten %1. Kürzen Sie den Clip zuerst mit „Ausschnitt“.</translation>
    </message>
    <message>
        <source>This step gives numbers that are out of range. A bone may be scaled to nothing.</source>
        <translation>Dieser Schritt ergibt Zahlen außerhalb des gültigen Bereichs. Vielleicht ist ein Knochen auf null skaliert.</translation>
    </message>
    <message>
        <source>The drawing “%1” is an empty file.</source>
        <translation>Die Zeichnung „%1“ ist eine leere Datei.</translation>
    </message>
    <message>
        <source>The drawing “%1” is %2 × %3 pixels, but a side may have %4 at most.</source>
        <translation>Die Zeichnung „%1“ hat %2 × %3 Pixel, eine Seite darf aber höchstens %4 haben.</translation>
    </message>
    <message>
        <source>The drawing “%1” is damaged: it has no pixels.</source>
        <translation>Die Zeichnung „%1“ ist beschädigt: Sie hat keine Pixel.</translation>
    </message>
    <message>
        <source>The drawing “%1” is not an SVG, PNG, JPEG or WebP image.</source>
        <translation>Die Zeichnung „%1“ ist kein SVG-, PNG-, JPEG- oder WebP-Bild.</translation>
    </message>
    <message>
        <source>The drawing “%1” has no size. Give it a viewBox, or a width and height above zero.</source>
        <translation>Die Zeichnung „%1“ hat keine Größe. Geben Sie ihr eine viewBox oder eine Breite und Höhe über null.</translation>
    </message>
    <message>
        <source>The model has no clip “%1”. %2</source>
        <translation>Das Modell hat keinen Clip „%1“. %2</translation>
    </message>
    <message>
        <source>The model has %1 clips called “%2”. Give them different names and export it again.</source>
        <translation>Das Modell hat %1 Clips namens „%2“. Geben Sie ihnen verschiedene Namen und exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>The model has no bone “%1”. %2</source>
        <translation>Das Modell hat keinen Knochen „%1“. %2</translation>
    </message>
    <message>
        <source>“%1” matches %2 bones, such as “%3” and “%4”. Give more of the path.</source>
        <translation>„%1“ passt zu %2 Knochen, etwa zu „%3“ und „%4“. Geben Sie mehr vom Pfad an.</translation>
    </message>
    <message>
        <source>“far” is %1, but must be more than “near”, which is %2.</source>
        <translation>„far“ ist %1, muss aber größer sein als „near“ mit %2.</translation>
    </message>
    <message>
        <source>Directional</source>
        <translation>Gerichtet</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>How the light spreads.</source>
        <translation>Wie sich das Licht ausbreitet.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The colour of the light.</source>
        <translation>Die Farbe des Lichts.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>1 lights a white surface fully, from a metre away.</source>
        <translation>1 leuchtet eine weiße Fläche aus einem Meter Abstand voll aus.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Where the light ends. 0 is unlimited.</source>
        <translation>Wo das Licht endet. 0 ist unbegrenzt.</translation>
    </message>
    <message>
        <source>Inner cone</source>
        <translation>Innenkegel</translation>
    </message>
    <message>
        <source>The angle from the axis at which the light starts to fade.</source>
        <translation>Der Winkel zur Achse, ab dem das Licht schwächer wird.</translation>
    </message>
    <message>
        <source>Outer cone</source>
        <translation>Außenkegel</translation>
    </message>
    <message>
        <source>The angle from the axis at which the light ends.</source>
        <translation>Der Winkel zur Achse, bei dem das Licht endet.</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Tells a game whether the light casts shadows. The viewport draws none.</source>
        <translation>Sagt einem Spiel, ob das Licht Schatten wirft. Der Viewport zeichnet keine.</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>The vertical angle that the camera sees.</source>
        <translation>Der vertikale Winkel, den die Kamera sieht.</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Nah</translation>
    </message>
    <message>
        <source>Nothing closer is drawn.</source>
        <translation>Was näher ist, wird nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Fern</translation>
    </message>
    <message>
        <source>Nothing farther is drawn.</source>
        <translation>Was ferner ist, wird nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Ease</translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation>Ease In</translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation>Ease Out</translation>
    </message>
    <message>
        <source>Ease In and Out</source>
        <translation>Ease In und Out</translation>
    </message>
    <message>
        <source>The path has a mistake at offset %1. %2</source>
        <translation>Der Pfad hat an Position %1 einen Fehler. %2</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>das Ende</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>A command belongs there, not %1.</source>
        <translation>Dorthin gehört ein Befehl, nicht %1.</translation>
    </message>
    <message>
        <source>%1 is not allowed. A path has only the absolute commands M, L, H, V, Q, C and Z.</source>
        <translation>%1 ist nicht erlaubt. Ein Pfad hat nur die absoluten Befehle M, L, H, V, Q, C und Z.</translation>
    </message>
    <message>
        <source>A path starts with M, not with %1.</source>
        <translation>Am Anfang eines Pfads steht M, nicht %1.</translation>
    </message>
    <message>
        <source>“%1” needs another number, not %2.</source>
        <translation>„%1“ braucht eine weitere Zahl, nicht %2.</translation>
    </message>
    <message>
        <source>The number is too large. It must fit 32 bits.</source>
        <translation>Die Zahl ist zu groß. Sie muss in 32 Bit passen.</translation>
    </message>
    <message>
        <source>An arc&apos;s flag is 0 or 1, not %1.</source>
        <translation>Das Flag eines Bogens ist 0 oder 1, nicht %1.</translation>
    </message>
    <message>
        <source>A figure has at most %1 segments.</source>
        <translation>Ein Linienzug hat höchstens %1 Segmente.</translation>
    </message>
    <message>
        <source>It has no length: all its points are the same.</source>
        <translation>Er hat keine Länge: Alle seine Punkte sind gleich.</translation>
    </message>
    <message>
        <source>It needs a start and a segment, as in “M 0,0 L 100,0”.</source>
        <translation>Er braucht einen Anfang und ein Segment, wie in „M 0,0 L 100,0“.</translation>
    </message>
    <message>
        <source>It leads too far. Every point must fit 32 bits.</source>
        <translation>Er führt zu weit. Jeder Punkt muss in 32 Bit passen.</translation>
    </message>
    <message>
        <source>A second M would start another figure, but a path has only one.</source>
        <translation>Ein zweites M begänne einen weiteren Linienzug, ein Pfad hat aber nur einen.</translation>
    </message>
    <message>
        <source>Nothing may follow Z.</source>
        <translation>Auf Z darf nichts folgen.</translation>
    </message>
    <message>
        <source>Butt</source>
        <translation>Stumpf</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Eckig</translation>
    </message>
    <message>
        <source>Miter</source>
        <translation>Gehrung</translation>
    </message>
    <message>
        <source>Bevel</source>
        <translation>Abgeflacht</translation>
    </message>
    <message>
        <source>The model that this clip is keyed on.</source>
        <translation>Das Modell, auf dem dieser Clip animiert wird.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>Frames per second. Keys keep their frames when it changes.</source>
        <translation>Frames pro Sekunde. Ändert sie sich, bleiben Keys auf ihren Frames.</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>fps</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>How many frames there is room for. The clip itself ends at its last key.</source>
        <translation>Für wie viele Frames Platz ist. Der Clip selbst endet bei seinem letzten Key.</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>What tracks, scenes and games call it.</source>
        <translation>Wie Spuren, Szenen und Spiele es nennen.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>In metres, wherever no track moves it.</source>
        <translation>In Metern, wo keine Spur es verschiebt.</translation>
    </message>
    <message>
        <source>In degrees, wherever no track turns it.</source>
        <translation>In Grad, wo keine Spur es dreht.</translation>
    </message>
    <message>
        <source>Wherever no track scales it.</source>
        <translation>Wo keine Spur es skaliert.</translation>
    </message>
    <message>
        <source>The model that stands for it.</source>
        <translation>Das Modell, das es darstellt.</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>Another part of the object, which this one moves with.</source>
        <translation>Ein anderes Teil des Objekts, mit dem sich dieses bewegt.</translation>
    </message>
    <message>
        <source>The bone that holds the prop. Without one, the character does.</source>
        <translation>Der Knochen, der das Requisit hält. Ohne Angabe hält es die Figur.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Move with the bone. Otherwise the prop stays where the bone is at its first frame.</source>
        <translation>Mit dem Knochen bewegen. Sonst bleibt das Requisit dort, wo der Knochen in dessen erstem Frame ist.</translation>
    </message>
    <message>
        <source>The first frame on which the prop shows.</source>
        <translation>Der erste Frame, in dem das Requisit zu sehen ist.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>The last frame on which the prop shows.</source>
        <translation>Der letzte Frame, in dem das Requisit zu sehen ist.</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Switched off, it has no effect anywhere.</source>
        <translation>Ausgeschaltet hat es nirgends eine Wirkung.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Bring it along into scenes and games. Otherwise it is for this tab alone.</source>
        <translation>In Szenen und Spiele mitnehmen. Sonst gilt es nur für diesen Tab.</translation>
    </message>
    <message>
        <source>The hand or foot. The two bones above it bend.</source>
        <translation>Die Hand oder der Fuß. Die zwei Knochen darüber beugen sich.</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>Pol</translation>
    </message>
    <message>
        <source>The point that the elbow or knee bends toward, in metres.</source>
        <translation>Der Punkt, zu dem sich Ellbogen oder Knie beugt, in Metern.</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>Einfluss</translation>
    </message>
    <message>
        <source>0 leaves the limb to its own keys, and 1 to the target.</source>
        <translation>0 überlässt das Glied seinen eigenen Keys, 1 dem Ziel.</translation>
    </message>
    <message>
        <source>Hold rotation</source>
        <translation>Rotation halten</translation>
    </message>
    <message>
        <source>The bone turns with the target, not with the limb.</source>
        <translation>Der Knochen dreht sich mit dem Ziel, nicht mit dem Glied.</translation>
    </message>
    <message>
        <source>An object or part that the target moves with.</source>
        <translation>Ein Objekt oder Teil, mit dem sich das Ziel bewegt.</translation>
    </message>
    <message>
        <source>What the game is told when the clip reaches this marker.</source>
        <translation>Was dem Spiel gemeldet wird, wenn der Clip diesen Marker erreicht.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Where the marker lies.</source>
        <translation>Wo der Marker liegt.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>A remark for animators.</source>
        <translation>Eine Anmerkung für Animatoren.</translation>
    </message>
    <message>
        <source>Exclusive owns the body. Overlay replaces the keyed bones. Additive adds their motion.</source>
        <translation>„Exklusiv“ übernimmt den Körper. „Overlay“ ersetzt die Knochen mit Keys. „Additiv“ addiert deren Bewegung.</translation>
    </message>
    <message>
        <source>Start over at the end. Otherwise the clip plays once.</source>
        <translation>Am Ende von vorn beginnen. Sonst läuft der Clip einmal.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How much of the clip reaches the body.</source>
        <translation>Wie stark der Clip auf den Körper wirkt.</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>How long the clip takes to reach its weight.</source>
        <translation>Wie lange der Clip braucht, um sein Gewicht zu erreichen.</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>How long it takes to hand the bones back.</source>
        <translation>Wie lange er braucht, um die Knochen zurückzugeben.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>The bones that the clip may take, each with all beneath it. None means all.</source>
        <translation>Die Knochen, die der Clip übernehmen darf, jeweils mit allen darunter. Keiner bedeutet alle.</translation>
    </message>
    <message>
        <source>Exclusive</source>
        <translation>Exklusiv</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>IK chain</source>
        <translation>IK-Kette</translation>
    </message>
    <message>
        <source>Morphs</source>
        <translation>Morphs</translation>
    </message>
    <message>
        <source>A track has only one of “bone”, “part” and “ik”.</source>
        <translation>Eine Spur hat nur eines von „bone“, „part“ und „ik“.</translation>
    </message>
    <message>
        <source>the name of a bone, unless the track has a “part” or an “ik”</source>
        <translation>der Name eines Knochens, sofern die Spur weder „part“ noch „ik“ hat</translation>
    </message>
    <message>
        <source>A “%1” track has no axes. To key one angle, use “euler”.</source>
        <translation>Eine „%1“-Spur hat keine Achsen. Für Keys eines einzelnen Winkels verwenden Sie „euler“.</translation>
    </message>
    <message>
        <source>the place of a morph target, counted from 0</source>
        <translation>die Position eines Morph-Ziels, gezählt ab 0</translation>
    </message>
    <message>
        <source>The name “%1” is used twice. Rename one.</source>
        <translation>Der Name „%1“ kommt zweimal vor. Ändern Sie einen.</translation>
    </message>
    <message>
        <source>A rotation cannot be all zeros. None is [0, 0, 0, 1].</source>
        <translation>Eine Rotation kann nicht nur aus Nullen bestehen. Keine Rotation ist [0, 0, 0, 1].</translation>
    </message>
    <message>
        <source>“%1” has no part “%2”. %3</source>
        <translation>„%1“ hat kein Teil „%2“. %3</translation>
    </message>
    <message>
        <source>The parts follow each other in a cycle: %1.</source>
        <translation>Die Teile folgen einander im Kreis: %1.</translation>
    </message>
    <message>
        <source>“end” is %1, but must not be before “start”, which is %2.</source>
        <translation>„end“ ist %1, darf aber nicht vor „start“ mit %2 liegen.</translation>
    </message>
    <message>
        <source>IK needs a bone of the character with two bones above it, and “%1” is none.</source>
        <translation>IK braucht einen Knochen der Figur mit zwei Knochen darüber, und „%1“ ist keiner.</translation>
    </message>
    <message>
        <source>The clip has no object or part “%1”. %2</source>
        <translation>Der Clip hat kein Objekt oder Teil „%1“. %2</translation>
    </message>
    <message>
        <source>The clip has no IK chain “%1”.</source>
        <translation>Der Clip hat keine IK-Kette „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>“axis” is %1, but “%2” has %n morph targets, counted from 0.</source>
        <comment>“axis” is %1, but “%2” has 1 morph target, counted from 0.</comment>
        <translation>
            <numerusform>„axis“ ist %1, aber „%2“ hat %n Morph-Ziel, gezählt ab 0.</numerusform>
            <numerusform>„axis“ ist %1, aber „%2“ hat %n Morph-Ziele, gezählt ab 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n morph targets, so “values” needs %n numbers for each frame, not %2.</source>
        <comment>“%1” has 1 morph target, so “values” needs 1 number for each frame, not %2.</comment>
        <translation>
            <numerusform>„%1“ hat %n Morph-Ziel, daher braucht „values“ %n Zahl pro Frame, nicht %2.</numerusform>
            <numerusform>„%1“ hat %n Morph-Ziele, daher braucht „values“ %n Zahlen pro Frame, nicht %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A track with “%1” cannot key “%2”.</source>
        <translation>Eine Spur mit „%1“ kann „%2“ nicht animieren.</translation>
    </message>
    <message>
        <source>An earlier track already keys “%1” of “%2”. Tracks can share it only by different axes, in one order.</source>
        <translation>Eine frühere Spur animiert schon „%1“ von „%2“. Spuren können sich das nur nach Achsen teilen, in derselben Reihenfolge.</translation>
    </message>
    <message>
        <source>The clip has %1 keys, but the limit is %2.</source>
        <translation>Der Clip hat %1 Keys, erlaubt sind aber nur %2.</translation>
    </message>
    <message>
        <source>The marker “%1” never fires: the clip ends at frame %2.</source>
        <translation>Der Marker „%1“ löst nie aus: Der Clip endet bei Frame %2.</translation>
    </message>
    <message>
        <source>The name must not be empty.</source>
        <translation>Der Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The file lists no asset “%1”. %2</source>
        <translation>Die Datei führt kein Asset „%1“ auf. %2</translation>
    </message>
    <message>
        <source>The entity is not a cutout.</source>
        <translation>Die Entität ist kein Cutout.</translation>
    </message>
    <message>
        <source>A play&apos;s speed must be within a million of 0, and its duration at least 0.</source>
        <translation>Beim Abspielen darf das Tempo höchstens eine Million von 0 abweichen, und die Dauer muss mindestens 0 sein.</translation>
    </message>
    <message>
        <source>Only an animation set can be applied to an entity.</source>
        <translation>Nur ein Animationsset lässt sich auf eine Entität anwenden.</translation>
    </message>
    <message>
        <source>The entity has no model for the set to play.</source>
        <translation>Die Entität hat kein Modell, das das Set abspielen könnte.</translation>
    </message>
    <message>
        <source>The entity for “%1” is in another world.</source>
        <translation>Die Entität für „%1“ liegt in einer anderen Welt.</translation>
    </message>
    <message>
        <source>The entity for “%1” is outside the scene whose timeline started the layer.</source>
        <translation>Die Entität für „%1“ liegt außerhalb der Szene, deren Zeitleiste die Ebene gestartet hat.</translation>
    </message>
    <message>
        <source>Only a rig clip can be played as a layer.</source>
        <translation>Nur ein Rig-Clip lässt sich als Ebene abspielen.</translation>
    </message>
    <message>
        <source>No thread could be started to load on: %1.</source>
        <translation>Zum Laden konnte kein Thread gestartet werden: %1.</translation>
    </message>
    <message>
        <source>An easing&apos;s x1 and x2 must be from 0 to 1, and its y1 and y2 finite.</source>
        <translation>Bei einem Easing müssen x1 und x2 zwischen 0 und 1 liegen und y1 und y2 endlich sein.</translation>
    </message>
    <message>
        <source>“%1” cannot be set during a motion. Wait for that to rest, or replace it with another.</source>
        <translation>„%1“ lässt sich während einer Bewegung nicht setzen. Warten Sie, bis sie ruht, oder ersetzen Sie sie durch eine andere.</translation>
    </message>
    <message>
        <source>Only a sprite can morph to an asset, which must be an image.</source>
        <translation>Nur ein Sprite kann zu einem Asset morphen, und das muss ein Bild sein.</translation>
    </message>
    <message>
        <source>Only a shape can morph to a path.</source>
        <translation>Nur eine Form kann zu einem Pfad morphen.</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Trim start</source>
        <translation>Trimmanfang</translation>
    </message>
    <message>
        <source>Trim end</source>
        <translation>Trimmende</translation>
    </message>
    <message>
        <source>Only a 3D entity has “%1”.</source>
        <translation>Nur eine 3D-Entität hat „%1“.</translation>
    </message>
    <message>
        <source>Only a sprite has “%1”.</source>
        <translation>Nur ein Sprite hat „%1“.</translation>
    </message>
    <message>
        <source>Only a camera has “%1”.</source>
        <translation>Nur eine Kamera hat „%1“.</translation>
    </message>
    <message>
        <source>Only what is on the 2D stage has “%1”.</source>
        <translation>Nur was auf der 2D-Bühne steht, hat „%1“.</translation>
    </message>
    <message>
        <source>Only a shape has “%1”.</source>
        <translation>Nur eine Form hat „%1“.</translation>
    </message>
    <message>
        <source>On this entity, “%1” must be one number.</source>
        <translation>Bei dieser Entität muss „%1“ eine einzelne Zahl sein.</translation>
    </message>
    <message>
        <source>On this entity, “%1” must be a list of %2 numbers.</source>
        <translation>Bei dieser Entität muss „%1“ eine Liste von %2 Zahlen sein.</translation>
    </message>
    <message>
        <source>The numbers of “%1” must each fit 32 bits.</source>
        <translation>Die Zahlen von „%1“ müssen je in 32 Bit passen.</translation>
    </message>
    <message>
        <source>“pos” sets every axis, so “%1” cannot be given too.</source>
        <translation>„pos“ setzt alle Achsen, daher ist „%1“ nicht zusätzlich erlaubt.</translation>
    </message>
    <message>
        <source>The asset “%1” is not %2.</source>
        <translation>Das Asset „%1“ müsste %2 sein.</translation>
    </message>
    <message>
        <source>a model</source>
        <translation>ein Modell</translation>
    </message>
    <message>
        <source>an image</source>
        <translation>ein Bild</translation>
    </message>
    <message>
        <source>To be played by a set, the asset “%1” needs &quot;options&quot;: {&quot;animated&quot;: true}.</source>
        <translation>Damit ein Set es abspielen kann, braucht das Asset „%1“ &quot;options&quot;: {&quot;animated&quot;: true}.</translation>
    </message>
    <message>
        <source>an animation set</source>
        <translation>ein Animationsset</translation>
    </message>
    <message>
        <source>a model or an animation set</source>
        <translation>ein Modell oder ein Animationsset</translation>
    </message>
    <message>
        <source>“%1” is a set, which brings its own model, so “animationSet” cannot be given too.</source>
        <translation>„%1“ ist ein Set, das sein eigenes Modell mitbringt, daher ist „animationSet“ nicht zusätzlich erlaubt.</translation>
    </message>
    <message>
        <source>a cutout</source>
        <translation>ein Cutout</translation>
    </message>
    <message>
        <source>a scene</source>
        <translation>eine Szene</translation>
    </message>
    <message>
        <source>“%1” can be only one of a model, a prefab, a light, a camera, a cutout, a sprite and a shape.</source>
        <translation>„%1“ kann nur eines davon sein: Modell, Prefab, Licht, Kamera, Cutout, Sprite oder Form.</translation>
    </message>
    <message>
        <source>“%1” is for cutouts; here it is kept, and has no effect. An alias plays as its set says.</source>
        <translation>„%1“ gilt für Cutouts; hier bleibt es erhalten und hat keine Wirkung. Ein Alias läuft so, wie sein Set es vorgibt.</translation>
    </message>
    <message>
        <source>The timing “%1” is built in. Choose another name.</source>
        <translation>Das Timing „%1“ ist eingebaut. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A named timing is the same for every action, so it cannot have “until”.</source>
        <translation>Ein benanntes Timing ist für alle Aktionen gleich, daher kann es kein „until“ haben.</translation>
    </message>
    <message>
        <source>The timing “%1” must be a tween or a spring, not the name “%2”.</source>
        <translation>Das Timing „%1“ muss ein Tween oder eine Feder sein, nicht der Name „%2“.</translation>
    </message>
    <message>
        <source>The scene has no timing “%1”. %2</source>
        <translation>Die Szene hat kein Timing „%1“. %2</translation>
    </message>
    <message>
        <source>“%1” is neither a sprite nor a shape, and only those can morph.</source>
        <translation>„%1“ ist weder ein Sprite noch eine Form, und nur diese können morphen.</translation>
    </message>
    <message>
        <source>A sprite morphs to an “asset”, and a shape to a “path”. “%1” needs “%2”.</source>
        <translation>Ein Sprite morpht zu „asset“, eine Form zu „path“. „%1“ braucht „%2“.</translation>
    </message>
    <message>
        <source>the shape&apos;s next path</source>
        <translation>der nächste Pfad der Form</translation>
    </message>
    <message>
        <source>the alias of the sprite&apos;s next image</source>
        <translation>der Alias des nächsten Bildes für das Sprite</translation>
    </message>
    <message>
        <source>a path such as “M 0,0 L 100,0”</source>
        <translation>ein Pfad wie „M 0,0 L 100,0“</translation>
    </message>
    <message>
        <source>What the timeline and games call this entity.</source>
        <translation>Wie die Zeitleiste und Spiele diese Entität nennen.</translation>
    </message>
    <message>
        <source>The entity that this one moves with.</source>
        <translation>Die Entität, mit der sich diese bewegt.</translation>
    </message>
    <message>
        <source>In metres, relative to the parent.</source>
        <translation>In Metern, relativ zum Elternelement.</translation>
    </message>
    <message>
        <source>In degrees about X, Y and Z, relative to the parent.</source>
        <translation>In Grad um X, Y und Z, relativ zum Elternelement.</translation>
    </message>
    <message>
        <source>Relative to the parent.</source>
        <translation>Relativ zum Elternelement.</translation>
    </message>
    <message>
        <source>A model, or a set that brings its own model.</source>
        <translation>Ein Modell oder ein Set, das sein eigenes Modell mitbringt.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>A set that plays this model&apos;s clips.</source>
        <translation>Ein Set, das die Clips dieses Modells abspielt.</translation>
    </message>
    <message>
        <source>The scene whose entities are placed here.</source>
        <translation>Die Szene, deren Entitäten hier platziert werden.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>What happens to the target.</source>
        <translation>Was mit dem Ziel geschieht.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>When the action starts.</source>
        <translation>Wann die Aktion beginnt.</translation>
    </message>
    <message>
        <source>The entity that the action is for.</source>
        <translation>Die Entität, für die die Aktion gilt.</translation>
    </message>
    <message>
        <source>The clip to play, by its alias in the set.</source>
        <translation>Der abzuspielende Clip, nach seinem Alias im Set.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Start over even if this alias is already playing.</source>
        <translation>Von vorn beginnen, auch wenn dieser Alias schon läuft.</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Synchron</translation>
    </message>
    <message>
        <source>Start at the phase that the previous clip has reached, which keeps feet in step.</source>
        <translation>In der Phase beginnen, die der vorige Clip erreicht hat, damit die Füße im Tritt bleiben.</translation>
    </message>
    <message>
        <source>Where in the playing clip to jump to.</source>
        <translation>An welche Stelle des laufenden Clips gesprungen wird.</translation>
    </message>
    <message>
        <source>The rig clip whose layer the action is for.</source>
        <translation>Der Rig-Clip, für dessen Ebene die Aktion gilt.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Start at once. Otherwise the layer waits on its first frame for the next Layer action.</source>
        <translation>Sofort beginnen. Sonst wartet die Ebene in ihrem ersten Frame auf die nächste Aktion „Ebene“.</translation>
    </message>
    <message>
        <source>a list of bone names</source>
        <translation>eine Liste von Knochennamen</translation>
    </message>
    <message>
        <source>an object that gives an entity&apos;s name for each of the clip&apos;s</source>
        <translation>ein Objekt, das jedem Namen des Clips den einer Entität zuordnet</translation>
    </message>
    <message>
        <source>the alias of a rig clip</source>
        <translation>der Alias eines Rig-Clips</translation>
    </message>
    <message>
        <source>“%1” lacks some bones that the clip keys, which are left out: %2.</source>
        <translation>„%1“ fehlen Knochen, die der Clip animiert. Sie werden ausgelassen: %2.</translation>
    </message>
    <message>
        <source>a rig clip</source>
        <translation>ein Rig-Clip</translation>
    </message>
    <message>
        <source>“%1” plays no clip when the motion starts. Add a Play action, or type a speed.</source>
        <translation>„%1“ spielt zu Beginn der Bewegung keinen Clip ab. Fügen Sie eine Aktion „Abspielen“ hinzu, oder geben Sie ein Tempo ein.</translation>
    </message>
    <message>
        <source>“%1” has no root motion that travels. Turn that on in its set, or type a speed.</source>
        <translation>„%1“ hat keine Root Motion, die sich fortbewegt. Schalten Sie sie im Set ein, oder geben Sie ein Tempo ein.</translation>
    </message>
    <message>
        <source>Of the entity and all that is beneath it.</source>
        <translation>Der Entität und von allem unter ihr.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Absolute M, L, H, V, Q and C, with an optional final Z. Pasted SVG is converted.</source>
        <translation>Absolutes M, L, H, V, Q und C, am Ende wahlweise Z. Eingefügtes SVG wird umgewandelt.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>The colour inside the path. Trimming leaves it whole.</source>
        <translation>Die Farbe innerhalb des Pfads. Trimmen lässt sie ganz.</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>Kontur</translation>
    </message>
    <message>
        <source>The colour of the line along the path.</source>
        <translation>Die Farbe der Linie entlang des Pfads.</translation>
    </message>
    <message>
        <source>Of the stroke, in the shape&apos;s own coordinates.</source>
        <translation>Der Kontur, in den eigenen Koordinaten der Form.</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>Butt stops at the stroke&apos;s end. Round and Square go on for half its width.</source>
        <translation>„Stumpf“ hört am Ende der Kontur auf. „Rund“ und „Eckig“ ragen um ihre halbe Breite hinaus.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>How the stroke turns a corner.</source>
        <translation>Wie die Kontur um eine Ecke läuft.</translation>
    </message>
    <message>
        <source>Where the stroke begins, as a share of the path&apos;s length.</source>
        <translation>Wo die Kontur beginnt, als Anteil der Pfadlänge.</translation>
    </message>
    <message>
        <source>Where the stroke ends, as a share of the path&apos;s length.</source>
        <translation>Wo die Kontur endet, als Anteil der Pfadlänge.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>A name by which later actions can wait for this one.</source>
        <translation>Ein Name, über den spätere Aktionen auf diese warten können.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Later actions can wait for all that share a tag. Put commas between tags.</source>
        <translation>Spätere Aktionen können auf alle mit demselben Tag warten. Trennen Sie Tags mit Kommas.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>What must complete before the action starts.</source>
        <translation>Was abgeschlossen sein muss, bevor die Aktion beginnt.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>How much later the action starts.</source>
        <translation>Wie viel später die Aktion beginnt.</translation>
    </message>
    <message>
        <source>Orient</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Turn the follower along the path.</source>
        <translation>Die Entität entlang des Pfads drehen.</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>How the action goes from its start to its end.</source>
        <translation>Wie die Aktion von ihrem Anfang zu ihrem Ende verläuft.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Another property for the action to change.</source>
        <translation>Eine weitere Eigenschaft, die die Aktion ändert.</translation>
    </message>
    <message>
        <source>What the sprite shows from then on.</source>
        <translation>Was das Sprite von da an zeigt.</translation>
    </message>
    <message>
        <source>How long the tween takes.</source>
        <translation>Wie lange der Tween dauert.</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The tween ends when this completes.</source>
        <translation>Der Tween endet, wenn dies abgeschlossen ist.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Easing</translation>
    </message>
    <message>
        <source>How the tween speeds up and slows down.</source>
        <translation>Wie der Tween beschleunigt und abbremst.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>A stiffer spring is quicker.</source>
        <translation>Eine steifere Feder ist schneller.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>With less, the spring swings for longer.</source>
        <translation>Mit weniger schwingt die Feder länger.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>A heavier load is slower, and swings further.</source>
        <translation>Eine schwerere Last ist langsamer und schwingt weiter aus.</translation>
    </message>
    <message>
        <source>a colour such as “#ffcc88”, or “#ffcc8880” with its opacity</source>
        <translation>eine Farbe wie „#ffcc88“ oder, mit Deckkraft, „#ffcc8880“</translation>
    </message>
    <message>
        <source>a number, or a list of 2 to 4 numbers</source>
        <translation>eine Zahl oder eine Liste von 2 bis 4 Zahlen</translation>
    </message>
    <message>
        <source>a list of names, such as [&quot;intro&quot;]</source>
        <translation>eine Liste von Namen wie [&quot;intro&quot;]</translation>
    </message>
    <message>
        <source>a record in curly brackets, with a timing under each name</source>
        <translation>ein Objekt in geschweiften Klammern mit einem Timing unter jedem Namen</translation>
    </message>
    <message>
        <source>An action starts either “at” a time or “after” something. Remove one.</source>
        <translation>Eine Aktion beginnt entweder zu einer Zeit („at“) oder nach etwas („after“). Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>a record such as {&quot;opacity&quot;: 0}</source>
        <translation>ein Objekt wie {&quot;opacity&quot;: 0}</translation>
    </message>
    <message>
        <source>With its prefabs the scene has %1 entities, but the limit is %2.</source>
        <translation>Mit ihren Prefabs hat die Szene %1 Entitäten, erlaubt sind aber nur %2.</translation>
    </message>
    <message>
        <source>Two entities are called “%1”. Rename one.</source>
        <translation>Zwei Entitäten heißen „%1“. Benennen Sie eine um.</translation>
    </message>
    <message>
        <source>The scene has no entity “%1”. %2</source>
        <translation>Die Szene hat keine Entität „%1“. %2</translation>
    </message>
    <message>
        <source>Names must match exactly.</source>
        <translation>Namen müssen genau übereinstimmen.</translation>
    </message>
    <message>
        <source>The parents form a cycle: %1.</source>
        <translation>Die Elternelemente bilden einen Kreis: %1.</translation>
    </message>
    <message>
        <source>No “layer” action plays “%1” on “%2”, so “%3” has nothing to act on.</source>
        <translation>Keine „layer“-Aktion spielt „%1“ auf „%2“ ab, daher geht „%3“ ins Leere.</translation>
    </message>
    <message>
        <source>“%1” is not a cutout, and only those can speak.</source>
        <translation>„%1“ ist kein Cutout, und nur Cutouts können sprechen.</translation>
    </message>
    <message>
        <source>“%1” has no animation set, so “%2” has nothing to act on. Give it one.</source>
        <translation>„%1“ hat kein Animationsset, daher geht „%2“ ins Leere. Weisen Sie eines zu.</translation>
    </message>
    <message>
        <source>The set of “%1” has no alias “%2”. %3</source>
        <translation>Das Set von „%1“ hat keinen Alias „%2“. %3</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Sprechen</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Morph</source>
        <translation>Morph</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Ablösen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>“%1” of “%2” cannot be set at %3 s, while it follows the motion that starts at %4 s. Wait for that to rest, or replace it with another motion.</source>
        <translation>„%1“ von „%2“ lässt sich bei %3 s nicht setzen, solange es der Bewegung folgt, die bei %4 s beginnt. Warten Sie, bis sie ruht, oder ersetzen Sie sie durch eine andere Bewegung.</translation>
    </message>
    <message>
        <source>“%1” never completes: the “%2” on “%3” at %4 s loops or is held, and nothing ends it.</source>
        <translation>„%1“ wird nie fertig: „%2“ auf „%3“ bei %4 s läuft als Loop oder wird gehalten, und nichts beendet es.</translation>
    </message>
    <message>
        <source>Of the 2D stage; 1920 unless given.</source>
        <translation>Der 2D-Bühne; ohne Angabe 1920.</translation>
    </message>
    <message>
        <source>Of the 2D stage; 1080 unless given.</source>
        <translation>Der 2D-Bühne; ohne Angabe 1080.</translation>
    </message>
    <message>
        <source>Clockwise, relative to the parent.</source>
        <translation>Im Uhrzeigersinn, relativ zum Elternelement.</translation>
    </message>
    <message>
        <source>The cutout character that stands here.</source>
        <translation>Die Cutout-Figur, die hier steht.</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Blinzeln</translation>
    </message>
    <message>
        <source>When the character blinks by itself.</source>
        <translation>Wann die Figur von selbst blinzelt.</translation>
    </message>
    <message>
        <source>The image that is shown here.</source>
        <translation>Das Bild, das hier gezeigt wird.</translation>
    </message>
    <message>
        <source>The point of the image that lies on the position, in fractions from its top left.</source>
        <translation>Der Punkt des Bildes, der auf der Position liegt, in Anteilen ab seiner linken oberen Ecke.</translation>
    </message>
    <message>
        <source>A multiple of the animation&apos;s own pace. Below 0, it plays backward.</source>
        <translation>Ein Vielfaches des eigenen Tempos der Animation. Unter 0 läuft sie rückwärts.</translation>
    </message>
    <message>
        <source>Start over at the end. The animation decides unless this is given.</source>
        <translation>Am Ende von vorn beginnen. Ohne Angabe entscheidet die Animation.</translation>
    </message>
    <message>
        <source>Cuts the play short or lets it run on. It never stretches the animation.</source>
        <translation>Bricht das Abspielen früher ab oder lässt es weiterlaufen. Die Animation wird nie gedehnt.</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Cues</translation>
    </message>
    <message>
        <source>The mouth shapes of the line, as Rhubarb&apos;s JSON or TSV.</source>
        <translation>Die Mundformen des Satzes, als JSON oder TSV von Rhubarb.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>The recording of the line.</source>
        <translation>Die Aufnahme des Satzes.</translation>
    </message>
    <message>
        <source>“x1,y1,x2,y2” with each x from 0 to 1, or one of %1</source>
        <translation>„x1,y1,x2,y2“ mit jedem x von 0 bis 1 oder einer der Werte %1</translation>
    </message>
    <message>
        <source>A timing is either a “%1” or a “%2”. Remove one.</source>
        <translation>Ein Timing ist entweder „%1“ oder „%2“. Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>a duration such as “2.4s”, “300ms” or a number of seconds</source>
        <translation>eine Dauer wie „2.4s“, „300ms“ oder eine Zahl in Sekunden</translation>
    </message>
    <message>
        <source>The spring does not come to rest within %1 s. Give it more damping.</source>
        <translation>Die Feder kommt nicht binnen %1 s zur Ruhe. Geben Sie ihr mehr Dämpfung.</translation>
    </message>
    <message>
        <source>The spring does not come to rest within %1 s. Make it stiffer.</source>
        <translation>Die Feder kommt nicht binnen %1 s zur Ruhe. Machen Sie sie steifer.</translation>
    </message>
    <message>
        <source>A tag must not be empty.</source>
        <translation>Ein Tag darf nicht leer sein.</translation>
    </message>
    <message>
        <source>An id must not be empty, be “*”, or start with “#”.</source>
        <translation>Eine ID darf weder leer noch „*“ sein und nicht mit „#“ beginnen.</translation>
    </message>
    <message>
        <source>Two actions have the id “%1”. Rename one.</source>
        <translation>Zwei Aktionen haben die ID „%1“. Ändern Sie eine.</translation>
    </message>
    <message>
        <source>No action that is written earlier matches “%1”. %2</source>
        <translation>Keine Aktion, die weiter oben steht, passt zu „%1“. %2</translation>
    </message>
    <message>
        <source>It is not a model, a library or a rig clip.</source>
        <translation>Die Datei ist weder ein Modell noch eine Bibliothek noch ein Rig-Clip.</translation>
    </message>
    <message>
        <source>A library cannot take clips from itself.</source>
        <translation>Eine Bibliothek kann keine Clips von sich selbst übernehmen.</translation>
    </message>
    <message>
        <source>It has no clip.</source>
        <translation>Die Datei hat keinen Clip.</translation>
    </message>
    <message>
        <source>A set holds %1 clips at most.</source>
        <translation>Ein Set fasst höchstens %1 Clips.</translation>
    </message>
    <message>
        <source>The set needs a model that can be read first.</source>
        <translation>Das Set braucht zuerst ein lesbares Modell.</translation>
    </message>
    <message>
        <source>The source of “%1” is not in the model. Choose one that is.</source>
        <translation>Die Quelle von „%1“ ist nicht im Modell. Wählen Sie eine vorhandene.</translation>
    </message>
    <message>
        <source>There is no clip to add.</source>
        <translation>Es gibt keinen Clip zum Hinzufügen.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be written to.</source>
        <translation>In den Ordner „%1“ kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Same motion, similar name</source>
        <translation>Gleiche Bewegung, ähnlicher Name</translation>
    </message>
    <message>
        <source>Same motion</source>
        <translation>Gleiche Bewegung</translation>
    </message>
    <message>
        <source>Similar motion and name</source>
        <translation>Bewegung und Name ähnlich</translation>
    </message>
    <message>
        <source>Similar motion</source>
        <translation>Ähnliche Bewegung</translation>
    </message>
    <message>
        <source>Similar name</source>
        <translation>Ähnlicher Name</translation>
    </message>
    <message>
        <source>Nothing like it was found</source>
        <translation>Nichts Ähnliches gefunden</translation>
    </message>
    <message>
        <source>Two files cannot both be saved as “%1”.</source>
        <translation>Zwei Dateien können nicht beide als „%1“ gespeichert werden.</translation>
    </message>
    <message>
        <source>“%1” is the name of a model, and Playset never writes over one.</source>
        <translation>„%1“ ist der Name eines Modells, und Playset überschreibt nie eines.</translation>
    </message>
    <message>
        <source>“%1” is part of a model, and Playset never writes over one.</source>
        <translation>„%1“ gehört zu einem Modell, und Playset überschreibt nie eines.</translation>
    </message>
    <message>
        <source>“%1” is a drawing, cue file or sound that is in use.</source>
        <translation>„%1“ ist eine Zeichnung, Cue-Datei oder Tondatei, die verwendet wird.</translation>
    </message>
    <message>
        <source>“%1” uses an untitled file, which must be saved with it.</source>
        <translation>„%1“ verwendet eine unbenannte Datei, die mitgespeichert werden muss.</translation>
    </message>
    <message>
        <source>An entity&apos;s name must not be empty.</source>
        <translation>Der Name einer Entität darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Another entity is already called “%1”.</source>
        <translation>Eine andere Entität heißt schon „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not a prefab whose scene could be read.</source>
        <translation>„%1“ ist kein Prefab, dessen Szene sich lesen ließ.</translation>
    </message>
    <message>
        <source>Only a file of its own can be embedded, and only in another file.</source>
        <translation>Nur eine eigene Datei lässt sich einbetten, und nur in eine andere Datei.</translation>
    </message>
    <message>
        <source>A cutout stays beside its art. It cannot be embedded, or embed anything.</source>
        <translation>Ein Cutout bleibt bei seinen Grafiken. Es lässt sich nicht einbetten und bettet selbst nichts ein.</translation>
    </message>
    <message>
        <source>The format of an open file cannot change. It must stay “%1”.</source>
        <translation>Das Format einer geöffneten Datei kann sich nicht ändern. Es muss „%1“ bleiben.</translation>
    </message>
    <message>
        <source>An asset&apos;s alias must not be empty.</source>
        <translation>Der Alias eines Assets darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Another asset is already called “%1”.</source>
        <translation>Ein anderes Asset heißt schon „%1“.</translation>
    </message>
    <message>
        <source>“%1” cannot be removed while it is in use, by %2.</source>
        <translation>„%1“ lässt sich nicht entfernen, solange es verwendet wird, und zwar von %2.</translation>
    </message>
    <message>
        <source>its pixels are damaged or cut short</source>
        <translation>Die Pixel sind beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>Der Arbeitsspeicher reicht nicht</translation>
    </message>
    <message>
        <source>Rendering without a window needs EGL and a driver for it, such as Mesa.</source>
        <translation>Rendern ohne Fenster braucht EGL und einen Treiber dafür, etwa Mesa.</translation>
    </message>
    <message>
        <source>No graphics driver offers OpenGL 3.3 without a window.</source>
        <translation>Kein Grafiktreiber bietet OpenGL 3.3 ohne Fenster an.</translation>
    </message>
    <message>
        <source>The graphics driver stopped responding.</source>
        <translation>Der Grafiktreiber antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels cannot be rendered: each side must be from 1 to %3.</source>
        <translation>Ein Bild mit %1 × %2 Pixeln lässt sich nicht rendern: Jede Seite muss zwischen 1 und %3 liegen.</translation>
    </message>
    <message>
        <source>There is not enough memory to render a picture of %1 × %2 pixels.</source>
        <translation>Der Arbeitsspeicher reicht nicht, um ein Bild mit %1 × %2 Pixeln zu rendern.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodieren</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Bildausschnitt</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>Rendern</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in %1.</source>
        <translation>Der Dateiname muss auf %1 enden.</translation>
    </message>
    <message>
        <source>The file&apos;s name needs a place for the number, as in f%04d.png.</source>
        <translation>Der Dateiname braucht einen Platz für die Nummer, wie in f%04d.png.</translation>
    </message>
    <message>
        <source>There is not enough memory for pictures of this size.</source>
        <translation>Der Arbeitsspeicher reicht nicht für Bilder dieser Größe.</translation>
    </message>
    <message>
        <source>The width and the height must be from 1 to %1.</source>
        <translation>Breite und Höhe müssen zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>The frame rate must be from 0.01 to %1, not %2.</source>
        <translation>Die Bildrate muss zwischen 0.01 und %1 liegen, nicht bei %2.</translation>
    </message>
    <message>
        <source>A range starts at 0 or later, not at %1 s.</source>
        <translation>Ein Bereich beginnt bei 0 oder später, nicht bei %1 s.</translation>
    </message>
    <message>
        <source>The range ends at %1 s, before its start at %2 s.</source>
        <translation>Der Bereich endet bei %1 s, vor seinem Anfang bei %2 s.</translation>
    </message>
    <message>
        <source>There can be 4, 8 or 16 directions.</source>
        <translation>Möglich sind 4, 8 oder 16 Richtungen.</translation>
    </message>
    <message>
        <source>Only a sprite sheet can hold several directions.</source>
        <translation>Nur ein Spritesheet kann mehrere Richtungen enthalten.</translation>
    </message>
    <message>
        <source>The pitch must be from -90 to 90 degrees.</source>
        <translation>Die Neigung muss zwischen -90 und 90 Grad liegen.</translation>
    </message>
    <message>
        <source>An MP4 cannot be transparent. A WebM can.</source>
        <translation>Ein MP4 kann nicht transparent sein, ein WebM schon.</translation>
    </message>
    <message>
        <source>The background can be clear or have a colour, but not both.</source>
        <translation>Der Hintergrund kann transparent oder farbig sein, aber nicht beides.</translation>
    </message>
    <message>
        <source>A GIF plays %1 frames a second at most, so it gets that many.</source>
        <translation>Ein GIF spielt höchstens %1 Frames pro Sekunde ab und erhält daher so viele.</translation>
    </message>
    <message>
        <source>The sides of an MP4 are even, so it gets %1 × %2 pixels.</source>
        <translation>Die Seitenlängen eines MP4 sind gerade, daher erhält es %1 × %2 Pixel.</translation>
    </message>
    <message>
        <source>One picture (PNG)</source>
        <translation>Ein Bild (PNG)</translation>
    </message>
    <message>
        <source>Numbered frames (PNG)</source>
        <translation>Nummerierte Frames (PNG)</translation>
    </message>
    <message>
        <source>Sprite sheet and atlas</source>
        <translation>Spritesheet und Atlas</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>WebM-Video</translation>
    </message>
    <message>
        <source>There is not enough memory for the sprite sheet.</source>
        <translation>Der Arbeitsspeicher reicht nicht für das Spritesheet.</translation>
    </message>
    <message>
        <source>%1 frames of %2 × %3 pixels do not fit a sheet, whose sides have %4 pixels at most. Make them smaller or fewer.</source>
        <translation>%1 Frames mit %2 × %3 Pixeln passen nicht in ein Spritesheet, dessen Seiten höchstens %4 Pixel haben. Wählen Sie kleinere oder weniger.</translation>
    </message>
    <message>
        <source>Only a model, a library, a set or a rig clip can be seen from several directions.</source>
        <translation>Nur ein Modell, eine Bibliothek, ein Set oder ein Rig-Clip lässt sich aus mehreren Richtungen zeigen.</translation>
    </message>
    <message>
        <source>The range starts at %1 s, but everything is over at %2 s.</source>
        <translation>Der Bereich beginnt bei %1 s, aber bei %2 s ist alles vorbei.</translation>
    </message>
    <message>
        <source>The range has more than %1 frames.</source>
        <translation>Der Bereich hat mehr als %1 Frames.</translation>
    </message>
    <message>
        <source>The video&apos;s sound could not be written: %1.</source>
        <translation>Der Ton des Videos konnte nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg konnte das Video nicht erstellen: %1</translation>
    </message>
    <message>
        <source>Video needs the program ffmpeg, which is not on the PATH. Install it, with “sudo apt install ffmpeg” on Debian or Ubuntu. PNG, sprite sheets and GIF work without it.</source>
        <translation>Video braucht das Programm ffmpeg, das nicht im PATH liegt. Installieren Sie es, unter Debian oder Ubuntu mit „sudo apt install ffmpeg“. PNG, Spritesheets und GIF gehen auch ohne.</translation>
    </message>
    <message>
        <source>OpenGL could not be started.</source>
        <translation>OpenGL konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, but the graphics driver offers only %1.</source>
        <translation>OpenGL 3.3 ist nötig, der Grafiktreiber bietet aber nur %1.</translation>
    </message>
    <message>
        <source>The graphics driver (%1) cannot run OpenGL 3.3 shaders.</source>
        <translation>Der Grafiktreiber (%1) kann keine Shader für OpenGL 3.3 ausführen.</translation>
    </message>
    <message>
        <source>Its format chunk is too short.</source>
        <translation>Sein Format-Chunk ist zu kurz.</translation>
    </message>
    <message>
        <source>It is compressed, with the format tag %1. Save it as PCM.</source>
        <translation>Er ist komprimiert, mit dem Format-Tag %1. Speichern Sie ihn als PCM.</translation>
    </message>
    <message>
        <source>Its samples have %1 bits. PCM can have 8 to 32, and floats 32 or 64.</source>
        <translation>Seine Samples haben %1 Bit. PCM kann 8 bis 32 haben, Gleitkomma 32 oder 64.</translation>
    </message>
    <message>
        <source>It has no channels.</source>
        <translation>Er hat keine Kanäle.</translation>
    </message>
    <message>
        <source>Its sample rate is %1 Hz, which must be from 1 to 768000.</source>
        <translation>Seine Abtastrate ist %1 Hz, muss aber zwischen 1 und 768000 liegen.</translation>
    </message>
    <message>
        <source>It is not a WAV file.</source>
        <translation>Er ist keine WAV-Datei.</translation>
    </message>
    <message>
        <source>It is cut short: %1 of its %2 bytes of sound are there.</source>
        <translation>Er ist abgeschnitten: %1 seiner %2 Byte Ton sind vorhanden.</translation>
    </message>
    <message>
        <source>It has no “%1” chunk.</source>
        <translation>Er hat keinen „%1“-Chunk.</translation>
    </message>
    <message>
        <source>The sound “%1” cannot be used. %2</source>
        <translation>Der Ton „%1“ lässt sich nicht verwenden. %2</translation>
    </message>
    <message>
        <source>The drawing “%1” is shown without “%2”: %3.</source>
        <translation>Die Zeichnung „%1“ wird ohne „%2“ gezeigt: %3.</translation>
    </message>
    <message>
        <source>it has more than %1 links, or they lead more than %2 deep</source>
        <translation>Sie hat mehr als %1 Verweise, oder diese führen tiefer als %2 Ebenen</translation>
    </message>
    <message>
        <source>Playset never fetches a URL</source>
        <translation>Playset ruft nie eine URL ab</translation>
    </message>
    <message>
        <source>it lies outside the folder “%1”</source>
        <translation>Die Datei liegt außerhalb des Ordners „%1“</translation>
    </message>
    <message>
        <source>it is missing, or cannot be read</source>
        <translation>Die Datei fehlt oder ist nicht lesbar</translation>
    </message>
    <message>
        <source>its images take more than %1 MiB</source>
        <translation>Ihre Bilder belegen mehr als %1 MiB</translation>
    </message>
    <message>
        <source>it holds an image of %1 × %2 pixels, but a side may have %3 at most</source>
        <translation>Sie enthält ein Bild mit %1 × %2 Pixeln, eine Seite darf aber höchstens %3 haben</translation>
    </message>
    <message>
        <source>it is not an SVG, PNG, JPEG or WebP image</source>
        <translation>Die Datei ist kein SVG-, PNG-, JPEG- oder WebP-Bild</translation>
    </message>
    <message>
        <source>The drawing “%1” cannot be shown: %2.</source>
        <translation>Die Zeichnung „%1“ lässt sich nicht anzeigen: %2.</translation>
    </message>
    <message>
        <source>its elements are nested more than %1 deep</source>
        <translation>Ihre Elemente sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>The open set whose clip runs beneath this one.</source>
        <translation>Das geöffnete Set, dessen Clip unter diesem läuft.</translation>
    </message>
    <message>
        <source>Beneath</source>
        <translation>Darunter</translation>
    </message>
    <message>
        <source>The alias that runs beneath this clip.</source>
        <translation>Der Alias, der unter diesem Clip läuft.</translation>
    </message>
    <message>
        <source>Skins</source>
        <translation>Skins</translation>
    </message>
    <message>
        <source>How many there are on each side of the playhead.</source>
        <translation>Wie viele es auf jeder Seite des Abspielkopfs gibt.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>How far apart the onion skins are.</source>
        <translation>Wie weit die Onion Skins auseinanderliegen.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>A name that the clip uses, and that nothing answers to. Its keys are kept.</source>
        <translation>Ein Name, den der Clip verwendet und zu dem nichts passt. Seine Keys bleiben erhalten.</translation>
    </message>
    <message>
        <source>Relink to</source>
        <translation>Verknüpfen mit</translation>
    </message>
    <message>
        <source>What is to take over that name&apos;s keys. The likeliest come first.</source>
        <translation>Was die Keys dieses Namens übernehmen soll. Das Wahrscheinlichste steht oben.</translation>
    </message>
    <message>
        <source>In metres, relative to the parent, at this frame.</source>
        <translation>In Metern, relativ zum Elternelement, in diesem Frame.</translation>
    </message>
    <message>
        <source>In degrees, relative to the parent, at this frame. They may go past a whole turn.</source>
        <translation>In Grad, relativ zum Elternelement, in diesem Frame. Mehr als eine volle Drehung ist möglich.</translation>
    </message>
    <message>
        <source>Relative to the parent, at this frame.</source>
        <translation>Relativ zum Elternelement, in diesem Frame.</translation>
    </message>
    <message>
        <source>Keyed as</source>
        <translation>Keys als</translation>
    </message>
    <message>
        <source>Converts the rotation&apos;s keys. Euler angles have a curve for each axis; quaternions always turn the short way.</source>
        <translation>Wandelt die Keys der Rotation um. Euler-Winkel haben eine Kurve pro Achse; Quaternionen drehen immer auf dem kurzen Weg.</translation>
    </message>
    <message>
        <source>Drag left to move the pose toward the previous key, and right toward the next.</source>
        <translation>Nach links ziehen nähert die Pose dem vorigen Key an, nach rechts dem nächsten.</translation>
    </message>
    <message>
        <source>What the animation adds to the bone&apos;s rest at this frame.</source>
        <translation>Was die Animation in diesem Frame zur Ruhelage des Knochens addiert.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Bewegt</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>How long one breath takes.</source>
        <translation>Wie lange ein Atemzug dauert.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>How far the torso rises and falls.</source>
        <translation>Wie weit sich der Rumpf hebt und senkt.</translation>
    </message>
    <message>
        <source>Head tilt</source>
        <translation>Kopfneigung</translation>
    </message>
    <message>
        <source>In degrees, each way.</source>
        <translation>In Grad, zu jeder Seite.</translation>
    </message>
    <message>
        <source>Weight shift</source>
        <translation>Verlagern</translation>
    </message>
    <message>
        <source>Sway slowly from side to side.</source>
        <translation>Langsam von Seite zu Seite schwanken.</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Schwanken</translation>
    </message>
    <message>
        <source>How far the torso goes to each side.</source>
        <translation>Wie weit der Rumpf zu jeder Seite geht.</translation>
    </message>
    <message>
        <source>Sway time</source>
        <translation>Schwankdauer</translation>
    </message>
    <message>
        <source>Seconds for one sway. It gives way a little, so that the loop closes.</source>
        <translation>Sekunden für ein Schwanken. Der Wert gibt etwas nach, damit sich der Loop schließt.</translation>
    </message>
    <message>
        <source>Closed for</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Seconds for which the eyes stay shut.</source>
        <translation>Sekunden, in denen die Augen geschlossen bleiben.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Seconds for the whole blink, with the closure in its middle.</source>
        <translation>Sekunden für das ganze Blinzeln, mit dem Lidschluss in der Mitte.</translation>
    </message>
    <message>
        <source>Each side</source>
        <translation>Pro Seite</translation>
    </message>
    <message>
        <source>How many poses show before and after the playhead.</source>
        <translation>Wie viele Posen vor und nach dem Abspielkopf zu sehen sind.</translation>
    </message>
    <message>
        <source>The frames between them.</source>
        <translation>Die Frames dazwischen.</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2</source>
        <translation>„%1“ konnte nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>What tracks and swap sets call this drawing.</source>
        <translation>Wie Spuren und Wechselsets diese Zeichnung nennen.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>What lip-sync, blinks and games ask this set for.</source>
        <translation>Wonach Lippensync, Blinzeln und Spiele dieses Set fragen.</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>The attachment that the key stands for.</source>
        <translation>Das Attachment, für das der Schlüssel steht.</translation>
    </message>
    <message>
        <source>“Rest rotation” is off for this character, so its bones cannot be turned or scaled at rest.</source>
        <translation>„Ruherotation“ ist für diese Figur aus, daher lassen sich ihre Knochen in Ruhe weder drehen noch skalieren.</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>In Ruhe</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>Boxbreite</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>Boxhöhe</translation>
    </message>
    <message>
        <source>Own origin</source>
        <translation>Eigener Ursprung</translation>
    </message>
    <message>
        <source>With flat nesting, a slot is painted just after the one that it lies on. Set the character&apos;s Nesting to “Along the bones”.</source>
        <translation>Bei flacher Hierarchie wird ein Slot direkt nach dem gezeichnet, auf dem er liegt. Setzen Sie die Hierarchie der Figur auf „Nach Knochen“.</translation>
    </message>
    <message>
        <source>There is no clip “%1”. %2</source>
        <translation>Es gibt keinen Clip „%1“. %2</translation>
    </message>
    <message>
        <source>three.js</source>
        <translation>three.js</translation>
    </message>
    <message>
        <source>Godot 4</source>
        <translation>Godot 4</translation>
    </message>
    <message>
        <source>Unity</source>
        <translation>Unity</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>The file whose bones are listed. Files with the same skeleton share one map.</source>
        <translation>Die Datei, deren Knochen aufgelistet sind. Dateien mit demselben Skelett teilen sich eine Zuordnung.</translation>
    </message>
    <message>
        <source>Fingers</source>
        <translation>Finger</translation>
    </message>
    <message>
        <source>List the fingers&apos; bones too.</source>
        <translation>Auch die Knochen der Finger auflisten.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Mit Quelle</translation>
    </message>
    <message>
        <source>Play the source beside the retargeted clip.</source>
        <translation>Die Quelle neben dem übertragenen Clip abspielen.</translation>
    </message>
    <message>
        <source>The entity that the clip moves under this name.</source>
        <translation>Die Entität, die der Clip unter diesem Namen bewegt.</translation>
    </message>
    <message>
        <source>The selected points, in the path&apos;s own coordinates.</source>
        <translation>Die ausgewählten Punkte, in den eigenen Koordinaten des Pfads.</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>The handle of the segment that arrives.</source>
        <translation>Der Griff des ankommenden Segments.</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>The handle of the segment that leaves.</source>
        <translation>Der Griff des abgehenden Segments.</translation>
    </message>
    <message>
        <source>In pixels from the parent, or from the stage&apos;s top left. Y is down.</source>
        <translation>In Pixeln ab dem Elternelement oder der linken oberen Ecke der Bühne. Y zeigt nach unten.</translation>
    </message>
    <message>
        <source>Relative to the parent. Below 0, it mirrors.</source>
        <translation>Relativ zum Elternelement. Unter 0 wird gespiegelt.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Which of the cutout&apos;s animations plays.</source>
        <translation>Welche Animation des Cutouts läuft.</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Befristet</translation>
    </message>
    <message>
        <source>Give the play a duration of its own.</source>
        <translation>Dem Abspielen eine eigene Dauer geben.</translation>
    </message>
    <message>
        <source>The mean speed along the path. Typing one sets the duration.</source>
        <translation>Das mittlere Tempo entlang des Pfads. Eine Eingabe setzt die Dauer.</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>Griffe</translation>
    </message>
    <message>
        <source>x1, y1, x2, y2, as in CSS&apos;s cubic-bezier().</source>
        <translation>x1, y1, x2, y2, wie bei cubic-bezier() in CSS. Bei Dezimalkommas trennen Semikolons die Zahlen.</translation>
    </message>
    <message>
        <source>Glide to a Stop</source>
        <translation>Ausgleiten</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Flitzen</translation>
    </message>
    <message>
        <source>Anticipate</source>
        <translation>Ausholen</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>Überschwingen</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>The value that the action arrives at.</source>
        <translation>Der Wert, bei dem die Aktion ankommt.</translation>
    </message>
    <message>
        <source>The clip that plays first.</source>
        <translation>Der Clip, der zuerst läuft.</translation>
    </message>
    <message>
        <source>The clip that fades in, over its own blend.</source>
        <translation>Der Clip, der über seine eigene Blende eingeblendet wird.</translation>
    </message>
    <message>
        <source>The Source page has a draft that is not applied, and so is not saved.</source>
        <translation>Der Quelltext hat einen Entwurf, der nicht angewendet ist und daher nicht gespeichert wird.</translation>
    </message>
    <message>
        <source>It holds no mouth cues.</source>
        <translation>Sie enthält keine Mund-Cues.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Bei %1: %2</translation>
    </message>
    <message>
        <source>The line in the character&apos;s metadata, “%1”, cannot be used. %2</source>
        <translation>Der Satz in den Metadaten der Figur, „%1“, lässt sich nicht verwenden. %2</translation>
    </message>
    <message>
        <source>A line is kept in the character&apos;s “metadata”, which must be an object for that.</source>
        <translation>Ein Satz wird in „metadata“ der Figur abgelegt, das dafür ein Objekt sein muss.</translation>
    </message>
    <message>
        <source>The cue file “%1” cannot be used. %2</source>
        <translation>Die Cue-Datei „%1“ lässt sich nicht verwenden. %2</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Mund</translation>
    </message>
    <message>
        <source>The shape that shows from this cue until the next.</source>
        <translation>Die Form, die von diesem Cue bis zum nächsten zu sehen ist.</translation>
    </message>
    <message>
        <source>Of the earliest selected cue. The others move with it.</source>
        <translation>Des frühesten ausgewählten Cues. Die anderen wandern mit.</translation>
    </message>
    <message>
        <source>Of the earliest selected key. The others move with it.</source>
        <translation>Des frühesten ausgewählten Keys. Die anderen wandern mit.</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>How each selected key goes over into the next.</source>
        <translation>Wie jeder ausgewählte Key in den nächsten übergeht.</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>Das Bild konnte nicht kodiert werden.</translation>
    </message>
    <message>
        <source>No clip gets a loop suffix, since only an animation set says which ones loop.</source>
        <translation>Kein Clip erhält ein Loop-Suffix, denn nur ein Animationsset legt fest, welche als Loop laufen.</translation>
    </message>
    <message>
        <source>Only a scene can be given a length, so the clips are exported whole.</source>
        <translation>Nur eine Szene kann eine Länge erhalten, daher werden die Clips ganz exportiert.</translation>
    </message>
    <message>
        <source>The field “%1” is unknown here, and is left out. %2</source>
        <translation>Das Feld „%1“ ist hier unbekannt und wird ausgelassen. %2</translation>
    </message>
    <message>
        <source>The bone&apos;s scale at this frame. 1 is the size that it is drawn at.</source>
        <translation>Die Skalierung des Knochens in diesem Frame. 1 ist die Größe, in der er gezeichnet ist.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>The middle of the whole path. Changing it moves the path.</source>
        <translation>Die Mitte des ganzen Pfads. Eine Änderung verschiebt den Pfad.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The longer side of the whole path. Changing it scales the path.</source>
        <translation>Die längere Seite des ganzen Pfads. Eine Änderung skaliert den Pfad.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Of the selected key, as the curve editor plots it.</source>
        <translation>Des ausgewählten Keys, wie ihn der Kurveneditor darstellt.</translation>
    </message>
    <message>
        <source>From the parent, rightward and downward.</source>
        <translation>Vom Elternelement aus, nach rechts und nach unten.</translation>
    </message>
    <message>
        <source>The width and height at rest, as factors.</source>
        <translation>Breite und Höhe in Ruhe, als Faktoren.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>From the bone to the anchor, rightward and downward.</source>
        <translation>Vom Knochen zum Anker, nach rechts und nach unten.</translation>
    </message>
    <message>
        <source>Turn by</source>
        <translation>Drehen um</translation>
    </message>
    <message>
        <source>Turns the selected points about their middle, or with none the whole path.</source>
        <translation>Dreht die ausgewählten Punkte um ihre Mitte, ohne Auswahl den ganzen Pfad.</translation>
    </message>
    <message>
        <source>%1, “%2”</source>
        <translation>%1, „%2“</translation>
    </message>
    <message>
        <source>“%1” comes from a newer Playset, and is not replaced. Choose another name.</source>
        <translation>„%1“ stammt aus einem neueren Playset und wird nicht ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>“%1” holds a character, cues or other work, and is not replaced. Choose another name.</source>
        <translation>„%1“ enthält eine Figur, Cues oder andere Arbeit und wird nicht ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Scale by</source>
        <translation>Skalieren um</translation>
    </message>
    <message>
        <source>Scales the selected points about their middle.</source>
        <translation>Skaliert die ausgewählten Punkte um ihre Mitte.</translation>
    </message>
    <message>
        <source>This is not valid %1 at line %2, column %3: %4.</source>
        <translation>Ungültiges %1 in Zeile %2, Spalte %3: %4.</translation>
    </message>
    <message>
        <source>a time in seconds and a shape, A to H or X, belong here, not %1</source>
        <translation>Hierher gehören eine Zeit in Sekunden und eine Mundform, A bis H oder X, nicht %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>translation, rotation, scale or weights</source>
        <translation>translation, rotation, scale oder weights</translation>
    </message>
    <message>
        <source>10497, 33071 or 33648</source>
        <translation>10497, 33071 oder 33648</translation>
    </message>
    <message>
        <source>OPAQUE, MASK or BLEND</source>
        <translation>OPAQUE, MASK oder BLEND</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>a frame needs a number for each of the %1 channels, but this one has %2</source>
        <translation>Ein Frame braucht eine Zahl für jeden der %1 Kanäle, dieser hat aber %2</translation>
    </message>
    <message>
        <source>the file ends before all its elements are closed, and may be cut short</source>
        <translation>Die Datei endet, bevor alle Elemente geschlossen sind, und ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>the XML is broken (%1)</source>
        <translation>Das XML ist fehlerhaft (%1)</translation>
    </message>
    <message>
        <source>a number or text in quotes</source>
        <translation>eine Zahl oder Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a comma</source>
        <translation>ein Komma</translation>
    </message>
    <message>
        <source>a name with a colon</source>
        <translation>ein Name mit Doppelpunkt</translation>
    </message>
    <message>
        <source>%1 belongs here, not “%2”</source>
        <translation>Hierher gehört %1, nicht „%2“</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>this brace closes none that is open</source>
        <translation>Zu dieser geschweiften Klammer gibt es keine öffnende</translation>
    </message>
    <message>
        <source>the file ends where %1 belongs, and may be cut short</source>
        <translation>Die Datei endet, wo %1 hingehört, und ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>the file ends before the brace of line %1 is closed, and may be cut short</source>
        <translation>Die Datei endet, bevor die geschweifte Klammer aus Zeile %1 geschlossen ist, und ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>an object or “}”</source>
        <translation>ein Objekt oder „}“</translation>
    </message>
    <message>
        <source>a semicolon or a comma</source>
        <translation>ein Semikolon oder ein Komma</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>eine Zahl über 0</translation>
    </message>
    <message>
        <source>The texture “%1” is past a limit. %2</source>
        <translation>Die Textur „%1“ überschreitet eine Grenze. %2</translation>
    </message>
    <message>
        <source>its XML is broken at line %1, column %2 (%3)</source>
        <translation>Ihr XML ist in Zeile %1, Spalte %2 fehlerhaft (%3)</translation>
    </message>
    <message>
        <source>%1 The file was read, but a part may be missing.</source>
        <translation>%1 Die Datei wurde gelesen, aber vielleicht fehlt ein Teil.</translation>
    </message>
    <message>
        <source>this element has too few numbers: %1 in place of %2</source>
        <translation>Dieses Element hat zu wenige Zahlen: %1 statt %2</translation>
    </message>
    <message>
        <source>a channel such as “Xposition” or “Zrotation”</source>
        <translation>ein Kanal wie „Xposition“ oder „Zrotation“</translation>
    </message>
    <message>
        <source>“OFFSET”, “CHANNELS”, “JOINT”, “End Site” or “}”</source>
        <translation>„OFFSET“, „CHANNELS“, „JOINT“, „End Site“ oder „}“</translation>
    </message>
    <message>
        <source>A drawing, a sound or a cue file is not opened by itself, but with the scene or cutout that uses it.</source>
        <translation>Eine Zeichnung, ein Ton oder eine Cue-Datei wird nicht einzeln geöffnet, sondern mit der Szene oder dem Cutout, worin sie verwendet wird.</translation>
    </message>
    <message>
        <source>The file is glTF version %1, which is newer than version 2.0, the one that is read.</source>
        <translation>Die Datei hat die glTF-Version %1. Gelesen wird nur die ältere Version 2.0.</translation>
    </message>
    <message>
        <source>a whole number from 0 to 6</source>
        <translation>eine ganze Zahl von 0 bis 6</translation>
    </message>
    <message>
        <source>X_UP, Y_UP or Z_UP</source>
        <translation>X_UP, Y_UP oder Z_UP</translation>
    </message>
    <message>
        <source>The drawing “%1” is broken at line %2, column %3: a value between two straight quotes belongs here.</source>
        <translation>Die Zeichnung „%1“ ist in Zeile %2, Spalte %3 fehlerhaft: Hierher gehört ein Wert zwischen zwei geraden Anführungszeichen.</translation>
    </message>
    <message>
        <source>9728, 9729, or 9984 to 9987</source>
        <translation>9728, 9729 oder 9984 bis 9987</translation>
    </message>
</context>
<context>
    <name>playset::CurveSheet</name>
    <message>
        <source>Move Keys</source>
        <translation>Keys verschieben</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>A sine has no keys. Shape it in Curves</source>
        <translation>Ein Sinus hat keine Keys. Formen Sie ihn unter „Kurven“</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>Key hinzufügen</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>Keys skalieren</translation>
    </message>
    <message>
        <source>Reverse Keys</source>
        <translation>Keys umkehren</translation>
    </message>
    <message>
        <source>Frames to insert after frame %1:</source>
        <translation>Nach Frame %1 einzufügende Frames:</translation>
    </message>
    <message>
        <source>Frames to remove from frame %1 on:</source>
        <translation>Ab Frame %1 zu entfernende Frames:</translation>
    </message>
    <message>
        <source>Insert Time</source>
        <translation>Zeit einfügen</translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation>Zeit entfernen</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>Tangenten</translation>
    </message>
    <message numerus="yes">
        <source>%n key(s)</source>
        <translation>
            <numerusform>%n Key</numerusform>
            <numerusform>%n Keys</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>playset::CurveView</name>
    <message>
        <source>Move Tangent</source>
        <translation>Tangente verschieben</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Drag keys and their tangents. The wheel zooms time, and with Ctrl, values.</source>
        <translation>Ziehen Sie Keys und ihre Tangenten. Das Mausrad zoomt die Zeit, mit Strg die Werte.</translation>
    </message>
    <message>
        <source>Curves are edited in a clip&apos;s tab. Right-click a character and choose New Clip.</source>
        <translation>Kurven werden im Tab eines Clips bearbeitet. Wählen Sie per Rechtsklick auf eine Figur „Neuer Clip“.</translation>
    </message>
    <message>
        <source>Select a bone that has keys to see its curves.</source>
        <translation>Wählen Sie einen Knochen mit Keys aus, um seine Kurven zu sehen.</translation>
    </message>
    <message>
        <source>↕ amplitude %1</source>
        <translation>↕ Amplitude %1</translation>
    </message>
    <message>
        <source>↔ phase %1</source>
        <translation>↔ Phase %1</translation>
    </message>
    <message>
        <source>↔ period %1</source>
        <translation>↔ Periode %1</translation>
    </message>
</context>
<context>
    <name>playset::CutDialog</name>
    <message>
        <source>Cut Into Clips</source>
        <translation>In Clips schneiden</translation>
    </message>
    <message>
        <source>Paste a list for “%1”, with a name and two frames on each line. Without a list, drag ranges in the timeline&apos;s Cuts row.</source>
        <translation>Fügen Sie eine Liste für „%1“ ein, mit einem Namen und zwei Frames pro Zeile. Ohne Liste ziehen Sie Bereiche in der Zeile „Schnitte“ der Zeitleiste auf.</translation>
    </message>
    <message>
        <source>Names and frames</source>
        <translation>Namen und Frames</translation>
    </message>
    <message>
        <source>walk 0 30</source>
        <translation>walk 0 30</translation>
    </message>
    <message>
        <source>New clips</source>
        <translation>Neue Clips</translation>
    </message>
    <message>
        <source>The clips appear here as you type.</source>
        <translation>Die Clips erscheinen hier beim Tippen.</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
    <message>
        <source>The rate that the list counts in.</source>
        <translation>Die Bildrate, in der die Liste zählt.</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Erster Frame</translation>
    </message>
    <message>
        <source>What the list calls the take&apos;s first frame, often 0 or 1.</source>
        <translation>Wie die Liste den ersten Frame des Takes nennt, oft 0 oder 1.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Schneiden</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>The take has frames %1 to %2.</source>
        <translation>Der Take hat die Frames %1 bis %2.</translation>
    </message>
</context>
<context>
    <name>playset::CutoutFlow</name>
    <message>
        <source>Choose a Folder for the New Cutout</source>
        <translation>Ordner für das neue Cutout wählen</translation>
    </message>
    <message>
        <source>The new character is in %1.</source>
        <translation>Die neue Figur liegt in %1.</translation>
    </message>
</context>
<context>
    <name>playset::CutoutInspector</name>
    <message>
        <source>Pose of “%1”</source>
        <translation>Pose von „%1“</translation>
    </message>
    <message>
        <source>This bone draws nothing, so there is nothing to move. Give it art in Setup mode.</source>
        <translation>Dieser Knochen zeichnet nichts, also gibt es nichts zu bewegen. Geben Sie ihm im Setup-Modus eine Grafik.</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>Attachment</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>Attachments</translation>
    </message>
    <message>
        <source>Click to show this drawing from the playhead on.</source>
        <translation>Ein Klick zeigt diese Zeichnung ab dem Abspielkopf.</translation>
    </message>
    <message>
        <source>Swap Attachment</source>
        <translation>Attachment wechseln</translation>
    </message>
    <message>
        <source>To move this slot too, give it a bone in Setup mode.</source>
        <translation>Um auch diesen Slot zu bewegen, geben Sie ihm im Setup-Modus einen Knochen.</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Remove Track</source>
        <translation>Spur entfernen</translation>
    </message>
    <message>
        <source>Take this track out of the animation</source>
        <translation>Diese Spur aus der Animation nehmen</translation>
    </message>
    <message>
        <source>Breath</source>
        <translation>Atmen</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Blinzeln</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Onion skins</source>
        <translation>Onion Skins</translation>
    </message>
    <message>
        <source>Attachment “%1”</source>
        <translation>Attachment „%1“</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Choose a Drawing</source>
        <translation>Zeichnung wählen</translation>
    </message>
    <message>
        <source>Drawing file</source>
        <translation>Datei der Zeichnung</translation>
    </message>
    <message>
        <source>Use another file for this attachment</source>
        <translation>Eine andere Datei für dieses Attachment verwenden</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Remove Attachment</source>
        <translation>Attachment entfernen</translation>
    </message>
    <message>
        <source>Take this drawing out of the skin. Its file stays.</source>
        <translation>Diese Zeichnung aus dem Skin nehmen. Ihre Datei bleibt.</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Skin</translation>
    </message>
    <message>
        <source>Draw This Skin</source>
        <translation>Diesen Skin zeichnen</translation>
    </message>
    <message>
        <source>Make it the one that scenes and games show</source>
        <translation>Zu dem machen, den Szenen und Spiele zeigen</translation>
    </message>
    <message>
        <source>Slots of the skin</source>
        <translation>Slots des Skins</translation>
    </message>
    <message>
        <source>Click to change this slot&apos;s art in this skin.</source>
        <translation>Ein Klick ändert die Grafik dieses Slots in diesem Skin.</translation>
    </message>
    <message>
        <source>Swap set</source>
        <translation>Wechselset</translation>
    </message>
    <message>
        <source>Keys of the set</source>
        <translation>Schlüssel des Sets</translation>
    </message>
    <message>
        <source>Click to edit this key.</source>
        <translation>Ein Klick bearbeitet diesen Schlüssel.</translation>
    </message>
    <message>
        <source>Add a key for each drawing that takes the others&apos; place.</source>
        <translation>Fügen Sie für jede Zeichnung, die die anderen ersetzt, einen Schlüssel hinzu.</translation>
    </message>
    <message>
        <source>Each key of a set needs a name of its own.</source>
        <translation>Jeder Schlüssel eines Sets braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>Schlüssel hinzufügen</translation>
    </message>
    <message>
        <source>Add a key to this set</source>
        <translation>Diesem Set einen Schlüssel hinzufügen</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Schlüssel entfernen</translation>
    </message>
    <message>
        <source>Take the selected key out of this set</source>
        <translation>Den ausgewählten Schlüssel aus diesem Set nehmen</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Change Parent</source>
        <translation>Elternelement ändern</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>Give It a Bone</source>
        <translation>Eigenen Knochen geben</translation>
    </message>
    <message>
        <source>Only a slot with a bone of its own can be moved by an animation</source>
        <translation>Nur ein Slot mit eigenem Knochen lässt sich von einer Animation bewegen</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Click to show and edit only this drawing, and again for all.</source>
        <translation>Ein Klick zeigt und bearbeitet nur diese Zeichnung, ein weiterer wieder alle.</translation>
    </message>
    <message>
        <source>Nothing is drawn here yet. Add art, or drop a drawing on the canvas.</source>
        <translation>Hier ist noch nichts gezeichnet. Fügen Sie eine Grafik hinzu, oder ziehen Sie eine Zeichnung auf die Leinwand.</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>Das erste</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Click a part to edit it, or drop drawings on the canvas to add them.</source>
        <translation>Klicken Sie ein Teil an, um es zu bearbeiten, oder ziehen Sie neue Zeichnungen auf die Leinwand.</translation>
    </message>
    <message>
        <source>“%1” cannot play</source>
        <translation>„%1“ ist nicht abspielbar</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Apply the one remedy that makes sense</source>
        <translation>Die einzige sinnvolle Abhilfe anwenden</translation>
    </message>
    <message>
        <source>Show Cause</source>
        <translation>Ursache zeigen</translation>
    </message>
    <message>
        <source>Go to what has to change</source>
        <translation>Zu dem gehen, was geändert werden muss</translation>
    </message>
    <message>
        <source>%1 parts</source>
        <translation>%1 Teile</translation>
    </message>
    <message>
        <source>Drag them together in the viewport, or select one to see all its settings.</source>
        <translation>Ziehen Sie sie gemeinsam im Viewport, oder wählen Sie eines, um alle seine Einstellungen zu sehen.</translation>
    </message>
</context>
<context>
    <name>playset::CutoutOutliner</name>
    <message>
        <source>Setup</source>
        <translation>Setup</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animieren</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Rig</translation>
    </message>
    <message>
        <source>In Setup, drag a bone or a slot onto the bone that should carry it.</source>
        <translation>Ziehen Sie im Setup einen Knochen oder Slot auf den Knochen, der ihn tragen soll.</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>From front to back. Drag a slot up or down.</source>
        <translation>Von vorn nach hinten. Ziehen Sie einen Slot nach oben oder unten.</translation>
    </message>
    <message>
        <source>Skins and swap sets</source>
        <translation>Skins und Wechselsets</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Build the character (%1), or make it move (%2)</source>
        <translation>Die Figur aufbauen (%1) oder bewegen (%2)</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>Bones and slots, their draw order, or skins and swap sets</source>
        <translation>Knochen und Slots, ihre Zeichenreihenfolge oder Skins und Wechselsets</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Skins</source>
        <translation>Skins</translation>
    </message>
    <message>
        <source>The rig is changed in Setup mode.</source>
        <translation>Das Rig wird im Setup-Modus geändert.</translation>
    </message>
    <message>
        <source>Change Parent</source>
        <translation>Elternelement ändern</translation>
    </message>
    <message>
        <source>Change Draw Order</source>
        <translation>Zeichenreihenfolge ändern</translation>
    </message>
    <message>
        <source>Attachments: %1</source>
        <translation>Attachments: %1</translation>
    </message>
    <message>
        <source>front</source>
        <translation>vorn</translation>
    </message>
    <message>
        <source>back</source>
        <translation>hinten</translation>
    </message>
    <message>
        <source>drawn skin</source>
        <translation>aktiver Skin</translation>
    </message>
    <message>
        <source>skin</source>
        <translation>Skin</translation>
    </message>
    <message>
        <source>swap set</source>
        <translation>Wechselset</translation>
    </message>
    <message>
        <source>Can play</source>
        <translation>Abspielbar</translation>
    </message>
    <message>
        <source>cannot play</source>
        <translation>nicht abspielbar</translation>
    </message>
    <message>
        <source>The character has errors. See Problems.</source>
        <translation>Die Figur hat Fehler. Siehe „Probleme“.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>playset::CutoutTab</name>
    <message>
        <source>Add Art</source>
        <translation>Grafik hinzufügen</translation>
    </message>
    <message>
        <source>Add Slot</source>
        <translation>Slot hinzufügen</translation>
    </message>
    <message>
        <source>Add Skin</source>
        <translation>Skin hinzufügen</translation>
    </message>
    <message>
        <source>Add Swap Set</source>
        <translation>Wechselset hinzufügen</translation>
    </message>
    <message>
        <source>Add Animation</source>
        <translation>Neue Animation</translation>
    </message>
    <message>
        <source>Add Breath</source>
        <translation>Atmen hinzufügen</translation>
    </message>
    <message>
        <source>Add Blink</source>
        <translation>Blinzeln hinzufügen</translation>
    </message>
    <message>
        <source>Add Sine Track</source>
        <translation>Sinusspur hinzufügen</translation>
    </message>
    <message>
        <source>Bake to Keys</source>
        <translation>Zu Keys backen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Save the character first, so that its art has a folder.</source>
        <translation>Speichern Sie die Figur zuerst, damit ihre Grafiken einen Ordner haben.</translation>
    </message>
    <message>
        <source>A sine drives “%1 · %2” in “%3”. Shape it in the Inspector or in Curves, or bake it to keys.</source>
        <translation>Ein Sinus steuert „%1 · %2“ in „%3“. Formen Sie ihn im Inspektor oder unter „Kurven“, oder backen Sie ihn zu Keys.</translation>
    </message>
    <message>
        <source>There is nothing to key: select a bone that has art, or a slot with several attachments.</source>
        <translation>Es gibt nichts für einen Key: Wählen Sie einen Knochen mit Grafik oder einen Slot mit mehreren Attachments aus.</translation>
    </message>
    <message>
        <source>Set Key</source>
        <translation>Key setzen</translation>
    </message>
    <message>
        <source>Key Changed</source>
        <translation>Key für Geändertes</translation>
    </message>
    <message>
        <source>Key All</source>
        <translation>Key für alles</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation>Pose zurücksetzen</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>Keys löschen</translation>
    </message>
    <message>
        <source>Copied the pose.</source>
        <translation>Pose kopiert.</translation>
    </message>
    <message>
        <source>The copied pose changes nothing here.</source>
        <translation>Die kopierte Pose ändert hier nichts.</translation>
    </message>
    <message>
        <source>Paste Mirrored</source>
        <translation>Gespiegelt einfügen</translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translation>Pose einfügen</translation>
    </message>
    <message>
        <source>Copied the selected keys.</source>
        <translation>Ausgewählte Keys kopiert.</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>Keys einfügen</translation>
    </message>
    <message>
        <source>Duplicate Keys</source>
        <translation>Keys duplizieren</translation>
    </message>
    <message>
        <source>Duplicate Animation</source>
        <translation>Animation duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>playset::CutoutTimeline</name>
    <message>
        <source>Delete Cues</source>
        <translation>Cues löschen</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>Keys löschen</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>Attachment</translation>
    </message>
    <message>
        <source>Click a limb and turn it, or press %1, to set the first key</source>
        <translation>Für den ersten Key ein Glied anklicken und drehen, oder %1 drücken</translation>
    </message>
    <message>
        <source>Setup shows the character at rest. Choose Animate, or play, to see its keys</source>
        <translation>Setup zeigt die Figur in Ruhe. „Animieren“ oder Abspielen zeigt ihre Keys</translation>
    </message>
    <message>
        <source>Shape Sine</source>
        <translation>Sinus formen</translation>
    </message>
    <message>
        <source>Insert Time</source>
        <translation>Zeit einfügen</translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation>Zeit entfernen</translation>
    </message>
</context>
<context>
    <name>playset::CutoutView</name>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Add Bone</source>
        <translation>Knochen hinzufügen</translation>
    </message>
    <message>
        <source>Place Pivot</source>
        <translation>Drehpunkt setzen</translation>
    </message>
    <message>
        <source>Click where the joint is. The new bone hangs from the selected one.</source>
        <translation>Klicken Sie auf die Stelle des Gelenks. Der neue Knochen hängt am ausgewählten.</translation>
    </message>
    <message>
        <source>Click the point that the selected part turns about. Ctrl+click selects another.</source>
        <translation>Klicken Sie auf den Drehpunkt des ausgewählten Teils. Strg+Klick wählt ein anderes aus.</translation>
    </message>
    <message>
        <source>Click a part, and then the point that it turns about.</source>
        <translation>Klicken Sie auf ein Teil und dann auf seinen Drehpunkt.</translation>
    </message>
    <message>
        <source>⚠ “%1” cannot play. The Inspector says why.</source>
        <translation>⚠ „%1“ ist nicht abspielbar. Der Grund steht im Inspektor.</translation>
    </message>
    <message>
        <source>◇ This pose is not keyed. %1 keys what has changed.</source>
        <translation>◇ Diese Pose hat keinen Key. %1 setzt Keys für alles Geänderte.</translation>
    </message>
    <message>
        <source>◇ The pose on frame %1 is not keyed. Posing here drops it.</source>
        <translation>◇ Die Pose auf Frame %1 hat keinen Key. Posieren an dieser Stelle verwirft sie.</translation>
    </message>
    <message>
        <source>Editing the skin “%1”. Scenes and games draw “%2”.</source>
        <translation>Sie bearbeiten den Skin „%1“. Szenen und Spiele zeichnen „%2“.</translation>
    </message>
</context>
<context>
    <name>playset::Dialogs</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Ctrl or Shift selects several.</source>
        <translation>Mit Strg oder Umschalt wählen Sie mehrere aus.</translation>
    </message>
    <message>
        <source>Models and clip libraries</source>
        <translation>Modelle und Clip-Bibliotheken</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Characters and clips</source>
        <translation>Figuren und Clips</translation>
    </message>
    <message>
        <source>Models, libraries, sets, clips, scenes and cutouts</source>
        <translation>Modelle, Bibliotheken, Sets, Clips, Szenen und Cutouts</translation>
    </message>
    <message>
        <source>Choose a Set</source>
        <translation>Set wählen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>playset::DiskFlow</name>
    <message>
        <source>“%1” changed on disk and was reloaded. Undo goes back.</source>
        <translation>„%1“ wurde extern geändert und neu geladen. „Rückgängig“ führt zurück.</translation>
    </message>
    <message>
        <source>Waiting for “%1”. %2</source>
        <translation>Warten auf „%1“. %2</translation>
    </message>
    <message>
        <source>Waiting for “%1”, and keeping its last good version. %2</source>
        <translation>Warten auf „%1“; die letzte intakte Version bleibt erhalten. %2</translation>
    </message>
    <message>
        <source>“%1” is back, and has been loaded.</source>
        <translation>„%1“ ist wieder da und wurde geladen.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk, and you have unsaved changes to it.</source>
        <translation>„%1“ wurde extern geändert, und Sie haben ungespeicherte Änderungen daran.</translation>
    </message>
    <message>
        <source>Reloading can be undone. If you keep yours, saving replaces what is on disk.</source>
        <translation>Neuladen lässt sich rückgängig machen. Behalten Sie Ihre Fassung, ersetzt Speichern die auf dem Datenträger.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Meine behalten</translation>
    </message>
    <message>
        <source>“%1” was reloaded. %2</source>
        <translation>„%1“ wurde neu geladen. %2</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Locate File</source>
        <translation>Datei suchen</translation>
    </message>
    <message>
        <source>%1, as of %2</source>
        <translation>%1, Stand %2</translation>
    </message>
    <message>
        <source>Playset did not close properly. This unsaved work was kept:</source>
        <translation>Playset wurde nicht ordnungsgemäß beendet. Diese ungespeicherte Arbeit ist erhalten:</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation>&amp;Später entscheiden</translation>
    </message>
    <message>
        <source>Review the re-export</source>
        <translation>Den erneuten Export prüfen</translation>
    </message>
    <message>
        <source>See again what changed, and update the sets.</source>
        <translation>Die Änderungen noch einmal ansehen und die Sets aktualisieren.</translation>
    </message>
    <message>
        <source>Review “%1”…</source>
        <translation>„%1“ prüfen…</translation>
    </message>
</context>
<context>
    <name>playset::EventLog</name>
    <message>
        <source>Event log</source>
        <translation>Event-Log</translation>
    </message>
    <message>
        <source>Play a clip that has events, and each is listed here as it fires.</source>
        <translation>Spielen Sie einen Clip mit Events ab. Jedes erscheint hier, sobald es auslöst.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Event</translation>
    </message>
    <message>
        <source>Alias</source>
        <translation>Alias</translation>
    </message>
    <message>
        <source>Fired by</source>
        <translation>Ausgelöst von</translation>
    </message>
    <message>
        <source>Clear Log</source>
        <translation>Log leeren</translation>
    </message>
</context>
<context>
    <name>playset::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Was exportiert wird</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Choose the file</source>
        <translation>Die Datei wählen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Where the export goes</source>
        <translation>Wohin der Export geht</translation>
    </message>
    <message>
        <source>Write the files (Enter)</source>
        <translation>Die Dateien schreiben (Enter)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop the export, or close without one (Esc)</source>
        <translation>Den Export abbrechen oder ohne Export schließen (Esc)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Replace what is there already?</source>
        <translation>Vorhandenes ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
</context>
<context>
    <name>playset::ExportFlow</name>
    <message>
        <source>Apply or discard the draft on the Source page first.</source>
        <translation>Wenden Sie zuerst den Entwurf im Quelltext an, oder verwerfen Sie ihn.</translation>
    </message>
    <message>
        <source>“%1” cannot be exported while it has errors. %2</source>
        <translation>„%1“ lässt sich nicht exportieren, solange es Fehler hat. %2</translation>
    </message>
    <message>
        <source>“%1” is still loading.</source>
        <translation>„%1“ wird noch geladen.</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>„%1“ wird exportiert…</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>Erneut exportieren</translation>
    </message>
    <message>
        <source>It comes back with its aliases, modes, events and root motion.</source>
        <translation>Es kommt mit seinen Aliasen, Modi, Events und seiner Root Motion zurück.</translation>
    </message>
    <message>
        <source>&amp;Open the Set</source>
        <translation>&amp;Set öffnen</translation>
    </message>
    <message>
        <source>Just the Model</source>
        <translation>Nur das Modell</translation>
    </message>
    <message>
        <source>Open Exported Set</source>
        <translation>Exportiertes Set öffnen</translation>
    </message>
    <message>
        <source>“%1” was exported by Playset. Open its animation set too?</source>
        <translation>„%1“ wurde von Playset exportiert. Auch das Animationsset dazu öffnen?</translation>
    </message>
</context>
<context>
    <name>playset::ExportWork</name>
    <message>
        <source>The export was cancelled. Nothing was written.</source>
        <translation>Der Export wurde abgebrochen. Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation>Nichts wurde exportiert. %1</translation>
    </message>
    <message numerus="yes">
        <source>Exported %1 and %n more file(s).</source>
        <translation>
            <numerusform>%1 und %n weitere Datei exportiert.</numerusform>
            <numerusform>%1 und %n weitere Dateien exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export</translation>
    </message>
</context>
<context>
    <name>playset::FileFlow</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Everything is saved already.</source>
        <translation>Alles ist schon gespeichert.</translation>
    </message>
    <message>
        <source>“%1” could not be opened. %2</source>
        <translation>„%1“ konnte nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>Apply or discard the draft on the Source page first.</source>
        <translation>Wenden Sie zuerst den Entwurf im Quelltext an, oder verwerfen Sie ihn.</translation>
    </message>
    <message>
        <source>Embed in Scene</source>
        <translation>In Szene einbetten</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>If you don&apos;t, the scenes that use it keep a copy, embedded.</source>
        <translation>Falls nicht, behalten die Szenen, die es verwenden, eine eingebettete Kopie.</translation>
    </message>
    <message>
        <source>If you don&apos;t, Undo can still bring them back until you quit.</source>
        <translation>Falls nicht, holt „Rückgängig“ sie bis zum Beenden noch zurück.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save your changes before quitting?</source>
        <translation>Änderungen vor dem Beenden speichern?</translation>
    </message>
    <message>
        <source>&amp;Save All</source>
        <translation>Alles &amp;speichern</translation>
    </message>
    <message numerus="yes">
        <source>%n of the files that were open last time could not be found.</source>
        <translation>
            <numerusform>%n der zuletzt geöffneten Dateien wurde nicht gefunden.</numerusform>
            <numerusform>%n der zuletzt geöffneten Dateien wurden nicht gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>Saving failed. Your changes are still here.</source>
        <translation>Das Speichern ist fehlgeschlagen. Ihre Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Saved %1, without the draft on the Source page. See Problems.</source>
        <translation>%1 gespeichert, ohne den Entwurf im Quelltext. Siehe „Probleme“.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save as File</source>
        <translation>Als Datei speichern</translation>
    </message>
    <message>
        <source>“%1” is the file that it is embedded in. Choose another name.</source>
        <translation>„%1“ ist die Datei, in die es eingebettet ist. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Saved %1, with its own copies of the embedded sets and prefabs that it uses. To share one, save that as a file first.</source>
        <translation>%1 gespeichert, mit eigenen Kopien der verwendeten eingebetteten Sets und Prefabs. Um eines zu teilen, speichern Sie es zuerst als Datei.</translation>
    </message>
</context>
<context>
    <name>playset::Form</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Fold or unfold this section</source>
        <translation>Diesen Abschnitt ein- oder ausklappen</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
</context>
<context>
    <name>playset::GlbDialog</name>
    <message>
        <source>Export for an Engine</source>
        <translation>Für eine Engine exportieren</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>A script that gives that engine the loop modes and events. It is copied beside the file.</source>
        <translation>Ein Skript, das dieser Engine die Loop-Modi und Events übergibt. Es wird neben die Datei kopiert.</translation>
    </message>
    <message>
        <source>Clips only</source>
        <translation>Nur Clips</translation>
    </message>
    <message>
        <source>Leave out meshes, materials and textures</source>
        <translation>Meshes, Materialien und Texturen weglassen</translation>
    </message>
    <message>
        <source>One file per clip</source>
        <translation>Eine Datei pro Clip</translation>
    </message>
    <message>
        <source>hero@walk.glb and so on, in place of hero.glb</source>
        <translation>hero@walk.glb und so weiter, statt hero.glb</translation>
    </message>
    <message>
        <source>Loop suffixes for Godot</source>
        <translation>Loop-Suffixe für Godot</translation>
    </message>
    <message>
        <source>Call a looping alias “walk-loop”, which Godot loops by itself</source>
        <translation>Einen Loop-Alias „walk-loop“ nennen, den Godot von selbst wiederholt</translation>
    </message>
    <message>
        <source>Set the length</source>
        <translation>Länge festlegen</translation>
    </message>
    <message>
        <source>Otherwise the animation ends where the timeline does</source>
        <translation>Sonst endet die Animation mit der Zeitleiste</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Where the animation ends</source>
        <translation>Wo die Animation endet</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Reduce keys</source>
        <translation>Keys reduzieren</translation>
    </message>
    <message>
        <source>Leave out the keys that make less difference than the tolerance</source>
        <translation>Keys weglassen, die weniger ausmachen als die Toleranz</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>How far anything may move from where it was</source>
        <translation>Wie weit etwas höchstens von seiner bisherigen Lage abweichen darf</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>%1, down from %2</source>
        <translation>%1 statt %2</translation>
    </message>
    <message>
        <source>Files: %1
Size: %2
Keys: %3
Largest error: %4 mm</source>
        <translation>Dateien: %1
Größe: %2
Keys: %3
Größter Fehler: %4 mm</translation>
    </message>
    <message>
        <source>To choose loop modes and events for these clips, make an animation set and export that.</source>
        <translation>Um Loop-Modi und Events für diese Clips festzulegen, erstellen Sie ein Animationsset und exportieren Sie dieses.</translation>
    </message>
</context>
<context>
    <name>playset::HelpWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Go back to the topic before (Alt+Left)</source>
        <translation>Zurück zum vorigen Thema (Alt+Links)</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Go forward again (Alt+Right)</source>
        <translation>Wieder vorwärts (Alt+Rechts)</translation>
    </message>
    <message>
        <source>Playset Manual</source>
        <translation>Playset-Handbuch</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Small Window</source>
        <translation>Kleines Fenster</translation>
    </message>
    <message>
        <source>Keep only the page, in a corner, to follow it while you work</source>
        <translation>Nur die Seite in einer Ecke zeigen, um ihr beim Arbeiten zu folgen</translation>
    </message>
</context>
<context>
    <name>playset::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Each edit is listed here. Click one to go back to it.</source>
        <translation>Jede Änderung erscheint hier. Ein Klick führt zu ihr zurück.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation>%1 (rückgängig)</translation>
    </message>
</context>
<context>
    <name>playset::LibraryFlow</name>
    <message>
        <source>There is no model or clip file in “%1”.</source>
        <translation>In „%1“ liegt weder ein Modell noch eine Clip-Datei.</translation>
    </message>
    <message>
        <source>Loading was cancelled, and no clip was added.</source>
        <translation>Das Laden wurde abgebrochen und kein Clip hinzugefügt.</translation>
    </message>
    <message>
        <source>Problems names the files that were left out.</source>
        <translation>Die ausgelassenen Dateien stehen unter „Probleme“.</translation>
    </message>
    <message>
        <source>Choose a Character and Its Clip Files</source>
        <translation>Figur und ihre Clip-Dateien wählen</translation>
    </message>
    <message>
        <source>No library was made: none of the files is a model that can be read.</source>
        <translation>Keine Bibliothek erstellt: Keine der Dateien ist ein lesbares Modell.</translation>
    </message>
    <message>
        <source>New Clip Library</source>
        <translation>Neue Clip-Bibliothek</translation>
    </message>
    <message numerus="yes">
        <source>Made a library of %n clip(s) for “%1”.</source>
        <translation>
            <numerusform>Bibliothek mit %n Clip für „%1“ erstellt.</numerusform>
            <numerusform>Bibliothek mit %n Clips für „%1“ erstellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Clip Files</source>
        <translation>Clip-Dateien hinzufügen</translation>
    </message>
    <message>
        <source>No set is open. Make one with Animation Set on the character, and try again.</source>
        <translation>Kein Set ist geöffnet. Erstellen Sie eines mit „Animationsset“ auf der Figur und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Add to Set</source>
        <translation>Zu Set hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Added %n clip(s) to “%1”.</source>
        <translation>
            <numerusform>%n Clip zu „%1“ hinzugefügt.</numerusform>
            <numerusform>%n Clips zu „%1“ hinzugefügt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>playset::LibraryOutliner</name>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Clips or bone map</source>
        <translation>Clips oder Zuordnung</translation>
    </message>
    <message>
        <source>List the library&apos;s clips, or which bone is which.</source>
        <translation>Die Clips der Bibliothek auflisten, oder welcher Knochen welcher ist.</translation>
    </message>
    <message>
        <source>The library has no clips. Drop clip files or a folder here, or use the + button.</source>
        <translation>Die Bibliothek hat keine Clips. Ziehen Sie Clip-Dateien oder einen Ordner hierher, oder klicken Sie auf +.</translation>
    </message>
    <message>
        <source>From: %1</source>
        <translation>Von: %1</translation>
    </message>
    <message>
        <source>Steps: %1</source>
        <translation>Schritte: %1</translation>
    </message>
</context>
<context>
    <name>playset::LibraryTab</name>
    <message>
        <source>Find Loop</source>
        <translation>Loop finden</translation>
    </message>
    <message>
        <source>No loop was found: the clip is too short, or nothing in it moves.</source>
        <translation>Kein Loop gefunden: Der Clip ist zu kurz, oder nichts darin bewegt sich.</translation>
    </message>
    <message numerus="yes">
        <source>Found a loop in %1 of %n clip(s).</source>
        <translation>
            <numerusform>Loop in %1 von %n Clip gefunden.</numerusform>
            <numerusform>Loop in %1 von %n Clips gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut the cycle from %1 to %2, and closed its seam of %3 cm. Select the Slice step to move its ends.</source>
        <translation>Zyklus von %1 bis %2 ausgeschnitten und seine Naht von %3 cm geschlossen. Im Schritt „Ausschnitt“ lassen sich die Enden verschieben.</translation>
    </message>
    <message>
        <source>Add Clips</source>
        <translation>Clips hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate Clips</source>
        <translation>Clips duplizieren</translation>
    </message>
    <message>
        <source>Add Mirrored Copy</source>
        <translation>Gespiegelte Kopie</translation>
    </message>
    <message>
        <source>Change Model</source>
        <translation>Modell wechseln</translation>
    </message>
    <message>
        <source>Cut Into Clips</source>
        <translation>In Clips schneiden</translation>
    </message>
    <message>
        <source>Looking for the best cycle…</source>
        <translation>Der beste Zyklus wird gesucht…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s)</source>
        <translation>
            <numerusform>%n Clip</numerusform>
            <numerusform>%n Clips</numerusform>
        </translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Select clips in the list to give them steps.</source>
        <translation>Wählen Sie Clips in der Liste aus, um ihnen Schritte zu geben.</translation>
    </message>
    <message>
        <source>Its only clip</source>
        <translation>Der einzige Clip</translation>
    </message>
    <message>
        <source>= %1 long</source>
        <translation>= %1 lang</translation>
    </message>
    <message numerus="yes">
        <source>Keeps %1 of %n key(s).</source>
        <translation>
            <numerusform>Behält %1 von %n Key.</numerusform>
            <numerusform>Behält %1 von %n Keys.</numerusform>
        </translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Add Footsteps</source>
        <translation>Schritt-Events setzen</translation>
    </message>
    <message>
        <source>Add to Set</source>
        <translation>Zu Set hinzufügen</translation>
    </message>
    <message>
        <source>Rename Clip</source>
        <translation>Clip umbenennen</translation>
    </message>
    <message>
        <source>Remove Clips</source>
        <translation>Clips entfernen</translation>
    </message>
    <message>
        <source>Reorder Clips</source>
        <translation>Clips umordnen</translation>
    </message>
    <message>
        <source>Add Step: %1</source>
        <translation>Schritt hinzufügen: %1</translation>
    </message>
    <message>
        <source>The clip is one cycle already, and has no seam.</source>
        <translation>Der Clip ist schon ein einzelner Zyklus und hat keine Naht.</translation>
    </message>
    <message>
        <source>The clip is one cycle already. Closed its seam of %1 cm.</source>
        <translation>Der Clip ist schon ein einzelner Zyklus. Seine Naht von %1 cm wurde geschlossen.</translation>
    </message>
</context>
<context>
    <name>playset::LibraryTimeline</name>
    <message>
        <source>Slice</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>Drag a range here to cut it out as a clip</source>
        <translation>Hier einen Bereich aufziehen, um ihn als Clip auszuschneiden</translation>
    </message>
    <message>
        <source>Select a clip to play it and cut it.</source>
        <translation>Wählen Sie einen Clip aus, um ihn abzuspielen und zu schneiden.</translation>
    </message>
    <message>
        <source>The clip is on its way.</source>
        <translation>Der Clip ist unterwegs.</translation>
    </message>
    <message>
        <source>The clip has no motion yet. See Problems.</source>
        <translation>Der Clip hat noch keine Bewegung. Siehe „Probleme“.</translation>
    </message>
    <message>
        <source>Change Range</source>
        <translation>Bereich ändern</translation>
    </message>
    <message>
        <source>Cut Clip</source>
        <translation>Clip schneiden</translation>
    </message>
    <message>
        <source>Go to Clip</source>
        <translation>Zum Clip</translation>
    </message>
</context>
<context>
    <name>playset::LibraryView</name>
    <message>
        <source>“%1” is the</source>
        <translation>„%1“ ist:</translation>
    </message>
    <message>
        <source>%1. Right-click it to say which part it is.</source>
        <translation>%1. Ein Rechtsklick legt den Körperteil fest.</translation>
    </message>
    <message>
        <source>Mapped bones are green. Right-click a bone to say which part it is.</source>
        <translation>Zugeordnete Knochen sind grün. Ein Rechtsklick auf einen Knochen legt den Körperteil fest.</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>The whole take. Drag the range&apos;s ends in the timeline; click the clip for the result.</source>
        <translation>Der ganze Take. Ziehen Sie die Enden des Bereichs in der Zeitleiste; ein Klick auf den Clip zeigt das Ergebnis.</translation>
    </message>
    <message>
        <source>Blue ghost: before %1</source>
        <translation>Blauer Schemen: vor „%1“</translation>
    </message>
    <message>
        <source>Blue ghost: before the steps</source>
        <translation>Blauer Schemen: vor den Schritten</translation>
    </message>
</context>
<context>
    <name>playset::LineDialogs</name>
    <message>
        <source>Load Lip-Sync</source>
        <translation>Lippensync laden</translation>
    </message>
    <message>
        <source>Rhubarb cues</source>
        <translation>Rhubarb-Cues</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Load Sound</source>
        <translation>Ton laden</translation>
    </message>
    <message>
        <source>WAV sounds</source>
        <translation>WAV-Dateien</translation>
    </message>
</context>
<context>
    <name>playset::MainWindow</name>
    <message>
        <source>Undo %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Wiederherstellen: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>%1 — Playset</source>
        <translation>%1 – Playset</translation>
    </message>
    <message>
        <source>“%1” has no clips, so there is nothing to make a set of.</source>
        <translation>„%1“ hat keine Clips, aus denen ein Set entstehen könnte.</translation>
    </message>
    <message>
        <source>New Animation Set</source>
        <translation>Neues Animationsset</translation>
    </message>
    <message>
        <source>Playset %1</source>
        <translation>Playset %1</translation>
    </message>
    <message>
        <source>An animation editor for game characters.
Built with Qt %1.</source>
        <translation>Ein Animationseditor für Spielfiguren.
Erstellt mit Qt %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Clear List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Find a command   %1</source>
        <translation>Befehl suchen   %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop loading</source>
        <translation>Laden abbrechen</translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation>%1 wird geladen…</translation>
    </message>
    <message>
        <source>Licence and Notices</source>
        <translation>Lizenz und Hinweise</translation>
    </message>
</context>
<context>
    <name>playset::ManualContents</name>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>playset::ManualResults</name>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>No topic has all of these words.</source>
        <translation>Kein Thema enthält alle diese Wörter. Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>playset::MaskDialog</name>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>There are no bones here.</source>
        <translation>Hier gibt es keine Knochen.</translation>
    </message>
    <message>
        <source>A ticked bone takes everything beneath it. With none ticked, the clip takes every bone that it keys.</source>
        <translation>Ein angehakter Knochen schließt alle darunter ein. Ohne Häkchen übernimmt der Clip jeden Knochen, für den er Keys hat.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>No bone here is called “%1”. Relink it, or untick it.</source>
        <translation>Kein Knochen heißt hier „%1“. Verknüpfen Sie ihn neu, oder entfernen Sie das Häkchen.</translation>
    </message>
    <message>
        <source>Relink %1</source>
        <translation>%1 neu verknüpfen</translation>
    </message>
    <message>
        <source>Ticks that bone in its place.</source>
        <translation>Hakt stattdessen diesen Knochen an.</translation>
    </message>
    <message>
        <source>Relink to…</source>
        <translation>Verknüpfen mit…</translation>
    </message>
</context>
<context>
    <name>playset::MorphSliders</name>
    <message>
        <source>How much of “%1” shows.</source>
        <translation>Wie stark „%1“ zu sehen ist.</translation>
    </message>
    <message>
        <source>Change Morph</source>
        <translation>Morph ändern</translation>
    </message>
</context>
<context>
    <name>playset::NamesDialog</name>
    <message>
        <source>Name the New Files</source>
        <translation>Neue Dateien benennen</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Where the new files go</source>
        <translation>Wohin die neuen Dateien kommen</translation>
    </message>
    <message>
        <source>Choose the folder</source>
        <translation>Den Ordner wählen</translation>
    </message>
    <message>
        <source>A name in the folder, or a whole path</source>
        <translation>Ein Name im Ordner oder ein ganzer Pfad</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Each file needs a name.</source>
        <translation>Jede Datei braucht einen Namen.</translation>
    </message>
    <message>
        <source>The folder “%1” does not exist.</source>
        <translation>Der Ordner „%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>Two files cannot both be called “%1”.</source>
        <translation>Zwei Dateien können nicht beide „%1“ heißen.</translation>
    </message>
    <message>
        <source>This replaces: %1.</source>
        <translation>Dies ersetzt: %1.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>playset::Navigation</name>
    <message>
        <source>Pan: middle or Alt+drag  ·  Zoom: wheel  ·  Help: %1</source>
        <translation>Schieben: Mitte oder Alt+Ziehen  ·  Zoom: Rad  ·  Hilfe: %1</translation>
    </message>
    <message>
        <source>Orbit: Alt+drag  ·  Pan: Alt+middle  ·  Zoom: Alt+right or wheel  ·  Help: %1</source>
        <translation>Drehen: Alt+Ziehen  ·  Schieben: Alt+Mitte  ·  Zoom: Alt+Rechts oder Rad  ·  Hilfe: %1</translation>
    </message>
    <message>
        <source>Orbit: middle or Alt+drag  ·  Pan: add Shift  ·  Zoom: wheel  ·  Help: %1</source>
        <translation>Drehen: Mitte oder Alt+Ziehen  ·  Schieben: mit Umschalt  ·  Zoom: Rad  ·  Hilfe: %1</translation>
    </message>
</context>
<context>
    <name>playset::NodeItems</name>
    <message>
        <source>(node %1)</source>
        <translation>(Knoten %1)</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Hidden. Click to show it.</source>
        <translation>Ausgeblendet. Ein Klick blendet es ein.</translation>
    </message>
    <message>
        <source>Click to hide it.</source>
        <translation>Ein Klick blendet es aus.</translation>
    </message>
</context>
<context>
    <name>playset::PackFlow</name>
    <message>
        <source>Packing…</source>
        <translation>Wird gepackt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Mend the errors in Problems before packing.</source>
        <translation>Beheben Sie vor dem Packen die Fehler unter „Probleme“.</translation>
    </message>
    <message>
        <source>Pack into Folder</source>
        <translation>In Ordner packen</translation>
    </message>
    <message>
        <source>Replace the files that are in the folder already?</source>
        <translation>Die Dateien ersetzen, die schon im Ordner liegen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>Packed %n file(s) into %1.</source>
        <translation>
            <numerusform>%n Datei nach %1 gepackt.</numerusform>
            <numerusform>%n Dateien nach %1 gepackt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was packed. %1</source>
        <translation>Nichts wurde gepackt. %1</translation>
    </message>
</context>
<context>
    <name>playset::PanelTree</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>playset::Panels</name>
    <message>
        <source>Open a character to see what is in it.</source>
        <translation>Öffnen Sie eine Figur, um ihren Inhalt zu sehen.</translation>
    </message>
    <message>
        <source>The settings of what you select appear here.</source>
        <translation>Die Einstellungen Ihrer Auswahl erscheinen hier.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Event log</source>
        <translation>Event-Log</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Lower panels</source>
        <translation>Untere Bereiche</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Outliner</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Timeline and Problems</source>
        <translation>Zeitleiste und Probleme</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
</context>
<context>
    <name>playset::PathEditor</name>
    <message>
        <source>A path can have %1 segments at most.</source>
        <translation>Ein Pfad kann höchstens %1 Segmente haben.</translation>
    </message>
    <message>
        <source>A path needs two points that lie apart.</source>
        <translation>Ein Pfad braucht zwei Punkte, die auseinanderliegen.</translation>
    </message>
    <message>
        <source>Delete Points</source>
        <translation>Punkte löschen</translation>
    </message>
    <message>
        <source>Nudge Points</source>
        <translation>Punkte versetzen</translation>
    </message>
    <message>
        <source>Insert Points</source>
        <translation>Punkte einfügen</translation>
    </message>
    <message>
        <source>Make Corner</source>
        <translation>Zur Ecke machen</translation>
    </message>
    <message>
        <source>Make Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Open Path</source>
        <translation>Pfad öffnen</translation>
    </message>
    <message>
        <source>Close Path</source>
        <translation>Pfad schließen</translation>
    </message>
    <message>
        <source>Reverse Path</source>
        <translation>Pfad umkehren</translation>
    </message>
    <message>
        <source>The ground is not under the pointer. Look at it from above.</source>
        <translation>Unter dem Zeiger liegt kein Boden. Blicken Sie von oben darauf.</translation>
    </message>
    <message>
        <source>Draw Path</source>
        <translation>Pfad zeichnen</translation>
    </message>
    <message>
        <source>Move Points</source>
        <translation>Punkte verschieben</translation>
    </message>
    <message>
        <source>Move Handle</source>
        <translation>Griff verschieben</translation>
    </message>
    <message>
        <source>Bend Segment</source>
        <translation>Segment biegen</translation>
    </message>
    <message>
        <source>Insert Point</source>
        <translation>Punkt einfügen</translation>
    </message>
    <message>
        <source>Scale Points</source>
        <translation>Punkte skalieren</translation>
    </message>
    <message>
        <source>Turn Points</source>
        <translation>Punkte drehen</translation>
    </message>
    <message>
        <source>Scaled by %1</source>
        <translation>Um %1 skaliert</translation>
    </message>
    <message>
        <source>Turned by %1°</source>
        <translation>Um %1° gedreht</translation>
    </message>
</context>
<context>
    <name>playset::PathTextBox</name>
    <message>
        <source>Draw in the viewport, or type or paste a path here.</source>
        <translation>Zeichnen Sie im Viewport, oder geben Sie hier einen Pfad ein.</translation>
    </message>
    <message>
        <source>Press Enter to convert it.</source>
        <translation>Enter wandelt ihn um.</translation>
    </message>
</context>
<context>
    <name>playset::PictureDialog</name>
    <message>
        <source>Export Pictures or Video</source>
        <translation>Bilder oder Video exportieren</translation>
    </message>
    <message>
        <source>(unnamed)</source>
        <translation>(unbenannt)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>What kind of files to write</source>
        <translation>Welche Art von Dateien geschrieben wird</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>What the character does</source>
        <translation>Was die Figur tut</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>Ruhepose</translation>
    </message>
    <message>
        <source>Also play</source>
        <translation>Zusätzlich</translation>
    </message>
    <message>
        <source>A second animation over it. One that does not loop, such as a blink, comes again and again.</source>
        <translation>Eine zweite Animation darüber. Eine ohne Loop, etwa ein Blinzeln, kehrt immer wieder.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Say the line</source>
        <translation>Den Satz sprechen</translation>
    </message>
    <message>
        <source>Move the mouth to the lip-sync, and give a video its sound</source>
        <translation>Den Mund zum Lippensync bewegen und einem Video seinen Ton geben</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The moment to show</source>
        <translation>Der gezeigte Moment</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>How much of it to export</source>
        <translation>Wie viel davon exportiert wird</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>From and to</source>
        <translation>Von und bis</translation>
    </message>
    <message>
        <source>From, to</source>
        <translation>Von, bis</translation>
    </message>
    <message>
        <source>The frame at the end is left out, so that a loop plays cleanly</source>
        <translation>Der Frame am Ende entfällt, damit ein Loop sauber läuft</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>fps</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The width and the height of one frame</source>
        <translation>Breite und Höhe eines Frames</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Richtungen</translation>
    </message>
    <message>
        <source>Turn the character, and give each direction a row of the sheet</source>
        <translation>Die Figur drehen und jeder Richtung eine Zeile des Spritesheets geben</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Eine</translation>
    </message>
    <message>
        <source>Yaw, pitch</source>
        <translation>Drehung, Neigung</translation>
    </message>
    <message>
        <source>Where the camera stands: to the character&apos;s left, and above the horizon. Or drag the preview.</source>
        <translation>Wo die Kamera steht: zur Linken der Figur und über dem Horizont. Oder ziehen Sie in der Vorschau.</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Dark grey</source>
        <translation>Dunkelgrau</translation>
    </message>
    <message>
        <source>A colour</source>
        <translation>Eine Farbe</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>What is behind the subject</source>
        <translation>Was hinter dem Motiv liegt</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Choose the background&apos;s colour</source>
        <translation>Die Hintergrundfarbe wählen</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s), %1</source>
        <translation>
            <numerusform>%n Frame, %1</numerusform>
            <numerusform>%n Frames, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet of %1 × %2 pixels</source>
        <translation>Ein Spritesheet mit %1 × %2 Pixeln</translation>
    </message>
    <message>
        <source>With sound</source>
        <translation>Mit Ton</translation>
    </message>
</context>
<context>
    <name>playset::PicturePreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>As it will be exported. Drag to turn a 3D subject.</source>
        <translation>So wird es exportiert. Ziehen dreht ein 3D-Motiv.</translation>
    </message>
    <message>
        <source>Play Preview</source>
        <translation>Vorschau abspielen</translation>
    </message>
    <message>
        <source>Play or pause the preview</source>
        <translation>Die Vorschau abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Preview frame</source>
        <translation>Frame der Vorschau</translation>
    </message>
    <message>
        <source>The frame to look at</source>
        <translation>Der gezeigte Frame</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>playset::PreferencesDialog</name>
    <message>
        <source>This counts from the next time that Playset starts.</source>
        <translation>Dies gilt ab dem nächsten Start von Playset.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Shortcuts and Mouse</source>
        <translation>Tastenkürzel und Maus</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>The colours of the window</source>
        <translation>Die Farben des Fensters</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Interface size</source>
        <translation>Oberflächengröße</translation>
    </message>
    <message>
        <source>On top of the system&apos;s own scale</source>
        <translation>Zusätzlich zur Skalierung des Systems</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Of the window and of messages. The manual is in English.</source>
        <translation>Des Fensters und der Meldungen. Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>Time display</source>
        <translation>Zeitanzeige</translation>
    </message>
    <message>
        <source>What the timeline&apos;s ruler counts</source>
        <translation>Was das Lineal der Zeitleiste zählt</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>%1 s after a change</source>
        <translation>%1 s nach einer Änderung</translation>
    </message>
    <message>
        <source>%1 min after a change</source>
        <translation>%1 min nach einer Änderung</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Automatisch sichern</translation>
    </message>
    <message>
        <source>How soon unsaved work is copied for recovery. Your own files are never touched.</source>
        <translation>Wie bald ungespeicherte Arbeit zur Wiederherstellung kopiert wird. Ihre eigenen Dateien bleiben unberührt.</translation>
    </message>
    <message>
        <source>At start</source>
        <translation>Beim Start</translation>
    </message>
    <message>
        <source>What opens when Playset is started without a file</source>
        <translation>Was sich öffnet, wenn Playset ohne Datei startet</translation>
    </message>
    <message>
        <source>Reopen the last files</source>
        <translation>Letzte Dateien öffnen</translation>
    </message>
    <message>
        <source>Show the welcome view</source>
        <translation>Startseite zeigen</translation>
    </message>
    <message>
        <source>Scrolling</source>
        <translation>Scrollen</translation>
    </message>
    <message>
        <source>A wheel zooms. Two fingers orbit, and with Shift they pan.</source>
        <translation>Ein Mausrad zoomt. Zwei Finger drehen die Ansicht, mit Umschalt schieben sie sie.</translation>
    </message>
    <message>
        <source>By the device</source>
        <translation>Je nach Gerät</translation>
    </message>
    <message>
        <source>Always as a wheel</source>
        <translation>Immer als Mausrad</translation>
    </message>
    <message>
        <source>Always as a trackpad</source>
        <translation>Immer als Trackpad</translation>
    </message>
    <message>
        <source>%1% (too large for this screen)</source>
        <translation>%1 % (zu groß für diesen Bildschirm)</translation>
    </message>
</context>
<context>
    <name>playset::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems. Mistakes appear here as you make them.</source>
        <translation>Keine Probleme. Fehler erscheinen hier, sobald sie entstehen.</translation>
    </message>
</context>
<context>
    <name>playset::Recovery</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Das automatische Sichern ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>playset::ReexportDialog</name>
    <message>
        <source>New clips: %1.</source>
        <translation>Neue Clips: %1.</translation>
    </message>
    <message>
        <source>Clips that are gone: %1.</source>
        <translation>Entfallene Clips: %1.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” had %2 frame(s), and now has %3.</source>
        <translation>
            <numerusform>„%1“ hatte %2 Frame und hat jetzt %3.</numerusform>
            <numerusform>„%1“ hatte %2 Frames und hat jetzt %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other clips that changed length: %1.</source>
        <translation>Weitere Clips mit geänderter Länge: %1.</translation>
    </message>
    <message>
        <source>New bones: %1.</source>
        <translation>Neue Knochen: %1.</translation>
    </message>
    <message>
        <source>Bones that are gone: %1.</source>
        <translation>Entfallene Knochen: %1.</translation>
    </message>
    <message>
        <source>Bones that changed length: %1.</source>
        <translation>Knochen mit geänderter Länge: %1.</translation>
    </message>
    <message>
        <source>The model has changed</source>
        <translation>Das Modell hat sich geändert</translation>
    </message>
    <message>
        <source>“%1” was exported again.</source>
        <translation>„%1“ wurde neu exportiert.</translation>
    </message>
    <message>
        <source>Leave as it is</source>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>Relink clip “%1” to</source>
        <translation>Clip „%1“ verknüpfen mit</translation>
    </message>
    <message>
        <source>Relink root bone “%1” to</source>
        <translation>Root-Knochen „%1“ verknüpfen mit</translation>
    </message>
    <message>
        <source>Its alias, settings and events all stay.</source>
        <translation>Alias, Einstellungen und Events bleiben erhalten.</translation>
    </message>
    <message>
        <source>Rescale events</source>
        <translation>Events umrechnen</translation>
    </message>
    <message>
        <source>Events in frames keep their fraction of the clip.</source>
        <translation>Events in Frames behalten ihren Anteil am Clip.</translation>
    </message>
    <message>
        <source>Update Sets</source>
        <translation>Sets aktualisieren</translation>
    </message>
    <message>
        <source>Leave Sets Alone</source>
        <translation>Sets nicht ändern</translation>
    </message>
    <message>
        <source>Rescale events in frames to the new lengths (%1)</source>
        <translation>Events in Frames auf die neuen Längen umrechnen (%1)</translation>
    </message>
    <message>
        <source>Update to the New Model</source>
        <translation>An neues Modell anpassen</translation>
    </message>
</context>
<context>
    <name>playset::Resources</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Szene %1</translation>
    </message>
    <message>
        <source>Embedded in %1, and saved with it</source>
        <translation>In %1 eingebettet und damit gespeichert</translation>
    </message>
    <message>
        <source>A file of its own, not saved yet</source>
        <translation>Eine eigene Datei, noch nicht gespeichert</translation>
    </message>
    <message>
        <source>A file of its own: %1</source>
        <translation>Eine eigene Datei: %1</translation>
    </message>
</context>
<context>
    <name>playset::SceneOutliner</name>
    <message>
        <source>Reorder Entities</source>
        <translation>Entitäten umordnen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entitäten</translation>
    </message>
    <message>
        <source>The scene is empty. Drop a character on the window, or use the + button.</source>
        <translation>Die Szene ist leer. Ziehen Sie eine Figur auf das Fenster, oder klicken Sie auf +.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a model, an image, a cutout, a shape, a group, a light or a camera</source>
        <translation>Modell, Bild, Cutout, Form, Gruppe, Licht oder Kamera hinzufügen</translation>
    </message>
    <message>
        <source>Plays the set “%1”</source>
        <translation>Spielt das Set „%1“ ab</translation>
    </message>
</context>
<context>
    <name>playset::ScenePaths</name>
    <message>
        <source>Import Path</source>
        <translation>Pfad importieren</translation>
    </message>
    <message>
        <source>Draw Stroke With Follower</source>
        <translation>Kontur mitzeichnen</translation>
    </message>
    <message>
        <source>Match Pace</source>
        <translation>Tempo angleichen</translation>
    </message>
    <message>
        <source>The motion now goes at the clip&apos;s %1 m/s.</source>
        <translation>Die Bewegung läuft jetzt mit den %1 m/s des Clips.</translation>
    </message>
    <message>
        <source>Save Timing As</source>
        <translation>Timing speichern als</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>There is a timing “%1” already. Choose another name.</source>
        <translation>Es gibt schon ein Timing „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Save Timing</source>
        <translation>Timing speichern</translation>
    </message>
    <message>
        <source>No point is selected. To delete the whole path, click its bar or its row first.</source>
        <translation>Kein Punkt ist ausgewählt. Um den ganzen Pfad zu löschen, klicken Sie zuerst auf seinen Balken oder seine Zeile.</translation>
    </message>
    <message>
        <source>Copy some actions, or an SVG path, first.</source>
        <translation>Kopieren Sie zuerst Aktionen oder einen SVG-Pfad.</translation>
    </message>
    <message>
        <source>Import SVG Path</source>
        <translation>SVG-Pfad importieren</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG-Zeichnungen</translation>
    </message>
    <message>
        <source>Add Motion</source>
        <translation>Bewegung hinzufügen</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>Form hinzufügen</translation>
    </message>
    <message>
        <source>Click for a corner, or drag for a curve.</source>
        <translation>Klicken setzt eine Ecke, Ziehen eine Kurve.</translation>
    </message>
    <message>
        <source>Click or drag to go on. Click the start to close, or press Enter to finish.</source>
        <translation>Klicken oder Ziehen setzt fort. Ein Klick auf den Anfang schließt den Pfad, Enter beendet ihn.</translation>
    </message>
</context>
<context>
    <name>playset::SceneTab</name>
    <message>
        <source>Add Layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Add Action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Edit Clip</source>
        <translation>Clip bearbeiten</translation>
    </message>
    <message>
        <source>Open the clip in its own tab.</source>
        <translation>Den Clip in seinem eigenen Tab öffnen.</translation>
    </message>
    <message>
        <source>Every keyed bone</source>
        <translation>Alle Knochen mit Keys</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>Choose Bones…</source>
        <translation>Knochen wählen…</translation>
    </message>
    <message>
        <source>Bind Part</source>
        <translation>Teil binden</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>The clip has more parts, which can be bound on the Source page.</source>
        <translation>Der Clip hat weitere Teile, die sich im Quelltext binden lassen.</translation>
    </message>
    <message>
        <source>None: the entity</source>
        <translation>Keiner: die Entität</translation>
    </message>
    <message>
        <source>None: the set</source>
        <translation>Keiner: das Set</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Path text</source>
        <translation>Pfadtext</translation>
    </message>
    <message>
        <source>Type Path</source>
        <translation>Pfad eingeben</translation>
    </message>
    <message>
        <source>Move Handle</source>
        <translation>Griff verschieben</translation>
    </message>
    <message>
        <source>Move Points</source>
        <translation>Punkte verschieben</translation>
    </message>
    <message>
        <source>Has %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>%1 colour</source>
        <translation>Farbe der %1</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Path · %1 m</source>
        <translation>Pfad · %1 m</translation>
    </message>
    <message>
        <source>Path · %1 px</source>
        <translation>Pfad · %1 px</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Models, sets, clips, prefabs, images and cutouts</source>
        <translation>Modelle, Sets, Clips, Prefabs, Bilder und Cutouts</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Add to Scene</source>
        <translation>Zur Szene hinzufügen</translation>
    </message>
    <message>
        <source>Add Group</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Add Light</source>
        <translation>Licht hinzufügen</translation>
    </message>
    <message>
        <source>Add Camera</source>
        <translation>Kamera hinzufügen</translation>
    </message>
    <message>
        <source>Delete Actions</source>
        <translation>Aktionen löschen</translation>
    </message>
    <message>
        <source>Delete Entities</source>
        <translation>Entitäten löschen</translation>
    </message>
    <message>
        <source>Duplicate Actions</source>
        <translation>Aktionen duplizieren</translation>
    </message>
    <message>
        <source>Duplicate Entities</source>
        <translation>Entitäten duplizieren</translation>
    </message>
    <message>
        <source>Paste Actions</source>
        <translation>Aktionen einfügen</translation>
    </message>
    <message>
        <source>Capture as Prefab</source>
        <translation>Als Prefab erfassen</translation>
    </message>
    <message>
        <source>Expand Prefab</source>
        <translation>Prefab auflösen</translation>
    </message>
    <message>
        <source>%1 (set)</source>
        <translation>%1 (Set)</translation>
    </message>
    <message numerus="yes">
        <source>%n entity(s)</source>
        <translation>
            <numerusform>%n Entität</numerusform>
            <numerusform>%n Entitäten</numerusform>
        </translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entität</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n Aktion</numerusform>
            <numerusform>%n Aktionen</numerusform>
        </translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Select an entity in the viewport or the Outliner, or an action on the timeline.</source>
        <translation>Wählen Sie eine Entität im Viewport oder Outliner aus, oder eine Aktion in der Zeitleiste.</translation>
    </message>
    <message>
        <source>The scene&apos;s structure changed, so the preview has restarted.</source>
        <translation>Die Struktur der Szene hat sich geändert, daher begann die Vorschau von vorn.</translation>
    </message>
    <message>
        <source>Rename Entity</source>
        <translation>Entität umbenennen</translation>
    </message>
    <message>
        <source>Change Parent</source>
        <translation>Elternelement ändern</translation>
    </message>
    <message>
        <source>Bind Set</source>
        <translation>Set binden</translation>
    </message>
    <message>
        <source>Unbind Set</source>
        <translation>Set lösen</translation>
    </message>
    <message>
        <source>A clip plays on a model. Drop it on one, or select one first.</source>
        <translation>Ein Clip läuft auf einem Modell. Ziehen Sie ihn auf eines, oder wählen Sie zuerst eines aus.</translation>
    </message>
    <message>
        <source>A scene cannot be placed in itself.</source>
        <translation>Eine Szene lässt sich nicht in sich selbst platzieren.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>“%1” has no animation to play.</source>
        <translation>„%1“ hat keine Animation zum Abspielen.</translation>
    </message>
    <message>
        <source>“%1” has no cue file of its name beside it, so the mouth has nothing to follow.</source>
        <translation>Neben „%1“ liegt keine gleichnamige Cue-Datei, daher kann der Mund nicht folgen.</translation>
    </message>
    <message>
        <source>Add Line</source>
        <translation>Satz hinzufügen</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Bring Forward</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Send Back</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>%1 of %2, from the back</source>
        <translation>%1 von %2, von hinten</translation>
    </message>
    <message>
        <source>As the animation</source>
        <translation>Wie die Animation</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Loop</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Cutout</source>
        <translation>Cutout</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Everything earlier (*)</source>
        <translation>Alles davor (*)</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>None: at once</source>
        <translation>Ohne: sofort</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>Tween</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Tween until…</source>
        <translation>Tween bis…</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message numerus="yes">
        <source>Shared by %n action(s).</source>
        <translation>
            <numerusform>Gilt für %n Aktion.</numerusform>
            <numerusform>Gilt für %n Aktionen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A speed must be more than 0.</source>
        <translation>Ein Tempo muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>An easing is four numbers with commas between, of which the first and third are from 0 to 1.</source>
        <translation>Ein Easing besteht aus vier Zahlen, getrennt durch Kommas oder Semikolons. Die erste und die dritte liegen zwischen 0 und 1.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Easing curve</source>
        <translation>Easing-Kurve</translation>
    </message>
    <message>
        <source>Progress over time. Drag its handles.</source>
        <translation>Fortschritt über die Zeit. Ziehen Sie die Griffe.</translation>
    </message>
    <message>
        <source>Spring response</source>
        <translation>Federverlauf</translation>
    </message>
    <message>
        <source>Progress over time. It has settled within 0.01 of its goal, and rests within 0.0001.</source>
        <translation>Fortschritt über die Zeit. Bis auf 0,01 am Ziel gilt die Feder als eingeschwungen, bis auf 0,0001 ruht sie.</translation>
    </message>
    <message>
        <source>Nothing: at a time</source>
        <translation>Nichts: feste Zeit</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Timing</translation>
    </message>
    <message>
        <source>Forget This Name</source>
        <translation>Namen vergessen</translation>
    </message>
    <message>
        <source>Each action that uses the timing keeps a copy of it.</source>
        <translation>Jede Aktion, die das Timing verwendet, behält eine Kopie davon.</translation>
    </message>
    <message>
        <source>Forget Timing</source>
        <translation>Timing vergessen</translation>
    </message>
    <message>
        <source>Id and Tags</source>
        <translation>ID und Tags</translation>
    </message>
    <message>
        <source>An action has the id “%1” already.</source>
        <translation>Eine Aktion hat schon die ID „%1“.</translation>
    </message>
    <message>
        <source>Property…</source>
        <translation>Eigenschaft…</translation>
    </message>
    <message>
        <source>Add Property</source>
        <translation>Eigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Move Path</source>
        <translation>Pfad verschieben</translation>
    </message>
    <message>
        <source>Scale Path</source>
        <translation>Pfad skalieren</translation>
    </message>
    <message>
        <source>Make 2D</source>
        <translation>Zu 2D machen</translation>
    </message>
    <message>
        <source>Give it a position in pixels, an angle and an opacity</source>
        <translation>Ihm eine Position in Pixeln, einen Winkel und eine Deckkraft geben</translation>
    </message>
    <message>
        <source>All that this prefab holds is 2D, but it is itself 3D, so a motion would run on the ground.</source>
        <translation>Dieses Prefab enthält nur 2D, ist aber selbst 3D. Eine Bewegung liefe also auf dem Boden.</translation>
    </message>
</context>
<context>
    <name>playset::SceneTimeline</name>
    <message>
        <source>Speech</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Double-click here to play an animation</source>
        <translation>Hier doppelklicken, um eine Animation abzuspielen</translation>
    </message>
    <message>
        <source>Double-click here to play a clip</source>
        <translation>Hier doppelklicken, um einen Clip abzuspielen</translation>
    </message>
    <message>
        <source>Link Actions</source>
        <translation>Aktionen verknüpfen</translation>
    </message>
    <message>
        <source>These two would wait for each other.</source>
        <translation>Diese beiden würden aufeinander warten.</translation>
    </message>
    <message>
        <source>Cutouts, characters that have a set, and whatever moves get a row here.
Right-click an entity and choose Add Motion, or a model and choose Animation Set.</source>
        <translation>Cutouts, Figuren mit einem Set und alles, was sich bewegt, erhalten hier eine Zeile.
Wählen Sie per Rechtsklick auf eine Entität „Bewegung hinzufügen“ oder auf ein Modell „Animationsset“.</translation>
    </message>
    <message>
        <source>Move Actions</source>
        <translation>Aktionen verschieben</translation>
    </message>
    <message>
        <source>Add Action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Add Action Here</source>
        <translation>Aktion hier hinzufügen</translation>
    </message>
    <message>
        <source>Say a Line Here…</source>
        <translation>Hier einen Satz sprechen…</translation>
    </message>
</context>
<context>
    <name>playset::SceneView</name>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>A motion places “%1” at this time, so its own position does not show. Click its path to edit that.</source>
        <translation>Zu dieser Zeit platziert eine Bewegung „%1“, daher wirkt die eigene Position nicht. Ein Klick auf den Pfad bearbeitet sie.</translation>
    </message>
    <message>
        <source>Drop the line on the cutout that is to say it.</source>
        <translation>Ziehen Sie den Satz auf das Cutout, das ihn sprechen soll.</translation>
    </message>
    <message>
        <source>Looking through “%1”. Orbit to leave.</source>
        <translation>Blick durch „%1“. Drehen der Ansicht beendet ihn.</translation>
    </message>
    <message>
        <source>Drop an image or a cutout on the stage, or draw a shape with the pen.</source>
        <translation>Ziehen Sie ein Bild oder Cutout auf die Bühne, oder zeichnen Sie eine Form mit dem Zeichenstift.</translation>
    </message>
    <message>
        <source>Right-click the character and choose Animation Set.</source>
        <translation>Wählen Sie per Rechtsklick auf die Figur „Animationsset“.</translation>
    </message>
    <message>
        <source>Drop a character, a cutout or a drawing here.</source>
        <translation>Ziehen Sie eine Figur, ein Cutout oder eine Zeichnung hierher.</translation>
    </message>
</context>
<context>
    <name>playset::SetOutliner</name>
    <message>
        <source>%1
Source: %2
Mode: %3
Events: %4</source>
        <translation>%1
Quelle: %2
Modus: %3
Events: %4</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Clips or model</source>
        <translation>Clips oder Modell</translation>
    </message>
    <message>
        <source>List the set&apos;s clips, or the model&apos;s meshes and bones.</source>
        <translation>Die Clips des Sets auflisten, oder die Meshes und Knochen des Modells.</translation>
    </message>
    <message>
        <source>The set has no clips. Add some with the + button.</source>
        <translation>Das Set hat keine Clips. Fügen Sie mit + welche hinzu.</translation>
    </message>
    <message>
        <source>The model could not be loaded. See Problems.</source>
        <translation>Das Modell konnte nicht geladen werden. Siehe „Probleme“.</translation>
    </message>
</context>
<context>
    <name>playset::SetTab</name>
    <message>
        <source>“%1” on %2 at %3 in %4</source>
        <translation>„%1“ auf %2 bei %3 in %4</translation>
    </message>
    <message>
        <source>Removed, but still played: %1. Problems lists each.</source>
        <translation>Entfernt, aber noch abgespielt: %1. Alle stehen unter „Probleme“.</translation>
    </message>
    <message>
        <source>Add Clips</source>
        <translation>Clips hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove Clips</source>
        <translation>Clips entfernen</translation>
    </message>
    <message>
        <source>Keep Only Selected Clips</source>
        <translation>Nur ausgewählte Clips behalten</translation>
    </message>
    <message>
        <source>Delete Events</source>
        <translation>Events löschen</translation>
    </message>
    <message>
        <source>Change Model</source>
        <translation>Modell wechseln</translation>
    </message>
    <message>
        <source>Change Root Motion</source>
        <translation>Root Motion ändern</translation>
    </message>
    <message>
        <source>Copy Events to Clips</source>
        <translation>Events in Clips kopieren</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy Events</source>
        <translation>Events kopieren</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n event(s).</source>
        <translation>
            <numerusform>%n Event kopiert.</numerusform>
            <numerusform>%n Events kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste Events</source>
        <translation>Events einfügen</translation>
    </message>
    <message>
        <source>Duplicate Events</source>
        <translation>Events duplizieren</translation>
    </message>
    <message>
        <source>holds still</source>
        <translation>steht still</translation>
    </message>
    <message>
        <source>= %1% pace</source>
        <translation>= %1 %</translation>
    </message>
    <message>
        <source>= %1, back</source>
        <translation>= %1, zurück</translation>
    </message>
    <message>
        <source>= %1 long</source>
        <translation>= %1 lang</translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s)</source>
        <translation>
            <numerusform>%n Clip</numerusform>
            <numerusform>%n Clips</numerusform>
        </translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>= %1</source>
        <translation>= %1</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n Event</numerusform>
            <numerusform>%n Events</numerusform>
        </translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Event</translation>
    </message>
    <message>
        <source>“%1” stays in place.</source>
        <translation>„%1“ bleibt auf der Stelle.</translation>
    </message>
    <message>
        <source>“%1” travels %2 m at %3 m/s, and turns %4°.</source>
        <translation>„%1“ legt %2 m mit %3 m/s zurück und dreht sich um %4°.</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (empfohlen)</translation>
    </message>
    <message>
        <source>%1 (moves %2 m)</source>
        <translation>%1 (%2 m Weg)</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>Root Motion</translation>
    </message>
    <message>
        <source>No bone travels: these clips play in place.</source>
        <translation>Kein Knochen bewegt sich fort: Diese Clips laufen auf der Stelle.</translation>
    </message>
    <message>
        <source>The bone “%1” travels %2 m in “%3”.</source>
        <translation>Der Knochen „%1“ legt in „%3“ %2 m zurück.</translation>
    </message>
    <message>
        <source>Transition preview</source>
        <translation>Übergangsvorschau</translation>
    </message>
    <message>
        <source>Select clips in the list to set their mode, speed and blend.</source>
        <translation>Wählen Sie Clips in der Liste aus, um Modus, Tempo und Blende festzulegen.</translation>
    </message>
    <message>
        <source>Added a %1 step in the set&apos;s library. Edit Library shows it.</source>
        <translation>Schritt „%1“ zur Bibliothek des Sets hinzugefügt. „Bibliothek bearbeiten“ zeigt ihn.</translation>
    </message>
    <message>
        <source>Duplicate Clips</source>
        <translation>Clips duplizieren</translation>
    </message>
    <message>
        <source>Add Footsteps</source>
        <translation>Schritt-Events setzen</translation>
    </message>
    <message>
        <source>“%1” is in use, so its new alias must be one that is not empty and not taken.</source>
        <translation>„%1“ wird verwendet, daher darf der neue Alias weder leer noch vergeben sein.</translation>
    </message>
    <message>
        <source>Rename Clip</source>
        <translation>Clip umbenennen</translation>
    </message>
    <message>
        <source>Reorder Clips</source>
        <translation>Clips umordnen</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation>Event hinzufügen</translation>
    </message>
    <message>
        <source>The bone “%1” travels %2 m in “%3”, which is not in this set.</source>
        <translation>Der Knochen „%1“ legt %2 m im Clip „%3“ zurück, der nicht in diesem Set ist.</translation>
    </message>
</context>
<context>
    <name>playset::SetTimeline</name>
    <message>
        <source>move</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>morph</source>
        <translation>Morph</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Events</translation>
    </message>
    <message>
        <source>Double-click here, or press %1, to add an event</source>
        <translation>Für ein Event hier doppelklicken oder %1 drücken</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>The model is not loaded. See Problems.</source>
        <translation>Das Modell ist nicht geladen. Siehe „Probleme“.</translation>
    </message>
    <message>
        <source>The model has no such clip. Choose a source in the Inspector.</source>
        <translation>Das Modell hat diesen Clip nicht. Wählen Sie im Inspektor eine Quelle.</translation>
    </message>
    <message>
        <source>Select a clip to see its events.</source>
        <translation>Wählen Sie einen Clip aus, um seine Events zu sehen.</translation>
    </message>
    <message>
        <source>Move Events</source>
        <translation>Events verschieben</translation>
    </message>
    <message>
        <source>Rename Event</source>
        <translation>Event umbenennen</translation>
    </message>
    <message>
        <source>Add Event Here</source>
        <translation>Event hier hinzufügen</translation>
    </message>
</context>
<context>
    <name>playset::ShortcutsPage</name>
    <message>
        <source>Search commands or keys</source>
        <translation>Befehle oder Tasten suchen</translation>
    </message>
    <message>
        <source>Take It Over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Keymap</source>
        <translation>Tastenbelegung</translation>
    </message>
    <message>
        <source>Whose shortcuts and mouse navigation to start from</source>
        <translation>Wessen Tastenkürzel und Mausnavigation als Grundlage dienen</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Kein Befehl passt.</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Neues Tastenkürzel</translation>
    </message>
    <message>
        <source>Click here, and press the keys for the selected command</source>
        <translation>Hier klicken und die Tasten für den ausgewählten Befehl drücken</translation>
    </message>
    <message>
        <source>The other command loses these keys</source>
        <translation>Der andere Befehl verliert diese Tasten</translation>
    </message>
    <message>
        <source>Leave the command without a shortcut</source>
        <translation>Den Befehl ohne Tastenkürzel lassen</translation>
    </message>
    <message>
        <source>Go back to the keymap&apos;s own shortcut</source>
        <translation>Zum Tastenkürzel der Belegung zurückkehren</translation>
    </message>
    <message>
        <source>Replace your own shortcuts with this keymap&apos;s?</source>
        <translation>Ihre eigenen Tastenkürzel durch die dieser Belegung ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>⚠ %1 is the shortcut of “%2”.</source>
        <translation>⚠ %1 ist das Tastenkürzel von „%2“.</translation>
    </message>
    <message>
        <source>%1  (changed)</source>
        <translation>%1  (geändert)</translation>
    </message>
</context>
<context>
    <name>playset::SliderField</name>
    <message>
        <source>%1 slider</source>
        <translation>Regler für %1</translation>
    </message>
</context>
<context>
    <name>playset::Soundtrack</name>
    <message>
        <source>There is no sound device, so this plays in silence.</source>
        <translation>Es gibt kein Audiogerät, daher läuft dies ohne Ton.</translation>
    </message>
</context>
<context>
    <name>playset::SourcePage</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Discard Draft</source>
        <translation>Entwurf verwerfen</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Find previous (Shift+Enter)</source>
        <translation>Rückwärts suchen (Umschalt+Enter)</translation>
    </message>
    <message>
        <source>Find next (Enter)</source>
        <translation>Weitersuchen (Enter)</translation>
    </message>
    <message>
        <source>Make what you typed one step in the history (Ctrl+Enter)</source>
        <translation>Das Getippte zu einem Schritt im Verlauf machen (Strg+Enter)</translation>
    </message>
    <message>
        <source>Go back to the text of the last applied edit</source>
        <translation>Zum Text der zuletzt angewendeten Änderung zurückkehren</translation>
    </message>
    <message>
        <source>The text does not parse, so it stays as a draft: %1</source>
        <translation>Der Text lässt sich nicht lesen und bleibt daher ein Entwurf: %1</translation>
    </message>
    <message>
        <source>The file was edited after the draft began, so the draft waits for Apply or Discard Draft.</source>
        <translation>Die Datei wurde nach Beginn des Entwurfs geändert, daher wartet er auf „Anwenden“ oder „Entwurf verwerfen“.</translation>
    </message>
    <message>
        <source>Edit Source</source>
        <translation>Quelltext bearbeiten</translation>
    </message>
    <message>
        <source>This is a draft. Ctrl+Enter applies it.</source>
        <translation>Dies ist ein Entwurf. Strg+Enter wendet ihn an.</translation>
    </message>
    <message>
        <source>Edit the text, then apply it.</source>
        <translation>Bearbeiten Sie den Text und wenden Sie ihn dann an.</translation>
    </message>
    <message>
        <source>⚠ The file was edited after this draft began. Applying it replaces those edits.</source>
        <translation>⚠ Die Datei wurde nach Beginn dieses Entwurfs geändert. Anwenden ersetzt diese Änderungen.</translation>
    </message>
</context>
<context>
    <name>playset::SpokenLine</name>
    <message>
        <source>Lip-sync</source>
        <translation>Lippensync</translation>
    </message>
    <message>
        <source>Double-click to add a mouth cue</source>
        <translation>Ein Doppelklick fügt einen Mund-Cue hinzu</translation>
    </message>
    <message>
        <source>Change Mouth</source>
        <translation>Mund ändern</translation>
    </message>
    <message>
        <source>Add Cue Here</source>
        <translation>Cue hier hinzufügen</translation>
    </message>
    <message>
        <source>Add Cue</source>
        <translation>Cue hinzufügen</translation>
    </message>
    <message>
        <source>The edited cues were replaced. Undo brings them back.</source>
        <translation>Die bearbeiteten Cues wurden ersetzt. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Load Lip-Sync</source>
        <translation>Lippensync laden</translation>
    </message>
    <message>
        <source>Load Sound</source>
        <translation>Ton laden</translation>
    </message>
    <message>
        <source>Save Lip-Sync</source>
        <translation>Lippensync speichern</translation>
    </message>
    <message>
        <source>Name Cue File</source>
        <translation>Cue-Datei benennen</translation>
    </message>
    <message>
        <source>Saved the cues to “%1”.</source>
        <translation>Cues in „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>The edited cues were not saved to their file. Undo brings them back.</source>
        <translation>Die bearbeiteten Cues wurden nicht in ihrer Datei gespeichert. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Close Lip-Sync</source>
        <translation>Lippensync schließen</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s)</source>
        <translation>
            <numerusform>%n Cue</numerusform>
            <numerusform>%n Cues</numerusform>
        </translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Cue</translation>
    </message>
    <message>
        <source>Move Cues</source>
        <translation>Cues verschieben</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Cues</translation>
    </message>
    <message>
        <source>Differs from the file, which is what scenes play. Save Lip-Sync replaces the file.</source>
        <translation>Weicht von der Datei ab, die Szenen abspielen. „Lippensync speichern“ ersetzt die Datei.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
</context>
<context>
    <name>playset::SpringPlot</name>
    <message>
        <source>Settles after %1, and rests after %2.</source>
        <translation>Ist nach %1 eingeschwungen und ruht nach %2.</translation>
    </message>
    <message>
        <source>It does not come to rest.</source>
        <translation>Sie kommt nicht zur Ruhe.</translation>
    </message>
    <message>
        <source>settles %1</source>
        <translation>am Ziel %1</translation>
    </message>
    <message>
        <source>rests %1</source>
        <translation>ruht %1</translation>
    </message>
</context>
<context>
    <name>playset::StepStack</name>
    <message>
        <source>Move Step Up</source>
        <translation>Schritt nach oben</translation>
    </message>
    <message>
        <source>Move Step Down</source>
        <translation>Schritt nach unten</translation>
    </message>
    <message>
        <source>Remove Step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>in %1 of %2</source>
        <translation>in %1 von %2</translation>
    </message>
    <message>
        <source>Unknown step</source>
        <translation>Unbekannter Schritt</translation>
    </message>
    <message>
        <source>Switch Step On</source>
        <translation>Schritt einschalten</translation>
    </message>
    <message>
        <source>Switch Step Off</source>
        <translation>Schritt ausschalten</translation>
    </message>
    <message>
        <source>Reorder Steps</source>
        <translation>Schritte umordnen</translation>
    </message>
</context>
<context>
    <name>playset::SvgFigures</name>
    <message>
        <source>Choose a Figure</source>
        <translation>Linienzug wählen</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Linienzüge</translation>
    </message>
    <message>
        <source>A path is one figure. The dot marks its start.</source>
        <translation>Ein Pfad ist ein einzelner Linienzug. Der Punkt markiert seinen Anfang.</translation>
    </message>
    <message>
        <source>Figure %1 of %2</source>
        <translation>Linienzug %1 von %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The next figure (Right)</source>
        <translation>Der nächste Linienzug (Rechts)</translation>
    </message>
    <message>
        <source>The previous figure (Left)</source>
        <translation>Der vorige Linienzug (Links)</translation>
    </message>
    <message>
        <source>Use This Figure</source>
        <translation>Diesen verwenden</translation>
    </message>
    <message>
        <source>The SVG holds no path that has a length.</source>
        <translation>Das SVG enthält keinen Pfad, der eine Länge hat.</translation>
    </message>
    <message>
        <source>The SVG cannot be read at line %1, column %2: %3</source>
        <translation>Das SVG ist in Zeile %1, Spalte %2 nicht lesbar: %3</translation>
    </message>
</context>
<context>
    <name>playset::Tab</name>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>⚠ Stale: this is the last good pose. Mend the errors in Problems to play.</source>
        <translation>⚠ Veraltet: Dies ist die letzte intakte Pose. Beheben Sie zum Abspielen die Fehler unter „Probleme“.</translation>
    </message>
    <message>
        <source>⚠ Mend the errors in Problems to play.</source>
        <translation>⚠ Beheben Sie zum Abspielen die Fehler unter „Probleme“.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
</context>
<context>
    <name>playset::TabArea</name>
    <message>
        <source>Design</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabs</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Perspective, front, side or top</source>
        <translation>Perspektive, vorn, Seite oder oben</translation>
    </message>
    <message>
        <source>Design or Source</source>
        <translation>Design oder Quelltext</translation>
    </message>
    <message>
        <source>Edit with controls, or as text (%1)</source>
        <translation>Mit Bedienelementen oder als Text bearbeiten (%1)</translation>
    </message>
    <message>
        <source>%1 (embedded)</source>
        <translation>%1 (eingebettet)</translation>
    </message>
</context>
<context>
    <name>playset::TextField</name>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
</context>
<context>
    <name>playset::TimelineModel</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>playset::TimelineView</name>
    <message>
        <source>Filter rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag in the ruler to scrub. The wheel zooms.</source>
        <translation>Ziehen im Lineal spult. Das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Event name</source>
        <translation>Name des Events</translation>
    </message>
    <message>
        <source>Enter renames; Escape leaves it.</source>
        <translation>Enter benennt um, Esc lässt den Namen.</translation>
    </message>
    <message>
        <source>Open a character to see its clips and events here.</source>
        <translation>Öffnen Sie eine Figur, um hier ihre Clips und Events zu sehen.</translation>
    </message>
</context>
<context>
    <name>playset::TransportBar</name>
    <message>
        <source>Preview rate</source>
        <translation>Vorschautempo</translation>
    </message>
    <message>
        <source>Slows or hastens the preview. It is not saved.</source>
        <translation>Verlangsamt oder beschleunigt die Vorschau. Das wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>frame %1 · %2</source>
        <translation>Frame %1 · %2</translation>
    </message>
</context>
<context>
    <name>playset::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>Viewport</translation>
    </message>
    <message>
        <source>Ctrl with an arrow key orbits, and with Shift as well it pans. Plus and minus zoom.</source>
        <translation>Strg mit einer Pfeiltaste dreht die Ansicht, zusätzlich mit Umschalt schiebt es sie. Plus und Minus zoomen.</translation>
    </message>
    <message>
        <source>This computer&apos;s graphics driver does not offer OpenGL 3.3.</source>
        <translation>Der Grafiktreiber dieses Computers bietet kein OpenGL 3.3.</translation>
    </message>
    <message>
        <source>The 3D view needs it, and stays empty. Everything else works: select in the Outliner, and edit, check and save as usual.</source>
        <translation>Die 3D-Ansicht braucht es und bleibt leer. Alles andere funktioniert: Wählen Sie im Outliner aus, und bearbeiten, prüfen und speichern Sie wie gewohnt.</translation>
    </message>
</context>
<context>
    <name>playset::WelcomeView</name>
    <message>
        <source>A set from a model</source>
        <translation>Ein Set aus einem Modell</translation>
    </message>
    <message>
        <source>A wave over a run</source>
        <translation>Winken beim Laufen</translation>
    </message>
    <message>
        <source>A talking cutout</source>
        <translation>Ein sprechendes Cutout</translation>
    </message>
    <message>
        <source>A bee on a line</source>
        <translation>Eine Biene auf einer Linie</translation>
    </message>
    <message>
        <source>From clips to an engine</source>
        <translation>Von Clips zur Engine</translation>
    </message>
    <message>
        <source>The re-export</source>
        <translation>Der erneute Export</translation>
    </message>
    <message>
        <source>Open the sample %1</source>
        <translation>Das Beispiel %1 öffnen</translation>
    </message>
    <message>
        <source>Tutorial: %1</source>
        <translation>Tutorial: %1</translation>
    </message>
    <message>
        <source>Read its tutorial</source>
        <translation>Das Tutorial dazu lesen (Englisch)</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open a character, right-click it, and choose Animation Set.</source>
        <translation>Öffnen Sie eine Figur und wählen Sie per Rechtsklick „Animationsset“.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnete Dateien</translation>
    </message>
    <message>
        <source>Or drop a file, or a folder of clips or drawings, on this window.</source>
        <translation>Oder ziehen Sie Dateien oder einen Ordner auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Samples and tutorials</source>
        <translation>Beispiele und Tutorials</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
</context>
<context>
    <name>playset::Workspace</name>
    <message>
        <source>Reload from Disk</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Restore Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
</context>
</TS>
