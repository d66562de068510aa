#pragma once

#include "model/ask/review.h"

#include <QTextBrowser>

#include <set>

namespace lsb {

/// One line for each change, worst first. A link unfolds the rows of a line that has many.
class ReviewPage : public QTextBrowser
{
    Q_OBJECT

public:
    ReviewPage();

    void present(const Review &review);

private:
    void render();
    QString pagerOf() const;
    QString rowOf(int position) const;

    Review m_review;
    /// The position of the first line on display.
    int m_first = 0;
    std::set<int> m_unfolded;
};

} // namespace lsb
