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
    explicit OutlinePane(Session &session);

    /// The list, whose actions are its context menu.
    EntryRowsView *list() const { return m_view; }

protected:
    void refresh() override { m_view->refresh(); }
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void setCollapsed(bool collapsed);

    OutlineModel *m_model;
    EntryRowsView *m_view;
};

} // namespace lsb
