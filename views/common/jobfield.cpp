#include "views/common/jobfield.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "views/common/keyinput.h"
#include "views/common/widgets.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCompleter>
#include <QStringListModel>

namespace lsb {
namespace {

/// Between a name and its kind in the list of offers.
const QString offerSeparator = QStringLiteral("  ·  ");

QString wordFor(Domain kind)
{
    switch (kind) {
    case Domain::User: return Tr::tr("user");
    case Domain::Queue: return Tr::tr("queue");
    case Domain::Host: return Tr::tr("host");
    case Domain::Project: return Tr::tr("project");
    case Domain::App: return Tr::tr("application");
    case Domain::LicProject: return Tr::tr("licence project");
    default: return Tr::tr("job");
    }
}

QStringList offersOf(const JobListing *listing)
{
    QStringList offers;
    if (!listing)
        return offers;
    for (const JobListing::PendingJob &each : listing->pending)
        offers << each.id + offerSeparator + toText(listing->names[each.job.user]) + ", "
                      + toText(listing->names[each.job.queue]);
    return offers;
}

} // namespace

JobField::JobField(Session &session, const QString &name, const QString &placeholder)
    : ChipField(name, queryEdit(name)), m_session(session), m_completer(completerFor(input()))
{
    input()->setPlaceholderText(placeholder);
    for (const Domain kind : NameGuesser::kinds())
        localAction(chips(), Tr::tr("Take it as: %1").arg(wordFor(kind)), {}, [this, kind] { retake(kind); });
    connect(input(), &QLineEdit::textEdited, this, &JobField::complete);
    connect(input(), &QLineEdit::editingFinished, this, [this] {
        if (!m_completer->popup()->isVisible() || !m_completer->popup()->currentIndex().isValid())
            takeInput();
    });
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, &JobField::pick);
    connect(this, &ChipField::removalWanted, this, &JobField::remove);
    connect(&session.workspace(), &Workspace::aboutToOpen, this, [this] { setNames({}); });
    showNames();
}

const NameGuesser &JobField::guesser() const
{
    if (std::exchange(m_guessedRevision, m_session.snapshot().revision) != m_session.snapshot().revision)
        m_guesser.emplace(m_session.snapshot());
    return m_guesser.value();
}

JobNames JobField::names() const
{
    JobNames all = m_names;
    if (const QString typed = input()->text().trimmed(); !typed.isEmpty() && guesser().knows(typed))
        all[guesser().kindOf(typed, m_names)] = typed.toStdString();
    return all;
}

void JobField::setNames(const JobNames &names)
{
    m_names = names;
    m_job = nullptr;
    input()->clear();
    showNames();
    emit changed();
}

void JobField::offerJobsOf(const ListingPointer &listing)
{
    if (std::exchange(m_listing, listing) == listing)
        return;
    m_listedRevision = -1;
    m_job = nullptr;
    showNames();
}

void JobField::listJobs()
{
    m_listedRevision = -1;
    static_cast<QStringListModel *>(m_completer->model())->setStringList(offersOf(m_listing.get()));
    input()->setFocus();
    m_completer->setCompletionPrefix({});
    m_completer->complete();
}

void JobField::complete()
{
    static const QRegularExpression endOfName("[\\s,;]");
    if (input()->text().contains(endOfName))
        return takeInput();
    if (std::exchange(m_listedRevision, m_session.snapshot().revision) != m_session.snapshot().revision) {
        QStringList offers;
        for (const Domain kind : NameGuesser::kinds()) {
            const QString suffix = offerSeparator + wordFor(kind);
            for (const QString &name : guesser().namesOf(kind))
                offers << name + suffix;
        }
        static_cast<QStringListModel *>(m_completer->model())->setStringList(offers + offersOf(m_listing.get()));
    }
    m_completer->setCompletionPrefix(input()->text());
    if (input()->text().isEmpty())
        m_completer->popup()->hide();
    else
        m_completer->complete();
    emit changed();
}

void JobField::pick(const QString &offer)
{
    const QString name = offer.section(offerSeparator, 0, 0);
    const auto kind = std::ranges::find(NameGuesser::kinds(), offer.section(offerSeparator, 1), wordFor);
    input()->setText(name);
    takeInput(kind == NameGuesser::kinds().end() ? std::nullopt : std::optional(*kind));
}

void JobField::takeInput(std::optional<Domain> kind)
{
    static const QRegularExpression separators("[\\s,;]+");
    m_completer->popup()->hide();
    const QStringList words = input()->text().split(separators, Qt::SkipEmptyParts);
    input()->clear();
    if (words.isEmpty())
        return;
    for (const QString &word : words) {
        const JobListing::PendingJob *job = m_listing && !kind ? m_listing->findPending(word) : nullptr;
        if (job)
            takeJob(*job);
        else
            take(word, kind ? *kind : guesser().kindOf(word, m_names));
    }
    showNames();
    emit changed();
}

void JobField::take(const QString &name, Domain kind)
{
    // With another of its names, the question is no longer about that job.
    if (m_names.contains(kind))
        m_job = nullptr;
    m_names[kind] = name.toStdString();
}

void JobField::takeJob(const JobListing::PendingJob &job)
{
    m_names = m_listing->namesOf(job.job);
    m_job = &job;
    emit jobChosen();
}

Domain JobField::kindAt(int row) const
{
    const int position = row - int(m_job != nullptr);
    return position < 0 ? Domain::None : std::next(m_names.begin(), position)->first;
}

void JobField::remove(const std::vector<int> &rows)
{
    JobNames left = m_names;
    for (const int row : rows) {
        if (kindAt(row) == Domain::None)
            return setNames({});
        left.erase(kindAt(row));
    }
    setNames(left);
}

void JobField::retake(Domain kind)
{
    const std::vector<int> rows = chips()->selectedRows();
    if (rows.empty() || kindAt(rows.front()) == Domain::None)
        return;
    JobNames names = m_names;
    const std::string name = names.extract(kindAt(rows.front())).mapped();
    names[kind] = name;
    setNames(names);
}

void JobField::showNames()
{
    std::vector<Chip> all;
    if (m_job)
        all.push_back({m_job->id, wordFor(Domain::None)});
    for (const auto &[kind, name] : m_names) {
        const auto &groups = m_session.snapshot().cluster->users.groups();
        const bool isGroup = kind == Domain::User && std::ranges::count(groups, name, &NameSpace::Group::name) > 0;
        all.push_back({toText(name), isGroup ? Tr::tr("group") : wordFor(kind), m_job != nullptr});
    }
    setChips(std::move(all));
}

} // namespace lsb
