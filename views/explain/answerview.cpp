#include "views/explain/answerview.h"

#include "model/ask/useanswers.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/words/capwords.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"

#include <QFileInfo>
#include <QHeaderView>

#include <algorithm>
#include <ranges>

namespace lsb {

namespace {

enum Column { AmountColumn, SourceColumn, CounterColumn, ReasonColumn, ColumnCount };
enum ItemRole { EntryRole = Qt::UserRole, DomainRole };

/// "Copy as text" has those beyond this.
constexpr int mostRows = 40;

void addRow(QTreeWidgetItem *parent, const QStringList &cells, EntryId entry = 0)
{
    auto *item = new QTreeWidgetItem(parent, cells);
    item->setData(0, EntryRole, entry);
    item->setSizeHint(ReasonColumn, {1, QFontMetrics(scaledFont(1)).height() + 7});
    for (int column = 0; column < cells.size(); ++column)
        item->setToolTip(column, plainToolTip(cells[column]));
}

/// Adds the first of the items, and says how many are left.
void addRows(QTreeWidgetItem *parent, auto &&items, const auto &add)
{
    int count = 0;
    for (const auto &item : items) {
        if (++count <= mostRows)
            add(item);
    }
    if (count > mostRows)
        addRow(parent, {Tr::tr("%n more", nullptr, count - mostRows)});
}

void addLimit(QTreeWidgetItem *parent, const Explanation &explanation, const Explanation::Verdict &verdict)
{
    addRow(parent,
           {amountsText(explanation, verdict), explanation.snapshot().title(*verdict.limit),
            verdict.cap ? counterText(*verdict.cap) : QString(), reasonFor(explanation, verdict)},
           verdict.limit->id);
}

void addCap(QTreeWidgetItem *parent, const Explanation &explanation, const Explanation::Hold &hold)
{
    const Cap &cap = *hold.cap;
    const bool isOwn = cap.limit && cap.files == &explanation.snapshot();
    const QString amount = hold.applies == Applies::Yes ? amountText(cap) : Tr::tr("perhaps %1").arg(amountText(cap));
    const QString source = isOwn || lineOf(cap) == 0 ? titleOf(cap) : titleOf(cap) + " (" + locationOf(cap) + ')';
    addRow(parent, {amount, source, counterText(cap), reasonFor(explanation, cap)}, isOwn ? cap.limit->id : 0);
}

} // namespace

AnswerView::AnswerView()
{
    setObjectName("verdicts");
    setAccessibleName(Tr::tr("Limits on this job"));
    setColumnCount(ColumnCount);
    setHeaderHidden(true);
    setWordWrap(true);
    header()->setResizeContentsPrecision(mostRows);
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        if (const EntryId id = item ? item->data(0, EntryRole).toULongLong() : 0; id != 0 && hasFocus())
            emit entryChosen(id);
    });
    connect(this, &QTreeWidget::itemExpanded, this, &AnswerView::fitColumns);
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *item) {
        if (item->data(0, DomainRole).isValid())
            emit nameWanted(Domain(item->data(0, DomainRole).toInt()));
        else if (item->data(0, EntryRole).toULongLong() != 0)
            emit entryActivated();
    });
}

QTreeWidgetItem *AnswerView::addHeadline(const QString &text, bool isLarge)
{
    auto *item = new QTreeWidgetItem(this, {text});
    item->setFirstColumnSpanned(true);
    item->setFont(0, scaledFont(isLarge ? 1.5 : 1, isLarge));
    item->setSizeHint(0, {1, QFontMetrics(item->font(0)).height() + 16});
    item->setToolTip(0, plainToolTip(text));
    return item;
}

void AnswerView::present(const Explanation *explanation, const Usage *usage, const JobListing::PendingJob *job,
                         bool withOthers)
{
    const QSignalBlocker quiet(this);
    clear();
    if (!explanation)
        return;
    for (const QString &text : unknownNamesOf(*explanation))
        addHeadline(text, false)->setIcon(0, icon(Severity::Warning));
    if (const QString barred = barHeadline(*explanation); !barred.isEmpty())
        addHeadline(barred, true);
    for (const Cap *bar : explanation->bars())
        addHeadline(barText(*bar), false);
    if (usage)
        addUse(*explanation, *usage, job);
    const int before = topLevelItemCount();
    for (const Explanation::Answer &answer : explanation->answers())
        addAnswer(*explanation, answer);
    if (topLevelItemCount() == before && explanation->bars().empty())
        addHeadline(explanation->isAllRead() ? Tr::tr("No limit that was read applies.")
                                             : Tr::tr("Cannot tell: a limit that was not fully read may apply."),
                    true);
    addWaiting(*explanation);
    if (withOthers)
        addOthers(*explanation);
    fitColumns();
}

void AnswerView::addAnswer(const Explanation &explanation, const Explanation::Answer &answer)
{
    const QString headline = headlineOf(answer);
    if (headline.isEmpty() || answer.ceiling.isBarred() || answer.caps.empty())
        return;
    QTreeWidgetItem *line = addHeadline(headline, true);
    const auto isShown = [](const Explanation::Hold &hold) { return hold.missing == Domain::None; };
    addRows(line, answer.caps | std::views::filter(isShown),
            [&](const Explanation::Hold &hold) { addCap(line, explanation, hold); });
    // A department of a large site has an answer for each of dozens of licences.
    constexpr int mostUnfolded = 8;
    line->setExpanded(topLevelItemCount() <= mostUnfolded);
}

void AnswerView::addUse(const Explanation &explanation, const Usage &usage, const JobListing::PendingJob *job)
{
    const Pendency pendency = Pendency::of(explanation, usage, job);
    const bool isHeld = !pendency.waiting.waits.empty();
    if (isHeld || barHeadline(explanation).isEmpty())
        addCounters(addHeadline(pendency.headline(), isHeld), explanation, usage);
    if (isHeld)
        topLevelItem(topLevelItemCount() - 1)->setForeground(0, colourOf(Verdict::Tighter, palette()));
    for (const QString &remark : pendency.remarks())
        addHeadline(remark, false);
}

void AnswerView::addCounters(QTreeWidgetItem *line, const Explanation &explanation, const Usage &usage)
{
    const std::vector<Usage::Counter> counters = countersOf(explanation, usage);
    addRows(line, counters, [&](const Usage::Counter &counter) {
        const Cap &cap = *counter.cap;
        const qint64 left = counter.free();
        const bool isOwn = cap.files == &usage.snapshot();
        const QString none = isOwn ? Tr::tr("None left. Double-click to change the limit.") : Tr::tr("None left.");
        const QString room = left == 0 ? none : Tr::tr("At most %1 left.").arg(countText(left));
        addRow(line, {counter.text(), titleOf(cap), counterText(cap), counter.used ? room : QString()},
               isOwn ? cap.limit->id : 0);
    });
    line->setExpanded(true);
}

void AnswerView::addWaiting(const Explanation &explanation)
{
    std::map<Domain, std::vector<const Explanation::Verdict *>> waiting;
    for (const Explanation::Verdict &verdict : explanation.verdicts()) {
        if (const Domain missing = verdict.cap ? explanation.missingFor(*verdict.cap) : Domain::None;
            verdict.applies == Applies::Unknown && missing != Domain::None)
            waiting[missing].push_back(&verdict);
    }
    for (const auto &[domain, verdicts] : waiting) {
        const QString count = Tr::tr("%n more limit(s) may apply.", nullptr, int(verdicts.size()));
        QTreeWidgetItem *line = addHeadline(count + ' ' + requestFor(domain), false);
        line->setData(0, DomainRole, int(domain));
        addRows(line, verdicts, [&](const Explanation::Verdict *verdict) { addLimit(line, explanation, *verdict); });
    }
}

void AnswerView::addOthers(const Explanation &explanation)
{
    QTreeWidgetItem *line = addHeadline(Tr::tr("These do not apply"), false);
    const auto isReplaced = [](const Explanation::Hold &hold) { return hold.cap->trust == Cap::Trust::Replaced; };
    const auto isAside = [](const Explanation::Verdict &verdict) { return verdict.applies == Applies::No; };
    addRows(line, explanation.otherCaps() | std::views::filter(isReplaced),
            [&](const Explanation::Hold &hold) { addCap(line, explanation, hold); });
    addRows(line, explanation.verdicts() | std::views::filter(isAside),
            [&](const Explanation::Verdict &verdict) { addLimit(line, explanation, verdict); });
    line->setExpanded(true);
}

void AnswerView::fitColumns()
{
    for (const int column : {AmountColumn, SourceColumn, CounterColumn})
        setColumnWidth(column, std::min(sizeHintForColumn(column) + 2 * fontMetrics().averageCharWidth(),
                                        viewport()->width() / 3));
}

void AnswerView::resizeEvent(QResizeEvent *event)
{
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

} // namespace lsb
