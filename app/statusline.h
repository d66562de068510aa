#pragma once

#include "app/filecommands.h"
#include "app/workbench.h"

#include <QComboBox>
#include <QLabel>

namespace lsb {

class FindingsLine;
class Workbench;

/// All of the status bar.
class StatusLine : public Page
{
    Q_OBJECT

public:
    StatusLine(Session &session, FileCommands &files, Workbench &bench, QWidget *listing);

    /// It takes the place of the nearest finding while it lasts.
    void showMessage(const QString &message);

    void offerClusterChoices();

protected:
    void refresh() override;

private:
    void arrange();
    void showPosition();
    void showSaved(const QString &commands);
    void showCluster();
    void offerZones();
    void offerUnits();
    void choose(const ClusterChoice &choice);

    Workbench &m_bench;
    TextPane &m_text;
    FindingsLine *m_findings;
    QLabel *m_saved;
    QToolButton *m_commands;

    QToolButton *m_cluster;
    QToolButton *m_unit;
    QToolButton *m_zone;
    QLabel *m_position;
    QLabel *m_lineEnd;
    QComboBox *m_encoding;
    QWidget *m_ofText = nullptr;
    ClusterPointer m_shownCluster;
};

} // namespace lsb
