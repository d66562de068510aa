#include "views/forms/formpage.h"

#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/words/entrysummary.h"
#include "model/words/sentence.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"
#include "views/schedule/conditions.h"

#include <QApplication>
#include <QFileInfo>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>

#include <ranges>

namespace lsb {

namespace {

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

QString stillNeededText(const Entry &entry, const Task *task)
{
    QStringList labels;
    for (const KeySpec *key : keysStillNeeded(entry, task))
        labels << (key->isResource() && !task ? Tr::tr("an amount") : inQuotes(key->label()));
    return labels.isEmpty() ? QString() : Tr::tr("Still needed: %1.").arg(listText(labels));
}

} // namespace

FormPage::FormPage(Session &session, EntryActions &actions)
    : Page(session), m_actions(actions), m_offers(new OfferPanel(actions)), m_title(titleLabel()),
      m_titles(column(m_title)), m_rareLinks(row()), m_kind(hintLabel()), m_sentence(new SentenceView),
      m_commentIn(actionButton(actions.toggleComment)), m_addRow(actionButton(actions.addRow)), m_fields(column()),
      m_unknownKeys(hintLabel()), m_comments(new CommentsEditor(session)), m_messages(new FormMessages(session)),
      m_help(hintLabel()), m_insight(new InsightPane(session)), m_history(new HistoryPane(session)),
      m_columns(new QGridLayout), m_side(holding(column(m_insight)))
{
    setObjectName("form");
    m_title->setContentsMargins(space::gap, 0, space::gap, 0);
    m_kind->setWordWrap(false);
    m_help->setObjectName("help");
    m_help->setFont(fontOf(Type::Small));
    m_help->setAlignment(Qt::AlignVCenter);
    m_help->setFixedHeight(2 * m_help->fontMetrics().height());
    m_columns->setContentsMargins(0, 0, 0, 0);
    m_columns->setHorizontalSpacing(space::page);
    m_columns->setVerticalSpacing(0);
    m_columns->setRowStretch(4, 1);
    m_columns->addWidget(holding(column(m_fields, m_unknownKeys, row(m_commentIn, m_addRow, Stretch()))), 0, 0);
    m_columns->addWidget(m_comments, 2, 0);
    m_area = scrolling(m_columns);

    // The name's field has a margin of its own, which the rest gets here.
    m_body = column(m_sentence, wide(m_area), m_help);
    m_body->setContentsMargins(space::gap, 0, 0, 0);
    m_body->setSpacing(0);
    QBoxLayout *heading = spaced(row(m_titles, m_kind, Stretch(), m_rareLinks, createMenuButton()), 0);
    heading->addStrut(QFontMetrics(m_title->font()).height() + space::control() - space::line());
    m_content = holding(spaced(column(heading, m_body), 0));
    m_content->layout()->setContentsMargins(space::block, space::gap + space::tight, space::gap, 0);
    m_content->setMaximumWidth(space::letters(190));
    m_content->hide();
    arrange(false);
    setLayout(spaced(row(wide(m_offers, 1000), wide(m_content, 1000), Stretch()), 0));

    connect(&session.workspace(), &Workspace::inputWanted, this, &FormPage::commit);
    connect(&session, &Session::nameRequested, this, [this] {
        if (m_form && m_form->isVisible())
            m_form->focusKey(nameKeyOf(this->session().selectedEntry()->kind));
    });
    connect(&session, &Session::encodingChanged, this, [this] { m_entry = 0; });
    // While one types in the text, half-written values would make the form flicker.
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(200));
    connect(&m_pause, &QTimer::timeout, this, &FormPage::present);
    connect(&session.changes(), &ChangeTracker::settled, this, &FormPage::invalidate);
    connect(&session, &Session::poolSizeChanged, this, &FormPage::invalidate);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focus) { followFocus(focus); });
}

QToolButton *FormPage::createMenuButton()
{
    QToolButton *button = iconButton("more", Tr::tr("Actions for this entry"));
    button->setObjectName("entryMenu");
    connect(button, &QToolButton::clicked, this, [this, button] {
        QMenu menu(this);
        menu.addActions(m_actions.onSelection());
        menu.exec(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

void FormPage::commit()
{
    if (m_entry == 0)
        return;
    if (m_form)
        m_form->commit();
    m_comments->commit();
}

void FormPage::resizeEvent(QResizeEvent * /*event*/)
{
    // Room for the scroll bar, so that no field moves when it comes.
    const int room = std::min(m_content->maximumWidth(), width()) - space::page - space::gap;
    m_area->widget()->setMaximumWidth(std::max(0, room - space::block));
    arrange(room >= space::letters(120) && !m_grid);
}

void FormPage::arrange(bool isWide)
{
    if (m_columns->indexOf(m_side) >= 0 && isWide == (m_columns->columnStretch(1) > 0))
        return;
    m_columns->removeWidget(m_side);
    m_columns->addWidget(m_side, isWide ? 0 : 1, int(isWide), isWide ? 5 : 1, 1, Qt::AlignTop);
    // In one column, the comment comes before the history, and messages stay in sight.
    if (isWide) {
        m_side->layout()->addWidget(m_history);
        static_cast<QBoxLayout *>(m_side->layout())->insertWidget(0, m_messages);
    } else {
        m_columns->addWidget(m_history, 3, 0);
        m_body->insertWidget(m_body->indexOf(m_area) + 1, m_messages);
    }
    m_side->setSizePolicy(isWide ? QSizePolicy::Ignored : QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_columns->setColumnStretch(0, 3);
    m_columns->setColumnStretch(1, isWide ? 2 : 0);
}

/// A table stays on display while its rows are chosen in its own grid.
EntryId FormPage::wantedEntry() const
{
    const Entry *current = session().selectedEntry();
    if (m_grid && current && snapshot().sectionOf(*current).id == m_entry && hasFocusWithin(m_content))
        return m_entry;
    return session().selected().size() > 1 ? 0 : session().selection();
}

bool FormPage::isTypingInText() const
{
    const QWidget *focus = QApplication::focusWidget();
    return qobject_cast<const QPlainTextEdit *>(focus) && !isAncestorOf(focus);
}

void FormPage::refresh()
{
    if (m_entry == wantedEntry() && isTypingInText())
        m_pause.start();
    else
        present();
}

void FormPage::present()
{
    m_pause.stop();
    const EntryId wanted = wantedEntry();
    const bool otherEntry = m_entry != wanted;
    // A snapshot that lags behind would put old values back into the fields.
    if (!otherEntry && !session().workspace().isCurrent())
        return;
    if (otherEntry && snapshot().entry(m_entry))
        commit();
    const Entry *entry = snapshot().entry(wanted);
    m_entry = entry ? entry->id : 0;
    m_offers->present(int(session().selected().size()));
    m_offers->setVisible(!entry);
    m_content->setVisible(entry);
    if (!entry)
        return;

    showGrid(*entry);
    showFields(*entry);
    // Only now, since the focus leaves a form that is hidden for some field further down.
    if (otherEntry)
        m_area->verticalScrollBar()->setValue(0);

    m_insight->present(*entry);
    m_history->present(*entry);
    showHeading(*entry, otherEntry);
    showUnknownKeys(*entry);
    m_comments->present(*entry);
    m_comments->setVisible(!entry->isExpectation());
    m_commentIn->setVisible(entry->commentedOut);
    m_addRow->setVisible(m_actions.addRow->isEnabled() && entry->shape == Shape::Table);
    showMessages();
    const qsizetype count = findChildren<QToolButton *>().size() + findChildren<QLineEdit *>().size();
    if (std::exchange(m_widgetCount, count) != count || otherEntry)
        orderTabs(m_content, m_sentence);
}

void FormPage::showHeading(const Entry &entry, bool isOtherEntry)
{
    m_title->setText(shortTitleOf(snapshot(), entry));
    m_title->setVisible(!m_form || m_form->title()->layout()->isEmpty());
    const QString kind = entry.kind == SectionKind::Unknown ? QString() : sectionSpec(entry.kind).label();
    const QString file = QFileInfo(snapshot().path(entry.first.file)).fileName();
    const int number = snapshot().lineNumber(entry.first);
    const QString place = entry.first.file == 0 ? Tr::tr("line %1").arg(number) : file + ':' + QString::number(number);
    m_kind->setText(kind.isEmpty() ? place : kind + QStringLiteral(" · ") + place);
    const Session::NewEntry fresh = session().newEntry();
    const QString needed = fresh.id == entry.id && m_form ? stillNeededText(entry, fresh.task) : QString();
    if (needed.isEmpty())
        m_sentence->present(statusOf(snapshot(), entry), describeEntry(snapshot(), entry), isOtherEntry);
    else
        m_sentence->present({}, {needed}, isOtherEntry);
}

void FormPage::showUnknownKeys(const Entry &entry)
{
    QStringList unknown;
    for (const Value &value : entry.values | std::views::take(50)) {
        if (!value.spec)
            unknown << toText(value.keyText.substr(0, 60)) + " = " + toText(simplified(value.text.substr(0, 100)));
    }
    setOptionalText(m_unknownKeys, unknown.isEmpty()
                                       ? QString()
                                       : Tr::tr("Also set, and editable in the text:") + '\n' + unknown.join('\n'));
}

void FormPage::showGrid(const Entry &entry)
{
    constexpr int mostRows = 12;
    const bool hasGrid = entry.shape == Shape::Table && !entry.commentedOut && entry.kind != SectionKind::Unknown;
    if (hasGrid && !m_grids.contains(entry.kind))
        m_fields->addWidget(m_grids[entry.kind] = new EntryTable(session(), entry.kind, EntryTable::Home::Form));
    const EntryTable *old = std::exchange(m_grid, hasGrid ? m_grids[entry.kind] : nullptr);
    if (m_grid) {
        m_grid->showTable(snapshot().sectionOf(entry).id);
        const int rows = std::clamp(int(snapshot().rowsOf(snapshot().sectionOf(entry)).size()), 2, mostRows);
        m_grid->setFixedHeight(rows * m_grid->table()->verticalHeader()->defaultSectionSize() + space::row()
                               + space::block);
    }
    for (EntryTable *grid : m_grids | std::views::values)
        grid->setVisible(grid == m_grid);
    if (old != m_grid)
        resizeEvent(nullptr);
}

void FormPage::showFields(const Entry &entry)
{
    constexpr std::size_t mostMarks = 100;
    std::span<const Mark> marks = snapshot().marksOf(entry);
    marks = marks.first(std::min(marks.size(), mostMarks));
    m_shown = session().workspace().snapshot();
    m_findings.clear();
    std::ranges::transform(marks, std::back_inserter(m_findings), &Mark::finding);

    EntryForm *form = nullptr;
    if (!m_grid && (entry.isLive() || entry.isExpectation()) && !entry.broken && entry.kind != SectionKind::Unknown) {
        EntryForm *&cached = m_forms[entry.kind];
        if (!cached) {
            m_fields->addWidget(cached = new EntryForm(session(), entry.kind, takenMnemonics()));
            m_titles->addWidget(cached->title());
            m_rareLinks->addWidget(cached->rareLink());
            connect(cached, &EntryForm::messagesChanged, this, &FormPage::showMessages);
        }
        form = cached;
    }
    EntryForm *old = std::exchange(m_form, form);
    if (form)
        m_findings = form->present(entry, marks);
    for (EntryForm *each : {old, form}) {
        for (QWidget *part : each ? QWidgetList{each, each->title(), each->rareLink()} : QWidgetList()) {
            part->setVisible(each == form);
            part->setEnabled(readOnlyReason(snapshot(), entry).isEmpty());
        }
    }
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
    else if (m_grid && m_grid->isVisible())
        m_grid->setFocus();
    else if (m_content->isHidden())
        m_offers->focusFirst();
    else
        focusComment();
}

bool FormPage::focusFinding(const Finding &finding)
{
    const Value *value = finding.subject.value;
    if (!m_form || !m_form->isEnabled() || !value || !value->spec || finding.subject.entry->id != m_entry)
        return false;
    m_form->focusKey(value->spec, value);
    return true;
}

void FormPage::followFocus(QWidget *focus)
{
    if (m_pause.isActive())
        present();
    if (!isVisible() || !m_form || !focus || m_messages->isAncestorOf(focus))
        return;
    // Of a line, Qt would show no more than the cursor.
    if (m_area->isAncestorOf(focus) && qobject_cast<QLineEdit *>(focus))
        m_area->ensureVisible(0, focus->mapTo(m_area->widget(), focus->rect().center()).y(), 0, space::control());
    else if (m_area->isAncestorOf(focus))
        m_area->ensureWidgetVisible(focus, 0, space::block);
    for (SlotEditor *editor : m_form->editors())
        editor->followAttention();
    showMessages();
}

} // namespace lsb
