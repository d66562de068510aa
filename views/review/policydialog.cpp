#include "views/review/policydialog.h"

#include "model/answers/policy.h"
#include "model/base/tr.h"
#include "views/common/keyinput.h"
#include "views/common/pdf.h"
#include "views/common/widgets.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace lsb {

PolicyDialog::PolicyDialog(QWidget *parent, Session &session)
    : QDialog(parent), m_session(session), m_user(queryEdit(Tr::tr("all users"))), m_preview(new QTextBrowser)
{
    session.workspace().drain();
    setWindowTitle(Tr::tr("Page for the cluster's users"));
    m_user->setObjectName("reader");
    m_user->setAccessibleName(Tr::tr("User"));
    completeNames(m_user, session, {Domain::User});
    m_preview->setObjectName("policy");
    m_preview->setAccessibleName(Tr::tr("Preview"));
    m_preview->document()->setDocumentMargin(14);
    auto *label = new QLabel(Tr::tr("&For"));
    label->setBuddy(m_user);
    m_saving =
        holding(row(saveButton(Tr::tr("Save as &HTML…"), "html", [this] { return m_page.html().toUtf8(); }),
                    saveButton(Tr::tr("Save as &Markdown…"), "md", [this] { return m_page.markdown().toUtf8(); }),
                    saveButton(Tr::tr("Save as P&DF…"), "pdf", [this] { return pdfOf(m_page.simpleHtml()); })));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    QLabel *unsaved =
        hintLabel(session.workspace().isModified() ? Tr::tr("The page includes your unsaved changes.") : QString());
    setLayout(padded(
        column(row(label, wide(m_user), wide(unsaved, 2)), wide(m_preview), row(m_saving, Stretch(), buttons)), 10));
    layout()->setSpacing(8);
    resize(fontMetrics().averageCharWidth() * 125, parent->window()->height() * 7 / 8);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_user, &QLineEdit::textChanged, this, &PolicyDialog::start);
    connect(m_user, &QLineEdit::editingFinished, this, &PolicyDialog::start);
    start();
}

QWidget *PolicyDialog::saveButton(const QString &text, const QString &suffix, const std::function<QByteArray()> &bytes)
{
    auto *button = new QPushButton(text);
    button->setObjectName(suffix);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this,
            [this, suffix, bytes] { saveAsFile(this, windowTitle(), "policy." + suffix, bytes()); });
    return button;
}

void PolicyDialog::start()
{
    const std::string user = textOf(m_user);
    if (std::exchange(m_reader, user) == user)
        return;
    // The old page may be somebody else's.
    m_saving->setEnabled(false);
    if (const QString objection = user.empty() ? QString() : objectionToReader(m_session.snapshot(), user);
        !objection.isEmpty()) {
        m_job.cancel();
        return m_preview->setPlainText(objection);
    }
    m_job.start([this, user, snapshot = m_session.workspace().snapshot(), week = m_session.thisWeek(),
                 today = m_session.today()](const std::stop_token &) {
        return [this, page = policyPageOf(snapshot, user, week, today)] {
            m_page = page;
            m_preview->setHtml(page.simpleHtml());
            m_saving->setEnabled(true);
        };
    });
}

} // namespace lsb
