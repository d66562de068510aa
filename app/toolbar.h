#pragma once

#include <QWidget>

namespace lsb {

class FilterField;
class Session;
class Workbench;

/// The filter, the switch between the views, and the way to Review and Save. Nothing in it moves when a text changes.
class ToolBar : public QWidget
{
    Q_OBJECT

public:
    struct Actions {
        QAction *undo;
        QAction *redo;
        QAction *review;
        QAction *save;
    };

    ToolBar(Session &session, Workbench &bench, const Actions &actions);

    void focusFilter();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    FilterField *m_filter;
};

} // namespace lsb
