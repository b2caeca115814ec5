"""What every printed kit is made of: pages, lettering, cut marks, a first page, a rules sheet."""
