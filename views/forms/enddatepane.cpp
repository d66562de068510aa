#include "views/forms/enddatepane.h"

#include "model/base/tr.h"
#include "model/edit/ends/enddates.h"
#include "model/edit/gate/gate.h"
#include "model/words/entrysummary.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QDateEdit>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace lsb {

EndDatePane::EndDatePane(Session &session)
    : m_session(session), m_ends(plainLabel()), m_set(linkButton({})), m_remove(linkButton(Tr::tr("Make it permanent")))
{
    m_ends->setObjectName("ends");
    m_set->setObjectName("endDate");
    m_remove->setObjectName("permanent");
    m_set->setAccessibleName(Tr::tr("End date"));
    setLayout(spaced(row(m_ends, m_set, m_remove, Stretch()), space::block));
    connect(m_set, &QToolButton::clicked, this, &EndDatePane::ask);
    connect(m_remove, &QToolButton::clicked, this,
            [this] { m_session.editSelected(Tr::tr("Remove the end date"), makePermanent); });
}

void EndDatePane::present(const Entry &entry)
{
    m_entry = entry.id;
    const QStringList ends = endsOf(m_session.snapshot(), entry) + outdatedEndsOf(m_session.snapshot(), entry);
    const bool isOfGrant = grantBehind(m_session.snapshot(), entry);
    const QString otherwise = isOfGrant ? Tr::tr("with its grant") : Tr::tr("never");
    m_set->setVisible(!isOfGrant);
    m_ends->setText(ends.isEmpty() ? otherwise : ends.join('\n'));
    m_ends->setWordWrap(!ends.isEmpty());
    m_set->setText(ends.isEmpty() ? Tr::tr("Set a date…") : Tr::tr("Change…"));
    m_remove->setVisible(!ends.isEmpty());
}

void EndDatePane::ask()
{
    m_session.workspace().drain();
    QDialog dialog(window());
    showAsPage(&dialog);
    dialog.setWindowTitle(Tr::tr("End date"));
    QDateEdit *day = dateEdit(Tr::tr("Last day"), m_session.today().addDays(14));
    day->setObjectName("until");
    day->setMinimumDate(m_session.today());
    QLabel *outcome = plainLabel();
    outcome->setObjectName("outcome");
    outcome->setFont(boldFont());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QLabel *help = hintLabel(Tr::tr(
        "The date is for what you have changed in this entry since it was saved or, without a change, for the whole "
        "entry. LSF knows nothing of it: from the next day on, lsbedit warns and offers to take it back."));
    dialog.setLayout(padded(column(row(new QLabel(day->accessibleName()), day, Stretch()), outcome, help, buttons)));
    dialog.setMinimumWidth(space::letters(64));
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    const auto intentFor = [id = m_entry, saved = m_session.changes().saved()](QDate lastDay) {
        return Intent::forEntry(Tr::tr("Set an end date"), id, [=](const Snapshot &snapshot, const Entry &entry) {
            return endEntry(*saved, saved->entry(id), snapshot, entry, lastDay);
        });
    };
    const auto preview = [&] {
        const Ruling ruling =
            offThread([plan = intentFor(day->date()).plan(m_session.snapshot()),
                       request = m_session.workspace().request()] { return judge(plan, request, 0); });
        const Snapshot &after = ruling.after ? *ruling.after : m_session.snapshot();
        const Entry *entry = after.entry(m_entry);
        outcome->setText(ruling.refusal.isEmpty() && entry ? endsOf(after, *entry).join('\n') : ruling.refusal);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(ruling.refusal.isEmpty());
    };
    connect(day, &QDateEdit::dateChanged, &dialog, preview);
    preview();
    if (dialog.exec() == QDialog::Accepted)
        m_session.workspace().submit(intentFor(day->date()));
}

} // namespace lsb
