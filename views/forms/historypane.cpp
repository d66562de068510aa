#include "views/forms/historypane.h"

#include "model/base/tr.h"
#include "model/compare/timeline.h"
#include "model/structure/timewords.h"
#include "model/words/diffwords.h"
#include "model/workspace/comparison.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/progress.h"
#include "views/common/table.h"
#include "views/common/takingchanges.h"
#include "views/common/widgets.h"

#include <QApplication>

namespace lsb {

namespace {

constexpr int fewCommits = 3;

} // namespace

HistoryPane::HistoryPane(Session &session)
    : m_session(session), m_loader(session.workspace()), m_commits(new Table("history", Tr::tr("History")))
{

    m_commits->setToolTip(plainToolTip(Tr::tr("Click a date to see what that commit changed.")));
    setLayout(column(captionLabel(Tr::tr("History")), m_commits));
    connect(&m_loader, &HistoryLoader::changed, this, &HistoryPane::render);
    // A commit that another machine has made raises no signal of the file system.
    connect(qApp, &QApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            m_loader.update();
    });
    connect(
        m_commits, &Table::followed, this,
        [this](quint64 target) {
            if (target <= m_steps.size())
                return m_session.compareWith(m_steps[target - 1].revisions.before.left(12) + ".."
                                             + m_steps[target - 1].revisions.after.left(12));
            m_mostShown *= 10;
            render();
        },
        Qt::QueuedConnection);
    connect(
        m_commits, &Table::acted, this,
        [this](quint64 target) {
            if (target <= m_steps.size())
                takeBack(Step(m_steps[target - 1]));
        },
        Qt::QueuedConnection);
}

void HistoryPane::present(const Entry &entry)
{
    m_entry = entry.id;
    // An unsaved rename must not cut the entry off from its past.
    const SnapshotPointer saved = m_session.changes().saved();
    const Entry *old = saved->entry(entry.id);
    const std::string identity = old ? identityOf(*saved, *old) : identityOf(m_session.snapshot(), entry);
    if (std::exchange(m_identity, identity) == identity)
        return;
    m_mostShown = fewCommits;
    render();
}

void HistoryPane::render()
{
    EntryTrail trail(m_identity);
    TableRows rows;
    m_steps.clear();
    int count = 0;
    for (const Commit &commit : m_loader.commits()) {
        const Commit::EntryChange *entry = trail.changeIn(commit);
        if (!entry || ++count > m_mostShown)
            continue;
        QStringList texts;
        for (const MeaningChange &change : entry->changes)
            texts << describeWithinEntry(change);
        m_steps.push_back({{entry->parent, commit.id}, {entry->identities[0], entry->identities[1]}});
        rows.push_back({.cells = {{dateText(commit.date.date()), Tone::Accent},
                                  {texts.join("; ").left(300) + QStringLiteral(" · ") + commit.author + ": "
                                   + commit.subject.left(200)},
                                  {.text = Tr::tr("Take back"), .tone = Tone::Accent, .isAction = true}},
                        .target = quint64(m_steps.size())});
    }
    if (count > m_mostShown)
        rows.emplace_back(TableRow::note(Tr::tr("%n more", nullptr, count - m_mostShown), Tone::Accent)).target =
            m_steps.size() + 1;
    else if (!m_loader.gap().isEmpty())
        rows.push_back(TableRow::note(m_loader.gap()));
    setVisible(!rows.empty());
    m_commits->present({{}, {{}, TableColumn::Kind::Prose}, {{}, TableColumn::Kind::Number}}, std::move(rows));
}

void HistoryPane::takeBack(const Step &step)
{
    const Entry *entry = m_session.snapshot().entry(m_entry);
    if (!entry)
        return;
    const auto reversal = withProgress(
        this, Tr::tr("Comparing…"),
        Reversal::prepare(m_session, step.revisions, step.identities, identityOf(m_session.snapshot(), *entry)));
    if (!reversal)
        return;
    Session &session = m_session;
    if (!reversal->error.isEmpty())
        showError(window(), reversal->error);
    else if (takeChanges(window(), session.workspace(), Tr::tr("Take a change back"), reversal->taking))
        session.notify(Tr::tr("The change is taken back. Undo brings it again."));
}

} // namespace lsb
