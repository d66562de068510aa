#include "views/explain/answerview.h"

#include "model/base/tr.h"
#include "model/queries/timewords.h"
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
constexpr int mostRows = 200;

void addRow(QTreeWidgetItem *parent, const QStringList &cells, EntryId entry = 0)
{
    if (parent->childCount() >= mostRows)
        return;
    auto *item = new QTreeWidgetItem(parent, cells);
    item->setData(0, EntryRole, entry);
    item->setSizeHint(ReasonColumn, {1, QFontMetrics(scaledFont(1)).height() + 7});
    for (int column = 0; column < ColumnCount; ++column)
        item->setToolTip(column, plainToolTip(cells[column]));
}

void addLimit(QTreeWidgetItem *parent, const Explanation &explanation, const Explanation::Verdict &verdict,
              const QString &amount)
{
    addRow(parent,
           {amount, explanation.snapshot().title(*verdict.limit), Explanation::counter(verdict),
            explanation.reason(verdict)},
           verdict.limit->id);
}

void addOtherCap(QTreeWidgetItem *parent, const Explanation &explanation, const Explanation::OtherCap &other,
                 const QString &amount)
{
    addRow(parent, {amount, other.title() + " (" + other.location() + ')', other.counter(), explanation.reason(other)});
}

QString headlineOf(const Explanation::Tightest &cap, bool isCertain)
{
    const QString source =
        cap.other ? Tr::tr("%1 in %2").arg(cap.name, QFileInfo(cap.path).fileName()) : inQuotes(cap.name);
    return (isCertain ? Tr::tr("%1, by %2") : Tr::tr("Probably %1, by %2")).arg(cap.amountText, source);
}

} // namespace

AnswerView::AnswerView()
{
    setObjectName("verdicts");
    setAccessibleName(Tr::tr("Limits on this job"));
    setColumnCount(ColumnCount);
    setHeaderHidden(true);
    setWordWrap(true);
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

void AnswerView::present(const Explanation *explanation, bool withOthers)
{
    const QSignalBlocker quiet(this);
    clear();
    if (!explanation)
        return;
    for (const QString &text : explanation->unknownNames())
        addHeadline(text, false)->setIcon(0, icon(Severity::Warning));
    if (!explanation->bars().empty()) {
        addHeadline(Tr::tr("The queue does not take this job"), true);
        for (const QString &text : explanation->barTexts())
            addHeadline(text, false);
    }

    const auto byResource = explanation->capsByResource();
    std::vector<const std::vector<Explanation::Tightest> *> ordered;
    std::ranges::transform(byResource, std::back_inserter(ordered), [](const auto &pair) { return &pair.second; });
    const std::string_view slotsKey = findKey(SectionKind::Limit, Key::Slots)->spelling;
    std::ranges::stable_partition(ordered, [&](const auto *caps) { return caps->front().resource == slotsKey; });
    const int before = topLevelItemCount();
    for (const auto *caps : ordered | std::views::take(mostRows))
        addAnswer(*explanation, *caps, explanation->isAllRead());
    if (topLevelItemCount() == before)
        addHeadline(explanation->isAllRead() ? Tr::tr("No limit that was read applies.")
                                             : Tr::tr("Cannot tell: a limit that was not fully read may apply."),
                    true);
    addWaiting(*explanation);
    if (withOthers)
        addOthers(*explanation);
    fitColumns();
}

void AnswerView::addAnswer(const Explanation &explanation, const std::vector<Explanation::Tightest> &caps,
                           bool isCertain)
{
    std::vector<const Explanation::Tightest *> shown;
    for (const Explanation::Tightest &cap : caps) {
        if (!explanation.waitsForName(cap))
            shown.push_back(&cap);
    }
    if (shown.empty())
        return;
    // A counter for each host holds a job back, but is no answer to how much all such jobs may use.
    std::vector<const Explanation::Tightest *> whole = shown;
    std::erase_if(whole, [&](const auto *cap) { return explanation.countsPartOnly(*cap); });
    const auto holding = std::ranges::find(whole, Applies::Yes, &Explanation::Tightest::applies);
    QTreeWidgetItem *answer = nullptr;
    if (whole.empty()) {
        const QString counter =
            shown.front()->verdict ? Explanation::counter(*shown.front()->verdict) : shown.front()->other->counter();
        answer = addHeadline(Tr::tr("No ceiling, but %1, %2").arg(shown.front()->amountText, counter), true);
    } else if (holding == whole.end()) {
        answer = addHeadline(Tr::tr("Possibly: %1").arg(whole.front()->amountText), true);
    } else {
        const bool isTightest = whole.front()->amount.magnitude() == (*holding)->amount.magnitude();
        answer = addHeadline(headlineOf(**holding, isCertain && isTightest && (*holding)->isCertain), true);
    }
    for (const Explanation::Tightest *cap : shown | std::views::take(mostRows)) {
        const QString amount =
            cap->applies == Applies::Yes ? cap->amountText : Tr::tr("perhaps %1").arg(cap->amountText);
        if (cap->verdict)
            addLimit(answer, explanation, *cap->verdict, amount);
        else
            addOtherCap(answer, explanation, *cap->other, amount);
    }
    answer->setExpanded(true);
}

void AnswerView::addWaiting(const Explanation &explanation)
{
    std::map<Domain, std::vector<const Explanation::Verdict *>> waiting;
    for (const Explanation::Verdict &verdict : explanation.verdicts()) {
        if (const Domain missing = explanation.missingFor(verdict);
            verdict.applies == Applies::Unknown && missing != Domain::None)
            waiting[missing].push_back(&verdict);
    }
    for (const auto &[domain, verdicts] : waiting) {
        const QString count = Tr::tr("%n more limit(s) may apply.", nullptr, int(verdicts.size()));
        QTreeWidgetItem *line = addHeadline(count + ' ' + Tr::tr(requestFor(domain)), false);
        line->setData(0, DomainRole, int(domain));
        for (const Explanation::Verdict *verdict : verdicts | std::views::take(mostRows))
            addLimit(line, explanation, *verdict, explanation.amounts(*verdict));
    }
}

void AnswerView::addOthers(const Explanation &explanation)
{
    QTreeWidgetItem *line = addHeadline(Tr::tr("These do not apply"), false);
    for (const Explanation::OtherCap &other : explanation.otherCaps()) {
        if (other.replacement)
            addOtherCap(line, explanation, other, other.amountText());
    }
    for (const Explanation::Verdict &verdict : explanation.verdicts()) {
        if (verdict.applies == Applies::No && line->childCount() < mostRows)
            addLimit(line, explanation, verdict, explanation.amounts(verdict));
    }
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
