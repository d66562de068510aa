#include "views/forms/namelisteditor.h"

#include "model/base/tr.h"
#include "model/cluster/namesets.h"
#include "model/queries/uses.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QToolTip>

namespace lsb {

namespace {

QString markHelp(const NameList &list)
{
    if (list.marksExclusions())
        return Tr::tr("Exclude the selected names, or include them again");
    return Tr::tr("Exempt the selected queues from run time and buffer, or stop that");
}

} // namespace

NameListEditor::NameListEditor(Session &session, const KeySpec &key)
    : ValueEditor(session, key), m_list(key.kind), m_input(addField(Tr::tr("Add to %1").arg(key.label()), key.domain)),
      m_all(textButton(NameList::wordForAll(), Tr::tr("Include all"))),
      m_toggle(textButton(m_list.mark(), markHelp(m_list))), m_chips(new ChipView(key.label())),
      m_placeholder(key.defaultText())
{
    m_all->setObjectName(NameList::wordForAll());
    m_toggle->setObjectName("mark");
    m_all->setCheckable(true);
    // The keyboard has typing the word, and Space on a name.
    m_all->setFocusPolicy(Qt::NoFocus);
    m_toggle->setFocusPolicy(Qt::NoFocus);
    m_toggle->setEnabled(false);
    m_input->setToolTip(
        plainToolTip(Tr::tr("Type or paste names and press Enter. %1 before a name marks it.").arg(m_list.mark())));
    setLayout(column(row(wide(m_input), m_all, m_toggle), m_chips));
    layout()->setSpacing(1);
    setFocusProxy(m_input);

    localAction(m_chips,
                m_list.marksExclusions() ? Tr::tr("&Exclude or include") : Tr::tr("&Exempt, or end the exemption"),
                Qt::Key_Space, [this] { toggleMarks(); });
    localAction(m_chips, Tr::tr("&Remove"), Qt::Key_Delete, [this] { remove(m_chips->selectedRows()); });
    connect(m_chips, &ChipView::hovered, this, [this](const QString &name, const QPoint &position) {
        QToolTip::showText(position,
                           plainToolTip(describeGroup(this->session().snapshot(), this->key().domain,
                                                      m_list.withoutMark(name).toStdString())),
                           m_chips);
    });
    connect(m_all, &QToolButton::clicked, this, [this](bool included) {
        m_list.setAll(included);
        change();
    });
    connect(m_toggle, &QToolButton::clicked, this, &NameListEditor::toggleMarks);
    connect(m_chips, &ChipView::removeClicked, this, [this](int row) { remove({row}); });
    connect(m_chips->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_toggle->setEnabled(m_chips->selectionModel()->hasSelection()); });
    showNames();
}

void NameListEditor::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    m_input->setPlaceholderText(m_chips->names().isEmpty() ? text : Tr::tr("add names"));
}

void NameListEditor::proposeAll()
{
    m_list.setAll(true);
    change();
}

bool NameListEditor::present(std::string_view text)
{
    const bool isPlain = m_list.read(text);
    m_input->clear();
    showNames();
    return isPlain;
}

NameList NameListEditor::withInput() const
{
    NameList list = m_list;
    list.add(m_input->text());
    return list;
}

std::string NameListEditor::text() const
{
    return withInput().text();
}

void NameListEditor::settle()
{
    if (m_input->text().isEmpty())
        return;
    m_list = withInput();
    m_input->clear();
    showNames();
    m_chips->scrollToBottom();
}

void NameListEditor::showNames()
{
    const QStringList &names = m_list.names();
    if (names.isEmpty() && m_chips->hasFocus())
        m_input->setFocus();
    m_chips->setNames(names);
    m_chips->setVisible(!names.isEmpty());
    m_all->setChecked(m_list.hasAll());
    m_toggle->setEnabled(m_chips->selectionModel()->hasSelection());
    setPlaceholder(m_placeholder);
}

void NameListEditor::change()
{
    showNames();
    commit();
}

void NameListEditor::remove(const std::vector<int> &rows)
{
    m_list.remove(rows);
    change();
}

void NameListEditor::toggleMarks()
{
    m_list.toggleMarks(m_chips->selectedRows());
    change();
}

} // namespace lsb
