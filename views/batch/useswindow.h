#pragma once

#include "model/workspace/session.h"
#include "views/common/gridmodel.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

class QLabel;

namespace lsb {

/// Where a name of one kind is used, also through groups and in included files. It stays open beside the window.
class UsesWindow : public QDialog
{
    Q_OBJECT

public:
    UsesWindow(QWidget *parent, Session &session);

    /// The kind is that of the use at the place, if that is one.
    void find(const QString &name, Place place = {});

private:
    Domain domain() const { return Domain(m_kind->currentData().toInt()); }
    void search(bool mayChangeKind);

    Session &m_session;
    QLineEdit *m_name;
    QComboBox *m_kind;
    GridModel *m_model;
    QLabel *m_toDo;
    QPushButton *m_rename;
    QPushButton *m_retire;
};

} // namespace lsb
