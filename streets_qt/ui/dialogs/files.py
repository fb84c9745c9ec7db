"""Asking for a file, starting among the player's documents."""

from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtWidgets import QFileDialog, QWidget


def opening_dialog(parent: QWidget, title: str, filters: str) -> QFileDialog:
    dialog = _file_dialog(parent, title, filters)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return dialog


def saving_dialog(parent: QWidget, title: str, filters: str, name: str) -> QFileDialog:
    """It offers that name, and adds its ending to one that has none."""
    dialog = _file_dialog(parent, title, filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    return dialog


def _file_dialog(parent: QWidget, title: str, filters: str) -> QFileDialog:
    """Started from a menu, the program's working directory is none that the player chose."""
    documents = user_documents_path()
    return QFileDialog(
        parent, title, str(documents if documents.is_dir() else Path.home()), filters
    )
