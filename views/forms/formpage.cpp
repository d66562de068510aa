#include "views/forms/formpage.h"

#include "model/base/tr.h"
#include "model/queries/assistance.h"
#include "model/queries/sentence.h"
#include "model/queries/timewords.h"
#include "views/common/widgets.h"
#include "views/forms/conditions.h"

#include <QApplication>
#include <QFileInfo>
#include <QMenuBar>

namespace lsb {

namespace {

QToolButton *buttonFor(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QString statusOf(const Snapshot &snapshot, const Entry &entry)
{
    if (entry.isIgnored() && entry.activity.exceeds(entry.ignored) == Overlap::Never)
        return Tr::tr("LSF ignores this entry.");
    if (entry.isIgnored())
        return Tr::tr("LSF ignores this entry at some times of the week.");
    if (entry.shape == Shape::Table && !entry.commentedOut)
        return {};
    return readOnlyReason(snapshot, entry);
}

void setOptionalText(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

FormPage::FormPage(Session &session, EntryActions &actions)
    : Page(session), m_actions(actions), m_welcome(createWelcome()), m_title(plainLabel()), m_kind(hintLabel()),
      m_condition(iconButton("clock", Tr::tr("Times at which this entry holds"))), m_sentence(plainLabel()),
      m_status(plainLabel()), m_commentIn(buttonFor(actions.toggleComment)), m_addRow(buttonFor(actions.addRow)),
      m_area(new QScrollArea), m_fields(column()), m_findings(new FindingsStrip(session)), m_unknownKeys(hintLabel()),
      m_comments(new CommentsEditor(session)), m_help(hintLabel())
{
    setObjectName("form");
    m_sentence->setObjectName("sentence");
    m_status->setObjectName("status");
    m_condition->setObjectName("entryTime");
    m_help->setObjectName("help");
    QFont bold = font();
    bold.setBold(true);
    m_status->setFont(bold);
    bold.setPointSizeF(bold.pointSizeF() * 1.2);
    m_title->setFont(bold);
    m_title->setWordWrap(false);
    m_kind->setWordWrap(false);
    m_sentence->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_help->setFixedHeight(fontMetrics().lineSpacing() * 3);
    m_help->setAlignment(Qt::AlignTop);
    m_area->setWidgetResizable(true);
    m_area->setFrameShape(QFrame::NoFrame);
    m_area->setFocusPolicy(Qt::NoFocus);
    m_area->setWidget(holding(
        column(m_findings, m_fields, m_unknownKeys, row(m_commentIn, m_addRow, Stretch()), m_comments, Stretch())));
    m_area->widget()->layout()->setContentsMargins(0, 4, 4, 0);
    m_area->widget()->setAutoFillBackground(false);
    m_area->viewport()->setAutoFillBackground(false);
    m_content = holding(column(row(m_title, wide(m_kind), m_condition), m_sentence, m_status, wide(m_area), m_help));
    m_content->hide();
    setLayout(padded(column(m_welcome, m_content), 8));

    connect(&session.workspace(), &Workspace::inputWanted, this, &FormPage::commit);
    connect(&session, &Session::nameRequested, this, [this] {
        if (m_form && m_form->isVisible())
            m_form->focusKey(nameKeyOf(this->session().selectedEntry()->kind));
    });
    connect(&session, &Session::encodingChanged, this, [this] { m_entry = 0; });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focus) { followFocus(focus); });
    connect(m_condition, &QToolButton::clicked, this, [this] {
        const Entry *entry = this->session().selectedEntry();
        if (!entry || entry->branch == rootBranch)
            return m_actions.makeTimeDependent->trigger();
        QMenu menu(this);
        addConditionActions(&menu, this->session(), *entry, entry->branch);
        menu.exec(m_condition->mapToGlobal(m_condition->rect().bottomLeft()));
    });
}

QWidget *FormPage::createWelcome() const
{
    QBoxLayout *layout =
        column(plainLabel(Tr::tr("Choose an entry in the outline or the text to edit it here, or add one:")));
    layout->setSpacing(8);
    for (QAction *action : m_actions.additions()) {
        QToolButton *button = buttonFor(action);
        button->setFixedWidth(fontMetrics().averageCharWidth() * 28);
        layout->addLayout(row(button, wide(hintLabel(action->statusTip()))));
    }
    layout->addStretch();
    return holding(layout);
}

void FormPage::commit()
{
    if (m_entry == 0)
        return;
    if (m_form)
        m_form->commit();
    m_comments->commit();
}

void FormPage::refresh()
{
    const bool otherEntry = m_entry != session().selection();
    // A snapshot that lags behind would put old values back into the fields.
    if (!otherEntry && !session().workspace().isCurrent())
        return;
    if (otherEntry && snapshot().entry(m_entry))
        commit();
    const Entry *entry = session().selectedEntry();
    m_entry = entry ? entry->id : 0;
    m_welcome->setVisible(!entry);
    m_content->setVisible(entry);
    if (!entry)
        return;

    showHeading(*entry);
    m_findings->setFindings(showFields(*entry));
    m_comments->present(*entry);
    m_commentIn->setVisible(entry->commentedOut);
    m_addRow->setVisible(m_actions.addRow->isEnabled()
                         && (entry->shape == Shape::Table || entry->kind == SectionKind::Usage));
    QStringList unknown;
    for (const Value &value : entry->values | std::views::take(50)) {
        if (!value.spec)
            unknown << toText(value.keyText.substr(0, 60)) + " = " + toText(simplified(value.text.substr(0, 100)));
    }
    setOptionalText(m_unknownKeys, unknown.isEmpty()
                                       ? QString()
                                       : Tr::tr("Also set, and editable in the text:") + '\n' + unknown.join('\n'));
    showHelp();
    if (const qsizetype count = findChildren<QToolButton *>().size() + findChildren<QLineEdit *>().size();
        std::exchange(m_widgetCount, count) != count || otherEntry)
        orderTabs(m_content);
}

void FormPage::showHeading(const Entry &entry)
{
    m_title->setText(snapshot().title(entry));
    const QString kind = entry.kind == SectionKind::Unknown ? QString() : sectionSpec(entry.kind).label();
    const QString file = QFileInfo(snapshot().path(entry.first.file)).fileName();
    m_kind->setText(entry.first.file == 0 ? kind : Tr::tr("%1 in the file %2").arg(kind, file));
    m_condition->setEnabled(!entry.commentedOut);
    setOptionalText(m_sentence, describeEntry(snapshot(), entry).join('\n'));
    setOptionalText(m_status, statusOf(snapshot(), entry));
}

std::vector<const Finding *> FormPage::showFields(const Entry &entry)
{
    constexpr std::size_t mostMarks = 100;
    std::span<const Mark> marks = snapshot().marksOf(entry);
    marks = marks.first(std::min(marks.size(), mostMarks));
    std::vector<const Finding *> findings;
    std::ranges::transform(marks, std::back_inserter(findings), &Mark::finding);

    const bool asTable = entry.kind == SectionKind::Usage && !entry.commentedOut;
    if (asTable && !m_usage) {
        m_fields->addWidget(m_usage = new EntryTable(session(), SectionKind::Usage));
        m_usage->setMinimumHeight(fontMetrics().height() * 12);
    }
    if (m_usage)
        m_usage->setVisible(asTable);

    EntryForm *form = nullptr;
    if (!asTable && entry.isLive() && !entry.broken && entry.kind != SectionKind::Unknown) {
        EntryForm *&cached = m_forms[entry.kind];
        if (!cached)
            m_fields->addWidget(cached = new EntryForm(session(), entry.kind, takenMnemonics()));
        form = cached;
        findings = form->present(entry, marks);
        form->setEnabled(readOnlyReason(snapshot(), entry).isEmpty());
    }
    if (m_form && m_form != form)
        m_form->hide();
    m_form = form;
    if (form)
        form->show();
    return findings;
}

QSet<QKeySequence> FormPage::takenMnemonics() const
{
    QSet<QKeySequence> taken;
    for (const QMenuBar *bar : window()->findChildren<QMenuBar *>()) {
        for (const QAction *menu : bar->actions())
            taken << QKeySequence::mnemonic(menu->text());
    }
    for (const QLabel *label : m_comments->findChildren<QLabel *>())
        taken << QKeySequence::mnemonic(label->text());
    return taken;
}

void FormPage::focusKey(const KeySpec *key)
{
    if (m_form && m_form->isVisible())
        m_form->focusKey(key);
    else if (m_usage && m_usage->isVisible())
        m_usage->setFocus();
    else
        focusNextChild();
}

void FormPage::followFocus(QWidget *focus)
{
    if (!focus || !m_area->isAncestorOf(focus))
        return;
    m_area->ensureWidgetVisible(focus, 0, 30);
    showHelp();
}

/// For the field that has the focus, or else for the kind of entry.
void FormPage::showHelp()
{
    QWidget *focus = window()->focusWidget();
    for (const QWidget *widget = focus; m_area->isAncestorOf(widget); widget = widget->parentWidget()) {
        if (const auto *slot = qobject_cast<const SlotEditor *>(widget)) {
            m_help->setText(helpFor(*slot->chosenKey()));
            return focus->setAccessibleDescription(m_help->text());
        }
    }
    const Entry *entry = session().selectedEntry();
    m_help->setText(!entry || entry->kind == SectionKind::Unknown || entry->shape == Shape::Table
                        ? QString()
                        : sectionSpec(entry->kind).help());
}

} // namespace lsb
