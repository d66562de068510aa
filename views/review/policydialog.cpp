#include "views/review/policydialog.h"

#include "model/ask/policy/policy.h"
#include "model/base/tr.h"
#include "views/common/keyinput.h"
#include "views/common/parts.h"
#include "views/common/pdf.h"
#include "views/common/progress.h"
#include "views/common/widgets.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace lsb {

namespace {

QByteArray asWebPage(const TextPage &page, const std::stop_token & /*stop*/)
{
    return page.html().toUtf8();
}

QByteArray asMarkdown(const TextPage &page, const std::stop_token & /*stop*/)
{
    return page.markdown().toUtf8();
}

QByteArray asPrint(const TextPage &page, const std::stop_token &stop)
{
    return pdfOf(page.simpleHtml(), stop);
}

/// The text is laid out on the GUI thread, which takes seconds for the whole page of a large site.
QString previewOf(TextPage page)
{
    constexpr qsizetype mostCharacters = 25'000;
    // What a row costs beside its text.
    constexpr qsizetype rowSize = 40;
    qsizetype room = mostCharacters;
    const auto fits = [&](const QString &text) {
        room -= rowSize + text.size();
        return room >= 0;
    };
    for (auto section = page.sections.begin(); section != page.sections.end(); ++section) {
        section->table.resize(
            std::ranges::count_if(section->table, [&](const QStringList &row) { return fits(row.join(' ')); }));
        section->items.resize(std::ranges::count_if(section->items, fits));
        if (room < 0) {
            page.sections.erase(section + 1, page.sections.end());
            page.sections.push_back({Tr::tr("The preview ends here. The saved page is complete.")});
            break;
        }
    }
    return page.simpleHtml();
}

} // namespace

PolicyDialog::PolicyDialog(QWidget *parent, Session &session)
    : QDialog(parent), m_session(session), m_user(queryEdit(Tr::tr("all users"))),
      m_contact(queryEdit(Tr::tr("For more, write to the cluster's administrators."))), m_preview(new QTextBrowser)
{
    session.workspace().drain();
    showAsPage(this);
    setWindowTitle(Tr::tr("Page for the cluster's users"));
    m_user->setObjectName("reader");
    m_user->setAccessibleName(Tr::tr("User"));
    completeNames(m_user, session, {Domain::User});
    m_preview->setObjectName("policy");
    m_preview->setAccessibleName(Tr::tr("Preview"));
    m_preview->document()->setDocumentMargin(space::block);
    auto *label = new QLabel(Tr::tr("&For"));
    label->setBuddy(m_user);
    m_saving = holding(row(saveButton(Tr::tr("Save as &HTML…"), "html", asWebPage),
                           saveButton(Tr::tr("Save as &Markdown…"), "md", asMarkdown),
                           saveButton(Tr::tr("Save as P&DF…"), "pdf", asPrint)));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    QLabel *unsaved =
        hintLabel(session.workspace().isModified() ? Tr::tr("The page includes your unsaved changes.") : QString());
    setLayout(padded(column(row(label, wide(m_user), wide(unsaved, 2)), createContact(), wide(m_preview),
                            row(m_saving, Stretch(), buttons))));
    resize(space::letters(115), parent->window()->height() * 7 / 8);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_user, &QLineEdit::textChanged, this, &PolicyDialog::start);
    connect(m_user, &QLineEdit::editingFinished, this, &PolicyDialog::start);
    start();
}

QLayout *PolicyDialog::createContact()
{
    const QString path = m_session.workspace().root()->path();
    m_contact->setObjectName("contact");
    m_contact->setAccessibleName(Tr::tr("Whom to ask"));
    m_contact->setText(m_session.preferences().ofFile(path, "policyIntro").toString());
    auto *label = new QLabel(Tr::tr("Whom to &ask"));
    label->setBuddy(m_contact);
    connect(m_contact, &QLineEdit::textEdited, this, [this] {
        if (m_saving->isEnabled())
            present();
    });
    connect(this, &QDialog::finished, this, [this, path] {
        if (m_contact->isModified())
            m_session.preferences().setOfFile(path, "policyIntro", m_contact->text());
    });
    return row(label, wide(m_contact));
}

void PolicyDialog::present()
{
    const QString contact = m_contact->text().simplified();
    m_page.introduction = contact.isEmpty() ? QStringList() : QStringList(contact);
    m_preview->setHtml(previewOf(m_page));
    m_saving->setEnabled(true);
}

QWidget *PolicyDialog::saveButton(const QString &text, const QString &suffix, Format format)
{
    auto *button = new QPushButton(text);
    button->setObjectName(suffix);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, suffix, format] {
        saveAsFile(this, windowTitle(), "policy." + suffix,
                   [page = m_page, format](const std::stop_token &stop) { return format(page, stop); });
    });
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
                 today = m_session.today()](const std::stop_token &stop) {
        const TextPage page = policyPageOf(snapshot, user, week, today, Budget(stop));
        return [this, page] {
            m_page = page;
            present();
        };
    });
}

} // namespace lsb
