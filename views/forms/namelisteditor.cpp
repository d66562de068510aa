#include "views/forms/namelisteditor.h"

#include "model/ask/assist/uses.h"
#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QApplication>
#include <QToolTip>

namespace lsb {

NameListEditor::NameListEditor(Session &session, const KeySpec &key)
    : ValueEditor(session, key), m_list(key.kind), m_input(addField(Tr::tr("Add to %1").arg(key.label()), key.domain)),
      m_field(new ChipField(key.label(), m_input)), m_chips(m_field->chips()), m_placeholder(key.defaultText())
{
    m_input->installEventFilter(this);
    m_input->setToolTip(
        plainToolTip(m_list.marksExclusions()
                         ? Tr::tr("Type or paste names and press Enter. ~name excludes one.")
                         : Tr::tr("Type or paste names and press Enter. !name exempts one from run time and buffer.")));
    setLayout(row(m_field));
    setMainField(m_input);

    localAction(m_chips,
                m_list.marksExclusions() ? Tr::tr("&Exclude or include") : Tr::tr("&Exempt, or end the exemption"),
                Qt::Key_Space, [this] { toggleMarks(); });

    connect(m_chips, &ChipView::hovered, this, [this](const QString &name, const QPoint &position) {
        QToolTip::showText(
            position, plainToolTip(describeGroup(this->session().snapshot(), this->key().domain, name.toStdString())),
            m_chips);
    });

    connect(m_field, &ChipField::removalWanted, this, &NameListEditor::remove);

    showNames();
}

void NameListEditor::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    if (m_isExcluding)
        m_input->setPlaceholderText(Tr::tr("except…"));
    else
        m_input->setPlaceholderText(m_list.names().isEmpty() ? text : QString());
}

void NameListEditor::askForExclusions()
{
    commit();
    m_input->setFocus();
    setExcluding(true);
}

void NameListEditor::setExcluding(bool isExcluding)
{
    m_isExcluding = isExcluding;
    setPlaceholder(m_placeholder);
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
    list.add(m_input->text(), m_isExcluding);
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
    m_isExcluding = false;
    m_input->clear();
    showNames();
    m_chips->scrollToBottom();
}

void NameListEditor::showNames()
{
    std::vector<Chip> chips;
    for (const QString &name : m_list.names()) {
        const bool isOut = NameList::isExcluded(name);
        chips.push_back({isOut ? name.mid(1) : name, isOut ? Tr::tr("except") : QString(), isOut});
    }
    m_field->setChips(std::move(chips));
    setPlaceholder(m_placeholder);
}

bool NameListEditor::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::FocusOut || QApplication::activePopupWidget())
        return false;
    if (m_input->text().isEmpty())
        setExcluding(false);
    if (isDirty() && text().empty())
        commit();
    return false;
}

void NameListEditor::change()
{
    showNames();
    commit();
}

void NameListEditor::remove(const std::vector<int> &rows)
{
    m_list.remove(rows);
    if (!m_list.names().isEmpty())
        return change();
    // An emptied list is mostly on its way to another name, so it waits for Enter or the focus to leave.
    showNames();
    m_input->setFocus();
}

void NameListEditor::toggleMarks()
{
    m_list.toggleMarks(m_chips->selectedRows());
    change();
}

} // namespace lsb
