#pragma once

#include "app/filecommands.h"
#include "app/workbench.h"

#include <QComboBox>
#include <QLabel>

namespace lsb {

/// The permanent part of the status bar.
class StatusLine : public Page
{
    Q_OBJECT

public:
    StatusLine(Session &session, FileCommands &files, TextPane &text);

    void offerClusterChoices();

protected:
    void refresh() override;

private:
    void showPosition();
    void showSaved();
    void showCluster();
    void offerUnits();
    void choose(const ClusterChoice &choice);

    TextPane &m_text;
    QLabel *m_saved;
    QToolButton *m_commands;

    QToolButton *m_cluster;
    QToolButton *m_unit;
    QLabel *m_zone;
    QLabel *m_position;
    QLabel *m_lineEnd;
    QComboBox *m_encoding;
    ClusterPointer m_shownCluster;
};

} // namespace lsb
