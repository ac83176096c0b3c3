// Any of a board's sites.
#pragma once

#include "board/Site.h"

#include <array>
#include <bit>

namespace tafla::board {

/// Plain and of one size for every board. Iterates in the order of the sites.
class SiteSet {
public:
    static constexpr int capacity = 2048;
    static constexpr int wordCount = capacity / 64;

    class Iterator {
    public:
        Iterator(const SiteSet& set, Site site) : m_set(&set), m_site(site) {}
        Site operator*() const { return m_site; }
        void operator++() { m_site = m_set->firstFrom(m_site.index() + 1); }
        bool operator==(const Iterator&) const = default;

    private:
        const SiteSet* m_set;
        Site m_site;
    };

    SiteSet() = default;
    explicit SiteSet(Site site) { insert(site); }

    void insert(Site site)
    {
        if (site.exists())
            m_words[site.index() / 64] |= bit(site);
    }
    void erase(Site site) { m_words[site.index() / 64] &= ~bit(site); }
    bool contains(Site site) const { return site.exists() && (m_words[site.index() / 64] & bit(site)) != 0; }
    bool empty() const { return !first().exists(); }
    /// No site, if the set is empty.
    Site first() const { return firstFrom(0); }
    int size() const
    {
        int count = 0;
        for (const std::uint64_t word : m_words)
            count += word ? std::popcount(word) : 0;
        return count;
    }
    const std::array<std::uint64_t, wordCount>& words() const { return m_words; }

    SiteSet& operator|=(const SiteSet& other)
    {
        for (int i = 0; i < wordCount; ++i)
            m_words[i] |= other.m_words[i];
        return *this;
    }
    SiteSet& operator&=(const SiteSet& other)
    {
        for (int i = 0; i < wordCount; ++i)
            m_words[i] &= other.m_words[i];
        return *this;
    }
    SiteSet& operator-=(const SiteSet& other)
    {
        for (int i = 0; i < wordCount; ++i)
            m_words[i] &= ~other.m_words[i];
        return *this;
    }
    friend SiteSet operator|(SiteSet a, const SiteSet& b) { return a |= b; }
    friend SiteSet operator&(SiteSet a, const SiteSet& b) { return a &= b; }
    friend SiteSet operator-(SiteSet a, const SiteSet& b) { return a -= b; }
    auto operator<=>(const SiteSet&) const = default;

    Iterator begin() const { return {*this, first()}; }
    Iterator end() const { return {*this, Site()}; }

private:
    static std::uint64_t bit(Site site) { return std::uint64_t{1} << (site.index() % 64); }

    Site firstFrom(int index) const
    {
        std::uint64_t wanted = ~std::uint64_t{0} << (index % 64);
        for (int i = index / 64; i < wordCount; ++i, wanted = ~std::uint64_t{0}) {
            if (const std::uint64_t word = m_words[i] & wanted)
                return Site(i * 64 + std::countr_zero(word));
        }
        return {};
    }

    std::array<std::uint64_t, wordCount> m_words{};
};

} // namespace tafla::board
