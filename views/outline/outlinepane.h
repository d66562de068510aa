#pragma once

#include "views/common/page.h"
#include "views/common/rowsview.h"
#include "views/outline/outlinemodel.h"

#include <QLineEdit>

namespace lsb {

class OutlinePane : public Page
{
    Q_OBJECT

public:
    /// The actions get a button each.
    OutlinePane(Session &session, const QList<QAction *> &actions);

    void focusFilter();
    /// The list, whose actions are its context menu.
    QWidget *list() const { return m_view; }

protected:
    void refresh() override { m_view->refresh(); }
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void enterList();
    void setCollapsed(bool collapsed);

    OutlineModel *m_model;
    EntryRowsView *m_view;
    QLineEdit *m_filter;
};

} // namespace lsb
