#pragma once

#include <span>
#include <vector>

namespace lsb {

/// Sorts the numbers below some count into the parts that none of some lists tells apart. The work grows with the
/// lengths of the lists.
class Partition
{
public:
    explicit Partition(std::size_t count) : m_labels(count) {}

    void splitBy(std::span<const int> members)
    {
        ++m_lists;
        for (const int member : members) {
            int &label = m_labels[member];
            if (m_lastSplits[label].list != m_lists) {
                m_lastSplits[label] = {m_lists, int(m_lastSplits.size())};
                m_lastSplits.emplace_back();
            }
            label = m_lastSplits[label].newLabel;
        }
    }

    /// For each number, its part. The parts count from 0, in the order of their first members.
    std::vector<int> parts() const
    {
        std::vector<int> partOfLabel(m_lastSplits.size(), -1);
        std::vector<int> parts;
        parts.reserve(m_labels.size());
        int count = 0;
        for (const int label : m_labels) {
            if (partOfLabel[label] < 0)
                partOfLabel[label] = count++;
            parts.push_back(partOfLabel[label]);
        }
        return parts;
    }

private:
    struct Split {
        int list = 0;
        int newLabel = 0;
    };

    std::vector<int> m_labels;
    /// For each label.
    std::vector<Split> m_lastSplits{1};
    int m_lists = 0;
};

} // namespace lsb
