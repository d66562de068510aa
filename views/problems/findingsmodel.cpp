#include "views/problems/findingsmodel.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/problems/fixmenu.h"

#include <QFileInfo>

namespace lsb {

namespace {

QString location(const Snapshot &snapshot, const Finding &finding)
{
    QString line = Tr::tr("line %1").arg(finding.line);
    if (finding.place.file != 0)
        line = QFileInfo(snapshot.path(finding.place.file)).fileName() + ':' + QString::number(finding.line);
    return finding.subject.entry ? line + ", " + snapshot.title(*finding.subject.entry) : line;
}

} // namespace

QVariant FindingsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Finding &finding = findingAt(index.row());
    if (role == Qt::DecorationRole && index.column() == Message)
        return icon(finding.severity);
    if (role == Qt::ToolTipRole)
        return plainToolTip(data(index, Qt::DisplayRole).toString() + '\n'
                            + Tr::tr("Basis: %1").arg(basisLabel(finding.basis())));
    if (role == Qt::AccessibleDescriptionRole)
        return severityLabel(finding.severity);
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == Message)
        return finding.message();
    if (index.column() == Repair) {
        if (!m_fixTitles.contains(finding.key))
            m_fixTitles[finding.key] = firstFixTitle(*rowAt(index.row()).snapshot, finding);
        return m_fixTitles[finding.key];
    }
    return index.column() == Location ? location(*rowAt(index.row()).snapshot, finding) : finding.ruleId();
}

QVariant FindingsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Finding"), Tr::tr("Place"), Tr::tr("Rule"), Tr::tr("Fix")}.value(section);
}

void FindingsModel::setShown(Severity severity, bool shown)
{
    m_shown[std::size_t(severity)] = shown;
    update();
}

std::vector<SnapshotRowsModel::Row> FindingsModel::collect(const Snapshot &snapshot) const
{
    m_fixTitles.clear();
    std::vector<Row> rows;
    for (int index = 0; index < std::ssize(snapshot.findings); ++index) {
        const Finding &finding = snapshot.findings[index];
        if (!m_shown[std::size_t(finding.severity)])
            continue;
        if (!filter().isEmpty()
            && !(finding.message() + ' ' + location(snapshot, finding) + ' ' + finding.ruleId())
                    .contains(filter().text(), Qt::CaseInsensitive))
            continue;
        const std::string_view name = finding.subject.entry ? finding.subject.entry->name : "";
        std::size_t digest = qHashMulti(0, finding.line, int(finding.severity), std::hash<std::string_view>()(name));
        for (const std::string &argument : finding.arguments)
            digest = qHash(std::hash<std::string>()(argument), digest);
        rows.push_back({finding.key, digest, &snapshot, index});
    }
    return rows;
}

} // namespace lsb
