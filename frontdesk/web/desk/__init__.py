"""The staff's pages, one module a page. `routes.py` lists them and stands guard."""
