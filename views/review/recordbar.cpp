#include "views/review/recordbar.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/pdf.h"
#include "views/common/progress.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>

namespace lsb {

RecordBar::RecordBar(Session &session, QLayout *last)
    : m_session(session), m_ticket(queryEdit(Tr::tr("Ticket"))), m_reason(queryEdit(Tr::tr("Reason"))),
      m_copy(new QPushButton(Tr::tr("Copy")))
{
    m_ticket->setObjectName("ticket");
    m_ticket->setToolTip(plainToolTip(Tr::tr("It is noted at each changed entry when you save, or make the record.")));
    m_reason->setObjectName("recordReason");
    m_copy->setObjectName("copyReport");
    m_copy->setToolTip(plainToolTip(Tr::tr("Copy for a ticket")));
    auto *menu = new QMenu(this);
    m_pdf = menu->addAction(Tr::tr("Save as &PDF…"), this, [this] { saveRecord("pdf"); });
    m_html = menu->addAction(Tr::tr("Save as &HTML…"), this, [this] { saveRecord("html"); });
    m_savePatch = menu->addAction(Tr::tr("Save the &lines as a patch…"), this, [this] {
        saveAsFile(this, Tr::tr("Save patch"), "lsb.resources.patch",
                   [patch = m_patch](const std::stop_token &) { return patch; });
    });
    auto *record = new QPushButton(Tr::tr("Change record"));
    record->setObjectName("changeRecord");
    record->setMenu(menu);
    for (QWidget *part : QWidgetList{m_ticket, m_reason, m_copy, record})
        part->setMinimumWidth(space::letters(6));
    setLayout(row(wide(m_ticket), wide(m_reason, 3), m_copy, record, last));
    showTicket();

    connect(m_ticket, &QLineEdit::textChanged, this,
            [&session](const QString &text) { session.ticket().number = text; });
    connect(m_reason, &QLineEdit::textChanged, this,
            [&session](const QString &text) { session.ticket().reason = text; });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(Codec::reveal(m_review->text()));
        m_session.notify(Tr::tr("The Review is on the clipboard."));
    });
}

void RecordBar::present(const Review *review, const QByteArray &patch)
{
    m_review = review;
    m_patch = patch;
    m_copy->setEnabled(review);
    m_pdf->setEnabled(review);
    m_html->setEnabled(review);
    m_savePatch->setEnabled(!patch.isEmpty());
    showTicket();
}

void RecordBar::showTicket()
{
    const Session::Ticket ticket = m_session.ticket();
    if (m_ticket->text() != ticket.number)
        m_ticket->setText(ticket.number);
    if (m_reason->text() != ticket.reason)
        m_reason->setText(ticket.reason);
}

void RecordBar::saveRecord(const QString &suffix)
{
    std::optional<ChangeRecord> record = finalRecord();
    if (!record)
        return;
    record->date = m_session.today();
    record->ticket = m_ticket->text().simplified();
    record->reason = m_reason->text().simplified();
    static const QRegularExpression unfit(R"([^\w-]+)");
    const QString name = QString(record->ticket).replace(unfit, "-").left(40);
    saveAsFile(this, Tr::tr("Change record"), (name.isEmpty() ? "change-record" : name) + '.' + suffix,
               [record = *record, suffix](const std::stop_token &stop) {
                   return suffix == "pdf" ? pdfOf(record.body(), stop) : record.html().toUtf8();
               });
}

} // namespace lsb
