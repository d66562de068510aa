#include "views/explain/usesdialog.h"

#include "model/base/tr.h"
#include "model/cluster/namesets.h"
#include "model/queries/uses.h"
#include "views/common/widgets.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>

namespace lsb {

UsesDialog::UsesDialog(QWidget *parent, Session &session, const QString &name)
    : QDialog(parent), m_session(session), m_name(queryEdit(Tr::tr("A user, host, group, queue or other name"))),
      m_model(new GridModel(this)), m_count(hintLabel())
{
    session.workspace().drain();
    setWindowTitle(Tr::tr("Find uses"));
    auto *view = new QTableView;
    view->setModel(m_model);
    styleAsList(view, windowTitle());
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    setLayout(padded(column(m_name, wide(view), row(wide(m_count), buttons)), 10));
    resize(parent->window()->size() * 0.55);
    m_name->setText(name);
    m_name->selectAll();
    search();
    connect(m_name, &QLineEdit::textChanged, this, &UsesDialog::search);
    connect(&session.workspace(), &Workspace::snapshotChanged, this, &UsesDialog::search);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(view, &QTableView::activated, this, [this](const QModelIndex &index) {
        const QPoint place = index.data(Qt::UserRole).toPoint();
        accept();
        m_session.showPlace({place.x(), {place.y(), place.y()}}, true);
    });
}

void UsesDialog::search()
{
    const SnapshotPointer snapshot = m_session.workspace().snapshot();
    const std::vector<Use> uses = usesOf(*snapshot, m_name->text().trimmed().toStdString());
    m_count->setText(Tr::tr("%n use(s)", nullptr, int(uses.size())));
    m_model->present({Tr::tr("Entry"), Tr::tr("Key"), Tr::tr("Written as"), Tr::tr("Place")}, int(uses.size()),
                     [snapshot, uses](int row, int column, int role) -> QVariant {
                         const Use &use = uses[row];
                         const Place place = snapshot->placeOf(use.value->line, use.written);
                         if (role == Qt::UserRole)
                             return QPoint(place.file, place.range.begin);
                         if (role != Qt::DisplayRole)
                             return {};
                         const QString written = toText(use.marked());
                         return QStringList{
                             snapshot->title(*use.entry), use.value->spec->name(),
                             use.throughGroup ? Tr::tr("%1 (group)").arg(written) : written,
                             QFileInfo(snapshot->path(place.file)).fileName() + ':'
                                 + QString::number(snapshot->text(place.file).lineNumberAt(place.range.begin))}
                             .at(column);
                     });
}

} // namespace lsb
