<?xml version="1.0" encoding="UTF-8"?>
<!-- The window floats: docked, it would be too narrow or would hide the graph whose nodes it selects. -->
<mode version="2.4">
  <name unique="ramseymeta"/>
  <kind type="view"/>
  <state type="separated"/>
  <constraints>
    <path orientation="horizontal" number="90" weight="0.45"/>
  </constraints>
  <bounds x="470" y="70" width="880" height="660"/>
  <frame state="0"/>
  <empty-behavior permanent="true"/>
</mode>
