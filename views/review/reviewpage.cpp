#include "views/review/reviewpage.h"

#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "views/common/effecttables.h"
#include "views/common/parts.h"
#include "views/common/progress.h"
#include "views/common/segmented.h"
#include "views/common/takingchanges.h"
#include "views/common/widgets.h"
#include "views/review/recordbar.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSyntaxHighlighter>

namespace lsb {
namespace {

enum Side { SavedFile, Head, SomeRevision, OtherFile };

class DiffColours : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override
    {
        QTextCharFormat format;
        if (text.startsWith("--- ") || text.startsWith("+++ ") || text.startsWith("@@"))
            format.setFontWeight(QFont::Bold);
        else if (text.startsWith('+') || text.startsWith('-'))
            format.setBackground(colours().tint(text.startsWith('+') ? colours().looser : colours().error));
        setFormat(0, int(text.size()), format);
    }
};

Tone toneOf(PromiseLine::Kind kind)
{
    return std::array{Tone::Error, Tone::Warning, Tone::Looser, Tone::Plain}[int(kind)];
}

QString markOf(PromiseLine::Kind kind)
{
    return QStringLiteral("✕⚠✓●").mid(int(kind), 1);
}

/// Of the row's line, or of its expectation.
const Written &writtenAt(const Review &review, std::size_t row)
{
    return row < review.lines.size() ? review.lines[row].written
                                     : review.promises.at(row - review.lines.size()).written;
}

/// The lines, and below them the expectations, the new findings and the caveats.
TableRows rowsOfReview(const Review &review, bool isOfOpenFiles)
{
    TableRows rows = rowsOfLines(review.lines, [isOfOpenFiles](const ReviewLine &line) {
        return isOfOpenFiles
               && std::ranges::any_of(line.entries, [](const Versions<EntryId> &ids) { return ids.after != 0; });
    });
    for (const PromiseLine &promise : review.promises)
        rows.push_back(TableRow::note(markOf(promise.kind) + ' ' + promise.text, toneOf(promise.kind)));
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!writtenAt(review, row).isEmpty())
            rows[row].isTicked = isOfOpenFiles;
    }
    if (!review.findings.isEmpty()) {
        constexpr int fewFindings = 10;
        TableRow &heading = rows.emplace_back(
            TableRow::note(Tr::tr("%n new finding(s)", nullptr, int(review.findings.size())), Tone::Warning));
        heading.cells.front().weight = Weight::Strong;
        heading.isUnfolded = review.findings.size() <= fewFindings;
        for (const QString &finding : review.findings)
            heading.children.push_back(TableRow::note(finding, Tone::Plain));
    }
    if (!review.caveats.isEmpty())
        rows.push_back(TableRow::note(review.caveats.join(' ')));
    return rows;
}

} // namespace

ReviewPage::ReviewPage(Session &session)
    : Page(session), m_title(titleLabel()), m_tally(richLabel("tally")),
      m_against(comboBox(Tr::tr("Compare with"), {Tr::tr("the saved file"), Tr::tr("git HEAD"),
                                                  Tr::tr("a git revision"), Tr::tr("another file")})),
      m_name(queryEdit(Tr::tr("Revision or file"))), m_browse(iconButton("open", Tr::tr("Choose a file"))),
      m_form(new Segmented(Tr::tr("What is shown"), {Tr::tr("Effects"), Tr::tr("Text")})),
      m_effects(new Table("impact", Tr::tr("Effects of the changes"), Table::Height::OfLayout)),
      m_lines(textBox("lines", Tr::tr("Changed lines"), {})),
      m_reverse(
          textButton(QStringLiteral("⇄"), Tr::tr("Compare the other way round, to bring changes into this file"))),
      m_all(new QCheckBox(Tr::tr("Tick all"))), m_bring(new QPushButton), m_save(new QPushButton(Tr::tr("Save")))
{
    setObjectName("reviewPage");
    m_title->setObjectName("reviewTitle");
    m_tally->setFocusPolicy(Qt::NoFocus);
    m_tally->setMinimumHeight(space::row());
    m_lines->setFont(fixedFont());
    m_lines->setTabStopDistance(8 * QFontMetricsF(m_lines->font()).horizontalAdvance(' '));
    m_lines->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_lines->hide();
    new DiffColours(m_lines->document());
    setLayout(column(createHeading(), m_tally, wide(m_effects), wide(m_lines), createBar()));
    layout()->setContentsMargins(space::page, space::block, space::page, space::block);
    orderTabs(this);
    showChoice();

    connect(m_effects, &Table::followed, this, &ReviewPage::follow);
    connect(m_effects, &Table::ticked, this, &ReviewPage::noteTick);
    connect(m_form, &Segmented::chosen, this, [this](int index) {
        m_effects->setVisible(index == 0);
        m_lines->setVisible(index == 1);
    });
    connect(&session.changes(), &ChangeTracker::settled, this, [this] {
        m_revision = -1;
        invalidate();
    });
}

QLayout *ReviewPage::createHeading()
{
    m_against->setObjectName("against");
    m_name->setObjectName("baseline");
    m_form->setObjectName("reviewForm");
    QLabel *label = hintLabel(m_against->accessibleName());
    label->setWordWrap(false);
    connect(m_against, &QComboBox::activated, this, [this] {
        const QSignalBlocker quiet(m_name);
        m_reverse->setChecked(false);
        m_name->clear();
        showChoice();
        present({Tr::tr("Comparing…")});
        compare();
    });
    connect(m_name, &QLineEdit::textChanged, this, &ReviewPage::compare);
    connect(m_browse, &QToolButton::clicked, this, &ReviewPage::browse);
    m_reverse->setObjectName("reverse");
    m_reverse->setAccessibleName(Tr::tr("The other way round"));
    m_reverse->setCheckable(true);
    connect(m_reverse, &QToolButton::clicked, this, [this] {
        present({Tr::tr("Comparing…")});
        compare();
    });
    return row(m_title, Stretch(), label, m_against, wide(m_name, 2), m_browse, m_reverse, m_form);
}

QWidget *ReviewPage::createBar()
{
    m_save->setObjectName("saveReviewed");
    m_bring->setObjectName("bring");
    for (QPushButton *button : {m_save, m_bring}) {
        button->setAutoDefault(true);
        setPrimary(button);
    }
    m_bring->hide();
    m_all->setObjectName("tickAll");
    m_all->hide();
    connect(m_all, &QCheckBox::clicked, this, &ReviewPage::tickAll);
    connect(m_save, &QPushButton::clicked, this, &ReviewPage::saveWanted);
    connect(m_bring, &QPushButton::clicked, this, &ReviewPage::bringTicked);
    m_bar = new RecordBar(session(), row(m_all, m_bring, m_save));
    m_bar->finalRecord = [this] { return finalRecord(); };
    return m_bar;
}

void ReviewPage::showChoice()
{
    const int choice = m_against->currentIndex();
    m_name->setVisible(choice >= SomeRevision);
    m_name->setPlaceholderText(choice == SomeRevision ? Tr::tr("A branch, a tag, HEAD~3 or OLD..NEW") : Tr::tr("Path"));
    m_browse->setVisible(choice == OtherFile);
    m_reverse->setVisible(choice != SavedFile);
}

void ReviewPage::compareWith(Comparison::Against against, const QString &name)
{
    const QSignalBlocker quiet(m_name);
    m_against->setCurrentIndex(std::array{SavedFile, SomeRevision, OtherFile}[int(against)]);
    m_name->setText(name);
    m_reverse->setChecked(false);
    showChoice();
    m_revision = -1;
    invalidate();
}

void ReviewPage::browse()
{
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Choose a file"),
                                                      QFileInfo(session().workspace().root()->path()).path());
    if (!path.isEmpty())
        m_name->setText(path);
}

void ReviewPage::refresh()
{
    if (m_isPreparing)
        return;
    if (m_revision < 0)
        present({Tr::tr("Comparing…")});
    // A snapshot that lags behind the text is followed by another.
    if (m_revision < 0 || (m_revision != snapshot().revision && session().workspace().isCurrent()))
        compare();
    else
        showTally();
}

/// Old lines must not be on display for a moment when it is shown again.
void ReviewPage::hideEvent(QHideEvent *event)
{
    if (event->spontaneous())
        return;
    m_job.cancel();
    m_revision = -1;
    invalidate();
}

Comparison::Question ReviewPage::question() const
{
    using enum Comparison::Against;
    const int choice = m_against->currentIndex();
    return {std::array{Saved, Revision, Revision, File}[choice], choice == Head ? "HEAD" : m_name->text().trimmed(),
            m_reverse->isChecked()};
}

void ReviewPage::compare()
{
    const QScopedValueRollback preparing(m_isPreparing, true);
    const Comparison::Question asked = question();
    const auto work = Comparison::prepare(session(), asked);
    m_revision = snapshot().revision;
    m_save->setEnabled(session().workspace().isModified());
    const bool isAgainstSaved = asked.against == Comparison::Against::Saved;
    setMainField(m_save->isEnabled() && isAgainstSaved ? static_cast<QWidget *>(m_save) : m_effects);
    if (!isAgainstSaved && asked.name.isEmpty()) {
        m_job.cancel();
        return present({Tr::tr("Name what to compare with.")});
    }
    m_job.start([this, work](const std::stop_token &stop) {
        const auto comparison = std::make_shared<Comparison>(work({.budget = Budget(stop)}));
        const auto rows = std::make_shared<TableRows>(rowsOfReview(comparison->review, comparison->isOfOpenFiles));
        return [this, comparison, rows] { present(*comparison, std::move(*rows)); };
    });
}

/// The ticket's notes are among the lines that are signed.
std::optional<ChangeRecord> ReviewPage::finalRecord()
{
    if (m_comparison.isOfOpenFiles && !session().noteTicket())
        return std::nullopt;
    Comparison::Question asked = question();
    asked.wantsRecord = true;
    const auto compared = withProgress(this, Tr::tr("Comparing…"),
                                       [work = Comparison::prepare(session(), asked)](const std::stop_token &stop) {
                                           return work({.budget = Budget(stop)});
                                       });
    return compared ? compared->record : std::nullopt;
}

void ReviewPage::noteTick(int row, bool isTicked)
{
    if (m_comparison.isOfOpenFiles && !isTicked) {
        // The table must be done with the click before its rows change.
        QMetaObject::invokeMethod(
            this,
            [this, written = writtenAt(m_comparison.review, row)] { take(Tr::tr("Take a change back"), written); },
            Qt::QueuedConnection);
    }
    showTickCount();
}

void ReviewPage::showTickCount()
{
    const int count = int(std::ranges::count(m_effects->rows(), true, &TableRow::isTicked));
    m_bring->setText(Tr::tr("Bring %n change(s) into this file", nullptr, count));
    m_bring->setEnabled(count > 0);
    m_all->setChecked(count > 0 && std::ranges::count(m_effects->rows(), false, &TableRow::isTicked) == 0);
}

void ReviewPage::tickAll(bool isTicked)
{
    TableRows rows = m_effects->rows();
    for (TableRow &row : rows) {
        if (row.isTicked)
            row.isTicked = isTicked;
    }
    showRows(std::move(rows));
    showTickCount();
}

void ReviewPage::showRows(TableRows rows)
{
    if (m_comparison.review.lines.empty())
        m_effects->present(TableColumns(1), std::move(rows));
    else
        presentLines(*m_effects, std::move(rows));
}

void ReviewPage::bringTicked()
{
    Written written;
    for (std::size_t row = 0; row < m_effects->rows().size(); ++row) {
        if (m_effects->rows()[row].isTicked.value_or(false))
            written.add(writtenAt(m_comparison.review, row));
    }
    take(Tr::tr("Bring changes in"), written);
}

void ReviewPage::take(const QString &name, const Written &written)
{
    Taking taking = m_comparison.taking;
    taking.written = written;
    if (!taking.theirs)
        return;
    const bool isBringing = !m_comparison.isOfOpenFiles;
    if (takeChanges(this, session().workspace(), name, taking))
        session().notify(isBringing ? Tr::tr("The changes are in this file now, and not yet saved.")
                                    : Tr::tr("The change is taken back. Undo brings it again."));
    compare();
}

void ReviewPage::present(const Comparison &comparison, TableRows rows)
{
    m_comparison = comparison;
    const bool isFine = comparison.error.isEmpty();
    const int count = int(comparison.review.lines.size());
    const QString &cluster = snapshot().cluster->name;
    const QString subject = cluster.isEmpty() ? session().workspace().root()->displayName() : cluster;
    const QString none =
        comparison.review.promises.empty() ? Tr::tr("No changes") : Tr::tr("Changes to %1").arg(subject);
    if (!isFine)
        m_title->setText(Tr::tr("Review changes"));
    else if (!comparison.isOfOpenFiles && count > 0)
        m_title->setText(Tr::tr("%Ln change(s) to choose from", nullptr, count));
    else
        m_title->setText(count == 0 ? none : Tr::tr("%Ln change(s) to %1", nullptr, count).arg(subject));
    showTally();
    showRows(std::move(rows));
    m_lines->setPlainText(isFine && comparison.lines.isEmpty() ? Tr::tr("No line differs.") : comparison.lines);
    m_bar->present(isFine ? &m_comparison.review : nullptr, comparison.patch);
    // What is compared then is not what would be saved.
    const bool isBringing = isFine && !comparison.isOfOpenFiles;
    m_bring->setVisible(isBringing);
    m_all->setVisible(isBringing);
    m_save->setVisible(!isBringing);
    showTickCount();
}

void ReviewPage::showTally()
{
    const Review &review = m_comparison.review;
    std::map<Verdict, int> counts;
    for (const ReviewLine &line : review.lines)
        ++counts[line.verdict];
    QStringList parts;
    for (const auto &[verdict, count] : counts)
        parts << inked(markOf(verdict) + ' ' + QString::number(count) + ' ' + labelOf(verdict),
                       colours().ink(toneOf(verdict)));
    if (parts.isEmpty())
        parts << (m_comparison.error.isEmpty() ? review.tally() : m_comparison.error).toHtmlEscaped();
    using enum PromiseLine::Kind;
    if (const int broken = int(std::ranges::count(review.promises, Broken, &PromiseLine::kind)); broken > 0)
        parts << inked(markOf(Broken) + ' ' + Tr::tr("%n expectation(s) broken", nullptr, broken), colours().error);
    if (const int mended = int(std::ranges::count(review.promises, Mended, &PromiseLine::kind)); mended > 0)
        parts << inked(markOf(Mended) + ' ' + Tr::tr("%n expectation(s) mended", nullptr, mended), colours().looser);
    if (!review.findings.isEmpty())
        parts << inked(QStringLiteral("⚠ ") + Tr::tr("%n new finding(s)", nullptr, int(review.findings.size())),
                       colours().warning);
    m_tally->setText(parts.join(" &nbsp; &nbsp; "));
}

void ReviewPage::follow(quint64 target)
{
    for (const Versions<EntryId> &ids : m_comparison.review.lines.at(target - 1).entries) {
        if (snapshot().entry(ids.after)) {
            session().select(ids.after);
            return session().showForm(nullptr);
        }
    }
}

void ReviewPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        emit closed();
    else
        Page::keyPressEvent(event);
}

} // namespace lsb
