<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE filesystem PUBLIC "-//NetBeans//DTD Filesystem 1.2//EN" "http://www.netbeans.org/dtds/filesystem-1_2.dtd">
<filesystem>
  <folder name="Menu">
    <folder name="Communities">
      <attr name="displayName" bundlevalue="org.ramseycommunities.ui.Bundle#Menu/Communities"/>
      <attr name="position" intvalue="250"/>
    </folder>
  </folder>
</filesystem>
