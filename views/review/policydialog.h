#pragma once

#include "model/answers/textpage.h"
#include "model/workspace/latestjob.h"
#include "model/workspace/session.h"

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
    void start();
    QWidget *saveButton(const QString &text, const QString &suffix, const std::function<QByteArray()> &bytes);

    Session &m_session;
    LatestJob m_job;
    TextPage m_page;
    std::optional<std::string> m_reader;
    QLineEdit *m_user;
    QTextBrowser *m_preview;
    QWidget *m_saving = nullptr;
};

} // namespace lsb
