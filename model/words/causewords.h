#pragma once

#include "model/compare/judgement.h"
#include "model/words/jobwords.h"
#include "model/words/reviewline.h"

namespace lsb {

/// Puts the causes of a judgement into words. Both must outlive it.
class CauseWords
{
public:
    CauseWords(const Impact &impact, const Judgement &judgement)
        : m_impact(impact), m_judgement(judgement), m_words(impact.names())
    {
    }

    /// One for each cause, in their order.
    std::vector<ReviewLine> lines();
    ReviewLine lineOf(const Cause &cause);
    QString titleOf(const Effect &effect) const;
    JobWords &jobWords() { return m_words; }

private:
    QString titleOf(const EntryPair &pair) const;
    QString changeBehind(const Effect &effect) const;
    std::vector<const EntryPair *> entriesToTell(const Cause &cause) const;
    std::vector<ReviewLine::Row> rowsOf(const Cause &cause);

    const Impact &m_impact;
    const Judgement &m_judgement;
    JobWords m_words;
};

} // namespace lsb
