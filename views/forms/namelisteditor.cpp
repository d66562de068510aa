#include "views/forms/namelisteditor.h"

#include "model/base/tr.h"
#include "model/cluster/namesets.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QRegularExpression>
#include <QToolTip>

namespace lsb {

NameListEditor::NameListEditor(Session &session, const KeySpec &key, QChar mark)
    : ValueEditor(session, key), m_mark(mark), m_input(addField(Tr::tr("Add to %1").arg(key.label()), key.domain)),
      m_all(textButton("all", Tr::tr("Include all"))),
      m_toggle(textButton(mark, mark == '~'
                                    ? Tr::tr("Exclude the selected names, or include them again")
                                    : Tr::tr("Exempt the selected queues from run time and buffer, or stop that"))),
      m_chips(new ChipView(key.label())), m_placeholder(key.defaultText())
{
    m_all->setObjectName("all");
    m_toggle->setObjectName("mark");
    m_all->setCheckable(true);
    // The keyboard has typing "all", and Space on a name.
    m_all->setFocusPolicy(Qt::NoFocus);
    m_toggle->setFocusPolicy(Qt::NoFocus);
    m_toggle->setEnabled(false);
    m_input->setToolTip(
        plainToolTip(Tr::tr("Type or paste names and press Enter. %1 before a name marks it.").arg(mark)));
    setLayout(column(row(wide(m_input), m_all, m_toggle), m_chips));
    layout()->setSpacing(1);
    setFocusProxy(m_input);

    localAction(m_chips, mark == '~' ? Tr::tr("&Exclude or include") : Tr::tr("&Exempt, or end the exemption"),
                Qt::Key_Space, [this] { toggleMark(); });
    localAction(m_chips, Tr::tr("&Remove"), Qt::Key_Delete, [this] { remove(m_chips->selectedRows()); });
    connect(m_chips, &ChipView::hovered, this, [this](const QString &name, const QPoint &position) {
        QToolTip::showText(position,
                           plainToolTip(describeGroup(this->session().snapshot(), this->key().domain,
                                                      name.mid(name.startsWith(m_mark) ? 1 : 0).toStdString())),
                           m_chips);
    });
    connect(m_all, &QToolButton::clicked, this, &NameListEditor::toggleAll);
    connect(m_toggle, &QToolButton::clicked, this, &NameListEditor::toggleMark);
    connect(m_chips, &ChipView::removeClicked, this, [this](int row) { remove({row}); });
    connect(m_chips->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_toggle->setEnabled(m_chips->selectionModel()->hasSelection()); });
    show({});
}

void NameListEditor::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    m_input->setPlaceholderText(m_chips->names().isEmpty() ? text : Tr::tr("add names"));
}

void NameListEditor::proposeAll()
{
    change({"all"});
    m_allIsProposal = true;
}

bool NameListEditor::present(std::string_view text)
{
    const std::string_view inner = withoutParentheses(text);
    m_before.assign(text.begin(), inner.begin());
    m_after.assign(inner.end(), text.end());
    m_input->clear();
    show(toText(inner).split(' ', Qt::SkipEmptyParts));
    return !containsAny(inner, "()");
}

QStringList NameListEditor::namesWithInput() const
{
    static const QRegularExpression separators("[\\s,;]+", QRegularExpression::UseUnicodePropertiesOption);
    QStringList names = m_chips->names();
    const QStringList typed = m_input->text().split(separators, Qt::SkipEmptyParts);
    if (typed.isEmpty())
        return names;
    if (m_allIsProposal)
        names.clear();
    const auto bare = [this](const QString &name) { return name.startsWith(m_mark) ? name.mid(1) : name; };
    QHash<QString, qsizetype> positions;
    for (qsizetype i = 0; i < names.size(); ++i)
        positions.insert(bare(names[i]), i);
    for (const QString &name : typed) {
        if (bare(name).isEmpty())
            continue;
        if (!positions.contains(bare(name)))
            positions.insert(bare(name), (names << name).size() - 1);
        names[positions[bare(name)]] = name;
    }
    // An exclusion needs something to exclude from.
    if (!names.isEmpty() && std::ranges::all_of(names, [](const QString &name) { return name.startsWith('~'); }))
        names.prepend("all");
    return names;
}

std::string NameListEditor::text() const
{
    const QStringList names = namesWithInput();
    return names.isEmpty() ? "" : m_before + names.join(' ').toStdString() + m_after;
}

void NameListEditor::settle()
{
    if (m_input->text().isEmpty())
        return;
    const QStringList names = namesWithInput();
    m_input->clear();
    show(names);
    m_chips->scrollToBottom();
}

void NameListEditor::show(const QStringList &names)
{
    if (names.isEmpty() && m_chips->hasFocus())
        m_input->setFocus();
    m_allIsProposal = false;
    m_chips->setNames(names);
    m_chips->setVisible(!names.isEmpty());
    m_all->setChecked(names.contains("all"));
    m_toggle->setEnabled(m_chips->selectionModel()->hasSelection());
    setPlaceholder(m_placeholder);
}

void NameListEditor::change(const QStringList &names)
{
    show(names);
    commit();
}

void NameListEditor::remove(const std::vector<int> &rows)
{
    QStringList names = m_chips->names();
    for (const int row : rows | std::views::reverse)
        names.removeAt(row);
    change(names);
}

void NameListEditor::toggleMark()
{
    QStringList names = m_chips->names();
    for (const int row : m_chips->selectedRows()) {
        if (names[row] != "all")
            names[row] = names[row].startsWith(m_mark) ? names[row].mid(1) : m_mark + names[row];
    }
    if (!names.isEmpty() && std::ranges::all_of(names, [](const QString &name) { return name.startsWith('~'); }))
        names.prepend("all");
    change(names);
}

void NameListEditor::toggleAll(bool on)
{
    QStringList names = m_chips->names();
    names.removeAll("all");
    change(on ? QStringList{"all"} + names : names);
}

} // namespace lsb
