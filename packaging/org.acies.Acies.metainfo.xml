<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.acies.Acies</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Acies</name>
  <summary>Design and referee ancient battles played on a real table</summary>
  <description>
    <p>
      Acies is a scenario editor and referee's assistant for the board games Commands &amp; Colors: Ancients and Great
      Battles of History. It is unofficial, and no use without the games.
    </p>
    <ul>
      <li>Paint a map, place the armies and switch house rules on</li>
      <li>Type the dice that were rolled, and read the hits, retreats and rallies with their reasons</li>
      <li>Join a table from a phone, and run a club night from one laptop</li>
      <li>Play alone against the computer, and learn whether a battle is fair</li>
      <li>Print setup sheets, player aids and a pick list for a club night</li>
    </ul>
  </description>
  <launchable type="desktop-id">acies.desktop</launchable>
  <provides>
    <binary>acies</binary>
    <mediatype>application/x-acies-scenario</mediatype>
    <mediatype>application/x-acies-battle</mediatype>
  </provides>
  <languages>
    <lang percentage="100">de</lang>
    <lang percentage="100">en</lang>
    <lang percentage="100">es</lang>
    <lang percentage="100">fr</lang>
    <lang percentage="100">it</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
