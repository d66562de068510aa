#pragma once

#include "model/ask/assist/jobnames.h"
#include "model/workspace/session.h"
#include "views/common/chipfield.h"

class QCompleter;

namespace lsb {

/// One field for the names of a job, in any order. Each chip says what its name was taken for, and its menu changes
/// that.
class JobField : public ChipField
{
    Q_OBJECT

public:
    JobField(Session &session, const QString &name, const QString &placeholder);

    /// With what is being typed, once that is a name which the files know.
    JobNames names() const;
    void setNames(const JobNames &names);

    /// From now on it also takes the id of one of the listing's pending jobs. The listing may be null.
    void offerJobsOf(const ListingPointer &listing);
    /// Opens the list of those jobs.
    void listJobs();
    /// The one whose names it has, or null.
    const JobListing::PendingJob *job() const { return m_job; }

signals:
    void changed();
    void jobChosen();

private:
    const NameGuesser &guesser() const;

    void complete();
    void pick(const QString &offer);
    /// Without a kind, each word is a pending job or else of the kind that is guessed.
    void takeInput(std::optional<Domain> kind = {});
    void take(const QString &name, Domain kind);
    void takeJob(const JobListing::PendingJob &job);
    void remove(const std::vector<int> &rows);
    void retake(Domain kind);
    /// Of the chip in this row. Domain::None for that of the job.
    Domain kindAt(int row) const;
    void showNames();

    Session &m_session;

    QCompleter *m_completer;
    JobNames m_names;

    ListingPointer m_listing;
    const JobListing::PendingJob *m_job = nullptr;
    /// Both are made when somebody types, once for each snapshot.
    mutable std::optional<NameGuesser> m_guesser;
    mutable int m_guessedRevision = -1;
    int m_listedRevision = -1;
};

} // namespace lsb
