#include "views/batch/grantspane.h"

#include "model/base/tr.h"
#include "model/edit/grants/ending.h"
#include "model/structure/timewords.h"
#include "model/words/grantwords.h"
#include "views/batch/batchdialog.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QDateEdit>
#include <QScrollArea>

namespace lsb {

namespace {

Plan grantIsGone()
{
    return Plan::refused(Tr::tr("That grant is no longer there."));
}

} // namespace

GrantsPane::GrantsPane(Session &session, const QString &objectName) : m_session(session), m_area(scrolling(column()))
{
    setObjectName(objectName);
    setLayout(column(m_area));
    hide();
}

void GrantsPane::present(const Entry *entry)
{
    const Snapshot &snapshot = m_session.snapshot();
    Grants grants;
    for (const Grant &grant : snapshot.grants) {
        if (!entry || grant.touches(*entry))
            grants.push_back(&grant);
    }
    std::ranges::stable_sort(grants, {}, [](const Grant *grant) { return grant->terms.lastDay; });
    QStringList texts;
    for (const Grant *grant : grants) {
        const QString text = titleOf(grant->terms) + ": " + describe(snapshot, *grant);
        texts << (grant->terms.lastDay < m_session.today() ? QStringLiteral("⚠ ") + text : text);
    }
    if (std::exchange(m_shown, texts) == texts)
        return;

    QBoxLayout *lines = spaced(column(), 0);
    for (qsizetype index = 0; index < texts.size(); ++index) {
        const GrantTerms terms = grants[index]->terms;
        auto *label = new ElidedLabel;
        label->setObjectName("grantLine");
        label->setText(texts[index]);
        label->setFixedHeight(space::row());
        QToolButton *extend = linkButton(Tr::tr("Extend…"));
        QToolButton *end = linkButton(Tr::tr("End now"));
        extend->setObjectName("extendGrant");
        end->setObjectName("endGrant");
        for (QToolButton *button : {extend, end})
            button->setAccessibleDescription(texts[index]);
        // Queued, since each takes its own button away.
        connect(extend, &QToolButton::clicked, this, [this, terms] { this->extend(terms); }, Qt::QueuedConnection);
        connect(end, &QToolButton::clicked, this, [this, terms] { this->end(terms); }, Qt::QueuedConnection);
        lines->addLayout(spaced(row(wide(label), extend, end), space::block));
    }
    m_area->setWidget(holding(lines));
    m_area->widget()->setAutoFillBackground(false);
    constexpr qsizetype mostInSight = 3;
    setFixedHeight(int(std::min(texts.size(), mostInSight)) * space::row());
    setVisible(!texts.isEmpty());
}

void GrantsPane::extend(const GrantTerms &terms)
{
    BatchDialog dialog(this, m_session, Tr::tr("Extend the grant"));
    dialog.hideNoteAndEndDate();
    QDateEdit *day = dateEdit(Tr::tr("Last day"), std::max(terms.lastDay, m_session.today()).addDays(14));
    day->setObjectName("until");
    day->setMinimumDate(m_session.today());
    dialog.addSetting(day->accessibleName(), holding(row(day, Stretch())));
    dialog.run([&](const Snapshot &snapshot) {
        const Grant *grant = findGrant(snapshot, terms);
        const Plan plan = grant ? extendGrant(snapshot, *grant, day->date()) : grantIsGone();
        return Batch{{{.title = titleOf(terms),
                       .before = dateText(terms.lastDay),
                       .after = dateText(day->date()),
                       .objection = plan.refusal,
                       .plan = plan}}};
    });
}

void GrantsPane::end(const GrantTerms &terms)
{
    m_session.workspace().submit({Tr::tr("End the grant"), [terms](const Snapshot &snapshot) {
                                      const Grant *grant = findGrant(snapshot, terms);
                                      return grant ? endGrants(snapshot, {grant}) : grantIsGone();
                                  }});
}

} // namespace lsb
