# Wraps the archive's tree, which brings its own glibc and Qt. packaging/build-packages defines the rest.
%global _binary_payload w6.xzdio
%global _binary_filedigest_algorithm 8
%global _build_id_links none
%global __os_install_post %{nil}
%global debug_package %{nil}

Name: lsbedit
Version: %{own_version}
Release: 1
Summary: Editor for the lsb.resources file of IBM LSF clusters
License: MIT AND LGPL-3.0-only AND LGPL-2.1-or-later AND EPL-1.0 AND LicenseRef-bundled
# The bundled libraries must neither serve other packages nor be asked of the host.
AutoReqProv: no
Requires: lsbedit-cli = %{version}-%{release}

%description
Forms, live validation, a week calendar and a preview of guarantee pools, in
German and English. It changes only the bytes that you ask it to change.

%package cli
Summary: Checker and editor for the lsb.resources file of IBM LSF
AutoReqProv: no
Requires: /bin/sh coreutils tzdata

%description cli
Checks, reads, compares and edits the file without a display, and says who is
hit by a change. The notices of all that is bundled are in
/opt/lsbedit/share/doc/lsbedit/licenses.

%install
mkdir -p %{buildroot}/opt %{buildroot}/usr/bin %{buildroot}/usr/share
cp -a "%{bundle}" %{buildroot}/opt/lsbedit
ln -s ../../opt/lsbedit/bin/lsbedit ../../opt/lsbedit/bin/lsbedit-cli %{buildroot}/usr/bin/
cp -a "%{bundle}"/share/applications "%{bundle}"/share/bash-completion "%{bundle}"/share/icons \
    "%{bundle}"/share/man "%{bundle}"/share/metainfo "%{bundle}"/share/mime %{buildroot}/usr/share/

%files -f %{work}/window.files
/usr/bin/lsbedit
/usr/share/applications/lsbedit.desktop
/usr/share/icons/hicolor/scalable/apps/lsbedit.svg
/usr/share/man/man1/lsbedit.1
/usr/share/metainfo/org.lsbedit.lsbedit.metainfo.xml
/usr/share/mime/packages/lsbedit.xml

%files cli -f %{work}/cli.files
/usr/bin/lsbedit-cli
/usr/share/bash-completion/completions/lsbedit-cli
/usr/share/man/man1/lsbedit-cli.1
