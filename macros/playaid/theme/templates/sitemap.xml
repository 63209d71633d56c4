<?xml version="1.0" encoding="UTF-8"?>
{#- Without the day of the build, so that the same inputs give the same bytes. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for file in pages if file.page.canonical_url %}
  <url><loc>{{ file.page.canonical_url | e }}</loc></url>
{%- endfor %}
</urlset>
