#pragma once

#include "model/queries/explanation.h"
#include "views/common/gridmodel.h"
#include "views/common/momentedit.h"
#include "views/common/page.h"

#include <QCheckBox>
#include <QLabel>
#include <QTableView>

namespace lsb {

/// Which limits hit a job, and why.
class ExplainPage : public Page
{
    Q_OBJECT

public:
    explicit ExplainPage(Session &session);

protected:
    void refresh() override;

private:
    QLayout *createQuestion();
    void answer();
    void fitRows();

    std::map<Domain, QLineEdit *> m_fields;
    MomentEdit *m_moment;
    QCheckBox *m_showAll;
    QLabel *m_tightest;
    GridModel *m_model;
    QTableView *m_view;

    QLabel *m_caveat;
    std::shared_ptr<const Explanation> m_explanation;
};

} // namespace lsb
