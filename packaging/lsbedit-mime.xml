<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-lsb-resources">
    <comment>LSF resource configuration</comment>
    <comment xml:lang="de">LSF-Ressourcenkonfiguration</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="lsb.resources"/>
    <glob pattern="lsb.resources.*" weight="40"/>
  </mime-type>
</mime-info>
