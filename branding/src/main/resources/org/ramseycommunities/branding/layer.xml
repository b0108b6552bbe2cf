<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE filesystem PUBLIC "-//NetBeans//DTD Filesystem 1.2//EN" "http://www.netbeans.org/dtds/filesystem-1_2.dtd">
<!-- Hides what the platform offers for editing documents, and what needs a module that the workbench lacks. -->
<filesystem>
  <file name="Toolbars_hidden"/>
  <folder name="Menu">
    <file name="Edit_hidden"/>
    <file name="GoTo_hidden"/>
    <file name="View_hidden"/>
    <folder name="File">
      <file name="org-gephi-desktop-datalab-actions-ImportSpreadsheet.shadow_hidden"/>
      <file name="org-netbeans-modules-print-action-PageSetupAction.shadow_hidden"/>
      <file name="org-netbeans-modules-print-action-PrintAction.shadow_hidden"/>
      <file name="org-openide-actions-SaveAction.shadow_hidden"/>
      <file name="org-openide-actions-SaveAllAction.shadow_hidden"/>
      <file name="org-openide-actions-SaveAsAction.shadow_hidden"/>
    </folder>
    <folder name="Tools">
      <file name="org-netbeans-modules-autoupdate-ui-actions-PluginManagerAction.shadow_hidden"/>
      <file name="org-netbeans-modules-templates-actions-TemplatesAction.shadow_hidden"/>
      <file name="org-openide-actions-ToolsAction.shadow_hidden"/>
    </folder>
    <folder name="Window">
      <file name="CloseAllButThisAction.shadow_hidden"/>
      <file name="CloseAllDocumentsAction.shadow_hidden"/>
      <file name="ConfigureWindow_hidden"/>
      <file name="DocumentsAction.shadow_hidden"/>
      <file name="GroupsMenuAction.shadow_hidden"/>
      <file name="SwitchToRecentDocumentAction.shadow_hidden"/>
      <file name="Tools_hidden"/>
      <file name="Web_hidden"/>
      <file name="org-netbeans-core-io-ui-IOWindowAction.shadow_hidden"/>
      <file name="org-netbeans-modules-favorites-View.shadow_hidden"/>
    </folder>
    <folder name="Help">
      <file name="org-netbeans-modules-autoupdate-ui-actions-CheckForUpdatesAction.shadow_hidden"/>
    </folder>
  </folder>
</filesystem>
