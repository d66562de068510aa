#pragma once

#include "model/ask/policy/textpage.h"
#include "model/workspace/session.h"
#include "views/common/viewjob.h"

#include <QDialog>
#include <QLineEdit>
#include <QTextBrowser>

namespace lsb {

/// Previews the page for the cluster's users, and saves it.
class PolicyDialog : public QDialog
{
    Q_OBJECT

public:
    PolicyDialog(QWidget *parent, Session &session);

private:
    using Format = QByteArray (*)(const TextPage &, const std::stop_token &);

    void start();
    void present();
    QLayout *createContact();
    QWidget *saveButton(const QString &text, const QString &suffix, Format format);

    Session &m_session;
    ViewJob m_job{this};
    TextPage m_page;
    std::optional<std::string> m_reader;
    QLineEdit *m_user;
    QLineEdit *m_contact;
    QTextBrowser *m_preview;
    QWidget *m_saving = nullptr;
};

} // namespace lsb
