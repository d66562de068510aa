#pragma once

#include "model/workspace/session.h"
#include "views/common/gridmodel.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>

namespace lsb {

/// Where a name is used, also through groups and in included files.
class UsesDialog : public QDialog
{
    Q_OBJECT

public:
    UsesDialog(QWidget *parent, Session &session, const QString &name);

private:
    void search();

    Session &m_session;
    QLineEdit *m_name;
    GridModel *m_model;
    QLabel *m_count;
};

} // namespace lsb
