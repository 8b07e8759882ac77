<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Both are YAML files, so a pattern of *.yaml would claim every other YAML file too. -->
  <mime-type type="application/x-acies-scenario">
    <comment>Acies scenario</comment>
    <comment xml:lang="de">Acies-Szenario</comment>
    <comment xml:lang="es">Escenario de Acies</comment>
    <comment xml:lang="fr">Scénario Acies</comment>
    <comment xml:lang="it">Scenario di Acies</comment>
    <sub-class-of type="application/x-yaml"/>
    <icon name="acies"/>
    <glob pattern="*.acies.yaml"/>
    <magic priority="60">
      <match type="string" offset="0:2048" value="\nsystem: ancients"/>
      <match type="string" offset="0:2048" value="\nsystem: gboh"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-acies-battle">
    <comment>Acies saved battle</comment>
    <comment xml:lang="de">Gespeicherte Acies-Schlacht</comment>
    <comment xml:lang="es">Batalla guardada de Acies</comment>
    <comment xml:lang="fr">Bataille Acies enregistrée</comment>
    <comment xml:lang="it">Battaglia salvata di Acies</comment>
    <sub-class-of type="application/x-yaml"/>
    <icon name="acies"/>
    <glob pattern="*-battle.yaml"/>
    <magic priority="70">
      <match type="string" offset="0" value="# A saved battle. Acies"/>
    </magic>
  </mime-type>
</mime-info>
