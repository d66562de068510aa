#include "views/problems/findingsmodel.h"

#include "model/base/tr.h"
#include "model/words/entrysummary.h"
#include "views/common/decorations.h"
#include "views/problems/fixmenu.h"

#include <QFileInfo>

namespace lsb {
namespace {

QString location(const Snapshot &snapshot, const Finding &finding)
{
    if (finding.place.file == 0)
        return Tr::tr("line %1").arg(finding.line);
    return QFileInfo(snapshot.path(finding.place.file)).fileName() + ':' + QString::number(finding.line);
}

QString subjectOf(const Snapshot &snapshot, const Finding &finding)
{
    const Entry *entry = finding.subject.entry;
    if (!entry)
        return finding.ruleTitle();
    return entry->isExpectation() ? shortTitleOf(snapshot, *entry) : snapshot.title(*entry);
}

quint64 keyOfGroup(const Finding &finding)
{
    // Some rules share an id, and are one to the reader.
    return qHashMulti(0, finding.ruleId(), int(finding.severity));
}

std::size_t digestOf(const Finding &finding, bool isInGroup)
{
    const std::string_view name = finding.subject.entry ? finding.subject.entry->name : "";
    std::size_t digest =
        qHashMulti(0, finding.line, int(finding.severity), std::hash<std::string_view>()(name), isInGroup);
    for (const std::string &argument : finding.arguments)
        digest = qHash(std::hash<std::string>()(argument), digest);
    return finding.proof ? qHash(finding.message(), digest) : digest;
}

} // namespace

const Finding &FindingsModel::findingAt(int row) const
{
    const int index = rowAt(row).index;
    return rowAt(row).snapshot->findings[index < 0 ? -1 - index : index];
}

FindingsModel::Group FindingsModel::groupOf(const Finding &finding) const
{
    return m_groups.value(keyOfGroup(finding));
}

bool FindingsModel::isInGroup(int row) const
{
    return !isHeading(row) && groupOf(findingAt(row)).count > 1;
}

std::optional<bool> FindingsModel::isUnfolded(int row) const
{
    return isHeading(row) ? std::optional(groupOf(findingAt(row)).isUnfolded) : std::nullopt;
}

void FindingsModel::setUnfolded(const Finding &member, bool isUnfolded)
{
    if (groupOf(member).isUnfolded == isUnfolded)
        return;
    m_chosenFolds[keyOfGroup(member)] = isUnfolded;
    update();
}

std::vector<const Finding *> FindingsModel::findingsAt(int row) const
{
    if (!isHeading(row))
        return {&findingAt(row)};
    const auto first = std::ranges::find(m_findings, &findingAt(row));
    return {first, first + groupOf(**first).count};
}

QString FindingsModel::textAt(int row, int column) const
{
    const Finding &finding = findingAt(row);
    const Snapshot &snapshot = *rowAt(row).snapshot;
    switch (column) {
    case Subject: return isHeading(row) ? finding.ruleTitle() : subjectOf(snapshot, finding);
    case Message: return isHeading(row) ? Tr::tr("%Ln finding(s)", nullptr, groupOf(finding).count) : finding.message();
    case Location: return isHeading(row) ? QString() : location(snapshot, finding);
    default: break;
    }
    if (!m_fixTitles.contains(finding.key))
        m_fixTitles[finding.key] = firstFixTitle(snapshot, finding);
    if (!isHeading(row))
        return m_fixTitles[finding.key];
    if (finding.isAboutIdleLimit())
        return Tr::tr("Clean up…");
    return m_fixTitles[finding.key].isEmpty() || finding.isBrokenExpectation() || finding.isAboutMissingFile()
               ? QString()
               : Tr::tr("Fix all…");
}

QVariant FindingsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Finding &finding = findingAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return textAt(index.row(), index.column());
    case Qt::ToolTipRole:
        return plainToolTip(textAt(index.row(), index.column()) + '\n'
                            + Tr::tr("Basis: %1").arg(basisLabel(finding.basis())));
    case Qt::AccessibleDescriptionRole: return severityLabel(finding.severity);
    default: return {};
    }
}

QVariant FindingsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Entry"), Tr::tr("Finding"), Tr::tr("Place"), Tr::tr("Fix")}.value(section);
}

std::vector<SnapshotRowsModel::Row> FindingsModel::collect(const Snapshot &snapshot) const
{
    const auto passes = [&](const Finding &finding) {
        return filter().isEmpty() || (finding.subject.entry && matchesFilter(snapshot, *finding.subject.entry))
               || (finding.message() + ' ' + finding.ruleId()).contains(filter().text(), Qt::CaseInsensitive);
    };
    std::vector<std::vector<const Finding *>> groups;
    QHash<quint64, std::size_t> positions;
    for (const Finding &finding : snapshot.findings | std::views::filter(passes)) {
        const quint64 key = keyOfGroup(finding);
        if (!positions.contains(key)) {
            positions[key] = groups.size();
            groups.emplace_back();
        }
        groups[positions[key]].push_back(&finding);
    }
    std::ranges::stable_sort(groups, {},
                             [](const std::vector<const Finding *> &group) { return group.front()->severity; });

    m_fixTitles.clear();
    m_findings.clear();
    m_groups.clear();
    std::vector<Row> rows;
    constexpr std::size_t fewFindings = 4;
    for (const std::vector<const Finding *> &members : groups) {
        const Finding &first = *members.front();
        const quint64 key = keyOfGroup(first);
        const bool isUsuallyOpen =
            first.severity == Severity::Error || snapshot.findings.size() <= fewFindings || !filter().isEmpty();
        const Group group{int(members.size()), members.size() == 1 || m_chosenFolds.value(key, isUsuallyOpen)};
        m_groups[key] = group;
        m_findings.insert(m_findings.end(), members.begin(), members.end());
        if (group.count > 1)
            rows.push_back({key, qHashMulti(0, group.count, group.isUnfolded), &snapshot,
                            -1 - int(&first - snapshot.findings.data())});
        for (const Finding *finding : members | std::views::take(group.isUnfolded ? group.count : 0))
            rows.push_back({finding->key, digestOf(*finding, group.count > 1), &snapshot,
                            int(finding - snapshot.findings.data())});
    }
    return rows;
}

} // namespace lsb
