#pragma once

#include "model/structure/structure.h"

#include <map>

namespace lsb {

/// The headers of one table so far, and which of them a line is read under.
class HeaderIndex
{
public:
    struct Reading {
        /// Index into the headers. It stands for all that have the same columns.
        int header;
        /// When the line is read so.
        Activity during;
    };

    HeaderIndex(const Structure &structure, const std::vector<Header> &headers)
        : m_structure(structure), m_headers(headers)
    {
    }

    void add(int header);
    /// None for a line that is a header itself. Lines must be asked about in reading order.
    const std::vector<Reading> &readingsIn(int branch);

private:
    struct Layout {
        int firstHeader;
        int lastBranch = rootBranch;
        Activity during = Activity::never();

        void include(const Header &header, const Activity &activity);
        bool reaches(int branch, const Activity &activity) const;
    };

    std::vector<Reading> find(int branch) const;

    const Structure &m_structure;
    const std::vector<Header> &m_headers;
    std::map<int, int> m_headerOfBranch;
    std::vector<Layout> m_layouts;
    std::map<std::string, std::size_t> m_layoutOfText;
    Layout m_anyLayout{-1};
    int m_askedBranch = -1;
    std::vector<Reading> m_answer;
};

} // namespace lsb
